#include "player/desktop/qt_picture_source.h"

#include "player/desktop/painter_backend.h"
#include "player/desktop/project_fonts.h"
#include "player/desktop/qt_geometry.h"
#include "player/desktop/text_lines.h"

#include <QPainter>

namespace topple {
namespace {

Bitmap bitmapOf(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    return {rgba.width(), rgba.height(), {rgba.constBits(), rgba.constBits() + rgba.sizeInBytes()}};
}

} // namespace

void QtPictureSource::takeSnapshotsOf(const DrawList& list) {
    paintSnapshotsOf(list, images_);
}

Vec2 QtPictureSource::naturalSize(const std::string& path) {
    return qt::vec(images_.naturalSize(path));
}

std::uint64_t QtPictureSource::imageVersion(const std::string& path, Vec2 shownSize) {
    return static_cast<std::uint64_t>(images_.image(path, qt::size(shownSize)).cacheKey());
}

Bitmap QtPictureSource::image(const std::string& path, Vec2 shownSize) {
    return bitmapOf(images_.image(path, qt::size(shownSize)));
}

std::uint64_t QtPictureSource::fontVersion(const std::string& path) {
    return qHash(familyOfFont(images_.files(), path));
}

Bounds QtPictureSource::textExtent(const TextBlock& block, Vec2 boxSize) {
    return TextLines(block, boxSize, images_.files()).extent();
}

Bitmap QtPictureSource::text(const TextBlock& block, Color color, Vec2 boxSize, const Bounds& area, double scale) {
    QImage image(qt::size(area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return {};
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setPen(qt::color(color));
    painter.scale(scale, scale);
    painter.translate(-qt::point(area.min));
    TextLines(block, boxSize, images_.files()).paint(painter, area);
    painter.end();
    return bitmapOf(image);
}

} // namespace topple
