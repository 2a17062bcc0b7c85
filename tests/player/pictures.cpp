#include "tests/player/pictures.h"

#include <QBuffer>
#include <QPainter>

namespace topple {

DrawList listOf(std::vector<DrawItem> items) {
    return {.viewport = {200, 100}, .background = kWhite, .layers = {{.items = std::move(items)}}};
}

DrawItem itemAt(Figure figure, Vec2 centre, Vec2 size, Color color) {
    return {.figure = figure, .color = color, .placement = {.position = centre, .size = size}};
}

DrawList patchList(std::vector<Patch> patches, PatchSet::Fill fill) {
    DrawList list = listOf({itemAt(Figure::Patches, {}, {})});
    list.images = {"a.png"};
    list.patchSets = {{std::make_shared<std::vector<Patch>>(std::move(patches)), fill}};
    return list;
}

std::string twoColorFile(const std::string& format, QSize size) {
    if (format == "svg")
        return QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 2 2">)"
                              R"(<rect width="1" height="2" fill="red"/><rect x="1" width="1" height="2" fill="blue"/>)"
                              R"(</svg>)")
            .arg(size.width())
            .arg(size.height())
            .toStdString();
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    QBuffer file;
    if (!image.save(&file, format.c_str(), 100))
        throw std::runtime_error("Qt cannot write " + format);
    return file.data().toStdString();
}

ProjectFiles twoColorFiles() {
    return {{"a.png", twoColorFile("png")}};
}

int colorDistance(QColor a, QColor b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                     std::abs(a.alpha() - b.alpha())});
}

} // namespace topple
