#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// The files in importer/tables/, parsed. docs/architecture.md explains their notation.
namespace topple {

struct MappedArgument {
    std::string name;
    std::string pattern;
};

struct MappedStep {
    std::string target;
    std::vector<MappedArgument> arguments;
};

// One way to convert a condition or an action.
using MappingRow = std::vector<MappedStep>;

struct KindMapping {
    std::string kind;  // Empty for a plugin that becomes no object.
    std::string lacks; // What it would need, if it has no counterpart.
    std::vector<MappedArgument> properties;
};

// An owner is the id of a plugin or a behavior, "common" for all objects, or "behavior" for all behaviors.
class MappingTables {
public:
    static const MappingTables& builtIn();

    // Null when there is none.
    const KindMapping* plugin(std::string_view id) const;
    const KindMapping* behavior(std::string_view id) const;
    // To be tried in turn. `number` is Construct 2's id, if there is one, and `id` is Construct 3's.
    std::vector<const MappingRow*> rowsFor(std::string_view owner, bool isBehavior, bool isCondition,
                                           const std::string& number, const std::string& id) const;
    // Null when there is none.
    const std::string* expressionFor(std::string_view owner, bool isBehavior, std::string_view name) const;

    // Whether a parameter that no row reads can go without a word in the report.
    bool isHarmlessToDrop(const std::string& name, const std::string& value) const;

    struct ListedRow {
        std::string owner;
        bool isCondition = false;
        MappingRow row;
    };
    // For the tests that hold them against the catalogue.
    const std::vector<ListedRow>& rows() const { return rows_; }
    const std::map<std::string, KindMapping>& kinds() const { return kinds_; }

private:
    MappingTables();
    void readLine(const std::string& line, std::vector<std::string>& owners);
    void readKind(const std::vector<std::string>& head, const std::string& tail);
    std::string expanded(std::string text) const;

    std::map<std::string, std::string> macros_;
    std::map<std::string, KindMapping> kinds_;
    std::vector<ListedRow> rows_;
    std::multimap<std::string, size_t> rowIndices_;
    std::map<std::string, std::string> expressions_;
};

// Each trimmed, and none empty.
std::vector<std::string> partsBetween(std::string_view text, std::string_view separator);

// The texts of the files, which the build puts into the program.
extern const char* const kMappingTablesText;
extern const char* const kHelperEventsText;

} // namespace topple
