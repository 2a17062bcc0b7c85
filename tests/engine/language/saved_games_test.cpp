#include "base/hash.h"
#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/support/paths.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

ProjectSketch savingGame(const std::string& objects, const std::string& instances,
                         const std::string& variables = R"("K": 0)") {
    return {
        objects, instances,
        commaSeparated({when({"Keyboard.on-key-pressed key=S"}, {"System.save"}),
                        when({"Keyboard.on-key-pressed key=L"}, {"System.load"}), when({}, {"System.add variable=K"})}),
        variables};
}

StoredTexts storedBy(Game& game) {
    StoredTexts stored;
    for (const HostRequest& request : game.takeRequests())
        if (const auto* change = std::get_if<StorageChange>(&request))
            stored[change->key] = change->text.value();
    return stored;
}

TEST(SavedGames, GoOnExactlyInAnotherRun) {
    const ProjectSketch sketch = savingGame(
        R"({"name": "Hero", "behaviors": [{"kind": "Platform"}, {"kind": "Sine", "movement": "angle"}, {"kind": "Fade", "fadeOutTime": 9}]},
           {"name": "Floor", "size": [900, 32], "behaviors": [{"kind": "Solid"}]}, {"name": "Shot", "behaviors": [{"kind": "Bullet", "gravity": 90}]},
           {"name": "Sparks", "kind": "Particles"}, {"name": "List", "kind": "Array", "sizeX": 3})",
        R"({"object": "Hero", "x": 99}, {"object": "Floor", "y": 300}, {"object": "Shot", "angle": 10}, {"object": "Sparks"})");
    PlayedGame first(sketch, {.seed = 1});
    first.play(20).tap("S");
    PlayedGame second(sketch, {.seed = 2, .stored = storedBy(first)});
    second.play(3).tap("L");
    // The last key is part of the hash, and loading leaves it alone.
    EXPECT_EQ(second.play(59).tap("X").hash(), first.play(59).tap("X").hash());
    EXPECT_EQ(second.number("K"), 81);
}

TEST(SavedGames, OutliveChangesToTheProject) {
    PlayedGame first(savingGame(
        R"({"name": "Gone"}, {"name": "A", "variables": {"kept": 1, "lost": 2}, "behaviors": [{"kind": "Physics", "type": "kinematic"}]})",
        R"({"object": "Gone"}, {"object": "A", "x": 7, "variables": {"kept": 5}})"));
    first.tap("S");
    PlayedGame second(
        savingGame(
            R"({"name": "A", "kind": "Text", "variables": {"added": 3, "kept": 1}, "behaviors": [{"kind": "Timer"}, {"kind": "Physics"}]},
                                    {"name": "List", "kind": "Array", "sizeX": 2})",
            "", R"("New": 4, "K": 0)"),
        {.stored = storedBy(first)});
    second.tap("L").play(5);
    EXPECT_EQ(
        second.text(
            R"(A.Count & ":" & A.X & ":" & A.Y & ":" & A.kept & ":" & A.added & ":" & New & ":" & List.Width & ":" & A.Text)"),
        "1:7:0:5:3:4:2:Text");
    EXPECT_THAT(second.warnings(), testing::IsEmpty());
}

TEST(SavedGames, ADamagedOneIsRefusedWithAWarning) {
    const ProjectSketch sketch = savingGame(R"({"name": "A"})", R"({"object": "A"})");
    PlayedGame first(sketch);
    const StoredTexts good = storedBy(first.play(9).tap("S"));
    const std::string& text = good.begin()->second;
    for (const std::string& damaged :
         {std::string(), text.substr(0, text.size() / 2), std::string(text).replace(text.find("Level"), 1, "X")}) {
        PlayedGame second(sketch, {.stored = {{good.begin()->first, damaged}}});
        EXPECT_EQ(second.tap("L").number("K"), 1);
        EXPECT_THAT(second.warnings(),
                    testing::ElementsAre(testing::HasSubstr("“save” cannot be loaded. It is damaged.")));
    }
}

} // namespace
} // namespace topple
