#pragma once

#include "editor/body/picture_canvas.h"

#include <QCoreApplication>

namespace topple {

// Moves one point, the origin. The picture must not be placed by that point, or it would slip from under the pointer.
class OriginCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(OriginCanvas)

public:
    using PictureCanvas::PictureCanvas;

    QString hint() const override;

private:
    Drag press(const Pointer& pointer) override;
    void rightClick(const Pointer& /*pointer*/) override {}
    void nudge(Vec2 distance) override { place(origin() + distance); }
    void removePicked() override {}
    Qt::CursorShape cursorAt(Vec2 point) const override {
        return isOnOrigin(point) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }
    void paintOver(ShapePainter& painter) const override;
    Bounds extent() const override { return {origin(), origin()}; }

    Vec2 origin() const { return edited().frame().pointAt(edited().value().pair()); }
    bool isOnOrigin(Vec2 point) const { return length(point - origin()) <= reach() * 1.5; }
    void place(Vec2 point) { set(tr("Move origin"), fractionAt(point)); }
};

} // namespace topple
