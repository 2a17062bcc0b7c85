#include "player/desktop/project_fonts.h"
#include "player/desktop/text_measure.h"
#include "tests/player/back_ends.h"

#include <QDirIterator>
#include <QFile>
#include <future>

namespace topple {
namespace {

// Of one of the fonts that are installed with the standard one.
std::string installedFont(const QString& name) {
    QDirIterator found(QStringLiteral("/usr/share/fonts"), {name}, QDir::Files, QDirIterator::Subdirectories);
    QFile file(found.hasNext() ? found.next() : QString());
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("This font is not installed: " + name.toStdString());
    return file.readAll().toStdString();
}

// Two of one family, and two that cannot be read.
ProjectFiles fontFiles() {
    const std::string thin = installedFont(QStringLiteral("Inter-Thin.otf"));
    std::string scrambled = thin;
    std::fill(scrambled.begin() + 400, scrambled.end(), 'x');
    return {{"thin", thin},
            {"black", installedFont(QStringLiteral("Inter-Black.otf"))},
            {"cut", thin.substr(0, 5000)},
            {"scrambled", scrambled}};
}

int inkedPixels(const QImage& image) {
    QImage blank = image;
    blank.fill(Qt::white);
    return unlikePixels(image, blank);
}

TEST_P(EveryBackEnd, SetsATextInTheProjectsFontOrElseInTheStandardOne) {
    const ProjectFiles files = fontFiles();
    const auto inFont = [&](const char* font) {
        return render(textList({.text = "Hello", .fontSize = 50, .font = font}), 1, files);
    };
    const QImage standard = inFont("");
    EXPECT_LT(inkedPixels(inFont("thin")), inkedPixels(standard) * 0.7);
    EXPECT_GT(inkedPixels(inFont("black")), inkedPixels(standard) * 1.4);
    for (const char* font : {"", "gone", "cut", "scrambled"})
        EXPECT_EQ(inFont(font), standard) << font;
}

TEST_P(EveryBackEnd, ThickensAFontThatHasNoBoldFaceInProportionToItsSize) {
    const ProjectFiles files = fontFiles();
    const auto inkOfBold = [&](double size, bool isBold) {
        const QImage image =
            render(textList({.text = "HH", .fontSize = size, .isBold = isBold, .font = "thin"}), 1, files);
        double ink = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                ink += 255 - image.pixelColor(x, y).green();
        return ink / (size * size);
    };
    EXPECT_GT(inkOfBold(48, true), 1.5 * inkOfBold(48, false));
    EXPECT_NEAR(inkOfBold(12, true) / inkOfBold(48, true), 1, 0.2);
}

TEST_P(EveryBackEnd, SlantsItalics) {
    const auto widthOf = [](bool isItalic) {
        return inkOf(render(textList({.text = "l", .fontSize = 80, .isItalic = isItalic}))).width();
    };
    EXPECT_GT(widthOf(true), widthOf(false) + 5);
}

TEST_P(EveryBackEnd, WrapsAtWordsAtCharactersOrNotAtAll) {
    const auto inkWith = [](TextBlock::Wrap wrap) {
        return inkOf(render(textList({.text = "H HHHH H", .wrap = wrap}, {80, 100})));
    };
    EXPECT_NEAR(inkWith(TextBlock::Wrap::Word).height(), 76, 3);
    EXPECT_NEAR(inkWith(TextBlock::Wrap::Character).height(), 47, 3);
    EXPECT_NEAR(inkWith(TextBlock::Wrap::None).height(), 18, 2);
    EXPECT_GT(inkWith(TextBlock::Wrap::None).width(), 100);
}

TEST_P(EveryBackEnd, AddsSpaceBetweenLinesOnly) {
    const QRect close = inkOf(render(textList({.text = "H\nH"})));
    EXPECT_EQ(inkOf(render(textList({.text = "H\nH", .lineSpacing = 20}))), close.adjusted(0, 0, 0, 20));
}

TEST_P(EveryBackEnd, RevealsCharactersWhereTheyWillStand) {
    TextBlock block{.text = "\u00c9H HH\r\nHH", .horizontal = Alignment::Centre};
    const QImage whole = render(textList(block));
    const auto showing = [&](size_t count) {
        block.shownCharacters = count;
        return render(textList(block));
    };
    EXPECT_TRUE(inkOf(showing(0)).isNull());
    const QRect first = inkOf(showing(2));
    EXPECT_EQ(first.topLeft(), inkOf(whole).topLeft());
    EXPECT_NEAR(first.width(), 29, 3);
    EXPECT_EQ(unlikePixels(showing(2).copy(first), whole.copy(first)), 0);
    EXPECT_EQ(showing(7), showing(5));
    EXPECT_GT(inkedPixels(whole), inkedPixels(showing(8)));
    EXPECT_EQ(showing(9), whole);
}

TEST_P(EveryBackEnd, ReadsEachParagraphInItsOwnDirection) {
    // Hebrew, whose first letter stands on the right, and whose closing mark stands on the left.
    TextBlock block{.text = "Hi\n\u05e9\u05dc\u05d5\u05dd!"};
    const auto secondLine = [&](size_t shown) {
        block.shownCharacters = shown;
        return inkOf(render(textList(block)).copy(0, 30, 200, 70));
    };
    EXPECT_EQ(secondLine(4).right(), secondLine(8).right());
    EXPECT_LT(secondLine(4).width(), 22);
    EXPECT_LT(secondLine(8).left(), secondLine(7).left() - 3);
}

TEST_P(EveryBackEnd, ScrollsATextAndClipsItToItsBox) {
    TextBlock block{.text = "\u2588\u2588\u2588\u2588\u2588\u2588", .fontSize = 60, .wrap = TextBlock::Wrap::None};
    block.isClipped = true;
    block.scroll = {10, 20};
    EXPECT_EQ(inkOf(render(textList(block, {80, 20}))), QRect(60, 40, 80, 20));
    const QRect still = inkOf(render(textList({.text = "H"}, {80, 40})));
    EXPECT_EQ(inkOf(render(textList({.text = "H", .scroll = {7, 3}}, {80, 40}))), still.translated(-7, -3));
}

TEST_P(EveryBackEnd, KeepsATextSharpOnAZoomedLayer) {
    DrawList zoomed = textList({"Ag", 8, false, Alignment::Centre, Alignment::Centre}, {25, 12.5});
    zoomed.layers[0].zoom = 8;
    EXPECT_LT(unlikePixels(render(zoomed), render(textList({"Ag", 64, false, Alignment::Centre, Alignment::Centre}))),
              10);
}

TEST_P(EveryBackEnd, ColorsAndTintsTheLettersBesideAnEmoji) {
    DrawList list = textList({.text = "\u2588 \U0001F600", .fontSize = 60});
    list.layers[0].items[0].tint = {128, 255, 255};
    const QImage image = render(list);
    EXPECT_LE(colorDistance(image.pixelColor(15, 40), {128, 0, 0}), 2);
    EXPECT_GT(inkOf(image).width(), 90);
}

TEST(TextMeasurer, AgreesWithDrawingOnAnotherThread) {
    const ProjectFiles files = fontFiles();
    const TextBlock block{.text = "HHH HHHH HH", .font = "black", .lineSpacing = 10};
    const Vec2 size = std::async(std::launch::async, textMeasurer(files), block, 100).get();
    DrawList list = textList(block, {100, 200});
    list.viewport = {200, 200};
    list.layers[0].items[0].placement.position = {100, 100};
    const QRect ink = inkOf(renderWith(BackEnd::Painter, list, 1, files));
    EXPECT_NEAR(size.x, ink.width() + 2, 2);
    EXPECT_NEAR(size.y, ink.height() + 11, 3);
    EXPECT_EQ(size, textMeasurer(files)(block, 100));
}

TEST(TextMeasurer, CountsClosingSpacesAndEmptyLines) {
    const auto measure = textMeasurer({});
    for (const auto wrap : {TextBlock::Wrap::Word, TextBlock::Wrap::Character, TextBlock::Wrap::None}) {
        const auto sizeOf = [&](const char* text) { return measure({.text = text, .wrap = wrap}, 500); };
        EXPECT_NEAR(sizeOf("H  ").x + sizeOf("H").x, sizeOf("H  H").x, 0.1);
        EXPECT_NEAR(sizeOf("  ").x, sizeOf("H  ").x - sizeOf("H").x, 0.1);
        EXPECT_NEAR(sizeOf("H\n").y, 2 * sizeOf("H").y, 0.5);
        EXPECT_EQ(sizeOf(""), Vec2());
    }
    for (const double width : {0.0, -5.0, HUGE_VAL, std::nan("")})
        EXPECT_TRUE(isFinite(measure({.text = "Hi there"}, width))) << width;
}

TEST(ProjectFonts, TellsAFontFromTheOneThatItReplaced) {
    ProjectFiles files = fontFiles();
    const QString before = familyOfFont(files, "thin");
    EXPECT_EQ(familyOfFont(fontFiles(), "thin"), before);
    files["thin"] = files["black"];
    EXPECT_NE(familyOfFont(files, "thin"), before);
}

} // namespace
} // namespace topple
