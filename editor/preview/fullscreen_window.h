#pragma once

#include <QWidget>

namespace topple {

// Borrows a widget from its parent's layout, and fills the screen with it until Esc is pressed.
class FullscreenWindow : public QWidget {
    Q_OBJECT

public:
    explicit FullscreenWindow(QWidget& content);

    void setFullscreen(bool isFullscreen);

signals:
    void changed(bool isFullscreen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void enter();
    void leave();

    QWidget& content_;
};

} // namespace topple
