#include "model/tile_shapes.h"

#include "model/body_elements.h"
#include "model/tiles.h"

namespace topple {
namespace {

TileShape readTileShape(FieldReader& reader) {
    TileShape shape;
    if (reader.has("points"))
        shape.points = readPoints(reader, "points");
    const auto isInTile = [](Vec2 point) { return point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1; };
    if (shape.points.size() > kMaxPointsInTileShape || !std::all_of(shape.points.begin(), shape.points.end(), isInTile))
        reader.take("points").reject(
            {TR("Files", "The shape of a tile has at most {0} points, each between [0, 0] and [1, 1]."),
             std::to_string(kMaxPointsInTileShape)});
    if (!reader.flag("solid", true))
        shape.points.clear();
    shape.unknown = reader.rest();
    return shape;
}

TileShapes readTileShapes(const Located& value) {
    if (!value.data.isList() && !value.data.isNull())
        value.rejectAsNot(TR("Files", "a list in square brackets"));
    TileShapes shapes;
    for (const Data& item : value.data.list()) {
        Located place{item, value.path};
        place.path.append("[").append(std::to_string(shapes.size())).append("]");
        FieldReader reader(place);
        const double number = reader.number("tile", -1);
        if (!(number >= 0 && number <= kLastTileNumber) || number != std::floor(number))
            reader.take("tile").rejectAsNot(TR("Files", "the number of a tile, from 0"));
        const auto tile = static_cast<int>(number);
        if (!shapes.emplace(tile, readTileShape(reader)).second)
            place.reject({TR("Files", "Tile {0} is given two shapes."), std::to_string(tile)});
    }
    return shapes;
}

} // namespace

TileShapes tileShapesOf(const Data& value) {
    return tryReading([&] { return readTileShapes({value, {}}); }).value_or(TileShapes());
}

Data tileShapesData(const TileShapes& shapes) {
    const TileShape box;
    Data::List items;
    for (const auto& [number, shape] : shapes) {
        Fields fields{{"tile", number}};
        if (shape.points.empty())
            fields.append("solid", false);
        else if (shape.points != box.points)
            fields.append("points", Data::fromPoints(shape.points));
        fields.appendAll(shape.unknown);
        if (shape != box)
            items.emplace_back(std::move(fields));
    }
    return items;
}

Data normalizedTileShapes(const Located& value) {
    return tileShapesData(readTileShapes(value));
}

} // namespace topple
