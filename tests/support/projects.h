#pragma once

#include "base/result.h"
#include "model/project.h"

#include <stdexcept>

namespace topple {

// Fails the test, with the error's own words, if there is no value.
template <class T>
T valueOf(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().message().english());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

// The message, or "" if there was no error.
template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "" : result.error().message().english();
}

Project projectFromJson(std::string_view json);

// One layout, "Level", of 4000 by 4000, with the layer "Main" and the sheet "Main". Each field is JSON without its
// outer brackets or braces.
struct ProjectSketch {
    std::string objects;
    std::string instances;
    std::string events;
    std::string variables;
    std::string settings; // More keys of the project.
};
Project projectFrom(const ProjectSketch& sketch);

} // namespace topple
