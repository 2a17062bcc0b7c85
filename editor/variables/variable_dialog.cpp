#include "editor/variables/variable_dialog.h"

#include "editor/core/workspace.h"
#include "editor/properties/name_validator.h"
#include "editor/variables/declaration_dialog.h"
#include "editor/variables/initial_value_field.h"
#include "editor/variables/variable_edits.h"
#include "model/rename.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>

namespace topple {
namespace {

class VariableDialog : public DeclarationDialog {
    Q_DECLARE_TR_FUNCTIONS(VariableDialog)

public:
    VariableDialog(Workspace& workspace, QWidget* parent, Referent which, Variable initial, const bool* isStatic)
        : DeclarationDialog(parent, "variable", which.name.empty() ? tr("Add variable") : tr("Edit variable"),
                            hintFor(which, isStatic != nullptr)),
          workspace_(workspace),
          which_(std::move(which)),
          initial_(std::move(initial)),
          name_(addTextRow("name", tr("Name"), initial_.name,
                           which_.object.empty() ? tr("Such as Score") : tr("Such as Health"))),
          value_(new InitialValueField("variable", initial_.value, this)) {
        name_->setValidator(new NameValidator(name_));
        form().addRow(tr("Type"), value_->typeBox());
        form().addRow(tr("Initial value"), value_);
        description_ =
            addTextRow("description", tr("Description"), initial_.description, tr("Optional: what it is for"));
        constant_ = new QCheckBox(tr("Constant: events cannot change it"));
        constant_->setObjectName("variable-constant");
        constant_->setChecked(initial_.isConstant);
        form().addRow(constant_);
        static_ = new QCheckBox(tr("Static: keeps its value from one frame to the next"));
        static_->setObjectName("variable-static");
        static_->setChecked(isStatic != nullptr && *isStatic);
        form().addRow(static_);
        form().setRowVisible(static_, isStatic != nullptr);
        connect(name_, &QLineEdit::textChanged, this, &VariableDialog::review);
        connect(value_, &InitialValueField::changed, this, &VariableDialog::review);
        review();
    }

    Variable variable() const {
        Variable variable = initial_;
        variable.name = trimmedText(*name_);
        variable.value = value_->value().value_or(Data(0));
        variable.isConstant = constant_->isChecked();
        variable.description = trimmedText(*description_);
        return variable;
    }

    bool isStatic() const { return static_->isChecked(); }

private:
    static QString hintFor(const Referent& which, bool isLocal) {
        if (isLocal)
            return tr("A local variable is known only to the events beside it, and their sub-events. Unless it is "
                      "static, it starts afresh each time that they run.");
        if (which.object.empty())
            return tr("A variable remembers a value that events can read and change.");
        return tr("Each %1 remembers its own value, which events can read and change.").arg(toQt(which.object));
    }

    void review() {
        const std::string name = variable().name;
        const Status status = name != which_.name || name.empty()
                                  ? checkNewName(workspace_.project(), workspace_.catalogue(), which_, name)
                                  : Status();
        if (status && !value_->value())
            showFault(tr("The initial value must be a number, such as 0 or 2.5."));
        else
            showFault(status);
    }

    Workspace& workspace_;
    Referent which_;
    Variable initial_;
    QLineEdit* name_;
    InitialValueField* value_;
    QLineEdit* description_ = nullptr;
    QCheckBox* constant_ = nullptr;
    QCheckBox* static_ = nullptr;
};

} // namespace

std::optional<Variable> askForVariable(Workspace& workspace, QWidget* parent, const Referent& which,
                                       const Variable& initial, bool* isStatic) {
    VariableDialog dialog(workspace, parent, which, initial, isStatic);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (isStatic != nullptr)
        *isStatic = dialog.isStatic();
    return dialog.variable();
}

std::optional<std::string> addVariable(Workspace& workspace, QWidget* parent, const std::string& objectName) {
    const Referent which = variableReferent(objectName, {});
    const std::optional<Variable> variable = askForVariable(workspace, parent, which, {});
    const auto add = [&](Project& draft) {
        return appendVariable(draft, workspace.catalogue(), which.object, *variable);
    };
    if (!variable || !workspace.apply(QCoreApplication::translate("VariableDialog", "Add variable"), add))
        return std::nullopt;
    return variable->name;
}

void editVariable(Workspace& workspace, QWidget* parent, const std::string& objectName, const std::string& name) {
    const Referent which = variableReferent(objectName, name);
    const Variable* current = findVariable(workspace.project(), which);
    if (current == nullptr)
        return;
    if (const std::optional<Variable> edited = askForVariable(workspace, parent, which, *current))
        workspace.apply(QCoreApplication::translate("VariableDialog", "Edit variable"),
                        [&](Project& draft) { return replaceVariable(draft, workspace.catalogue(), which, *edited); });
}

} // namespace topple
