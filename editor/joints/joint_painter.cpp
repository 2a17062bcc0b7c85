#include "editor/joints/joint_painter.h"

#include "editor/core/theme.h"
#include "editor/joints/joint_handles.h"
#include "editor/joints/joint_shapes.h"

#include <QPainter>

namespace topple {
namespace {

constexpr QColor kJointRim(22, 26, 36);

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QPen roundPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {color, width, style, style == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin};
}

} // namespace

QColor colorOf(const KindDescriptor& jointKind) {
    // All are light, to stand out from the rim.
    static const std::map<std::string, QColor> colors{
        {"distance", {110, 225, 150}}, {"rope", {235, 195, 140}}, {"revolute", {255, 200, 60}},
        {"prismatic", {90, 220, 235}}, {"wheel", {255, 150, 80}}, {"weld", {255, 125, 135}},
        {"pulley", {200, 165, 255}},   {"gear", {200, 230, 90}},  {"mouse", {255, 160, 220}}};
    const auto found = colors.find(jointKind.id);
    return found != colors.end() ? found->second : QColor(Qt::white);
}

JointPainter::JointPainter(QPainter& painter, const ViewTransform& view, const JointFigure& joint, Emphasis emphasis)
    : painter_(painter),
      view_(view),
      joint_(joint),
      emphasis_(emphasis),
      color_(colorOf(*joint.descriptor)),
      anchor_(onScreen(joint.anchor())),
      otherAnchor_(onScreen(joint.otherAnchor())) {}

void JointPainter::paint() {
    if (!isInSight())
        return;
    if (joint_.is("gear"))
        paintGear();
    else if (joint_.is("pulley"))
        paintPulleys();
    else if (joint_.has("otherAnchor"))
        paintLink();
    else
        paintPivot();
}

void JointPainter::paintEnds() {
    if (joint_.other)
        paintEnd(joint_.other->placement, tr("Other"), Qt::DashLine, false);
    paintEnd(joint_.body.placement, tr("Body"), Qt::SolidLine, true);
}

void JointPainter::paintHandles() {
    for (const JointHandle& handle : handlesOf(joint_, view_.zoom())) {
        const QPointF point = onScreen(handle.point);
        const bool isPlace = joint_.values[handle.property].isList();
        if (handle.kind == JointHandle::Kind::Axis)
            stroke(glyph::line(point - glyph::toward(joint_.axis(), 26), point), 1, Qt::DotLine);
        else if (handle.kind == JointHandle::Kind::TurnLimit)
            stroke(glyph::line(anchor_ + glyph::toward(glyph::directionOf(anchor_, point), kLimitArcRadius), point),
                   1.25);
        painter_.setPen(QPen(theme().accent, 1.5));
        painter_.setBrush(Qt::white);
        if (isPlace || handle.kind == JointHandle::Kind::Axis)
            painter_.drawPath(glyph::circle(point, isPlace ? 3.5 : 5));
        else
            painter_.drawPath(glyph::box(point, {8, 8}, 45));
    }
}

void JointPainter::paintAnchor() {
    stroke(glyph::circle(anchor_, 6), 2, Qt::SolidLine, kJointRim);
    stroke(glyph::cross(anchor_, 11, 0), 1);
}

void JointPainter::paintLink() {
    const double direction = glyph::directionOf(anchor_, otherAnchor_);
    if (joint_.is("mouse")) {
        stroke(glyph::line(anchor_, otherAnchor_), 1.5, Qt::DotLine);
        stroke(glyph::arrowHead(otherAnchor_ - glyph::toward(direction, 13), direction), 1.5);
        stroke(glyph::circle(otherAnchor_, 6.5), 1.5);
        stroke(glyph::cross(otherAnchor_, 10, 0), 1);
        dot(anchor_);
        return;
    }
    if (joint_.is("rope")) {
        stroke(course(), 2.25, Qt::DashLine);
    } else if (joint_.number("frequency") > 0) {
        stroke(glyph::spring(anchor_, otherAnchor_), 1.75);
    } else {
        stroke(glyph::line(anchor_, otherAnchor_), 3);
    }
    if (!joint_.other)
        stroke(glyph::ground(otherAnchor_ + glyph::toward(direction, 6), direction), 1.25);
    dot(anchor_);
    dot(otherAnchor_);
}

