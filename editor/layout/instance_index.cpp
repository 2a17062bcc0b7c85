#include "editor/layout/instance_index.h"

#include "base/json.h"
#include "editor/layout/layout_marks.h"

#include <unordered_set>

namespace topple {
namespace {

// Making a world costs something for each object, so those with no instance here are left out. Without containers,
// no partner is drawn that is not really placed.
Project projectForDrawing(const Project& project, const Layout& layout) {
    Project trimmed{.viewport = project.viewport,
                    .isPixelArt = project.isPixelArt,
                    .physics = project.physics,
                    .collisionGroups = project.collisionGroups,
                    .collisionFilters = project.collisionFilters,
                    .families = project.families,
                    .files = project.files};
    ObjectFinder objects(project);
    std::unordered_set<const Shared<ObjectType>*> taken{nullptr};
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& instance : layer->instances)
            if (const Shared<ObjectType>* object = objects.find(instance.object); taken.insert(object).second)
                trimmed.objects.push_back(*object);
    return trimmed;
}

} // namespace

void InstanceIndex::update(const Project& project, const Layout& layout) {
    followObjects(project);
    ObjectFinder objects(project);
    Parts old = std::exchange(parts_, {});
    picture_.instances.clear();
    picture_.positions = {};
    for (const Shared<Layer>& layer : layout.layers) {
        const Layer& settings = settingsOf(project, *layer);
        if (isHiddenInEditor(settings))
            continue;
        keepParts(settings, objects, old);
        keepParts(*layer, objects, old);
        addToPicture(*layer);
    }
}

DrawList InstanceIndex::drawingOf(const Project& project, const Layout& layout, const Bounds& area) const {
    // A line is drawn far from where it stands, and may run along joints.
    std::set<InstanceId> lines;
    for (const PlacedInstance* line : shownInstancesOfKind(project, layout, "Line"))
        lines.insert(line->id);
    const auto isForLine = [&](const PlacedInstance& instance) {
        return !lines.empty() && (!instance.savedId.isNull() || lines.contains(instance.id));
    };
    Layout seen{.name = layout.name, .size = layout.size, .background = layout.background};
    if (!lines.empty())
        seen.joints = layout.joints;
    for (const Shared<Layer>& layer : layout.layers) {
        const Layer& settings = settingsOf(project, *layer);
        if (isHiddenInEditor(settings))
            continue;
        Layer& copy = seen.layers.emplace_back(settings).edit();
        copy.isVisible = true;
        copy.instances = InstanceList();
        if (&settings != &*layer)
            copyTouching(settings, area, isForLine, copy.instances);
        copyTouching(*layer, area, isForLine, copy.instances);
    }
    return pictureOfLayout(projectForDrawing(project, seen), catalogue_, seen).drawing;
}

void InstanceIndex::followObjects(const Project& project) {
    const auto areShared = [](const Shared<ObjectType>& a, const Shared<ObjectType>& b) { return a.sharesWith(b); };
    if (std::ranges::equal(objects_, project.objects, areShared))
        return;
    objects_ = project.objects;
    parts_.clear();
    auto old = std::exchange(origins_, {});
    for (const Shared<ObjectType>& object : objects_)
        origins_.insert(old.extract(&*object));
}

void InstanceIndex::keepParts(const Layer& layer, ObjectFinder& objects, Parts& old) {
    for (const InstanceList::Chunk& chunk : layer.instances.chunks()) {
        parts_.insert(old.extract(&*chunk));
        if (parts_.contains(&*chunk))
            continue;
        Part part{chunk};
        part.instances.reserve(chunk->size());
        for (const PlacedInstance& placed : *chunk)
            part.instances.push_back(pictureOf(placed, objects));
        parts_.emplace(&*chunk, std::move(part));
    }
}

void InstanceIndex::addToPicture(const Layer& layer) {
    const bool isLayerLocked = isLocked(layer);
    for (const InstanceList::Chunk& chunk : layer.instances.chunks()) {
        for (const PicturedInstance& instance : parts_.at(&*chunk).instances) {
            PicturedInstance& added = picture_.instances.emplace_back(instance);
            added.layer = layer.id;
            added.isLocked = added.isLocked || isLayerLocked;
            picture_.positions.include(added.placement.position);
        }
    }
}

PicturedInstance InstanceIndex::pictureOf(const PlacedInstance& placed, ObjectFinder& objects) {
    const Shared<ObjectType>* object = objects.find(placed.object);
    const std::optional<Vec2> origin = object != nullptr ? originOf(*object, placed) : std::nullopt;
    const Placement placement{placed.position,
                              placed.size.value_or(object != nullptr ? (*object)->size : ObjectType().size),
                              origin.value_or(Placement().origin), placed.angle};
    return {placed.id, {}, placement, origin.has_value(), isLocked(placed)};
}

std::optional<Vec2> InstanceIndex::originOf(const Shared<ObjectType>& object, const PlacedInstance& placed) {
    Fields overrides;
    for (const char* id : {"origin", "animation", "frame"})
        if (const Data* value = placed.properties.find(id))
            overrides.append(id, *value);
    auto origins = origins_.find(&*object);
    if (origins == origins_.end())
        origins = origins_.emplace(&*object, Origins{object}).first;
    const auto [entry, isNew] =
        origins->second.byOverrides.try_emplace(overrides.empty() ? std::string() : jsonLine(overrides));
    if (isNew)
        entry->second = originOfInstance(*object, catalogue_, overrides);
    return entry->second;
}

void InstanceIndex::copyTouching(const Layer& from, const Bounds& area,
                                 const std::function<bool(const PlacedInstance&)>& isNeededAnyway,
                                 InstanceList& to) const {
    for (const InstanceList::Chunk& chunk : from.instances.chunks()) {
        const Part& part = parts_.at(&*chunk);
        for (size_t index = 0; index < chunk->size(); ++index)
            if (part.instances[index].bounds.touches(area) || isNeededAnyway((*chunk)[index]))
                to.append((*chunk)[index]);
    }
}

} // namespace topple
