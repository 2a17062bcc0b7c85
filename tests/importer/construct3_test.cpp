#include "base/json.h"
#include "engine/problems.h"
#include "tests/importer/import_fixture.h"

namespace topple {
namespace {

using testing::HasSubstr;

// `target` is "Object.id", or "Object.Behavior.id". Only the order of the values counts, unless they come with keys.
std::string row3(const std::string& target, const std::vector<Data>& values = {}, Fields more = {}) {
    const size_t first = target.find('.');
    const size_t last = target.rfind('.');
    Fields parameters = more["parameters"].fields();
    for (const Data& value : values)
        parameters.append("p" + std::to_string(parameters.size()), value);
    more.set("objectClass", target.substr(0, first));
    more.set("id", target.substr(last + 1));
    more.set("parameters", parameters);
    if (last > first)
        more.set("behaviorType", target.substr(first + 1, last - first - 1));
    return jsonLine(more);
}

std::string block3(const std::vector<std::string>& conditions, const std::vector<std::string>& actions,
                   const std::vector<std::string>& children = {}, const std::string& head = R"("eventType": "block")") {
    return "{" + head + R"(, "conditions": [)" + commaSeparated(conditions) + R"(], "actions": [)" +
           commaSeparated(actions) + R"(], "children": [)" + commaSeparated(children) + "]}";
}

std::string onStart3(const std::vector<std::string>& actions, const std::vector<std::string>& children = {}) {
    return block3({row3("System.on-start-of-layout")}, actions, children);
}

std::string set3(const char* variable, const char* value) {
    return row3("System.set-eventvar-value", {variable, value});
}

std::string placed3(const std::string& object, int uid, int x, const std::string& more = {},
                    const std::string& world = {}) {
    return R"({"type": ")" + object + R"(", "uid": )" + std::to_string(uid) + ", " + more + R"("world": {)" + world +
           R"("x": )" + std::to_string(x) + R"(, "y": 50, "width": 32, "height": 16}})";
}

std::string createBallWithChildren() {
    const Fields parameters{{"o", "Ball"}, {"l", "0"}, {"x", "300"}, {"y", "0"}, {"create-hierarchy", true}};
    return row3("System.create-object", {}, {{"parameters", parameters}});
}

using Construct3 = ImportTest;

TEST_F(Construct3, InstancesKeepTheirPlaceLooksAndValuesAndTheFirstGivesNewOnesTheirs) {
    PlayedGame game =
        imported(Construct3Sketch{.events = onStart3({row3("System.create-object", {"Ball", "1", "5", "6"})}),
                                  .instances = placed3("Ball", 7, 100, R"("instanceVariables": {"hp": 3}, )") + ", " +
                                               placed3("Ball", 2, 200, R"("instanceVariables": {"hp": 9}, )",
                                                       R"("angle": 1.5707963, "color": [1, 0, 0, 0.5], )")}
                     .files());
    EXPECT_EQ(
        game.text(R"(Ball(0).hp & " " & Ball(1).hp & " " & Ball(2).hp & " " & Ball(2).Width & Ball(2).LayerName)"),
        "3 9 3 32Game");
    EXPECT_EQ(game.text(R"(Ball(1).Angle & " " & Ball(1).Opacity & " " & (Ball(1).Tint = rgb(255, 0, 0)))"), "90 50 1");
    EXPECT_EQ(game.text(R"(Ball(0).ImagePointX("Tip") & " " & Ball(0).Top)"), "116 34");
    EXPECT_EQ(result.project.layouts[0]->unknown["$folder"], Data("World"));
    EXPECT_EQ(result.project.physics.compatibility, Compatibility::Construct);
}

TEST_F(Construct3, SheetsReadAsIfWrittenInTopple) {
    imported(Construct3Sketch{
        .events = block3({row3("Keys.key-is-down", {37}), row3("Ball.compare-x", {3, "layoutwidth / 2"})},
                         {R"({"type": "comment", "text": "Go red"})",
                          row3("Ball.set-default-color", {"rgbEx(100, 0, 50)"}), row3("Ball.move-to-layer", {"0"}),
                          row3("Ball.set-visible", {"toggle"}), row3("Label.set-font-size", {"12"}),
                          row3("Label.set-text", {R"("[color=" & T & "]Hi[/color] " & Ball.BBoxLeft)"})}),
        .instances = placed3("Label", 1, 0, R"("properties": {"enable-bbcode": true}, )")}
                 .files());
    const Event& event = *result.project.sheets[0]->events[2];
    std::string text;
    for (const auto* list : {&event.conditions, &event.actions})
        for (const Instruction& each : *list)
            text += each.fullName() + jsonLine(each.arguments) + each.comment + '\n';
    EXPECT_EQ(text, R"(Keyboard.is-key-down{"key": "Left"}
Ball.compare-x{"op": "<=", "value": "LayoutWidth / 2"}
Ball.set-tint{"color": "#ff007f"}Go red
Ball.move-to-layer{"layer": "Under"}
Ball.toggle-visible{}
Label.set-font-size{"value": "16"}
Label.set-text{"text": "\"Hi \" & Ball.Left"}
)");
}

TEST_F(Construct3, WhatHasNoCounterpartStaysAsAMarkedRowAndTheRestRuns) {
    PlayedGame game = imported(Construct3Sketch{
        .events =
            commaSeparated({onStart3({R"({"type": "script", "script": "alert(1);"})", row3("Ads.show", {"1"}),
                                      row3("Cube.spin"), row3("Ball.set-effect-enabled", {"enable", "\"Glow\""}),
                                      row3("Cube.set-x", {"9"}), set3("N", "Ball.Nonsense"), set3("T", "\"ran\"")}),
                            block3({row3("Ads.is-ready", {}, {{"isInverted", true}})}, {set3("N", "1")})}),
        .instances = placed3("Cube", 1, 100),
        .objects = {{"Ads", R"("plugin-id": "admob")"}, {"Cube", R"("plugin-id": "Shape3D")"}}}
                                   .files());
    EXPECT_EQ(game.play(2).text("T & N & Cube.X"), "ran09");
    EXPECT_EQ(result.report.summary().english(), "4 of 10 conditions and actions were converted.");
    for (const char* note :
         {"javascript: Topple runs no JavaScript. Main, event 1\n", "Cube, which is now a placeholder; Main, event 1\n",
          "adverts: Topple shows no adverts, and sells nothing. Ads; Main, event 1; Main, event 2\n",
          "effects: ", "The expression “nonsense” of Sprite has no counterpart."})
        EXPECT_THAT(notes(), HasSubstr(note));
    const std::vector<Problem> problems = findProblems(result.project, builtInCatalogue());
    ASSERT_EQ(problems.size(), 6U);
    EXPECT_EQ(problems[1].cause.english(), "This was not converted, so it does nothing: Ads › show (1)");
    EXPECT_EQ(result.project.sheets.back()->name, "Import report");
}

TEST_F(Construct3, NamesThatToppleDoesNotAllowChangeEverywhereButInTexts) {
    const char* sprite = R"("plugin-id": "Sprite", "instanceVariables": [{"name": "2x", "type": "number"}])";
    PlayedGame game = imported(
        Construct3Sketch{.events = onStart3({row3("Mouse.set-instvar-value", {"2x", "Self.2x + mouse.X + Mouse2.X"}),
                                             set3("T", R"("Mouse.2x " & Mouse.2x)")}),
                         .instances = placed3("Mouse", 1, 100) + ", " + placed3("Mouse2", 2, 20),
                         .objects = {{"Mouse", sprite}, {"Mouse2", sprite}}}
            .files());
    EXPECT_EQ(game.text("T"), "Mouse.2x 120");
    EXPECT_THAT(notes(), testing::AllOf(HasSubstr("“Mouse” is now “Mouse3”."), HasSubstr("“2x” is now “_2x”.")));
}

TEST_F(Construct3, FunctionsTakeAndGiveValuesAndCustomActionsFindTheirOverrides) {
    const auto custom = [](const std::string& object, const char* value) {
        return block3({}, {row3(object + ".set-y", {value})}, {},
                      R"("eventType": "custom-ace-block", "aceName": "drop", "objectClass": ")" + object +
                          R"(", "functionParameters": [{"name": "by", "type": "number"}])");
    };
    PlayedGame game = imported(Construct3Sketch{
        .events = commaSeparated(
            {block3({}, {row3("Funktionen.set-function-return-value", {R"(who & "!")"})}, {},
                    R"("eventType": "function-block", "functionName": "Shout", "functionReturnType": "any",
                                            "functionParameters": [{"name": "who", "type": "string"}])"),
             custom("Things", "by"), custom("Box", "by * 2"),
             onStart3({set3("T", "Funktionen.Shout(\"Al\")"),
                       R"({"customAction": "drop", "objectClass": "Things", "parameters": ["7"]})"},
                      {block3({row3("Ball.compare-x", {4, "150"})},
                              {R"({"customAction": "drop", "objectClass": "Ball", "parameters": ["3"]})"})})}),
        .instances = commaSeparated({placed3("Ball", 1, 100), placed3("Ball", 2, 200), placed3("Box", 3, 300)}),
        .manifest = R"("functionsName": "Funktionen", )"}
                                   .files());
    EXPECT_EQ(game.text(R"(T & Ball(0).Y & " " & Ball(1).Y & " " & Box.Y)"), "Al!7 3 14");
}

TEST_F(Construct3, AFamilysCustomActionRunsOnceWithTheMembersPicksEvenIfThereAreNone) {
    const std::string hurt = block3({}, {set3("N", "N + 1"), row3("Things.set-y", {"0"})}, {},
                                    R"("eventType": "custom-ace-block", "aceName": "hurt", "objectClass": "Things")");
    const auto call = [](const std::string& object) {
        return R"({"customAction": "hurt", "objectClass": ")" + object + "\"}";
    };
    PlayedGame game =
        imported(Construct3Sketch{.events = hurt + ", " + onStart3({call("Box"), set3("T", "Ball.Y"), call("Ball")}),
                                  .instances = placed3("Ball", 1, 100) + ", " + placed3("Ball", 2, 200)}
                     .files());
    EXPECT_EQ(game.text(R"(N & " " & T & " " & Ball(1).Y)"), "2 50 0");
}

