#include "editor/layout/canvas_painter.h"

#include "base/number_text.h"
#include "editor/arrange/partners.h"
#include "editor/core/theme.h"
#include "editor/layout/handles.h"
#include "editor/layout/hit_test.h"
#include "player/desktop/painter_backend.h"

#include <QPainter>
#include <ranges>

namespace topple {
namespace {

constexpr double kClosestGridLines = 8; // On the screen.

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

// So that a line one pixel wide covers one pixel.
QRectF onPixelCentres(const QRectF& rect) {
    const auto centre = [](QPointF point) { return QPointF(std::round(point.x()) - 0.5, std::round(point.y()) - 0.5); };
    return {centre(rect.topLeft()), centre(rect.bottomRight()) + QPointF(1, 1)};
}

} // namespace

bool isDark(Color background) {
    return qGray(toQt(background).rgb()) < 110;
}

QColor canvasSurround() {
    // A light theme's surface is too like the usual background of a layout.
    return theme().surface.lightness() > 128 ? mixed(theme().surface, theme().mutedText, 0.3) : theme().surface;
}

CanvasPainter::CanvasPainter(QPainter& painter, const LayoutScene& scene, const ViewTransform& view)
    : painter_(painter),
      scene_(scene),
      view_(view),
      layout_(*scene.layout()),
      viewport_{{}, scene.workspace().project().viewport},
      screen_(view.toScreen(view.visible())) {}

void CanvasPainter::paint(const Grid& grid, const CanvasFeedback& feedback) {
    paintGround();
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintInstances();
    paintPlaceholders();
    if (grid.isShown)
        paintGrid(grid.size);
    paintViewport();
    if (scene_.picture().instances.empty())
        paintAdvice();
    if (feedback.showsSelection)
        paintSelection(feedback);
    paintGuides(feedback.guides);
}

void CanvasPainter::paintBanner(const QString& text) {
    if (text.isEmpty())
        return;
    constexpr double kMargin = 22;
    const int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const QRectF area = painter_.boundingRect(screen_.adjusted(kMargin, 14, -kMargin, 0), flags, text);
    painter_.setPen(theme().accent);
    painter_.setBrush(withAlpha(theme().raised, 245));
    painter_.drawRoundedRect(onPixelCentres(area.adjusted(-12, -6, 12, 6)), 6, 6);
    painter_.setPen(theme().text);
    painter_.drawText(area.adjusted(-1, 0, 1, 0), flags, text);
}

void CanvasPainter::paintGround() {
    const QRectF ground = clippedToScreen({{}, layout_.size});
    const QColor background = withAlpha(toQt(layout_.background), 255);
    painter_.fillRect(ground, background);
    // What lies beyond the first screen is a shade duller.
    painter_.fillRect(ground, ink(22));
    painter_.fillRect(clippedToScreen(viewport_), background);
    painter_.setPen(mixed(theme().border, theme().mutedText, 0.7));
    if (!ground.isEmpty())
        painter_.drawRect(ground.adjusted(-1, -1, 0, 0));
}

void CanvasPainter::paintInstances() {
    painter_.save();
    painter_.setTransform(view_.layoutToScreen(), true);
    paintDrawList(painter_, scene_.drawingOf(view_.visible()), scene_.workspace().images());
    painter_.restore();
}

void CanvasPainter::paintPlaceholders() {
    const QColor color = theme().error;
    for (const PicturedInstance& instance : scene_.picture().instances) {
        if (instance.isKnown || !instance.bounds.touches(view_.visible()))
            continue;
        const Placement shown = grownTo(instance.placement, 16 / view_.zoom());
        paintOutline(shown, QPen(color, 1.5), withAlpha(color, 70));
        const QPointF middle = view_.toScreen(shown.position);
        if (!isNearScreen(shown.position))
            continue;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawEllipse(middle, 8, 8);
        painter_.setPen(Qt::white);
        painter_.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("?"));
    }
}

