#include "base/json.h"
#include "tests/support/construct_sketch.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"
#include "tests/support/temp_folder.h"

#include <gmock/gmock.h>
#include <sys/wait.h>

namespace topple {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    // Runs in the folder, with no display. Gives the exit status.
    int cli(const std::string& arguments) {
        const std::string command = "cd '" + folder.path().string() + "' && env -u DISPLAY -u WAYLAND_DISPLAY '" +
                                    programPath("topple-cli").string() + "' " + arguments + " >.out 2>.err";
        const int status = std::system(command.c_str());
        out = folder.read(".out");
        err = folder.read(".err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    void writeGame(const std::string& action = R"({"do": "Ball.set-x", "x": "Ball.X + 2"})") const {
        folder.write(
            "game/project.json",
            R"({"topple": 1, "viewport": [64, 48], "variables": {"Luck": 0}, "objects": [{"name": "Ball", "variables": {"hp": 10}}],
          "layouts": [{"name": "One", "eventSheet": "Main", "layers": [{"instances": [{"object": "Ball", "y": 5}]}]}, {"name": "Two"}], "eventSheets": ["eventsheets/Main.json"]})");
        folder.write("game/eventsheets/Main.json",
                     R"json({"name": "Main", "events": [{"when": [{"is": "Keyboard.on-key-pressed", "key": "A"}],
          "then": [{"do": "System.set", "variable": "Luck", "value": "random(1)"}]}, {"then": [)json" +
                         action + "]}]}");
    }

    Fields printedJson() const { return valueOf(parseJson(out)).fields(); }

    TempFolder folder;
    std::string out;
    std::string err;
};

TEST_F(CommandLine, AnswersHelpAndVersionAndRefusesBadArguments) {
    writeGame();
    EXPECT_EQ(cli("--version"), 0);
    EXPECT_THAT(out, testing::StartsWith("topple-cli 0."));
    EXPECT_EQ(cli("run --help"), 0);
    EXPECT_THAT(out, HasSubstr("--screenshot"));
    for (const char* arguments :
         {"", "fly", "run game", "run game --frames -1", "run game --frames x", "run game --frames 1 --layout Nope",
          "check nowhere", "test game", "test nowhere", "format nowhere"}) {
        EXPECT_EQ(cli(arguments), 2) << arguments;
        EXPECT_NE(err, "") << arguments;
    }
}

TEST_F(CommandLine, TestPrintsALineForEachAndExpectedAgainstActual) {
    writeGame();
    folder.write("game/tests/deep/a.test.json",
                 R"({"name": "Moves", "steps": [{"frames": 3}, {"expect": "Ball.X", "equals": 6}]})");
    EXPECT_EQ(cli("test game"), 0);
    EXPECT_EQ(out, "ok   game/tests/deep/a.test.json (Moves)\n1 passed, 0 failed\n");
    folder.write(
        "b.test.json",
        R"({"project": "game", "steps": [{"frames": 1}, {"expect": "Ball.X", "equals": 3, "within": 0.5}, {"expect": "Ball.Y < 0"}, {"expect": "Bal.X"}]})");
    EXPECT_EQ(cli("test b.test.json game"), 1);
    EXPECT_THAT(out, testing::AllOf(HasSubstr("Ball.X: expected 3 ± 0.5, actual 2"),
                                    HasSubstr("Ball.Y < 0: expected true, actual 0"), HasSubstr("no object “Bal”"),
                                    EndsWith("\n1 passed, 1 failed\n")));
}

TEST_F(CommandLine, ATestWithAMisspeltKeyCannotPass) {
    writeGame();
    folder.write("game/tests/a.test.json", R"({"steps": [{"expect": "Ball.Y", "equal": 6}]})");
    EXPECT_EQ(cli("test game"), 2);
    EXPECT_THAT(err, HasSubstr("a.test.json: steps[0]: “equal” cannot be used here. Did you mean “equals”?"));
    EXPECT_THAT(out, EndsWith("0 passed, 1 failed\n"));
}

TEST_F(CommandLine, CheckGivesFileEventAndCauseAndRunRefusesToPlayErrors) {
    writeGame();
    EXPECT_EQ(cli("check game"), 0);
    writeGame(R"({"do": "Ball.set-x", "x": "1 +"})");
    EXPECT_EQ(cli("check game/project.json"), 1);
    EXPECT_EQ(
        out,
        "game/eventsheets/Main.json: error: Main, event 2, Set X, X: A value is missing after this.\n1 error, 0 warnings\n");
    EXPECT_EQ(cli("run game --frames 1"), 2);
    EXPECT_THAT(err, HasSubstr("event 2"));
}

