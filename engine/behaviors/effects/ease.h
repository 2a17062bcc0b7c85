#pragma once

#include "eventsheets/descriptors.h"

namespace topple::effects {

std::vector<Choice> easeChoices();
// How much of the way is done when this much of the time, from 0 to 1, has passed. `ease` is among the choices.
double eased(size_t ease, double time);

} // namespace topple::effects
