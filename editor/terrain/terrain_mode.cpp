#include "editor/terrain/terrain_mode.h"

#include "editor/core/theme.h"
#include "editor/layout/layout_canvas.h"
#include "player/render/dashes.h"

#include <QPainter>
#include <QPainterPath>

namespace topple {

Vec2 TerrainMode::snapped(const Pointer& pointer) const {
    const Grid& grid = canvas.options().grid;
    return tidy(grid.snaps && !pointer.has(Qt::AltModifier) ? grid.snapped(pointer.point) : whole(pointer.point));
}

bool TerrainMode::isUnder(const Pointer& pointer, Vec2 point) const {
    return length(pointer.point - point) * canvas.view().zoom() <= kReach;
}

void TerrainMode::reshape(const QString& label, const PlacedTerrain& terrain, GestureId gesture) const {
    Workspace& workspace = canvas.scene().workspace();
    const auto edit = [&](Project& draft) {
        reshapeTerrain(draft, workspace.catalogue(), canvas.scene().id(), terrain);
        return Status();
    };
    workspace.apply(label, edit, gesture);
}

void TerrainMode::paintLine(QPainter& painter, const Polygon& points, Qt::PenStyle style) const {
    const ViewTransform& view = canvas.view();
    QPainterPath path;
    forEachDashPart(points, {}, grownBy(view.visible(), kReach / view.zoom()), [&](const DashPart& part) {
        if (!part.continuesDash)
            path.moveTo(view.toScreen(part.from));
        path.lineTo(view.toScreen(part.to));
    });
    // Light under the accent, to show on any ground.
    painter.strokePath(path, QPen(QColor(255, 255, 255, 190), 3.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(theme().accent, 1.5, style, Qt::FlatCap, Qt::RoundJoin));
}

void TerrainMode::paintGrip(QPainter& painter, Vec2 point, Grip grip) const {
    const ViewTransform& view = canvas.view();
    if (!grownBy(view.visible(), kReach / view.zoom()).touches({point, point}))
        return;
    const QPointF centre = view.toScreen(point);
    const bool isSolid = grip == Grip::Chosen || grip == Grip::New;
    const double radius = grip == Grip::Plain ? 4 : 6;
    painter.setPen(QPen(isSolid ? QColor(Qt::white) : theme().accent, 1.5));
    painter.setBrush(isSolid ? theme().accent : QColor(Qt::white));
    painter.drawEllipse(centre, radius, radius);
    if (grip == Grip::New)
        for (const QPointF arm : {QPointF(2.5, 0), QPointF(0, 2.5)})
            painter.drawLine(centre - arm, centre + arm);
}

} // namespace topple
