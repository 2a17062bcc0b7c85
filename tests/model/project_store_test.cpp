#include "base/json.h"
#include "engine/catalogue.h"
#include "model/part_edits.h"
#include "model/project_store.h"
#include "model/rename.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>
#include <numeric>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Store : public testing::Test {
protected:
    Project openCannon() {
        std::filesystem::copy(sourceFolder() / "projects/cannon", folder.path(),
                              std::filesystem::copy_options::recursive);
        return valueOf(store.load());
    }

    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> all;
        for (const Path& file : filesUnder(folder.path()))
            all[file.lexically_relative(folder.path()).string()] = valueOf(readFile(file));
        return all;
    }

    std::string loadError(const std::string& json) {
        folder.write("project.json", json);
        return errorOf(store.load()).substr(folder.path().string().size() + 1);
    }

    TempFolder folder;
    ProjectStore store{folder.path(), builtInCatalogue()};
};

std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

TEST_F(Store, SavingAnUnchangedProjectChangesNoByte) {
    const Project project = openCannon();
    const auto before = contents();
    valueOf(store.save(project, ProjectStore::Rewrite::All));
    EXPECT_EQ(contents(), before);
}

TEST_F(Store, AFileTypedByHandIsLeftAloneUntilItIsEdited) {
    const std::string typed = R"({ "layouts": [{"name":"L"}], "topple":1 })";
    folder.write("project.json", typed);
    Project project = valueOf(store.load());
    valueOf(store.save(project));
    EXPECT_EQ(folder.read("project.json"), typed);
    project.name = "New";
    valueOf(store.save(project));
    EXPECT_EQ(valueOf(store.load()).name, "New");
}

TEST_F(Store, MovingOneInstanceChangesOneLine) {
    Project project = openCannon();
    auto expected = contents();
    project.layouts[0].edit().layers[3].edit().instances.edit(2).position.x += 8;
    valueOf(store.save(project));
    const auto before = linesOf(expected["layouts/Level 1.json"]);
    const auto after = linesOf(expected["layouts/Level 1.json"] = folder.read("layouts/Level 1.json"));
    EXPECT_EQ(contents(), expected);
    ASSERT_EQ(before.size(), after.size());
    EXPECT_EQ(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus<>(), std::not_equal_to<>()),
              1);
}

TEST_F(Store, WhatThisVersionDoesNotKnowSurvivesASave) {
    const std::string json = R"({"topple": 1, "physics": {"wind": 3}, "variables": {"V": {"value": 1, "unit": "m"}},
      "objects": [{"name": "P", "kind": "Hologram", "behaviors": [{"kind": "Orbit", "period": 2}], "rate": 5}],
      "layouts": [{"name": "L", "layers": [{"name": "A", "instances": [{"object": "P", "x": 1, "y": 2, "glow": [{"a": 1}], "id": "k3"}], "blur": 2}], "music": "x"}],
      "eventSheets": [{"name": "S", "events": [{"group": "G", "events": [{"include": "X"}]},
        {"id": 7, "when": [{"is": "P.sparkles", "how": 1}], "then": [{"call": "F", "args": {"a": "1"}}], "any": true}], "$fold": 1}],
      "families": [{"name": "F", "effects": []}], "timelines": [1]})";
    folder.write("project.json", json);
    valueOf(store.save(valueOf(store.load()), ProjectStore::Rewrite::All));
    const std::function<std::string(const Data&)> inAnyOrder = [&](const Data& data) {
        std::set<std::string> entries;
        for (const Field& field : data.fields())
            entries.insert(field.name + ":" + inAnyOrder(field.value));
        std::string text = data.isFields() || data.isList() ? "(" : jsonLine(data);
        for (const std::string& entry : entries)
            text += entry + ",";
        for (const Data& item : data.list())
            text += inAnyOrder(item) + ",";
        return text + ")";
    };
    EXPECT_NE(folder.read("project.json"), json);
    EXPECT_EQ(inAnyOrder(valueOf(loadJson(store.projectFile()))), inAnyOrder(valueOf(parseJson(json))));
}

