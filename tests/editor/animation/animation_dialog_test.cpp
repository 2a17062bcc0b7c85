#include "base/json.h"
#include "editor/animation/animation_preview.h"
#include "editor/animation/sheet_grid.h"
#include "editor/animation/sheet_picker.h"
#include "tests/editor/body/picture_fixture.h"
#include "tests/support/temp_folder.h"

#include "tests/editor/window/window_fixture.h"
#include <QBuffer>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Four by two cells of 20 by 30, of which the last is clear.
QImage sheetOfSeven() {
    QImage sheet(80, 60, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < 7; ++index)
        painter.fillRect(index % 4 * 20 + 5, index / 4 * 30 + 3, 10, 24, Qt::red);
    return sheet;
}

std::string pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

class AnimationEditor : public PictureFixture {
protected:
    AnimationEditor() {
        openHero(R"("size": [40, 60], "animations": [
            {"name": "Walk", "loop": true, "frames": [{"image": "assets/sheet.png", "rect": [0, 0, 20, 30], "tag": "a", "glow": 1},
                {"image": "assets/sheet.png", "rect": [20, 0, 20, 30], "tag": "b"},
                {"image": "assets/sheet.png", "rect": [40, 0, 20, 30], "tag": "c"}]},
            {"name": "Jump", "frames": [{"image": "assets/sheet.png", "rect": [0, 0, 20, 60]}]}])");
    }

    void openHero(const std::string& keys) {
        Project made = projectFrom(ProjectSketch{
            .objects = R"({"name": "Hero", )" + keys + "}",
            .instances = R"({"object": "Hero"}, {"object": "Hero", "animation": "Walk", "size": [20, 30]})",
            .events = R"({"when": [{"is": "Hero.is-animation-playing", "animation": "\"walk\""}],
                          "then": [{"do": "Hero.set-animation", "animation": "\"Jump\""},
                                   {"do": "Hero.set-position-to-object", "object": "Hero", "targetPoint": "\"paw\""}]})"});
        made.isPixelArt = true;
        made.files.edit().emplace("assets/sheet.png", pngOf(sheetOfSeven()));
        workspace.replaceProject(std::move(made));
        selectObject(0);
    }

    void inAnimations(const std::function<void()>& steps) { inEditor("object.animations", steps); }

    void useTool(const QString& id) {
        runCommand(*dialog, id);
        for (PictureCanvas* each : dialog->findChildren<PictureCanvas*>())
            if (each->isVisible())
                canvas = each;
        QCoreApplication::processEvents();
    }

    QListWidget& list(const char* name) const { return childNamed<QListWidget>(*dialog, name); }
    Animations animations() const { return animationsOf(object(0)); }
    AnimationFrame frame(size_t animation, size_t index) const { return animations().at(animation).frames.at(index); }

    std::string tags() const {
        const Animation first = animations().at(0);
        std::string text;
        for (const AnimationFrame& each : first.frames)
            text += each.tag;
        return text;
    }
};

TEST_F(AnimationEditor, AnimationsAreAddedDuplicatedReorderedAndDeleted) {
    inAnimations([&] {
        runCommand(*dialog, "animation.duplicate");
        runCommand(*dialog, "animation.add");
        enter("animation.name", "Fall");
        EXPECT_TRUE(field("welcome.add-images").isVisible());
        runCommand(*dialog, "animation.raise");
        EXPECT_THAT(namesOf(animations()), ElementsAre("Walk", "Walk 2", "Fall", "Jump"));
        clickRow(list("animation-list"), "Walk 2");
        runCommand(*dialog, "animation.delete");
        EXPECT_THAT(namesOf(animations()), ElementsAre("Walk", "Fall", "Jump"));
        runCommand(*dialog, "picture.undo");
    });
    EXPECT_EQ(textOf("object.animations"), "4 animations");
    EXPECT_EQ(instance(1).properties["animation"].text(), "Walk");
    clickButton(panel, "object.animations.clear");
    EXPECT_TRUE(object(0).properties.empty() && instance(1).properties.empty());
}

TEST_F(AnimationEditor, DeletingAnAnimationThatEventsUseListsThemFirst) {
    const DialogAnswers answers{[&](QWidget& opened) {
                                    runCommand(opened, "animation.delete");
                                    EXPECT_EQ(animations().size(), 2U);
                                    runCommand(opened, "animation.delete");
                                    clickButton(opened, "Done");
                                },
                                saying({"Walk", "event 1"}, "Cancel"), saying({"event 1"}, "Delete")};
    clickButton(panel, "object.animations");
    EXPECT_THAT(namesOf(animations()), ElementsAre("Jump"));
    EXPECT_TRUE(instance(1).properties.empty());
}

