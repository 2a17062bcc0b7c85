#include "engine/events/declare.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/patch_drawing.h"
#include "engine/objects/pictures/picture_kinds.h"

namespace topple {
namespace {

constexpr double kMostRepeats = 128; // Along one side. Past that, each is stretched.

enum class Filling { Stretch, Tile, None };

struct NinePatchFields {
    NumberField left;
    NumberField right;
    NumberField top;
    NumberField bottom;
    NumberField edges;
    NumberField fill;
    NumberField scale;
};

// The choices follow the order of Filling.
NinePatchFields declareMargins(KindBuilder& kind) {
    return {
        kind.numberProperty({.id = "marginLeft",
                             .label = TR("NinePatch", "Left margin"),
                             .help = TR("NinePatch", "How many of the image's pixels make up its left border."),
                             .fallback = 16,
                             .minimum = 0,
                             .maximum = 10000}),
        kind.numberProperty({.id = "marginRight",
                             .label = TR("NinePatch", "Right margin"),
                             .help = TR("NinePatch", "How many of the image's pixels make up its right border."),
                             .fallback = 16,
                             .minimum = 0,
                             .maximum = 10000}),
        kind.numberProperty({.id = "marginTop",
                             .label = TR("NinePatch", "Top margin"),
                             .help = TR("NinePatch", "How many of the image's pixels make up its top border."),
                             .fallback = 16,
                             .minimum = 0,
                             .maximum = 10000}),
        kind.numberProperty({.id = "marginBottom",
                             .label = TR("NinePatch", "Bottom margin"),
                             .help = TR("NinePatch", "How many of the image's pixels make up its bottom border."),
                             .fallback = 16,
                             .minimum = 0,
                             .maximum = 10000}),
        kind.numberProperty(
            {.id = "edges",
             .label = TR("NinePatch", "Edges"),
             .help = TR("NinePatch", "How the borders cover the way from corner to corner."),
             .kind = PropertyKind::Choice,
             .fallback = "stretch",
             .choices = {{"stretch", TR("NinePatch", "Stretch")}, {"tile", TR("NinePatch", "Repeat")}}}),
        kind.numberProperty({.id = "fill",
                             .label = TR("NinePatch", "Middle"),
                             .help = TR("NinePatch", "How the middle of the image covers the inside."),
                             .kind = PropertyKind::Choice,
                             .fallback = "stretch",
                             .choices = {{"stretch", TR("NinePatch", "Stretch")},
                                         {"tile", TR("NinePatch", "Repeat")},
                                         {"none", TR("NinePatch", "Leave empty")}}}),
        kind.setting({.id = "imageScale",
                      .label = TR("NinePatch", "Image scale"),
                      .help = TR("NinePatch", "Enlarges the corners and borders: 2 makes them twice as thick."),
                      .fallback = 1,
                      .minimum = 0.01,
                      .maximum = 1000,
                      .step = 0.1},
                     {TR("NinePatch", "Set image scale"), TR("NinePatch", "Set image scale to {value}"), "ImageScale"}),
    };
}

// A column or a row of patches: where it is in the image, and where in the instance.
struct Strip {
    double sourceStart = 0;
    double sourceLength = 0;
    double start = 0;
    double length = 0;
};

// The width or the height, cut in three.
class NinePatchAxis {
public:
    NinePatchAxis(double imageLength, double first, double last, double length, double scale) : scale_(scale) {
        // Margins that leave nothing to stretch give up a pixel, and borders that do not fit shrink.
        const double kept = std::min(1.0, std::max(imageLength - 1, 0.0) / std::max(first + last, 1.0));
        first = std::floor(first * kept);
        last = std::floor(last * kept);
        const double shown = std::min(scale, length / std::max(first + last, 1.0));
        borders_ = {{0, first, 0, first * shown}, {imageLength - last, last, length - last * shown, last * shown}};
        middle_ = {first, imageLength - first - last, first * shown, length - (first + last) * shown};
    }

    const std::vector<Strip>& borders() const { return borders_; }

    std::vector<Strip> middle(Filling filling) const {
        if (filling != Filling::Tile)
            return filling == Filling::None ? std::vector<Strip>() : std::vector{middle_};
        const double pitch = std::max(middle_.sourceLength * scale_, middle_.length / kMostRepeats);
        std::vector<Strip> strips;
        for (int index = 0; index < kMostRepeats && index * pitch < middle_.length; ++index) {
            const double length = std::min(pitch, middle_.length - index * pitch);
            strips.push_back(
                {middle_.sourceStart, middle_.sourceLength * (length / pitch), middle_.start + index * pitch, length});
        }
        return strips;
    }

private:
    double scale_;
    std::vector<Strip> borders_;
    Strip middle_;
};

void addCrossings(std::vector<Patch>& patches, const std::vector<Strip>& columns, const std::vector<Strip>& rows) {
    constexpr double kThinnest = 1e-6;
    for (const Strip& row : rows) {
        for (const Strip& column : columns) {
            const Vec2 source{column.sourceStart, row.sourceStart};
            const Vec2 size{column.length, row.length};
            if (size.x > kThinnest && size.y > kThinnest)
                patches.push_back({{source, source + Vec2{column.sourceLength, row.sourceLength}},
                                   Vec2{column.start, row.start} + size / 2,
                                   size});
        }
    }
}

std::vector<Patch> ninePatchesOf(Instance self, const NinePatchFields& fields, Vec2 imageSize) {
    const NinePatchAxis across(imageSize.x, self[fields.left], self[fields.right], std::abs(self[Column::Width]),
                               self[fields.scale]);
    const NinePatchAxis down(imageSize.y, self[fields.top], self[fields.bottom], std::abs(self[Column::Height]),
                             self[fields.scale]);
    const auto edges = fromNumber<Filling>(self[fields.edges]);
    const auto fill = fromNumber<Filling>(self[fields.fill]);
    std::vector<Patch> patches;
    addCrossings(patches, across.borders(), down.borders());
    addCrossings(patches, across.middle(edges), down.borders());
    addCrossings(patches, across.borders(), down.middle(edges));
    addCrossings(patches, across.middle(fill), down.middle(fill));
    return patches;
}

} // namespace

KindDescriptor ninePatchKind() {
    KindBuilder kind(
        {.id = "NinePatch",
         .name = TR("NinePatch", "9-patch"),
         .help = TR("NinePatch",
                    "A picture whose corners keep their shape at any size: a panel, a speech bubble, a platform."),
         .icon = "border-all",
         .category = category::kPictures,
         .suggestedSize = {200, 120}});
    declareImage(kind);
    const NumberField color =
        declareColor(kind, "#8fa3bf", TR("Objects", "The color that it has when it has no image."));
    const NinePatchFields fields = declareMargins(kind);
    declareCommon(kind);
    kind.code().prepare = [](Blueprint& blueprint, const Fields& properties) {
        return std::any(sizeOfOwnImage(blueprint, properties));
    };
    kind.code().look = [](const Blueprint& blueprint, DrawList& list) {
        return imageLook(blueprint, Figure::Image, list).value_or(DrawItem{});
    };
    kind.code().draw = [color, fields](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        if (const auto imageSize = std::any_cast<std::optional<Vec2>>(self.component().prepared)) {
            drawPatchesInRectangle(ninePatchesOf(self, fields, *imageSize), item, list);
            return;
        }
        item.color = colorFromNumber(self[color]);
        item.cornerRadius = std::min({self[fields.left], self[fields.right], self[fields.top], self[fields.bottom]}) *
                            self[fields.scale];
    };
    return kind.finish();
}

} // namespace topple
