#include "editor/layout/object_finder.h"

#include "editor/layout/layout_marks.h"

namespace topple {

const Shared<ObjectType>* ObjectFinder::find(const std::string& name) {
    if (const auto known = bySpelling_.find(name); known != bySpelling_.end())
        return known->second;
    if (byKey_.empty())
        for (const Shared<ObjectType>& object : objects_)
            byKey_.emplace(nameKey(object->name), &object);
    const auto found = byKey_.find(nameKey(name));
    return bySpelling_[name] = found != byKey_.end() ? found->second : nullptr;
}

std::vector<const PlacedInstance*> shownInstancesOfKind(const Project& project, const Layout& layout,
                                                        std::string_view kind) {
    std::set<ObjectId> wanted;
    for (const Shared<ObjectType>& object : project.objects)
        if (sameName(object->kind, kind))
            wanted.insert(object->id);
    std::vector<const PlacedInstance*> found;
    ObjectFinder objects(project);
    for (const Shared<Layer>& layer : layout.layers) {
        if (wanted.empty() || isHiddenInEditor(settingsOf(project, *layer)))
            continue;
        for (const PlacedInstance& instance : layer->instances)
            if (const auto* object = objects.find(instance.object); object != nullptr && wanted.contains((*object)->id))
                found.push_back(&instance);
    }
    return found;
}

bool hasMoreInstancesThan(const Project& project, const ObjectType& object, size_t count) {
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            for (const PlacedInstance& instance : layer->instances)
                if (sameName(instance.object, object.name) && count-- == 0)
                    return true;
    return false;
}

} // namespace topple
