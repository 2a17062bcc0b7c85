#include "model/tiles.h"
#include "tests/importer/import_fixture.h"

namespace topple {
namespace {

// The display names are left out wherever the number is enough.
std::string row2(const char* tag, const std::string& attributes, const std::vector<std::string>& values) {
    std::string text = std::string("<") + tag + ' ' + attributes + '>';
    for (const std::string& value : values)
        text += "<param><![CDATA[" + value + "]]></param>";
    return text + "</" + tag + '>';
}

std::string if2(const std::string& object, int id, const std::vector<std::string>& values = {},
                const std::string& more = {}) {
    return row2("condition", "type='" + object + "' id='" + std::to_string(id) + "' " + more, values);
}

std::string do2(const std::string& object, int id, const std::vector<std::string>& values = {},
                const std::string& more = {}) {
    return row2("action", "type='" + object + "' id='" + std::to_string(id) + "' " + more, values);
}

std::string block2(const std::string& conditions, const std::string& actions, const std::string& children = {}) {
    return "<event-block><conditions>" + conditions + "</conditions><actions>" + actions + "</actions><sub-events>" +
           children + "</sub-events></event-block>";
}

std::string onStart2(const std::string& actions) {
    return block2(if2("System", -2), actions);
}

using Construct2 = ImportTest;

TEST_F(Construct2, LabelsAndNumberedChoicesAreUnderstood) {
    PlayedGame game = imported(Construct2Sketch{
        .events = block2(if2("System", -1), do2("Ball", 7, {"3"}, "behavior='8Direction'") +
                                                do2("System", -9, {"N", "Ball.8Direction.MaxSpeed*.5"})),
        .instances =
            R"(<instance type="Ball"><properties><initial-visibility>Invisible</initial-visibility></properties>
          <behavior-instances><behavior-instance type="8Direction"><properties><max-speed>90</max-speed><directions>Up &amp; down</directions>
            <set-angle>No</set-angle></properties></behavior-instance></behavior-instances>
          <world><x>10</x><y>20</y><width>16</width><height>8</height><angle>1.5708</angle></world></instance>)"}
                                   .files());
    EXPECT_EQ(game.play(60).text(R"(N & " " & Ball.X & " " & Ball.Angle & " " & Ball.EightDirection.VelocityY)"),
              "45 10 90 90");
    EXPECT_EQ(result.project.objects[0]->properties["visible"], Data(false));
    EXPECT_EQ(result.project.objects[0]->behaviors[0].properties["directions"], Data("vertical"));
    EXPECT_EQ(result.report.markedCount, 0U);
}

TEST_F(Construct2, TilesRunColumnByColumnOverTheWholeHeight) {
    imported(Construct2Sketch{.instances = R"(<instance type="Map"><world><width>64</width><height>64</height></world>
      <tilemap-data><height>2</height><max-height>3</max-height><data>0,1h,-1,4x2,3d</data></tilemap-data></instance>)"}
                 .files());
    EXPECT_EQ(tileGridOf(result.project.layouts[0]->layers[0]->instances.front().properties["tiles"]).text(),
              "0 2x2\n1h 2 3vr\n. 2");
}

TEST_F(Construct2, FunctionsLearnTheTypesOfTheirParametersAndResults) {
    const std::string events =
        block2(if2("Function", 0, {"\"tag it\""}),
               do2("Function", 1, {"Function.Param(0) & Function.Param(1) * 2"}, "name='Set return value'")) +
        block2(if2("Function", 0, {"\"add\""}) + if2("Function", 1, {"0", "4", "1"}, "name='Compare parameter'"),
               do2("System", -10, {"N", "Function.Param(0) + 0"})) +
        onStart2(do2("Function", 0, {"\"Tag It\"", "\"a\"{###}21"}) +
                 do2("System", -9, {"T", "Function.ReturnValue & Function.Call(\"tag it\", \"b\")"}) +
                 do2("Function", 0, {"\"add\"", "1"}) + do2("Function", 0, {"\"add\"", "5"}) +
                 do2("Function", 0, {"\"add\"", "\"10\""}));
    EXPECT_EQ(imported(Construct2Sketch{.events = events}.files()).text("T & N"), "a42b015");
    EXPECT_EQ(result.report.markedCount, 0U);
}

TEST_F(Construct2, ACallRunsEveryHandlerOfTheSheetsThatTheLayoutRuns) {
    const auto handler = [](const char* amount) {
        return block2(if2("Function", 0, {"\"go\""}), do2("System", -10, {"N", amount}));
    };
    const std::string call = onStart2(do2("Function", 0, {"\"go\"", ""}));
    EXPECT_EQ(
        imported(Construct2Sketch{handler("1") + handler("20") + call, handler("300") + call}.files()).number("N"), 21);
    EXPECT_EQ(PlayedGame(result.project, {.layout = "Two"}).number("N"), 300);
}

TEST_F(Construct2, AFunctionAnswersOnlyWhereItsSheetRunsAndAlsoToAComputedName) {
    const std::string hook =
        "<include>Two</include>" + block2(if2("Function", 0, {"\"Hook\""}), do2("System", -10, {"N", "1"}));
    const std::string calls = onStart2(do2("Function", 0, {"\"hook\""}) + do2("Function", 0, {R"("HO" & "ok")"}) +
                                       do2("Function", 0, {"\"none\""}));
    EXPECT_EQ(imported(Construct2Sketch{hook, calls}.files()).number("N"), 2);
    EXPECT_EQ(PlayedGame(result.project, {.layout = "Two"}).number("N"), 0);
    EXPECT_EQ(result.report.markedCount, 0U);
}

TEST_F(Construct2, AFunctionAndATriggerUnderAnElseKeepTheirCondition) {
    const std::string inner = block2(if2("Function", 0, {"\"go\""}), do2("System", -10, {"N", "1"})) +
                              onStart2(do2("System", -9, {"T", "\"x\""}));
    const std::string call = do2("Function", 0, {"\"go\""});
    const std::string events = block2(if2("System", -14, {"N", "5", "2"}), {}) + block2(if2("System", -22), {}, inner) +
                               onStart2(call + call + call);
    EXPECT_EQ(imported(Construct2Sketch{.events = events}.files()).text("T & N"), "x2");
}

} // namespace
} // namespace topple