TEST_F(Construct3, AChildInItsParentsContainerIsNotCreatedTwiceAndKeepsItsOwnValues) {
    const std::string children = R"("sceneGraphData": {"children": [{"uid": 5, "flags": {"x": true}}, {"uid": 7}]}, )";
    PlayedGame game = imported(Construct3Sketch{
        .events = onStart3({createBallWithChildren()}),
        .instances = commaSeparated({placed3("Ball", 4, 100, children), placed3("Wall", 5, 110), placed3("Box", 6, 0),
                                     placed3("Box", 7, 90, R"("instanceVariables": {"hp": 4}, )")}),
        .manifest = R"("containers": [{"members": ["Ball", "Wall"]}], )"}
                                   .files());
    EXPECT_EQ(
        game.play(1).text(R"(Ball.Count & " " & Wall.Count & " " & Wall(1).X & " " & Box(2).X & " " & Box(2).hp)"),
        "2 2 310 290 4");
}

TEST_F(Construct3, AParameterThatIsLeftOutIsReportedUnlessItChangesNothing) {
    const auto wait = [](bool isScaled) {
        return row3("System.wait", {}, {{"parameters", Fields{{"seconds", "1"}, {"use-timescale", isScaled}}}});
    };
    imported(Construct3Sketch{.events = onStart3({wait(true)})}.files());
    EXPECT_THAT(notes(), testing::Not(HasSubstr("use-timescale")));
    imported(Construct3Sketch{.events = onStart3({wait(false)})}.files());
    EXPECT_THAT(notes(), HasSubstr("The parameter “use-timescale” of “wait” has no counterpart"));
}

