#pragma once

#include "base/data.h"

#include <cstdint>

// Saves and restores a struct that names each of its members once:
//   static void members(auto& self, auto visit) { visit("time", self.time); }
namespace topple {

template <class T>
Data storedForm(const T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> || std::is_same_v<T, Vec2>) {
        return value;
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        return static_cast<double>(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? storedForm(*value) : Data();
    } else if constexpr (requires { value.begin(); }) {
        Data::List list;
        list.reserve(value.size());
        for (const auto& item : value)
            list.push_back(storedForm(item));
        return list;
    } else {
        Fields fields;
        T::members(value, [&](const char* name, const auto& member) { fields.append(name, storedForm(member)); });
        return fields;
    }
}

// A member that is missing keeps its default. An enum may come back as none of its names.
template <class T>
void readStoredForm(const Data& data, T& value) {
    if (data.isNull())
        return;
    if constexpr (std::is_same_v<T, bool>) {
        value = data.flag();
    } else if constexpr (std::is_same_v<T, double>) {
        value = data.number();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = data.text();
    } else if constexpr (std::is_same_v<T, Vec2>) {
        value = data.pair();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        const bool fits = std::abs(data.number()) < 0x1p53;
        value = static_cast<T>(fits ? static_cast<std::int64_t>(data.number()) : 0);
    } else if constexpr (requires { value.has_value(); }) {
        readStoredForm(data, value.emplace(typename T::value_type{}));
    } else if constexpr (requires { value.begin(); }) {
        for (const Data& item : data.list())
            readStoredForm(item, value.emplace_back());
    } else {
        T::members(value, [&](const char* name, auto& member) { readStoredForm(data.fields()[name], member); });
    }
}

template <class T>
T fromStoredForm(const Data& data) {
    T value{};
    readStoredForm(data, value);
    return value;
}

// For KindBuilder::stateField.
template <class T>
struct Stored : T {
    Data saved() const { return storedForm<T>(*this); }
    static Stored restored(const Data& data) { return {fromStoredForm<T>(data)}; }
};

} // namespace topple
