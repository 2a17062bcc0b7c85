#include "editor/layout/object_edits.h"

#include "base/files.h"
#include "editor/layout/grid.h"
#include "model/animations.h"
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

// "run_" and "12" for "run_12.png".
std::pair<std::string, std::string> stemAndNumberOf(const ImportedImage& image) {
    const std::string stem = Path(image.fileName).stem().string();
    const size_t split = stem.find_last_not_of("0123456789") + 1;
    return {stem.substr(0, split), stem.substr(split)};
}

bool areFramesOfOneAnimation(const ImportedImage& a, const ImportedImage& b) {
    const auto [stemOfA, numberOfA] = stemAndNumberOf(a);
    const auto [stemOfB, numberOfB] = stemAndNumberOf(b);
    return a.size == b.size && stemOfA == stemOfB && !numberOfA.empty() && !numberOfB.empty();
}

Data animationOfFrames(Project& draft, const NewObject& wish) {
    Animation animation{.name = "Default", .loops = true};
    animation.frames.push_back({.image = addAsset(draft, wish.image->fileName, wish.image->bytes)});
    for (const ImportedImage& frame : wish.laterFrames)
        animation.frames.push_back({.image = addAsset(draft, frame.fileName, frame.bytes)});
    return animationsData({animation});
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
        if (wish.laterFrames.empty())
            object.properties.set(image->id, addAsset(draft, wish.image->fileName, wish.image->bytes));
        else
            object.properties.set("animations", animationOfFrames(draft, wish));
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

std::vector<NewObject> spritesOf(const std::vector<ImportedImage>& images, const Catalogue& catalogue) {
    std::vector<std::vector<ImportedImage>> series;
    for (const ImportedImage& image : images) {
        const auto found = std::find_if(series.begin(), series.end(), [&](const std::vector<ImportedImage>& frames) {
            return areFramesOfOneAnimation(frames.front(), image);
        });
        (found != series.end() ? *found : series.emplace_back()).push_back(image);
    }
    std::vector<NewObject> sprites;
    for (std::vector<ImportedImage>& frames : series) {
        // Shorter names first, so that 2 comes before 10.
        std::sort(frames.begin(), frames.end(), [](const ImportedImage& a, const ImportedImage& b) {
            return std::pair(a.fileName.size(), a.fileName) < std::pair(b.fileName.size(), b.fileName);
        });
        NewObject& sprite = sprites.emplace_back(spriteOf(frames.front(), catalogue));
        sprite.laterFrames.assign(frames.begin() + 1, frames.end());
        if (frames.size() > 1)
            sprite.name.erase(sprite.name.find_last_not_of("0123456789_") + 1);
    }
    return sprites;
}

bool isPlaceable(const ObjectType& object, const Catalogue& catalogue) {
    const KindDescriptor* kind = catalogue.find(KindRole::Object, object.kind);
    return kind == nullptr || kind->isPlaced;
}

const PropertyDescriptor* firstPropertyOf(const KindDescriptor& kind, PropertyKind propertyKind) {
    for (const PropertyDescriptor& property : kind.properties)
        if (property.kind == propertyKind && property.id != "tint")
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
