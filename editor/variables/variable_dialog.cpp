#include "editor/variables/variable_dialog.h"

#include "editor/core/workspace.h"
#include "editor/properties/name_validator.h"
#include "editor/properties/note.h"
#include "editor/properties/typed_number.h"
#include "editor/variables/variable_edits.h"
#include "model/rename.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace topple {
namespace {

class VariableDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(VariableDialog)

public:
    VariableDialog(Workspace& workspace, QWidget* parent, Referent which, Variable initial, const bool* isStatic)
        : QDialog(parent), workspace_(workspace), which_(std::move(which)), initial_(std::move(initial)) {
        setObjectName("variable-dialog");
        setWindowTitle(which_.name.empty() ? tr("Add variable") : tr("Edit variable"));
        setMinimumWidth(420);
        arrange();
        fill();
        static_->setVisible(isStatic != nullptr);
        static_->setChecked(isStatic != nullptr && *isStatic);
        connect(name_, &QLineEdit::textChanged, this, &VariableDialog::review);
        connect(value_, &QLineEdit::textChanged, this, &VariableDialog::review);
        connect(type_, &QComboBox::currentIndexChanged, this, &VariableDialog::adaptValueToType);
        review();
        name_->selectAll();
        name_->setFocus();
    }

    Variable variable() const {
        Variable variable = initial_;
        variable.name = name_->text().trimmed().toStdString();
        variable.value = value().value_or(Data(0));
        variable.isConstant = constant_->isChecked();
        variable.description = description_->text().trimmed().toStdString();
        return variable;
    }

    bool isStatic() const { return static_->isChecked(); }

private:
    enum Type { Number, Text, YesOrNo };

    void arrange() {
        name_->setObjectName("variable-name");
        name_->setValidator(new NameValidator(name_));
        name_->setPlaceholderText(which_.object.empty() ? tr("Such as Score") : tr("Such as Health"));
        type_->setObjectName("variable-type");
        type_->addItems({tr("Number"), tr("Text"), tr("Yes or no")});
        value_->setObjectName("variable-value");
        flag_->setObjectName("variable-flag");
        flag_->addItems({tr("No"), tr("Yes")});
        description_->setObjectName("variable-description");
        description_->setPlaceholderText(tr("Optional: what it is for"));
        constant_->setObjectName("variable-constant");
        static_->setObjectName("variable-static");
        fault_->setObjectName("variable-fault");
        fault_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* values = new QHBoxLayout;
        values->addWidget(value_);
        values->addWidget(flag_);
        auto* form = new QFormLayout(this);
        form->setContentsMargins(16, 16, 16, 16);
        form->setSpacing(10);
        form->addRow(new Note(
            Note::Tone::Hint,
            which_.object.empty()
                ? tr("A variable remembers a value that events can read and change.")
                : tr("Each %1 remembers its own value, which events can read and change.").arg(toQt(which_.object))));
        form->addRow(tr("Name"), name_);
        form->addRow(tr("Type"), type_);
        form->addRow(tr("Initial value"), values);
        form->addRow(tr("Description"), description_);
        form->addRow(constant_);
        form->addRow(static_);
        form->addRow(fault_);
        form->addRow(buttons_);
    }

    void fill() {
        const Data& value = initial_.value;
        name_->setText(toQt(initial_.name));
        type_->setCurrentIndex(value.isFlag() ? YesOrNo : value.isText() ? Text : Number);
        value_->setText(toQt(value.isText() ? value.text() : numberText(value.number())));
        flag_->setCurrentIndex(value.flag() ? 1 : 0);
        description_->setText(toQt(initial_.description));
        constant_->setChecked(initial_.isConstant);
    }

    void adaptValueToType() {
        if (type_->currentIndex() == Number && !typedNumber(value_->text()))
            value_->setText(QStringLiteral("0"));
        else if (type_->currentIndex() == Text && value_->text() == u"0")
            value_->clear();
        review();
    }

    std::optional<Data> value() const {
        if (type_->currentIndex() == YesOrNo)
            return flag_->currentIndex() == 1;
        if (type_->currentIndex() == Text)
            return value_->text().toStdString();
        return typedNumber(value_->text());
    }

    QString fault() const {
        const std::string name = variable().name;
        if (name != which_.name)
            if (const Status status = checkNewName(workspace_.project(), workspace_.catalogue(), which_, name); !status)
                return translated(status.error());
        return value() ? QString() : tr("The initial value must be a number, such as 0 or 2.5.");
    }

    void review() {
        value_->setVisible(type_->currentIndex() != YesOrNo);
        flag_->setVisible(type_->currentIndex() == YesOrNo);
        const QString reason = fault();
        fault_->setText(reason);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(reason.isEmpty() && !variable().name.empty());
    }

    Workspace& workspace_;
    Referent which_;
    Variable initial_;
    QLineEdit* name_ = new QLineEdit(this);
    QComboBox* type_ = new QComboBox(this);
    QLineEdit* value_ = new QLineEdit(this);
    QComboBox* flag_ = new QComboBox(this);
    QLineEdit* description_ = new QLineEdit(this);
    QCheckBox* constant_ = new QCheckBox(tr("Constant: events cannot change it"), this);
    QCheckBox* static_ = new QCheckBox(tr("Static: keeps its value from one frame to the next"), this);
    Note* fault_ = new Note(Note::Tone::Fault);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
};

} // namespace

std::optional<Variable> askForVariable(Workspace& workspace, QWidget* parent, const Referent& which,
                                       const Variable& initial, bool* isStatic) {
    VariableDialog dialog(workspace, parent != nullptr ? parent->window() : nullptr, which, initial, isStatic);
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
