#include "editor/animation/sheet_grid.h"

#include <functional>

namespace topple {
namespace {

// How many equal parts hold one picture each. 1 when the clear lines do not show it.
int partsBetweenClearLines(int length, const std::function<bool(int line)>& isClear) {
    std::vector<bool> clear(static_cast<size_t>(length));
    int pictures = 0;
    for (size_t line = 0; line < clear.size(); ++line) {
        clear[line] = isClear(static_cast<int>(line));
        pictures += !clear[line] && (line == 0 || clear[line - 1]) ? 1 : 0;
    }
    // A picture may have a clear line within it.
    for (int parts = std::min(pictures, SheetGrid::kMostAcross); parts > 1; --parts) {
        const auto side = static_cast<size_t>(length / parts);
        bool cutsNothing = length % parts == 0;
        for (size_t cut = side; cutsNothing && cut < clear.size(); cut += side)
            cutsNothing = clear[cut] || clear[cut - 1];
        if (cutsNothing)
            return parts;
    }
    return 1;
}

} // namespace

QSize SheetGrid::counts() const {
    const auto count = [this](int length, int side) {
        return std::clamp((length - margin + gap) / (side + gap), 0, kMostAcross);
    };
    return {count(sheet.width(), cell.width()), count(sheet.height(), cell.height())};
}

void SheetGrid::setCounts(QSize counts) {
    const auto side = [this](int length, int count) {
        return std::max((length - margin + gap) / std::max(count, 1) - gap, 1);
    };
    cell = {side(sheet.width(), counts.width()), side(sheet.height(), counts.height())};
}

std::vector<QRect> SheetGrid::cells() const {
    std::vector<QRect> found;
    for (int row = 0; row < counts().height(); ++row)
        for (int column = 0; column < counts().width(); ++column)
            found.emplace_back(QPoint(margin + column * (cell.width() + gap), margin + row * (cell.height() + gap)),
                               cell);
    return found;
}

bool isClearWithin(const QImage& sheet, const QRect& area) {
    const QRect inside = area.intersected(sheet.rect());
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        const QRgb* line = reinterpret_cast<const QRgb*>(sheet.constScanLine(y)) + inside.left();
        if (std::any_of(line, line + inside.width(), [](QRgb pixel) { return qAlpha(pixel) > 0; }))
            return false;
    }
    return true;
}

SheetGrid guessGrid(const QImage& sheet) {
    const int width = sheet.width();
    const int height = sheet.height();
    QSize counts(partsBetweenClearLines(width, [&](int x) { return isClearWithin(sheet, {x, 0, 1, height}); }),
                 partsBetweenClearLines(height, [&](int y) { return isClearWithin(sheet, {0, y, width, 1}); }));
    if (counts == QSize(1, 1) && std::max(width, height) % std::min(width, height) == 0)
        counts = QSize(width / std::min(width, height), height / std::min(width, height));
    SheetGrid grid{sheet.size()};
    grid.setCounts(counts);
    return grid;
}

} // namespace topple
