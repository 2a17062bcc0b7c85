#include "player/runner/game_runner.h"

#include "engine/catalogue.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

// A box that counts frames in its X, and presses of Space in its Y.
Project countingProject(const std::string& moreEvents = {}) {
    return projectFrom(
        {.objects = R"({"name": "Box", "kind": "Sprite", "behaviors": [{"kind": "Physics", "type": "fixed"}]},
                       {"name": "Label", "kind": "Text"})",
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
    void start(const GameRunner::Start& begin) {
        runner.emplace(begin, FramePacer(Stepping::Fixed, kFixedFrameSeconds));
    }
    void start(const Project& project) {
        start([project](const std::atomic<bool>& stop) {
            return Game::start(project, builtInCatalogue(), {.stopRequested = &stop});
        });
    }
    // It is paused before its first frame.
    void startPaused(const Project& project) {
        start([this, project](const std::atomic<bool>& stop) {
            mayStart.wait(false);
            return Game::start(project, builtInCatalogue(), {.stopRequested = &stop});
        });
        runner->setPaused(true);
        mayStart = true;
        mayStart.notify_one();
    }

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

    std::atomic<bool> mayStart = false;
    std::atomic<bool> hasBegun = false;
    std::string whyItEnded;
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
    start([this](const std::atomic<bool>& stop) {
        // Holds the loop in its first round, so that the stop comes neither before it nor after its budget.
        const auto measure = [&](const TextBlock& /*text*/, double /*width*/) {
            hasBegun = true;
            while (!stop)
                std::this_thread::yield();
            return Vec2();
        };
        Result<Game> game = Game::start(endlessProject("Label.TextWidth"), builtInCatalogue(),
                                        {.stopRequested = &stop, .measureText = measure});
        whyItEnded = game.value().halt()->message.english();
        return game;
    });
    ASSERT_TRUE(reaches([&] { return hasBegun.load(); }));
    runner->input(WheelTurn{1});
    runner->step();
    EXPECT_FALSE(runner->isFinished());
    runner->requestStop();
    ASSERT_TRUE(reaches([&] { return runner->isFinished(); }));
    EXPECT_EQ(whyItEnded, "Main, event 3: The game was stopped.");
}

TEST_F(Runner, AnEndlessLoopThatIsLeftAloneHaltsAndNamesItsEvent) {
    start(endlessProject());
    ASSERT_TRUE(halts());
    EXPECT_TRUE(progress.halt->place.event);
}

TEST_F(Runner, AGameThatCannotStartSaysWhy) {
    start(Project());
    ASSERT_TRUE(halts());
    EXPECT_THAT(progress.halt->message.english(), testing::HasSubstr("layout"));
}

TEST_F(Runner, RunningOutOfMemoryIsAHaltAndNotACrash) {
    start([](const std::atomic<bool>& /*stop*/) -> Result<Game> { throw std::bad_alloc(); });
    ASSERT_TRUE(halts());
    EXPECT_THAT(progress.halt->message.english(), testing::HasSubstr("out of memory"));
}

} // namespace
} // namespace topple
