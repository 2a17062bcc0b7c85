#pragma once

#include "importer/convert/conversion.h"

#include <deque>

namespace topple {

// A function of Construct 3, a custom action, or an "On function" of the older Function object.
struct ImportedFunction {
    std::string name;
    const SourceSheet* sheet = nullptr;
    std::vector<Variable> parameters;
    Returns returns = Returns::Nothing;
    // Construct does not say of what type these are, so that is learned from how they are used.
    bool hasLooseParameters = false;
    bool hasLooseResult = false;
    bool testsLayout = false; // It is called from layouts that do not run its sheet.
};

class ImportedFunctions {
public:
    explicit ImportedFunctions(Conversion& conversion);

    // Each is null, or empty, when there is none.
    ImportedFunction* declaredBy(const SourceEvent& event);
    ImportedFunction* called(std::string_view name);
    ImportedFunction* withNewName(std::string_view name);
    // Several may answer to one name.
    std::vector<ImportedFunction*> handlersOf(std::string_view name);
    // `family` is empty for the object's own, or else that of the first family which has it.
    std::optional<std::string> customAction(const KnownObject& object, const std::string& family,
                                            const std::string& name);
    const std::vector<Variable>& parametersOf(const std::string& function) { return withNewName(function)->parameters; }

    // The functions that pass a call on, as from an object to its family.
    const EventList& relays() const { return relays_; }
    // In place of any of its name.
    void setRelay(Event function);
    // In lower case.
    std::set<std::string> handlerNames() const;
    bool isOnFunction(const SourceInstruction& condition) const;

    bool hasLearned = false; // Of a function, since the sheets were last converted.

private:
    void declareIn(const std::vector<SourceEvent>& events, const SourceSheet& sheet);
    void declareHandler(const SourceEvent& event, const std::string& name, const SourceSheet& sheet);
    ImportedFunction& declare(const SourceEvent& event, const std::string& key, std::string name,
                              const SourceSheet& sheet);
    ImportedFunction* withKey(const std::string& key);
    std::string addRelay(const std::string& key, const KnownObject& from, const ImportedFunction& model,
                         const std::vector<std::pair<const KnownObject*, const ImportedFunction*>>& ways);

    Conversion& conversion_;
    std::deque<ImportedFunction> functions_;
    std::map<const SourceEvent*, ImportedFunction*> byEvent_;
    std::multimap<std::string, ImportedFunction*> byKey_;
    std::map<std::string, ImportedFunction*> byNewName_;
    std::vector<std::string> positionalNames_;
    EventList relays_;
};

// These get new ids.
Instruction madeInstruction(std::string object, std::string name, Fields arguments = {});
Event madeEvent(std::vector<Instruction> conditions, std::vector<Instruction> actions = {});

} // namespace topple
