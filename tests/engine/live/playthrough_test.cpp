#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/debug/debugger.h"
#include "engine/playback/replays.h"
#include "engine/playback/test_runner.h"
#include "engine/playback/trails.h"
#include "engine/world/world.h"
#include "model/rename.h"
#include "tests/support/played_game.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::HasSubstr;

// Space throws a ball at a tower, and R starts the layout again.
Project throwingProject() {
    return projectFrom(
        {.objects = R"({"name": "Ball", "shape": "circle", "behaviors": [{"kind": "Physics"}]},
                       {"name": "Crate", "behaviors": [{"kind": "Physics"}]}, {"name": "Label", "kind": "Text"},
                       {"name": "Storage", "kind": "Storage"},
                       {"name": "Floor", "size": [4000, 20], "behaviors": [{"kind": "Physics", "type": "fixed"}]})",
         .instances = R"({"object": "Floor", "x": 400, "y": 400}, {"object": "Crate", "x": 400, "y": 374},
                         {"object": "Crate", "x": 402, "y": 342}, {"object": "Crate", "x": 398, "y": 310}, {"object": "Label"})",
         .events = commaSeparated(
             {when({"Keyboard.on-key-pressed key=Space"},
                   {"System.create object=Ball x=100 y=300", "Ball.Physics.apply-impulse x=4 y=random(-1,0)",
                    "System.add variable=Shots value=1", "Storage.set-value key=\"shots\" value=Shots"}),
              when({"Keyboard.on-key-pressed key=R"}, {"System.restart-layout"}),
              when({"System.on-start-of-layout"}, {"System.add variable=Wide value=Label.TextWidth"})}),
         .variables = R"("Shots": 0, "Wide": 0)"});
}

class Recorded : public testing::Test {
protected:
    static Playthrough opened(Recording recording) {
        return valueOf(Playthrough::open(std::move(recording), builtInCatalogue()));
    }
    static GameTest reread(const GameTest& test) {
        return valueOf(parseJson(gameTestText(test)).and_then(readGameTest));
    }
    static Tweak setting(const char* variable, const char* value) {
        return {{.object = "System", .name = "set", .arguments = {{"variable", variable}, {"value", value}}}};
    }

    void run(int frames) {
        for (; frames > 0; --frames)
            play.step();
    }
    void tap(const char* key, int frames) {
        play.input(ButtonChange{*keyNamed(key)});
        play.input(ButtonChange{*keyNamed(key), false});
        run(frames);
    }
    void seek(std::uint64_t frame) { play.seek(play.recording().playheadAt(frame)); }
    Project withImpulse(const char* strength) const {
        Project edited = project;
        edited.sheets[0].edit().events[0].edit().actions[1].arguments.set("x", strength);
        return edited;
    }
    std::string faultsOf(const GameTest& test, const Project& played) const {
        std::string text;
        for (const TestFault& fault : runGameTest(reread(test), played, builtInCatalogue()))
            text += fault.message.english();
        return text;
    }
    GameTest replay(const Project& current) { return valueOf(replayOf(play.recording(), current, builtInCatalogue())); }

    Project project = throwingProject();
    Playthrough play = opened({project,
                               {.seed = 5,
                                .stored = {{"value/Key", "1"}, {"value/key", "2"}},
                                .measureText = [](const TextBlock&, double) { return Vec2{123, 4}; }}});
};

