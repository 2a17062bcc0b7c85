#include "editor/layout/instance_edits.h"

#include "editor/layout/grid.h"
#include "editor/layout/layout_marks.h"
#include "editor/layout/object_finder.h"
#include "model/assembly_edits.h"
#include "model/joint_edits.h"

namespace topple {
namespace {

// The other layers stay shared with the undo history.
void editLayersWith(Layout& layout, const InstanceIds& ids,
                    const std::function<void(InstanceList&, const IsAmong&)>& edit) {
    const IsAmong isAmong(ids);
    for (Shared<Layer>& layer : layout.layers)
        if (std::any_of(layer->instances.begin(), layer->instances.end(), std::cref(isAmong)))
            edit(layer.edit().instances, isAmong);
}

void editEachInstance(Layout& layout, const InstanceIds& ids, const std::function<void(PlacedInstance&)>& edit) {
    editLayersWith(layout, ids, [&](InstanceList& instances, const IsAmong& isAmong) {
        for (PlacedInstance* instance : instances.editWhere(isAmong))
            edit(*instance);
    });
}

// A number that does not change keeps all the digits that someone typed.
void setPosition(PlacedInstance& instance, Vec2 position) {
    const auto settled = [](double old, double wish) { return wish == old ? old : tidy(wish); };
    instance.position = {settled(instance.position.x, position.x), settled(instance.position.y, position.y)};
}

void putInFront(Layer& layer, const std::vector<PlacedInstance>& instances) {
    setHiddenInEditor(layer, false);
    for (const PlacedInstance& instance : instances)
        layer.instances.append(instance);
}

Assembly unlockedCopyOf(Assembly parts) {
    for (PlacedInstance& instance : parts.instances)
        setLocked(instance, false);
    return withFreshIds(std::move(parts));
}

} // namespace

void changePlacements(Project& draft, LayoutId layout, const PlacementChanges& changes) {
    Layout* edited = editById(draft.layouts, layout);
    if (edited == nullptr)
        return;
    ObjectFinder objects(draft);
    InstanceIds ids;
    for (const auto& [id, change] : changes)
        ids.push_back(id);
    editEachInstance(*edited, ids, [&](PlacedInstance& instance) {
        const PlacementChange& change = changes.at(instance.id);
        setPosition(instance, change.position);
        if (change.angle)
            instance.angle = tidy(normalized(tidy(*change.angle)));
        if (!change.size)
            return;
        instance.size = tidy(*change.size);
        const Shared<ObjectType>* object = objects.find(instance.object);
        if (object != nullptr && instance.size == (*object)->size)
            instance.size.reset();
    });
}

void moveInstances(Layout& layout, const InstanceIds& ids, Vec2 distance) {
    editEachInstance(layout, ids,
                     [&](PlacedInstance& instance) { setPosition(instance, instance.position + distance); });
}

InstanceIds addInstances(Layout& layout, LayerId layer, Assembly parts) {
    Layer* target = editById(layout.layers, layer);
    if (target == nullptr)
        return {};
    parts = unlockedCopyOf(std::move(parts));
    putInFront(*target, parts.instances);
    layout.joints.insert(layout.joints.end(), parts.joints.begin(), parts.joints.end());
    return idsOf(parts.instances);
}

std::map<InstanceId, InstanceId> duplicateInstances(Layout& layout, const InstanceIds& ids, Vec2 distance) {
    Assembly parts = unlockedCopyOf(assemblyOf(layout, ids));
    moveAssembly(parts, distance);
    layout.joints.insert(layout.joints.end(), parts.joints.begin(), parts.joints.end());
    std::map<InstanceId, InstanceId> copies;
    auto nextCopy = parts.instances.begin();
    editLayersWith(layout, ids, [&](InstanceList& instances, const IsAmong& isAmong) {
        for (const PlacedInstance& original : InstanceList(instances)) {
            if (!isAmong(original))
                continue;
            copies[original.id] = nextCopy->id;
            instances.append(*nextCopy++);
        }
    });
    return copies;
}

void removeInstances(Layout& layout, const InstanceIds& ids) {
    removeInstancesIf(layout, IsAmong(ids));
}

void sendInstancesTo(Layout& layout, const InstanceIds& ids, ZEnd end) {
    editLayersWith(layout, ids, [end](InstanceList& instances, const IsAmong& isAmong) {
        std::vector<PlacedInstance> ordered = instances.toVector();
        std::stable_partition(ordered.begin(), ordered.end(),
                              [&](const PlacedInstance& instance) { return isAmong(instance) == (end == ZEnd::Back); });
        instances = InstanceList(std::move(ordered));
    });
}

void stepInstancesToward(Layout& layout, const InstanceIds& ids, ZEnd end) {
    editLayersWith(layout, ids, [end](InstanceList& instances, const IsAmong& isAmong) {
        std::vector<bool> isMoved;
        for (const PlacedInstance& instance : instances)
            isMoved.push_back(isAmong(instance));
        // From the end that they move to, so that neighbors move as a block.
        for (size_t step = 1; step < isMoved.size(); ++step) {
            const size_t from = end == ZEnd::Back ? step : isMoved.size() - 1 - step;
            const size_t to = end == ZEnd::Back ? from - 1 : from + 1;
            if (!isMoved[from] || isMoved[to])
                continue;
            std::swap(instances.edit(from), instances.edit(to));
            isMoved[from] = false;
            isMoved[to] = true;
        }
    });
}

void lockInstances(Layout& layout, const InstanceIds& ids, bool isLocked) {
    editEachInstance(layout, ids, [isLocked](PlacedInstance& instance) { setLocked(instance, isLocked); });
}

void moveInstancesToLayer(Layout& layout, const InstanceIds& ids, LayerId layer) {
    if (findById(layout.layers, layer) == nullptr)
        return;
    const std::vector<PlacedInstance> moved = assemblyOf(layout, ids).instances;
    editLayersWith(layout, ids, [](InstanceList& instances, const IsAmong& isAmong) { instances.eraseWhere(isAmong); });
    putInFront(*editById(layout.layers, layer), moved);
}

Vec2 shiftToFreeSpot(const Layout& layout, Vec2 position, Vec2 step) {
    const auto isTaken = [&](Vec2 spot) {
        return std::any_of(layout.layers.begin(), layout.layers.end(), [&](const Shared<Layer>& layer) {
            return std::any_of(layer->instances.begin(), layer->instances.end(),
                               [&](const PlacedInstance& instance) { return length(instance.position - spot) < 1; });
        });
    };
    constexpr int kMostSteps = 50;
    int steps = 0;
    while (steps < kMostSteps && isTaken(position + step * steps))
        ++steps;
    return step * steps;
}

} // namespace topple