TEST_F(Construct3, StorageAndFilesAnswerInTheNextFrame) {
    SketchedFiles files =
        Construct3Sketch{
            .events = commaSeparated(
                {onStart3({row3("LocalStorage.check-item-exists", {"\"best\""}),
                           row3("AJAX.request-project-file", {"\"map\"", Fields{{"path", "map.json"}}}),
                           set3("N", "1")}),
                 block3({row3("LocalStorage.on-item-missing", {"\"best\""})},
                        {row3("LocalStorage.set-item", {"\"best\"", "N + 40"}),
                         row3("LocalStorage.get-item", {"\"best\""})}),
                 block3({row3("LocalStorage.on-item-get", {"\"best\""})}, {set3("N", "LocalStorage.ItemValue + 1")}),
                 block3({row3("AJAX.on-completed", {"\"map\""})}, {row3("List.load", {"AJAX.LastData"})})}),
            .manifest = R"("rootFileFolders": {"general": {"items": [{"name": "map.json"}, {"name": "gone.txt"}]}}, )"}
            .files();
    files["files/deep/Map.json"] = R"({"c2array": true, "size": [2, 1, 1], "data": [[[4]], [[5]]]})";
    PlayedGame game = imported(files);
    EXPECT_EQ(game.number("N"), 1);
    EXPECT_EQ(game.play(3).text(R"(N & " " & List.At(1))"), "42 5");
    EXPECT_THAT(notes(), HasSubstr("files: The project lists this file, but it is missing. gone.txt"));
}

