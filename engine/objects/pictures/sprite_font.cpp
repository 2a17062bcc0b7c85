#include "base/text.h"
#include "engine/events/declare.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/letter_sheet.h"
#include "engine/objects/pictures/patch_drawing.h"
#include "engine/objects/pictures/picture_kinds.h"
#include "engine/objects/pictures/wording.h"

namespace topple {
namespace {

constexpr double kLargestCell = 4096;

// The widths that events have given.
struct ChangedWidths {
    CharacterWidths widths;

    size_t bytes() const { return widths.size() * 64; }

    Data saved() const {
        std::vector<Vec2> pairs;
        for (const auto& [character, width] : widths)
            pairs.push_back({static_cast<double>(character), width});
        return Data::fromPoints(pairs);
    }

    static ChangedWidths restored(const Data& saved) {
        ChangedWidths changed;
        for (const Vec2 pair : saved.points())
            if (pair.x >= 0 && pair.x <= 0x10FFFF)
                changed.widths[static_cast<char32_t>(pair.x)] = pair.y;
        return changed;
    }
};

struct SpriteFontFields {
    NumberField scale;
    NumberField spacing;
    StateField<ChangedWidths> changed;
    WordingFields wording;
};

void declareLetterSheet(KindBuilder& kind) {
    kind.property(
        {.id = "image",
         .label = TR("Objects", "Image"),
         .help = TR("SpriteFont",
                    "A picture of the characters, in a grid of equal cells. Without one, it uses the standard font."),
         .kind = PropertyKind::Image,
         .fallback = "",
         .perInstance = false});
    kind.property({.id = "cellSize",
                   .label = TR("SpriteFont", "Cell size"),
                   .help = TR("SpriteFont", "The width and height of one character's cell in the image, in pixels."),
                   .kind = PropertyKind::Pair,
                   .fallback = Vec2{16, 16},
                   .minimum = 1,
                   .maximum = kLargestCell,
                   .perInstance = false});
    kind.property(
        {.id = "characters",
         .label = TR("SpriteFont", "Characters"),
         .help = TR("SpriteFont", "What the cells show, from left to right and then down. A space skips a cell."),
         .kind = PropertyKind::LongText,
         .fallback = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,;:?!-",
         .perInstance = false});
    kind.property(
        {.id = "characterWidths",
         .label = TR("SpriteFont", "Narrow characters"),
         .help = TR(
             "SpriteFont",
             "For those that do not fill their cell. On each line give a width in pixels, a space and the characters, as in: 6 il.,!"),
         .kind = PropertyKind::LongText,
         .fallback = "",
         .perInstance = false});
    kind.property({.id = "spaceWidth",
                   .label = TR("SpriteFont", "Space width"),
                   .help = TR("SpriteFont", "The gap between words, in the image's pixels."),
                   .fallback = 0,
                   .minimum = 0,
                   .maximum = kLargestCell,
                   .perInstance = false,
                   .whenZero = TR("SpriteFont", "One cell")});
    kind.code().prepare = [](Blueprint& blueprint, const Fields& properties) {
        CharacterWidths widths = parseCharacterWidths(properties["characterWidths"].text());
        if (const double space = properties["spaceWidth"].number(); space > 0)
            widths[U' '] = space;
        return std::any(LetterSheet(sizeOfOwnImage(blueprint, properties).value_or(Vec2{}),
                                    properties["cellSize"].pair(), properties["characters"].text(), std::move(widths)));
    };
}

const LetterSheet& letterSheetOf(Instance self) {
    return std::any_cast<const LetterSheet&>(self.component().prepared);
}

SetLetters lettersOf(Instance self, const SpriteFontFields& fields) {
    return setLetters(fields.wording.blockOf(self), {std::abs(self[Column::Width]), std::abs(self[Column::Height])},
                      letterSheetOf(self), {self[fields.scale], self[fields.spacing], self[fields.changed].widths});
}

// For as long as there is no image.
TextBlock standInTextOf(Instance self, const SpriteFontFields& fields) {
    TextBlock block = fields.wording.blockOf(self);
    block.fontSize = letterSheetOf(self).cellSize.y * self[fields.scale];
    block.isBold = true;
    return block;
}

void declareCharacterWidths(KindBuilder& kind, const SpriteFontFields& fields) {
    kind.action({"set-character-width", TR("SpriteFont", "Set character width"),
                 TR("SpriteFont", "Set the width of {characters} to {width}"),
                 TR("SpriteFont",
                    "The room that each of these characters takes, in the image's pixels. A space may be among them.")},
                Parameters(parameter::text("characters", TR("SpriteFont", "Characters"), "\"il\""),
                           parameter::number("width", TR("SpriteFont", "Width"), "8")),
                [fields](Runtime& runtime, Instance self, const std::string& characters, double width) {
                    runtime.spend(4 * characters.size());
                    runtime.noteGrowth(64 * std::min(characters.size(), letterSheetOf(self).cells.size() + 1));
                    for (size_t at = 0; at < characters.size();) {
                        const char32_t character = nextCharacter(characters, at);
                        if (character == U' ' || letterSheetOf(self).cells.contains(character))
                            self[fields.changed].widths[character] = std::clamp(width, 0.0, kLargestCell);
                    }
                });
    kind.expression("CharacterHeight", TR("SpriteFont", "The height of one line as it is shown, in pixels."),
                    [fields](Instance self) { return letterSheetOf(self).cellSize.y * self[fields.scale]; });
}

} // namespace

KindDescriptor spriteFontKind() {
    KindBuilder kind(
        {.id = "SpriteFont",
         .name = TR("SpriteFont", "Sprite Font"),
         .help = TR("SpriteFont", "Text whose letters are cut from a picture, for a hand-drawn or pixel look."),
         .icon = "type",
         .category = category::kPictures,
         .suggestedSize = {200, 40}});
    const TextField words = declareWords(kind);
    declareLetterSheet(kind);
    const NumberField color =
        declareColor(kind, "#1d2129", TR("Objects", "The color that it has when it has no image."));
    kind.category(TR("Text", "Font"));
    const SpriteFontFields fields{
        kind.setting({.id = "characterScale",
                      .label = TR("SpriteFont", "Character scale"),
                      .help = TR("SpriteFont", "Enlarges the letters: 2 makes them twice as large."),
                      .fallback = 1,
                      .minimum = 0.01,
                      .maximum = 1000,
                      .step = 0.5},
                     {TR("SpriteFont", "Set character scale"), TR("SpriteFont", "Set character scale to {value}"),
                      "CharacterScale"}),
        kind.setting({.id = "characterSpacing",
                      .label = TR("SpriteFont", "Character spacing"),
                      .help = TR("SpriteFont", "Extra pixels between characters. Below 0, they move closer."),
                      .fallback = 0,
                      .minimum = -1000,
                      .maximum = 1000},
                     {TR("SpriteFont", "Set character spacing"), TR("SpriteFont", "Set character spacing to {value}"),
                      "CharacterSpacing"}),
        kind.stateField<ChangedWidths>("changedWidths"),
        declareWording(kind, words),
    };
    kind.category(TR("Text", "Font"));
    declareCharacterWidths(kind, fields);
    declareTextSize(kind, [fields](Runtime& runtime, Instance self) {
        if (letterSheetOf(self).cells.empty())
            return measuredText(runtime, self, standInTextOf(self, fields));
        runtime.spend(50 + 10 * (self[fields.wording.text].size() + self[fields.changed].widths.size()));
        return lettersOf(self, fields).size;
    });
    declareCommon(kind);
    kind.code().look = [](const Blueprint& blueprint, DrawList& list) {
        return imageLook(blueprint, Figure::Image, list).value_or(DrawItem{});
    };
    kind.code().draw = [color, fields](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        item.color = colorFromNumber(self[color]);
        if (letterSheetOf(self).cells.empty())
            drawAsText(standInTextOf(self, fields), item, list);
        else
            drawPatchesInRectangle(lettersOf(self, fields).patches, item, list);
    };
    return kind.finish();
}

} // namespace topple
