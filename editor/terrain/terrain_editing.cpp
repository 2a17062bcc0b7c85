#include "editor/terrain/terrain_editing.h"

#include "base/number_text.h"
#include "editor/layout/layout_canvas.h"

#include <QKeyEvent>

namespace topple {
namespace {

class GripTool final : public CanvasTool {
public:
    // `move` makes the edit, and gives a hint.
    GripTool(Document& document, GestureId gesture, std::function<QString(const Pointer&)> move)
        : document_(document), gesture_(gesture), move_(std::move(move)) {}

    void drag(const Pointer& pointer) override { hint_ = move_(pointer); }
    void cancel() override { document_.cancel(gesture_); }
    QString hint() const override { return hint_; }

private:
    Document& document_;
    GestureId gesture_;
    std::function<QString(const Pointer&)> move_;
    QString hint_;
};

// In the layout.
Polygon bottomEdgeOf(const PlacedTerrain& terrain) {
    return {terrain.toLayout({terrain.curve.points.front().x, terrain.bottom}),
            terrain.toLayout({terrain.curve.points.back().x, terrain.bottom})};
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 way = to - from;
    return way == Vec2{} ? from : from + way * std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
}

Vec2 stepOfArrow(int key) {
    const auto along = [key](int back, int forth) { return (key == forth ? 1.0 : 0.0) - (key == back ? 1.0 : 0.0); };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace

QString TerrainEditing::banner(const PlacedTerrain& terrain) const {
    if (terrain.curve.isClosed)
        return tr("Drag the points. Click the curve to add one, and right-click one to delete it. Enter finishes.");
    return tr(
        "Drag the points. Click the curve to add one, Shift+click to go on from an end, and right-click one to delete it. Enter finishes.");
}

void TerrainEditing::paint(QPainter& painter, const PlacedTerrain& terrain) const {
    Polygon line = traced(terrain.curve);
    if (line.empty())
        return;
    if (terrain.curve.isClosed)
        line.push_back(line.front());
    for (Vec2& point : line)
        point = terrain.toLayout(point);
    paintLine(painter, line);
    if (terrain.hasBottom())
        paintLine(painter, bottomEdgeOf(terrain), Qt::DashLine);
    for (size_t index = 0; index < terrain.curve.points.size(); ++index)
        paintGrip(painter, terrain.pointAt(index), Grip::Plain);
    if (canvas.pointUnderMouse() && !canvas.isDragging())
        if (const std::optional<Target> target = targetAt(canvas.pointer(), terrain);
            target && target->kind != Target::Kind::Bottom)
            paintGrip(painter, target->place, target->kind == Target::Kind::Point ? Grip::Hovered : Grip::New);
    if (hasChosen(terrain))
        paintGrip(painter, terrain.pointAt(*chosen_), Grip::Chosen);
}

std::optional<MouseOffer> TerrainEditing::offerAt(const Pointer& pointer, const PlacedTerrain& terrain) const {
    const std::optional<Target> target = targetAt(pointer, terrain);
    if (!target)
        return MouseOffer{Qt::ArrowCursor, tr("Click away from the curve to finish.")};
    if (target->kind == Target::Kind::Point)
        return MouseOffer{Qt::SizeAllCursor,
                          tr("Drag to move this point. The arrows nudge it, and Delete removes it.")};
    if (target->kind == Target::Kind::NewPoint)
        return MouseOffer{Qt::CrossCursor, tr("Click or drag to add a point.")};
    return MouseOffer{Qt::SizeVerCursor, tr("Drag to set how far down it is filled.")};
}

std::unique_ptr<CanvasTool> TerrainEditing::toolForPress(const Pointer& pointer, const PlacedTerrain& terrain) {
    const std::optional<Target> target = targetAt(pointer, terrain);
    if (!target) {
        end();
        return nullptr;
    }
    const GestureId gesture = GestureId::random();
    PlacedTerrain edited = terrain;
    QString label = tr("Move terrain point");
    chosen_ = target->index;
    if (target->kind == Target::Kind::Bottom) {
        label = tr("Set terrain depth");
        chosen_.reset();
    } else if (target->kind == Target::Kind::NewPoint) {
        label = tr("Add terrain point");
        Polygon& points = edited.curve.points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(target->index), terrain.toLocal(target->place));
        reshape(label, edited, gesture);
    }
    // It always works from the terrain as it was at the press, so rounding never adds up.
    const auto move = [this, edited, label, gesture, grip = *target, press = pointer.point](Pointer now) mutable {
        now.point = grip.place + (now.point - press);
        const Vec2 place = snapped(now);
        if (grip.kind == Target::Kind::Bottom)
            edited.bottom = edited.toLocal(place).y;
        else
            edited.curve.points[grip.index] = edited.toLocal(place);
        reshape(label, edited, gesture);
        return tr("X %1, Y %2. Alt ignores the grid, and Esc cancels.")
            .arg(toQt(numberText(place.x)), toQt(numberText(place.y)));
    };
    return std::make_unique<GripTool>(canvas.scene().workspace().document(), gesture, move);
}

std::unique_ptr<CanvasTool> TerrainEditing::toolForDoubleClick(const Pointer& pointer, const PlacedTerrain& terrain) {
    return toolForPress(pointer, terrain);
}

bool TerrainEditing::takeRightClick(const Pointer& pointer, const PlacedTerrain& terrain) {
    const std::optional<Target> target = targetAt(pointer, terrain);
    if (!target || target->kind != Target::Kind::Point)
        return false;
    deletePoint(target->index, terrain);
    return true;
}

std::function<void()> TerrainEditing::commandForKey(const QKeyEvent& key, const PlacedTerrain& terrain) {
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Escape)
        return [this] { end(); };
    // Taken even with no point chosen, or one press too many would delete the instance.
    if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)
        return [this, terrain] {
            if (hasChosen(terrain))
                deletePoint(*chosen_, terrain);
        };
    const Vec2 distance = stepOfArrow(key.key()) * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (distance == Vec2{} || !hasChosen(terrain) || key.modifiers().testFlag(Qt::ControlModifier))
        return {};
    return [this, terrain, distance, isRepeat = key.isAutoRepeat()] { nudgeChosen(distance, isRepeat, terrain); };
}

