#pragma once

#include <QMenu>

namespace topple {

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget& window);

private:
    void showFirstSteps();
    void showAbout();
};

} // namespace topple
