#pragma once

namespace topple {

// System's condition and action that mark what an import could not convert. The row's comment holds the original.
// The checker warns of them, and pickers do not offer them.
inline constexpr const char* kUnconvertedId = "not-converted";

} // namespace topple
