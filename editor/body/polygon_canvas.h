#pragma once

#include "editor/body/picture_canvas.h"

#include <QCoreApplication>

namespace topple {

// One outline, saved in fractions of the picture. Until it has points of its own, it is the picture's box.
class PolygonCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(PolygonDialog)

public:
    explicit PolygonCanvas(EditedList& edited, size_t mostPoints = SIZE_MAX)
        : PictureCanvas(edited), mostPoints_(mostPoints) {}

    QString hint() const override;
    std::optional<Message> fault() const;
    Data::List itemsFor(Polygon outline) const;
    void removePicked() override;

private:
    Polygon fractions() const;
    Polygon corners() const;
    void place(const QString& label, Polygon points, size_t index, Vec2 point);

    Drag press(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void nudge(Vec2 distance) override;
    Qt::CursorShape cursorAt(Vec2 point) const override;
    Bounds extent() const override;
    void paintOver(ShapePainter& painter) const override;

    size_t mostPoints_;
};

} // namespace topple
