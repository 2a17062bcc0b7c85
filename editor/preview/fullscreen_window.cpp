#include "editor/preview/fullscreen_window.h"

#include <QKeyEvent>
#include <QScreen>
#include <QTimer>
#include <QToolTip>
#include <QVBoxLayout>

namespace topple {

FullscreenWindow::FullscreenWindow(QWidget& content) : QWidget(content.parentWidget(), Qt::Window), content_(content) {
    setObjectName("preview.fullscreen");
    setWindowTitle(tr("Preview"));
    (new QVBoxLayout(this))->setContentsMargins({});
}

void FullscreenWindow::setFullscreen(bool isFullscreen) {
    if (isFullscreen == (content_.parentWidget() == this))
        return;
    if (isFullscreen)
        enter();
    else
        leave();
    content_.show();
    content_.activateWindow();
    content_.setFocus();
    emit changed(isFullscreen);
}

bool FullscreenWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isEscape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (isEscape)
        setFullscreen(false);
    return isEscape;
}

void FullscreenWindow::closeEvent(QCloseEvent* /*event*/) {
    setFullscreen(false);
}

void FullscreenWindow::enter() {
    layout()->addWidget(&content_);
    content_.installEventFilter(this);
    setGeometry(parentWidget()->screen()->geometry());
    showFullScreen();
    // Later, since a tip goes away when a window comes to the front.
    QTimer::singleShot(400, this, [this] {
        const QString hint = tr("Press Esc to go back to the editor.");
        if (isVisible())
            QToolTip::showText(mapToGlobal(QPoint((width() - fontMetrics().horizontalAdvance(hint)) / 2, 24)), hint,
                               this, {}, 3000);
    });
}

void FullscreenWindow::leave() {
    QToolTip::hideText();
    content_.removeEventFilter(this);
    parentWidget()->layout()->addWidget(&content_);
    hide();
}

} // namespace topple
