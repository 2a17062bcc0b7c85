// How a World goes on with a project that has been edited.
#include "engine/world/name_changes.h"
#include "engine/world/world.h"
#include "model/families.h"

namespace topple {
namespace {

template <class List>
void followRenames(List& items, const std::vector<std::string>& newNames) {
    for (const NameChange& change : renamesBetween(namesOf(items), newNames))
        if (const std::optional<size_t> index = indexOfName(items, change.from))
            items[*index].name = change.to;
}

} // namespace

void World::adopt(const Project& edited, std::vector<Blueprint> changed) {
    project_ = edited;
    for (Blueprint& now : changed) {
        Blueprint& kept = blueprints_[static_cast<size_t>(now.type)];
        // The picks point into the list of partners.
        now.partners = std::move(kept.partners);
        now.families = std::move(kept.families);
        now.lifespan = kept.lifespan;
        kept = std::move(now);
    }
    const Layout& layout = *findNamed(project_.layouts, layoutName_);
    layoutSize_ = layout.size;
    background_ = layout.background;
    const Data view = view_.saved();
    view_ = View(project_, layout);
    view_.restore(view);
}

void World::adoptNames(const Project& edited) {
    for (Blueprint& blueprint : blueprints_) {
        const ObjectType* object = findById(edited.objects, blueprint.object.id);
        // No object can have this name, so one that has taken over the old name does not get its instances.
        blueprint.object.name = object != nullptr ? object->name : " ";
        project_.objects[static_cast<size_t>(blueprint.type)].edit().name = blueprint.object.name;
        if (object == nullptr)
            continue;
        const ObjectType whole = withInherited(edited, *object);
        followRenames(blueprint.object.variables, namesOf(whole.variables));
        followRenames(blueprint.behaviors, namesOf(whole.behaviors));
    }
    for (Shared<Family>& family : project_.families)
        if (const Family* now = findById(edited.families, family->id))
            family.edit().name = now->name;
    for (const NameChange& change :
         renamesBetween(namesOf(project_.collisionFilters), namesOf(edited.collisionFilters)))
        filters_.rename(change.from, change.to);
    for (Shared<Layout>& layout : project_.layouts) {
        const Layout* now = findById(edited.layouts, layout->id);
        if (now == nullptr)
            continue;
        Layout renamed = *layout;
        renamed.name = now->name;
        for (Shared<Layer>& layer : renamed.layers)
            if (const Layer* nowLayer = findById(now->layers, layer->id))
                layer.edit().name = nowLayer->name;
        adoptLayoutNames(*layout, renamed);
        layout = std::move(renamed);
    }
}

// The two have the same layers.
void World::adoptLayoutNames(const Layout& was, const Layout& now) {
    const bool isRunning = was.name == layoutName_;
    for (size_t index = 0; index < was.layers.size(); ++index) {
        if (visitedLayers_.erase(visitKey(was.name, *was.layers[index])) > 0)
            visitedLayers_.insert(visitKey(now.name, *now.layers[index]));
        if (isRunning)
            view_.layers[index].name = now.layers[index]->name;
    }
    if (isRunning)
        layoutName_ = now.name;
    if (auto left = remembered_.extract(was.name)) {
        left.key() = now.name;
        remembered_.insert(std::move(left));
    }
}

} // namespace topple
