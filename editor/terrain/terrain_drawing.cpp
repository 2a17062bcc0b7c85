#include "editor/terrain/terrain_drawing.h"

#include "editor/layout/layout_canvas.h"
#include "editor/layout/tools/click_tool.h"

#include <QKeyEvent>

namespace topple {

TerrainDrawing::TerrainDrawing(LayoutCanvas& layoutCanvas, PlacedInstance original, GestureId gesture)
    : TerrainMode(layoutCanvas, original.id), original_(std::move(original)), gesture_(gesture) {}

QString TerrainDrawing::banner(const PlacedTerrain& /*terrain*/) const {
    if (points_.empty())
        return tr("Click where the terrain should begin, or press Esc to keep it as it is.");
    if (points_.size() < 3)
        return tr("Click to add points. Enter or a double-click finishes, and Esc cancels.");
    return tr(
        "Click to add points, or click the first to close the curve. Enter or a double-click finishes, and Esc cancels.");
}

void TerrainDrawing::paint(QPainter& painter, const PlacedTerrain& terrain) const {
    const bool hasMouse = canvas.pointUnderMouse().has_value();
    const bool closes = hasMouse && wouldClose(canvas.pointer());
    Curve coming{points_, closes, terrain.curve.isSmooth};
    if (hasMouse && !closes)
        coming.points.push_back(snapped(canvas.pointer()));
    const std::vector<Polygon> stretches = stretchesOf(coming);
    for (size_t index = 0; index < stretches.size(); ++index)
        paintLine(painter, stretches[index], index + 1 < points_.size() ? Qt::SolidLine : Qt::DashLine);
    for (size_t index = 0; index < points_.size(); ++index)
        paintGrip(painter, points_[index], index == 0 && closes ? Grip::Chosen : Grip::Plain);
    if (hasMouse && !closes)
        paintGrip(painter, coming.points.back(), Grip::New);
}

std::optional<MouseOffer> TerrainDrawing::offerAt(const Pointer& pointer, const PlacedTerrain& /*terrain*/) const {
    if (wouldClose(pointer))
        return MouseOffer{Qt::PointingHandCursor, tr("Click to close the curve.")};
    return MouseOffer{Qt::CrossCursor,
                      tr("Click to add a point. Backspace takes the last one back, and Space+drag pans.")};
}

std::unique_ptr<CanvasTool> TerrainDrawing::toolForPress(const Pointer& pointer, const PlacedTerrain& terrain) {
    return std::make_unique<ClickTool>([this, terrain, closes = wouldClose(pointer), point = snapped(pointer)] {
        if (closes) {
            showPoints(terrain, true);
            end();
        } else {
            addPoint(point, terrain);
        }
    });
}

std::unique_ptr<CanvasTool> TerrainDrawing::toolForDoubleClick(const Pointer& /*pointer*/,
                                                               const PlacedTerrain& /*terrain*/) {
    // Its first click has added the point.
    return std::make_unique<ClickTool>([this] {
        if (points_.size() >= 2)
            end();
    });
}

bool TerrainDrawing::takeRightClick(const Pointer& /*pointer*/, const PlacedTerrain& /*terrain*/) {
    end();
    return true;
}

std::function<void()> TerrainDrawing::commandForKey(const QKeyEvent& key, const PlacedTerrain& terrain) {
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        return [this] { end(); };
    if (key.key() == Qt::Key_Escape)
        return [this, terrain] {
            points_.clear();
            showPoints(terrain, false);
            end();
        };
    // Backspace is taken even with no point left, or one press too many would delete the instance.
    if (key.key() == Qt::Key_Backspace ||
        (!points_.empty() && (key.key() == Qt::Key_Delete || key.matches(QKeySequence::Undo))))
        return [this, terrain] { takeBackPoint(terrain); };
    return {};
}

bool TerrainDrawing::wouldClose(const Pointer& pointer) const {
    return points_.size() >= 3 && (isUnder(pointer, points_.front()) || snapped(pointer) == points_.front());
}

// Ground that is drawn near the foot of the first screen, or of the layout, reaches down to it.
double TerrainDrawing::bottomUnderPoints() const {
    constexpr double kUsualDepth = 96;
    Bounds bounds;
    for (const Vec2 point : points_)
        bounds.include(point);
    const double screen = canvas.scene().workspace().project().viewport.y;
    for (const double foot : {canvas.scene().layout()->size.y, screen})
        if (foot > bounds.max.y && foot - bounds.max.y < screen)
            return foot;
    return bounds.max.y + kUsualDepth;
}

void TerrainDrawing::addPoint(Vec2 point, const PlacedTerrain& terrain) {
    if (!points_.empty() && point == points_.back())
        return;
    points_.push_back(point);
    showPoints(terrain, false);
}

void TerrainDrawing::takeBackPoint(const PlacedTerrain& terrain) {
    if (points_.empty())
        return;
    points_.pop_back();
    showPoints(terrain, false);
}

void TerrainDrawing::showPoints(PlacedTerrain terrain, bool isClosed) {
    if (canvas.scene().layout() == nullptr)
        return;
    const QString label = tr("Draw terrain");
    if (points_.size() < 2) {
        const auto restore = [&](Project& draft) {
            restoreTerrain(draft, canvas.scene().id(), original_);
            return Status();
        };
        canvas.scene().workspace().apply(label, restore, gesture_);
        return;
    }
    terrain.placement = {.origin = terrain.placement.origin};
    terrain.curve = {points_, isClosed, terrain.curve.isSmooth};
    terrain.bottom = bottomUnderPoints();
    reshape(label, terrain, gesture_);
}

} // namespace topple
