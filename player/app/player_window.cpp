#include "player/app/player_window.h"

#include "player/desktop/qt_geometry.h"
#include "player/desktop/storage_place.h"
#include "player/desktop/text_measure.h"
#include "player/desktop/typed_text.h"

#include <QKeyEvent>
#include <QScreen>
#include <iostream>

namespace topple {
namespace {

QIcon iconOfGame(const Project& project) {
    constexpr QSize kSize{256, 256};
    if (findFile(*project.files, project.icon) == nullptr)
        return QIcon(":/logo/topple.svg");
    ImageStore images(project.files);
    const QSize size = images.naturalSize(project.icon).scaled(kSize, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return QPixmap::fromImage(images.image(project.icon, size)
                                  .scaled(size, Qt::IgnoreAspectRatio,
                                          project.isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation));
}

// A small game is enlarged by a whole number, and a large one shrinks to fit.
QSize firstWindowSize(Vec2 viewport, QSize screen) {
    return qt::size(letterboxOf(viewport, qt::vec(screen) * 0.85, Scaling::WholeNumber).size).toSize();
}

bool togglesFullscreen(const QKeyEvent& key) {
    return key.key() == Qt::Key_F11 || (key.key() == Qt::Key_Return && key.modifiers().testFlag(Qt::AltModifier));
}

} // namespace

Status PlayerWindow::play(const Project& project, const Catalogue& catalogue) {
    Result<Game> game = Game::start(project, catalogue,
                                    {.seed = randomIdBits(),
                                     .stored = host_.begin(project, storageFileOf(project)),
                                     .measureText = textMeasurer(project.files)});
    if (!game)
        return fail(game.error());
    // Qt takes "[*]" for the mark of unsaved changes, unless it is doubled.
    setWindowTitle(project.name.empty() ? QString("Topple")
                                        : QString::fromStdString(project.name).replace("[*]", "[*][*]"));
    setWindowIcon(iconOfGame(project));
    setBarColor(Qt::black);
    setScaling(project.scaling);
    reset(project.viewport, project.files);
    setComposesText(readsTypedText(project));
    resize(firstWindowSize(project.viewport, screen()->availableSize()));
    show();

    clock_.start();
    play_.emplace(std::move(*game), now());
    connect(this, &GameViewport::input, &ticker_, [this](const InputEvent& event) { play_->game().input(event); });
    setTakesInput(true);
    setFocus();
    setFullscreen(project.startsFullscreen);
    connect(&ticker_, &QTimer::timeout, this, &PlayerWindow::tick);
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.start(static_cast<int>(1000 / std::max(screen()->refreshRate(), 60.0)));
    return {};
}

bool PlayerWindow::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && togglesFullscreen(static_cast<QKeyEvent&>(*event))) {
        if (!static_cast<QKeyEvent&>(*event).isAutoRepeat())
            setFullscreen(!isFullScreen());
        return true;
    }
    if (event->type() == QEvent::WindowStateChange)
        emit input(FullscreenChange{isFullScreen()});
    if (event->type() == QEvent::Close) {
        ticker_.stop();
        host_.end();
    }
    return GameViewport::event(event);
}

void PlayerWindow::tick() {
    for (const InputEvent& event : host_.pollInput())
        play_->game().input(event);
    const WindowWishes wishes = host_.carryOut(play_->advanceTo(now()));
    for (const GameNotice& notice : play_->game().takeWarnings())
        std::cerr << "topple-player: " << notice.message.english() << '\n';
    for (const Message& warning : host_.takeWarnings())
        std::cerr << "topple-player: " << warning.english() << '\n';
    if (wishes.cursor)
        setCursorShape(*wishes.cursor);
    if (wishes.isFullscreen)
        setFullscreen(*wishes.isFullscreen);
    present({.latest = std::make_shared<DrawList>(play_->pictureAt(now()))});
    if (play_->isOver())
        close();
}

void PlayerWindow::setFullscreen(bool isFullscreen) {
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isFullscreen));
}

} // namespace topple
