#include "editor/preview/preview_stage.h"

#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/preview/fullscreen_window.h"
#include "player/desktop/game_viewport.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {

PreviewStage::PreviewStage() : viewport_(new GameViewport), invitation_(makeInvitation()) {
    viewport_->setObjectName("preview.viewport");
    viewport_->setAccessibleName(tr("The game"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(viewport_);
    column->addWidget(invitation_);
    fullscreen_ = new FullscreenWindow(*viewport_);
    connect(fullscreen_, &FullscreenWindow::changed, this, &PreviewStage::colorBars);
    connect(fullscreen_, &FullscreenWindow::changed, this, &PreviewStage::fullscreenChanged);
    colorBars();
    showGame(false);
}

void PreviewStage::showGame(bool isShown) {
    // Hiding comes first, so that the two are never laid out together.
    (isShown ? invitation_ : viewport_)->hide();
    (isShown ? viewport_ : invitation_)->show();
    setFocusProxy(isShown ? viewport_ : invitation_);
}

void PreviewStage::setLit(bool isLit) {
    isLit_ = isLit;
    update();
}

void PreviewStage::setFullscreen(bool isFullscreen) {
    fullscreen_->setFullscreen(isFullscreen);
}

void PreviewStage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        colorBars();
}

void PreviewStage::colorBars() {
    // In the light theme, the surface is too like a new layout's background.
    const QColor bars =
        theme().surface.lightnessF() > 0.5F ? mixed(theme().surface, theme().text, 0.3) : theme().surface;
    viewport_->setBarColor(viewport_->parentWidget() == fullscreen_ ? QColor(Qt::black) : bars);
}

void PreviewStage::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), isLit_ ? theme().success : theme().surface);
}

QWidget* PreviewStage::makeInvitation() {
    auto* title = new QLabel(tr("Try your game here"));
    QFont titleFont = title->font();
    titleFont.setPointSizeF(titleFont.pointSizeF() * 1.5);
    titleFont.setWeight(QFont::DemiBold);
    title->setFont(titleFont);

    auto* advice =
        new QLabel(tr("Press F5 to play the current layout, or F4 to play the project from its first layout.") + u'\n' +
                   tr("Playing never changes your project."));
    advice->setForegroundRole(QPalette::PlaceholderText);

    auto* play = new QPushButton(namedIcon(QStringLiteral("play-fill"), theme().success), tr("Play"));
    play->setObjectName("preview.start");
    play->setMinimumSize(120, 34);
    connect(play, &QPushButton::clicked, this, &PreviewStage::playRequested);

    auto* invitation = new QWidget;
    invitation->setObjectName("preview.idle");
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(12);
    column->addStretch(2);
    for (QLabel* label : {title, advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addWidget(play, 0, Qt::AlignHCenter);
    column->addStretch(3);
    return invitation;
}

} // namespace topple
