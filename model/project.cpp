#include "model/project.h"

#include "base/files.h"

namespace topple {
namespace {

const PlacedInstance* instanceIn(const Layer& layer, InstanceId id) {
    for (const PlacedInstance& instance : layer.instances)
        if (instance.id == id)
            return &instance;
    return nullptr;
}

} // namespace

const Layer* layerOfInstance(const Layout& layout, InstanceId id) {
    for (const Shared<Layer>& layer : layout.layers)
        if (instanceIn(*layer, id) != nullptr)
            return &*layer;
    return nullptr;
}

const PlacedInstance* findInstance(const Layout& layout, InstanceId id) {
    const Layer* layer = layerOfInstance(layout, id);
    return layer != nullptr ? instanceIn(*layer, id) : nullptr;
}

PlacedInstance* editInstance(Layout& layout, InstanceId id) {
    const Layer* layer = layerOfInstance(layout, id);
    const auto isIt = [id](const PlacedInstance& instance) { return instance.id == id; };
    return layer != nullptr ? editById(layout.layers, layer->id)->instances.editWhere(isIt).front() : nullptr;
}

const Layout* startingLayout(const Project& project) {
    if (const Layout* named = findNamed(project.layouts, project.firstLayout))
        return named;
    return project.layouts.empty() ? nullptr : &*project.layouts.front();
}

std::pair<const Layout*, const Layer*> globalSourceOf(const Project& project, const Layer& layer) {
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& other : layout->layers)
            if (!layer.isGlobal && other->isGlobal && sameName(other->name, layer.name) &&
                findById(layout->layers, layer.id) == nullptr)
                return {&*layout, &*other};
    return {};
}

const Shared<std::string>* findFile(const ProjectFiles& files, std::string_view path) {
    const std::string wanted = containedPath(path).value_or("");
    auto found = files.find(wanted);
    if (found == files.end() && !wanted.empty())
        found =
            std::find_if(files.begin(), files.end(), [&](const auto& each) { return sameName(each.first, wanted); });
    return found != files.end() ? &found->second : nullptr;
}

bool haveSameAssets(const Project& a, const Project& b) {
    const auto holdsAssetsOf = [](const ProjectFiles& ours, const ProjectFiles& theirs) {
        return std::all_of(theirs.begin(), theirs.end(), [&](const auto& file) {
            const auto found = ours.find(file.first);
            return file.first.starts_with(kTestsFolder) || (found != ours.end() && found->second == file.second);
        });
    };
    return a.files.sharesWith(b.files) || (holdsAssetsOf(*a.files, *b.files) && holdsAssetsOf(*b.files, *a.files));
}

bool areSameGame(const Project& a, const Project& b) {
    Project withTheirFiles = a;
    withTheirFiles.files = b.files;
    return withTheirFiles == b && haveSameAssets(a, b);
}

} // namespace topple
