#include "base/json.h"
#include "engine/catalogue.h"
#include "model/project_store.h"
#include "tests/host/test_sounds.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(SoundWarnings, AMissingOrDamagedSoundGivesOneWhereverItIsPlayed) {
    const std::string playing =
        when({}, {"Audio.play sound=gone", "Audio.play sound=broken", "Audio.preload sound=GONE"});
    Project project = soundingProject({.events = commaSeparated({playing, playing})});
    project.files.edit()["assets/sounds/broken.ogg"] = toneAs("ogg").substr(0, 100);
    PlayedGame game(project);
    EXPECT_THAT(game.play(100).warnings(),
                ElementsAre(HasSubstr("event 1: The project has no sound “gone”"), HasSubstr("“broken” is damaged")));
    EXPECT_TRUE(game.takeRequests().empty());
    EXPECT_EQ(game.haltMessage(), "");
}

TEST(Cursor, IsAskedForOnlyWhenAFrameEndsWithAnother) {
    PlayedGame game(
        {.events = commaSeparated({when({}, {"Mouse.set-cursor cursor=arrow"}),
                                   when({"Keyboard.is-key-down key=H"}, {"Mouse.set-cursor cursor=hand"})})});
    game.play(3).tap("H").tap("H").play(3);
    std::vector<CursorRequest::Shape> shapes;
    for (const HostRequest& request : game.takeRequests())
        shapes.push_back(std::get<CursorRequest>(request).shape);
    EXPECT_THAT(shapes, ElementsAre(CursorRequest::Shape::Hand, CursorRequest::Shape::Arrow));
}

TEST(StoredValues, MeetALimitWithAMessageAndKeepWhatIsThere) {
    PlayedGame game({.objects = R"({"name": "Store", "kind": "Storage"})",
                     .events = when({"System.on-start-of-layout", "System.repeat count=100010"},
                                    {"Store.set-value key=loopindex value=1"})});
    EXPECT_THAT(game.warnings(), ElementsAre(HasSubstr("The storage is full")));
    EXPECT_EQ(game.number("Store.KeyCount"), 100'000);
}

TEST(DataFiles, ReadAlikeWhateverWroteThem) {
    Project project = projectFrom({});
    project.files = ProjectFiles{{"assets/notepad.txt", std::string("\xEF\xBB\xBF"
                                                                    "a\r\nñ")},
                                 {"assets/wide.txt", std::string("\xFF\xFE"
                                                                 "a\0\r\0\n\0\xF1\0",
                                                                 10)},
                                 {"assets/mac.txt", std::string("a\rñ")}};
    PlayedGame game(project);
    for (const char* call : {R"(FileText("notepad"))", R"(FileText("wide.txt"))", R"(FileText("assets/mac.txt"))"})
        EXPECT_EQ(game.text(call), "a\nñ") << call;
}

TEST(DataFiles, OutsideTheProjectAreNotReadAndWarn) {
    const TempFolder folder;
    const std::string absolute = folder.write("secret.txt", "secret").string();
    for (const std::string& path : {absolute, std::string("../secret.txt"), std::string("assets/../../secret.txt")}) {
        PlayedGame game({.events = when({}, {"System.set variable=Read value=FileText(\"" + path + "\")"}),
                         .variables = R"("Read": "before")"});
        EXPECT_THAT(game.play(3).warnings(), ElementsAre(HasSubstr("outside the project"))) << path;
        EXPECT_EQ(game.text("Read"), "");
    }
}

TEST(OneFileProject, LoadsTheFilesThatItNamesAndLeavesItsNeighbors) {
    const TempFolder folder;
    for (const char* path : {"assets/sounds/Jump.ogg", "assets/sounds/other.ogg", "assets/level1.csv",
                             "assets/words.txt", "assets/other.txt", "fonts/own.ttf", "assets/other.ttf"})
        folder.write(path, "bytes");
    const auto filesWith = [&](const std::string& action) {
        const Path file = folder.write(
            "game.json", R"({"topple": 1, "objects": [{"name": "Label", "kind": "Text", "font": "fonts/own.ttf"}],
                                                        "eventSheets": [{"name": "Main", "events": [{"then": [)" +
                             action + "]}]}]}");
        const Project project = valueOf(ProjectStore(file, builtInCatalogue()).load());
        std::vector<std::string> paths;
        for (const auto& [path, bytes] : *project.files)
            paths.push_back(path);
        return paths;
    };
    EXPECT_THAT(filesWith(R"({"do": "Audio.play", "sound": "jump"})"),
                ElementsAre("assets/sounds/Jump.ogg", "fonts/own.ttf"));
    EXPECT_THAT(filesWith(R"({"do": "Audio.play", "sound": {"expression": "Name"}})"),
                ElementsAre("assets/sounds/Jump.ogg", "assets/sounds/other.ogg", "fonts/own.ttf"));
    EXPECT_THAT(
        filesWith(R"json({"do": "Label.set-text", "text": "FileText(\"level\" & 1) & FileText(\"words.txt\")"})json"),
        ElementsAre("assets/level1.csv", "assets/words.txt", "fonts/own.ttf"));
}

TEST(GameTestSteps, ThatAreMistypedSayWhatIsWrong) {
    const auto faultIn = [](const std::string& step) {
        return errorOf(readGameTest(valueOf(parseJson(R"({"steps": [)" + step + "]}"))));
    };
    EXPECT_THAT(faultIn(R"({"press": "Gamepad.Strat"})"), HasSubstr("Did you mean “Gamepad.Start”?"));
    EXPECT_THAT(faultIn(R"({"press": "Gamepad.A", "pad": 4})"), HasSubstr("pad"));
    EXPECT_THAT(faultIn(R"({"press": "Space", "pad": 1})"), HasSubstr("“pad” cannot be used here"));
    EXPECT_THAT(faultIn(R"({"axis": "Gamepad.LeftX", "value": 101})"), HasSubstr("from -100 to 100"));
    EXPECT_THAT(faultIn(R"({"touch": "start"})"), HasSubstr("“at” is missing"));
}

} // namespace
} // namespace topple