std::optional<TerrainEditing::Target> TerrainEditing::targetAt(const Pointer& pointer,
                                                               const PlacedTerrain& terrain) const {
    const Polygon& points = terrain.curve.points;
    if (points.empty())
        return Target{Target::Kind::NewPoint, 0, snapped(pointer)};
    const Vec2 local = terrain.toLocal(pointer.point);
    const auto isNearer = [local](Vec2 a, Vec2 b) { return length(a - local) < length(b - local); };
    const auto nearest = static_cast<size_t>(std::min_element(points.begin(), points.end(), isNearer) - points.begin());
    if (isUnder(pointer, terrain.pointAt(nearest)))
        return Target{Target::Kind::Point, nearest, terrain.pointAt(nearest)};
    if (const std::optional<Target> onCurve = placeOnCurve(pointer, terrain))
        return onCurve;
    if (pointer.has(Qt::ShiftModifier) && !terrain.curve.isClosed)
        return Target{Target::Kind::NewPoint, isNearer(points.front(), points.back()) ? 0 : points.size(),
                      snapped(pointer)};
    const Polygon bottom = bottomEdgeOf(terrain);
    if (const Vec2 place = nearestOnSegment(bottom[0], bottom[1], pointer.point);
        terrain.hasBottom() && isUnder(pointer, place))
        return Target{Target::Kind::Bottom, 0, place};
    return std::nullopt;
}

std::optional<TerrainEditing::Target> TerrainEditing::placeOnCurve(const Pointer& pointer,
                                                                   const PlacedTerrain& terrain) const {
    const Vec2 local = terrain.toLocal(pointer.point);
    const std::vector<Polygon> stretches = stretchesOf(terrain.curve);
    std::optional<Target> best;
    double bestDistance = kReach / canvas.view().zoom();
    for (size_t index = 0; index < stretches.size(); ++index) {
        for (size_t step = 1; step < stretches[index].size(); ++step) {
            const Vec2 place = nearestOnSegment(stretches[index][step - 1], stretches[index][step], local);
            if (length(place - local) <= bestDistance) {
                bestDistance = length(place - local);
                best = Target{Target::Kind::NewPoint, index + 1, tidy(terrain.toLayout(place))};
            }
        }
    }
    return best;
}

void TerrainEditing::deletePoint(size_t index, PlacedTerrain terrain) {
    Polygon& points = terrain.curve.points;
    if (points.size() <= terrain.fewestPoints()) {
        emit canvas.scene().workspace().refused(terrain.curve.isClosed
                                                    ? tr("A closed terrain needs at least three points.")
                                                    : tr("A terrain needs at least two points."));
        return;
    }
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    chosen_.reset();
    reshape(tr("Delete terrain point"), terrain);
}

void TerrainEditing::nudgeChosen(Vec2 distance, bool isRepeat, PlacedTerrain terrain) {
    if (!isRepeat)
        nudging_ = GestureId::random();
    terrain.curve.points[*chosen_] = terrain.toLocal(terrain.pointAt(*chosen_) + distance);
    reshape(tr("Move terrain point"), terrain, nudging_);
}

} // namespace topple
