#pragma once

#include <QPainterPath>

// The outlines that joints are drawn with, in the canvas's pixels. Angles are in degrees clockwise.
namespace topple::glyph {

QPointF toward(double angle, double distance);
double directionOf(QPointF from, QPointF to);

QPainterPath line(QPointF from, QPointF to);
QPainterPath circle(QPointF centre, double radius);
QPainterPath box(QPointF centre, QSizeF size, double angle);
QPainterPath cross(QPointF centre, double radius, double angle);
QPainterPath arrowHead(QPointF tip, double angle);
QPainterPath spring(QPointF from, QPointF to);
QPainterPath cog(QPointF centre, double radius);
QPainterPath wedge(QPointF centre, double radius, double from, double to);
// Most of a ring, with an arrow head.
QPainterPath turningArrow(QPointF centre, double radius, bool isClockwise);
// A hatched wall through the point, whose back is toward `angle`.
QPainterPath ground(QPointF point, double angle);

} // namespace topple::glyph
