#include "editor/body/outline_tracing.h"

#include "editor/body/shape_geometry.h"

#include <QImage>
#include <array>

namespace topple {
namespace {

// Clockwise on the screen.
constexpr std::array kHeadings{QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)};
// The pixel on the right of the edge that leaves a corner under each heading.
constexpr std::array kPixelOnRight{QPoint(0, 0), QPoint(-1, 0), QPoint(-1, -1), QPoint(0, -1)};
constexpr double kSpeckShare = 0.004; // Of the largest blob's area.

// The pixels that cannot be reached from outside through clear ones. So it has no holes, and no outline touches itself.
class Silhouette {
public:
    explicit Silhouette(const QImage& image)
        : area_(image.rect().adjusted(-1, -1, 1, 1)),
          marks_(static_cast<size_t>(area_.width()) * static_cast<size_t>(area_.height()), Mark::Solid) {
        const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
        const int threshold = thresholdOf(alpha);
        std::vector<QPoint> open{area_.topLeft()};
        while (!open.empty()) {
            const QPoint pixel = open.back();
            open.pop_back();
            for (const QPoint step : kHeadings) {
                const QPoint next = pixel + step;
                if (!area_.contains(next) || markAt(next) == Mark::Outside ||
                    (alpha.valid(next) && alpha.constScanLine(next.y())[next.x()] > threshold))
                    continue;
                markAt(next) = Mark::Outside;
                open.push_back(next);
            }
        }
    }

    std::vector<Polygon> takeOutlines() {
        std::vector<Polygon> outlines;
        for (int y = 0; y < area_.bottom(); ++y)
            for (int x = 0; x < area_.right(); ++x)
                if (markAt({x, y}) == Mark::Solid && markAt({x, y - 1}) == Mark::Outside)
                    outlines.push_back(walkAround({x, y}));
        return outlines;
    }

private:
    enum class Mark : std::uint8_t { Outside, Solid, TopWalked };

    // Half the highest alpha, so that glass and water have an outline too.
    static int thresholdOf(const QImage& alpha) {
        int highest = 0;
        for (int y = 0; y < alpha.height(); ++y)
            highest = std::max<int>(highest,
                                    *std::max_element(alpha.constScanLine(y), alpha.constScanLine(y) + alpha.width()));
        return highest / 2;
    }

    Mark& markAt(QPoint pixel) {
        const int index = (pixel.y() + 1) * area_.width() + pixel.x() + 1;
        return marks_[static_cast<size_t>(index)];
    }

    // Along the pixels' edges, with the blob on the right.
    Polygon walkAround(QPoint start) {
        Polygon corners;
        QPoint at = start;
        size_t heading = 0;
        do {
            if (heading == 0)
                markAt(at) = Mark::TopWalked;
            at += kHeadings[heading];
            const size_t left = (heading + 3) % 4;
            const size_t next = markAt(at + kPixelOnRight[heading]) == Mark::Outside ? (heading + 1) % 4
                                : markAt(at + kPixelOnRight[left]) == Mark::Outside  ? heading
                                                                                     : left;
            if (std::exchange(heading, next) != next)
                corners.push_back({static_cast<double>(at.x()), static_cast<double>(at.y())});
        } while (at != start || heading != 0);
        return corners;
    }

    QRect area_; // The image and a clear border.
    std::vector<Mark> marks_;
};

size_t farthestFrom(const Polygon& points, Vec2 from) {
    const auto isNearer = [from](Vec2 a, Vec2 b) { return length(a - from) < length(b - from); };
    return static_cast<size_t>(std::max_element(points.begin(), points.end(), isNearer) - points.begin());
}

// A rounded tip can end up with a point on each side.
Polygon withoutTwins(Polygon points, double tolerance) {
    for (size_t index = 0; index < points.size() && points.size() > 3; ++index) {
        const size_t next = (index + 1) % points.size();
        if (length(points[next] - points[index]) < 2 * tolerance) {
            points[index] = (points[index] + points[next]) / 2;
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(next));
        }
    }
    return points;
}

// Douglas and Peucker's method. It starts from two points that lie far apart, because those are true corners.
Polygon simplified(Polygon points, double tolerance) {
    const auto first = static_cast<std::ptrdiff_t>(farthestFrom(points, points.front()));
    std::rotate(points.begin(), points.begin() + first, points.end());
    const size_t opposite = farthestFrom(points, points.front());
    std::vector<std::pair<size_t, size_t>> spans{{opposite, points.size()}, {0, opposite}};
    Polygon kept;
    while (!spans.empty()) {
        const auto [from, to] = spans.back();
        spans.pop_back();
        size_t worst = from;
        double worstGap = tolerance;
        for (size_t index = from + 1; index < to; ++index) {
            const Vec2 point = points[index];
            const double gap = length(point - nearestOnSegment(point, points[from], points[to % points.size()]));
            if (gap > worstGap) {
                worstGap = gap;
                worst = index;
            }
        }
        if (worst == from)
            kept.push_back(points[from]);
        else
            spans.insert(spans.end(), {{worst, to}, {from, worst}});
    }
    return kept;
}

Polygon withDetail(const Polygon& exact, int detail) {
    // As shares of the blob's diagonal.
    constexpr double kCoarsest = 0.06;
    constexpr double kFinest = 0.002;
    constexpr double kAboveStairs = 1.2;
    const double share = static_cast<double>(detail - kLeastTraceDetail) / (kMostTraceDetail - kLeastTraceDetail);
    const double area = signedArea(exact);
    double tolerance =
        std::max(kAboveStairs, length(boundsAround(exact).size()) * kCoarsest * std::pow(kFinest / kCoarsest, share));
    // Thin parts can vanish, or their two sides cross: then it takes more points than were asked for.
    while (tolerance > 0.25) {
        Polygon points = withoutTwins(simplified(exact, tolerance), tolerance);
        if (std::abs(signedArea(points) - area) <= area / 4 && isSimple(points))
            return points;
        tolerance *= 0.7;
    }
    return exact;
}

} // namespace

std::vector<Polygon> traceOutlines(const QImage& image, int detail) {
    if (image.isNull())
        return {};
    std::vector<Polygon> outlines = Silhouette(image).takeOutlines();
    std::stable_sort(outlines.begin(), outlines.end(),
                     [](const Polygon& a, const Polygon& b) { return signedArea(a) > signedArea(b); });
    outlines.resize(std::min(outlines.size(), kMostTracedOutlines));
    while (outlines.size() > 1 && signedArea(outlines.back()) < signedArea(outlines.front()) * kSpeckShare)
        outlines.pop_back();
    for (Polygon& outline : outlines)
        outline = withDetail(outline, detail);
    return outlines;
}

} // namespace topple
