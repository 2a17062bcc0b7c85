#include "editor/layout/object_edits.h"

#include "base/files.h"
#include "editor/layout/grid.h"
#include "model/part_edits.h"
#include "model/properties.h"
#include "model/rename.h"

namespace topple {
namespace {

Vec2 sizeWithin(Vec2 size, Vec2 room) {
    const Vec2 fitted = whole(size * std::min({1.0, room.x / size.x, room.y / size.y}));
    return {std::max(1.0, fitted.x), std::max(1.0, fitted.y)};
}

std::optional<Color> colorOfObject(const ObjectType& object, const Catalogue& catalogue) {
    const KindDescriptor* kind = catalogue.find(KindRole::Object, object.kind);
    const PropertyDescriptor* color = kind != nullptr ? firstPropertyOf(*kind, PropertyKind::Color) : nullptr;
    if (color == nullptr || !imagesOf(object, catalogue).empty())
        return std::nullopt;
    return parseColor(propertyValue(*color, object.properties).text());
}

} // namespace

ObjectId addNewObject(Project& draft, const Catalogue& catalogue, const NewObject& wish) {
    const bool isNameFine = checkNewName(draft, catalogue, {Referent::Kind::Object}, wish.name).has_value();
    const ObjectId id = addObject(draft, *wish.kind, wish.name);
    ObjectType& object = *editById(draft.objects, id);
    if (isNameFine)
        object.name = wish.name;
    object.properties = wish.properties;
    if (const PropertyDescriptor* image = firstPropertyOf(*wish.kind, PropertyKind::Image); image && wish.image) {
        object.properties.set(image->id, addAsset(draft, wish.image->fileName, wish.image->bytes));
        if (wish.image->isRound && wish.kind->findProperty("shape") != nullptr)
            object.properties.set("shape", "circle");
        const Vec2 fitted = sizeWithin(wish.image->size, draft.viewport);
        // A single tile would not show that it repeats.
        const Vec2 least = wish.kind->findProperty("tileSize") != nullptr ? object.size : Vec2();
        object.size = {std::max(fitted.x, least.x), std::max(fitted.y, least.y)};
    }
    return id;
}

NewObject spriteOf(const ImportedImage& image, const Catalogue& catalogue) {
    const KindDescriptor* kind = catalogue.find(KindRole::Object, ObjectType().kind);
    // addObject knows how to make a name of any text.
    Project scratch;
    addObject(scratch, *kind, Path(image.fileName).stem().string());
    return {.kind = kind, .name = scratch.objects.front()->name, .image = image};
}

const PropertyDescriptor* firstPropertyOf(const KindDescriptor& kind, PropertyKind propertyKind) {
    for (const PropertyDescriptor& property : kind.properties)
        if (property.kind == propertyKind)
            return &property;
    return nullptr;
}

const std::vector<Color>& pleasantColors() {
    // Neighbors differ clearly, and none is the blue of the selection.
    static const std::vector<Color> colors{{229, 72, 77},  {48, 164, 108}, {245, 166, 35},
                                           {142, 78, 198}, {5, 162, 194},  {233, 97, 168},
                                           {161, 114, 78}, {139, 184, 47}, {96, 108, 128}};
    return colors;
}

Color nextPleasantColor(const Project& project, const Catalogue& catalogue) {
    std::vector<std::optional<Color>> used;
    used.reserve(project.objects.size());
    for (const Shared<ObjectType>& object : project.objects)
        used.push_back(colorOfObject(*object, catalogue));
    const auto uses = [&](Color color) { return std::count(used.begin(), used.end(), color); };
    return *std::min_element(pleasantColors().begin(), pleasantColors().end(),
                             [&](Color a, Color b) { return uses(a) < uses(b); });
}

} // namespace topple
