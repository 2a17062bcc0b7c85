#include "editor/properties/choice_fields.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/filters/filter_editor.h"

#include <QComboBox>
#include <QWheelEvent>

namespace topple {
namespace {

// Scrolling the panel must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceField : public PropertyField {
public:
    explicit ChoiceField(const FormRow& row) : PropertyField(row) {
        addEditor(box_);
        box_->setFocusPolicy(Qt::StrongFocus);
        connect(box_, &QComboBox::activated, this, [this, &row](int index) {
            if (index >= 0)
                row.setter.apply(changeTo(listed_.at(static_cast<size_t>(index)).id));
            showValue();
        });
    }

    void showValue() final {
        if (listed_ != row().options) {
            listed_ = row().options;
            box_->clear();
            for (const Option& option : listed_)
                box_->addItem(option.label);
        }
        const auto chosen = std::find_if(listed_.begin(), listed_.end(), [&](const Option& option) {
            return sameName(option.id, row().value().text());
        });
        box_->setPlaceholderText(row().isMixed() ? mixedText() : translated(TR("Properties", "Choose…")));
        box_->setCurrentIndex(row().isMixed() || chosen == listed_.end() ? -1
                                                                         : static_cast<int>(chosen - listed_.begin()));
    }

private:
    QComboBox* box_ = new SteadyComboBox;
    std::vector<Option> listed_;
};

class FilterField : public PropertyField {
public:
    FilterField(Workspace& workspace, const FormRow& row) : PropertyField(row), workspace_(workspace) {
        addEditor(box_);
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setPlaceholderText(mixedText());
        connect(box_, &QComboBox::activated, this, &FilterField::choose);
    }

    void showValue() final {
        if (std::vector<Entry> wanted = entries(); wanted != listed_) {
            listed_ = std::move(wanted);
            box_->clear();
            for (const Entry& entry : listed_)
                box_->addItem(entry.isMissing ? namedIcon(QStringLiteral("exclamation-triangle-fill"), theme().error)
                                              : QIcon(),
                              entry.label);
            box_->insertSeparator(box_->count());
            box_->addItem(namedIcon(QStringLiteral("funnel")), translated(TR("Properties", "Edit filters…")));
        }
        const auto chosen = std::find_if(listed_.begin(), listed_.end(), [&](const Entry& entry) {
            return entry.value.isNull() == row().value().isNull() && sameName(entry.value.text(), row().value().text());
        });
        box_->setCurrentIndex(row().isMixed() || chosen == listed_.end() ? -1
                                                                         : static_cast<int>(chosen - listed_.begin()));
    }

private:
    struct Entry {
        Data value;
        QString label;
        bool isMissing = false;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> entries() const {
        const std::vector<CollisionFilter>& filters = workspace_.project().collisionFilters;
        std::vector<Entry> found;
        if (!row().options.empty())
            found.push_back({{}, row().options.front().label});
        found.push_back({"", translated(TR("Properties", "None"))});
        for (const CollisionFilter& filter : filters)
            found.push_back({filter.name, toQt(filter.name)});
        const std::string& name = row().value().text();
        if (!name.empty() && findNamed(filters, name) == nullptr)
            found.push_back({name, translated(Message(TR("Properties", "{0} (missing)"), name)), true});
        return found;
    }

    void choose(int index) {
        const bool isEntry = index >= 0 && static_cast<size_t>(index) < listed_.size();
        if (isEntry)
            row().setter.apply(changeTo(listed_[static_cast<size_t>(index)].value));
        showValue();
        if (index > 0 && !isEntry)
            showFilterEditorAt(workspace_, window(), std::string(row().value().text()));
    }

    Workspace& workspace_;
    QComboBox* box_ = new SteadyComboBox;
    std::vector<Entry> listed_;
};

} // namespace

PropertyField* makeChoiceField(const FormRow& row) {
    return new ChoiceField(row);
}

PropertyField* makeFilterField(Workspace& workspace, const FormRow& row) {
    return new FilterField(workspace, row);
}

} // namespace topple
