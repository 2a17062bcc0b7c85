#include "engine/objects/tilemap/tileset.h"

namespace topple {
namespace {

constexpr size_t kMostPointsInTilePiece = 8;

TileSolid solidFrom(Polygon points, Tile tile) {
    const auto snapped = [](double at) { return std::round(at * kStepsPerTile) / kStepsPerTile; };
    for (Vec2& point : points)
        point = tile.oriented({snapped(point.x), snapped(point.y)});
    if (!isSimple(points))
        points = convexHull(std::move(points));
    if (signedArea(points) == 0)
        return {};
    if (signedArea(points) < 0)
        std::reverse(points.begin(), points.end());
    TileSolid solid{points, convexPieces(points, kMostPointsInTilePiece)};
    for (const Vec2 point : points)
        solid.bounds.include(point);
    solid.isBar = solid.bounds.size().x == 1 && signedArea(points) == solid.bounds.size().y;
    return solid;
}

int tilesThatFit(double side, double tile, double margin, double spacing) {
    return static_cast<int>(
        std::clamp((side - margin + spacing) / (tile + spacing) + 1e-9, 0.0, 1.0 * kLastTileNumber));
}

} // namespace

Tileset::Tileset(const Fields& properties, std::optional<Vec2> imageSize)
    : image_(properties["image"].text()),
      tileSize_(properties["tileSize"].pair()),
      margin_(properties["margin"].pair()),
      spacing_(properties["spacing"].pair()),
      box_(solidFrom(TileShape().points, {})) {
    if (imageSize) {
        columns_ = tilesThatFit(imageSize->x, tileSize_.x, margin_.x, spacing_.x);
        const double rows = tilesThatFit(imageSize->y, tileSize_.y, margin_.y, spacing_.y);
        pictureCount_ = static_cast<int>(std::min(rows * columns_, kLastTileNumber + 1.0));
    }
    for (const auto& [number, shape] : tileShapesOf(properties["tileShapes"]))
        for (unsigned orientation = 0; orientation < Tile::kOrientations; ++orientation)
            shaped_[number][orientation] = solidFrom(shape.points, {number, orientation});
}

Bounds Tileset::sourceOf(int number) const {
    const int row = number / columns_;
    const Vec2 corner = margin_ + scaled({1.0 * (number % columns_), 1.0 * row}, tileSize_ + spacing_);
    return {corner, corner + tileSize_};
}

const TileSolid& Tileset::solidOf(Tile tile) const {
    if (tile.isEmpty())
        return nothing_;
    const auto found = shaped_.find(tile.number);
    return found != shaped_.end() ? found->second[tile.orientation] : box_;
}

Color blockColorOf(int number, bool isSolid) {
    static constexpr std::array<std::uint32_t, kTileColorCount> kColors{
        0x6b7a90, 0x5cb947, 0x8a5f3e, 0x3e8ed0, 0xe5484d, 0xf2b134, 0x8e5bd0, 0x2fb5a8,
        0x394150, 0x2f7d46, 0xd2a679, 0x9fd3f2, 0xf08cb4, 0xf07f2e, 0xc3cad6, 0xb5cf4a};
    Color color = colorFromNumber(kColors[static_cast<size_t>(number) % kColors.size()]);
    color.alpha = isSolid ? 255 : 110;
    return color;
}

} // namespace topple
