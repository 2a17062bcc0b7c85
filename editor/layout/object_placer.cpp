#include "editor/layout/object_placer.h"

#include "editor/arrange/partners.h"
#include "editor/instances/object_transfer.h"
#include "editor/layout/canvas_options.h"
#include "editor/layout/handles.h"
#include "editor/layout/instance_index.h"
#include "editor/layout/placement_news.h"
#include "model/assembly_edits.h"

namespace topple {

void ObjectPlacer::placeObject(const std::string& objectName, Vec2 point) {
    const ObjectType* object = findNamed(workspace_.project().objects, objectName);
    if (object != nullptr && isPlaceable(*object, workspace_.catalogue()))
        addOne(tr("Place instance"), point, [instance = PlacedInstance{.object = object->name}](Project&) {
            return Assembly{.instances = {instance}};
        });
}

ObjectId ObjectPlacer::addObject(const NewObject& wish, Vec2 point) {
    ObjectId id;
    if (!wish.kind->isPlaced) {
        workspace_.apply(tr("Add object"), [&](Project& draft) {
            id = addNewObject(draft, workspace_.catalogue(), wish);
            return Status();
        });
        workspace_.selection().select({.kind = Subject::Kind::Object, .object = id});
        return id;
    }
    addOne(tr("Add object"), point, [&](Project& draft) {
        id = addNewObject(draft, workspace_.catalogue(), wish);
        return Assembly{.instances = {{.object = findById(draft.objects, id)->name}}};
    });
    return id;
}

void ObjectPlacer::addSprites(const std::vector<ImportedImage>& images, Vec2 point) {
    if (images.empty())
        return;
    addAndSelect(tr("Import images"), point, [&](Project& draft) {
        constexpr double kGap = 16;
        std::vector<PlacedInstance> instances;
        Vec2 corner;
        double rowHeight = 0;
        for (const NewObject& sprite : spritesOf(images, workspace_.catalogue())) {
            const ObjectId id = addNewObject(draft, workspace_.catalogue(), sprite);
            const ObjectType& object = *findById(draft.objects, id);
            if (corner.x > 0 && corner.x + object.size.x > draft.viewport.x)
                corner = {0, corner.y + std::exchange(rowHeight, 0) + kGap};
            instances.push_back({.object = object.name, .position = corner + object.size / 2});
            corner.x += object.size.x + kGap;
            rowHeight = std::max(rowHeight, object.size.y);
        }
        return Assembly{.instances = std::move(instances)};
    });
}

void ObjectPlacer::paste(const CopiedInstances& copied, std::optional<Vec2> point) {
    if (copied.parts.instances.empty()) {
        emit workspace_.hintChanged(tr("The clipboard holds no instances. Select some and copy them first."));
        return;
    }
    ObjectFinder own(workspace_.project());
    ObjectFinder brought(copied.source);
    for (const PlacedInstance& instance : copied.parts.instances) {
        if (own.find(instance.object) == nullptr && brought.find(instance.object) == nullptr) {
            emit workspace_.refused(
                tr("This cannot be pasted, because the project has no object named “%1”.").arg(toQt(instance.object)));
            return;
        }
    }
    const size_t objectCount = workspace_.project().objects.size();
    addAndSelect(tr("Paste instances"), point, [&](Project& draft) {
        return adoptExcerpt(draft, workspace_.catalogue(), copied.source, copied.parts);
    });
    const QStringList added = toQtList(namesOf(workspace_.project().objects)).mid(static_cast<qsizetype>(objectCount));
    if (!added.isEmpty())
        emit workspace_.hintChanged(tr("Added to the project: %1").arg(added.join(u", ")));
}

void ObjectPlacer::placeAssembly(AssemblyId id, Vec2 point) {
    const Assembly* assembly = findById(workspace_.project().assemblies, id);
    if (assembly == nullptr)
        return;
    if (assembly->instances.empty())
        emit workspace_.refused(tr("“%1” has no instances, so there is nothing to place.").arg(toQt(assembly->name)));
    else
        addAndSelect(tr("Place assembly"), point, [parts = *assembly](Project&) { return parts; });
}

void ObjectPlacer::addOne(const QString& label, Vec2 point, const Maker& make) {
    const GestureId gesture = GestureId::random();
    for (const InstanceId added : addAndSelect(label, point, make, gesture))
        PlacementNews::of(workspace_).announce(layout_, added, gesture);
}

InstanceIds ObjectPlacer::addAndSelect(const QString& label, std::optional<Vec2> point, const Maker& make,
                                       GestureId gesture) {
    InstanceIds added;
    workspace_.apply(
        label,
        [&](Project& draft) {
            Assembly parts = make(draft);
            if (Layout* layout = editById(draft.layouts, layout_)) {
                Vec2 distance = point ? distanceTo(draft, parts, *point) : Vec2();
                distance = distance + shiftToFreeSpot(*layout, parts.instances.front().position + distance, copyStep());
                moveAssembly(parts, distance);
                placeMissingPartners(draft, *layout, parts.instances);
                added = addInstances(*layout, workspace_.selection().activeLayer(*layout), std::move(parts));
            }
            return Status();
        },
        gesture);
    if (!added.empty())
        workspace_.selection().selectInstances(layout_, added);
    return added;
}

Vec2 ObjectPlacer::distanceTo(const Project& draft, const Assembly& parts, Vec2 point) const {
    InstanceIndex index(workspace_.catalogue());
    Layout alone = layoutOfAssembly(parts);
    // So that it is not taken for a borrower of a global layer.
    alone.layers.front().edit().isGlobal = true;
    index.update(draft, alone);
    const Placement frame = frameOf(index.picture().instances);
    // Near the layout's top or left edge, the start of a text would otherwise land out of the player's sight.
    const auto keptInside = [](double middle, double extent) {
        return middle < 0 ? middle : std::max(middle, extent / 2);
    };
    const Vec2 size = frame.bounds().size();
    const Vec2 middle{keptInside(point.x, size.x), keptInside(point.y, size.y)};
    return CanvasOptions::load().grid.moveFor(frame, middle - frame.pointAt({0.5, 0.5}));
}

Vec2 copyStep() {
    const Grid grid = CanvasOptions::load().grid;
    return Vec2{1, 1} * (grid.snaps ? grid.size : 20);
}

} // namespace topple
