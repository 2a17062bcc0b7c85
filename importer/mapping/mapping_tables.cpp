#include "importer/mapping/mapping_tables.h"

#include "base/text.h"

#include <algorithm>

namespace topple {
namespace {

std::string mappingKey(std::string_view owner, std::string_view sort, std::string_view name) {
    return lowerCase(std::string(owner) + ' ' + std::string(sort) + ' ' + std::string(name));
}

std::pair<std::string, std::string> cutAt(std::string_view text, std::string_view separator) {
    const size_t at = std::min(text.find(separator), text.size());
    return {std::string(text.substr(0, at)), std::string(text.substr(std::min(at + separator.size(), text.size())))};
}

std::vector<MappedArgument> readMappedArguments(std::string_view text) {
    std::vector<MappedArgument> arguments;
    for (const std::string& part : partsBetween(text, ";")) {
        auto [name, pattern] = cutAt(part, "=");
        arguments.push_back({std::move(name), std::move(pattern)});
    }
    return arguments;
}

MappingRow readMappingRow(std::string_view text) {
    MappingRow row;
    for (const std::string& part : partsBetween(text, "&&")) {
        const auto [target, arguments] = cutAt(part, " ");
        row.push_back({target, readMappedArguments(arguments)});
    }
    return row;
}

// A line that starts with a space goes on with the one before.
std::vector<std::string> joinedLines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (line.starts_with(' '))
            lines.back().append(" ").append(trimmed(line));
        else if (!line.empty() && !line.starts_with('#'))
            lines.emplace_back(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

} // namespace

std::vector<std::string> partsBetween(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty())
            parts.emplace_back(part);
        start = end + separator.size();
    }
    return parts;
}

const MappingTables& MappingTables::builtIn() {
    static const MappingTables tables;
    return tables;
}

MappingTables::MappingTables() {
    std::vector<std::string> owners;
    for (const std::string& line : joinedLines(kMappingTablesText))
        readLine(line, owners);
}

std::string MappingTables::expanded(std::string text) const {
    for (size_t at = text.find('*'); at != std::string::npos; at = text.find('*', at + 1)) {
        const size_t end = std::min(text.find_first_of("]; ", at), text.size());
        if (const auto macro = macros_.find(text.substr(at + 1, end - at - 1)); macro != macros_.end())
            text.replace(at, end - at, macro->second);
    }
    return text;
}

void MappingTables::readLine(const std::string& line, std::vector<std::string>& owners) {
    if (line.starts_with('[')) {
        owners = partsBetween(line.substr(1, line.size() - 2), " ");
        return;
    }
    const auto [headText, tail] = cutAt(line, " -> ");
    const std::vector<std::string> head = partsBetween(headText, " ");
    const std::string& sort = head.front();
    if (sort == "list" || sort == "phrase")
        return void(macros_[head.at(1)] = cutAt(line, " = ").second);
    if (sort == "plugin" || sort == "behavior")
        return readKind(head, tail);
    for (const std::string& owner : owners) {
        for (size_t index = 1; index < head.size(); ++index) {
            const auto [only, number] = cutAt(head[index], "#");
            if (sort == "get")
                expressions_[mappingKey(owner, sort, head[index])] = tail;
            else if (number.empty())
                rowIndices_.emplace(mappingKey(owner, sort, head[index]), rows_.size());
            else if (&owner == &owners.front())
                rowIndices_.emplace(mappingKey(only, sort, number), rows_.size());
        }
        if (sort != "get")
            rows_.push_back({owner, sort == "if", readMappingRow(expanded(tail))});
    }
}

void MappingTables::readKind(const std::vector<std::string>& head, const std::string& tail) {
    const auto equals = std::find(head.begin(), head.end(), "=");
    KindMapping mapping{.properties = readMappedArguments(expanded(tail))};
    if (equals[1] == "lacks")
        mapping.lacks = equals[2];
    else if (equals[1] != "-")
        mapping.kind = equals[1];
    for (auto id = head.begin() + 1; id != equals; ++id)
        kinds_[mappingKey(*id, head.front(), {})] = mapping;
}

const KindMapping* MappingTables::plugin(std::string_view id) const {
    const auto found = kinds_.find(mappingKey(id, "plugin", {}));
    return found != kinds_.end() ? &found->second : nullptr;
}

const KindMapping* MappingTables::behavior(std::string_view id) const {
    const auto found = kinds_.find(mappingKey(id, "behavior", {}));
    return found != kinds_.end() ? &found->second : nullptr;
}

std::vector<const MappingRow*> MappingTables::rowsFor(std::string_view owner, bool isBehavior, bool isCondition,
                                                      const std::string& number, const std::string& id) const {
    std::vector<const MappingRow*> rows;
    // A name may have changed between releases, and a number never.
    for (const std::string& key : {number, id}) {
        for (const std::string_view holder : {owner, std::string_view(isBehavior ? "behavior" : "common")}) {
            const auto [first, last] = rowIndices_.equal_range(mappingKey(holder, isCondition ? "if" : "do", key));
            for (auto each = first; each != last; ++each)
                rows.push_back(&rows_[each->second].row);
            // An owner's own rows may have other parameters, and System's numbers mean something else.
            if (!rows.empty() || sameName(owner, "System"))
                break;
        }
        if (!rows.empty())
            break;
    }
    return rows;
}

bool MappingTables::isHarmlessToDrop(const std::string& name, const std::string& value) const {
    for (const std::string& entry : partsBetween(macros_.at("harmless"), " "))
        if (const auto [listed, usual] = cutAt(entry, "="); listed == name)
            return usual.empty() || usual == value;
    return value.empty() || value == "0" || value == "false" || value == "\"\"";
}

const std::string* MappingTables::expressionFor(std::string_view owner, bool isBehavior, std::string_view name) const {
    for (const std::string_view holder : {owner, std::string_view(isBehavior ? "behavior" : "common")})
        if (const auto found = expressions_.find(mappingKey(holder, "get", name)); found != expressions_.end())
            return &found->second;
    return nullptr;
}

} // namespace topple
