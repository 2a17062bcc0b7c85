#pragma once

#include "eventsheets/descriptors.h"
#include "model/joints.h"

#include <functional>

// Edits on placed joints. An id that is not there is passed over, and a missing `other` instance means the world.
namespace topple {

// Each is null when there is none.
const PlacedJoint* findJoint(const Layout& layout, JointId id);
PlacedJoint* editJoint(Layout& layout, JointId id);

// The instances that joints can name. Of several with one saved id, the first counts, as it does in the game.
// Good until the layout is next edited.
class JoinedInstances {
public:
    explicit JoinedInstances(const Layout& layout);

    // Null for the world, and for an instance that is missing.
    const PlacedInstance* find(const Data& savedId) const;

private:
    std::map<std::string, const PlacedInstance*> byKey_;
};

// Random, so that two copies of a project never hand out the same one.
Data newSavedId();

// An instance gets a saved id only now, if it has none. None when there is no such body.
JointId placeJoint(Layout& layout, std::string kind, InstanceId body, InstanceId other, Fields properties);
void removeJoint(Layout& layout, JointId id);

// Every property of the kind, with the value that the game will use.
Fields jointValues(const PlacedJoint& joint, const KindDescriptor& kind);
// A default is not kept, and neither limit is left beyond the other.
void setJointValue(PlacedJoint& joint, const KindDescriptor& kind, std::string_view property, const Data& value);

// Anchors, axis and pulleys stay where they are on the layout.
void swapJointEnds(Layout& layout, JointId id, const KindDescriptor& kind);

enum class JointSide { Body, Other };
// Fastens one end to something else. Choosing what holds the opposite end swaps the two.
void rejoin(Layout& layout, JointId id, const KindDescriptor& kind, JointSide side, InstanceId instance);

// With the joints that held them. Unshares only the layers that hold one.
using InstanceTest = std::function<bool(const PlacedInstance&)>;
void removeInstancesIf(Layout& layout, const InstanceTest& isDoomed);
void removeInstancesIf(Assembly& assembly, const InstanceTest& isDoomed);

// Between a point of the layout and an anchor: px from an instance's origin, before it is turned.
Vec2 pointOfAnchor(const PlacedInstance* instance, Vec2 anchor);
Vec2 anchorAtPoint(const PlacedInstance* instance, Vec2 point);
// Within the largest layout, and without the noise that turning and scaling leave in the last digits.
Vec2 tidyPlace(Vec2 place);

} // namespace topple
