#pragma once

#include "eventsheets/check_sheet.h"
#include "model/check_reporter.h"

namespace topple {

// Warns where the rules of picking, which are Construct's, give something other than the author is likely to expect.
void checkPicking(const Reporter& sheet, const std::vector<CheckedEvent>& events);

} // namespace topple
