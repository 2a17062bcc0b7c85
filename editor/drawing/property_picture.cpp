#include "editor/core/qt_text.h"
#include "editor/drawing/drawn_files.h"
#include "editor/drawing/drawn_picture.h"
#include "editor/drawing/pixel_stroke.h"
#include "engine/objects/tilemap/tileset.h"
#include "model/properties.h"

#include <QPainter>

namespace topple {
namespace {

Fields allValuesOf(const ObjectType& object, const Catalogue& catalogue) {
    Fields values;
    for (const PropertyDescriptor& property : catalogue.find(KindRole::Object, object.kind)->properties)
        values.append(property.id, propertyValue(property, object.properties));
    return values;
}

QSizeF sizeFromPair(const Data& value) {
    const Vec2 pair = asPair(value).value_or(Vec2{value.number(), value.number()});
    return {pair.x, pair.y};
}

QImage clearPictureOfAbout(QSizeF size) {
    return clearPicture(size.boundedTo({kLargestDrawing, kLargestDrawing}).toSize().expandedTo({1, 1}));
}

// In the colors that a map with no tileset has, so that a level which was blocked out looks the same.
QImage firstTileset(const DrawnPicture& grid) {
    constexpr int kAcross = 4;
    const QSizeF margin(grid.cell.left(), grid.cell.top());
    QImage pixels = clearPictureOfAbout(2 * margin + grid.cellStep * (kAcross - 1) + grid.cell.size());
    QPainter painter(&pixels);
    for (int row = 0; row < kAcross; ++row)
        for (int column = 0; column < kAcross; ++column)
            painter.fillRect(grid.cell.translated(column * grid.cellStep.width(), row * grid.cellStep.height()),
                             toQt(blockColorOf(row * kAcross + column)));
    painter.end();
    return pixels;
}

QImage firstPictureOf(const ObjectType& object, const Fields& values, const DrawnPicture& grid) {
    if (sameName(object.kind, kTilemapKind))
        return firstTileset(grid);
    if (!grid.cell.isEmpty())
        return clearPictureOfAbout({grid.cell.width() * 16, grid.cell.height() * 6});
    const bool isPatch = sameName(object.kind, "NinePatch");
    if (!isPatch && !sameName(object.kind, "TiledBackground"))
        return clearPicture({16, 16});
    const auto side = [&](const char* first, const char* second) {
        return isPatch ? values[first].number() + values[second].number() + 16 : 32;
    };
    QImage pixels = clearPictureOfAbout({side("marginLeft", "marginRight"), side("marginTop", "marginBottom")});
    pixels.fill(toQt(parseColor(values["color"].text()).value_or(Color())));
    return pixels;
}

} // namespace

DrawnPicture pictureOfProperty(const Project& project, const Catalogue& catalogue, const ObjectType& object,
                               const std::string& property) {
    const Fields values = allValuesOf(object, catalogue);
    const ImageUse use{.object = object.id, .part = {.image = values[property].text()}};
    DrawnPicture picture{.pixels = pixelsOf(*project.files, use.part),
                         .caution = cautionAbout(project, catalogue, use)};
    if (sameName(object.kind, kTilemapKind)) {
        const QSizeF margin = sizeFromPair(values["margin"]);
        picture.cell = {QPointF(margin.width(), margin.height()), sizeFromPair(values["tileSize"])};
        picture.cellStep = picture.cell.size() + sizeFromPair(values["spacing"]);
    } else if (!values["cellSize"].isNull()) {
        picture.cellStep = sizeFromPair(values["cellSize"]);
        picture.cell = {QPointF(), picture.cellStep};
    }
    if (picture.pixels.isNull() && !isTooLargeToDrawOn(*project.files, use.part))
        picture.pixels = firstPictureOf(object, values, picture);
    picture.store = [&catalogue, use, property](Project& draft, const QImage& pixels) {
        const std::string path = storePixels(draft, catalogue, use, pixels).image;
        editById(draft.objects, use.object)->properties.set(property, path);
    };
    picture.reshape = [store = picture.store, pixels = picture.pixels](Project& draft, const Reshaping& reshaping) {
        store(draft, reshaping.applied(pixels));
    };
    return picture;
}

} // namespace topple
