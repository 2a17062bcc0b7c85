#pragma once

#include "importer/events/row_context.h"
#include "importer/mapping/patterns.h"

namespace topple {

// Thrown when a row of the table is not the one for these parameters.
struct RowDoesNotFit {};

// Fills the patterns of one row with the parameters of one condition or action. Also throws NoCounterpart.
class RowArguments {
public:
    RowArguments(RowContext& context, const SourceInstruction& source, const MappingRow& row);

    size_t positionalCount() const { return positional_.size(); }
    // As it is saved. Null when the source leaves it out.
    Data argumentFor(const ParameterDescriptor& parameter, const std::string& pattern);
    std::string expressionFor(const std::string& pattern);
    const KnownObject& objectFor(const std::string& pattern);

private:
    // Null when there is none.
    const Data* find(const PatternReference& reference) const;
    std::string valueOf(const PatternReference& reference);
    std::string modified(const std::string& modifier, const Data& value);
    std::string nameFor(const ParameterDescriptor& parameter, const Data& value);
    Data nameOrComputed(const ParameterDescriptor& parameter, const std::string& expression);
    // Null unless all the layouts that run the sheet agree on its name.
    const SourceLayer* layerMeantBy(const std::string& expression) const;

    RowContext& context_;
    const SourceInstruction& source_;
    std::vector<const Data*> positional_;
};

} // namespace topple
