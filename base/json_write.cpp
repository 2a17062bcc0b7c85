#include "base/json.h"
#include "base/number_text.h"

#include <nlohmann/json.hpp>

namespace topple {
namespace {

std::string jsonString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool isListOfObjects(const Data& data) {
    return std::any_of(data.list().begin(), data.list().end(), [](const Data& item) { return item.isFields(); });
}

bool holdsListOfObjects(const Data& data) {
    return std::any_of(data.fields().begin(), data.fields().end(),
                       [](const Field& field) { return isListOfObjects(field.value); });
}

bool isAmong(const std::vector<std::string_view>& keys, std::string_view key) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

std::string spread(const Data& data, std::string_view key, const JsonLayout& layout, size_t depth);

std::string entryText(const Data& data, std::string_view key, const JsonLayout& layout, size_t depth) {
    const bool hasEntries = !data.list().empty() || !data.fields().empty();
    const bool isAskedFor = depth == 0 || (depth == 1 && isAmong(layout.spreadAtTop, key));
    if ((hasEntries && isAskedFor) || isListOfObjects(data) || holdsListOfObjects(data))
        return spread(data, key, layout, depth);
    return jsonLine(data);
}

std::string spread(const Data& data, std::string_view key, const JsonLayout& layout, size_t depth) {
    const std::string indent(2 * depth, ' ');
    std::string text = data.isList() ? "[" : "{";
    const auto addLine = [&](const std::string& line) { text += (text.size() > 1 ? ",\n  " : "\n  ") + indent + line; };
    for (const Data& item : data.list())
        addLine(isAmong(layout.oneLinePerItem, key) ? jsonLine(item) : entryText(item, {}, layout, depth + 1));
    for (const Field& field : data.fields())
        addLine(jsonString(field.name) + ": " + entryText(field.value, field.name, layout, depth + 1));
    return text + "\n" + indent + (data.isList() ? "]" : "}");
}

} // namespace

std::string jsonLine(const Data& data) {
    if (data.isNull())
        return "null";
    if (data.isFlag())
        return data.flag() ? "true" : "false";
    if (const auto* integer = data.longInteger())
        return integer->digits;
    if (data.isNumber())
        return std::isfinite(data.number()) ? numberText(data.number()) : jsonString(numberText(data.number()));
    if (data.isText())
        return jsonString(data.text());
    std::string entries;
    for (const Data& item : data.list())
        entries += (entries.empty() ? "" : ", ") + jsonLine(item);
    for (const Field& field : data.fields())
        entries += (entries.empty() ? "" : ", ") + jsonString(field.name) + ": " + jsonLine(field.value);
    return data.isList() ? "[" + entries + "]" : "{" + entries + "}";
}

std::string jsonDocument(const Data& data, const JsonLayout& layout) {
    return entryText(data, {}, layout, 0) + "\n";
}

} // namespace topple
