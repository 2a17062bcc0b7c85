#include "editor/properties/behavior_dialog.h"

#include "editor/core/icons.h"
#include "editor/core/workspace.h"
#include "editor/properties/note.h"
#include "model/filter_edits.h"
#include "model/part_edits.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {
namespace {

class BehaviorDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BehaviorDialog)

public:
    BehaviorDialog(const Catalogue& catalogue, ObjectType object, QWidget* parent)
        : QDialog(parent), object_(std::move(object)) {
        setObjectName("behavior-dialog");
        setWindowTitle(tr("Add behavior"));
        resize(420, 300);
        list_->setObjectName("behavior-list");
        list_->setIconSize({24, 24});
        for (const KindDescriptor& kind : catalogue.kinds) {
            if (kind.role != KindRole::Behavior)
                continue;
            kinds_.push_back(&kind);
            (new QListWidgetItem(namedIcon(toQt(kind.icon)), translated(kind.name), list_))->setSizeHint({0, 38});
        }
        help_->setObjectName("behavior-help");
        help_->setAlignment(Qt::AlignTop);
        help_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        add_ = buttons->button(QDialogButtonBox::Ok);
        add_->setText(tr("Add"));
        add_->setEnabled(false);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 16);
        column->setSpacing(10);
        column->addWidget(
            new Note(Note::Tone::Hint, tr("A behavior gives every %1 a ready-made ability.").arg(toQt(object_.name))));
        column->addWidget(list_, 1);
        column->addWidget(help_);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list_, &QListWidget::currentRowChanged, this, &BehaviorDialog::explainChoice);
        connect(list_, &QListWidget::itemDoubleClicked, add_, &QPushButton::click);
        list_->setCurrentRow(0);
        list_->setFocus();
    }

    const KindDescriptor* chosen() const {
        return list_->currentRow() < 0 ? nullptr : kinds_[static_cast<size_t>(list_->currentRow())];
    }

private:
    void explainChoice() {
        if (chosen() == nullptr)
            return;
        Project trial;
        trial.objects.emplace_back(object_);
        const Status status = addBehavior(trial, object_.name, *chosen());
        add_->setEnabled(status.has_value());
        help_->setTone(status ? Note::Tone::Plain : Note::Tone::Fault);
        help_->setText(status ? translated(chosen()->help) : translated(status.error()));
    }

    ObjectType object_;
    std::vector<const KindDescriptor*> kinds_;
    QListWidget* list_ = new QListWidget;
    Note* help_ = new Note(Note::Tone::Plain);
    QPushButton* add_ = nullptr;
};

} // namespace

const KindDescriptor* askForBehavior(Workspace& workspace, QWidget* parent, ObjectId object) {
    const ObjectType* found = findById(workspace.project().objects, object);
    if (found == nullptr)
        return nullptr;
    BehaviorDialog dialog(workspace.catalogue(), *found, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.chosen() : nullptr;
}

std::optional<std::string> addChosenBehavior(Workspace& workspace, ObjectId object, const KindDescriptor& kind) {
    const std::string filterName = translated(TR("Filters", "Default")).toStdString();
    const bool isAdded = workspace.apply(BehaviorDialog::tr("Add behavior"), [&](Project& draft) {
        return addBehaviorWithFilter(draft, object, kind, filterName);
    });
    const ObjectType* owner = findById(workspace.project().objects, object);
    return isAdded && owner != nullptr ? std::optional(owner->behaviors.back().name) : std::nullopt;
}

} // namespace topple