void CanvasPainter::paintGrid(int size) {
    const QRectF area = clippedToScreen({{}, layout_.size});
    if (area.isEmpty())
        return;
    double spacing = size * view_.zoom();
    while (spacing < kClosestGridLines)
        spacing *= 2;
    const QPointF origin = view_.toScreen(Vec2{});
    const auto linesWithin = [spacing](double zero, double from, double to) {
        const double first = zero + std::ceil((from - zero) / spacing) * spacing;
        std::vector<double> lines;
        for (int index = 0; first + index * spacing < to; ++index)
            lines.push_back(std::round(first + index * spacing));
        return lines;
    };
    for (const double x : linesWithin(origin.x(), area.left(), area.right()))
        painter_.fillRect(QRectF(x, area.top(), 1, area.height()), ink(30));
    for (const double y : linesWithin(origin.y(), area.top(), area.bottom()))
        painter_.fillRect(QRectF(area.left(), y, area.width(), 1), ink(30));
}

void CanvasPainter::paintViewport() {
    if (!viewport_.touches(view_.visible()))
        return;
    const QRectF outline = onPixelCentres(clippedToScreen(viewport_));
    painter_.setBrush(Qt::NoBrush);
    // Light under dark, to show on any background.
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 170), 1), QPen(QColor(40, 44, 54), 1, Qt::DashLine)}) {
        painter_.setPen(pen);
        painter_.drawRect(outline);
    }
    const QString label = tr("Viewport: what the player sees (%1 × %2)")
                              .arg(toQt(numberText(viewport_.max.x)), toQt(numberText(viewport_.max.y)));
    painter_.setPen(mixed(theme().mutedText, theme().text, 0.4));
    painter_.drawText(view_.toScreen(Vec2{}) - QPointF(0, 8), label);
}

void CanvasPainter::paintAdvice() {
    const auto holdsInstances = [](const Shared<Layer>& layer) { return !layer->instances.empty(); };
    const bool isAllHidden = std::any_of(layout_.layers.begin(), layout_.layers.end(), holdsInstances);
    const QString title = isAllHidden ? tr("Everything here is on hidden layers") : tr("This layout is empty");
    const QString advice = isAllHidden ? tr("Click the eye beside a layer to show it.")
                                       : tr("Double-click to add an object, drag one here from the project, "
                                            "or drop image files to make sprites.");
    constexpr double kWidth = 380;
    constexpr double kPadding = 18;
    const int flags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    const QRectF column(0, 0, std::min(kWidth, screen_.width()) - 2 * kPadding, 0);
    const QFont plain = painter_.font();
    QFont heading = plain;
    heading.setBold(true);
    heading.setPointSizeF(plain.pointSizeF() * 1.25);
    const double titleHeight = QFontMetricsF(heading).boundingRect(column, flags, title).height() + 8;
    QRectF text(0, 0, column.width(), titleHeight + QFontMetricsF(plain).boundingRect(column, flags, advice).height());
    text.moveCenter(screen_.center());
    painter_.setPen(theme().border);
    painter_.setBrush(withAlpha(theme().raised, 240));
    painter_.drawRoundedRect(onPixelCentres(text.adjusted(-kPadding, -kPadding, kPadding, kPadding)), 8, 8);
    painter_.setFont(heading);
    painter_.setPen(theme().text);
    painter_.drawText(text, flags, title);
    painter_.setFont(plain);
    painter_.setPen(theme().mutedText);
    painter_.drawText(text.adjusted(0, titleHeight, 0, kPadding), flags, advice);
}

void CanvasPainter::paintSelection(const CanvasFeedback& feedback) {
    const QColor accent = theme().accent;
    for (const PicturedInstance& instance : scene_.picture().instances)
        if (instance.id == feedback.hovered)
            paintOutline(instance.placement, QPen(withAlpha(accent, 150), 1.5));
    for (const PicturedInstance& instance : scene_.instancesAmong(scene_.selectedIds()))
        paintOutline(instance.placement,
                     instance.isLocked ? QPen(theme().warning, 1.5, Qt::DashLine) : QPen(accent, 1.5));
    paintPartners();
    const std::vector<PicturedInstance> selected = scene_.selected();
    if (feedback.showsHandles && !selected.empty())
        paintHandles(frameOf(selected));
    if (feedback.band) {
        painter_.setPen(accent);
        painter_.setBrush(withAlpha(accent, 40));
        painter_.drawRect(onPixelCentres(clippedToScreen(*feedback.band)));
    }
}

