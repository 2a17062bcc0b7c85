#pragma once

#include "base/data.h"
#include "base/ids.h"
#include "base/shared.h"

// In all of these, `unknown` holds the keys that this version does not know, and `savedId` the id that the file
// gave, if any. Both are written back as they were.
namespace topple {

struct Variable {
    std::string name;
    Data value = 0; // A number, text or flag. It fixes the variable's type.
    bool isConstant = false;
    std::string description;
    Fields unknown;

    bool operator==(const Variable&) const = default;
};

// A condition or an action: `object.name` or `object.behavior.name`.
struct Instruction {
    InstructionId id;
    Data savedId;
    std::string object;
    std::string behavior;
    std::string name; // Empty for a form that this version does not know, which `arguments` then holds whole.
    Fields arguments; // By parameter id; also any keys that are no parameter.
    bool isInverted = false;
    bool isDisabled = false;
    std::string comment;

    std::string fullName() const;
    bool operator==(const Instruction&) const = default;
};

enum class EventKind {
    Block, // Conditions, actions and sub-events.
    Comment,
    Variable,    // Global at the top of a sheet; else local to its siblings and their descendants.
    Unsupported, // Something that this version cannot run. `unknown` holds it whole.
};

struct Event;
using EventList = std::vector<Shared<Event>>;

struct Event {
    EventId id;
    Data savedId;
    EventKind kind = EventKind::Block;
    bool isDisabled = false;
    std::vector<Instruction> conditions;
    std::vector<Instruction> actions;
    EventList children;
    std::string comment;
    Variable variable;
    bool isStatic = false; // A local variable that keeps its value.
    Fields unknown;

    bool operator==(const Event&) const = default;
};

// Where a part of a project is saved.
struct PartFile {
    bool isEmbedded = false; // Inside the project file.
    std::string path;        // Otherwise here. While it is empty, a save makes one from the part's name.

    bool operator==(const PartFile&) const = default;
};

struct Sheet {
    SheetId id;
    std::string name;
    EventList events;
    PartFile file;
    Fields unknown;

    bool operator==(const Sheet&) const = default;
};

// Deeper than this, a sheet could not be read back from its file.
inline constexpr size_t kMaxEventDepth = 100;

// The index at each level, from the top of the sheet down to an event. Empty for none.
using EventPath = std::vector<size_t>;

EventPath pathOfEvent(const Sheet& sheet, EventId id);
// Null when there is none.
const Event* findEvent(const Sheet& sheet, EventId id);
// Unshares the event and its ancestors. Null when there is none.
Event* editEvent(Sheet& sheet, EventId id);
// The list that the event at `path` is in, or would be in.
const EventList& siblingsAt(const Sheet& sheet, const EventPath& path);
EventList& editSiblingsAt(Sheet& sheet, const EventPath& path);

// Among its conditions and actions. Null when there is none.
Instruction* findInstruction(Event& event, InstructionId id);
const Instruction* findInstruction(const Event& event, InstructionId id);

// For copies: gives it, and all within it, new ids.
void renewIds(Instruction& instruction);
void renewIds(Event& event);

} // namespace topple
