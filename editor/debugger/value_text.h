#pragma once

#include "base/data.h"

#include <QString>

namespace topple {

// A number to three decimals, a text in quotes, and a flag as true or false.
QString debugTextOf(const Data& value);
// Such as "0.25 ms".
QString millisecondsTextOf(double seconds);

} // namespace topple