// Ties one selected instance to those that its container pairs it with.
void CanvasPainter::paintPartners() {
    const std::vector<PicturedInstance> selected = scene_.selected();
    if (selected.size() != 1 || !isNearScreen(selected.front().placement.position))
        return;
    const PicturedInstance& own = selected.front();
    const QPen pen(theme().accent, 1.25, Qt::DotLine);
    for (const PicturedInstance& partner :
         scene_.instancesAmong(withPartners(scene_.workspace().project(), layout_, {own.id}))) {
        if (partner.id == own.id)
            continue;
        paintOutline(partner.placement, pen);
        QLineF tie(view_.toScreen(own.placement.position), view_.toScreen(partner.placement.position));
        tie.setLength(std::min(tie.length(), screen_.width() + screen_.height()));
        painter_.setPen(pen);
        painter_.drawLine(tie);
    }
}

void CanvasPainter::paintGuides(const std::vector<Bounds>& guides) {
    // Unlike the selection, and most things in a game.
    const QColor color(0xf0, 0x2d, 0x9b);
    for (const Bounds& guide : guides) {
        const QRectF line = view_.toScreen(guide);
        const QRectF pixels(std::floor(line.x()), std::floor(line.y()), std::max(1.0, line.width()),
                            std::max(1.0, line.height()));
        painter_.fillRect(pixels & screen_, color);
    }
}

void CanvasPainter::paintHandles(const Placement& frame) {
    const QPen pen(theme().accent, 1.25);
    const Placement shown = handleFrame(frame, view_.zoom());
    paintOutline(shown, QPen(theme().accent, 1));
    painter_.setPen(pen);
    painter_.setBrush(Qt::white);
    const std::vector<Handle> handles = handlesOf(frame, view_.zoom());
    // The rotate handle is last, and its stalk goes under the others.
    for (const Handle& handle : std::views::reverse(handles)) {
        const QPointF point = view_.toScreen(handle.point);
        if (!isNearScreen(handle.point))
            continue;
        if (handle.kind == Handle::Kind::Rotate) {
            painter_.drawLine(point, view_.toScreen(shown.pointAt(handle.fraction)));
            painter_.drawEllipse(point, 4.5, 4.5);
            continue;
        }
        painter_.save();
        painter_.translate(point);
        painter_.rotate(normalized(frame.angle));
        painter_.drawRect(QRectF(-3.5, -3.5, 7, 7));
        painter_.restore();
    }
    if (isNearScreen(frame.position))
        painter_.drawEllipse(view_.toScreen(frame.position), 2, 2);
}

void CanvasPainter::paintOutline(const Placement& placement, const QPen& pen, const QBrush& brush) {
    const Bounds bounds = placement.bounds();
    if (!bounds.touches(view_.visible()) || !(length(bounds.size()) < 4 * kMaxLayoutSize))
        return;
    QPolygonF outline;
    for (const Vec2 corner : cornersOf(placement))
        outline << view_.toScreen(corner);
    painter_.setPen(pen);
    painter_.setBrush(brush);
    painter_.drawPolygon(outline);
}

// Shows against the layout's own background, whatever the theme.
QColor CanvasPainter::ink(int alpha) const {
    return withAlpha(isDark(layout_.background) ? QColor(Qt::white) : QColor(20, 30, 50), alpha);
}

// Unlike QRectF::contains, false for a point that is not a number.
bool CanvasPainter::isNearScreen(Vec2 point) const {
    const Vec2 margin = Vec2{30, 30} / view_.zoom();
    return view_.visible().touches({point - margin, point + margin});
}

// QPainter cannot take the coordinates of a huge layout. The cut edges lie just out of sight.
QRectF CanvasPainter::clippedToScreen(const Bounds& bounds) const {
    return view_.toScreen(bounds) & screen_.adjusted(-4, -4, 4, 4);
}

} // namespace topple
