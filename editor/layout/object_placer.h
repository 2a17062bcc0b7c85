#pragma once

#include "editor/core/workspace.h"
#include "editor/layout/instance_clipboard.h"
#include "editor/layout/instance_edits.h"
#include "editor/layout/object_edits.h"

#include <QCoreApplication>

namespace topple {

// Puts new instances on a layout's active layer, with their middle at a point, and selects them. Each call is one
// undo step.
class ObjectPlacer {
    Q_DECLARE_TR_FUNCTIONS(ObjectPlacer)

public:
    ObjectPlacer(Workspace& workspace, LayoutId layout) : workspace_(workspace), layout_(layout) {}

    void placeObject(const std::string& objectName, Vec2 point);
    // The object is added even if there is no layout to place it on. One of a kind that has no place is only selected.
    ObjectId addObject(const NewObject& wish, Vec2 point);
    // A sprite of each, or of each numbered series, side by side.
    void addSprites(const std::vector<ImportedImage>& images, Vec2 point);
    // Without a point, where they were copied from or as near as is free.
    void paste(const CopiedInstances& copied, std::optional<Vec2> point);
    // Ordinary copies, which keep no link to the assembly.
    void placeAssembly(AssemblyId id, Vec2 point);

private:
    // `make` gives instances that stand right relative to each other.
    using Maker = std::function<Assembly(Project& draft)>;
    InstanceIds addAndSelect(const QString& label, std::optional<Vec2> point, const Maker& make,
                             GestureId gesture = {});
    void addOne(const QString& label, Vec2 point, const Maker& make);
    Vec2 distanceTo(const Project& draft, const Assembly& parts, Vec2 point) const;

    Workspace& workspace_;
    LayoutId layout_;
};

// How far from its original a copy is put, so that both can be seen.
Vec2 copyStep();

} // namespace topple
