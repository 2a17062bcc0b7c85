#pragma once

#include "editor/core/page.h"
#include "engine/draw_list.h"

#include <memory>

class QLabel;

namespace topple {

class PlaySession;
class PreviewNotices;
class PreviewStage;
class PreviewStatus;
class Workspace;
struct GameProgress;
struct WindowWishes;

// Plays a copy of the project, so playing never changes it.
class PreviewPage : public Page {
    Q_OBJECT

public:
    enum class State { Stopped, Playing, Paused };

    explicit PreviewPage(Workspace& workspace);
    ~PreviewPage() override;

    // Starts afresh and takes the keyboard, so show the page first. With none, the project's first layout.
    void play(LayoutId layout = {});
    void setPaused(bool isPaused);
    // Pauses, and plays one frame.
    void stepFrame();
    void stop();
    // A game that has halted is Stopped, though its last frame and the reason stay in sight.
    State state() const { return state_; }

    // The latest frame. Empty until the game has drawn one, and good until the event loop next runs.
    const DrawList& drawList() const { return *drawList_; }
    std::uint64_t frameCount() const { return frameCount_; }

signals:
    void stateChanged();

private:
    QWidget* makeToolBar(QWidget& legend);
    QAction* makeMuteAction();
    void restart();
    void clearStorage();
    void showProgress(const GameProgress& progress, const WindowWishes& wishes);
    void grant(const WindowWishes& wishes);
    void setState(State state);
    void showKeyboard();

    Workspace& workspace_;
    std::unique_ptr<PlaySession> session_;
    PreviewStatus* status_;
    PreviewNotices* notices_;
    PreviewStage* stage_;
    QAction* restart_ = nullptr;
    QLabel* startName_ = nullptr;
    State state_ = State::Stopped;
    LayoutId startLayout_;
    std::shared_ptr<const DrawList> drawList_ = std::make_shared<DrawList>();
    std::uint64_t frameCount_ = 0;
};

} // namespace topple
