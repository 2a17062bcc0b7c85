#include "base/files.h"
#include "base/names.h"
#include "base/number_text.h"
#include "engine/catalogue.h"
#include "importer/mapping/mapping_tables.h"
#include "importer/mapping/patterns.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// All that it might be, for an owner such as "common".
std::vector<const KindDescriptor*> kindsOfOwner(const std::string& owner) {
    const MappingTables& tables = MappingTables::builtIn();
    const KindMapping* mapping = tables.plugin(owner) != nullptr ? tables.plugin(owner) : tables.behavior(owner);
    std::vector<const KindDescriptor*> kinds;
    for (const KindDescriptor& kind : builtInCatalogue().kinds)
        if (mapping == nullptr || kind.id == mapping->kind)
            kinds.push_back(&kind);
    return kinds;
}

std::string faultInStep(const MappedStep& step, const InstructionDescriptor& descriptor) {
    for (const MappedArgument& argument : step.arguments) {
        if (argument.name == "if" || argument.name == "needs")
            continue;
        const auto parameter = std::find_if(descriptor.parameters.begin(), descriptor.parameters.end(),
                                            [&](const ParameterDescriptor& each) { return each.id == argument.name; });
        if (parameter == descriptor.parameters.end())
            return "no parameter " + argument.name;
        for (const PatternReference& reference : referencesIn(argument.pattern))
            for (const std::string& entry : partsBetween(reference.choices.value_or(""), " "))
                if (entry != "_" && !parameter->choices.empty() &&
                    findChoice(parameter->choices, entry.substr(entry.find('=') + 1)) == nullptr)
                    return "no choice " + entry;
    }
    return {};
}

TEST(MappingTables, EveryRowNamesAnInstructionParametersAndChoicesThatToppleHas) {
    std::map<std::string, std::string> faults;
    for (const auto& [owner, isCondition, row] : MappingTables::builtIn().rows()) {
        for (const MappedStep& step : row) {
            if (step.target == "lacks" || step.target == "needless" || step.target == "where" ||
                step.target.starts_with('%'))
                continue;
            const size_t dot = step.target.find('.');
            // A row that several owners share need only fit one.
            std::string key = step.target;
            for (const MappedArgument& argument : step.arguments)
                key += ' ' + argument.name + '=' + argument.pattern;
            std::string& fault = faults.try_emplace(key, "no such instruction").first->second;
            for (const KindDescriptor* kind :
                 kindsOfOwner(dot == std::string::npos ? owner : step.target.substr(0, dot)))
                if (const InstructionDescriptor* descriptor =
                        kind->findInstruction(step.target.substr(dot + 1), isCondition);
                    descriptor != nullptr && !fault.empty())
                    fault = faultInStep(step, *descriptor);
        }
    }
    EXPECT_GT(faults.size(), 400U);
    std::erase_if(faults, [](const auto& each) { return each.second.empty(); });
    EXPECT_THAT(faults, testing::IsEmpty());
}

struct UsageLine {
    std::string sort;
    std::string owner;
    std::string id;
    std::string name;
    std::string number;
};

// These are things that Topple does not have. For any other, a marked row is no mapping.
bool excuses(std::string_view lack) {
    return lack == "effects" || lack == "networking" || lack == "javascript";
}

bool converts(const std::vector<const MappingRow*>& rows) {
    return std::any_of(rows.begin(), rows.end(), [](const MappingRow* row) {
        return row->front().target != "lacks" || excuses(row->front().arguments.front().name);
    });
}

bool isMappedInUse(const UsageLine& line, const KindMapping& mapping, bool isBehavior) {
    const MappingTables& tables = MappingTables::builtIn();
    if (line.sort == "expression") {
        const std::string& name = line.id.empty() ? line.name : line.id;
        const std::string* pattern = tables.expressionFor(line.owner, isBehavior, name);
        const std::vector<const KindDescriptor*> kinds = kindsOfOwner(line.owner);
        if (pattern != nullptr && pattern->starts_with("lacks "))
            return excuses(partsBetween(*pattern, " ").back());
        return (pattern != nullptr && !isIdentifier(*pattern)) ||
               (!mapping.kind.empty() &&
                findNamed(kinds.at(0)->expressions, pattern != nullptr ? *pattern : name) != nullptr);
    }
    const bool isCondition = line.sort == "condition";
    return (line.id.empty() || converts(tables.rowsFor(line.owner, isBehavior, isCondition, {}, line.id))) &&
           (line.number.empty() || converts(tables.rowsFor(line.owner, isBehavior, isCondition, line.number, {})));
}

// The counts are of other people's projects, and are kept beside the repository.
TEST(MappingTables, HoldAllThatTwoAuthorsUse) {
    const char* file = std::getenv("TOPPLE_CONSTRUCT_USAGE"); // NOLINT(concurrency-mt-unsafe)
    if (file == nullptr)
        GTEST_SKIP() << "TOPPLE_CONSTRUCT_USAGE names no file.";
    const MappingTables& tables = MappingTables::builtIn();
    std::vector<std::string> missing;
    size_t checked = 0;
    std::istringstream lines(valueOf(readFile(file)));
    for (std::string text; std::getline(lines, text);) {
        std::vector<std::string> cells;
        std::istringstream stream(text);
        for (std::string cell; std::getline(stream, cell, '\t');)
            cells.push_back(cell);
        const bool isBehavior = cells.at(1).starts_with("behavior:");
        const UsageLine line{cells[0], cells[1].substr(cells[1].find(':') + 1), cells.at(2), cells.at(3), cells.at(4)};
        const KindMapping* mapping = isBehavior ? tables.behavior(line.owner) : tables.plugin(line.owner);
        // Calls are converted by code, which has tests of its own.
        if (mapping == nullptr || !mapping->lacks.empty() || line.owner.starts_with("Function") ||
            parseNumber(cells.back()).value_or(0) < 2 ||
            (line.sort != "condition" && line.sort != "action" && line.sort != "expression"))
            continue;
        ++checked;
        if (!isMappedInUse(line, *mapping, isBehavior))
            missing.push_back(text);
    }
    EXPECT_GT(checked, 500U);
    EXPECT_THAT(missing, testing::IsEmpty());
}

TEST(MappingTables, EveryPropertyIsOneThatToppleHas) {
    size_t checked = 0;
    for (const auto& [owner, mapping] : MappingTables::builtIn().kinds()) {
        const KindRole role = owner.find(" behavior") != std::string::npos ? KindRole::Behavior : KindRole::Object;
        for (const MappedArgument& mapped : mapping.properties) {
            if (mapped.name == "skip")
                continue;
            const KindDescriptor* kind = builtInCatalogue().find(role, mapping.kind);
            ASSERT_NE(kind, nullptr) << owner;
            const PropertyDescriptor* property = kind->findProperty(mapped.name);
            ASSERT_NE(property, nullptr) << owner << mapped.name;
            InstructionDescriptor asInstruction{.parameters = {{.id = property->id, .choices = property->choices}}};
            if (mapped.pattern.find("=_") == std::string::npos) {
                EXPECT_EQ(faultInStep({{}, {mapped}}, asInstruction), "") << owner;
            }
            ++checked;
        }
    }
    EXPECT_GT(checked, 200U);
}

} // namespace
} // namespace topple
