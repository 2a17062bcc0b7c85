#include "base/hash.h"
#include "base/json.h"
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

// It starts in Level. N goes to the other layout.
Project twoLayouts(const std::string& objects, const std::string& instances) {
    const std::string events =
        commaSeparated({savingGame("", "").events, when({"Keyboard.on-key-pressed key=N"},
                                                        {"System.go-to-next-layout", "System.go-to-previous-layout"})});
    return projectFromJson(
        R"({"topple": 1, "variables": {"K": 0}, "objects": [)" + objects +
        R"(], "layouts": [{"name": "Level", "eventSheet": "Main", "layers": [{"name": "Main", "instances": [)" +
        instances + R"(]}]}, {"name": "Other", "eventSheet": "Main"}], "eventSheets": [{"name": "Main", "events": [)" +
        events + "]}]}");
}

TEST(SavedGames, ShowWhatTheLayoutHasGainedInItsPlace) {
    PlayedGame first(twoLayouts(R"({"name": "Hero"})", R"({"object": "Hero", "x": 1})"));
    PlayedGame second(
        twoLayouts(
            R"({"name": "Hero"}, {"name": "Sky"}, {"name": "Wall"})",
            R"({"object": "Sky", "x": 3}, {"object": "Hero", "x": 2}, {"object": "Wall", "x": 4}, {"object": "Hero", "x": 5})"),
        {.stored = storedBy(first.tap("S"))});
    const DrawList list = second.tap("L").draw();
    std::vector<double> fromTheBack;
    fromTheBack.reserve(list.layers.at(0).items.size());
    for (const DrawItem& item : list.layers.at(0).items)
        fromTheBack.push_back(item.placement.position.x);
    EXPECT_THAT(fromTheBack, testing::ElementsAre(3, 1, 4));
}

TEST(SavedGames, KeepAnObjectThatHasComeToPersistAndBringAlongANewGlobalOne) {
    const std::string key = R"({"name": "Key", "behaviors": [{"kind": "Persist"}]}, )";
    PlayedGame first(twoLayouts(key + R"({"name": "Door"})", R"({"object": "Key"}, {"object": "Door"})"));
    PlayedGame second(
        twoLayouts(key + R"({"name": "Door", "behaviors": [{"kind": "Persist"}]}, {"name": "Hud", "global": true})",
                   R"({"object": "Key"}, {"object": "Door"}, {"object": "Hud"})"),
        {.stored = storedBy(first.tap("N").tap("S"))});
    const std::string counts = R"(LayoutName & Key.Count & Door.Count & Hud.Count)";
    EXPECT_EQ(second.tap("L").text(counts), "Other001");
    EXPECT_EQ(second.tap("N").text(counts), "Level111");
}

TEST(SavedGames, GoOnExactlyWhenTheListenerIsGone) {
    ProjectSketch sketch = savingGame(R"({"name": "Ear"})", R"({"object": "Ear"})");
    sketch.events = commaSeparated(
        {sketch.events, when({"System.on-start-of-layout"}, {"Audio.set-listener object=Ear", "Ear.destroy"})});
    PlayedGame first(sketch);
    PlayedGame second(sketch, {.stored = storedBy(first.tap("S"))});
    EXPECT_EQ(second.tap("L").tap("X").hash(), first.tap("X").hash());
}

// Such as ".world.tables.Hero.behaviors.Platform.velocityX".
void collectFieldNames(const Data& saved, const std::string& path, std::set<std::string>& names) {
    for (const Data& item : saved.list()) {
        const std::string& object = item.fields()["object"].text();
        collectFieldNames(item, object.empty() ? path : std::string(path).append(".").append(object), names);
    }
    for (const Field& field : saved.fields())
        collectFieldNames(field.value, *names.insert(std::string(path).append(".").append(field.name)).first, names);
}

// A game with every kind and behavior, and what it saved in its 30th frame. Players hold such saves, so never write
// this one again.
class FirstFormatSave : public testing::Test {
protected:
    const Path folder = sourceFolder() / "tests/engine/language/saves";
    const Project project = valueOf(ProjectStore(folder / "everything.json", builtInCatalogue()).load());
    const std::string save = std::string(trimmed(valueOf(readFile(folder / "everything.format-1.save"))));
};

TEST_F(FirstFormatSave, LoadsAndGoesOnAsTheGameThatMadeItDoes) {
    PlayedGame unbroken(project);
    PlayedGame loaded(project, {.stored = {{"save/save", save}}});
    unbroken.play(70);
    loaded.tap("L").play(40);
    EXPECT_THAT(loaded.warnings(), testing::IsEmpty());
    for (const char* value :
         {"tickcount", "Score", "Bullet.X", "Platform.Y", "Tween.X", "Pin.X", "Sine.X", "Fade.Opacity", "Ball.Y",
          "Array.Back", "Dictionary.Get(\"gold\")", "JSON.Get(\"hero.level\")", "Tilemap.TileAt(1, 1)"})
        EXPECT_NEAR(loaded.number(value), unbroken.number(value), 0.5) << value;
    EXPECT_EQ(loaded.number("Score"), 11);
}

TEST_F(FirstFormatSave, HasNoFieldThatWasRenamedSince) {
    PlayedGame game(project);
    std::set<std::string> then;
    std::set<std::string> now;
    collectFieldNames(valueOf(parseJson(save)), "", then);
    collectFieldNames(valueOf(parseJson(storedBy(game.play(30)).at("save/save"))), "", now);
    for (const std::string& name : then)
        EXPECT_TRUE(now.contains(name)) << name << " is in players' saves, which would lose it.";
}

} // namespace
} // namespace topple
