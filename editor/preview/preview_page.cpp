#include "editor/preview/preview_page.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/preview/overlay_legend.h"
#include "editor/preview/preview_notices.h"
#include "editor/preview/preview_stage.h"
#include "editor/preview/preview_status.h"
#include "editor/timeline/preview_marks.h"
#include "editor/timeline/recording_files.h"
#include "editor/timeline/timeline_bar.h"
#include "player/desktop/game_viewport.h"
#include "player/desktop/storage_place.h"
#include "player/desktop/typed_text.h"
#include "player/render/picture_marks.h"

#include <QGuiApplication>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace topple {

PreviewPage::PreviewPage(Workspace& workspace)
    : workspace_(workspace),
      session_(std::make_unique<PlaySession>(workspace)),
      trails_(std::make_unique<TrailPlanner>(workspace)),
      files_(std::make_unique<RecordingFiles>(workspace, *session_, *this)),
      timeline_(new TimelineBar(*trails_, *files_)),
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
    column->addWidget(timeline_);
    timeline_->hide();
    setFocusProxy(stage_);
    connectTimeline();

    connect(&workspace, &Workspace::replaced, this, &PreviewPage::stop);
    // While the user takes in the project that has opened, and not when Play is pressed.
    connect(&workspace, &Workspace::replaced, this, [this] {
        QTimer::singleShot(std::chrono::seconds(1), this, [this] {
            stage_->viewport().prepare();
            session_->prepare();
        });
    });
    connect(&workspace, &Workspace::problemsChanged, this, [this] {
        if (session_->hasGame())
            stage_->viewport().setComposesText(readsTypedText(workspace_.project()));
    });
    connect(session_.get(), &PlaySession::progressed, this, &PreviewPage::showProgress);
    connect(stage_, &PreviewStage::playRequested, this, [this] { play(workspace_.selection().currentLayout()); });
    connect(&stage_->viewport(), &GameViewport::focusChanged, this, &PreviewPage::showKeyboard);
    connect(&stage_->viewport(), &GameViewport::input, this, &PreviewPage::takeInput);
    connect(&stage_->viewport(), &GameViewport::drew, &workspace.debugging(), &Debugging::noteDrawing);
    connect(session_.get(), &PlaySession::filesChanged, &stage_->viewport(), &GameViewport::setFiles);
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

void PreviewPage::connectTimeline() {
    connect(timeline_, &TimelineBar::frameChosen, this, &PreviewPage::seek);
    connect(timeline_, &TimelineBar::pauseToggled, this, [this] { setPaused(state_ == State::Playing); });
    connect(timeline_, &TimelineBar::trailsWanted, this, [this] { setPaused(true); });
    connect(timeline_, &TimelineBar::seekCanceled, session_.get(), &PlaySession::cancelSeek);
    connect(timeline_, &TimelineBar::takeOverRequested, this, [this] {
        forgetFuture();
        setPaused(false);
    });
    connect(files_.get(), &RecordingFiles::replaySaved, notices_, &PreviewNotices::showReplaySaved);
    const auto remark = [this] { areMarksStale_ = true; };
    connect(trails_.get(), &TrailPlanner::planChanged, this, [this] {
        areMarksStale_ = true;
        present(session_->progress());
    });
    for (const auto signal : {&Debugging::marksChanged, &Debugging::reportChanged, &Debugging::wishesChanged})
        connect(&workspace_.debugging(), signal, this, remark);
}

double PreviewPage::displaySeconds() const {
    const double refreshRate = screen()->refreshRate();
    return refreshRate >= 24 ? 1 / refreshRate : kFixedFrameSeconds;
}

void PreviewPage::prepareStage(const Project& project, const QString& title) {
    startName_->setText(fontMetrics().elidedText(title, Qt::ElideRight, 160));
    startName_->setToolTip(plainTip(title));
    drawList_ = std::make_shared<DrawList>();
    marked_.reset();
    gamesCursor_ = CursorRequest::Shape::Arrow;
    trails_->follow({});
    timeline_->follow({}, false);
    timeline_->show();
    stage_->setFullscreen(false);
    stage_->viewport().reset(project.viewport, project.files);
    stage_->viewport().setComposesText(readsTypedText(project));
}

void PreviewPage::play(LayoutId layout) {
    const Project& project = workspace_.project();
    const Layout* chosen = findById(project.layouts, layout);
    startLayout_ = layout;
    const Layout* first = chosen != nullptr ? chosen : startingLayout(project);
    notices_->begin();
    // The game is compiled while OpenGL is set up, but it waits, or its first frames would go unseen.
    session_->start(chosen != nullptr ? chosen->name : std::string(), displaySeconds());
    prepareStage(project, first != nullptr ? tr("From %1").arg(toQt(first->name)) : QString());
    stage_->showGame(true);
    session_->release();
    stage_->viewport().setFocus();
    setState(State::Playing);
}

