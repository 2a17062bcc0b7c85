#include "engine/catalogue.h"
#include "engine/layout_picture.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

std::vector<Patch> patchesIn(const DrawList& list) {
    std::vector<Patch> patches;
    for (const PatchSet& set : list.patchSets)
        patches.insert(patches.end(), set.patches->begin(), set.patches->end());
    return patches;
}

// Its tileset has 3 by 2 tiles of 32 by 16.
Project projectWithTileset(const std::string& instance, const std::string& events = {}) {
    Project project = projectFrom({.objects = R"({"name": "Map", "kind": "Tilemap", "image": "assets/tiles.svg",
                                                  "tileSize": [32, 16], "margin": [1, 2], "spacing": [3, 4]})",
                                   .instances = instance,
                                   .events = events});
    project.files.edit()["assets/tiles.svg"] =
        std::string(R"(<svg xmlns="http://www.w3.org/2000/svg" width="104" height="40"/>)");
    return project;
}

TEST(TilemapPicture, CutsTilesFromTheTilesetAndTurnsThemWithinTheirCells) {
    PlayedGame game(projectWithTileset(R"({"object": "Map", "x": 0, "y": 0, "size": [96, 16], "tiles": ["4 0hr 6"]})"));
    const std::vector<Patch> patches = patchesIn(game.draw());
    ASSERT_EQ(patches.size(), 3);
    EXPECT_EQ(patches[0].source.min, (Vec2{36, 22}));
    EXPECT_EQ(patches[0].source.max, (Vec2{68, 38}));
    EXPECT_EQ(patches[1].centre, (Vec2{48, 8}));
    EXPECT_EQ(patches[1].size, (Vec2{-16, 32}));
    EXPECT_EQ(patches[1].angle, 90);
    EXPECT_NE(patches[2].color, patches[0].color) << "A tile that the tileset lacks is a colored block.";
}

TEST(TilemapPicture, AHugeMapDrawsWhatIsInViewAndRedoesOnlyWhatChanged) {
    PlayedGame game(projectWithTileset(
        R"({"object": "Map", "x": -16000, "y": -8000, "size": [32000, 16000]})",
        commaSeparated(
            {when({"System.on-start-of-layout"}, {"Map.set-tile-range column=0 row=0 columns=1000 rows=1000 tile=1"}),
             when({"Keyboard.on-key-pressed key=A"}, {"Map.set-tile-at-position x=400 y=200 tile=2"})})));
    const DrawList before = game.draw();
    Bounds covered;
    for (const Patch& patch : patchesIn(before))
        covered.include(patch.centre + Vec2{-16000, -8000});
    EXPECT_LT(patchesIn(before).size(), 4000);
    EXPECT_TRUE(covered.min.x < 0 && covered.min.y < 0 && covered.max.x > 854 && covered.max.y > 480);

    const DrawList after = game.tap("A").draw();
    ASSERT_EQ(after.patchSets.size(), before.patchSets.size());
    size_t redone = 0;
    for (size_t index = 0; index < after.patchSets.size(); ++index)
        if (!after.patchSets[index].patches->empty() &&
            after.patchSets[index].patches != before.patchSets[index].patches)
            ++redone;
    EXPECT_EQ(redone, 1);
}

TEST(TilemapPicture, TheEditorSeesTilesThatAreOutOfView) {
    const Project project =
        projectWithTileset(R"({"object": "Map", "x": 0, "y": 0, "size": [3200, 16], "tiles": ["99x. 0"]})");
    EXPECT_EQ(patchesIn(PlayedGame(project).draw()).size(), 0);
    EXPECT_EQ(patchesIn(pictureOfLayout(project, builtInCatalogue(), *project.layouts.front()).drawing).size(), 1);
}

TEST(TilemapText, ThatCannotBeReadGivesAWarning) {
    PlayedGame game(projectWithTileset(R"({"object": "Map", "x": 0, "y": 0})",
                                       when({"System.on-start-of-layout"}, {R"(Map.load-text text="1 banana")"})));
    EXPECT_THAT(game.warnings(), testing::ElementsAre(testing::HasSubstr("“banana” is not a tile")));
}

} // namespace
} // namespace topple
