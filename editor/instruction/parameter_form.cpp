#include "editor/instruction/parameter_form.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/push_preview.h"
#include "editor/properties/note.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace topple {

ParameterForm::ParameterForm(Workspace& workspace, Instruction start, const InstructionDescriptor& descriptor,
                             ScopeSource scope)
    : workspace_(workspace),
      start_(std::move(start)),
      descriptor_(descriptor),
      scope_(std::move(scope)),
      rows_(descriptor.parameters.size()),
      form_(new QFormLayout),
      push_(new QLabel),
      hint_(new Note(Note::Tone::Hint, tr("A value can be a number, a calculation such as Mouse.X + 10, "
                                          "or text in quotes. & joins text: \"Score: \" & Score"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(10);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addLayout(form_);
    column->addStretch(1);
    addRows(false);
    const auto extras = std::count_if(descriptor.parameters.begin(), descriptor.parameters.end(),
                                      std::mem_fn(&ParameterDescriptor::isExtra));
    if (extras > 1 && form_->rowCount() > 0)
        addFold();
    addRows(true);
    push_->setObjectName(QStringLiteral("push-preview"));
    push_->setTextFormat(Qt::PlainText);
    push_->setWordWrap(true);
    form_->addRow(QString(), push_);
    hint_->setObjectName(QStringLiteral("expression-hint"));
    column->addWidget(hint_);
    showFolded();
    check();
}

void ParameterForm::addRows(bool areExtra) {
    for (size_t index = 0; index < rows_.size(); ++index) {
        const ParameterDescriptor& parameter = descriptor_.parameters[index];
        if (parameter.isExtra != areExtra)
            continue;
        auto* row = new ParameterRow(workspace_, parameter, argumentOf(start_, parameter), scope_);
        auto* label = new QLabel(translated(parameter.label));
        label->setMinimumWidth(90);
        // Level with the row's first line, however many messages come below it.
        label->setAlignment(Qt::AlignTop);
        label->setContentsMargins(0, 6, 0, 0);
        form_->addRow(label, row);
        rows_[index] = row;
        if (firstRow_ == nullptr)
            firstRow_ = row;
        connect(row, &ParameterRow::changed, this, &ParameterForm::check);
        connect(row, &ParameterRow::callTipChanged, this, &ParameterForm::callTipChanged);
    }
}

// It starts open if any value under it is set, so that none is hidden.
void ParameterForm::addFold() {
    QStringList labels;
    for (const ParameterDescriptor& parameter : descriptor_.parameters) {
        if (!parameter.isExtra)
            continue;
        labels << translated(parameter.label);
        isUnfolded_ = isUnfolded_ || !isFallback(parameter, argumentOf(start_, parameter));
    }
    fold_ = new QToolButton;
    fold_->setObjectName(QStringLiteral("more-options"));
    fold_->setText(tr("More options"));
    fold_->setToolTip(plainTip(labels.join(u", ")));
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setAutoRaise(true);
    // Or a field that is folded away would hand the keyboard, and the next Enter, to Cancel.
    fold_->setFocusPolicy(Qt::StrongFocus);
    fold_->setIconSize({12, 12});
    form_->addRow(fold_);
    connect(fold_, &QToolButton::clicked, this, [this] {
        isUnfolded_ = !isUnfolded_;
        showFolded();
    });
}

void ParameterForm::showFolded() {
    if (fold_ == nullptr)
        return;
    fold_->setIcon(namedIcon(isUnfolded_ ? "chevron-down" : "chevron-right"));
    for (size_t index = 0; index < rows_.size(); ++index)
        if (descriptor_.parameters[index].isExtra)
            form_->setRowVisible(rows_[index], isUnfolded_);
    showHint();
}

void ParameterForm::showHint() {
    bool hasExpression = false;
    for (size_t index = 0; index < rows_.size(); ++index) {
        const bool isFoldedAway = fold_ != nullptr && !isUnfolded_ && descriptor_.parameters[index].isExtra;
        hasExpression = hasExpression || (!isFoldedAway && rows_[index]->isTyped());
    }
    hint_->setVisible(hasExpression);
}

Instruction ParameterForm::instruction() const {
    Instruction result = start_;
    for (const ParameterRow* row : rows_)
        row->writeInto(result);
    return result;
}

void ParameterForm::takeKeyboard() {
    if (firstFaulty_ != nullptr && firstFaulty_->isHidden() && fold_ != nullptr && !isUnfolded_)
        fold_->click();
    (firstFaulty_ != nullptr ? firstFaulty_ : firstRow_)->takeKeyboard();
}

void ParameterForm::check() {
    const Instruction current = instruction();
    const CheckedInstruction result = checkInstruction(current, descriptor_.isCondition(), scope_());
    firstFaulty_ = nullptr;
    for (size_t index = 0; index < result.arguments.size(); ++index) {
        rows_[index]->showCheck(result, index);
        if (firstFaulty_ == nullptr && hasErrors(result.arguments[index].diagnostics))
            firstFaulty_ = rows_[index];
    }
    const PushPreview push = describePush(result, workspace_.project(), workspace_.catalogue());
    push_->setText(push.text);
    QPalette colors = push_->palette();
    colors.setColor(QPalette::WindowText, push.movesObject ? theme().success : theme().mutedText);
    push_->setPalette(colors);
    showHint();
    emit checked();
}

} // namespace topple
