#pragma once

#include "player/host/game_host.h"
#include "player/runner/game_runner.h"

#include <QTimer>

namespace topple {

class Workspace;

// One game at a time, seen from the editor's thread, which never waits for a frame. The game gets the workspace's edits
// as they are made, and answers its Debugging.
class PlaySession : public QObject {
    Q_OBJECT

public:
    // A replay or a game test, to be looked at. It never touches the game's stored data.
    struct Viewing {
        Recording recording;
        std::uint64_t frame = 0;
        bool isOfOpenProject = true; // Otherwise no edit reaches it.
    };

    explicit PlaySession(Workspace& workspace);
    ~PlaySession() override;

    void prepare() { host_.prepare(); }
    // Both stop the game before, and start paused. `layout` is a name, or empty for the project's first.
    void start(const std::string& layout, double displaySeconds);
    void view(Viewing viewing, double displaySeconds);
    void stop();
    // A game that has halted stays, so that it can be looked at and rewound.
    bool hasGame() const { return runner_ != nullptr; }
    // As it was last announced.
    const GameProgress& progress() const { return progress_; }

    // With no game, these do nothing.
    void input(const InputEvent& event);
    void setPaused(bool isPaused);
    // The first unpausing, which must not pass a breakpoint that the game has met as it started.
    void release();
    void step(Debugger::Stride stride);
    void seek(std::uint64_t frame);
    void cancelSeek();
    void forgetFuture();

    // These last from one game to the next.
    void setOverlay(Game::Overlay overlay);
    void setMuted(bool isMuted) { host_.setMuted(isMuted); }

signals:
    // Once for each frame of the display, and after a seek.
    void progressed(const topple::GameProgress& progress, const topple::WindowWishes& wishes);
    // Of the machine's sound or storage, which may still fail as the game stops.
    void warned(const topple::Message& warning);
    void filesChanged(const topple::Shared<topple::ProjectFiles>& files);

private:
    void begin(Recording recording, std::uint64_t frame, double displaySeconds);
    void passOnEdit();
    void poll();
    void passOnGamepads();
    void passOnWarnings();

    Workspace& workspace_;
    Game::Overlay overlay_ = Game::Overlay::None;
    bool takesEdits_ = false;
    Shared<ProjectFiles> files_;
    GameProgress progress_;
    GameHost host_;
    std::unique_ptr<GameRunner> runner_;
    std::vector<std::unique_ptr<GameRunner>> stopping_; // Kept until their threads end.
    QTimer timer_;
};

} // namespace topple
