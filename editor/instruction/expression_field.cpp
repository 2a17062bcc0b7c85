#include "editor/instruction/expression_field.h"

#include "base/text.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/instruction/completion_popup.h"
#include "eventsheets/check_expression.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QStyleOptionFrame>
#include <QStylePainter>
#include <QSyntaxHighlighter>

namespace topple {
namespace {

QColor syntaxColor(TokenKind kind) {
    if (kind == TokenKind::Number)
        return theme().numberSyntax;
    if (kind == TokenKind::Text || kind == TokenKind::UnclosedText)
        return theme().textSyntax;
    return kind == TokenKind::Name ? theme().nameSyntax : theme().text;
}

class ExpressionColors : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        // A text may run on from the line before: its opening quote is put back for the lexer.
        constexpr int kWithinText = 1;
        const bool isContinued = previousBlockState() == kWithinText;
        const std::string source = (isContinued ? "\"" : "") + line.toStdString();
        const auto lengthOf = [&](size_t begin, size_t end) {
            return static_cast<int>(toQt(source.substr(begin, end - begin)).size());
        };
        int position = isContinued ? -1 : 0;
        size_t done = 0;
        setCurrentBlockState(0);
        for (const Token& token : tokenize(source)) {
            const int begin = std::max(0, position + lengthOf(done, token.span.begin));
            position += lengthOf(std::exchange(done, token.span.end), token.span.end);
            setFormat(begin, position - begin, syntaxColor(token.kind));
            if (token.kind == TokenKind::UnclosedText)
                setCurrentBlockState(kWithinText);
        }
    }
};

constexpr int kFieldBorder = 2;

// With the parameter that is being typed in bold.
QString richSignature(const OpenCall& call) {
    const QString signature = translated(signatureOf(*call.builtIn));
    const std::vector<ExpressionParameter>& parameters = call.builtIn->parameters;
    qsizetype begin = 0;
    qsizetype end = toQt(call.builtIn->name).size();
    for (size_t index = 0; index < parameters.size() && index <= call.argument; ++index) {
        const QString label = translated(parameters[index].label);
        begin = std::max<qsizetype>(signature.indexOf(label, end), 0);
        end = begin + label.size();
    }
    return QStringLiteral("%1<b><u>%2</u></b>%3")
        .arg(signature.left(begin).toHtmlEscaped(), signature.mid(begin, end - begin).toHtmlEscaped(),
             signature.mid(end).toHtmlEscaped());
}

} // namespace

ExpressionField::ExpressionField(ScopeSource scope) : scope_(std::move(scope)) {
    new ExpressionColors(document());
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(kFieldBorder + 2, kFieldBorder, kFieldBorder + 2, kFieldBorder);
    document()->setDocumentMargin(3);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ExpressionField::fitHeight);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ExpressionField::callTipChanged);
    fitHeight();
}

ExpressionField::~ExpressionField() {
    delete popup_;
}

void ExpressionField::fitHeight() {
    constexpr int kMostLines = 5;
    // For plain text, the document's height counts lines.
    const int lines = std::clamp(qRound(document()->size().height()), 1, kMostLines);
    setFixedHeight(lines * fontMetrics().lineSpacing() + qRound(2 * document()->documentMargin()) + 2 * kFieldBorder +
                   1);
}

size_t ExpressionField::cursorByte() const {
    return static_cast<size_t>(toPlainText().left(textCursor().position()).toUtf8().size());
}

QTextCursor ExpressionField::cursorOver(Span span) const {
    const std::string text = source();
    const auto positionOf = [&](size_t byte) { return static_cast<int>(toQt(text.substr(0, byte)).size()); };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.begin));
    cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

void ExpressionField::mark(const std::vector<Diagnostic>& diagnostics) {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& diagnostic : diagnostics) {
        QTextCursor faulty = cursorOver(diagnostic.span);
        // What is missing has no width, so the character before it is marked.
        if (!faulty.hasSelection())
            faulty.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
        const QColor color = diagnostic.severity == Severity::Error ? theme().error : theme().warning;
        marks.append({faulty, {}});
        marks.back().format.setForeground(color);
        marks.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks.back().format.setUnderlineColor(color);
    }
    setExtraSelections(marks);
}