void JointPainter::paintPivot() {
    const double angle = joint_.body.placement.angle;
    if (joint_.has("axis"))
        paintTrack();
    else if (joint_.isOn("limited"))
        paintTurnLimits();
    if (!joint_.other) {
        const double side = joint_.has("axis") ? joint_.axis() + 90 : joint_.restDirection() + 180;
        const bool isCentred =
            !joint_.has("axis") && length(joint_.anchor() - joint_.body.placement.pointAt({0.5, 0.5})) < 1;
        stroke(glyph::ground(anchor_ + glyph::toward(isCentred ? 90 : side, 8), isCentred ? 90 : side), 1.25);
    }
    if (joint_.isOn("motor"))
        paintMotor();
    if (joint_.is("prismatic")) {
        stroke(glyph::box(anchor_, {15, 9}, joint_.axis()), 1.75, Qt::SolidLine, kJointRim);
        return;
    }
    const bool isWeld = joint_.is("weld");
    stroke(isWeld ? glyph::box(anchor_, {11, 11}, angle) : glyph::circle(anchor_, 6), 1.75, Qt::SolidLine, kJointRim);
    if (joint_.is("revolute"))
        painter_.fillPath(glyph::circle(anchor_, 2), color_);
    else
        painter_.strokePath(glyph::cross(anchor_, 6, isWeld ? angle + 45 : angle), QPen(color_, 1.25));
}

void JointPainter::paintTrack() {
    const Degrees axis = joint_.axis();
    if (joint_.isOn("limited")) {
        const QPointF lower = onScreen(joint_.anchor() + unitVector(axis) * joint_.number("lower"));
        const QPointF upper = onScreen(joint_.anchor() + unitVector(axis) * joint_.number("upper"));
        const QPointF stop = glyph::toward(axis + 90, 5);
        const QPointF stalk = emphasis_ == Emphasis::Selected ? glyph::toward(axis + 90, kLimitTickLength) : stop;
        QPainterPath range = glyph::line(lower, upper);
        range.addPath(glyph::line(lower - stalk, lower + stop));
        range.addPath(glyph::line(upper - stop, upper + stalk));
        stroke(range, 1.5);
    } else if (joint_.is("prismatic")) {
        const QPointF reach = glyph::toward(axis, 26);
        QPainterPath rail = glyph::line(anchor_ - reach, anchor_ + reach);
        rail.addPath(glyph::arrowHead(anchor_ + reach, axis));
        rail.addPath(glyph::arrowHead(anchor_ - reach, axis + 180));
        stroke(rail, 1.5);
    }
    if (joint_.is("wheel"))
        stroke(glyph::spring(anchor_ + glyph::toward(axis, 4), anchor_ + glyph::toward(axis, 32)), 1.5);
}

void JointPainter::paintTurnLimits() {
    const double radius = emphasis_ == Emphasis::Selected ? kLimitArcRadius : 28;
    const Degrees rest = joint_.restDirection();
    stroke(glyph::wedge(anchor_, radius, rest + joint_.number("lower"), rest + joint_.number("upper")), 1.25,
           Qt::SolidLine, faded(color_, 70));
    if (emphasis_ == Emphasis::Selected)
        stroke(glyph::line(anchor_, anchor_ + glyph::toward(rest, radius)), 1, Qt::DotLine);
}

void JointPainter::paintMotor() {
    const bool isForward = joint_.number("motorSpeed") >= 0;
    if (!joint_.is("prismatic")) {
        stroke(glyph::turningArrow(anchor_, 14, isForward), 1.5);
        return;
    }
    const Degrees way = joint_.axis() + (isForward ? 0 : 180);
    const QPointF beside = anchor_ + glyph::toward(joint_.axis() - 90, 12);
    QPainterPath chevrons;
    for (const double along : {0.0, 6.0})
        chevrons.addPath(glyph::arrowHead(beside + glyph::toward(way, along), way));
    stroke(chevrons, 1.5);
}

