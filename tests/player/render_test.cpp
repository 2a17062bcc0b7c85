#include "player/render/batcher.h"
#include "player/render/gl_renderer.h"
#include "player/render/interpolation.h"
#include "player/render/texture_cache.h"
#include "tests/player/pictures.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// Stands for both the front end and the graphics card, and counts what they are asked for.
class Batching : public testing::Test, public PictureSource, public TextureDevice {
protected:
    void takeSnapshotsOf(const DrawList& /*list*/) override {}
    Vec2 naturalSize(const std::string& /*path*/) override { return {8, 8}; }
    std::uint64_t imageVersion(const std::string& path, Vec2 /*shownSize*/) override { return path.size(); }
    Bitmap image(const std::string& /*path*/, Vec2 /*shownSize*/) override {
        return {imageSide, imageSide, {0, 0, 0, 255}};
    }
    void write(TextureId texture, int /*left*/, int /*top*/, const Bitmap& /*bitmap*/) override {
        EXPECT_TRUE(alive.contains(texture));
        ++writes;
    }
    std::uint64_t fontVersion(const std::string& path) override { return path.size(); }
    Bounds textExtent(const TextBlock& /*block*/, Vec2 boxSize) override { return {{}, boxSize}; }
    Bitmap text(const TextBlock& /*block*/, Color /*color*/, Vec2 /*boxSize*/, const Bounds& area,
                double scale) override {
        textSizes.push_back(area.size() * scale);
        return image({}, {});
    }
    TextureId upload(const Bitmap& /*bitmap*/) override { return *alive.insert(++uploads).first; }
    void release(TextureId texture) override { EXPECT_EQ(alive.erase(texture), 1U); }

    const Mesh& draw(const DrawList& list) {
        buildMesh(list, {}, cache, mesh);
        cache.endFrame();
        return mesh;
    }

    int imageSide = 1;
    int writes = 0;
    TextureId uploads = 0;
    std::set<TextureId> alive;
    std::vector<Vec2> textSizes;
    TextureCache cache{*this, *this};
    Mesh mesh;
};

DrawItem spriteOf(std::uint32_t image) {
    DrawItem sprite = itemAt(Figure::Image, {50, 50}, {10, 10});
    sprite.resource = image;
    return sprite;
}

// One sprite for each of so many images, and then all of them again.
DrawList spritesOfKinds(std::uint32_t count, size_t firstName = 1) {
    DrawList list = listOf({});
    for (std::uint32_t index = 0; index < 2 * count; ++index)
        list.layers[0].items.push_back(spriteOf(index % count));
    while (list.images.size() < count)
        list.images.emplace_back(firstName + list.images.size(), 'a');
    return list;
}

TEST_F(Batching, DrawsManyKindsInOneBatchAndSendsEachImageOnce) {
    imageSide = 64;
    const DrawList list = spritesOfKinds(20);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_EQ(draw(list).batches.size(), 1U);
    EXPECT_EQ(writes, 20);
    std::set<std::array<float, 2>> corners;
    for (const Vertex& vertex : mesh.vertices)
        corners.insert(vertex.textureMin);
    EXPECT_EQ(corners.size(), 20U);
}

TEST_F(Batching, ImagesThatOutgrowTheAtlasMoveToOneLargerTexture) {
    imageSide = 512;
    const DrawList list = spritesOfKinds(40);
    EXPECT_GT(draw(list).batches.size(), 1U);
    EXPECT_EQ(draw(list).batches.size(), 1U);
    const int settled = writes;
    draw(list);
    EXPECT_EQ(writes, settled);
    EXPECT_EQ(alive.size(), 1U);
}

TEST_F(Batching, ALongAnimationOfLargeFramesIsNotSentAgainInEachRound) {
    imageSide = 820;
    const auto playRound = [&] {
        for (size_t frame = 1; frame <= 60; ++frame) {
            DrawList list = spritesOfKinds(1, frame);
            list.layers[0].items.push_back(itemAt(Figure::Text, {50, 50}, {80, 20}));
            list.texts = {{.text = "Score"}};
            draw(list);
        }
        return writes;
    };
    playRound();
    const int settled = playRound();
    EXPECT_EQ(playRound(), settled);
}

