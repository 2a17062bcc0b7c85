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
    std::optional<ImportedImage> image;     // Ignored by a kind that has no image.
    std::vector<ImportedImage> laterFrames; // With these, a sprite's image is the first frame of an animation.
};

// With an image, the object takes the image's size, or less if that would not fit in the viewport.
// A round image gives it a round shape.
ObjectId addNewObject(Project& draft, const Catalogue& catalogue, const NewObject& wish);
NewObject spriteOf(const ImportedImage& image, const Catalogue& catalogue);
// Images of one size whose names differ only in a final number, as run1.png and run2.png do, make one animated sprite.
std::vector<NewObject> spritesOf(const std::vector<ImportedImage>& images, const Catalogue& catalogue);

// False for an object that has no place in a layout, such as an array.
bool isPlaceable(const ObjectType& object, const Catalogue& catalogue);
// Null when there is none. The tint that every object has does not count as its color.
const PropertyDescriptor* firstPropertyOf(const KindDescriptor& kind, PropertyKind propertyKind);

const std::vector<Color>& pleasantColors();
// The one that the fewest objects have.
Color nextPleasantColor(const Project& project, const Catalogue& catalogue);

} // namespace topple
