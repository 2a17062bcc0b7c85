#include "editor/instruction/value_picker.h"

#include "editor/core/icons.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_editor.h"
#include "editor/instruction/key_button.h"
#include "editor/instruction/key_label.h"
#include "editor/instruction/late_icon.h"
#include "editor/properties/color_button.h"
#include "editor/sheet/sentence.h"
#include "editor/variables/variable_dialog.h"
#include "eventsheets/check_instruction.h"

#include "editor/assets/sound_audition.h"
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace topple {
namespace {

struct ListEntry {
    Data value;
    QString label;
    QIcon icon;
};
using ListEntries = std::vector<ListEntry>;

ListEntries entriesNamed(const std::vector<std::string>& names) {
    ListEntries entries;
    for (const std::string& name : names)
        entries.push_back({name, toQt(name)});
    return entries;
}

class ListPicker : public ValuePicker {
public:
    ListPicker(const Data& initial, ListEntries entries)
        : ValuePicker(initial), entries_(std::move(entries)), list_(new QComboBox) {
        list_->setPlaceholderText(ValuePicker::tr("Choose…"));
        list_->setMaxVisibleItems(16);
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const ListEntry& entry : entries_)
            list_->addItem(entry.icon, entry.label);
        addControl(list_);
        choose(initial.isNull() && entries_.size() == 1 ? entries_.front().value : initial);
        connect(list_, &QComboBox::currentIndexChanged, this, [this](int row) {
            if (row >= 0 && static_cast<size_t>(row) < entries_.size())
                pick(entries_[static_cast<size_t>(row)].value);
        });
    }

    void setPlaceholder(const QString& text) { list_->setPlaceholderText(text); }

    // As the last entry. `create` gives the name of what it made.
    void offerToCreate(const QString& label, std::function<std::optional<std::string>(QWidget*)> create,
                       const char* icon = "plus") {
        list_->addItem(namedIcon(icon), label);
        connect(list_, &QComboBox::activated, this, [this, create = std::move(create)](int row) {
            if (static_cast<size_t>(row) < entries_.size())
                return;
            const std::optional<std::string> name = create(this);
            choose(name ? Data(*name) : value());
        });
    }

protected:
    // Leaves the choice for `choose` to make again.
    void replaceEntries(ListEntries entries) {
        const QSignalBlocker quiet(list_);
        list_->model()->removeRows(0, static_cast<int>(entries_.size()));
        entries_ = std::move(entries);
        for (size_t row = 0; row < entries_.size(); ++row)
            list_->insertItem(static_cast<int>(row), entries_[row].icon, entries_[row].label);
    }

    // By value: it is often given the present value, which it replaces.
    void choose(Data chosen) {
        const std::string name = expressionSource(chosen);
        const auto isChosen = [&](const ListEntry& entry) { return sameName(expressionSource(entry.value), name); };
        const auto row =
            static_cast<size_t>(std::find_if(entries_.begin(), entries_.end(), isChosen) - entries_.begin());
        if (row == entries_.size() && !name.empty()) {
            entries_.push_back({std::move(chosen), toQt(name)});
            list_->insertItem(static_cast<int>(row), entries_.back().label);
        }
        list_->setCurrentIndex(row < entries_.size() ? static_cast<int>(row) : -1);
        pick(row < entries_.size() ? entries_[row].value : Data());
    }

private:
    ListEntries entries_;
    QComboBox* list_;
};

ListEntries keyEntries() {
    ListEntries entries;
    for (const std::string& name : keyNames())
        entries.push_back({name, keyLabel(name)});
    return entries;
}

class KeyPicker : public ListPicker {
public:
    explicit KeyPicker(const Data& initial) : ListPicker(initial, keyEntries()) {
        auto* button = new KeyButton;
        addControl(button);
        setFocusProxy(button);
        connect(button, &KeyButton::keyPicked, this, [this](Key key) { choose(nameOf(key)); });
    }
};

class ColorPicker : public ValuePicker {
public:
    explicit ColorPicker(const Data& initial) : ValuePicker(initial.isNull() ? Data("#ffffff") : initial) {
        auto* button = new ColorButton;
        button->setAutoDefault(false);
        button->setColor(toQt(parseColor(value().text()).value_or(Color{})));
        addControl(button);
        connect(button, &ColorButton::colorPicked, this,
                [this](const QColor& color) { pick(colorText(modelColor(color))); });
    }
};

ValuePicker* makeVariablePicker(Workspace& workspace, ParameterKind kind, const Data& initial, const Scope& scope) {
    const bool isOfInstance = kind == ParameterKind::InstanceVariable || kind == ParameterKind::ChangedInstanceVariable;
    const bool isChanged = kind == ParameterKind::ChangedVariable || kind == ParameterKind::ChangedInstanceVariable;
    std::vector<std::string> names;
    const auto offer = [&](const VariableSymbol& variable) {
        if (!isChanged || !variable.isConstant)
            names.push_back(variable.name);
    };
    if (isOfInstance)
        std::for_each(scope.self->variables.begin(), scope.self->variables.end(), offer);
    else
        for (const VariableSymbol* variable : scope.variables())
            offer(*variable);
    auto* picker = new ListPicker(initial, entriesNamed(names));
    picker->offerToCreate(ValuePicker::tr("New variable…"),
                          [&workspace, owner = isOfInstance ? scope.self->name : std::string()](QWidget* parent) {
                              return addVariable(workspace, parent, owner);
                          });
    return picker;
}

std::vector<std::string> namesOfGroups(const Symbols& symbols) {
    std::vector<std::string> names;
    for (const GroupSymbol& group : symbols.groups)
        if (!group.name.empty() && findNamed(symbols.groups, group.name) == &group)
            names.push_back(group.name);
    return names;
}

std::vector<std::string> partNamesFor(ParameterKind kind, const Symbols& symbols) {
    switch (kind) {
    case ParameterKind::Layout:
        return symbols.layouts;
    case ParameterKind::Layer:
        return symbols.layers;
    case ParameterKind::Filter:
        return symbols.filters;
    case ParameterKind::Assembly:
        return symbols.assemblies;
    case ParameterKind::Group:
        return namesOfGroups(symbols);
    case ParameterKind::Sound:
        return symbols.sounds;
    case ParameterKind::File:
        return symbols.dataFiles;
    default:
        return {};
    }
}

// How to get some. Empty for the kinds that always have choices.
QString adviceForNoParts(ParameterKind kind) {
    switch (kind) {
    case ParameterKind::Assembly:
        return ValuePicker::tr("None yet. Select instances in a layout, and save them as an assembly.");
    case ParameterKind::Group:
        return ValuePicker::tr("None yet. Press G in an event sheet to add a group.");
    case ParameterKind::Sound:
        return ValuePicker::tr("None yet. Add a sound in the Project panel.");
    case ParameterKind::File:
        return ValuePicker::tr("None yet. Add a data file in the Project panel.");
    default:
        return {};
    }
}

ListEntries entriesFor(Workspace& workspace, const ParameterDescriptor& parameter) {
    const Symbols& symbols = workspace.symbols();
    ListEntries entries = entriesNamed(partNamesFor(parameter.kind, symbols));
    if (parameter.kind == ParameterKind::Flag) {
        entries = {{true, ValuePicker::tr("Yes")}, {false, ValuePicker::tr("No")}};
    } else if (parameter.kind == ParameterKind::Object) {
        for (const ObjectSymbol& object : symbols.objects)
            if (object.hasInstances())
                entries.push_back({object.name, toQt(object.name), lateObjectIcon(workspace, object.name)});
    }
    for (const Choice& choice : parameter.choices)
        entries.push_back({choice.id, translated(choice.label)});
    if (const QString meaning = meaningOfEmpty(parameter); !meaning.isEmpty())
        entries.insert(entries.begin(), {"", meaning});
    return entries;
}

class FilterPicker : public ListPicker {
public:
    FilterPicker(Workspace& workspace, const ParameterDescriptor& parameter, const Data& initial)
        : ListPicker(initial, entriesFor(workspace, parameter)) {
        const auto edit = [this, &workspace, &parameter](QWidget* parent) -> std::optional<std::string> {
            const std::vector<std::string> before = workspace.symbols().filters;
            std::string last = showFilterEditorAt(workspace, parent, value().text());
            replaceEntries(entriesFor(workspace, parameter));
            // Only looking at the filters leaves the choice as it was.
            return workspace.symbols().filters != before ? std::optional(std::move(last)) : std::nullopt;
        };
        offerToCreate(ValuePicker::tr("Edit filters…"), edit, "pencil");
    }
};

} // namespace

