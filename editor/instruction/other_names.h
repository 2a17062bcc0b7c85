#pragma once

#include "eventsheets/descriptors.h"

#include <QStringList>

namespace topple {

// What else people call an instruction: its name in Construct, and everyday words. In lower-case English.
QStringList otherNamesOf(const KindDescriptor& kind, const InstructionDescriptor& instruction);

} // namespace topple