QString ExpressionField::callTip() const {
    const std::optional<OpenCall> call = hasFocus() ? callAt(source(), cursorByte(), scope_()) : std::nullopt;
    if (!call)
        return {};
    return QStringLiteral("%1 — %2").arg(richSignature(*call), translated(call->builtIn->help).toHtmlEscaped());
}

void ExpressionField::listNames() {
    if (isCompleting()) {
        hideCompletions();
        return;
    }
    setFocus();
    Completions names = namesAt(source(), cursorByte(), scope_());
    if (textCursor().hasSelection() || names.items.empty())
        names = {{cursorByte(), cursorByte()}, namesAt({}, 0, scope_()).items};
    showCompletions(std::move(names));
}

void ExpressionField::completeAsTyped() {
    const std::string text = source();
    const size_t cursor = cursorByte();
    Completions completions = completionsAt(text, cursor, scope_());
    const std::string typed = text.substr(completions.replaced.begin, cursor - completions.replaced.begin);
    const bool isAfterDot = cursor > 0 && text[cursor - 1] == '.';
    // Once a name is whole, Enter should finish the dialog rather than choose that name again.
    const bool isWhole = !completions.items.empty() && sameName(completions.items.front().insertion, typed);
    if ((typed.empty() && !isAfterDot) || isWhole)
        hideCompletions();
    else
        showCompletions(std::move(completions));
}

void ExpressionField::showCompletions(Completions completions) {
    if (popup_ == nullptr) {
        popup_ = new CompletionPopup(window());
        connect(popup_, &CompletionPopup::chosen, this, &ExpressionField::insertCompletion);
    }
    replaced_ = completions.replaced;
    popup_->showFor(*this, std::move(completions.items));
}

bool ExpressionField::isCompleting() const {
    return popup_ != nullptr && popup_->isVisible();
}

void ExpressionField::hideCompletions() {
    if (popup_ != nullptr)
        popup_->hide();
}

void ExpressionField::insertCompletion(const Completion& completion) {
    QTextCursor cursor = textCursor().hasSelection() ? textCursor() : cursorOver(replaced_);
    const QString insertion = toQt(completion.insertion);
    const bool opensSomething = completion.insertion != completion.name;
    cursor.insertText(insertion);
    if (opensSomething && document()->characterAt(cursor.position()) == insertion.back())
        cursor.deleteChar();
    setTextCursor(cursor);
    if (insertion.endsWith(u'.'))
        completeAsTyped();
}

bool ExpressionField::steerCompletions(int key) {
    constexpr int kPage = 7;
    static const QHash<int, int> moves{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -kPage}, {Qt::Key_PageDown, kPage}};
    if (moves.contains(key))
        popup_->moveCurrent(moves[key]);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)
        popup_->chooseCurrent();
    else if (key == Qt::Key_Escape)
        hideCompletions();
    else
        return false;
    return true;
}

// It should look like the line edits around it, and show the keyboard as they do.
void ExpressionField::paintBorder() {
    QStyleOptionFrame option;
    option.initFrom(this);
    option.lineWidth = 1;
    option.state |= QStyle::State_Sunken;
    QStylePainter(this).drawPrimitive(QStyle::PE_PanelLineEdit, option);
}

bool ExpressionField::event(QEvent* event) {
    if (event->type() == QEvent::Paint)
        paintBorder();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    // Here, because Tab never reaches keyPressEvent.
    if (event->type() == QEvent::KeyPress && isCompleting() && steerCompletions(static_cast<QKeyEvent*>(event)->key()))
        return true;
    return QPlainTextEdit::event(event);
}

void ExpressionField::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        event->ignore();
        return;
    }
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        listNames();
        return;
    }
    const QString before = toPlainText();
    const int positionBefore = textCursor().position();
    QPlainTextEdit::keyPressEvent(event);
    const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint();
    if (toPlainText() != before && (isTyping || isCompleting()))
        completeAsTyped();
    else if (textCursor().position() != positionBefore)
        hideCompletions();
}

void ExpressionField::mousePressEvent(QMouseEvent* event) {
    hideCompletions();
    QPlainTextEdit::mousePressEvent(event);
}

void ExpressionField::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        selectAll();
    emit callTipChanged();
}

void ExpressionField::focusOutEvent(QFocusEvent* event) {
    hideCompletions();
    QPlainTextEdit::focusOutEvent(event);
    // Unlike a line edit, it would go on showing its selection.
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        moveCursor(QTextCursor::End);
    emit callTipChanged();
}

} // namespace topple
