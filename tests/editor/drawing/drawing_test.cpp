#include "editor/drawing/drawn_files.h"
#include "editor/drawing/pixel_canvas.h"
#include "editor/drawing/swatches.h"
#include "editor/layout/new_object_dialog.h"
#include "tests/editor/body/picture_fixture.h"

#include <QtWidgets>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A text for each row, with # for a pixel that shows.
std::vector<std::string> rowsOf(const QImage& picture) {
    std::vector<std::string> rows(static_cast<size_t>(picture.height()));
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            rows[static_cast<size_t>(y)] += qAlpha(picture.pixel(x, y)) > 0 ? '#' : '.';
    return rows;
}

QImage stroked(const QImage& picture, const PixelBrush& brush, QPoint from, QPoint to, bool isRegular = false) {
    PixelStroke stroke(picture, brush, false, from);
    stroke.moveTo((from + to) / 2);
    stroke.moveTo(to, isRegular);
    return stroke.picture();
}

TEST(PixelStrokes, ShapesAreCleanAndFillStaysInsideThem) {
    const QImage clear = clearPicture({5, 5});
    const QImage ring = stroked(clear, {.tool = PixelTool::Ellipse}, {4, 4}, {0, 0});
    EXPECT_THAT(rowsOf(ring), ElementsAre(".###.", "#...#", "#...#", "#...#", ".###."));
    EXPECT_THAT(rowsOf(stroked(ring, {.tool = PixelTool::Fill}, {2, 2}, {0, 0})),
                ElementsAre(".###.", "#####", "#####", "#####", ".###."));
    EXPECT_THAT(rowsOf(stroked(clear, {.tool = PixelTool::Rectangle}, {1, 1}, {3, 2}, true)),
                ElementsAre(".....", ".###.", ".#.#.", ".###.", "....."));
    EXPECT_THAT(rowsOf(stroked(clear, {.tool = PixelTool::Line, .isSymmetric = true}, {-9, -9}, {90, 90})),
                ElementsAre("#...#", ".#.#.", "..#..", ".#.#.", "#...#"));
}

TEST(PixelStrokes, AColorThatIsPartlyClearIsLaidOnOncePerStroke) {
    const PixelBrush brush{.color = QColor(200, 10, 30, 100), .size = 3};
    const QImage once = stroked(clearPicture({5, 5}), brush, {0, 2}, {4, 2});
    EXPECT_EQ(once.pixel(2, 2), brush.color.rgba());
    EXPECT_GT(qAlpha(stroked(once, brush, {0, 2}, {4, 2}).pixel(2, 2)), 150);
}

class Drawing : public PictureFixture {
protected:
    void SetUp() override { QSettings().remove("drawing"); }

