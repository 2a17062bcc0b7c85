#pragma once

#include "base/color.h"
#include "base/polygon.h"

#include <map>
#include <memory>
#include <string>

// What a frame looks like, as plain data: the engine writes it, and any back end on any thread can draw it.
namespace topple {

enum class Figure : std::uint8_t {
    Box,
    Ellipse,
    Polygons,   // polygonSets[resource]
    Image,      // images[resource], or its `source`, stretched over the rectangle
    TiledImage, // images[resource], repeated from the rectangle's top left corner
    Text,       // texts[resource], wrapped to the rectangle's width and not clipped
    Path,       // paths[resource], in px from the item's position. The item's size and origin play no part.
    Patches,    // patchSets[resource], placed as a path is.
};

// How a color meets what is behind it.
enum class Blend : std::uint8_t { Normal, Add, Multiply, Screen };

enum class Alignment : std::uint8_t { Start, Centre, End };

struct TextBlock {
    std::string text;
    double fontSize = 24; // px
    bool isBold = false;
    Alignment horizontal = Alignment::Start;
    Alignment vertical = Alignment::Start;
    std::string font; // A path within the project. Empty for the standard font, which also stands in for a missing one.
    bool isItalic = false;
    enum class Wrap : std::uint8_t { Word, Character, None } wrap = Wrap::Word;
    double lineSpacing = 0;              // px added between lines.
    size_t shownCharacters = ~size_t{0}; // The rest take their room, but are not drawn.
    bool isClipped = false;              // To the item's rectangle.
    Vec2 scroll;                         // px by which the lines are moved up and to the left.

    bool operator==(const TextBlock&) const = default;
};

enum class LineStyle : std::uint8_t { Solid, Dashed, Dotted };

// A line through points, with round joins and ends.
struct Stroke {
    Polygon points;
    std::uint64_t serial = 0; // Within one item, the same stroke has the same one in the next frame.
};

struct PathShape {
    std::vector<Polygon> area; // Closed loops that do not cross. One within another is a hole.
    std::vector<Stroke> strokes;
};

// Its area has the item's color. Where there is an area, strokes show only within it.
struct DrawnPath {
    std::shared_ptr<const PathShape> shape; // One that does not change is shared between frames.
    Color strokeColor;
    double strokeWidth = 1;
    LineStyle style = LineStyle::Solid;
};

// A piece of an image, or a plain box or disc: a tile, a letter, a particle.
struct Patch {
    Bounds source; // In the image's pixels. Left empty, the whole image.
    Vec2 centre;
    Vec2 size; // A negative width or height mirrors it.
    Degrees angle = 0;
    Color color{255, 255, 255}; // Multiplies the image's own.
};

struct PatchSet {
    enum class Fill : std::uint8_t { Image, Box, Ellipse };

    std::shared_ptr<const std::vector<Patch>> patches; // Those that do not change are shared between frames.
    Fill fill = Fill::Image;
    std::uint32_t image = 0;
};

struct DrawItem {
    Figure figure = Figure::Box;
    Color color;       // For shapes and text. Images keep their own colors.
    float opacity = 1; // From 0 to 1.
    std::uint32_t resource = 0;
    Placement placement;
    Vec2 tileSize;             // For TiledImage. Zero for the image's own size.
    std::uint64_t uid = 0;     // The same instance has the same one in the next frame.
    std::uint32_t part = 0;    // Tells apart the items of an instance that draws several.
    Color tint{255, 255, 255}; // Multiplies every color, those of images too.
    Blend blend = Blend::Normal;
    Bounds source;           // For Image, in its pixels. Left empty, the whole image.
    Vec2 tileOffset;         // For TiledImage: px by which the pattern is moved.
    double cornerRadius = 0; // For Box, in px.

    bool operator==(const DrawItem&) const = default;
};

enum class BodyState : std::uint8_t { Awake, Asleep, Fixed, Kinematic, Sensor, Off };

// One element of a physics body, in its layer's pixels.
struct BodyOutline {
    Polygon points; // Empty for a circle.
    Vec2 centre;
    double radius = 0;
    Degrees angle = 0;
    BodyState state = BodyState::Awake;
    std::uint64_t uid = 0;
};

// What the physics overlay shows beside the bodies, in its layer's pixels.
struct PhysicsMark {
    enum class Kind : std::uint8_t {
        Contact, // Its point, and that point plus the unit normal.
        Joint,   // From the body's anchor, over any pulleys, to the other anchor. The two may be on one spot.
        Ray,     // From its start to its end, having hit nothing.
        RayHit,  // From its start to what it hit.
    };

    Kind kind = Kind::Contact;
    Polygon points;
    std::uint64_t serial = 0; // A joint has the same one in the next frame.
};

struct DrawLayer {
    Vec2 scroll;                 // The point of the layer at the viewport's top left corner.
    std::vector<DrawItem> items; // From back to front.
    std::vector<BodyOutline> bodies;
    std::vector<PhysicsMark> marks;
    // Once scrolled, it is enlarged and turned about the middle of the viewport.
    double zoom = 1;
    Degrees angle = 0;
    float opacity = 1;            // Multiplies that of each item.
    Color background{0, 0, 0, 0}; // Fills the viewport, behind its items.
};

struct DrawList {
    Vec2 viewport;
    Color background;
    std::vector<DrawLayer> layers;                 // From back to front. Body outlines go over all of them.
    std::vector<std::string> images;               // Paths within the project. One may be missing or damaged.
    std::vector<std::vector<Polygon>> polygonSets; // Convex pieces, as fractions of an item's rectangle.
    std::vector<TextBlock> texts;
    std::vector<DrawnPath> paths;
    std::vector<PatchSet> patchSets;
    // Those of `images` that are pictures of the game, and no files. They hold none themselves.
    std::map<std::string, std::shared_ptr<const DrawList>> snapshots;
    bool isPixelArt = false;
    bool showsHidden = false; // As the editor does, so that what has nothing to show can still be found.
};

} // namespace topple