TEST_F(Recorded, ATrailsPointsAreThePositionsOfARealRunWithThatEdit) {
    play.begin();
    run(60);
    tap("Space", 100);
    Project edited = withImpulse("6");
    edited.objects[1].edit().behaviors[0].properties.set("mass", 3);
    WhatIf whatIf(play.recording(), play.recording().playheadAt(50), builtInCatalogue(), nullptr);
    const std::vector<Trail> recorded = valueOf(whatIf.play(nullptr, {})).trails;
    const std::vector<Trail> trails = valueOf(whatIf.play(&edited, {})).trails;
    ASSERT_EQ(trails.size(), 4U);
    EXPECT_NE(trails.back().points, recorded.back().points);

    PlayedGame real(project, {.seed = 5});
    valueOf(real.play(50).edit(edited));
    size_t compared = 0;
    for (std::uint64_t frame = 51; frame <= 230; ++frame) {
        frame == 61 ? real.tap("Space") : real.play(1);
        for (const Trail& trail : trails) {
            if (frame < trail.firstFrame)
                continue;
            ASSERT_EQ(trail.points.at(frame - trail.firstFrame), real.world().find(trail.uid)->position());
            ++compared;
        }
    }
    EXPECT_GT(compared, 500U);
    const TrailWish balls{.objects = {project.objects[0]->id}};
    EXPECT_EQ(valueOf(whatIf.play(&edited, balls)).trails.size(), 1U);
}

TEST_F(Recorded, RewindingPlaysOnlyFromTheLastChangeOfLayoutAndAsksNothingOfTheHost) {
    play.begin();
    tap("Space", 100);
    tap("R", 20);
    tap("Space", 50);
    const std::uint64_t hash = play.game().hash();
    play.game().takeRequests();
    int played = 0;
    play.seek(play.recording().playheadAt(130), [&](double /*done*/) { return ++played > 0; });
    EXPECT_EQ(played, 29);
    EXPECT_TRUE(play.game().takeRequests().empty());
    play.input(ButtonChange{*keyNamed("Space")});
    run(40);
    EXPECT_EQ(play.game().hash(), hash);

    play.seek({}, {});
    play.seek(play.recording().playheadAt(90), [](double done) { return done < 0.5; });
    EXPECT_EQ(play.frame(), 45U);
}

TEST_F(Recorded, AnEditInThePastKeepsTheInputAndTakingOverDropsIt) {
    play.begin();
    run(10);
    play.input(ButtonChange{*keyNamed("A")});
    valueOf(play.edit(withImpulse("1")));
    tap("Space", 10);
    seek(5);
    valueOf(play.edit(withImpulse("8")));
    run(7);
    EXPECT_GT(valueOf(play.game().peek("Ball.Physics.VelocityX")).number(), 1000);
    play.forgetFuture();
    EXPECT_EQ(play.recording().length, 12U);
    EXPECT_EQ(std::get<ButtonChange>(play.recording().releasesAt(play.playhead()).at(0)).button,
              Button(*keyNamed("A")));
}

TEST_F(Recorded, ValuesChangedAtBreakpointsAreChangedThereAgainInAReplay) {
    Debugger debugger({[&]() -> Game& { return play.game(); },
                       [&](const DebugStop& stop) {
                           const bool isStart = stop.event == project.sheets[0]->events[2]->id;
                           valueOf(play.tweak(isStart ? setting("Wide", "Wide * 2 + 1") : setting("Shots", "40")));
                       }});
    debugger.breakpoints = {{project.sheets[0]->events[0]->id, ""}, {project.sheets[0]->events[2]->id, ""}};
    play.observe(&debugger);
    play.begin();
    tap("Space", 5);
    tap("R", 5);
    play.observe(nullptr);
    EXPECT_EQ(valueOf(play.game().peek(R"(Shots & " " & Wide)")).text(), "41 372");
    const std::uint64_t hash = play.game().hash();
    seek(8);
    seek(10);
    EXPECT_EQ(play.game().hash(), hash);
    GameTest saved = replay(project);
    EXPECT_EQ(faultsOf(saved, project), "");
    saved.tweaksAtStart.at(0).atStop = 99;
    EXPECT_THAT(faultsOf(saved, project), HasSubstr("frame 0: A value was to be changed"));
}

