#pragma once

#include "engine/events/runtime.h"

// Ray casts and point queries. They read the columns, so they see what events have created and moved in this frame.
namespace topple {

struct QueryHit {
    InstanceKey instance;
    size_t element = 0;
    Vec2 point;
    Vec2 normal;
    double distance = 0;
};

// Which elements a query can find.
struct QueryFilter {
    std::optional<FilterBits> collidesWith;
    bool findsSensors = false;
};

// The first on the way. A ray does not hit the bodies that it starts in.
std::optional<QueryHit> castRay(Runtime& runtime, Vec2 from, Vec2 to, const QueryFilter& filter);

// The body in front. The normal and the distance are those of the nearest way out of its element.
std::optional<QueryHit> queryPoint(Runtime& runtime, Vec2 point, const QueryFilter& filter,
                                   const std::function<bool(Instance body)>& isWanted = {});

// The shortest way that brings the body's middle out of the terrain. Zero unless it is inside, and collides with it.
Vec2 wayOutOfTerrain(Instance self, Instance ground);

} // namespace topple
