#pragma once

#include "engine/game.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

namespace topple {

// A game whose project must have no errors, so that a typo in a test cannot pass as "nothing happened".
class PlayedGame : public Game {
public:
    explicit PlayedGame(const Project& project, const GameOptions& options = {});
    explicit PlayedGame(const ProjectSketch& sketch, const GameOptions& options = {})
        : PlayedGame(projectFrom(sketch), options) {}

    PlayedGame& play(int frames);
    // Down for one frame.
    PlayedGame& tap(std::string_view button);
    double number(std::string_view expression);
    std::string text(std::string_view expression);
    std::vector<std::string> warnings();
    // "" while it runs.
    std::string haltMessage() const;
};

} // namespace topple
