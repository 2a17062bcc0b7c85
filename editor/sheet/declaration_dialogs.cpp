#include "editor/sheet/declaration_dialogs.h"

#include "editor/core/icons.h"
#include "editor/core/workspace.h"
#include "editor/properties/name_validator.h"
#include "editor/sheet/parameter_list.h"
#include "editor/variables/declaration_dialog.h"
#include "model/event_names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace topple {
namespace {

QCheckBox* newDeclarationFlag(const char* name, const QString& text, bool isChecked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(QString::fromLatin1(name));
    box->setChecked(isChecked);
    return box;
}

class GroupDialog : public DeclarationDialog {
    Q_DECLARE_TR_FUNCTIONS(GroupDialog)

public:
    GroupDialog(const Workspace& workspace, QWidget* parent, Event initial)
        : DeclarationDialog(parent, "group", initial.name.empty() ? tr("Add group") : tr("Edit group"),
                            tr("A group keeps events together. You can fold it away, and the game can switch it on "
                               "and off.")),
          initial_(std::move(initial)),
          name_(addTextRow("name", tr("Name"), initial_.name, tr("Such as Enemies"))),
          description_(addTextRow("description", tr("Description"), initial_.comment, tr("Optional: what it is for"))),
          active_(newDeclarationFlag("group-active", tr("Active at the start"), initial_.isActive)) {
        form().addRow(QString(), active_);
        const auto review = [this, &workspace] { showFault(checkGroupName(workspace.symbols(), answer())); };
        connect(name_, &QLineEdit::textChanged, this, review);
        review();
    }

    Event answer() const {
        Event group = initial_;
        group.name = trimmedText(*name_);
        group.comment = trimmedText(*description_);
        group.isActive = active_->isChecked();
        return group;
    }

private:
    Event initial_;
    QLineEdit* name_;
    QLineEdit* description_;
    QCheckBox* active_;
};

class IncludeDialog : public DeclarationDialog {
    Q_DECLARE_TR_FUNCTIONS(IncludeDialog)

public:
    IncludeDialog(const Workspace& workspace, QWidget* parent, SheetId owner, Event initial)
        : DeclarationDialog(parent, "include", tr("Include an event sheet"),
                            tr("Its events run here, as if they stood in this sheet. That way many levels can share "
                               "the same rules.")),
          initial_(std::move(initial)) {
        sheets_->setObjectName("include-sheets");
        for (const Shared<Sheet>& sheet : workspace.project().sheets) {
            if (sheet->id == owner)
                continue;
            sheets_->addItem(new QListWidgetItem(namedIcon(kSheetIcon), toQt(sheet->name)));
            if (sheets_->count() == 1 || sameName(sheet->name, initial_.name))
                sheets_->setCurrentRow(sheets_->count() - 1);
        }
        form().addRow(sheets_);
        sheets_->setFocus();
        connect(sheets_, &QListWidget::doubleClicked, this, &QDialog::accept);
    }

    Event answer() const {
        Event include = initial_;
        include.name = sheets_->currentItem()->text().toStdString();
        return include;
    }

private:
    Event initial_;
    QListWidget* sheets_ = new QListWidget(this);
};

class FunctionDialog : public DeclarationDialog {
    Q_DECLARE_TR_FUNCTIONS(FunctionDialog)

public:
    FunctionDialog(const Workspace& workspace, QWidget* parent, Event initial)
        : DeclarationDialog(parent, "function", initial.name.empty() ? tr("Add function") : tr("Edit function"),
                            tr("A function holds actions that you write once, and call from any event sheet.")),
          workspace_(workspace),
          initial_(std::move(initial)),
          name_(addTextRow("name", tr("Name"), initial_.name, tr("Such as AddPoints"))),
          description_(addTextRow("description", tr("Description"), initial_.comment, tr("Optional: what it does"))),
          returns_(new QComboBox),
          parameters_(new ParameterList(initial_.parameters)),
          copiesPicks_(newDeclarationFlag("function-copy-picked",
                                          tr("Copy picked: start with the instances that the caller has picked"),
                                          initial_.copiesPicks)) {
        setMinimumWidth(620);
        name_->setValidator(new NameValidator(name_));
        returns_->setObjectName("function-returns");
        returns_->addItems({tr("Nothing: it is called as an action"), tr("A number: it is used in expressions"),
                            tr("A text: it is used in expressions")});
        returns_->setCurrentIndex(static_cast<int>(initial_.returns));
        form().addRow(tr("Returns"), returns_);
        form().addRow(tr("Parameters"), parameters_);
        form().addRow(QString(), copiesPicks_);
        connect(name_, &QLineEdit::textChanged, this, &FunctionDialog::review);
        connect(parameters_, &ParameterList::changed, this, &FunctionDialog::review);
        review();
    }

    FunctionAnswer answer() const {
        Event function = initial_;
        function.name = trimmedText(*name_);
        function.comment = trimmedText(*description_);
        function.returns = static_cast<Returns>(returns_->currentIndex());
        function.parameters = parameters_->parameters();
        function.copiesPicks = copiesPicks_->isChecked();
        return {std::move(function), parameters_->origins()};
    }

private:
    void review() {
        const FunctionAnswer now = answer();
        if (parameters_->areDefaultsValid())
            showFault(checkFunctionNames(workspace_.project(), workspace_.symbols(), now.function, now.origins));
        else
            showFault(tr("The default of a number must be a number, such as 0 or 2.5."));
    }

    const Workspace& workspace_;
    Event initial_;
    QLineEdit* name_;
    QLineEdit* description_;
    QComboBox* returns_;
    ParameterList* parameters_;
    QCheckBox* copiesPicks_;
};

template <class Dialog>
auto answerOfDialog(Dialog&& dialog) {
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.answer()) : std::nullopt;
}

} // namespace

std::optional<Event> askForGroup(const Workspace& workspace, QWidget* parent, const Event& initial) {
    return answerOfDialog(GroupDialog(workspace, parent, initial));
}

std::optional<Event> askForInclude(const Workspace& workspace, QWidget* parent, SheetId owner, const Event& initial) {
    return answerOfDialog(IncludeDialog(workspace, parent, owner, initial));
}

std::optional<FunctionAnswer> askForFunction(const Workspace& workspace, QWidget* parent, const Event& initial) {
    return answerOfDialog(FunctionDialog(workspace, parent, initial));
}

} // namespace topple
