#include "editor/properties/choice_fields.h"

#include "editor/assets/asset_import.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/filters/filter_editor.h"
#include "model/asset_edits.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStylePainter>
#include <QWheelEvent>

namespace topple {
namespace {

// Scrolling the panel must not change the choices that pass under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    // Qt would cut a long choice in the middle of a letter.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        if (currentIndex() < 0) {
            option.currentText = placeholderText();
            option.palette.setBrush(QPalette::ButtonText, option.palette.placeholderText());
        }
        painter.setPen(option.palette.color(QPalette::ButtonText));
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room - icon - 2);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }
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

// Chooses among things that the project has. The last entry is a way to get more of them.
class ProjectChoiceField : public PropertyField {
public:
    ProjectChoiceField(Workspace& workspace, const FormRow& row, const char* moreIcon, Phrase moreText)
        : PropertyField(row), workspace_(workspace), moreIcon_(moreIcon), moreText_(moreText) {
        addEditor(box_);
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setPlaceholderText(mixedText());
        connect(box_, &QComboBox::activated, this, &ProjectChoiceField::choose);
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
            box_->addItem(namedIcon(moreIcon_), translated(moreText_));
        }
        const auto chosen = std::find_if(listed_.begin(), listed_.end(), [&](const Entry& entry) {
            return entry.value.isNull() == row().value().isNull() && sameName(entry.value.text(), row().value().text());
        });
        box_->setCurrentIndex(row().isMixed() || chosen == listed_.end() ? -1
                                                                         : static_cast<int>(chosen - listed_.begin()));
    }

protected:
    struct Entry {
        Data value;
        QString label;
        bool isMissing = false;

        bool operator==(const Entry&) const = default;
    };

    static Entry missingEntry(const std::string& name) {
        return {name, translated(Message(TR("Properties", "{0} (missing)"), name)), true};
    }

    Workspace& workspace() const { return workspace_; }
    virtual std::vector<Entry> entries() const = 0;
    virtual void askForMore() = 0;

private:
    void choose(int index) {
        const bool isEntry = index >= 0 && static_cast<size_t>(index) < listed_.size();
        if (isEntry)
            row().setter.apply(changeTo(listed_[static_cast<size_t>(index)].value));
        showValue();
        if (index > 0 && !isEntry)
            askForMore();
    }

    Workspace& workspace_;
    const char* moreIcon_;
    Phrase moreText_;
    QComboBox* box_ = new SteadyComboBox;
    std::vector<Entry> listed_;
};

class FilterField : public ProjectChoiceField {
public:
    FilterField(Workspace& workspace, const FormRow& row)
        : ProjectChoiceField(workspace, row, "funnel", TR("Properties", "Edit filters…")) {}

protected:
    std::vector<Entry> entries() const override {
        const std::vector<CollisionFilter>& filters = workspace().project().collisionFilters;
        std::vector<Entry> found;
        if (!row().options.empty())
            found.push_back({{}, row().options.front().label});
        found.push_back({"", translated(TR("Properties", "None"))});
        for (const CollisionFilter& filter : filters)
            found.push_back({filter.name, toQt(filter.name)});
        const std::string& name = row().value().text();
        if (!name.empty() && findNamed(filters, name) == nullptr)
            found.push_back(missingEntry(name));
        return found;
    }

    void askForMore() override { showFilterEditorAt(workspace(), window(), std::string(row().value().text())); }
};

class AssetField : public ProjectChoiceField {
public:
    AssetField(Workspace& workspace, const FormRow& row)
        : ProjectChoiceField(workspace, row, "folder2-open", TR("Properties", "Import…")),
          kind_(row.property.kind == PropertyKind::Font ? AssetKind::Font : AssetKind::Data) {}

protected:
    std::vector<Entry> entries() const override {
        const ProjectFiles& files = *workspace().project().files;
        std::vector<Entry> found{
            {"", translated(kind_ == AssetKind::Font ? TR("Properties", "Standard") : TR("Properties", "None"))}};
        for (const std::string& path : assetsOfKind(files, kind_))
            found.push_back({path, toQt(nameOfAsset(path))});
        if (const std::string& path = row().value().text(); !path.empty() && findFile(files, path) == nullptr)
            found.push_back(missingEntry(path));
        return found;
    }

    void askForMore() override {
        const Setter setter = row().setter;
        const AssetKind kind = kind_;
        const GestureId gesture = GestureId::random();
        const std::vector<std::string> paths = askToImportAssets(workspace(), window(), kind, gesture);
        if (!paths.empty() && assetKindOf(paths.front()) == kind)
            setter.apply(changeTo(paths.front()), gesture);
    }

private:
    AssetKind kind_;
};

} // namespace

PropertyField* makeChoiceField(const FormRow& row) {
    return new ChoiceField(row);
}

PropertyField* makeFilterField(Workspace& workspace, const FormRow& row) {
    return new FilterField(workspace, row);
}

PropertyField* makeAssetField(Workspace& workspace, const FormRow& row) {
    return new AssetField(workspace, row);
}

} // namespace topple
