#pragma once

#include "eventsheets/descriptors.h"

namespace topple {

struct PropertySection {
    std::string id; // Empty for the first, which stands under the behavior's own heading.
    Phrase title;
    std::vector<const PropertyDescriptor*> properties;
};

// Every property of the behavior, once. Only Physics has enough of them to need more than one section.
std::vector<PropertySection> sectionsOf(const KindDescriptor& behavior);

} // namespace topple
