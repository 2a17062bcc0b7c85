#pragma once

#include <QDialog>

namespace topple {

// Shows docs/first-game.md, which is built into the program. It is not modal, so that its steps can be followed.
class GuideWindow : public QDialog {
    Q_OBJECT

public:
    explicit GuideWindow(QWidget& window);
};

} // namespace topple
