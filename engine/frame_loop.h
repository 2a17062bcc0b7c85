#pragma once

#include "engine/phases.h"

namespace topple {

struct GameCheckpoint;

// A project, compiled, with its state and the order of things within a frame. Game is its face to the outside.
class FrameLoop {
public:
    // Nothing is compiled yet.
    FrameLoop(const Project& project, const Catalogue& kinds, const GameOptions& options);

    const Project& project() const { return runtime.world.project(); }
    const Layout& layout() const { return *project().layouts[runtime.layoutIndex]; }

    // Whatever stops the game in `play` is kept as its halt. The rest of these may throw GameHalt.
    void guarded(const std::function<void()>& play);
    // After a GameHalt has left events half run.
    void unwind();

    // Again whenever the world has adopted an edit.
    void compile();
    // With new simulations, but the instances as they are.
    void switchTo(size_t layout);
    void startLayout(size_t index);
    void playFrame(double realSeconds);

    const Catalogue& catalogue;
    Symbols symbols;
    Runtime runtime;
    std::uint64_t framesPlayed = 0; // Unlike the clock's, it does not jump when a save is loaded.
    size_t layoutsEntered = 0;
    std::vector<InputEvent> waitingInput;
    std::optional<GameNotice> halt;
    bool keepsCheckpoints = false;
    std::shared_ptr<const GameCheckpoint> checkpoint; // From the latest change of layout.

private:
    void useLayoutsSheet();
    void load(const std::string& slot);
    void take(const InputEvent& event);
    void noteSteering();
    void beginFrame(double realSeconds);
    void endFrame();

    std::optional<Phases> phases_;
    Program program_;
};

} // namespace topple