TEST_F(AnimationEditor, ARenameFollowsIntoEventsAndInstancesInOneStep) {
    const Project before = project();
    inAnimations([&] {
        enter("animation.name", "jump");
        enter("animation.name", "Run");
    });
    EXPECT_THAT(refusals, HasSubstr("already an animation"));
    const Event& event = *project().sheets.at(0)->events.at(0);
    EXPECT_EQ(event.conditions.at(0).arguments["animation"].text(), "\"Run\"");
    EXPECT_EQ(event.actions.at(0).arguments["animation"].text(), "\"Jump\"");
    EXPECT_EQ(instance(1).properties["animation"].text(), "Run");
    workspace.document().undo();
    EXPECT_EQ(project(), before);
}

TEST_F(AnimationEditor, SettingsAreTypedAndUnknownKeysSurvive) {
    inAnimations([&] {
        enter("animation.speed", "24");
        enter("animation.repeatTo", "9");
        clickButton(*dialog, "animation.loop");
        enter("animation.repeatCount", "3");
        clickButton(*dialog, "animation.pingPong");
        enter("frame.duration", "2.5");
        enter("frame.tag", " step ");
    });
    EXPECT_THAT(
        jsonLine(object(0).properties["animations"]),
        HasSubstr(
            R"("speed": 24, "repeatCount": 3, "repeatTo": 2, "pingPong": true, "frames": [{"image": "assets/sheet.png", )"
            R"("rect": [0, 0, 20, 30], "duration": 2.5, "tag": "step", "glow": 1})"));
}

TEST_F(AnimationEditor, FramesAreDraggedDuplicatedReversedAndDeleted) {
    inAnimations([&] {
        QListWidget& frames = list("frame-list");
        const auto middleOf = [&](int row) { return frames.visualItemRect(frames.item(row)).center(); };
        QTest::mousePress(frames.viewport(), Qt::LeftButton, {}, middleOf(0));
        QTest::mouseMove(frames.viewport(), middleOf(1));
        QTest::mouseMove(frames.viewport(), middleOf(2));
        QTest::mouseRelease(frames.viewport(), Qt::LeftButton, {}, middleOf(2));
        EXPECT_EQ(tags(), "bca");
        runCommand(*dialog, "picture.undo");
        EXPECT_EQ(tags(), "abc");
        runCommand(*dialog, "frame.duplicate");
        runCommand(*dialog, "frame.reverse");
        runCommand(*dialog, "frame.later");
        EXPECT_EQ(tags(), "ccba");
        for (int count = 0; count < 4; ++count)
            runCommand(*dialog, "frame.delete");
        EXPECT_ANY_THROW(runCommand(*dialog, "frame.delete"));
    });
    EXPECT_EQ(tags(), "");
}