void PreviewPage::view(PlaySession::Viewing viewing, const QString& title, const std::string& recordedWith) {
    const Layout* first = findNamed(workspace_.project().layouts, viewing.recording.options.layout);
    startLayout_ = first != nullptr ? first->id : LayoutId();
    notices_->begin(recordedWith);
    prepareStage(viewing.recording.latestProject(), title);
    session_->view(std::move(viewing), displaySeconds());
    stage_->showGame(true);
    setState(State::Paused);
}

void PreviewPage::setPaused(bool isPaused) {
    if (state_ == State::Stopped)
        return;
    session_->setPaused(isPaused);
    if (!isPaused)
        stage_->viewport().setFocus();
    setState(isPaused ? State::Paused : State::Playing);
}

void PreviewPage::step(Debugger::Stride stride) {
    if (state_ == State::Stopped)
        return;
    session_->step(stride);
    setState(State::Paused);
}

void PreviewPage::seek(std::uint64_t frame) {
    session_->seek(frame);
}

void PreviewPage::pickNext(bool picks) {
    if (std::exchange(picksNext_, picks) && !picks)
        emit pickingEnded();
}

bool PreviewPage::isPicking() const {
    const GameProgress& progress = session_->progress();
    const bool isDebugged = trails_->isOn() || workspace_.debugging().hasInterest(Debugging::Interest::Inspection);
    return picksNext_ || ((progress.isPaused || progress.halt) && isDebugged) || progress.isInPast();
}

void PreviewPage::takeInput(const InputEvent& event) {
    if (const auto* move = std::get_if<PointerMove>(&event))
        pointer_ = move->position;
    const auto* change = std::get_if<ButtonChange>(&event);
    if (change == nullptr || !change->isDown || change->button != Button(MouseButton::Left) || !isPicking())
        return session_->input(event);
    Debugging& debugging = workspace_.debugging();
    const std::optional<std::uint64_t> uid = instanceDrawnAt(*drawList_, pointer_);
    // A backdrop may leave no empty place to click, so a second click must be the way back to all trails.
    const bool isAgain = trails_->isOn() && uid && debugging.choice().instances == std::vector{*uid};
    const bool toggles = isAgain || QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier);
    Debugging::Choice choice = toggles ? debugging.choice() : Debugging::Choice();
    if (uid && std::erase(choice.instances, *uid) == 0)
        choice.instances.push_back(*uid);
    debugging.choose(std::move(choice));
    pickNext(false);
}

void PreviewPage::stop() {
    stage_->setFullscreen(false);
    const bool hadKeyboard = window()->focusWidget() == &stage_->viewport();
    notices_->end();
    session_->stop();
    trails_->follow({});
    timeline_->hide();
    pickNext(false);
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

void PreviewPage::present(const GameProgress& progress) {
    if (!progress.latest)
        return;
    if (std::exchange(drawList_, progress.latest) != progress.latest || std::exchange(areMarksStale_, false))
        marked_ = withPreviewMarks(*drawList_, workspace_.debugging(), *trails_);
    if (marked_)
        stage_->viewport().present({.latest = marked_});
    else
        stage_->viewport().present(progress);
}

void PreviewPage::showProgress(const GameProgress& progress, const WindowWishes& wishes) {
    const Debugging::Choice& choice = workspace_.debugging().choice();
    trails_->follow(progress);
    present(progress);
    timeline_->follow(progress, choice != Debugging::Choice());
    notices_->follow(progress);
    const State paused = progress.isPaused ? State::Paused : State::Playing;
    if (const State state = progress.halt ? State::Stopped : paused; state != state_) {
        if (progress.halt || progress.stop)
            stage_->setFullscreen(false);
        setState(state);
    }
    status_->setFrame(progress.frameCount, state_ == State::Paused);
    gamesCursor_ = wishes.cursor.value_or(gamesCursor_);
    if (std::exchange(wasPicking_, isPicking()) != isPicking() || wishes.cursor) {
        stage_->viewport().setCursorShape(wasPicking_ ? CursorRequest::Shape::Crosshair : gamesCursor_);
        showKeyboard();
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
    // A game behind another tab must not take over the screen while the user edits.
    if (wishes.isFullscreen)
        stage_->setFullscreen(*wishes.isFullscreen && isVisible());
}

void PreviewPage::setState(State state) {
    const bool isChanged = std::exchange(state_, state) != state;
    const bool hasGame = session_->hasGame();
    stage_->viewport().setTakesInput(hasGame);
    restart_->setEnabled(hasGame);
    status_->setFrame(hasGame ? std::optional(frameCount()) : std::nullopt, state == State::Paused);
    showKeyboard();
    if (isChanged)
        emit stateChanged();
}

void PreviewPage::showKeyboard() {
    using Keyboard = PreviewStatus::Keyboard;
    const Keyboard keyboard = stage_->viewport().hasFocus() ? Keyboard::InGame : Keyboard::Elsewhere;
    status_->setKeyboard(state_ == State::Stopped || wasPicking_ ? Keyboard::NoGame : keyboard);
    stage_->setLit(state_ != State::Stopped && keyboard == Keyboard::InGame);
}

} // namespace topple
