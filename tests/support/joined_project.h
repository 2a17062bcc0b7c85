#pragma once

#include "tests/support/projects.h"

namespace topple {

// One layout, "Level", with the objects Bob (a body of 40 by 40), Beam (a body of 200 by 20), Post (a fixed body of 20
// by 100) and Sign (40 by 40, with no Physics). Each argument is JSON without its outer brackets.
inline Project joinedProject(const std::string& instances, const std::string& joints = {},
                             const std::string& events = {}) {
    return projectFromJson(R"({"topple": 1, "objects": [
        {"name": "Bob", "size": [40, 40], "variables": {"hp": 1}, "behaviors": [{"kind": "Physics"}]},
        {"name": "Beam", "size": [200, 20], "behaviors": [{"kind": "Physics"}]},
        {"name": "Post", "size": [20, 100], "behaviors": [{"kind": "Physics", "type": "fixed"}]},
        {"name": "Sign", "size": [40, 40]}],
      "eventSheets": [{"name": "Main", "events": [)" +
                           events + R"(]}],
      "layouts": [{"name": "Level", "eventSheet": "Main", "layers": [{"name": "Main", "instances": [)" +
                           instances + R"(]}], "joints": [)" + joints + "]}]}");
}

} // namespace topple