TEST_F(Construct3, ChildrenFollowTheirParentsAndComeWithNewOnes) {
    const std::string children = R"("sceneGraphData": {"children": [{"uid": 5, "flags": {"x": true, "y": true}}]}, )";
    PlayedGame game = imported(Construct3Sketch{
        .events = onStart3({createBallWithChildren()},
                           {block3({row3("System.pick-all", {"Ball"}), row3("Ball.pick-by-unique-id", {"40"})},
                                   {row3("Ball.set-x", {"0"})})}),
        .instances =
            commaSeparated({placed3("Ball", 40, 100, children), placed3("Wall", 6, 500), placed3("Wall", 5, 110)})}
                                   .files());
    EXPECT_EQ(game.play(1).text(R"(Wall.Count & " " & Wall(0).X & " " & Wall(1).X & " " & Wall(2).X)"), "3 500 10 310");
}

TEST_F(Construct3, ScalingGoesByTheImageAndHidingALayerHidesThoseInIt) {
    PlayedGame game = imported(Construct3Sketch{
        .events = onStart3(
            {row3("Ball.set-mirrored", {"mirrored"}), row3("Ball.set-scale", {"1 + 2"}),
             row3("System.set-layer-visible", {"\"Game\"", "invisible"})},
            {block3({row3("System.layer-is-visible", {"\"Under\""}, {{"isInverted", true}})}, {set3("N", "1")})}),
        .instances = placed3("Ball", 1, 100)}
                                   .files());
    EXPECT_EQ(game.text(R"(Ball.Width & " " & Ball.Height & " " & N)"), "-48 24 1");
}

TEST_F(Construct3, ATextWithAnotherOriginThanTheFirstStaysWhereItWas) {
    PlayedGame game = imported(Construct3Sketch{.instances = placed3("Label", 1, 100) + ", " +
                                                             placed3("Label", 2, 200, {}, R"("originX": 1, )")}
                                   .files());
    EXPECT_EQ(game.text(R"(Label(0).Left & " " & Label(1).Right)"), "100 200");
}

TEST_F(Construct3, TheCanvasIsResizedAndPhotographed) {
    PlayedGame game = imported(Construct3Sketch{
        .events = onStart3({row3("System.set-canvas-size", {"400", "originalviewportheight + 10"}),
                            row3("System.snapshot-canvas")}) +
                  ", " +
                  block3({row3("System.on-canvas-snapshot")},
                         {row3("Ball.load-image-from-url", {"CanvasSnapshot", "resize-to-image-size"})}),
        .instances = placed3("Ball", 1, 100)}
                                   .files());
    EXPECT_EQ(game.play(1).text(R"(Ball.Width & " " & Ball.Height & " " & OriginalViewportWidth)"), "400 210 320");
    EXPECT_EQ(game.draw().snapshots.size(), 1U);
}

