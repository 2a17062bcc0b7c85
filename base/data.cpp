#include "base/data.h"

#include "base/names.h"
#include "base/number_text.h"

namespace topple {
namespace {

template <class T, class Variant>
const T& heldOrEmpty(const Variant& variant) {
    static const T empty;
    const T* held = std::get_if<T>(&variant);
    return held != nullptr ? *held : empty;
}

} // namespace

Fields::Fields() = default;

Fields::Fields(std::initializer_list<Field> fields) : fields_(fields) {}

Fields::Fields(const Fields& other) = default;

Fields::Fields(Fields&& other) noexcept = default;

Fields& Fields::operator=(const Fields& other) = default;

Fields& Fields::operator=(Fields&& other) noexcept = default;

Fields::~Fields() = default;

const Data* Fields::find(std::string_view name) const {
    const Field* field = findNamed(fields_, name);
    return field != nullptr ? &field->value : nullptr;
}

const Data& Fields::operator[](std::string_view name) const {
    static const Data none;
    const Data* found = find(name);
    return found != nullptr ? *found : none;
}

void Fields::set(std::string_view name, Data value) {
    if (const auto index = indexOfName(fields_, name))
        fields_[*index].value = std::move(value);
    else
        append(std::string(name), std::move(value));
}

void Fields::append(std::string name, Data value) {
    fields_.push_back({std::move(name), std::move(value)});
}

void Fields::reserve(size_t count) {
    fields_.reserve(count);
}

void Fields::appendAll(const Fields& more) {
    fields_.insert(fields_.end(), more.begin(), more.end());
}

void Fields::erase(std::string_view name) {
    if (const auto index = indexOfName(fields_, name))
        fields_.erase(fields_.begin() + static_cast<std::ptrdiff_t>(*index));
}

void Fields::rename(std::string_view from, std::string_view to) {
    if (!sameName(from, to) && find(from) != nullptr)
        erase(to);
    if (const auto index = indexOfName(fields_, from))
        fields_[*index].name = to;
}

bool Fields::empty() const {
    return fields_.empty();
}

size_t Fields::size() const {
    return fields_.size();
}

const Field* Fields::begin() const {
    return fields_.data();
}

const Field* Fields::end() const {
    return fields_.data() + fields_.size();
}

bool Fields::operator==(const Fields& other) const {
    return fields_ == other.fields_;
}

Data Data::fromPoints(const std::vector<Vec2>& points) {
    return List(points.begin(), points.end());
}

double Data::number() const {
    if (const double* number = std::get_if<double>(&value_))
        return *number;
    if (const LongInteger* integer = longInteger())
        return parseNumber(integer->digits).value_or(0);
    return isFlag() && std::get<bool>(value_) ? 1 : 0;
}

const std::string& Data::text() const {
    return heldOrEmpty<std::string>(value_);
}

const Data::List& Data::list() const {
    return heldOrEmpty<List>(value_);
}

const Fields& Data::fields() const {
    return heldOrEmpty<Fields>(value_);
}

Vec2 Data::pair() const {
    return asPair(*this).value_or(Vec2{});
}

std::vector<Vec2> Data::points() const {
    std::vector<Vec2> result;
    for (const Data& point : list())
        result.push_back(point.pair());
    return result;
}

bool Data::operator==(const Data& other) const {
    return value_ == other.value_;
}

std::optional<double> asNumber(const Data& data) {
    if (data.isNumber() && std::isfinite(data.number()))
        return data.number();
    return parseNumber(data.text());
}

std::optional<bool> asFlag(const Data& data) {
    if (data.isFlag())
        return data.flag();
    if (sameName(trimmed(data.text()), "true") || asNumber(data) == 1.0)
        return true;
    if (sameName(trimmed(data.text()), "false") || asNumber(data) == 0.0)
        return false;
    return std::nullopt;
}

std::optional<Vec2> asPair(const Data& data) {
    if (data.list().size() != 2)
        return std::nullopt;
    const auto x = asNumber(data.list()[0]);
    const auto y = asNumber(data.list()[1]);
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

} // namespace topple
