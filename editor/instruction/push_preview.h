#pragma once

#include "eventsheets/check_instruction.h"
#include "model/project.h"

#include <QString>

namespace topple {

// The speed that an impulse or a force would give the object, as a sentence. Empty for other instructions, and when
// the strength is known only in play.
QString describePush(const CheckedInstruction& checked, const Project& project, const Catalogue& catalogue);

} // namespace topple