    void openObjects(const std::string& objects, const std::string& instances = "") {
        Project made = projectFrom({.objects = objects, .instances = instances});
        QImage sheet = clearPicture({16, 8});
        sheet.fill(Qt::red);
        sheet.setPixel(15, 7, qRgba(13, 77, 201, 9));
        QBuffer buffer;
        sheet.save(&buffer, "PNG");
        made.files.edit().emplace("assets/a.png", buffer.data().toStdString());
        made.files.edit().emplace(
            "assets/b.svg",
            std::string(
                R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="red"/></svg>)"));
        workspace.replaceProject(std::move(made));
        selectObject(0);
    }

    PixelCanvas& pixels() const {
        return dynamic_cast<PixelCanvas&>(childNamed<PictureCanvas>(*dialog, "pixel-canvas"));
    }
    QPoint onPixel(QPoint pixel) const { return pixels().rectOf(QRect(pixel, QSize(1, 1))).center().toPoint(); }
    void draw(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mousePress(&pixels(), button, {}, onPixel(from));
        QTest::mouseMove(&pixels(), onPixel(to));
        QTest::mouseRelease(&pixels(), button, {}, onPixel(to));
    }
    QImage file(const std::string& path) const { return pixelsOf(*project().files, {.image = path}); }
    std::string image(size_t index = 0) const { return object(index).properties["image"].text(); }

    static constexpr QRgb kBlack = 0xff000000;
    static constexpr QRgb kRed = 0xffff0000;
};

TEST_F(Drawing, APlainSpriteIsDrawnOnAsItLooksAndEachStrokeIsOneStepInOneFile) {
    openObjects(R"({"name": "Ball", "size": [-16, 16], "shape": "circle", "color": "#ff0000"})");
    const Project before = project();
    inEditor("object.image.draw", [&] {
        EXPECT_EQ(project(), before);
        draw({4, 8}, {11, 8});
        draw({8, 3}, {8, 4}, Qt::RightButton);
        const QImage drawn = file("assets/drawings/Ball.png");
        EXPECT_THAT((std::array{drawn.pixel(7, 8), drawn.pixel(7, 7), drawn.pixel(8, 4), drawn.pixel(0, 0)}),
                    ElementsAre(kBlack, kRed, 0U, 0U));
        EXPECT_EQ(image(), "assets/drawings/Ball.png");
        EXPECT_EQ(project().files->size(), 3U);
        EXPECT_EQ(object(0).size, (Vec2{-16, 16}));
        runCommand(*dialog, "picture.undo");
        runCommand(*dialog, "picture.undo");
    });
    EXPECT_EQ(project(), before);
}

TEST_F(Drawing, EscTakesAStrokeBackAndColorsComeFromThePaletteAndThePicture) {
    openObjects(R"({"name": "Hero", "image": "assets/a.png"})");
    inEditor("object.image.draw", [&] {
        QTest::mousePress(&pixels(), Qt::LeftButton, {}, onPixel({1, 1}));
        QTest::keyClick(&pixels(), Qt::Key_Escape);
        QTest::mouseRelease(&pixels(), Qt::LeftButton, {}, onPixel({1, 1}));
        EXPECT_FALSE(workspace.document().canUndo());
        auto& palette = dynamic_cast<Swatches&>(field("draw.palette"));
        QTest::mouseClick(&palette, Qt::LeftButton, {}, palette.rectOf(5).center().toPoint());
        draw({1, 1}, {1, 1});
        runCommand(*dialog, "draw.pick");
        draw({5, 5}, {5, 5});
        draw({15, 0}, {15, 0});
        EXPECT_THAT(pixels().options().recentColors, ElementsAre(QColor(Qt::red), QColor(Qt::white)));
    });
    EXPECT_EQ(file("assets/a.png").pixel(1, 1), 0xffffffff);
    EXPECT_EQ(file("assets/a.png").pixel(15, 7), qRgba(13, 77, 201, 9));
    EXPECT_EQ(project().files->size(), 2U);
}

TEST_F(Drawing, ASharedImageAndAnSvgAreCopiedOnceAndTheUserIsTold) {
    for (const std::string path : {"assets/a.png", "assets/b.svg"}) {
        openObjects(std::string(R"({"name": "Wall", "kind": "TiledBackground", "size": [300, 50], "image": ")")
                        .append(path)
                        .append(R"("}, {"name": "Twin", "image": "assets/a.png"})"));
        const ProjectFiles before = *project().files;
        inEditor("object.image.draw", [&] {
            EXPECT_THAT(textOf("draw.caution"), HasSubstr("copy"));
            draw({1, 1}, {1, 1});
            draw({2, 2}, {2, 2});
            EXPECT_EQ(shown("draw.caution"), nullptr);
        });
        EXPECT_EQ(project().files->at(path), before.at(path));
        EXPECT_EQ(project().files->size(), 3U);
        EXPECT_THAT((std::array{file(image()).pixel(1, 1), file(image()).pixel(3, 3)}), ElementsAre(kBlack, kRed));
        EXPECT_EQ(object(0).size, (Vec2{300, 50}));
    }
}

TEST_F(Drawing, AFrameOfASheetChangesOnlyItsOwnPixelsAndADeletedFrameTakesItsDrawingAlong) {
    openObjects(R"({"name": "Hero", "size": [8, 8], "animations": [{"name": "Walk", "frames": [
        {"image": "assets/a.png", "rect": [8, 0, 8, 8], "origin": [0.5, 1]}, {"image": "assets/a.png", "rect": [0, 0, 8, 8]}]}]})");
    inEditor("object.animations", [&] {
        draw({1, 1}, {1, 1});
        EXPECT_EQ(file("assets/a.png").pixel(9, 1), kBlack);
        runCommand(*dialog, "frame.duplicate");
        draw({2, 2}, {2, 2});
        EXPECT_EQ(file("assets/a.png").pixel(10, 2), kRed);
        clickButton(*dialog, "frames.add-clear");
        EXPECT_EQ(pixels().picture().pixels, clearPicture({8, 8}));
        EXPECT_EQ(animationsOf(object(0))[0].frames[2].origin, (Vec2{0.5, 1}));
        EXPECT_EQ(pixels().picture().neighbors(project()).size(), 2U);
        EXPECT_EQ(project().files->size(), 4U);
        for (int count = 0; count < 4; ++count)
            runCommand(*dialog, "frame.delete");
    });
    EXPECT_EQ(project().files->size(), 2U);
}

