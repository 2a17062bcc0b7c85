#pragma once

#include "model/check_project.h"

// Warnings of what is valid, but will not do what its author means. Safe on any thread.
namespace topple {

// The usual first mistake: a floor that is no fixed body.
std::vector<Problem> floorAdvice(const Project& project, const Catalogue& catalogue);

// A movement behavior on a dynamic body.
std::vector<Problem> movementAdvice(const Project& project, const Catalogue& catalogue);

// Triggers that can never fire, actions that a body ignores, and speed tests that come too early.
std::vector<Problem> eventAdvice(const Project& project, const Catalogue& catalogue);

} // namespace topple
