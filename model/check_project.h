#pragma once

#include "eventsheets/expression.h"
#include "model/project.h"

#include <functional>

namespace topple {

// What a problem is about. Whatever does not apply is none, and all none means the project's own settings.
struct Place {
    ObjectId object; // Or a family.
    LayoutId layout;
    InstanceId instance;
    JointId joint;
    AssemblyId assembly;
    SheetId sheet;
    EventId event;
    InstructionId instruction;
    std::string parameter;
    std::string asset; // The path of a sound, a font or a data file.
};

// An edit that mends a problem in one click.
struct Remedy {
    Message label; // "Make it Fixed".
    std::function<Status(Project& draft)> edit;
};

struct Problem {
    Severity severity = Severity::Error;
    Message cause;
    Place place;
    Message where;    // For people: "Main, event 3, Apply impulse".
    std::string file; // Within the project. Empty for the project file.
    // False for an error that leaves the rules of the game as they were written, such as a missing image.
    bool breaksPlay = true;
    std::optional<Remedy> remedy;
};

// Tells whether the bytes are an image that can be drawn. Only a front end can know.
using ImageTest = std::function<bool(const std::string& bytes)>;

// In the order of the project's parts. Safe on any thread.
std::vector<Problem> checkProject(const Project& project, const Catalogue& catalogue, const ImageTest& isImage = {});

} // namespace topple
