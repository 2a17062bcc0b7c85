#pragma once

#include "editor/body/picture_canvas.h"
#include "engine/layout_picture.h"
#include "model/body_elements.h"

#include <QCoreApplication>

namespace topple {

// Draws, picks and reshapes the elements of a body.
class BodyCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(BodyCanvas)

public:
    explicit BodyCanvas(EditedList& edited);

    // The shape that the next click starts. None while picking and changing.
    std::optional<BodyElement::Shape> tool() const { return tool_; }
    void setTool(std::optional<BodyElement::Shape> tool);
    void setShowsPieces(bool showsPieces);
    const BodyPicture& body() const { return body_; }
    // Makes elements of the shape that the body has without any.
    void adoptPresentShape();

    QString hint() const override;
    void finishInput() override;

private:
    Drag press(const Pointer& pointer) override;
    void release() override;
    void rightClick(const Pointer& pointer) override;
    void nudge(Vec2 distance) override;
    void removePicked() override;
    bool takeKey(const QKeyEvent& event) override;
    bool isDrawing() const override { return !trail_.empty(); }
    Qt::CursorShape cursorAt(Vec2 point) const override;
    void paintOver(ShapePainter& painter) const override;
    Bounds extent() const override;

    void refresh();
    // Null when there is none.
    const BodyElement* picked() const;
    std::optional<size_t> pickedCorner() const;
    // Less than that of a corner, so that a click which just misses one adds no other.
    double edgeReach() const { return reach() * 0.75; }
    // Adds it if the index is one past the last.
    void setElement(const QString& label, size_t index, BodyElement element);
    Drag startBoxOrCircle(Vec2 point);
    void extendTrail(Vec2 point);
    Drag grabHandle(const Pointer& start);
    Drag grabCorner(Vec2 point);
    void paintHandles(ShapePainter& painter, const BodyElement& element) const;

    std::vector<BodyElement> elements_;
    std::vector<BodyElement> presentShape_; // Only while there are no elements.
    BodyPicture body_;
    std::optional<BodyElement::Shape> tool_;
    Polygon trail_; // The polygon that is being drawn.
    bool showsPieces_ = false;
};

} // namespace topple
