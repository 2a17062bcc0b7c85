#include "editor/preview/preview_page.h"

#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/preview/overlay_legend.h"
#include "editor/preview/play_session.h"
#include "editor/preview/preview_notices.h"
#include "editor/preview/preview_stage.h"
#include "editor/preview/preview_status.h"
#include "player/desktop/game_viewport.h"
#include "player/desktop/storage_place.h"
#include "player/desktop/typed_text.h"

#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace topple {

PreviewPage::PreviewPage(Workspace& workspace)
    : workspace_(workspace),
      session_(std::make_unique<PlaySession>(workspace.catalogue())),
      status_(new PreviewStatus),
      notices_(new PreviewNotices(workspace)),
      stage_(new PreviewStage) {
    setObjectName("preview");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* legend = new OverlayLegend;
    legend->hide();
    column->addWidget(makeToolBar(*legend));
    column->addWidget(legend);
    column->addWidget(notices_);
    column->addWidget(stage_, 1);
    setFocusProxy(stage_);

    connect(&workspace, &Workspace::replaced, this, &PreviewPage::stop);
    connect(session_.get(), &PlaySession::progressed, this, &PreviewPage::showProgress);
    connect(notices_, &PreviewNotices::restartRequested, this, &PreviewPage::restart);
    connect(stage_, &PreviewStage::playRequested, this, [this] { play(workspace_.selection().currentLayout()); });
    connect(&stage_->viewport(), &GameViewport::focusChanged, this, &PreviewPage::showKeyboard);
    connect(&stage_->viewport(), &GameViewport::input, session_.get(), &PlaySession::input);
    connect(session_.get(), &PlaySession::warned, this,
            [this](const Message& warning) { notices_->addWarnings({GameNotice{warning}}); });
    connect(stage_, &PreviewStage::fullscreenChanged, this,
            [this](bool isFullscreen) { session_->input(FullscreenChange{isFullscreen}); });
}

// The viewport outlives this object's members, and tells of the focus that it loses as the window closes.
PreviewPage::~PreviewPage() {
    stage_->viewport().disconnect(this);
    stage_->disconnect(this);
}

void PreviewPage::play(LayoutId layout) {
    const Project& project = workspace_.project();
    const Layout* chosen = findById(project.layouts, layout);
    const double refreshRate = screen()->refreshRate();
    startLayout_ = layout;
    const Layout* first = chosen != nullptr ? chosen : startingLayout(project);
    startName_->setText(first != nullptr
                            ? tr("From %1").arg(fontMetrics().elidedText(toQt(first->name), Qt::ElideRight, 120))
                            : QString());
    drawList_ = std::make_shared<DrawList>();
    frameCount_ = 0;

    stage_->setFullscreen(false);
    stage_->viewport().reset(project.viewport, project.files);
    stage_->viewport().setComposesText(readsTypedText(project));
    notices_->begin();
    session_->start(project, chosen != nullptr ? chosen->name : std::string(),
                    refreshRate >= 24 ? 1 / refreshRate : kFixedFrameSeconds);
    // The game is compiled while OpenGL is set up, but it waits, or its first frames would go unseen.
    session_->setPaused(true);
    stage_->showGame(true);
    session_->setPaused(false);
    stage_->viewport().setFocus();
    setState(State::Playing);
}

void PreviewPage::setPaused(bool isPaused) {
    if (state_ == State::Stopped)
        return;
    session_->setPaused(isPaused);
    if (!isPaused)
        stage_->viewport().setFocus();
    setState(isPaused ? State::Paused : State::Playing);
}

void PreviewPage::stepFrame() {
    if (state_ == State::Stopped)
        return;
    session_->step();
    setState(State::Paused);
}

void PreviewPage::stop() {
    stage_->setFullscreen(false);
    const bool hadKeyboard = window()->focusWidget() == &stage_->viewport();
    notices_->end();
    session_->stop();
    stage_->showGame(false);
    // Left to itself, the keyboard would go to whatever comes next, and a key meant for the game might edit that.
    if (hadKeyboard)
        stage_->setFocus();
    setState(State::Stopped);
}

