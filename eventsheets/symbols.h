#pragma once

#include "eventsheets/descriptors.h"
#include "eventsheets/sheet.h"

#include <map>
#include <unordered_map>

// The names that events can use. Checked events point into these, so they must stay put while those are in use.
namespace topple {

struct VariableSymbol {
    enum class Lifetime { Global, Local, Static, Parameter, Instance };

    std::string name;
    Data initial;
    bool isConstant = false;
    Lifetime lifetime = Lifetime::Global;
    EventId declaration; // None unless a sheet declares it. For a parameter, its function.

    ValueType type() const { return initial.isText() ? ValueType::Text : ValueType::Number; }
};

VariableSymbol symbolOf(const Variable& variable, VariableSymbol::Lifetime lifetime, EventId declaration = {});

struct BehaviorSymbol {
    std::string name;
    const KindDescriptor* kind = nullptr; // Null for a kind that this version does not know.
    size_t index = 0;                     // Among the object's behaviors.
};

// An object or a family. Its variables and behaviors are its own, and then those of its families.
struct ObjectSymbol {
    std::string name;
    const KindDescriptor* kind = nullptr; // Null for a kind that this version does not know.
    ObjectId id;                          // None for System and the others that are always there.
    size_t index = 0;                     // Among the project's objects, and then its families.
    std::vector<VariableSymbol> variables;
    std::vector<BehaviorSymbol> behaviors;

    bool isFamily = false;
    std::vector<std::string> families; // All that it is in, however deep.

    bool hasInstances() const { return static_cast<bool>(id); }
};

struct GroupSymbol {
    std::string name;
    bool isActive = true;
    EventId declaration;
};

struct FunctionSymbol {
    std::string name;
    EventId declaration;
    std::vector<VariableSymbol> parameters;
    Returns returns = Returns::Nothing;
    std::string description;
};

struct Symbols {
    std::vector<ObjectSymbol> objects; // System and the others that are always there, Functions, objects, families.
    std::vector<VariableSymbol> globals;
    std::map<EventId, VariableSymbol> locals;
    std::vector<std::string> layouts;
    std::vector<std::string> layers; // Of all layouts, each name once.
    std::vector<std::string> filters;
    std::vector<std::string> assemblies;
    std::vector<std::string> sheets;
    std::vector<std::string> sounds;
    std::vector<std::string> dataFiles;
    std::vector<GroupSymbol> groups;
    std::vector<FunctionSymbol> functions;
    // Describes the functions as actions and expressions, so that forms and the checker treat them like any other.
    std::shared_ptr<const KindDescriptor> functionsKind;

    std::unordered_map<std::string, size_t> objectIndices; // By nameKey. Filled by declareFunctionsObject.

    // Null when there is none.
    const ObjectSymbol* findObject(std::string_view name) const;
    const ObjectSymbol& system() const { return objects.front(); }
    // Adds the variables, groups and functions that a sheet declares.
    void declareContentsOf(const Sheet& sheet);
    // Adds the Functions object, once all the sheets are declared.
    void declareFunctionsObject();
    // Null unless that event is a function.
    const FunctionSymbol* functionDeclaredBy(EventId event) const;
};

// What one condition or action can see.
struct Scope {
    const Symbols* symbols = nullptr;
    const ObjectSymbol* self = nullptr;
    std::vector<const VariableSymbol*> locals; // And parameters. The innermost last.
    const FunctionSymbol* function = nullptr;  // The one that it stands in.

    // Null when there is none.
    const VariableSymbol* findVariable(std::string_view name) const;
    // The innermost first.
    std::vector<const VariableSymbol*> variables() const;
    // Brings in the locals that stand in this list.
    void enter(const EventList& siblings);
    // Brings in the parameters, if the event is a function.
    void enter(const Event& event);
};

// For the conditions and actions of the event that is at `path`, or is about to be.
Scope scopeAt(const Symbols& symbols, const Sheet& sheet, const EventPath& path);

// Self, Functions, and the six objects that every game has.
bool isReservedName(std::string_view name);

} // namespace topple
