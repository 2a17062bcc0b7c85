#pragma once

#include "eventsheets/descriptors.h"
#include "eventsheets/sheet.h"

#include <map>

// The names that events can use. Checked events point into these, so they must stay put while those are in use.
namespace topple {

struct VariableSymbol {
    enum class Lifetime { Global, Local, Static, Instance };

    std::string name;
    Data initial;
    bool isConstant = false;
    Lifetime lifetime = Lifetime::Global;
    EventId declaration; // None unless a sheet declares it.

    ValueType type() const { return initial.isText() ? ValueType::Text : ValueType::Number; }
};

VariableSymbol symbolOf(const Variable& variable, VariableSymbol::Lifetime lifetime, EventId declaration = {});

struct BehaviorSymbol {
    std::string name;
    const KindDescriptor* kind = nullptr; // Null for a kind that this version does not know.
    size_t index = 0;                     // Among the object's behaviors.
};

struct ObjectSymbol {
    std::string name;
    const KindDescriptor* kind = nullptr; // Null for a kind that this version does not know.
    ObjectId id;                          // None for System and the others that are always there.
    size_t index = 0;                     // Among the project's objects.
    std::vector<VariableSymbol> variables;
    std::vector<BehaviorSymbol> behaviors;

    bool hasInstances() const { return static_cast<bool>(id); }
};

struct Symbols {
    std::vector<ObjectSymbol> objects; // Those that are always there, System first, and then the project's.
    std::vector<VariableSymbol> globals;
    std::map<EventId, VariableSymbol> locals;
    std::vector<std::string> layouts;
    std::vector<std::string> layers; // Of all layouts, each name once.
    std::vector<std::string> filters;
    std::vector<std::string> assemblies;

    const ObjectSymbol& system() const { return objects.front(); }
    // Adds the globals and locals that a sheet declares.
    void declareVariablesOf(const Sheet& sheet);
};

// What one condition or action can see.
struct Scope {
    const Symbols* symbols = nullptr;
    const ObjectSymbol* self = nullptr;
    std::vector<const VariableSymbol*> locals; // The innermost last.

    // Null when there is none.
    const VariableSymbol* findVariable(std::string_view name) const;
    // The innermost first.
    std::vector<const VariableSymbol*> variables() const;
    // Brings in the locals that stand in this list.
    void enter(const EventList& siblings);
};

// For the conditions and actions of the event that is at `path`, or is about to be.
Scope scopeAt(const Symbols& symbols, const Sheet& sheet, const EventPath& path);

// Self, Functions, and the six objects that every game has.
bool isReservedName(std::string_view name);

} // namespace topple
