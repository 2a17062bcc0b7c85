#include "base/field_reader.h"

#include "base/json.h"
#include "base/text.h"

namespace topple {
namespace {

template <class T, class Convert>
T converted(const Located& value, T fallback, Phrase expected, Convert convert) {
    if (value.data.isNull())
        return fallback;
    if (const std::optional<T> result = convert(value.data))
        return *result;
    value.rejectAsNot(expected);
}

} // namespace

void Located::reject(Message cause) const {
    throw MalformedData{{.cause = std::move(cause), .jsonPath = path}};
}

void Located::rejectAsNot(Phrase what) const {
    constexpr size_t kShownCharacters = 40;
    const std::string found = jsonLine(data);
    const size_t cut = byteOfCharacter(found, kShownCharacters);
    reject(
        {TR("Files", "Expected {0}, but found {1}."), what, cut < found.size() ? found.substr(0, cut) + "…" : found});
}

FieldReader::FieldReader(const Located& object) : object_(object), taken_(object.data.fields().size()) {
    if (!object.data.isFields())
        object.rejectAsNot(TR("Files", "an object in braces"));
}

bool FieldReader::has(std::string_view key) const {
    return !object_.data.fields()[key].isNull();
}

Located FieldReader::take(std::string_view key) {
    const Fields& all = object_.data.fields();
    Located value{all[key], (object_.path.empty() ? "" : object_.path + ".") + std::string(key)};
    size_t matches = 0;
    for (size_t index = 0; index < all.size(); ++index) {
        if (sameName(all.begin()[index].name, key)) {
            taken_[index] = true;
            ++matches;
        }
    }
    if (matches > 1)
        value.reject({TR("Files", "The key “{0}” is given twice."), std::string(key)});
    return value;
}

double FieldReader::number(std::string_view key, double fallback) {
    return converted(take(key), fallback, TR("Files", "a number"), asNumber);
}

bool FieldReader::flag(std::string_view key, bool fallback) {
    return converted(take(key), fallback, TR("Files", "true or false"), asFlag);
}

std::string FieldReader::text(std::string_view key, std::string_view fallback) {
    return converted(take(key), std::string(fallback), TR("Files", "text in quotes"),
                     [](const Data& data) { return data.isText() ? std::optional(data.text()) : std::nullopt; });
}

std::string FieldReader::requiredText(std::string_view key) {
    std::string value = text(key);
    if (value.empty())
        object_.reject({TR("Files", "“{0}” is missing."), std::string(key)});
    return value;
}

Vec2 FieldReader::pair(std::string_view key, Vec2 fallback) {
    return converted(take(key), fallback, TR("Files", "two numbers, such as [32, 32]"), asPair);
}

Color FieldReader::color(std::string_view key, Color fallback) {
    return converted(take(key), fallback, TR("Files", "a color, such as \"#e5484d\""),
                     [](const Data& data) { return parseColor(data.text()); });
}

size_t FieldReader::choice(std::string_view key, const std::vector<std::string_view>& choices) {
    const std::string value = text(key, choices.front());
    std::string allowed;
    for (size_t index = 0; index < choices.size(); ++index) {
        if (sameName(choices[index], value))
            return index;
        allowed += (index == 0 ? "" : ", ") + std::string(choices[index]);
    }
    take(key).reject({TR("Files", "“{0}” is not one of: {1}."), value, allowed});
}

std::vector<Located> FieldReader::list(std::string_view key) {
    const Located value = take(key);
    if (!value.data.isNull() && !value.data.isList())
        value.rejectAsNot(TR("Files", "a list in square brackets"));
    std::vector<Located> items;
    for (const Data& item : value.data.list())
        items.push_back({item, value.path + "[" + std::to_string(items.size()) + "]"});
    return items;
}

const Fields& FieldReader::fields(std::string_view key) {
    const Located value = take(key);
    if (!value.data.isNull() && !value.data.isFields())
        value.rejectAsNot(TR("Files", "an object in braces"));
    return value.data.fields();
}

Fields FieldReader::rest() const {
    Fields result;
    for (size_t index = 0; index < taken_.size(); ++index) {
        const Field& field = object_.data.fields().begin()[index];
        if (!taken_[index])
            result.append(field.name, field.value);
    }
    return result;
}

void appendUnless(Fields& fields, std::string name, Data value, const Data& fallback) {
    if (value != fallback)
        fields.append(std::move(name), std::move(value));
}

} // namespace topple