ValuePicker::ValuePicker(Data initial) : value_(std::move(initial)) {
    (new QHBoxLayout(this))->setContentsMargins({});
}

void ValuePicker::addControl(QWidget* control) {
    static_cast<QHBoxLayout*>(layout())->addWidget(control, 1);
    if (focusProxy() == nullptr)
        setFocusProxy(control);
}

void ValuePicker::pick(Data value) {
    value_ = std::move(value);
    emit changed();
}

ValuePicker* makeValuePicker(Workspace& workspace, const ParameterDescriptor& parameter, const Data& initial,
                             const ScopeSource& scope) {
    if (isExpressionKind(parameter.kind) && parameter.kind != ParameterKind::Flag)
        return nullptr;
    if (parameter.kind == ParameterKind::Key)
        return new KeyPicker(initial);
    if (parameter.kind == ParameterKind::Color)
        return new ColorPicker(initial);
    if (parameter.kind >= ParameterKind::Variable)
        return makeVariablePicker(workspace, parameter.kind, initial, scope());
    if (parameter.kind == ParameterKind::Filter)
        return new FilterPicker(workspace, parameter, initial);
    auto* picker = new ListPicker(initial, entriesFor(workspace, parameter));
    if (parameter.kind == ParameterKind::Sound && !workspace.symbols().sounds.empty())
        picker->layout()->addWidget(newAuditionButton(workspace, [picker] { return picker->value().text(); }));
    if (const QString advice = adviceForNoParts(parameter.kind);
        !advice.isEmpty() && partNamesFor(parameter.kind, workspace.symbols()).empty())
        picker->setPlaceholder(advice);
    return picker;
}

} // namespace topple