void JointPainter::paintPulleys() {
    const Polygon path = joint_.path();
    stroke(course(), 1.75);
    for (const Vec2 pulley : {path[1], path[2]}) {
        stroke(glyph::ground(onScreen(pulley) - QPointF(0, 10), -90), 1.25);
        stroke(glyph::circle(onScreen(pulley), 8), 1.75, Qt::SolidLine, kJointRim);
        painter_.fillPath(glyph::circle(onScreen(pulley), 2), color_);
    }
    dot(anchor_);
    dot(otherAnchor_);
}

void JointPainter::paintGear() {
    const QPointF middle = (anchor_ + otherAnchor_) / 2;
    // Short of the ends, where the wheels' own joints are.
    const QPointF gap = glyph::toward(glyph::directionOf(anchor_, otherAnchor_), 9);
    stroke(glyph::line(anchor_ + gap, otherAnchor_ - gap), 1.5, Qt::DotLine);
    stroke(glyph::cog(middle, 9), 1, Qt::SolidLine, color_);
    painter_.fillPath(glyph::circle(middle, 3), kJointRim);
}

void JointPainter::paintEnd(const Placement& placement, const QString& role, Qt::PenStyle style, bool isLabelBelow) {
    if (!placement.bounds().touches(view_.visible()))
        return;
    QPolygonF outline;
    for (const Vec2 corner : cornersOf(placement))
        outline << onScreen(corner);
    painter_.setPen(QPen(theme().accent, 1.5, style));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawPolygon(outline);
    QFont small = painter_.font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    QRectF tag({}, QFontMetricsF(small).size(0, role) + QSizeF(10, 2));
    // At the end that is farther from the anchor, where the joint's own marks are not.
    const QRectF area = outline.boundingRect();
    tag.moveLeft(anchor_.x() < area.center().x() - 1 ? area.right() - tag.width() : area.left());
    tag.moveTop(isLabelBelow ? area.bottom() + 3 : area.top() - 3 - tag.height());
    painter_.save();
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme().accent);
    painter_.drawRoundedRect(tag, 3, 3);
    painter_.setFont(small);
    painter_.setPen(Qt::white);
    painter_.drawText(tag, Qt::AlignCenter, role);
    painter_.restore();
}

void JointPainter::stroke(const QPainterPath& path, double width, Qt::PenStyle style, const QBrush& fill) {
    if (emphasis_ != Emphasis::None)
        painter_.strokePath(path, roundPen(faded(theme().accent, 110), width + 5.5));
    painter_.strokePath(path, roundPen(faded(kJointRim, 215), width + 2));
    painter_.fillPath(path, fill);
    painter_.strokePath(path, roundPen(color_, width, style));
}

void JointPainter::dot(QPointF point) {
    stroke(glyph::circle(point, 3.5), 1, Qt::SolidLine, color_);
}

QPainterPath JointPainter::course() const {
    QPainterPath path(anchor_);
    for (const Vec2 point : joint_.course())
        path.lineTo(onScreen(point));
    return path;
}

// QPainter cannot take the coordinates of a huge layout.
QPointF JointPainter::onScreen(Vec2 point) const {
    constexpr double kFarthest = 1e5;
    const QPointF exact = view_.toScreen(point);
    return exact / std::max(1.0, exact.manhattanLength() / kFarthest);
}

bool JointPainter::isInSight() const {
    const double travel =
        joint_.isOn("limited") ? std::abs(joint_.number("lower")) + std::abs(joint_.number("upper")) : 0;
    const Vec2 margin = Vec2{1, 1} * (100 / view_.zoom() + travel);
    Bounds bounds;
    for (const Vec2 point : joint_.course())
        bounds.include(point);
    return view_.visible().touches({bounds.min - margin, bounds.max + margin});
}

} // namespace topple
