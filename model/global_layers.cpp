#include "model/global_layers.h"

#include "model/joint_edits.h"

namespace topple {
namespace {

bool isBehindOwnLayers(const Project& project, const Layout& home, const Layer& layer) {
    bool isPassed = false;
    for (const Shared<Layer>& each : home.layers) {
        if (!each->isGlobal && globalSourceOf(project, *each).second == nullptr)
            return isPassed;
        isPassed = isPassed || each->id == layer.id;
    }
    return false;
}

void borrowLayer(const Project& project, const Layout& home, const Layer& layer, Layout& borrower) {
    if (indexOfName(borrower.layers, layer.name))
        return;
    const auto isOwn = [&](const Shared<Layer>& each) { return globalSourceOf(project, *each).second == nullptr; };
    std::vector<Shared<Layer>>& layers = borrower.layers;
    const auto place =
        isBehindOwnLayers(project, home, layer) ? std::find_if(layers.begin(), layers.end(), isOwn) : layers.end();
    layers.emplace(place, Layer{.id = LayerId::random(), .name = layer.name});
}

} // namespace

std::vector<std::string> layoutsWithoutLayer(const Project& project, std::string_view layer) {
    std::vector<std::string> names;
    for (const Shared<Layout>& layout : project.layouts)
        if (!indexOfName(layout->layers, layer))
            names.push_back(layout->name);
    return names;
}

std::vector<std::string> layoutsBorrowing(const Project& project, const Layer& layer) {
    std::vector<std::string> names;
    for (const Shared<Layout>& layout : project.layouts) {
        const Layer* namesake = findNamed(layout->layers, layer.name);
        const Layer* source = namesake != nullptr ? globalSourceOf(project, *namesake).second : nullptr;
        if (source != nullptr && source->id == layer.id)
            names.push_back(layout->name);
    }
    return names;
}

void borrowGlobalLayers(const Project& project, Layout& layout) {
    for (const Shared<Layout>& home : project.layouts)
        for (const Shared<Layer>& layer : home->layers)
            if (layer->isGlobal)
                borrowLayer(project, *home, *layer, layout);
}

void addToEveryLayout(Project& draft, LayerId globalLayer) {
    const Project before = draft;
    for (const Shared<Layout>& home : before.layouts)
        if (const Layer* layer = findById(home->layers, globalLayer))
            for (Shared<Layout>& layout : draft.layouts)
                if (!indexOfName(layout->layers, layer->name))
                    borrowLayer(before, *home, *layer, layout.edit());
}

void turnGlobalLayersIntoBorrowed(Layout& copy) {
    std::set<InstanceId> repeated;
    for (Shared<Layer>& layer : copy.layers) {
        if (!layer->isGlobal)
            continue;
        layer.edit().isGlobal = false;
        for (const PlacedInstance& instance : layer->instances)
            repeated.insert(instance.id);
    }
    removeInstancesIf(copy, [&](const PlacedInstance& instance) { return repeated.contains(instance.id); });
}

} // namespace topple
