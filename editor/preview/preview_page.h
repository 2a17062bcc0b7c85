#pragma once

#include "editor/core/page.h"
#include "editor/preview/play_session.h"

#include <memory>

class QLabel;

namespace topple {

class PreviewNotices;
class PreviewStage;
class PreviewStatus;
class RecordingFiles;
class TimelineBar;
class TrailPlanner;
class Workspace;

// Plays a copy of the project, so playing never changes it. Edits reach that copy as they are made.
class PreviewPage : public Page {
    Q_OBJECT

public:
    enum class State { Stopped, Playing, Paused };

    explicit PreviewPage(Workspace& workspace);
    ~PreviewPage() override;

    // Starts afresh and takes the keyboard, so show the page first. With none, the project's first layout.
    void play(LayoutId layout = {});
    // Paused at its frame. `recordedWith` is the version of Topple that a replay names.
    void view(PlaySession::Viewing viewing, const QString& title, const std::string& recordedWith);
    void setPaused(bool isPaused);
    // Pauses, and plays to the next event or action, or to the end of a frame.
    void step(Debugger::Stride stride = Debugger::Stride::Run);
    // Pauses, and shows that frame of the recording.
    void seek(std::uint64_t frame);
    // The recording ends at the frame that the game is at.
    void forgetFuture() { session_->forgetFuture(); }
    // The next click in the game chooses an instance, as any click does while the game is paused for debugging.
    void pickNext(bool picks);
    void stop();
    // A game that has halted is Stopped, though its last frame and the reason stay in sight.
    State state() const { return state_; }

    // The latest frame. Empty until the game has drawn one, and good until the event loop next runs.
    const DrawList& drawList() const { return *drawList_; }
    std::uint64_t frameCount() const { return session_->progress().frameCount; }
    const GameProgress& progress() const { return session_->progress(); }
    // With the debugger's marks.
    const DrawList& shownPicture() const { return marked_ ? *marked_ : *drawList_; }
    TrailPlanner& trails() const { return *trails_; }
    RecordingFiles& recordingFiles() const { return *files_; }

signals:
    void stateChanged();
    void pickingEnded();

private:
    QWidget* makeToolBar(QWidget& legend);
    QAction* makeMuteAction();
    void connectTimeline();
    void prepareStage(const Project& project, const QString& title);
    double displaySeconds() const;
    void restart();
    bool isPicking() const;
    void takeInput(const InputEvent& event);
    void present(const GameProgress& progress);
    void clearStorage();
    void showProgress(const GameProgress& progress, const WindowWishes& wishes);
    void grant(const WindowWishes& wishes);
    void setState(State state);
    void showKeyboard();

    Workspace& workspace_;
    std::unique_ptr<PlaySession> session_;
    std::unique_ptr<TrailPlanner> trails_;
    std::unique_ptr<RecordingFiles> files_;
    TimelineBar* timeline_;
    PreviewStatus* status_;
    PreviewNotices* notices_;
    PreviewStage* stage_;
    QAction* restart_ = nullptr;
    QLabel* startName_ = nullptr;
    State state_ = State::Stopped;
    LayoutId startLayout_;
    std::shared_ptr<const DrawList> drawList_ = std::make_shared<DrawList>();
    std::shared_ptr<const DrawList> marked_; // Null when there is nothing to mark.
    bool areMarksStale_ = false;
    Vec2 pointer_;
    bool picksNext_ = false;
    bool wasPicking_ = false;
    CursorRequest::Shape gamesCursor_ = CursorRequest::Shape::Arrow;
};

} // namespace topple
