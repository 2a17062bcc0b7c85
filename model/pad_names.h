#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

// As events and game tests name them, in the order of PadButton and of PadAxis.
const std::vector<Choice>& padButtonChoices();
const std::vector<Choice>& padAxisChoices();

} // namespace topple
