#include "player/runner/game_runner.h"

#include "engine/catalogue.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// A box that counts frames in its X, and presses of Space in its Y.
Project countingProject(const std::string& moreEvents = {}) {
    return projectFrom(
        {.objects = R"({"name": "Box", "kind": "Sprite", "behaviors": [{"kind": "Physics", "type": "fixed"}]},
                       {"name": "Label", "kind": "Text"}, {"name": "Storage", "kind": "Storage"})",
         .instances = R"({"object": "Box", "x": 0, "y": 0}, {"object": "Label", "x": 0, "y": 0})",
         .events = R"({"then": [{"do": "Box.set-x", "x": "Box.X + 1"}]},
                            {"when": [{"is": "Keyboard.on-key-pressed", "key": "Space"}],
                             "then": [{"do": "Box.set-y", "y": "Box.Y + 1"}]})" +
                   moreEvents});
}

Project endlessProject(const std::string& y = "Box.Y + 1") {
    return countingProject(
        R"(, {"when": [{"is": "System.on-start-of-layout"}, {"is": "System.repeat", "count": "1e15"}],
                                 "then": [{"do": "Box.set-y", "y": ")" +
        y + R"("}]})");
}

class Runner : public testing::Test {
protected:
    void start(const Project& project, const GameOptions& options = {}, bool isPaused = false) {
        runner.emplace(GameRunner::Start{{project, options}, isPaused}, builtInCatalogue(),
                       FramePacer(Stepping::Fixed, kFixedFrameSeconds));
    }
    void startPaused(const Project& project) { start(project, {}, true); }

    bool reaches(const std::function<bool()>& condition) {
        return waitUntil([&] {
            progress = runner->takeProgress();
            return condition();
        });
    }
    bool reachesFrame(std::uint64_t frame) {
        return reaches([&] { return progress.latest && progress.frameCount >= frame; });
    }
    bool halts() {
        return reaches([&] { return progress.halt.has_value(); });
    }
    static Vec2 boxIn(const DrawList& list) { return list.layers.at(0).items.at(0).placement.position; }

    std::atomic<bool> mayGoOn = false;
    std::atomic<int> rounds = 0;
    GameProgress progress;
    std::optional<GameRunner> runner;
};

TEST_F(Runner, HandsOverConsecutiveFramesAndNeverRunsAheadOfTheClock) {
    const auto began = std::chrono::steady_clock::now();
    start(countingProject());
    ASSERT_TRUE(reachesFrame(20));
    const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - began;
    EXPECT_LE(static_cast<double>(progress.frameCount), passed.count() * 60);
    EXPECT_EQ(boxIn(*progress.latest).x, static_cast<double>(progress.frameCount));
    EXPECT_EQ(boxIn(*progress.previous).x, boxIn(*progress.latest).x - 1);
}

TEST_F(Runner, EachStepOfAPausedGameIsOneFrameWithTheInputSinceTheLast) {
    startPaused(countingProject());
    ASSERT_TRUE(reachesFrame(0));
    EXPECT_EQ(boxIn(*progress.latest), (Vec2{0, 0}));

    runner->input(ButtonChange{*keyNamed("Space")});
    for (int step = 0; step < 3; ++step)
        runner->step();
    ASSERT_TRUE(reachesFrame(3));
    EXPECT_EQ(boxIn(*progress.latest), (Vec2{3, 1}));
    EXPECT_EQ(progress.fraction, 1);

    runner->setPaused(false);
    EXPECT_TRUE(reachesFrame(10));
}

TEST_F(Runner, TheOverlayComesOnWithoutPlayingAFrame) {
    startPaused(countingProject());
    ASSERT_TRUE(reachesFrame(0));
    EXPECT_TRUE(progress.latest->layers.at(0).bodies.empty());
    runner->setOverlay(Game::Overlay::Physics);
    ASSERT_TRUE(reaches([&] { return !progress.latest->layers.at(0).bodies.empty(); }));
    EXPECT_EQ(progress.frameCount, 0U);
}

TEST_F(Runner, AnswersDuringAnEndlessLoopAndStopsInTheMiddleOfIt) {
    // Holds the loop in its first round, so that the stop comes neither before it nor after its budget.
    const auto measure = [this](const TextBlock& /*text*/, double /*width*/) {
        ++rounds;
        mayGoOn.wait(false);
        return Vec2();
    };
    start(endlessProject("Label.TextWidth"), {.measureText = measure});
    EXPECT_TRUE(reaches([&] { return rounds > 0; }));
    runner->input(WheelTurn{1});
    runner->step();
    EXPECT_FALSE(runner->isFinished());
    runner->requestStop();
    mayGoOn = true;
    mayGoOn.notify_one();
    ASSERT_TRUE(reaches([&] { return runner->isFinished(); }));
    // Its budget would last for tens of thousands.
    EXPECT_LT(rounds, 20);
}

TEST_F(Runner, AnEndlessLoopThatIsLeftAloneHaltsAndNamesItsEvent) {
    start(endlessProject());
    ASSERT_TRUE(halts());
    EXPECT_TRUE(progress.halt->place.event);
}

