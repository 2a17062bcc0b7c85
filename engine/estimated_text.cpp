#include "engine/estimated_text.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace topple {

Vec2 estimatedSize(const TextBlock& text, double width) {
    const double advance = 0.55 * text.fontSize;
    const double fitting = text.wrap == TextBlock::Wrap::None ? HUGE_VAL : std::max(std::floor(width / advance), 1.0);
    Vec2 cells;
    for (size_t start = 0; start <= text.text.size();) {
        const size_t end = std::min(text.text.find('\n', start), text.text.size());
        const auto count = static_cast<double>(characterCount(std::string_view(text.text).substr(start, end - start)));
        cells = {std::max(cells.x, std::min(count, fitting)), cells.y + std::max(std::ceil(count / fitting), 1.0)};
        start = end + 1;
    }
    return {cells.x * advance, cells.y * (1.2 * text.fontSize + text.lineSpacing) - text.lineSpacing};
}

} // namespace topple
