#pragma once

#include <QImage>
#include <QRect>

namespace topple {

// How a sprite sheet is divided into frames, in its pixels.
struct SheetGrid {
    static constexpr int kMostAcross = 64;

    QSize sheet;
    QSize cell{1, 1};
    int margin = 0; // Before the first row and column.
    int gap = 0;    // Between two cells.

    // Across and down. Only whole cells count.
    QSize counts() const;
    void setCounts(QSize counts);
    // Row by row.
    std::vector<QRect> cells() const;
};

// These take the sheet in an ARGB32 format.
bool isClearWithin(const QImage& sheet, const QRect& area);
// Goes by the clear lines between its pictures, and else takes a strip for a row of squares.
SheetGrid guessGrid(const QImage& sheet);

} // namespace topple
