#pragma once

#include "editor/joints/joint_figure.h"
#include "editor/layout/view_transform.h"

#include <QBrush>
#include <QCoreApplication>
#include <QPainterPath>

class QPainter;

namespace topple {

QColor colorOf(const KindDescriptor& jointKind);

// Paints one joint. Its marks keep their size at any zoom, and a dark rim lets them show on anything.
class JointPainter {
    Q_DECLARE_TR_FUNCTIONS(JointPainter)

public:
    enum class Emphasis { None, Hovered, Selected };

    JointPainter(QPainter& painter, const ViewTransform& view, const JointFigure& joint, Emphasis emphasis);

    void paint();
    // Outlines the instances that it joins, and says which is which.
    void paintEnds();
    void paintHandles();
    // Only where it holds the body: all that is known before its second end is chosen.
    void paintAnchor();

private:
    void paintLink();
    void paintPivot();
    void paintTrack();
    void paintTurnLimits();
    void paintMotor();
    void paintPulleys();
    void paintGear();
    void paintEnd(const Placement& placement, const QString& role, Qt::PenStyle style, bool isLabelBelow);

    void stroke(const QPainterPath& path, double width, Qt::PenStyle style = Qt::SolidLine, const QBrush& fill = {});
    void dot(QPointF point);
    QPainterPath course() const;
    QPointF onScreen(Vec2 point) const;
    bool isInSight() const;

    QPainter& painter_;
    const ViewTransform& view_;
    const JointFigure& joint_;
    Emphasis emphasis_;
    QColor color_;
    QPointF anchor_;
    QPointF otherAnchor_;
};

} // namespace topple