TEST_F(CommandLine, CheckFindsADamagedImage) {
    folder.write("p.json",
                 R"({"topple": 1, "objects": [{"name": "A", "image": "a.png"}], "layouts": [{"name": "L"}]})");
    folder.write("a.png", "not a picture");
    EXPECT_EQ(cli("check p.json"), 1);
    EXPECT_THAT(out, HasSubstr("“a.png” is damaged"));
}

TEST_F(CommandLine, RunPrintsTheStateAsJsonAndWritesAScreenshot) {
    writeGame();
    ASSERT_EQ(cli("run game --frames 10 --json --screenshot shot.png"), 0);
    EXPECT_EQ(err, "");
    const Fields json = printedJson();
    EXPECT_EQ(json["frames"], Data(10));
    EXPECT_EQ(json["layout"], Data("One"));
    EXPECT_EQ(json["hash"].text().size(), 16);
    EXPECT_GT(json["msPerFrame"].fields()["mean"].number(), 0);
    EXPECT_EQ(
        jsonLine(json["instances"]),
        R"([{"object": "Ball", "uid": 0, "x": 20, "y": 5, "angle": 0, "size": [32, 32], "variables": {"hp": 10}}])");
    const std::string png = folder.read("shot.png");
    EXPECT_EQ(png.substr(1, 3), "PNG");
    EXPECT_EQ(std::pair(png[19], png[23]), (std::pair<char, char>(64, 48)));
    ASSERT_EQ(cli("run game --frames 0 --json --layout two"), 0);
    EXPECT_EQ(printedJson()["layout"], Data("Two"));
}

TEST_F(CommandLine, RunTakesItsInputFromAReplayAndItsLuckFromTheSeed) {
    writeGame();
    folder.write("r.json", R"({"seed": 7, "steps": [{"frames": 2}, {"press": "A"}, {"frames": 2}]})");
    const auto luck = [&](const std::string& arguments) {
        EXPECT_EQ(cli("run game --json --replay r.json " + arguments), 0);
        return printedJson()["variables"].fields()["Luck"].number();
    };
    EXPECT_EQ(luck("--frames 2"), 0);
    EXPECT_GT(luck(""), 0);
    EXPECT_EQ(luck(""), luck("--frames 50 --seed 7"));
    EXPECT_NE(luck(""), luck("--seed 8"));
}

TEST_F(CommandLine, FormatTidiesOnceAndThenChangesNothing) {
    writeGame();
    ASSERT_EQ(cli("format game"), 0);
    const std::string tidy = folder.read("game/eventsheets/Main.json");
    EXPECT_THAT(tidy, testing::AllOf(HasSubstr("\n        {\"do\": \"Ball.set-x\", \"x\": \"Ball.X + 2\"}\n"),
                                     EndsWith("}\n")));
    ASSERT_EQ(cli("format game"), 0);
    EXPECT_EQ(folder.read("game/eventsheets/Main.json"), tidy);
}

TEST_F(CommandLine, RunKeepsStoredValuesOnlyInAFileThatItIsGivenAndStopsWhenTheGameQuits) {
    folder.write("game.json",
                 R"json({"topple": 1, "variables": {"Runs": 0}, "objects": [{"name": "Store", "kind": "Storage"}],
        "layouts": [{"name": "One", "eventSheet": "Main"}], "eventSheets": [{"name": "Main", "events": [{"then": [
            {"do": "System.set", "variable": "Runs", "value": "Store.Get(\"runs\") + 1"},
            {"do": "Store.set-value", "key": "\"runs\"", "value": "Runs"}, {"do": "System.quit"}]}]}]})json");
    const auto runsWith = [&](const std::string& more) {
        EXPECT_EQ(cli("run game.json --frames 9 --json " + more), 0) << err;
        return printedJson()["variables"].fields()["Runs"].number();
    };
    EXPECT_EQ(runsWith("--storage kept.json"), 1);
    EXPECT_EQ(runsWith("--storage kept.json"), 2);
    EXPECT_EQ(runsWith(""), 1);
    EXPECT_EQ(runsWith(""), 1);
}

TEST_F(CommandLine, ImportMakesAProjectThatChecksAndNeverReplacesOrLeavesAnything) {
    for (const auto& [path, bytes] : Construct2Sketch().files())
        folder.write("old/" + path, bytes);
    ASSERT_EQ(cli("import old new --json"), 0) << err;
    EXPECT_EQ(printedJson()["notes"].list().at(0).fields()["topic"], Data("names"));
    EXPECT_EQ(cli("run new --frames 2"), 0) << err;
    EXPECT_EQ(cli("import old new"), 2);
    EXPECT_THAT(err, HasSubstr("This is not an empty folder"));
    EXPECT_EQ(cli("import old old/new"), 2);
    EXPECT_THAT(err, HasSubstr("inside the Construct project"));
    folder.write("old/Layouts/Two.xml", "<");
    EXPECT_EQ(cli("import old other"), 2);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "other"));
}

} // namespace
} // namespace topple
