#include "editor/sheet/breakpoint_dialog.h"

#include "editor/core/debugging.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/instruction/expression_field.h"
#include "eventsheets/check_expression.h"
#include "model/project_symbols.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {
namespace {

class BreakpointDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BreakpointDialog)

public:
    BreakpointDialog(QWidget& parent, const ScopeSource& scope, const std::string& condition)
        : QDialog(&parent), field_(new ExpressionField(scope)) {
        setObjectName("breakpoint-dialog");
        setWindowTitle(tr("Breakpoint"));
        auto* label = new QLabel(tr("Stop at this event only when:"));
        label->setBuddy(field_);
        field_->setObjectName("breakpoint.condition");
        field_->setPlaceholderText(tr("Such as: Ball.Y > 400"));
        QLabel* remark = newMutedLabel({});
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto check = [this, scope, remark, buttons] {
            std::vector<Diagnostic> faults;
            if (!this->condition().empty())
                faults = checkExpression(field_->source(), scope(), ValueType::Number).diagnostics;
            field_->mark(faults);
            remark->setText(
                faults.empty()
                    ? tr("It reads the instances that the event has picked. Left empty, the game always stops.")
                    : translated(faults.front().message));
            buttons->button(QDialogButtonBox::Ok)->setEnabled(!hasErrors(faults));
        };
        field_->setPlainText(toQt(condition));
        field_->selectAll();
        connect(field_, &QPlainTextEdit::textChanged, this, check);
        check();
        auto* column = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{label, field_, remark})
            column->addWidget(part);
        column->addStretch();
        column->addWidget(buttons);
        resize(460, 220);
    }

    std::string condition() const { return field_->toPlainText().trimmed().toStdString(); }

private:
    ExpressionField* field_;
};

} // namespace

void editBreakpoint(QWidget& parent, Workspace& workspace, EventId event) {
    const Breakpoints& breakpoints = workspace.debugging().breakpoints();
    BreakpointDialog dialog(
        parent, [&workspace, event] { return scopeOfEvent(workspace.project(), workspace.symbols(), event); },
        breakpoints.contains(event) ? breakpoints.at(event) : std::string());
    if (dialog.exec() == QDialog::Accepted)
        workspace.debugging().setBreakpoint(event, dialog.condition());
}

} // namespace topple
