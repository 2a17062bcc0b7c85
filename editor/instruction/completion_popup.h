#pragma once

#include "eventsheets/completion.h"

#include <QFrame>

class QLabel;
class QTreeWidget;

namespace topple {

// The names that can be inserted, with the help of the current one. It lies over its window and is no window itself,
// so the field keeps the keyboard.
class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    explicit CompletionPopup(QWidget* window);

    // Below the field, or above it where there is more room.
    void showFor(const QWidget& field, std::vector<Completion> items);
    void moveCurrent(int rows);
    void chooseCurrent();

signals:
    void chosen(const topple::Completion& completion);

private:
    std::vector<Completion> items_;
    QTreeWidget* list_;
    QLabel* help_;
};

} // namespace topple
