#include "editor/preview/overlay_legend.h"

#include "editor/core/theme.h"
#include "player/desktop/painter_backend.h"

#include <QPainter>

namespace topple {
namespace {

constexpr int kSampleWidth = 30;
constexpr int kLegendMargin = 10;
constexpr int kAfterName = 5;

// Samples have their left middle at (0, 0).
DrawLayer sampleOf(BodyState state) {
    return {.bodies = {{.points = {{1, -5}, {25, -5}, {25, 5}, {1, 5}}, .state = state}}};
}

DrawLayer sampleOf(PhysicsMark::Kind kind, double from, double to) {
    return {.marks = {{kind, {{from, 0}, {to, 0}}}}};
}

} // namespace

OverlayLegend::OverlayLegend()
    : entries_{{tr("Awake"), sampleOf(BodyState::Awake)},
               {tr("Asleep"), sampleOf(BodyState::Asleep)},
               {tr("Fixed"), sampleOf(BodyState::Fixed)},
               {tr("Kinematic"), sampleOf(BodyState::Kinematic)},
               {tr("Sensor"), sampleOf(BodyState::Sensor)},
               {tr("Off"), sampleOf(BodyState::Off)},
               {tr("Contact"), sampleOf(PhysicsMark::Kind::Contact, 8, 9)},
               {tr("Joint"), sampleOf(PhysicsMark::Kind::Joint, 6, 23)},
               {tr("Ray"), sampleOf(PhysicsMark::Kind::Ray, 2, 25)},
               {tr("Ray hit"), sampleOf(PhysicsMark::Kind::RayHit, 1, 21)}} {
    setObjectName("preview.legend");
    setAccessibleName(tr("Legend of the physics overlay"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize OverlayLegend::sizeHint() const {
    return {width(), cells().back().bottom() + 4};
}

void OverlayLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().mutedText);
    const std::vector<QRect> places = cells();
    for (size_t index = 0; index < entries_.size(); ++index) {
        const QRect& cell = places[index];
        painter.drawText(cell.adjusted(kSampleWidth, 0, 0, 0), Qt::AlignVCenter, entries_[index].name);
        DrawList list{.layers = {entries_[index].sample}};
        list.layers[0].scroll =
            Vec2{} - Vec2{static_cast<double>(cell.left()), static_cast<double>(cell.center().y() + 1)};
        paintDrawList(painter, list, noImages_);
    }
}

void OverlayLegend::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

std::vector<QRect> OverlayLegend::cells() const {
    const int rowHeight = fontMetrics().height() + 6;
    std::vector<QRect> places;
    QPoint corner(kLegendMargin, 3);
    for (const Entry& entry : entries_) {
        const int cellWidth = kSampleWidth + fontMetrics().horizontalAdvance(entry.name) + kAfterName;
        if (corner.x() > kLegendMargin && corner.x() + cellWidth > width())
            corner = {kLegendMargin, corner.y() + rowHeight};
        places.emplace_back(corner, QSize(cellWidth, rowHeight));
        corner.rx() += cellWidth + kLegendMargin;
    }
    return places;
}

} // namespace topple
