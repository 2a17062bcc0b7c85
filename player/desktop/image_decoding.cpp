#include "player/desktop/image_decoding.h"

#include "base/image_size.h"
#include "player/desktop/qt_geometry.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace topple {
namespace {

constexpr qint64 kMostPixels = qint64{8192} * 4096;
constexpr size_t kMostDrawingBytes = size_t{16} << 20U;

QByteArray viewOfBytes(const std::string& bytes) {
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

const char* rasterFormatOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG"))
        return "png";
    if (bytes.starts_with("\xff\xd8\xff"))
        return "jpeg";
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP")
        return "webp";
    return nullptr;
}

std::optional<DecodedImage> decodeRaster(const std::string& bytes, const char* format) {
    QBuffer buffer;
    buffer.setData(viewOfBytes(bytes));
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true); // Photos from phones lie on their side.
    const QSize claimed = reader.size();
    if (claimed.isEmpty() || qint64{claimed.width()} * claimed.height() > kMostPixels)
        return std::nullopt;
    QImage pixels = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QSize naturalSize = pixels.size();
    if (pixels.isNull())
        return std::nullopt;
    const QSize kept = naturalSize.boundedTo({kLongestImageSide, kLongestImageSide});
    if (kept != naturalSize)
        pixels = pixels.scaled(kept, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return DecodedImage{naturalSize, pixels};
}

std::optional<DecodedImage> measureDrawing(const std::string& bytes) {
    // Qt would unpack a gzipped drawing, to any size.
    if (bytes.size() > kMostDrawingBytes || bytes.starts_with("\x1f\x8b") || bytes.find("<svg") == std::string::npos)
        return std::nullopt;
    const QSvgRenderer drawing(viewOfBytes(bytes));
    if (!drawing.isValid() || drawing.defaultSize().isEmpty())
        return std::nullopt;
    // The engine cuts tiles and letters by this size, and Qt reads units in a way of its own.
    return DecodedImage{qt::size(imageSizeOf(bytes).value_or(qt::vec(drawing.defaultSize()))), {}};
}

} // namespace

std::optional<DecodedImage> decodeImage(const std::string& bytes) {
    const char* format = rasterFormatOf(bytes);
    return format != nullptr ? decodeRaster(bytes, format) : measureDrawing(bytes);
}

QImage renderDrawing(const std::string& bytes, QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QSvgRenderer(viewOfBytes(bytes)).render(&painter, image.rect());
    return image;
}

QImage faultImage() {
    static const QImage image = [] {
        QImage drawn(64, 64, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(QColor(0xff, 0xdf, 0xe2));
        QPainter painter(&drawn);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0xd0, 0x2f, 0x36), 6));
        painter.drawRect(drawn.rect());
        painter.drawLine(20, 20, 44, 44);
        painter.drawLine(44, 20, 20, 44);
        painter.end();
        return drawn;
    }();
    return image;
}

} // namespace topple
