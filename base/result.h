#pragma once

#include "base/message.h"

#include <tl/expected.hpp>

namespace topple {

struct Error {
    Message cause;
    std::string file;
    int line = 0;         // From 1; 0 when unknown.
    std::string jsonPath; // Such as "layers[0].instances[3].x".

    // "file:line: path: cause", leaving out what is unknown.
    Message message() const;
};

template <class T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

template <class... Values>
tl::unexpected<Error> fail(Phrase phrase, Values... values) {
    return fail(Error{.cause = Message(phrase, std::move(values)...)});
}

} // namespace topple
