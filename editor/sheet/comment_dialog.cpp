#include "editor/sheet/comment_dialog.h"

#include "editor/core/icons.h"
#include "editor/core/qt_text.h"
#include "editor/sheet/comment_colors.h"
#include "eventsheets/sheet_marks.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QVBoxLayout>

namespace topple {

CommentDialog::CommentDialog(QWidget* parent, const Event& initial)
    : QDialog(parent), text_(new QPlainTextEdit(toQt(initial.comment))), colors_(new QButtonGroup(this)) {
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
    column->addLayout(makeColorLine(commentColorOf(initial)));
    column->addWidget(buttons);
    resize(480, 210);
}

QLayout* CommentDialog::makeColorLine(const std::string& chosen) {
    auto* line = new QHBoxLayout;
    line->setSpacing(18);
    int index = 0;
    for (const CommentColor& color : commentColors()) {
        auto* button = new QRadioButton(color.label);
        button->setIcon(namedIcon(QStringLiteral("square-fill"), commentInk(color.name)));
        button->setChecked(color.name == chosen);
        colors_->addButton(button, index++);
        line->addWidget(button);
    }
    return line;
}

std::optional<Event> CommentDialog::ask(QWidget* parent, Event comment) {
    CommentDialog dialog(parent, comment);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    comment.comment = dialog.text_->toPlainText().trimmed().toStdString();
    if (const int index = dialog.colors_->checkedId(); index >= 0)
        setCommentColor(comment, commentColors()[static_cast<size_t>(index)].name);
    return comment;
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
