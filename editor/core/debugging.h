#pragma once

#include "player/runner/game_progress.h"

#include <QObject>
#include <set>

namespace topple {

// What the sheets, the debugger's panels and the preview share: what the user wants to know of the running game, and
// what it has told. None of it is saved with the project.
class Debugging : public QObject {
    Q_OBJECT

public:
    enum class Interest { Trace, Profile, Inspection };

    // Whom the debugger shows, and the trails follow.
    struct Choice {
        std::vector<std::uint64_t> instances; // UIDs. The last is inspected.
        std::vector<ObjectId> objects;

        bool operator==(const Choice&) const = default;
    };

    DebugWishes wishes() const;
    // For a view that has come into sight, or gone out of it.
    void setInterest(const QObject& view, Interest interest, bool isInterested);
    bool hasInterest(Interest interest) const;

    const Breakpoints& breakpoints() const { return breakpoints_; }
    // Nothing removes it.
    void setBreakpoint(EventId event, std::optional<std::string> condition);
    void clearBreakpoints();

    const std::vector<std::string>& watches() const { return watches_; }
    void setWatches(std::vector<std::string> watches);
    void addWatch(const std::string& expression);
    // By frame, for the last minutes.
    const std::map<std::uint64_t, double>& historyOf(const std::string& watch) const;

    const Choice& choice() const { return choice_; }
    void choose(Choice choice);
    // The condition in a sheet that the pointer is over. None for none.
    InstructionId hovered() const { return hovered_; }
    void setHovered(InstructionId condition);

    // From the game. With none, the report is empty.
    bool hasGame() const { return hasGame_; }
    const DebugReport& report() const { return *report_; }
    const std::optional<DebugStop>& stop() const { return stop_; }
    bool isStill() const { return isStill_; }
    std::uint64_t frame() const { return frame_; }
    // Whether this game has stood still at all.
    bool hasBeenStill() const { return hasBeenStill_; }
    void beginGame();
    void follow(const GameProgress& progress);
    // The viewport has taken this long to draw a picture.
    void noteDrawing(double seconds) { drawingSeconds_ += (seconds - drawingSeconds_) / Profiler::kFramesAveraged; }
    double drawingSeconds() const { return drawingSeconds_; }
    void endGame();
    // For another project.
    void forgetAll();

signals:
    void wishesChanged();
    void reportChanged();
    // The choice, or the hovered condition.
    void marksChanged();
    void stopped();
    void gameBegan();
    // A warning, or what the action Log said.
    void noticed(const topple::GameNotice& notice, std::uint64_t frame);
    void tweakRequested(const topple::Tweak& tweak);

private:
    std::set<std::pair<Interest, const QObject*>> interests_;
    Breakpoints breakpoints_;
    std::vector<std::string> watches_;
    std::map<std::string, std::map<std::uint64_t, double>> histories_;
    Choice choice_;
    InstructionId hovered_;

    bool hasGame_ = false;
    std::shared_ptr<const DebugReport> report_ = std::make_shared<DebugReport>();
    std::optional<DebugStop> stop_;
    size_t stopCount_ = 0;
    bool isStill_ = false;
    bool hasBeenStill_ = false;
    std::uint64_t frame_ = 0;
    double drawingSeconds_ = 0;
};

} // namespace topple
