#pragma once

#include "base/geometry.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace topple {

class Data;
struct Field;

// Named values, in the order in which they were added. Names ignore case.
class Fields {
public:
    Fields();
    Fields(std::initializer_list<Field> fields);
    // Defined where Field is complete.
    Fields(const Fields& other);
    Fields(Fields&& other) noexcept;
    Fields& operator=(const Fields& other);
    Fields& operator=(Fields&& other) noexcept;
    ~Fields();

    // Null when there is none.
    const Data* find(std::string_view name) const;
    // A null Data when there is none.
    const Data& operator[](std::string_view name) const;
    void set(std::string_view name, Data value);
    // Adds without looking for the name first.
    void append(std::string name, Data value);
    void reserve(size_t count);
    void appendAll(const Fields& more);
    void erase(std::string_view name);
    void rename(std::string_view from, std::string_view to);

    bool empty() const;
    size_t size() const;
    const Field* begin() const;
    const Field* end() const;
    bool operator==(const Fields& other) const;

private:
    std::vector<Field> fields_;
};

// What a project file can hold: a property's value, an argument, or something that this version does not know.
// Asking for the wrong type gives zero or an empty value, never an error.
class Data {
public:
    using List = std::vector<Data>;
    // An integer that a double would round. Other programs' ids must survive a save.
    struct LongInteger {
        std::string digits;
        bool operator==(const LongInteger&) const = default;
    };

    Data() = default;
    Data(bool flag) : value_(flag) {}
    Data(double number) : value_(number) {}
    Data(int number) : value_(static_cast<double>(number)) {}
    Data(std::string text) : value_(std::move(text)) {}
    Data(const char* text) : value_(std::string(text)) {}
    Data(Vec2 pair) : value_(List{Data(pair.x), Data(pair.y)}) {}
    Data(List list) : value_(std::move(list)) {}
    Data(Fields fields) : value_(std::move(fields)) {}
    Data(LongInteger integer) : value_(std::move(integer)) {}
    static Data fromPoints(const std::vector<Vec2>& points);

    bool isNull() const { return std::holds_alternative<std::monostate>(value_); }
    bool isFlag() const { return std::holds_alternative<bool>(value_); }
    bool isNumber() const { return std::holds_alternative<double>(value_) || longInteger() != nullptr; }
    bool isText() const { return std::holds_alternative<std::string>(value_); }
    bool isList() const { return std::holds_alternative<List>(value_); }
    bool isFields() const { return std::holds_alternative<Fields>(value_); }

    bool flag() const { return number() != 0; }
    // A flag reads as 1 or 0.
    double number() const;
    const std::string& text() const;
    const List& list() const;
    const Fields& fields() const;
    Vec2 pair() const;
    std::vector<Vec2> points() const;
    const LongInteger* longInteger() const { return std::get_if<LongInteger>(&value_); }

    bool operator==(const Data& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, List, Fields, LongInteger> value_;
};

struct Field {
    std::string name;
    Data value;

    bool operator==(const Field&) const = default;
};

// These forgive what people type: "12" for 12, and "true" or 1 for true.
std::optional<double> asNumber(const Data& data);
std::optional<bool> asFlag(const Data& data);
std::optional<Vec2> asPair(const Data& data);

} // namespace topple
