#pragma once

#include "engine/game.h"

namespace topple {

// Keeps an edit with a new error away from a running game. The errors that the game has been playing with are no reason
// to refuse one.
class EditGuard {
public:
    explicit EditGuard(const Catalogue& catalogue) : catalogue_(catalogue) {}

    std::optional<GameNotice> newErrorIn(const Project& edited, const Project& running);

private:
    struct Checked {
        Project project;
        std::vector<Problem> errors;
    };

    Checked check(const Project& project) const;

    const Catalogue& catalogue_;
    std::optional<Checked> running_;
};

} // namespace topple
