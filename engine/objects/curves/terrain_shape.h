#pragma once

#include "engine/objects/curves/curve.h"
#include "engine/world/kind_code.h"

namespace topple {

inline constexpr const char* kTerrainKind = "Terrain";

// All that a terrain's shape depends on.
struct TerrainPlan {
    Curve curve; // In fractions of the rectangle.
    bool isFilled = true;
    double thickness = 0;
    Vec2 size;
    Vec2 origin;

    bool operator==(const TerrainPlan&) const = default;
};

// Nothing for an instance of another kind.
std::optional<TerrainPlan> terrainPlanOf(const Project& project, const Catalogue& catalogue,
                                         const PlacedInstance& placed);

// In px from the origin, unturned. What is solid is exactly what is drawn.
struct TerrainShape {
    OwnShape solid;
    PathShape picture;
    double strokeWidth = 0;
    bool isTooTangled = false; // Then it is only the curve's hull.
};

// A filled one has its stroke on the inside, so that the surface is the curve itself. One that would fill nothing is
// only stroked.
TerrainShape shapeOf(const TerrainPlan& plan);

struct SurfacePoint {
    double y = 0;
    Degrees slope = 0; // Between -90 and 90, and positive where it falls to the right.
};

// The top of the solid at an X of the layout. Beyond its ends, that of the nearer end. Nothing without a solid.
std::optional<SurfacePoint> surfaceAt(const OwnShape& solid, const Placement& placement, double x);

} // namespace topple