TEST_F(AnimationEditor, DroppedImagesBecomeFramesInTheOrderOfTheirNumbers) {
    openHero(R"("size": [32, 32])");
    const TempFolder folder;
    QList<QUrl> urls;
    for (const int number : {10, 9})
        urls << QUrl::fromLocalFile(
            toQt(folder.write("run" + std::to_string(number) + ".png", pngOf(sheetOfSeven().copy(0, 0, number, 50)))
                     .string()));
    QMimeData data;
    data.setUrls(urls);
    inAnimations([&] {
        QDragEnterEvent enters({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drops({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(dialog, &enters);
        QCoreApplication::sendEvent(dialog, &drops);
    });
    EXPECT_THAT(imagesOfAnimations(animations()), ElementsAre("assets/run9.png", "assets/run10.png"));
    EXPECT_EQ(object(0).size, (Vec2{9, 50}));
    EXPECT_EQ(shown("object.image"), nullptr);
}

TEST_F(AnimationEditor, ASpriteMadeOfASheetIsSlicedAndKeepsItsScale) {
    openHero(R"("size": [160, 120], "image": "assets/sheet.png")");
    const DialogAnswers answers{[&](QWidget& opened) {
                                    clickButton(opened, "frames.slice-sheet");
                                    pickFromOpenMenu("assets/sheet.png");
                                    clickButton(opened, "Done");
                                },
                                [&](QWidget& slicer) {
                                    auto& picker = childNamed<SheetPicker>(slicer);
                                    EXPECT_EQ(picker.chosen().size(), 7U);
                                    EXPECT_EQ(childNamed<QSpinBox>(slicer, "slice.width").value(), 20);
                                    const auto middleOf = [&](int x) {
                                        return picker.onScreen({x, 30, 20, 30}).center().toPoint();
                                    };
                                    QTest::mousePress(&picker, Qt::LeftButton, {}, middleOf(0));
                                    QTest::mouseMove(&picker, middleOf(60));
                                    QTest::mouseRelease(&picker, Qt::LeftButton, {}, middleOf(60));
                                    QTest::mouseClick(&picker, Qt::LeftButton, {}, middleOf(20));
                                    QTest::keyClick(&childNamed<QSpinBox>(slicer, "slice.columns"), Qt::Key_Return);
                                }};
    clickButton(panel, "object.animations");
    ASSERT_EQ(animations().at(0).frames.size(), 2U);
    EXPECT_EQ(frame(0, 1).corner, (Vec2{40, 30}));
    EXPECT_EQ(object(0).size, (Vec2{40, 60}));
    EXPECT_EQ(instance(1).size, (Vec2{5, 15}));
    EXPECT_TRUE(object(0).properties["image"].isNull());
}

TEST(SheetGrids, AMarginAndAGapAreLeftOutAndAFullStripIsCutIntoSquares) {
    SheetGrid grid{.sheet = {35, 18}, .margin = 1, .gap = 2};
    grid.setCounts({2, 1});
    EXPECT_THAT(grid.cells(), ElementsAre(QRect(1, 1, 16, 17), QRect(19, 1, 16, 17)));
    QImage strip(96, 32, QImage::Format_ARGB32);
    strip.fill(Qt::blue);
    EXPECT_EQ(guessGrid(strip).counts(), QSize(3, 1));
}

TEST_F(AnimationEditor, AnOriginIsForOneFrameUntilItIsAppliedToMore) {
    inAnimations([&] {
        useTool("animation.origin");
        drag({0, 0}, {-5, 15});
        EXPECT_EQ(frame(0, 0).origin, (Vec2{0.25, 1}));
        EXPECT_EQ(frame(0, 1).origin, std::nullopt);
        clickButton(*dialog, "Apply to all frames");
        EXPECT_EQ(frame(0, 2).origin, (Vec2{0.25, 1}));
        EXPECT_EQ(frame(1, 0).origin, std::nullopt);
        choose("frame.spot", "Top left");
        clickButton(*dialog, "Apply to all animations");
    });
    EXPECT_EQ(object(0).properties["origin"], Data(Vec2{0, 0}));
    EXPECT_EQ(frame(0, 2).origin, std::nullopt);
}

TEST_F(AnimationEditor, AnImagePointIsOnEveryFrameButMovesOnOne) {
    inAnimations([&] {
        useTool("animation.points");
        click({10, 0});
        runCommand(*dialog, "frame.next");
        drag({10, 0}, {5, -15});
        runCommand(*dialog, "frame.next");
        enter("item.name", "paw");
        enter("item.name", "hand");
        click({-10, 0});
        useTool("animation.polygon");
    });
    EXPECT_THAT(imagePointsOf(object(0).properties["imagePoints"]),
                ElementsAre(ImagePoint{"hand", {1, 0.5}}, ImagePoint{"", {0, 0.5}}));
    EXPECT_THAT(frame(0, 1).imagePoints, ElementsAre(ImagePoint{"hand", {0.75, 0}}, ImagePoint{"", {0, 0.5}}));
    EXPECT_TRUE(frame(0, 2).imagePoints.empty());
    EXPECT_EQ(project().sheets.at(0)->events.at(0)->actions.at(1).arguments["targetPoint"].text(), "\"hand\"");
}

TEST_F(AnimationEditor, APolygonIsTracedFromItsFrameAndCanBeReset) {
    inAnimations([&] {
        useTool("animation.polygon");
        clickButton(*dialog, "Trace the image");
        EXPECT_THAT(frame(0, 0).collisionPolygon,
                    testing::UnorderedElementsAre(Vec2{0.25, 0.1}, Vec2{0.75, 0.1}, Vec2{0.75, 0.9}, Vec2{0.25, 0.9}));
        clickButton(*dialog, "Apply to all frames");
        clickButton(*dialog, "Reset to the sprite's");
    });
    EXPECT_TRUE(frame(0, 0).collisionPolygon.empty());
    EXPECT_EQ(frame(0, 1).collisionPolygon.size(), 4U);
}

TEST_F(AnimationEditor, ThePreviewPlaysAndLookingChangesNothing) {
    inAnimations([&] {
        const auto& preview = dynamic_cast<const AnimationPreview&>(field("animation-preview"));
        EXPECT_TRUE(waitUntil([&] { return preview.shownFrame() == 2; }));
        useTool("animation.origin");
        click({8, 12});
        clickRow(list("animation-list"), "Jump");
        EXPECT_EQ(preview.shownFrame(), 0U);
    });
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(AnimationEditor, AnInstanceKeepsItsScaleWithAnotherStartingAnimation) {
    selectInstances({0});
    choose("object.animation", "Jump");
    EXPECT_EQ(instance(0).size, (Vec2{40, 120}));
    choose("object.animation", "The first");
    EXPECT_EQ(instance(0).size, std::nullopt);
    EXPECT_EQ(instance(1).size, (Vec2{20, 30}));
}

} // namespace
} // namespace topple
