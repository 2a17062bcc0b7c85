#pragma once

#include "editor/layout/grid.h"
#include "editor/layout/layout_scene.h"
#include "editor/layout/view_transform.h"

#include <QCoreApplication>

class QPainter;

namespace topple {

// Whether it takes a light color to show against it.
bool isDark(Color background);

// Around the layout.
QColor canvasSurround();

// What the mouse adds to the picture.
struct CanvasFeedback {
    InstanceId hovered;
    std::optional<Bounds> band;
    bool showsHandles = true;
    bool showsSelection = true;
    std::vector<Bounds> guides;
};

// Paints the canvas once. The scene's layout must exist.
class CanvasPainter {
    Q_DECLARE_TR_FUNCTIONS(CanvasPainter)

public:
    CanvasPainter(QPainter& painter, const LayoutScene& scene, const ViewTransform& view);

    void paint(const Grid& grid, const CanvasFeedback& feedback);
    void paintBanner(const QString& text);

private:
    void paintGround();
    void paintInstances();
    void paintPlaceholders();
    void paintGrid(int size);
    void paintViewport();
    void paintAdvice();
    void paintSelection(const CanvasFeedback& feedback);
    void paintPartners();
    void paintGuides(const std::vector<Bounds>& guides);
    void paintHandles(const Placement& frame);
    void paintOutline(const Placement& placement, const QPen& pen, const QBrush& brush = {});

    QColor ink(int alpha) const;
    bool isNearScreen(Vec2 point) const;
    QRectF clippedToScreen(const Bounds& bounds) const;

    QPainter& painter_;
    const LayoutScene& scene_;
    const ViewTransform& view_;
    const Layout& layout_;
    Bounds viewport_;
    QRectF screen_;
};

} // namespace topple
