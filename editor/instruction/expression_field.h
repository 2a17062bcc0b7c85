#pragma once

#include "eventsheets/completion.h"
#include "eventsheets/expression.h"

#include <QPlainTextEdit>
#include <QPointer>
#include <functional>

namespace topple {

class CompletionPopup;

// Asked afresh each time, because a scope is good only until the project's next edit.
using ScopeSource = std::function<Scope()>;

// A field for one expression, with colors and completion. Enter goes to its dialog; Shift+Enter starts a new line.
class ExpressionField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ExpressionField(ScopeSource scope);
    ~ExpressionField() override;

    std::string source() const { return toPlainText().toStdString(); }
    // Underlines what these point at.
    void mark(const std::vector<Diagnostic>& diagnostics);
    // Lists all that could stand at the cursor.
    void listNames();
    // As rich text. Empty unless it has the keyboard and the cursor is within a call.
    QString callTip() const;

signals:
    void callTipChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    size_t cursorByte() const;
    QTextCursor cursorOver(Span span) const;
    void fitHeight();
    void paintBorder();
    bool isCompleting() const;
    bool steerCompletions(int key);
    void completeAsTyped();
    void showCompletions(Completions completions);
    void hideCompletions();
    void insertCompletion(const Completion& completion);

    ScopeSource scope_;
    QPointer<CompletionPopup> popup_; // A child of the window, made when first needed.
    Span replaced_;
};

} // namespace topple
