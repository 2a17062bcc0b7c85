#include "model/joints.h"

#include "base/json.h"

namespace topple {

std::string savedIdKey(const Data& savedId) {
    return savedId.isText() || savedId.isNull() ? savedId.text() : jsonLine(savedId);
}

void moveLayoutPoints(PlacedJoint& joint, Vec2 shift, Degrees turn) {
    const auto isOneOf = [&](std::initializer_list<const char*> kinds) {
        return std::any_of(kinds.begin(), kinds.end(), [&](const char* kind) { return sameName(joint.kind, kind); });
    };
    const auto move = [&](const char* key) {
        joint.properties.set(key, shift + rotated(asPair(joint.properties[key]).value_or(Vec2{}), turn));
    };
    if (joint.other.isNull() && isOneOf({"distance", "rope", "pulley", "mouse"}))
        move("otherAnchor");
    if (isOneOf({"pulley"})) {
        move("pulley");
        move("otherPulley");
    }
}

} // namespace topple
