#pragma once

#include "engine/events/nodes.h"

namespace topple {

inline constexpr size_t kMaxCallDepth = 3000;

// `function` is an index into the program's, and `arguments` have the types of its parameters.
CompiledInstruction callStep(size_t function, std::vector<Operand> arguments);
Operand callNode(size_t function, std::vector<Operand> arguments, ValueType result);

// For the innermost call, which it may also end.
CompiledInstruction resultStep(Operand result, bool leaves);

} // namespace topple