TEST_F(Drawing, ResizingAndTurningKeepTheScaleAndTheMarksOnTheirPixels) {
    openObjects(R"({"name": "Hero", "size": [32, 16], "image": "assets/a.png", "origin": [0.5, 1],
                    "collisionPolygon": [[0, 0], [1, 1], [0, 1]], "imagePoints": [{"name": "nose", "at": [1, 0]}]})",
                R"({"object": "Hero", "size": [16, 8]})");
    const DialogAnswers answers{[&](QWidget& opened) {
                                    runCommand(opened, "draw.resize");
                                    EXPECT_EQ(object(0).size, (Vec2{32, 32}));
                                    EXPECT_EQ(object(0).properties["origin"], Data(Vec2{0.5, 0.75}));
                                    runCommand(opened, "draw.turn");
                                    clickButton(opened, "Done");
                                },
                                [](QWidget& asked) {
                                    childNamed<QSpinBox>(asked, "resize.height").setValue(16);
                                    clickButton(asked, "OK");
                                }};
    clickButton(panel, "object.image.draw");
    EXPECT_EQ(instance(0).size, (Vec2{16, 16}));
    EXPECT_EQ(rowsOf(file(image())).front(), "....########....");
    EXPECT_THAT(object(0).properties["collisionPolygon"].points(),
                ElementsAre(Vec2{0.75, 0}, Vec2{0.25, 1}, Vec2{0.25, 0}));
    EXPECT_EQ(imagePointsOf(object(0).properties["imagePoints"]).at(0).at, (Vec2{0.75, 1}));
}

TEST_F(Drawing, TheKeyboardDrawsAndAPictureIsPastedIntoAnotherFrame) {
    openObjects(R"({"name": "Dot", "size": [3, 3]})");
    inEditor("object.image.draw", [&] {
        runCommand(*dialog, "draw.clear");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&pixels(), key);
        EXPECT_THAT(rowsOf(file(image())), ElementsAre(".#.", ".##", "..."));
        runCommand(*dialog, "draw.copy");
        runCommand(*dialog, "frame.add");
        draw({0, 2}, {0, 2});
        runCommand(*dialog, "draw.paste");
        EXPECT_THAT(rowsOf(file("assets/drawings/Dot-2.png")), ElementsAre(".#.", ".##", "#.."));
    });
}

TEST_F(Drawing, WithTheGridOffThePictureShowsNoLines) {
    openObjects(R"({"name": "Hero", "image": "assets/a.png"})");
    inEditor("object.image.draw", [&] {
        const auto shownPart = [&] {
            return pixels()
                .grab(pixels().rectOf({0.5, 0.5, 2, 2}).toRect())
                .toImage()
                .convertToFormat(QImage::Format_RGB32);
        };
        QImage plain = shownPart();
        plain.fill(kRed);
        EXPECT_NE(shownPart(), plain);
        runCommand(*dialog, "draw.grid");
        EXPECT_EQ(shownPart(), plain);
    });
}

TEST_F(Drawing, FillKeepsToOneTile) {
    openObjects(R"({"name": "Map", "kind": "Tilemap", "tileSize": [8, 8], "image": "assets/a.png"})");
    inEditor("object.image.draw", [&] {
        runCommand(*dialog, "draw.fill");
        draw({2, 2}, {2, 2});
    });
    EXPECT_THAT((std::array{file(image()).pixel(7, 7), file(image()).pixel(8, 0)}), ElementsAre(kBlack, kRed));
}

TEST_F(Drawing, EveryKindWithAnImageCanBeGivenOneByDrawing) {
    for (const char* kind : {"TiledBackground", "NinePatch", "Tilemap", "Particles", "SpriteFont"}) {
        openObjects(std::string(R"({"name": "It", "size": [200, 100], "kind": ")").append(kind).append("\"}"));
        inEditor("object.image.draw", [&] { draw({3, 3}, {9, 9}); });
        EXPECT_EQ(image(), "assets/drawings/It.png") << kind;
        EXPECT_EQ(object(0).size, (Vec2{200, 100})) << kind;
    }
}

TEST_F(Drawing, ANewSpriteCanBeDrawnFromNothing) {
    openObjects(R"({"name": "Old"})");
    workspace.selection().setCurrentLayout(layout().id);
    const DialogAnswers answers{[](QWidget& asked) {
                                    for (QPushButton* button : asked.findChildren<QPushButton*>("new-object.draw"))
                                        if (button->isVisible())
                                            button->click();
                                },
                                [&](QWidget& opened) {
                                    dialog = &opened;
                                    draw({0, 0}, {1, 0});
                                    clickButton(opened, "Done");
                                }};
    askForNewObject(workspace, &panel);
    EXPECT_THAT(rowsOf(file(image(1))).at(0), testing::StartsWith("##.."));
    EXPECT_THAT(rowsOf(file(image(1))).at(20), testing::Not(HasSubstr("#")));
}

} // namespace
} // namespace topple
