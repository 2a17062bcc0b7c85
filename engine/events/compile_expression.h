#pragma once

#include "engine/events/binding.h"
#include "eventsheets/check_instruction.h"

// These take only what the checker found no error in. They add slots to the runtime's state, but change no value.
namespace topple {

Operand compileExpression(const Expression& expression, Runtime& runtime);
BoundArgument compileArgument(const CheckedArgument& argument, const ObjectSymbol& owner, const Symbols& symbols,
                              Runtime& runtime);
InstanceSource instanceSourceOf(const ObjectSymbol& object, const BehaviorSymbol* behavior, Runtime& runtime);

// The index of the running layout's layer with this name or number. It warns, and gives -1, if there is none.
NumberPtr layerIndex(const Operand& nameOrNumber);

} // namespace topple
