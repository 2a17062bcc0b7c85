#pragma once

#include "editor/body/picture_canvas.h"
#include "editor/drawing/drawn_picture.h"
#include "editor/drawing/pixel_stroke.h"

#include <QCoreApplication>

namespace topple {

// The user's choices for every picture. They are kept in the settings, and not in the project.
struct DrawingOptions {
    static constexpr int kRecentColors = 12;

    PixelBrush brush;
    QList<QColor> recentColors; // The latest first.
    bool showsGrid = true;
    bool showsNeighbors = false;

    static DrawingOptions load();
    void save() const;
};

// Draws on a picture, which it stretches over the object's rectangle. A stroke reaches the project when it ends.
// `modeChanged` tells of other options, and of another picture.
class PixelCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(PixelCanvas)

public:
    explicit PixelCanvas(EditedList& edited);

    const DrawnPicture& picture() const { return picture_; }
    void showPicture(DrawnPicture picture);
    const DrawingOptions& options() const { return options_; }
    void changeOptions(const std::function<void(DrawingOptions&)>& change);
    void chooseTool(PixelTool tool);
    // Puts away a tool that takes no color.
    void chooseColor(const QColor& color);

    void reshape(const QString& label, const Reshaping& reshaping);
    void removePicked() override;
    void copy() const;
    void paste();
    void finishInput() override { release(); }
    // On the screen.
    QRectF rectOf(const QRectF& pixels) const;
    QString hint() const override;

private:
    bool isFreehand() const override { return true; }
    Drag press(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void rightClick(const Pointer& /*pointer*/) override {}
    void nudge(Vec2 distance) override;
    bool takeKey(const QKeyEvent& event) override;
    bool isDrawing() const override { return stroke_.has_value(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    Qt::CursorShape cursorAt(Vec2 point) const override;
    void paintPicture(QPainter& painter) const override;
    void paintOver(ShapePainter& /*painter*/) const override {}
    void leaveEvent(QEvent* /*event*/) override { update(); }

    QPoint pixelAt(Vec2 point) const;
    // The one that the keyboard or the pointer is on.
    QPoint aimedPixel() const { return pen_.value_or(pixelAt(pointer().point)); }
    // Null unless the picture has tiles.
    QRect tileAround(QPoint pixel) const;
    void startStroke(QPoint pixel);
    bool isPicking() const;
    void pickColor(QPoint pixel);
    void store(const QString& label, const QImage& pixels, GestureId gesture = {});
    void findNeighbors();
    void paintGrid(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintBrush(QPainter& painter) const;

    DrawnPicture picture_;
    std::vector<DrawnPicture::Neighbor> neighbors_;
    DrawingOptions options_ = DrawingOptions::load();
    PixelTool lastColorTool_ = PixelTool::Pencil;
    std::optional<PixelStroke> stroke_;
    std::optional<QPoint> pen_; // While the arrow keys aim in place of the pointer.
    bool isErasing_ = false;
};

} // namespace topple
