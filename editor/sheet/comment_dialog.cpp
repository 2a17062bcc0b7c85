#include "editor/sheet/comment_dialog.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace topple {

CommentDialog::CommentDialog(QWidget* parent, const QString& initial)
    : QDialog(parent), text_(new QPlainTextEdit(initial)) {
    setObjectName(QStringLiteral("comment-dialog"));
    setWindowTitle(tr("Comment"));
    text_->setObjectName(QStringLiteral("comment"));
    text_->setPlaceholderText(tr("A note for whoever reads this sheet. Shift+Enter starts a new line."));
    text_->setTabChangesFocus(true);
    text_->moveCursor(QTextCursor::End);
    text_->installEventFilter(this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(text_);
    column->addWidget(buttons);
    resize(480, 180);
}

std::optional<QString> CommentDialog::ask(QWidget* parent, const QString& initial) {
    CommentDialog dialog(parent, initial);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.text_->toPlainText().trimmed();
}

bool CommentDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != text_ || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool isEnter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    if (!isEnter || press->modifiers().testFlag(Qt::ShiftModifier))
        return false;
    accept();
    return true;
}

} // namespace topple
