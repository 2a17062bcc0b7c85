#pragma once

#include <QImage>
#include <optional>
#include <string>

// From a file's bytes to premultiplied pixels. The bytes say what the format is, not the file's name.
namespace topple {

// No decoded image has a longer side: larger ones are scaled down.
inline constexpr int kLongestImageSide = 4096;

struct DecodedImage {
    QSizeF naturalSize;
    QImage pixels; // Null for a drawing, which is rendered at the size that is needed.
};

// Nothing for bytes that are damaged, of another format, or would take too much memory.
std::optional<DecodedImage> decodeImage(const std::string& bytes);

// Stretches an SVG drawing over `size`.
QImage renderDrawing(const std::string& bytes, QSize size);

// Stands for an image that is missing or damaged.
QImage faultImage();

} // namespace topple
