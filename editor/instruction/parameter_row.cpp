#include "editor/instruction/parameter_row.h"

#include "base/number_text.h"
#include "base/text.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/instruction/suggestions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace topple {
namespace {

QToolButton* makeSideButton(const char* name, const char* icon, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(QString::fromLatin1(name));
    button->setIcon(namedIcon(QString::fromLatin1(icon)));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    // Tab goes from value to value.
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

// The expression that has the picked value.
std::string expressionFor(ParameterKind kind, const Data& picked) {
    if (kind == ParameterKind::Flag)
        return picked.flag() ? "1" : "0";
    if (const auto color = parseColor(picked.text()); color && kind == ParameterKind::Color && color->alpha == 255)
        return "rgb(" + numberText(color->red) + ", " + numberText(color->green) + ", " + numberText(color->blue) + ")";
    return quotedText(picked.text());
}

// Then faulty plain words get the offer to be put in quotes.
bool isMeantAsText(const CheckedInstruction& instruction, size_t index) {
    bool isForNumber = false;
    for (size_t earlier = 0; earlier < index; ++earlier)
        if (const VariableSymbol* variable = instruction.arguments[earlier].variable)
            isForNumber = variable->type() == ValueType::Number;
    const ParameterKind kind = instruction.arguments[index].parameter->kind;
    return kind == ParameterKind::Text || (kind == ParameterKind::NumberOrText && !isForNumber);
}

} // namespace

bool isFallback(const ParameterDescriptor& parameter, const Data& value) {
    return !parameter.fallback.isNull() && !isComputed(value) &&
           expressionSource(value) == expressionSource(parameter.fallback);
}

ParameterRow::ParameterRow(Workspace& workspace, const ParameterDescriptor& parameter, Data initial,
                           const ScopeSource& scope)
    : parameter_(parameter), initial_(std::move(initial)) {
    setObjectName(QStringLiteral("parameter.") + toQt(parameter.id));
    const bool canBeTyped = isExpressionKind(parameter.kind) || isComputableKind(parameter.kind);
    const bool startsTyped =
        canBeTyped &&
        (isComputed(initial_) || (isExpressionKind(parameter.kind) && !initial_.isFlag() && !initial_.isNull()));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* line = new QHBoxLayout;
    column->addLayout(line);
    column->addLayout(makeMessageLine());

    picker_ = makeValuePicker(workspace, parameter, startsTyped ? parameter.fallback : initial_, scope);
    if (picker_ != nullptr) {
        line->addWidget(picker_, 1);
        picker_->focusProxy()->setAccessibleName(translated(parameter.label));
        connect(picker_, &ValuePicker::changed, this, &ParameterRow::changed);
    }
    if (canBeTyped)
        addField(*line, startsTyped || picker_ == nullptr ? toQt(expressionSource(initial_)) : QString(), scope);
    if (picker_ == nullptr && parameter.suggestions != Suggestions::None)
        addSuggestions(*line, workspace, scope);
    if (canBeTyped && picker_ != nullptr)
        addSwitch(*line, startsTyped);
    showMode();
}

void ParameterRow::addField(QBoxLayout& line, const QString& text, const ScopeSource& scope) {
    field_ = new ExpressionField(scope);
    field_->setAccessibleName(translated(parameter_.label));
    field_->setPlainText(text);
    listButton_ = makeSideButton("list-names", "list-ul", tr("List what can be inserted (Ctrl+Space)"));
    line.addWidget(field_, 1);
    line.addWidget(listButton_, 0, Qt::AlignTop);
    connect(field_, &ExpressionField::textChanged, this, &ParameterRow::changed);
    connect(field_, &ExpressionField::callTipChanged, this, [this] { emit callTipChanged(field_->callTip()); });
    connect(listButton_, &QToolButton::clicked, field_, &ExpressionField::listNames);
}

void ParameterRow::addSuggestions(QBoxLayout& line, Workspace& workspace, const ScopeSource& scope) {
    QToolButton* button = makeSideButton("suggestions", "chevron-down", suggestionsTitle(parameter_.suggestions));
    button->setAutoRaise(false);
    line.insertWidget(line.indexOf(listButton_), button, 0, Qt::AlignTop);
    connect(button, &QToolButton::clicked, this, [this, &workspace, scope] { showSuggestions(workspace, scope()); });
    auto* byKeyboard = new QShortcut(Qt::ALT | Qt::Key_Down, field_);
    byKeyboard->setContext(Qt::WidgetShortcut);
    connect(byKeyboard, &QShortcut::activated, button, &QToolButton::click);
}

void ParameterRow::showSuggestions(const Workspace& workspace, const Scope& scope) {
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("suggestion-menu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(field_->width());

    const auto values = suggestedValues(parameter_, workspace.project(), workspace.catalogue(), scope);
    for (const SuggestedValue& value : values)
        menu->addAction(withoutMnemonics(value.label), this,
                        [this, source = value.expression] { replaceSource(source); });
    if (values.empty())
        menu->addAction(adviceForNoSuggestions(parameter_.suggestions))->setEnabled(false);
    menu->popup(field_->mapToGlobal(QPoint(0, field_->height() + 2)));
}

void ParameterRow::addSwitch(QBoxLayout& line, bool isOn) {
    switch_ = makeSideButton("computed", "calculator", tr("Work the value out with an expression (Ctrl+E)"));
    auto* byKeyboard = new QShortcut(Qt::CTRL | Qt::Key_E, this);
    byKeyboard->setContext(Qt::WidgetWithChildrenShortcut);
    connect(byKeyboard, &QShortcut::activated, switch_, &QToolButton::click);
    switch_->setCheckable(true);
    switch_->setChecked(isOn);
    line.addWidget(switch_, 0, Qt::AlignTop);
    connect(switch_, &QToolButton::toggled, this, [this] {
        if (field_->source().empty())
            field_->setPlainText(toQt(expressionFor(parameter_.kind, picker_->value())));
        showMode();
        takeKeyboard();
        emit changed();
    });
}

QLayout* ParameterRow::makeMessageLine() {
    message_ = new QLabel(this);
    message_->setObjectName(QStringLiteral("message"));
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setSizePolicy(QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred));
    quoteButton_ = new QPushButton(namedIcon(QStringLiteral("quote")), tr("Put in quotes"), this);
    quoteButton_->setObjectName(QStringLiteral("put-in-quotes"));
    quoteButton_->setAutoDefault(false);
    quoteButton_->setFocusPolicy(Qt::NoFocus);
    connect(quoteButton_, &QPushButton::clicked, this, &ParameterRow::putInQuotes);
    auto* line = new QHBoxLayout;
    line->addWidget(message_, 1);
    line->addWidget(quoteButton_, 0, Qt::AlignTop);
    return line;
}

bool ParameterRow::isTyped() const {
    return picker_ == nullptr || (switch_ != nullptr && switch_->isChecked());
}

void ParameterRow::showMode() {
    if (switch_ != nullptr) {
        picker_->setVisible(!isTyped());
        field_->setVisible(isTyped());
        listButton_->setVisible(isTyped());
    }
    setFocusProxy(isTyped() ? static_cast<QWidget*>(field_) : picker_);
}

void ParameterRow::takeKeyboard() {
    setFocus();
    if (isTyped())
        field_->selectAll();
}

Data ParameterRow::value() const {
    if (!isTyped())
        return picker_->value();
    const std::string source = field_->source();
    // An untouched value keeps its form, such as a bare number, so that the file does not change.
    const bool wasTyped = isComputed(initial_) || (isExpressionKind(parameter_.kind) && !initial_.isNull());
    if (wasTyped && source == expressionSource(initial_))
        return initial_;
    return isExpressionKind(parameter_.kind) ? Data(source) : computedArgument(source);
}

void ParameterRow::writeInto(Instruction& instruction) const {
    const Data present = value();
    if ((parameter_.isExtra || parameter_.fallback == Data("")) && isFallback(parameter_, present))
        instruction.arguments.erase(parameter_.id);
    else
        instruction.arguments.set(parameter_.id, present);
}

void ParameterRow::showCheck(const CheckedInstruction& instruction, size_t index) {
    const CheckedArgument& checked = instruction.arguments[index];
    const bool wantsText = isMeantAsText(instruction, index);
    const bool isFaulty = hasErrors(checked.diagnostics);
    const std::string source = isTyped() ? field_->source() : expressionSource(picker_->value());
    const auto worst =
        std::max_element(checked.diagnostics.begin(), checked.diagnostics.end(),
                         [](const Diagnostic& a, const Diagnostic& b) { return a.severity < b.severity; });
    message_->setVisible(worst != checked.diagnostics.end());
    const bool mayLackQuotes = isTyped() && wantsText && isFaulty && source.find('"') == std::string::npos;
    QString text = worst != checked.diagnostics.end() ? translated(worst->message) : QString();
    // Some of the checker's messages say so already.
    if (mayLackQuotes && worst->message.english().find("double quotes") == std::string::npos)
        text = tr("%1 Text goes between double quotes.").arg(text);
    message_->setText(text);
    QPalette colors = message_->palette();
    // What has not been filled in yet is no mistake, and should not look like one.
    const QColor tone = isFaulty ? theme().error : theme().warning;
    colors.setColor(QPalette::WindowText, source.empty() ? theme().mutedText : tone);
    message_->setPalette(colors);

    quoteButton_->setVisible(mayLackQuotes);
    if (isTyped())
        field_->mark(checked.diagnostics);
}

void ParameterRow::putInQuotes() {
    replaceSource(quotedText(field_->source()));
}

void ParameterRow::replaceSource(const std::string& source) {
    // Through the cursor, so that Ctrl+Z takes it back.
    field_->selectAll();
    field_->insertPlainText(toQt(source));
    field_->setFocus();
}

} // namespace topple
