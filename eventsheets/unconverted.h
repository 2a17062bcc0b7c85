#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

// System's condition and action that mark what an import could not convert. The row's comment holds the original.
// The checker warns of them, and pickers do not offer them.
inline constexpr const char* kUnconvertedCondition = "unconverted-condition";
inline constexpr const char* kUnconvertedAction = "unconverted-action";

inline bool isUnconverted(const InstructionDescriptor& descriptor) {
    return descriptor.id == kUnconvertedCondition || descriptor.id == kUnconvertedAction;
}

} // namespace topple
