#include "engine/events/declare.h"
#include "engine/objects/colored.h"
#include "engine/objects/kinds.h"
#include "engine/objects/pictures/font_file.h"
#include "engine/objects/pictures/picture_kinds.h"
#include "engine/objects/pictures/wording.h"
#include "model/assets.h"
#include "model/named_assets.h"

namespace topple {
namespace {

constexpr double kLargestFont = 1000;

// Warns once of each font that cannot be used, however many texts are set in it.
class FontWarnings final : public Service {
public:
    void check(Runtime& runtime, Instance self, const std::string& path) {
        constexpr size_t kMostWarnings = 100;
        if (path.empty() || faulty_.size() >= kMostWarnings || faulty_.contains(path))
            return;
        const Blueprint& blueprint = self.table.blueprint();
        const Shared<std::string>* bytes = findFile(*blueprint.files, path);
        if (bytes != nullptr && isFontFile(**bytes))
            return;
        const Phrase fault =
            bytes == nullptr
                ? TR("Text", "The font {0} is not in the project, so {1} uses the standard font.")
                : TR("Text", "The font {0} is damaged, or is not a TTF or OTF file, so {1} uses the standard font.");
        runtime.notices.warnOnce(&*faulty_.insert(path).first, fault, [&] {
            return GameNotice{{fault, path, blueprint.object.name}, {.object = blueprint.object.id}};
        });
    }

private:
    std::set<std::string> faulty_;
};

// "assets/fonts/Pixel.ttf" is also found as "Pixel.ttf" and as "pixel".
std::string pathOfFont(const ProjectFiles& files, const std::string& name) {
    for (const std::string& path : assetsOfKind(files, AssetKind::Font))
        if (isCalled(path, name, true) || isCalled(path, name, false))
            return path;
    return name;
}

struct FontFields {
    TextField font;
    NumberField size;
    NumberField bold;
    NumberField italic;
};

FontFields declareFontProperties(KindBuilder& kind) {
    return {
        kind.textProperty(
            {.id = "font",
             .label = TR("Text", "Font"),
             .help = TR("Text", "A TTF or OTF file in the project. Without one, it uses the standard font."),
             .kind = PropertyKind::Font,
             .fallback = ""}),
        kind.numberProperty({.id = "fontSize",
                             .label = TR("Text", "Font size"),
                             .help = TR("Text", "The height of the letters, in pixels."),
                             .fallback = 24,
                             .minimum = 1,
                             .maximum = kLargestFont}),
        kind.setting({.id = "bold",
                      .label = TR("Text", "Bold"),
                      .help = TR("Text", "Makes the letters thicker."),
                      .kind = PropertyKind::Flag,
                      .fallback = false},
                     {TR("Text", "Set bold"), TR("Text", "Set bold to {value}")}),
        kind.setting({.id = "italic",
                      .label = TR("Text", "Italic"),
                      .help = TR("Text", "Makes the letters lean."),
                      .kind = PropertyKind::Flag,
                      .fallback = false},
                     {TR("Text", "Set italic"), TR("Text", "Set italic to {value}")}),
    };
}

FontFields declareFont(KindBuilder& kind) {
    kind.category(TR("Text", "Font"));
    const FontFields fields = declareFontProperties(kind);
    kind.service<FontWarnings>("fontWarnings");
    kind.code().begin = [fields](Runtime& runtime, Instance self) {
        runtime.service<FontWarnings>().check(runtime, self, self[fields.font]);
    };
    kind.fieldExpression("Font", TR("Text", "The path of its font file. Empty for the standard font."), fields.font);
    kind.fieldExpression("FontSize", TR("Text", "The height of the letters, in pixels."), fields.size);
    kind.action(
        {"set-font", TR("Text", "Set font"), TR("Text", "Set font to {font}"),
         TR("Text",
            "Give the name of one of the project's font files, such as \"Pixel\". Empty text is the standard font.")},
        Parameters(parameter::text("font", TR("Text", "Font"))),
        [fields](Runtime& runtime, Instance self, const std::string& name) {
            const ProjectFiles& files = *self.table.blueprint().files;
            runtime.spend((files.size() + 1) * (20 + name.size()));
            self[fields.font] = pathOfFont(files, name);
            runtime.service<FontWarnings>().check(runtime, self, self[fields.font]);
        });
    kind.action({"set-font-size", TR("Text", "Set font size"), TR("Text", "Set font size to {value}"),
                 TR("Text", "The height of the letters, in pixels.")},
                Parameters(parameter::number("value", TR("Text", "Font size"), "24")),
                [fields](Instance self, double size) { self[fields.size] = std::clamp(size, 1.0, kLargestFont); });
    return fields;
}

} // namespace

KindDescriptor textKind() {
    KindBuilder kind({.id = "Text",
                      .name = TR("Text", "Text"),
                      .help = TR("Text", "Words and numbers: a score, a title, a hint."),
                      .icon = "fonts",
                      .category = category::kPictures,
                      .suggestedSize = {200, 40}});
    const TextField words = declareWords(kind);
    const FontFields font = declareFont(kind);
    const NumberField color = declareColor(kind, "#1d2129", TR("Text", "The color of the letters."));
    const WordingFields wording = declareWording(kind, words);
    const auto blockOf = [font, wording](Instance self) {
        TextBlock block = wording.blockOf(self);
        block.font = self[font.font];
        block.fontSize = self[font.size];
        block.isBold = self[font.bold] != 0;
        block.isItalic = self[font.italic] != 0;
        return block;
    };
    declareTextSize(kind,
                    [blockOf](Runtime& runtime, Instance self) { return measuredText(runtime, self, blockOf(self)); });
    declareCommon(kind);
    kind.code().look = [](const Blueprint& /*blueprint*/, DrawList& /*list*/) { return DrawItem{}; };
    kind.code().draw = [blockOf, color](Instance self, DrawItem& item, DrawList& list, World& /*world*/) {
        item.color = colorFromNumber(self[color]);
        drawAsText(blockOf(self), item, list);
    };
    return kind.finish();
}

} // namespace topple
