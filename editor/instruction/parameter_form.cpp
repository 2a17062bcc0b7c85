#include "editor/instruction/parameter_form.h"

#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/push_preview.h"
#include "editor/properties/note.h"

#include <QFormLayout>
#include <QLabel>

namespace topple {

ParameterForm::ParameterForm(Workspace& workspace, Instruction start, const InstructionDescriptor& descriptor,
                             ScopeSource scope)
    : workspace_(workspace),
      start_(std::move(start)),
      descriptor_(descriptor),
      scope_(std::move(scope)),
      push_(new QLabel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    auto* form = new QFormLayout;
    column->addLayout(form);
    column->addStretch(1);
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const ParameterDescriptor& parameter : descriptor.parameters) {
        auto* row = new ParameterRow(workspace, parameter, argumentOf(start_, parameter), scope_);
        auto* label = new QLabel(translated(parameter.label));
        label->setMinimumWidth(90);
        // Level with the row's first line, however many messages come below it.
        label->setAlignment(Qt::AlignTop);
        label->setContentsMargins(0, 6, 0, 0);
        form->addRow(label, row);
        rows_.push_back(row);
        connect(row, &ParameterRow::changed, this, &ParameterForm::check);
        connect(row, &ParameterRow::callTipChanged, this, &ParameterForm::callTipChanged);
    }
    push_->setObjectName(QStringLiteral("push-preview"));
    push_->setTextFormat(Qt::PlainText);
    push_->setWordWrap(true);
    form->addRow(QString(), push_);
    const auto isTyped = [](const ParameterDescriptor& each) {
        return isExpressionKind(each.kind) && each.kind != ParameterKind::Flag;
    };
    if (std::any_of(descriptor.parameters.begin(), descriptor.parameters.end(), isTyped))
        column->addWidget(new Note(Note::Tone::Hint, tr("A value can be a number, a calculation such as Mouse.X + 10, "
                                                        "or text in quotes. & joins text: \"Score: \" & Score")));
    check();
}

Instruction ParameterForm::instruction() const {
    Instruction result = start_;
    for (size_t index = 0; index < rows_.size(); ++index) {
        const ParameterDescriptor& parameter = descriptor_.parameters[index];
        const Data value = rows_[index]->value();
        if (parameter.kind == ParameterKind::Layer && value == Data("") && parameter.fallback == value)
            result.arguments.erase(parameter.id);
        else
            result.arguments.set(parameter.id, value);
    }
    return result;
}

void ParameterForm::takeKeyboard() {
    (firstFaulty_ != nullptr ? firstFaulty_ : rows_.front())->takeKeyboard();
}

void ParameterForm::check() {
    const Instruction current = instruction();
    const CheckedInstruction result = checkInstruction(current, descriptor_.isCondition(), scope_());
    firstFaulty_ = nullptr;
    bool isForNumber = false;
    for (size_t index = 0; index < result.arguments.size(); ++index) {
        const CheckedArgument& argument = result.arguments[index];
        if (argument.variable != nullptr)
            isForNumber = argument.variable->type() == ValueType::Number;
        const ParameterKind kind = argument.parameter->kind;
        rows_[index]->showCheck(argument,
                                kind == ParameterKind::Text || (kind == ParameterKind::NumberOrText && !isForNumber));
        if (firstFaulty_ == nullptr && hasErrors(argument.diagnostics))
            firstFaulty_ = rows_[index];
    }
    const PushPreview push = describePush(result, workspace_.project(), workspace_.catalogue());
    push_->setText(push.text);
    QPalette colors = push_->palette();
    colors.setColor(QPalette::WindowText, push.movesObject ? theme().success : theme().mutedText);
    push_->setPalette(colors);
    emit checked();
}

} // namespace topple
