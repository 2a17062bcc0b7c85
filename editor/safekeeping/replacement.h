#pragma once

#include "model/document.h"

namespace topple {

// The edit that puts another version of the whole project in its place.
inline Document::Edit replacementBy(Project version) {
    return [version = std::move(version)](Project& draft) {
        draft = version;
        return Status();
    };
}

} // namespace topple
