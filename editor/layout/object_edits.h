#pragma once

#include "editor/assets/image_import.h"
#include "eventsheets/descriptors.h"
#include "model/project.h"

// Edits that make new objects.
namespace topple {

struct NewObject {
    const KindDescriptor* kind = nullptr;
    std::string name; // A wish, unless it is valid and free.
    Fields properties;
    std::optional<ImportedImage> image; // Ignored by a kind that has no image.
};

// With an image, the object takes the image's size, or less if that would not fit in the viewport.
// A round image gives it a round shape.
ObjectId addNewObject(Project& draft, const Catalogue& catalogue, const NewObject& wish);
NewObject spriteOf(const ImportedImage& image, const Catalogue& catalogue);

// Null when there is none.
const PropertyDescriptor* firstPropertyOf(const KindDescriptor& kind, PropertyKind propertyKind);

const std::vector<Color>& pleasantColors();
// The one that the fewest objects have.
Color nextPleasantColor(const Project& project, const Catalogue& catalogue);

} // namespace topple
