#include "editor/properties/behavior_dialog.h"

#include "editor/core/kind_list.h"
#include "editor/core/workspace.h"
#include "editor/properties/note.h"
#include "model/check_families.h"
#include "model/filter_edits.h"
#include "model/traits.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {
namespace {

Status addFittingBehavior(Project& draft, const Catalogue& catalogue, ObjectId holder, const KindDescriptor& kind) {
    const Project before = draft;
    return addBehaviorWithFilter(draft, holder, kind, translated(TR("Filters", "Default")).toStdString()).and_then([&] {
        return requireNoNewFamilyFault(before, draft, catalogue);
    });
}

class BehaviorDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BehaviorDialog)

public:
    BehaviorDialog(const Workspace& workspace, ObjectId holder, QWidget* parent)
        : QDialog(parent),
          workspace_(workspace),
          holder_(holder),
          list_(new KindList(workspace.catalogue(), KindRole::Behavior, "Physics", 4, "behavior-list")) {
        setObjectName("behavior-dialog");
        setWindowTitle(tr("Add behavior"));
        resize(0, 620);
        help_->setObjectName("behavior-help");
        help_->setAlignment(Qt::AlignTop);
        help_->setMinimumHeight(3 * fontMetrics().lineSpacing());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        add_ = buttons->button(QDialogButtonBox::Ok);
        add_->setText(tr("Add"));

        const QString purpose = findById(workspace.project().families, holder) != nullptr
                                    ? tr("A behavior gives every member of %1 a ready-made ability.")
                                    : tr("A behavior gives every %1 a ready-made ability.");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 16);
        column->setSpacing(10);
        column->addWidget(new Note(Note::Tone::Hint, purpose.arg(toQt(nameOfHolder(workspace.project(), holder)))));
        column->addWidget(list_, 1);
        column->addWidget(help_);
        column->addWidget(buttons);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list_, &KindList::choiceChanged, this, &BehaviorDialog::explainChoice);
        connect(list_, &KindList::doubleClicked, add_, &QPushButton::click);
        explainChoice();
        list_->setFocus();
    }

    const KindDescriptor* chosen() const { return list_->chosen(); }

private:
    void explainChoice() {
        add_->setEnabled(false);
        help_->clear();
        if (chosen() == nullptr)
            return;
        Project trial = workspace_.project();
        const Status status = addFittingBehavior(trial, workspace_.catalogue(), holder_, *chosen());
        add_->setEnabled(status.has_value());
        help_->setTone(status ? Note::Tone::Plain : Note::Tone::Fault);
        help_->setText(status ? translated(chosen()->help) : translated(status.error()));
    }

    const Workspace& workspace_;
    ObjectId holder_;
    KindList* list_;
    Note* help_ = new Note(Note::Tone::Plain);
    QPushButton* add_ = nullptr;
};

} // namespace

const KindDescriptor* askForBehavior(Workspace& workspace, QWidget* parent, ObjectId object) {
    if (nameOfHolder(workspace.project(), object).empty())
        return nullptr;
    BehaviorDialog dialog(workspace, object, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.chosen() : nullptr;
}

std::optional<std::string> addChosenBehavior(Workspace& workspace, ObjectId object, const KindDescriptor& kind) {
    const bool isAdded = workspace.apply(BehaviorDialog::tr("Add behavior"), [&](Project& draft) {
        return addFittingBehavior(draft, workspace.catalogue(), object, kind);
    });
    const std::optional<ObjectType> holder = findHolder(workspace.project(), nameOfHolder(workspace.project(), object));
    return isAdded && holder ? std::optional(holder->behaviors.back().name) : std::nullopt;
}

} // namespace topple
