#include "player/desktop/text_measure.h"

#include "player/desktop/text_lines.h"

namespace topple {

std::function<Vec2(const TextBlock&, double width)> textMeasurer(Shared<ProjectFiles> files) {
    return [files = std::move(files)](const TextBlock& block, double width) {
        return TextLines(block, {width, 0}, *files).size();
    };
}

} // namespace topple