TEST_F(Batching, ImagesThatAreNoLongerDrawnGiveTheirRoomBack) {
    imageSide = 1000;
    for (size_t frame = 0; frame < 3000; ++frame) {
        for (const MeshBatch& batch : draw(spritesOfKinds(2, 1 + frame / 50)).batches)
            ASSERT_NE(batch.texture, 0U);
        ASSERT_LE(alive.size(), 3U);
    }
    for (int frame = 0; frame < 601; ++frame)
        draw(listOf({}));
    EXPECT_TRUE(alive.empty());
}

TEST_F(Batching, StartsANewBatchOnlyWhereTheTextureChanges) {
    imageSide = Atlas::kLongestImageSide + 1;
    const DrawItem shape = itemAt(Figure::Ellipse, {50, 50}, {10, 10});
    DrawList list = listOf({shape, spriteOf(0), shape, spriteOf(0), spriteOf(1), shape, spriteOf(0)});
    list.images = {"a", "bb"};
    using testing::FieldsAre;
    EXPECT_THAT(draw(list).batches,
                testing::ElementsAre(FieldsAre(1, 0, 24, Blend::Normal), FieldsAre(2, 24, 12, Blend::Normal),
                                     FieldsAre(1, 36, 6, Blend::Normal)));
    EXPECT_EQ(draw(list).vertices.size(), 28U);
    EXPECT_EQ(uploads, 2U);
}