TEST_F(Recorded, AReplayNamesTheFirstFrameThatDiffers) {
    play.begin();
    run(30);
    tap("Space", 30);
    GameTest saved = replay(project);
    EXPECT_TRUE(saved.versions.isNull());
    EXPECT_EQ(faultsOf(saved, project), "");
    EXPECT_THAT(faultsOf(saved, withImpulse("5")), HasSubstr("from frame 31 on. The project has changed"));
    saved.recordedWith = "0.0.1";
    saved.hashes[12] ^= 1U;
    EXPECT_THAT(faultsOf(saved, project), HasSubstr("from frame 12 on. That was recorded with another version"));
    saved.hashes.pop_back();
    EXPECT_THAT(errorOf(parseJson(gameTestText(saved)).and_then(readGameTest)), HasSubstr("play 60 frames, but 59"));
}

TEST_F(Recorded, AReplayHoldsTheVersionsThatTheProjectHasLeftBehind) {
    play.begin();
    tap("Space", 10);
    Project edited = withImpulse("2");
    edited.files.edit()["assets/data.json"] = std::string("[1]\xff");
    edited.layouts[0].edit().layers[0].edit().instances.eraseWhere(
        [](const auto& each) { return each.position.x == 402; });
    valueOf(play.edit(edited));
    tap("Space", 10);
    valueOf(play.edit(project));
    tap("Space", 10);
    for (const Project& current : {project, edited, withImpulse("9")})
        EXPECT_EQ(faultsOf(replay(current), current), "");
    GameTest damaged = replay(project);
    damaged.versions = Data::List{damaged.versions.list().at(1)};
    EXPECT_THAT(faultsOf(damaged, project), HasSubstr("versions[0].keep: This is damaged"));
}

TEST_F(Recorded, AReplayHoldsTheSizeOfATextThatIsMeasuredOnlyAsALayoutEnds) {
    project.sheets[0].edit().events[2].edit().conditions[0].name = "on-end-of-layout";
    play = opened({project, play.recording().options});
    play.begin();
    tap("R", 5);
    EXPECT_EQ(valueOf(play.game().peek("Wide")).number(), 123);
    EXPECT_EQ(faultsOf(replay(project), project), "");
}

TEST_F(Recorded, VariableFramesAndEveryKindOfInputSurviveTheFile) {
    project.stepping = Stepping::Variable;
    play = opened({project});
    play.begin();
    for (const InputEvent& event : std::vector<InputEvent>{
             PointerMove{{0.1, 1e-7}}, ButtonChange{MouseButton::Right}, WheelTurn{-0.125},
             PadConnection{2, true, "Pad"}, PadAxisMove{2, PadAxis::RightY, -0.3333333333},
             PadButtonChange{2, PadButton::Start}, TouchChange{TouchChange::Stage::Start, 3, {5, 6}}, TypedText{"é\n"},
             FullscreenChange{}, PointerMove{{std::nan(""), 0}}, ButtonChange{*keyNamed("1")}}) {
        play.input(event);
        play.step(0.01 + 0.001 * static_cast<double>(event.index()));
    }
    EXPECT_EQ(faultsOf(replay(project), project), "");
}

TEST_F(Recorded, AGameTestExpectsTheWatchedValuesAndFollowsARename) {
    play.begin();
    valueOf(play.tweak(setting("Shots", "10")));
    tap("Space", 40);
    tap("Space", 40);
    const GameTest test = valueOf(gameTestOf(play.recording(), play.recording().playheadAt(30),
                                             {"Shots", "Ball.X", "Wide", "LayoutName"}, project, builtInCatalogue()));
    EXPECT_THAT(gameTestText(test), HasSubstr(R"({"expect": "Shots", "equals": 11})"));
    EXPECT_EQ(faultsOf(test, project), "");
    EXPECT_THAT(faultsOf(test, withImpulse("3")), HasSubstr("frame 30: Ball.X: expected"));

    project.files.edit()["tests/a.test.json"] = gameTestText(test);
    valueOf(rename(project, builtInCatalogue(), {Referent::Kind::Variable, "Shots"}, "Throws"));
    EXPECT_THAT(faultsOf(test, project), HasSubstr("frame 0: There is no variable “Shots”"));
    EXPECT_EQ(faultsOf(valueOf(parseJson(*project.files->at("tests/a.test.json")).and_then(readGameTest)), project),
              "");
}

} // namespace
} // namespace topple
