#include "editor/properties/typing.h"

#include "editor/core/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace topple {
namespace {

// Not what a text field uses itself, nor AltGr, which Windows reports as Ctrl+Alt.
bool mayBeCommand(const QKeyEvent& event) {
    if (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35)
        return true;
    for (const auto own : {QKeySequence::Copy, QKeySequence::Cut, QKeySequence::Paste, QKeySequence::SelectAll,
                           QKeySequence::Undo, QKeySequence::Redo})
        if (event.matches(own))
            return false;
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::ControlModifier &&
           event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
}

} // namespace

Typing::Typing(Workspace& workspace, QWidget& field, QLineEdit& edit, Hooks hooks)
    : QObject(&field), workspace_(workspace), field_(field), edit_(edit), hooks_(std::move(hooks)) {
    field.installEventFilter(this);
    connect(&edit, &QLineEdit::textEdited, this, [this] {
        if (isPending())
            return;
        commit_ = hooks_.begin();
        qApp->installEventFilter(this);
    });
    connect(&workspace.selection(), &Selection::changed, this, &Typing::commitSoon);
    connect(&workspace, &Workspace::replaced, this, [this] { finish(); });
}

void Typing::commit() {
    if (const auto edit = finish())
        edit();
}

void Typing::commitSoon() {
    const auto edit = finish();
    if (!edit)
        return;
    // A posted call, so that saving or quitting can make it happen first. It belongs to the workspace, because this
    // field may be gone by then.
    auto* pending = new QObject(&workspace_);
    connect(&workspace_, &Workspace::replaced, pending, [pending] {
        QCoreApplication::removePostedEvents(pending, QEvent::MetaCall);
        pending->deleteLater();
    });
    const auto run = [pending, edit] {
        edit();
        pending->deleteLater();
    };
    QMetaObject::invokeMethod(pending, run, Qt::QueuedConnection);
}

// Gives the edit that the typing stands for, if there was any.
std::function<void()> Typing::finish() {
    if (!isPending())
        return {};
    qApp->removeEventFilter(this);
    auto edit = [commit = std::exchange(commit_, {}), text = edit_.text()] { commit(text); };
    hooks_.restore();
    return edit;
}

bool Typing::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress && watched->isWidgetType()) {
        if (watched != &field_ && watched != &edit_ && QApplication::activePopupWidget() == nullptr)
            commit();
    } else if (watched == &field_ && type == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::MouseFocusReason)
            commit();
        else if (reason != Qt::PopupFocusReason)
            commitSoon();
    } else if (watched == &field_ && (type == QEvent::KeyPress || type == QEvent::ShortcutOverride)) {
        return filterKey(*static_cast<QKeyEvent*>(event));
    }
    return false;
}

bool Typing::filterKey(QKeyEvent& event) {
    const int key = event.key();
    const bool isPress = event.type() == QEvent::KeyPress;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter || (key == Qt::Key_Escape && isPending())) {
        event.accept();
        if (!isPress)
            return true;
        if (isEnter)
            commit();
        else
            finish();
        edit_.selectAll();
        return true;
    }
    // With nothing typed, Undo is the project's, and not the text field's.
    if (!isPending() && (event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo) ||
                         event.keyCombination() == (Qt::CTRL | Qt::Key_Y))) {
        event.ignore();
        return true;
    }
    if (mayBeCommand(event) || (isPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab)))
        commit();
    return false;
}

} // namespace topple