TEST_F(Batching, DrawsTheTilesThatAreInSightInOneBatch) {
    std::vector<Patch> tiles;
    for (double x = 5; x < 10'000; x += 10)
        tiles.push_back({{{0, 0}, {4, 4}}, {x, 50}, {10, 10}});
    DrawList list = patchList(tiles, PatchSet::Fill::Image);
    EXPECT_EQ(draw(list).batches.size(), 1U);
    EXPECT_EQ(mesh.vertices.size(), 21U * 4);
    list.layers[0].zoom = 0.5;
    EXPECT_EQ(draw(list).vertices.size(), 31U * 4);
}

TEST_F(Batching, LeavesOutWhatIsOutOfSight) {
    DrawList list = listOf({spriteOf(0), itemAt(Figure::Text, {50, 50}, {10, 10})});
    list.images = {"a"};
    list.texts = {{.text = "Hi"}};
    list.layers[0].bodies = {{.centre = {50, 50}, .radius = 10}, {.points = {{40, 40}, {60, 40}, {50, 60}}}};
    list.layers[0].scroll = {100, 0};
    EXPECT_TRUE(draw(list).indices.empty());
    EXPECT_EQ(uploads, 0U);
}

TEST_F(Batching, DoesNotSetATextAgainWhenItMovesTurnsOrChangesColor) {
    DrawList list = listOf({itemAt(Figure::Text, {50, 50}, {80, 20})});
    list.texts = {{.text = "Score"}};
    for (int frame = 0; frame < 100; ++frame) {
        DrawItem& label = list.layers[0].items[0];
        label.placement.position.x += 0.3;
        label.placement.angle += 1;
        ++label.color.green;
        EXPECT_EQ(draw(list).batches.size(), 1U);
    }
    EXPECT_EQ(textSizes.size(), 1U);
}

TEST_F(Batching, ACountingScoreDoesNotPileUpTextures) {
    DrawList list = listOf({itemAt(Figure::Text, {50, 50}, {80, 20})});
    for (int score = 0; score < 200; ++score) {
        list.texts = {{.text = std::to_string(score)}};
        EXPECT_TRUE(alive.contains(draw(list).batches.at(0).texture));
    }
    EXPECT_EQ(uploads, 200U);
    EXPECT_LE(alive.size(), 10U);
}

TEST_F(Batching, SetsOnlyThePartOfLongCreditsThatIsNearTheView) {
    DrawList list = listOf({itemAt(Figure::Text, {100, 50}, {200, 1e6})});
    list.texts = {{.text = "Credits"}};
    for (int frame = 0; frame < 1000; ++frame) {
        list.layers[0].scroll.y = frame;
        draw(list);
    }
    EXPECT_EQ(textSizes.size(), 4U);
    EXPECT_LT(textSizes.back().y, 700);
    EXPECT_EQ(alive.size(), 1U);
}

TEST_F(Batching, TheRendererDeclinesAnOpenGlThatLacksFunctions) {
    EXPECT_EQ(GlRenderer::create([](const char* /*name*/) { return GlFunction(); }, *this), nullptr);
}

TEST(Letterbox, CentresTheViewportAndMapsPointsBackIntoIt) {
    const Letterbox box = letterboxOf({200, 100}, {400, 400});
    EXPECT_EQ(box.corner, (Vec2{0, 100}));
    EXPECT_EQ(box.size, (Vec2{400, 200}));
    EXPECT_EQ(box.toViewport({100, 120}), (Vec2{50, 10}));
    EXPECT_TRUE(isFinite(letterboxOf({}, {400, 400}).toViewport({1, 1})));
}

DrawItem mover(std::uint64_t uid, double x, Degrees angle = 0) {
    return {.placement = {.position = {x, 0}, .size = {10, 10}, .angle = angle}, .uid = uid};
}

std::vector<double> xsOf(const DrawList& list) {
    std::vector<double> xs;
    for (const DrawItem& item : list.layers[0].items)
        xs.push_back(item.placement.position.x);
    return xs;
}

TEST(Interpolation, FollowsEachInstanceWhateverIsCreatedDestroyedOrReordered) {
    const DrawList before = listOf({mover(1, 0), mover(2, 100), mover(3, 200)});
    const DrawList after = listOf({mover(3, 240), mover(4, 90), mover(1, 20)});
    EXPECT_THAT(xsOf(interpolated(before, after, 0.25)), testing::ElementsAre(210, 90, 5));
    EXPECT_EQ(xsOf(interpolated(before, after, 1)), xsOf(after));
}

TEST(Interpolation, TurnsTheShortWayRound) {
    const DrawList between = interpolated(listOf({mover(1, 0, 350)}), listOf({mover(1, 0, 10)}), 0.5);
    EXPECT_DOUBLE_EQ(normalized(between.layers[0].items[0].placement.angle), 0);
}

TEST(Interpolation, DoesNotSlideAcrossATeleportOrSqueezeThroughAMirroring) {
    DrawList after = listOf({mover(1, 800), mover(2, 0)});
    after.layers[0].items[1].placement.size.x = -10;
    const DrawList between = interpolated(listOf({mover(1, 0), mover(2, 0)}), after, 0.5);
    EXPECT_EQ(xsOf(between)[0], 800);
    EXPECT_EQ(between.layers[0].items[1].placement.size.x, -10);
}

TEST(Interpolation, ScrollsSmoothlyButNotIntoAnotherLayout) {
    DrawList after = listOf({mover(1, 0)});
    after.layers[0].scroll = {40, 0};
    EXPECT_EQ(interpolated(listOf({mover(1, 0)}), after, 0.5).layers[0].scroll.x, 20);
    EXPECT_EQ(interpolated(listOf({mover(9, 0)}), after, 0.5).layers[0].scroll.x, 40);
}

TEST(Interpolation, TellsThePartsOfAnInstanceApart) {
    DrawList after = listOf({mover(1, 60), mover(1, 20)});
    after.layers[0].items[0].part = 1;
    EXPECT_THAT(xsOf(interpolated(listOf({mover(1, 0)}), after, 0.5)), testing::ElementsAre(60, 10));
}

TEST(Interpolation, ZoomsAndTurnsALayerSmoothlyUnlessItCuts) {
    const DrawList before = listOf({mover(1, 0)});
    DrawList after = before;
    after.layers[0].zoom = 1.1;
    after.layers[0].angle = 10;
    EXPECT_DOUBLE_EQ(interpolated(before, after, 0.5).layers[0].zoom, 1.05);
    EXPECT_DOUBLE_EQ(interpolated(before, after, 0.5).layers[0].angle, 5);
    after.layers[0].zoom = 2;
    EXPECT_EQ(interpolated(before, after, 0.5).layers[0].zoom, 2);
}

TEST(Interpolation, SlidesAPatternOnWhenItsOffsetWrapsAround) {
    const auto frameAt = [](double offset) {
        return listOf({{.figure = Figure::TiledImage, .tileSize = {64, 64}, .tileOffset = {offset, 0}}});
    };
    EXPECT_EQ(interpolated(frameAt(62), frameAt(2), 0.75).layers[0].items[0].tileOffset.x, 1);
}

DrawList frameWithStrokes(std::vector<Stroke> strokes) {
    DrawList list = listOf({itemAt(Figure::Path, {}, {})});
    list.paths = {{std::make_shared<PathShape>(PathShape{.strokes = std::move(strokes)})}};
    return list;
}

TEST(Interpolation, MovesEachStrokeWithItsJointAndGrowsATrailFromItsEnd) {
    using testing::ElementsAre;
    const DrawList before = frameWithStrokes({{{{0, 0}, {10, 0}}, 1}, {{{20, 0}, {30, 0}}, 2}, {{{0, 50}}, 0}});
    const DrawList after = frameWithStrokes({{{{20, 8}, {30, 4}}, 2}, {{{0, 50}, {20, 50}}, 0}});
    const DrawList between = interpolated(before, after, 0.5);
    EXPECT_THAT(between.paths[0].shape->strokes[0].points, ElementsAre(Vec2{20, 4}, Vec2{30, 2}));
    EXPECT_THAT(between.paths[0].shape->strokes[1].points, ElementsAre(Vec2{0, 50}, Vec2{10, 50}));
    const DrawList jumped = frameWithStrokes({{{{0, 5}, {900, 0}}, 1}});
    EXPECT_THAT(interpolated(before, jumped, 0.5).paths[0].shape->strokes[0].points,
                ElementsAre(Vec2{0, 5}, Vec2{900, 0}));
}

TEST(Interpolation, KeepsJointMarksWithTheirBodiesAsContactsComeAndGo) {
    using Kind = PhysicsMark::Kind;
    DrawList before = listOf({});
    before.layers[0].marks = {{Kind::Joint, {{0, 0}, {10, 0}}, 7}};
    DrawList after = listOf({});
    after.layers[0].marks = {{Kind::Contact, {{5, 5}, {5, 4}}}, {Kind::Joint, {{0, 10}, {10, 10}}, 7}};
    const DrawList between = interpolated(before, after, 0.5);
    EXPECT_EQ(between.layers[0].marks[0].points[0], (Vec2{5, 5}));
    EXPECT_EQ(between.layers[0].marks[1].points[1], (Vec2{10, 5}));
}

TEST(Interpolation, KeepsEachOutlineOfABodyWithItsObject) {
    const auto frameAt = [](double x) {
        DrawList list = listOf({});
        list.layers[0].bodies = {{.points = {{x, 0}, {x + 5, 0}, {x, 5}}, .uid = 1},
                                 {.centre = {x + 50, 0}, .radius = 5, .uid = 1}};
        return list;
    };
    const DrawList between = interpolated(frameAt(0), frameAt(10), 0.5);
    EXPECT_EQ(between.layers[0].bodies[0].points, frameAt(5).layers[0].bodies[0].points);
    EXPECT_EQ(between.layers[0].bodies[1].centre.x, 55);
}

} // namespace
} // namespace topple
