#pragma once

#include <QAbstractItemView>
#include <QTimer>
#include <deque>
#include <functional>
#include <stdexcept>

// For tests that drive real widgets. What cannot be found or done throws, which fails the test with the reason.
namespace topple {

// Runs the event loop until the condition holds. False if it still does not after a time that suits a loaded machine.
[[nodiscard]] bool waitUntil(const std::function<bool()>& condition);

// Gives its window the keyboard, also where there is no window manager. Needed again after a dialog has closed.
void showAndActivate(QWidget& widget);

// At any depth. With no name, the first of that type.
template <class T>
T& childNamed(const QObject& parent, const QString& name = {}) {
    T* child = parent.findChild<T*>(name);
    if (child == nullptr)
        throw std::runtime_error(std::string("There is no ") + T::staticMetaObject.className() + " named \"" +
                                 name.toStdString() + '"');
    return *child;
}

// Clicks the button with that object name, or else with that text.
void clickButton(const QWidget& parent, const QString& nameOrText);
// Runs the action with that object name, which must be enabled.
void runCommand(const QObject& parent, const QString& id);
// Replaces what the field holds, key by key. Does not press Enter.
void typeInto(QWidget& field, const QString& text);

// The first row with that text in any column, at any depth. Not valid if there is none.
QModelIndex rowWithText(const QAbstractItemView& view, const QString& text);
void clickRow(QAbstractItemView& view, const QString& text);
void doubleClickRow(QAbstractItemView& view, const QString& text);

// Answers the modal dialogs that open while it lives, in order. Make it before the click that opens them.
// The test fails if an answer is left over, or if a dialog comes that has none.
class DialogAnswers {
public:
    // An answer must close its dialog, or open another one that the next answer is for.
    using Answer = std::function<void(QWidget& dialog)>;

    DialogAnswers(std::initializer_list<Answer> answers);
    DialogAnswers(const DialogAnswers&) = delete;
    DialogAnswers& operator=(const DialogAnswers&) = delete;
    ~DialogAnswers();

    // For waitUntil, when a dialog opens only some time after its cause.
    bool areAllGiven() const { return answers_.empty() && beingAnswered_.isEmpty(); }

private:
    void answerOpenDialog();

    std::deque<Answer> answers_;
    QList<QWidget*> beingAnswered_;
    QTimer poll_;
};

// An answer that clicks one button.
DialogAnswers::Answer byClicking(const QString& nameOrText);

} // namespace topple
