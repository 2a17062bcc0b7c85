#pragma once

#include "importer/events/row_context.h"
#include "importer/mapping/patterns.h"

namespace topple {

// Fills the patterns of one row with the parameters of one condition or action. Also throws NoCounterpart.
class RowArguments {
public:
    RowArguments(RowContext& context, const SourceInstruction& source, const MappingRow& row);

    size_t positionalCount() const { return positional_.size(); }
    // The source's parameters that the row does not name.
    std::vector<const Field*> unused() const;
    // As it is saved. Null when the source leaves it out.
    Data argumentFor(const ParameterDescriptor& parameter, const std::string& pattern);
    std::string expressionFor(const std::string& pattern);
    const KnownObject& objectFor(const std::string& pattern);

private:
    // Null when there is none.
    const Data* find(const PatternReference& reference) const;
    std::string valueOf(const PatternReference& reference);

    std::string nameFor(const ParameterDescriptor& parameter, const Data& value);
    Data nameOrComputed(const ParameterDescriptor& parameter, const std::string& expression);

    RowContext& context_;
    const SourceInstruction& source_;
    std::vector<const Data*> positional_;
    std::set<const Data*> used_;
};

} // namespace topple