TEST_F(Store, DefaultsAreLeftOutButAnInstancesOverrideIsNot) {
    folder.write(
        "project.json",
        R"({"topple": 1, "stepping": "fixed", "objects": [{"name": "B", "size": [32, 32], "Opacity": "50", "visible": true}],
      "layouts": [{"name": "L", "layers": [{"instances": [{"opacity": 100, "angle": 0, "object": "B"}]}]}]})");
    valueOf(store.save(valueOf(store.load()), ProjectStore::Rewrite::All));
    const std::string saved = folder.read("project.json");
    EXPECT_THAT(saved, HasSubstr(R"(    {"name": "B", "kind": "Sprite", "opacity": 50})"
                                 "\n"));
    EXPECT_THAT(saved, HasSubstr(R"({"object": "B", "x": 0, "y": 0, "opacity": 100})"
                                 "\n"));
    EXPECT_THAT(saved, testing::Not(HasSubstr("stepping")));
}

TEST_F(Store, ANewProjectIsAFolderAndAOneFileProjectStaysOne) {
    const KindDescriptor& sprite = *builtInCatalogue().find(KindRole::Object, "Sprite");
    Project project = newProject("Game", "a/b", "Main", "Events");
    addObject(project, sprite, "con");
    addLayout(project, "a:b", "Main", "");
    valueOf(store.save(project));
    EXPECT_THAT(contents(), ElementsAre(testing::Key("eventsheets/Events.json"), testing::Key("layouts/a_b 2.json"),
                                        testing::Key("layouts/a_b.json"), testing::Key("objects/_Con.json"),
                                        testing::Key("project.json")));
    EXPECT_THAT(namesOf(valueOf(store.load()).layouts), ElementsAre("a/b", "a:b"));

    const TempFolder other;
    ProjectStore single(other.write("game.json", R"({"topple": 1, "layouts": [{"name": "L"}]})"), builtInCatalogue());
    project = valueOf(single.load());
    addObject(project, sprite, "Ball");
    valueOf(single.save(project));
    EXPECT_EQ(filesUnder(other.path()).size(), 1);
    EXPECT_THAT(namesOf(valueOf(single.load()).objects), ElementsAre("Ball"));
}

TEST_F(Store, RenamingMovesItsOwnFileAndSparesAStrangers) {
    Project project = openCannon();
    folder.write("objects/Rock.json", "notes");
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Object, "Ball"}, "Rock"));
    valueOf(store.save(project));
    EXPECT_EQ(folder.read("objects/Rock.json"), "notes");
    EXPECT_FALSE(contents().contains("objects/Ball.json"));
    EXPECT_THAT(namesOf(valueOf(store.load()).objects), testing::Contains("Rock"));
}

TEST_F(Store, AFileThatSomethingElseChangedIsNeverReplacedOrRemovedUnasked) {
    Project project = openCannon();
    const std::string theirs = R"({"name": "Ball", "size": [9, 9]})";
    folder.write("objects/Ball.json", theirs);
    project.name = "Untouched by them";
    valueOf(store.save(project));

    Project edited = project;
    edited.objects[*indexOfName(project.objects, "Ball")].edit().size.x = 1;
    Project renamed = project;
    valueOf(rename(renamed, builtInCatalogue(), {Referent::Kind::Object, "Ball"}, "Rock"));
    for (const Project& ours : {edited, renamed})
        EXPECT_THAT(errorOf(store.save(ours)), HasSubstr("Ball.json: Something else has changed this file"));
    EXPECT_EQ(folder.read("objects/Ball.json"), theirs);

    valueOf(store.save(edited, ProjectStore::Rewrite::All));
    valueOf(store.save(renamed));
}

TEST_F(Store, FilesThatVanishedAreWrittenAgain) {
    const Project project = openCannon();
    const auto before = contents();
    for (const char* subfolder : {"assets", "objects", "tests"})
        std::filesystem::remove_all(folder.path() / subfolder);
    valueOf(store.save(project));
    EXPECT_EQ(contents(), before);
}

