#include "player/render/body_lines.h"

#include "player/render/dashes.h"

#include <array>
#include <utility>

namespace topple {
namespace {

// Lengths are in pixels of the screen.
struct OverlayPen {
    Color color;
    double width = 2;
    Dashes dashes;
    Dashes dots; // A second pattern, between the dashes.
};

// Each has its own dashes, for those who cannot tell the colors apart.
OverlayPen penOf(BodyState state) {
    switch (state) {
    case BodyState::Asleep:
        return {{0x8f, 0x7f, 0xf5}, 2, {6, 10}};
    case BodyState::Fixed:
        return {{0x12, 0xb8, 0x70}, 2, {21, 24}};
    case BodyState::Kinematic:
        return {{0x1f, 0x9b, 0xff}, 2, {9, 17}, {2, 17, 12}};
    case BodyState::Sensor:
        return {{0xe8, 0xa8, 0x00}, 2, {2, 5}};
    case BodyState::Off:
        return {{0x8c, 0x93, 0xa0}, 1, {3, 8}};
    case BodyState::Awake:
        break;
    }
    return {{0xff, 0x3d, 0x94}};
}

OverlayPen penOf(PhysicsMark::Kind kind) {
    if (kind == PhysicsMark::Kind::Contact)
        return {{0xff, 0x70, 0x10}, 1.5};
    if (kind == PhysicsMark::Kind::Joint)
        return {{0x00, 0xb4, 0xc8}};
    return {{0xf0, 0x35, 0x35}, 1.5, kind == PhysicsMark::Kind::Ray ? Dashes{5, 9} : Dashes{}};
}

class OverlayBuilder {
public:
    std::vector<OverlayLine> lines;

    OverlayBuilder(const Sight& sight, double screenPixel)
        : scale_(sight.scale), pixel_(screenPixel), area_(grownBy(sight.area, 4 * screenPixel)) {}

    void addBody(const BodyOutline& body, const LayerPose& pose) {
        const OverlayPen pen = penOf(body.state);
        const Vec2 centre = pose.toViewport(body.centre);
        if (!body.points.empty()) {
            setPoints(body.points, pose);
            points_.push_back(points_.front());
            add(points_, pen, pen.width * pixel_ / 2);
        } else if (body.radius > 0 && std::isfinite(body.angle) &&
                   grownBy({centre, centre}, body.radius * pose.zoom).touches(area_)) {
            const Vec2 spoke = rotated(pose.turn, body.angle) * (body.radius * pose.zoom);
            addCircle(centre, spoke, pen);
            // It shows the circle turning.
            addLine(centre, centre + spoke, {pen.color, pen.width});
        }
    }

    void addMark(const PhysicsMark& mark, const LayerPose& pose) {
        if (mark.points.size() < 2)
            return;
        const OverlayPen pen = penOf(mark.kind);
        const Vec2 first = pose.toViewport(mark.points.front());
        const Vec2 last = pose.toViewport(mark.points.back());
        if (mark.kind == PhysicsMark::Kind::Contact) {
            addContact(first, (last - first) / pose.zoom, pen);
            return;
        }
        setPoints(mark.points, pose);
        add(points_, pen, 0);
        if (mark.kind == PhysicsMark::Kind::Joint) {
            // Of two sizes, so that both show when they are on one spot.
            addCircle(first, {5 * pixel_, 0}, pen);
            addDot(last, 5, pen.color);
        } else if (mark.kind == PhysicsMark::Kind::RayHit) {
            for (const Vec2 arm : {Vec2{4, 4}, Vec2{4, -4}})
                addLine(last - arm * pixel_, last + arm * pixel_, {pen.color});
        }
    }

private:
    void addContact(Vec2 point, Vec2 normal, const OverlayPen& pen) {
        const Vec2 tip = point + normal * (16 * pixel_);
        addDot(point, 5, pen.color);
        addLine(point, tip, pen);
        for (const Vec2 barb : {Vec2{-4, 3}, Vec2{-4, -3}})
            addLine(tip, tip + rotated(barb * pixel_, normal), pen);
    }

    void addDot(Vec2 centre, double side, Color color) {
        const Vec2 half{side * pixel_ / 2, 0};
        addLine(centre - half, centre + half, {color, side});
    }

    void addCircle(Vec2 centre, Vec2 spoke, const OverlayPen& pen) {
        // This many keep every line within a quarter of a device pixel of the circle.
        const int count = static_cast<int>(std::clamp(4.5 * std::sqrt(length(spoke) * scale_), 12.0, 720.0));
        const Vec2 step = unitVector(360.0 / count);
        points_.clear();
        for (int index = 0; index <= count; ++index, spoke = rotated(spoke, step))
            points_.push_back(centre + spoke);
        // Only enough overlap to hide the joints: more would show as lumps.
        add(points_, pen, 0.2 / scale_);
    }

    void addLine(Vec2 from, Vec2 to, const OverlayPen& pen) { add(std::array{from, to}, pen, 0); }

    // Where a dash goes round a corner, both parts reach past it by `overlap`.
    void add(std::span<const Vec2> points, const OverlayPen& pen, double overlap) {
        bool hasPart = false;
        const auto addPart = [&](const DashPart& part) {
            const bool isJoined = std::exchange(hasPart, part.from != part.to) && part.continuesDash;
            if (!hasPart)
                return;
            if (isJoined)
                lines.back().to = beyond(lines.back().from, lines.back().to, overlap);
            const bool isAtCorner = isJoined || part.from == points.front();
            lines.push_back(
                {isAtCorner ? beyond(part.to, part.from, overlap) : part.from, part.to, pen.width * pixel_, pen.color});
        };
        const auto inViewport = [this](const Dashes& dashes) {
            return Dashes{dashes.length * pixel_, dashes.pitch * pixel_, dashes.offset * pixel_};
        };
        forEachDashPart(points, inViewport(pen.dashes), area_, std::ref(addPart));
        if (pen.dots.pitch > 0)
            forEachDashPart(points, inViewport(pen.dots), area_, std::ref(addPart));
    }

    static Vec2 beyond(Vec2 from, Vec2 to, double distance) {
        return to + (to - from) * (distance / length(to - from));
    }

    void setPoints(const Polygon& points, const LayerPose& pose) {
        points_.clear();
        for (const Vec2 point : points)
            points_.push_back(pose.toViewport(point));
    }

    double scale_;
    double pixel_;
    Bounds area_;
    Polygon points_;
};

} // namespace

Color colorOf(BodyState state) {
    return penOf(state).color;
}

Color colorOf(PhysicsMark::Kind kind) {
    return penOf(kind).color;
}

std::vector<OverlayLine> overlayOf(const DrawList& list, const Sight& sight, double screenPixel) {
    OverlayBuilder builder(sight, screenPixel);
    for (const DrawLayer& layer : list.layers)
        if (const auto pose = poseOf(layer, list))
            for (const BodyOutline& body : layer.bodies)
                builder.addBody(body, *pose);
    for (const DrawLayer& layer : list.layers)
        if (const auto pose = poseOf(layer, list))
            for (const PhysicsMark& mark : layer.marks)
                builder.addMark(mark, *pose);
    return std::move(builder.lines);
}

} // namespace topple