TEST_F(Runner, ThePastIsShownAtOnceAndPlaysAgainWithoutRequestsUpToThePresent) {
    startPaused(countingProject(R"(, {"then": [{"do": "Storage.set", "key": "\"x\"", "value": "Box.X"}]})"));
    runner->input(ButtonChange{*keyNamed("Space")});
    for (int step = 0; step < 10; ++step)
        runner->step();
    ASSERT_TRUE(reachesFrame(10));
    runner->seek(4);
    EXPECT_EQ(boxIn(*runner->takeProgress().latest), (Vec2{4, 1}));

    size_t requests = 0;
    const auto standsAt = [&](std::uint64_t frame) {
        return reaches([&] {
            requests += progress.requests.size();
            return progress.recording && progress.frameCount == frame;
        });
    };
    ASSERT_TRUE(standsAt(4));
    runner->input(ButtonChange{*keyNamed("Space"), false});
    runner->setPaused(false);
    ASSERT_TRUE(standsAt(10));
    EXPECT_EQ(requests, 0U);
    // Space was let go while the game was in the past, so this is a new press.
    runner->input(ButtonChange{*keyNamed("Space")});
    runner->step();
    ASSERT_TRUE(standsAt(11));
    EXPECT_EQ(boxIn(*progress.latest), (Vec2{11, 2}));
    EXPECT_GT(requests, 0U);
}

TEST_F(Runner, PlayingOnFromThePastBringsTheStoredDataBackAndForgetsWhatWasPressedInThePause) {
    startPaused(countingProject(R"(, {"when": [{"is": "Box.compare-x", "op": "=", "value": "4"}],
                                      "then": [{"do": "Storage.set-value", "key": "\"late\"", "value": "1"}]})"));
    for (int step = 0; step < 5; ++step)
        runner->step();
    ASSERT_TRUE(reachesFrame(5));
    runner->input(ButtonChange{*keyNamed("Space")});
    runner->seek(1);
    runner->forgetFuture();
    runner->step();
    ASSERT_TRUE(reaches([&] { return !progress.requests.empty(); }));
    EXPECT_EQ(std::get<StorageChange>(progress.requests.front()).key, "value/late");
    EXPECT_FALSE(std::get<StorageChange>(progress.requests.front()).text);
    ASSERT_TRUE(reachesFrame(2));
    EXPECT_EQ(boxIn(*progress.latest), (Vec2{2, 0}));
}

TEST_F(Runner, AGameThatHasHaltedCanBeRewoundAndMended) {
    Project project = countingProject(R"(, {"when": [{"is": "Box.compare-x", "op": "=", "value": "5"}],
                                            "then": [{"call": "Again"}]}, {"function": "Again", "then": [{"call": "Again"}]})");
    start(project);
    ASSERT_TRUE(halts());
    runner->seek(2);
    project.sheets[0].edit().events.back().edit().actions.clear();
    runner->edit(project);
    ASSERT_TRUE(reaches([&] { return progress.waitingEdit && !progress.halt; }));
    // The good edit still waits.
    project.sheets[0].edit().events[0].edit().actions[0].arguments.set("x", "1 +");
    runner->edit(project);
    ASSERT_TRUE(reaches([&] { return progress.editFault.has_value(); }));
    for (int step = 0; step < 6; ++step)
        runner->step();
    ASSERT_TRUE(reachesFrame(8));
    EXPECT_EQ(boxIn(*progress.latest).x, 8);
}

TEST(Reel, GivesBackEveryPictureOfAGameAsItWas) {
    const std::string events =
        commaSeparated({when({}, {"Label.set-text text=floor(Box.X/7)", "Label.set-opacity opacity=Box.X%3",
                                  "System.scroll-to-position x=Box.X*9 y=0"}),
                        when({"System.compare a=tickcount%90 b=89"}, {"System.create object=Box"})});
    Game game = valueOf(Game::start(countingProject(", " + events), builtInCatalogue()));
    PictureReel reel;
    std::vector<DrawList> pictures;
    for (; pictures.size() < 200; game.step())
        reel.add(game.frameCount(), std::make_shared<const DrawList>(pictures.emplace_back(game.draw())));
    EXPECT_EQ(pictures.back().layers[0].items.size(), 4U);
    EXPECT_GT(pictures.back().layers[0].scroll.x, 0);
    for (size_t frame = 0; frame < pictures.size(); ++frame) {
        const std::shared_ptr<const DrawList> shown = reel.nearest(frame);
        EXPECT_TRUE(shown->layers.at(0).items == pictures[frame].layers[0].items &&
                    shown->texts == pictures[frame].texts)
            << frame;
        EXPECT_EQ(shown->layers.at(0).scroll, pictures[frame].layers[0].scroll);
    }
}

TEST(Reel, KeepsFewerOfTheOlderPicturesPastItsLimit) {
    PictureReel reel(1'000'000);
    for (std::uint64_t frame = 0; frame < 2000; ++frame) {
        DrawList list{.viewport = {static_cast<double>(frame), 0}, .layers = {{.items = std::vector<DrawItem>(50)}}};
        reel.add(frame, std::make_shared<const DrawList>(std::move(list)));
        ASSERT_LE(reel.bytes(), 1'000'000U);
    }
    EXPECT_GE(reel.bytes(), reel.size() * 50 * sizeof(DrawItem));
    EXPECT_EQ(reel.nearest(1990)->viewport.x, 1990);
    EXPECT_NEAR(reel.nearest(1000)->viewport.x, 1000, 200);
    reel.dropAfter(1980);
    EXPECT_EQ(reel.nearest(1990)->viewport.x, 1980);
}

TEST_F(Runner, AGameThatCannotStartSaysWhy) {
    start(Project());
    ASSERT_TRUE(halts());
    EXPECT_THAT(progress.halt->message.english(), testing::HasSubstr("layout"));
}

TEST_F(Runner, RunningOutOfMemoryIsAHaltAndNotACrash) {
    start(endlessProject("Label.TextWidth"),
          {.measureText = [](const TextBlock& /*text*/, double /*width*/) -> Vec2 { throw std::bad_alloc(); }});
    ASSERT_TRUE(halts());
    EXPECT_THAT(progress.halt->message.english(), testing::HasSubstr("out of memory"));
}

} // namespace
} // namespace topple