TEST_F(Store, AFailedSaveLeavesTheOldProjectWhole) {
    Project project = openCannon();
    std::filesystem::remove(folder.path() / "objects/Star.json");
    std::filesystem::create_directory(folder.path() / "objects/Star.json");
    const auto before = contents();
    project.layouts[0].edit().size.x += 1;
    project.objects[*indexOfName(project.objects, "Star")].edit().size.x += 1;
    EXPECT_THAT(errorOf(store.save(project)), HasSubstr("Star.json: Cannot be written: it is a folder."));
    EXPECT_EQ(contents(), before);
}

TEST_F(Store, ABadFileGetsItsNamePlaceAndCause) {
    EXPECT_THAT(errorOf(store.load()), HasSubstr("project.json: Cannot be read: there is no such file."));
    EXPECT_THAT(loadError(R"({"topple": 2, "layouts": 5})"),
                HasSubstr("project.json: topple: This was saved by a newer Topple, in format 2."));
    EXPECT_EQ(loadError(R"({"name": "left-pad"})"),
              "project.json: This is not a Topple project: it has no “topple” key.");
    EXPECT_EQ(
        loadError(
            R"({"topple": 1, "layouts": [{"name": "L", "layers": [{"instances": [{"object": "B", "x": "left"}]}]}]})"),
        "project.json: layouts[0].layers[0].instances[0].x: Expected a number, but found \"left\".");
    EXPECT_EQ(loadError(R"({"topple": 1, "objects": ["../x.json"]})"),
              "project.json: objects[0]: “../x.json” is not inside the project's folder.");
    EXPECT_EQ(loadError(R"({"topple": 1, "objects": ["objects/B.json"]})"),
              "objects/B.json: Cannot be read: there is no such file.");
    folder.write("objects/B.json", "{\n\"name\": \"B\",\n=======");
    EXPECT_EQ(loadError(R"({"topple": 1, "objects": ["objects/B.json"]})"),
              "objects/B.json:3: The file holds an unresolved merge conflict.");
    folder.write("objects/B.json", R"({"size": [1, 1]})");
    EXPECT_EQ(loadError(R"({"topple": 1, "objects": ["objects/B.json"]})"), "objects/B.json: “name” is missing.");
}

TEST_F(Store, IdsAreTheSameOnEachLoadAndNeverRepeat) {
    folder.write(
        "project.json",
        R"({"topple": 1, "layouts": [{"name": "L", "layers": [{"instances": [{"object": "B", "id": "x"}, {"object": "B", "id": "x"}, {"object": "B"}]}]}]})");
    const Project project = valueOf(store.load());
    EXPECT_EQ(project, valueOf(store.load()));
    const auto& placed = project.layouts[0]->layers[0]->instances;
    EXPECT_EQ((std::set{placed[0].id, placed[1].id, placed[2].id}).size(), 3);
}

TEST_F(Store, ALinkThatLeadsOutOfTheProjectIsNotRead) {
    const TempFolder outside;
    folder.write("project.json", R"({"topple": 1, "objects": [{"name": "A", "image": "assets/far/a.png"}]})");
    std::filesystem::create_symlink(folder.write("assets/own.txt", "own"), folder.path() / "assets/near.txt");
    std::filesystem::create_symlink(outside.write("a.png", "private"), folder.path() / "assets/far.txt");
    std::filesystem::create_directory_symlink(outside.path(), folder.path() / "assets/far");
    EXPECT_THAT(*valueOf(store.load()).files,
                testing::ElementsAre(testing::Key("assets/near.txt"), testing::Key("assets/own.txt")));
    EXPECT_THAT(store.assetsThatLeadOut(), testing::ElementsAre("assets/far.txt"));

    outside.write("b.json", R"({"name": "B"})");
    EXPECT_THAT(loadError(R"({"topple": 1, "objects": ["assets/far/b.json"]})"),
                testing::HasSubstr("leads out of the project"));
}

} // namespace
} // namespace topple
