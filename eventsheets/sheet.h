#pragma once

#include "base/data.h"
#include "base/ids.h"
#include "base/result.h"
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

// The object that a call of a function belongs to.
inline constexpr const char* kFunctionsObject = "Functions";

// A condition or an action: `object.name` or `object.behavior.name`. A call is `Functions.name`.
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

    Fields unknown; // Of a call, whose arguments are saved apart from its other keys.

    bool isCall() const;
    std::string fullName() const;
    bool operator==(const Instruction&) const = default;
};

enum class EventKind {
    Block, // Conditions, actions and sub-events.
    Comment,
    Variable,    // Global at the top of a sheet; else local to its siblings and their descendants.
    Group,       // A name, and sub-events that can be switched off together.
    Function,    // A name and parameters, and then all that a block has.
    Include,     // Runs the sheet of that name here.
    Unsupported, // Something that this version cannot run. `unknown` holds it whole.
};

enum class Returns { Nothing, Number, Text };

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
    bool isAny = false;    // An OR block: one of its conditions is enough.
    std::string name;      // Of a group, a function or an included sheet. The comment describes the first two.
    bool isActive = true;  // A group, at the start.
    std::vector<Variable> parameters;
    Returns returns = Returns::Nothing;
    bool copiesPicks = false; // A function that starts with its caller's picks.
    Fields unknown;

    bool holdsInstructions() const { return kind == EventKind::Block || kind == EventKind::Function; }
    bool holdsEvents() const { return holdsInstructions() || kind == EventKind::Group; }
    bool operator==(const Event&) const = default;
};

// Why a part could not be read, and what to save in its place, so that none of it is lost.
struct PartDamage {
    Error error;
    std::string name;                 // The best guess.
    std::optional<std::string> bytes; // Of its own file, if that is there.
    Data entry;                       // In the project file's list.
    bool isWithinProjectFile = false;
};

// Where a part of a project is saved.
struct PartFile {
    bool isEmbedded = false; // Inside the project file.
    std::string path;        // Otherwise here. While it is empty, a save makes one from the part's name.
    std::shared_ptr<const PartDamage> damage; // Then the part is an empty stand-in, and cannot be edited.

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
