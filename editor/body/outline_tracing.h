#pragma once

#include "base/polygon.h"

class QImage;

namespace topple {

inline constexpr int kLeastTraceDetail = 1;
inline constexpr int kUsualTraceDetail = 5;
inline constexpr int kMostTraceDetail = 10;
inline constexpr size_t kMostTracedOutlines = 32;

// A simple outline, in the image's pixels, around each separate blob that is not clear: the largest first.
// Holes are filled, and specks are left out.
std::vector<Polygon> traceOutlines(const QImage& image, int detail);

} // namespace topple
