#include "engine/objects/curves/terrain_advice.h"

#include "engine/objects/curves/terrain_shape.h"

namespace topple {
namespace {

// Fewer cannot cross often enough, and working out a shape after every edit takes time.
constexpr size_t kFewestPointsInTangle = 30;

} // namespace

std::vector<Problem> terrainAdvice(const Project& project, const Catalogue& catalogue) {
    std::vector<Problem> advice;
    const auto isTerrain = [](const Shared<ObjectType>& object) { return sameName(object->kind, kTerrainKind); };
    if (std::none_of(project.objects.begin(), project.objects.end(), isTerrain))
        return advice;
    for (const Shared<Layout>& layout : project.layouts) {
        for (const Shared<Layer>& layer : layout->layers) {
            for (const PlacedInstance& placed : layer->instances) {
                const std::optional<TerrainPlan> plan = terrainPlanOf(project, catalogue, placed);
                if (!plan || plan->curve.points.size() < kFewestPointsInTangle || !shapeOf(*plan).isTooTangled)
                    continue;
                const Message cause{
                    TR("Terrain",
                       "The curve of {0} crosses itself too often, so it is one solid lump. Draw it again more simply."),
                    placed.object};
                const Place place{.layout = layout->id, .instance = placed.id};
                advice.push_back({Severity::Warning, cause, place, layout->name, layout->file.path});
            }
        }
    }
    return advice;
}

} // namespace topple