TEST_F(Construct3, SetKeyAddsNone) {
    PlayedGame game = imported(
        Construct3Sketch{.events = onStart3({row3("Book.add-key", {"\"a\"", "1"}), row3("Book.set-key", {"\"a\"", "2"}),
                                             row3("Book.set-key", {"\"b\"", "3"})}),
                         .objects = {{"Book", R"("plugin-id": "Dictionary")"}}}
            .files());
    EXPECT_EQ(game.text(R"(Book.Get("a") & " " & Book.KeyCount)"), "2 1");
}

TEST_F(Construct3, WhatIsConvertedOnlyRoughlyIsReported) {
    const Fields tween{
        {"tags", "\"a b\""}, {"start-value", "0"}, {"end-value", "1"}, {"time", "1"}, {"ease", "MyEase"}};
    const auto walker = [](const char* object, int uid, const char* speedY) {
        return placed3(object, uid, 0,
                       std::string(R"("behaviors": {"Tiles": {"properties": {"speed-x": 90, "speed-y": )") + speedY +
                           "}}}, ");
    };
    const std::string moving = R"("plugin-id": "Sprite", "behaviorTypes": [{"name": "Tween", "behaviorId": "Tween"},
        {"name": "Tiles", "behaviorId": "TileMovement"}])";
    imported(Construct3Sketch{
        .events = block3({row3("System.compare-two-values", {"Ball.UID", 0, "7"}),
                          row3("System.evaluate-expression", {"3 <> Box.uid"}),
                          row3("System.compare-two-values", {"Ball.UID", 0, "Box.UID"})},
                         {row3("Even.Tween.tween-value", {}, {{"parameters", tween}})}),
        .instances = walker("Even", 1, "90") + ", " + walker("Uneven", 2, "50"),
        .objects = {{"Even", moving}, {"Uneven", moving}},
        .manifest =
            R"("properties": {"pixelRounding": true, "useLoaderLayout": true}, "timelines": {"items": ["Intro"]}, )"}
                 .files());
    for (const char* note :
         {"not rounded to whole pixels", "loader layout is an ordinary one", "have no counterpart. Intro\n",
          "“MyEase” has no counterpart, so “in-out-sine” stands in. Even\n", "“a b” is found only as a whole. Even\n",
          "“speed-y” cannot be 50. Uneven\n", "(Ball.UID, 0, 7); System › evaluate-expression (3 <> Box.uid)\n"})
        EXPECT_THAT(notes(), HasSubstr(note));
    EXPECT_THAT(notes(), testing::Not(HasSubstr("cannot be 90")));
}

TEST_F(Construct3, AWebmSoundBecomesAnOggOneOfTheSameLength) {
    const auto element = [](const std::string& id, const std::string& body) {
        return id + static_cast<char>(0x40 + body.size() / 256) + static_cast<char>(body.size() % 256) + body;
    };
    using namespace std::string_literals;
    std::string blocks = element("\xE7", "\0"s);
    for (int packet = 0; packet < 50; ++packet)
        blocks += element("\xA3", "\x81\0\0\x80\xF8\xFF\xFE"s);
    const std::string track = element("\xD7", "\x01") + element("\x86", "A_OPUS") +
                              element("\x63\xA2", "OpusHead\x01\x01\0\0\x80\xBB\0\0\0\0\0"s);
    SketchedFiles files =
        Construct3Sketch{
            .manifest = R"("rootFileFolders": {"sound": {"items": [{"name": "Hum.webm"}, {"name": "cut.webm"}]}}, )"}
            .files();
    files["sounds/hum.webm"] = element("\x1A\x45\xDF\xA3", "") +
                               element("\x18\x53\x80\x67", element("\x16\x54\xAE\x6B", element("\xAE", track)) +
                                                               element("\x1F\x43\xB6\x75", blocks));
    files["sounds/cut.webm"] = files["sounds/hum.webm"].substr(0, 100);
    EXPECT_EQ(imported(files).number("Audio.Length(\"Hum\")"), 1);
    EXPECT_THAT(notes(), HasSubstr("This sound is damaged, or of a kind that Topple cannot play. cut.webm"));
}

} // namespace
} // namespace topple
