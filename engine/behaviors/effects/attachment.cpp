#include "engine/behaviors/effects/attachment.h"

#include "engine/behaviors/effects/measures.h"

namespace topple::effects {
namespace {

// Negative where the leader has been mirrored.
Vec2 growthOf(const Attachment& attachment, const Pose& leader) {
    const auto ratio = [&](double now, double then) {
        return attachment.followed.size && then != 0 ? usable(now / then) : 1;
    };
    return {ratio(leader.size.x, attachment.leaderSize.x), ratio(leader.size.y, attachment.leaderSize.y)};
}

// In a mirror, things turn the other way.
double handednessOf(Vec2 growth) {
    return growth.x * growth.y < 0 ? -1 : 1;
}

// A leader that has shrunk to nothing says nothing about the follower's own measures, so those stay.
Vec2 withoutGrowth(Vec2 grown, Vec2 growth, Vec2 fallback) {
    return usable(
        Vec2{growth.x != 0 ? grown.x / growth.x : fallback.x, growth.y != 0 ? grown.y / growth.y : fallback.y});
}

Vec2 offsetFrom(const Pose& leader, Vec2 position, Followed followed) {
    return rotated(position - leader.position, followed.orbit ? -leader.angle : 0);
}

} // namespace

Pose Pose::of(Instance instance) {
    return {instance.position(), instance.size(), instance[Column::Angle], instance[Column::Opacity],
            instance[Column::Visible] != 0};
}

Attachment Attachment::between(const Pose& follower, const Pose& leader, Followed followed) {
    Attachment attachment{followed, leader.size, follower};
    attachment.own.position = offsetFrom(leader, follower.position, followed);
    attachment.own.angle = follower.angle - leader.angle;
    return attachment;
}

void Attachment::place(Instance follower, const Pose& leader) const {
    const Vec2 growth = growthOf(*this, leader);
    const Vec2 position =
        usable(leader.position + rotated(scaled(own.position, growth), followed.orbit ? leader.angle : 0));
    if (followed.x)
        follower[Column::X] = position.x;
    if (followed.y)
        follower[Column::Y] = position.y;
    if (followed.angle)
        follower.turnTo(usable(leader.angle + own.angle * handednessOf(growth)));
    if (followed.size)
        follower.resize(usable(scaled(own.size, growth)));
    if (followed.opacity)
        setOpacity(follower, own.opacity * leader.opacity / 100);
    if (followed.visibility)
        follower[Column::Visible] = own.isVisible && leader.isVisible ? 1 : 0;
}

void Attachment::adopt(const Pose& before, const Pose& now, const Pose& leader) {
    const Vec2 growth = growthOf(*this, leader);
    if (now.position != before.position)
        own.position = withoutGrowth(offsetFrom(leader, now.position, followed), growth, own.position);
    if (now.size != before.size)
        own.size = withoutGrowth(now.size, growth, own.size);
    if (now.angle != before.angle)
        own.angle = (now.angle - leader.angle) * handednessOf(growth);
    if (now.opacity != before.opacity)
        own.opacity = now.opacity;
    if (now.isVisible != before.isVisible)
        own.isVisible = now.isVisible;
}

} // namespace topple::effects
