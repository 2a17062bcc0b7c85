#pragma once

#include "model/check_project.h"

#include <QString>

namespace topple {

class Workspace;

// A row of the Find panel.
struct Finding {
    Place place;
    QString where; // "Main, event 3".
    QString text;
    std::string object; // Whose picture it has. Empty for none.
};

struct Findings {
    static constexpr size_t kMostListed = 1000;

    std::vector<Finding> listed;
    size_t count = 0; // Those past the most are only counted.

    template <class Make>
    void add(Make make) {
        if (count++ < kMostListed)
            listed.push_back(make());
    }
};

// A condition or an action as its row reads, with its object and behavior.
QString rowText(const Workspace& workspace, const Instruction& instruction, bool isCondition);
// The number is 0 for a comment or a variable.
QString whereInSheet(const Sheet& sheet, int eventNumber);

} // namespace topple