QWidget* PreviewPage::makeToolBar(QWidget& legend) {
    restart_ = addCommand(*this, {"preview.restart", tr("Restart"), "arrow-repeat", {Qt::CTRL | Qt::Key_R}},
                          [this] { restart(); });
    restart_->setEnabled(false);

    auto* overlay = new QAction(namedIcon(QStringLiteral("bounding-box-circles")), tr("Show bodies"), this);
    overlay->setObjectName("preview.physics-overlay");
    overlay->setCheckable(true);
    overlay->setToolTip(tr("Outline the physics bodies, and mark their contacts, joints and ray casts"));
    connect(overlay, &QAction::toggled, &legend, &QWidget::setVisible);
    connect(overlay, &QAction::toggled, this,
            [this](bool isOn) { session_->setOverlay(isOn ? Game::Overlay::Physics : Game::Overlay::None); });

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({restart_, overlay});
    QAction* clear = addCommand(*this, {"preview.clear-storage", tr("Clear stored data…"), "database-x"},
                                [this] { clearStorage(); });
    clear->setToolTip(tr("Clear stored data: forget the values and saved games that this game has kept"));
    for (QAction* action : {makeMuteAction(), clear}) {
        bar->addAction(action);
        static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    startName_ = newMutedLabel({}, Qt::AlignVCenter);
    startName_->setObjectName("preview.start-layout");
    startName_->setWordWrap(false);
    startName_->setIndent(10);
    bar->addWidget(startName_);
    bar->addWidget(status_);
    return bar;
}

QAction* PreviewPage::makeMuteAction() {
    static constexpr const char* kSetting = "preview/muted";
    auto* mute = new QAction(tr("Mute"), this);
    mute->setObjectName("preview.mute");
    mute->setCheckable(true);
    mute->setChecked(QSettings().value(kSetting).toBool());
    const auto follow = [this, mute](bool isMuted) {
        mute->setIcon(namedIcon(isMuted ? "volume-mute-fill" : "volume-up"));
        mute->setToolTip(isMuted ? tr("The preview is muted. Click to hear it again") : tr("Mute the preview"));
        session_->setMuted(isMuted);
    };
    follow(mute->isChecked());
    connect(mute, &QAction::toggled, this, follow);
    connect(mute, &QAction::toggled, this, [](bool isMuted) { QSettings().setValue(kSetting, isMuted); });
    return mute;
}

// A game that is running has its own copy of what it stored, so it starts again.
void PreviewPage::clearStorage() {
    const Question question{
        .headline = tr("Clear this game's stored data?"),
        .details = tr(
            "Its stored values, such as high scores, and its saved games are removed from this computer. The project is not changed."),
        .accept = tr("Clear")};
    if (ask(*this, question) != Answer::Accept)
        return;
    const bool wasRunning = state_ != State::Stopped;
    stop();
    const Path file = storageFileOf(workspace_.project());
    std::error_code fault;
    std::filesystem::remove(file, fault);
    if (wasRunning)
        restart();
    if (fault)
        notices_->addWarnings(
            {GameNotice{Message(TR("Player", "{0} could not be removed: {1}."), file.string(), fault.message())}});
    else
        notices_->showStorageCleared();
}

void PreviewPage::restart() {
    play(startLayout_);
}

void PreviewPage::showProgress(const GameProgress& progress, const WindowWishes& wishes) {
    if (progress.latest)
        drawList_ = progress.latest;
    frameCount_ = progress.frameCount;
    stage_->viewport().present(progress);
    status_->setFrame(frameCount_, state_ == State::Paused);
    notices_->addWarnings(progress.warnings);
    if (progress.halt && state_ != State::Stopped) {
        stage_->setFullscreen(false);
        notices_->showHalt(*progress.halt);
        setState(State::Stopped);
    }
    if (state_ != State::Stopped)
        grant(wishes);
}

void PreviewPage::grant(const WindowWishes& wishes) {
    if (wishes.wantsToQuit) {
        stop();
        notices_->showQuit();
        return;
    }
    if (wishes.cursor)
        stage_->viewport().setCursorShape(*wishes.cursor);
    // A game behind another tab must not take over the screen while the user edits.
    if (wishes.isFullscreen)
        stage_->setFullscreen(*wishes.isFullscreen && isVisible());
}

void PreviewPage::setState(State state) {
    const bool isChanged = std::exchange(state_, state) != state;
    const bool hasGame = session_->hasGame();
    stage_->viewport().setTakesInput(state != State::Stopped);
    restart_->setEnabled(hasGame);
    status_->setFrame(hasGame ? std::optional(frameCount_) : std::nullopt, state == State::Paused);
    showKeyboard();
    if (isChanged)
        emit stateChanged();
}

void PreviewPage::showKeyboard() {
    using Keyboard = PreviewStatus::Keyboard;
    const Keyboard keyboard = stage_->viewport().hasFocus() ? Keyboard::InGame : Keyboard::Elsewhere;
    status_->setKeyboard(state_ == State::Stopped ? Keyboard::NoGame : keyboard);
    stage_->setLit(state_ != State::Stopped && keyboard == Keyboard::InGame);
}

} // namespace topple
