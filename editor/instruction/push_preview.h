#pragma once

#include "eventsheets/check_instruction.h"
#include "model/project.h"

#include <QString>

namespace topple {

struct PushPreview {
    QString text;
    bool movesObject = false;
};

// The speed that an impulse or a force would give the object, or why it gives none. Empty for other instructions, and
// when the strength is known only in play.
PushPreview describePush(const CheckedInstruction& checked, const Project& project, const Catalogue& catalogue);

} // namespace topple
