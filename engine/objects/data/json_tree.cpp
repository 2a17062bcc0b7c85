#include "engine/objects/data/json_tree.h"

#include "base/json.h"
#include "base/number_text.h"

namespace topple {

JsonTree::Path JsonTree::parsePath(std::string_view text) {
    Path path(text.empty() ? 0 : 1);
    for (size_t at = 0; at < text.size() && path.size() <= kDeepest; ++at) {
        if (text[at] == '.')
            path.emplace_back();
        else
            path.back() += text[at] == '\\' && at + 1 < text.size() ? text[++at] : text[at];
    }
    return path;
}

std::string JsonTree::escaped(std::string_view key) {
    std::string text;
    for (const char each : key)
        text.append(each == '.' || each == '\\' ? "\\" : "").push_back(each);
    return text;
}

std::optional<size_t> JsonTree::indexOf(Runtime& runtime, const std::string& key) const {
    runtime.spend(4 + keys.size() / 2);
    if (form == Form::List) {
        const double number = parseNumber(key).value_or(-1);
        return number >= 0 && number < static_cast<double>(items.size()) ? std::optional(static_cast<size_t>(number))
                                                                         : std::nullopt;
    }
    const auto found = std::find(keys.begin(), keys.end(), key);
    return found != keys.end() ? std::optional(static_cast<size_t>(found - keys.begin())) : std::nullopt;
}

JsonTree* JsonTree::find(Runtime& runtime, std::span<const std::string> path) {
    if (path.empty())
        return this;
    const std::optional<size_t> index = indexOf(runtime, path.front());
    return index ? items[*index].find(runtime, path.subspan(1)) : nullptr;
}

JsonTree* JsonTree::make(Runtime& runtime, std::span<const std::string> path) {
    if (path.empty())
        return this;
    if (const std::optional<size_t> index = indexOf(runtime, path.front()))
        return items[*index].make(runtime, path.subspan(1));
    if (form == Form::Object)
        keys.push_back(path.front());
    else if (form != Form::List || path.front() != std::to_string(items.size()))
        return nullptr;
    return items.emplace_back().make(runtime, path.subspan(1));
}

void JsonTree::erase(Runtime& runtime, std::span<const std::string> path) {
    JsonTree* parent = path.empty() ? nullptr : find(runtime, path.first(path.size() - 1));
    const std::optional<size_t> index = parent != nullptr ? parent->indexOf(runtime, path.back()) : std::nullopt;
    if (path.empty())
        *this = {};
    if (!index)
        return;
    runtime.spend(2 * (parent->items.size() - *index));
    parent->items.erase(parent->items.begin() + static_cast<std::ptrdiff_t>(*index));
    if (parent->form == Form::Object)
        parent->keys.erase(parent->keys.begin() + static_cast<std::ptrdiff_t>(*index));
}

size_t JsonTree::depth() const {
    size_t deepest = 0;
    for (const JsonTree& item : items)
        deepest = std::max(deepest, item.depth() + 1);
    return deepest;
}

size_t JsonTree::bytes() const {
    size_t total = sizeof(*this) + plain.text().size();
    for (const std::string& key : keys)
        total += sizeof(std::string) + key.size();
    for (const JsonTree& item : items)
        total += item.bytes();
    return total;
}

size_t JsonTree::leastJsonBytes() const {
    size_t total = 1 + plain.text().size();
    for (const std::string& key : keys)
        total += 4 + key.size();
    for (const JsonTree& item : items)
        total += 1 + item.leastJsonBytes();
    return total;
}

Data JsonTree::asData() const {
    if (form == Form::Plain)
        return plain;
    if (form == Form::List) {
        Data::List list;
        list.reserve(items.size());
        for (const JsonTree& item : items)
            list.push_back(item.asData());
        return list;
    }
    Fields fields;
    for (size_t index = 0; index < keys.size(); ++index)
        fields.append(keys[index], items[index].asData());
    return fields;
}

JsonTree JsonTree::from(const Data& data) {
    if (!data.isList() && !data.isFields())
        return {Form::Plain, data};
    JsonTree tree{data.isList() ? Form::List : Form::Object};
    for (const Data& item : data.list())
        tree.items.push_back(from(item));
    for (const Field& field : data.fields()) {
        tree.keys.push_back(field.name);
        tree.items.push_back(from(field.value));
    }
    return tree;
}

// As text, so that its depth does not add to that of the saved game.
Data JsonTree::saved() const {
    return jsonLine(asData());
}

JsonTree JsonTree::restored(const Data& saved) {
    return from(parseJson(saved.text()).value_or(Fields{}));
}

} // namespace topple
