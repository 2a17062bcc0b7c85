#pragma once

#include "base/field_reader.h"
#include "eventsheets/sheet.h"

// The readers throw MalformedData: call them through tryReading.
namespace topple {

// Gives out the ids for one part of a project.
struct IdScope {
    IdSource& source;
    std::string part; // Unique in the project, such as "sheet Main".

    template <class IdType>
    IdType idFor(const Located& where, const Data& savedId) const {
        return source.derive<IdType>(keyFor(where, savedId));
    }
    std::string keyFor(const Located& where, const Data& savedId) const;
};

Sheet readSheet(const Located& json, IdSource& ids);
Event readEvent(const Located& json, const IdScope& ids);
Instruction readInstruction(const Located& json, bool isCondition, const IdScope& ids);
// For a list of things that have names, which are compared with each other.
void requireFewEnoughNames(const Located& list);
// From the "variables" key of a project or an object.
std::vector<Variable> readVariables(FieldReader& owner);

Data sheetData(const Sheet& sheet);
Data eventData(const Event& event);
Data instructionData(const Instruction& instruction, bool isCondition);
Fields variablesData(const std::vector<Variable>& variables);

} // namespace topple
