#pragma once

#include <QImage>

// Pixels are in Format_ARGB32 here, so that colors which are partly clear stay exact.
namespace topple {

enum class PixelTool { Pencil, Eraser, Fill, Line, Rectangle, Ellipse, Picker, Move };

struct PixelBrush {
    static constexpr int kLargest = 32;

    PixelTool tool = PixelTool::Pencil;
    QColor color = Qt::black;
    int size = 1;
    bool fillsShapes = false;
    bool isSymmetric = false; // What is drawn at the left appears at the right too.

    bool hasWidth() const;
    // The square that it covers when it is on that pixel.
    QRect around(QPoint pixel) const { return {pixel - QPoint((size - 1) / 2, (size - 1) / 2), QSize(size, size)}; }
};

// What one drag makes of a picture. Going over a pixel twice does not darken it twice.
class PixelStroke {
public:
    // With `erases`, any tool leaves clear pixels. On a tileset, filling and symmetry keep to the `tile`.
    PixelStroke(const QImage& picture, const PixelBrush& brush, bool erases, QPoint start, const QRect& tile = {});

    // `isRegular` asks for a square, a circle, or a line that is level, upright or diagonal.
    void moveTo(QPoint pixel, bool isRegular = false);
    const QImage& picture() const { return picture_; }

private:
    void plot(QPoint pixel);
    void dab(QPoint pixel);
    void drawLine(QPoint from, QPoint to);
    void drawShape(const QRect& box);
    void flood();

    QImage before_;
    QImage picture_;
    PixelBrush brush_;
    QRect area_;
    bool erases_;
    QPoint start_;
    QPoint last_;
};

QImage clearPicture(QSize size);
// In the middle. What does not fit is left out.
QImage withPictureOnTop(const QImage& picture, const QImage& top);
// What leaves at one edge comes back at the other, so nothing is lost.
QImage shiftedPicture(const QImage& picture, QPoint distance);

} // namespace topple
