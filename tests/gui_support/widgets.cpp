#include "tests/gui_support/widgets.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QPointer>
#include <QTest>
#include <gtest/gtest.h>

namespace topple {
namespace {

constexpr int kPatienceMs = 30000;

QPoint middleOfRow(QAbstractItemView& view, const QString& text) {
    const QModelIndex row = rowWithText(view, text);
    if (!row.isValid())
        throw std::runtime_error("There is no row \"" + text.toStdString() + '"');
    view.scrollTo(row);
    return view.visualRect(row).center();
}

} // namespace

bool waitUntil(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, kPatienceMs);
}

void showAndActivate(QWidget& widget) {
    QWidget* window = widget.window();
    window->show();
    if (!QTest::qWaitForWindowExposed(window, kPatienceMs))
        throw std::runtime_error("The window did not appear");
    window->activateWindow();
    if (!waitUntil([&] { return QApplication::activeWindow() == window; }))
        throw std::runtime_error("The window did not get the keyboard");
}

void clickButton(const QWidget& parent, const QString& nameOrText) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        const bool isMeant = button->objectName() == nameOrText || button->text().remove(u'&') == nameOrText;
        if (isMeant && button->isVisible() && button->isEnabled()) {
            // The middle of a wide check box is beside its label.
            const int x = std::min(button->width(), button->height()) / 2;
            QTest::mouseClick(button, Qt::LeftButton, {}, {x, button->height() / 2});
            return;
        }
    }
    throw std::runtime_error("There is no button \"" + nameOrText.toStdString() + "\" that can be clicked");
}

void runCommand(const QObject& parent, const QString& id) {
    auto& action = childNamed<QAction>(parent, id);
    if (!action.isEnabled())
        throw std::runtime_error("The command " + id.toStdString() + " is disabled");
    action.trigger();
}

void typeInto(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty())
        QTest::keyClick(&field, Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
}

QModelIndex rowWithText(const QAbstractItemView& view, const QString& text) {
    const QAbstractItemModel& model = *view.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        const QModelIndexList found =
            model.match(model.index(0, column), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive);
        if (!found.isEmpty())
            return found.front();
    }
    return {};
}

void clickRow(QAbstractItemView& view, const QString& text) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, middleOfRow(view, text));
}

void doubleClickRow(QAbstractItemView& view, const QString& text) {
    // QTest's double click lacks the first click, which a view waits for.
    clickRow(view, text);
    QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, middleOfRow(view, text));
}

DialogAnswers::DialogAnswers(std::initializer_list<Answer> answers) : answers_(answers) {
    // Queued, because a timer does not fire again while its own slot waits in a second dialog.
    QObject::connect(&poll_, &QTimer::timeout, &poll_, [this] { answerOpenDialog(); }, Qt::QueuedConnection);
    poll_.start(10);
}

DialogAnswers::~DialogAnswers() {
    EXPECT_EQ(answers_.size(), 0U) << "An expected dialog never opened";
}

void DialogAnswers::answerOpenDialog() {
    const QPointer<QWidget> dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || !dialog->isVisible() || beingAnswered_.contains(dialog.data()))
        return;
    beingAnswered_.push_back(dialog);
    try {
        if (answers_.empty())
            throw std::runtime_error("Unexpected dialog: " + dialog->windowTitle().toStdString());
        const Answer answer = std::move(answers_.front());
        answers_.pop_front();
        showAndActivate(*dialog);
        answer(*dialog);
        if (!waitUntil([&] { return dialog == nullptr || !dialog->isVisible(); }))
            throw std::runtime_error("The answer left its dialog open: " + dialog->windowTitle().toStdString());
    } catch (const std::exception& error) {
        ADD_FAILURE() << error.what();
        if (dialog != nullptr)
            dialog->hide();
    }
    beingAnswered_.pop_back();
}

DialogAnswers::Answer byClicking(const QString& nameOrText) {
    return [nameOrText](QWidget& dialog) { clickButton(dialog, nameOrText); };
}

} // namespace topple
