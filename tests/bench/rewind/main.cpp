// Times rewinding, trails, recording and the debugger's hooks on a project, with shots fired as in projects/cannon.
#include "engine/catalogue.h"
#include "engine/debug/event_tracer.h"
#include "engine/frame_loop.h"
#include "engine/live/edit_guard.h"
#include "engine/playback/trails.h"
#include "model/project_store.h"
#include "player/runner/game_runner.h"

#include <cstdio>
#include <iostream>

namespace topple {
namespace {

constexpr std::uint64_t kTenSeconds = 600;
constexpr std::uint64_t kRecordedFrames = 900;
constexpr int kRewindRounds = 101;

void requireThat(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(std::string("The benchmark failed to ") + what);
}

// The pointer moves in every frame, and three shots hit the tower without clearing it.
std::vector<InputEvent> inputBefore(std::uint64_t frame) {
    std::vector<InputEvent> input{PointerMove{{300 + static_cast<double>(frame % 40), 330}}};
    if (frame < 700 && (frame % 240 == 140 || frame % 240 == 141))
        input.emplace_back(ButtonChange{MouseButton::Left, frame % 2 == 0});
    return input;
}

template <class Player>
void playUpTo(Player& player, std::uint64_t frames, const std::function<void()>& afterEach = {}) {
    for (std::uint64_t frame = 0; frame < frames; ++frame) {
        for (const InputEvent& event : inputBefore(frame))
            player.input(event);
        player.step();
        if (afterEach)
            afterEach();
    }
}

double millisecondsFor(const std::function<void()>& work) {
    const double began = secondsNow();
    work();
    return (secondsNow() - began) * 1000;
}

double middleOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// They take turns, so that a busy moment slows both.
double ratioOf(const std::function<double()>& measured, const std::function<double()>& plain) {
    std::vector<double> ratios(kRewindRounds);
    for (size_t round = 0; round < ratios.size(); ++round) {
        const double first = (round % 2 == 0 ? measured : plain)();
        const double second = (round % 2 == 0 ? plain : measured)();
        ratios[round] = round % 2 == 0 ? first / second : second / first;
    }
    return middleOf(ratios);
}

class RewindBench {
public:
    explicit RewindBench(Project project) : project_(std::move(project)), recorded_(newPlaythrough()) {
        playUpTo(recorded_, kRecordedFrames);
        requireThat(recorded_.game().halt() == nullptr && recorded_.game().layoutsEntered() == 1,
                    "stay in the first level");
    }

    void run() {
        timeScrubbing();
        timeTrails();
        timeResuming();
        timeRecording();
        timeHooks();
    }

private:
    static void print(const char* name, double value) { std::printf("%-64s%8.3f\n", name, value); }

    Game newGame() const { return Game::start(project_, builtInCatalogue()).value(); }
    Playthrough newPlaythrough() const {
        Playthrough play = Playthrough::open({project_}, builtInCatalogue()).value();
        play.begin();
        return play;
    }

    void timeScrubbing() const {
        GameRunner runner({{project_}, true}, builtInCatalogue(), FramePacer(Stepping::Fixed, kFixedFrameSeconds));
        std::vector<std::shared_ptr<const DrawList>> pictures{nullptr};
        playUpTo(runner, kRecordedFrames, [&] {
            GameProgress progress;
            while ((progress = runner.takeProgress()).frameCount < pictures.size())
                std::this_thread::yield();
            pictures.push_back(progress.latest);
        });
        std::vector<double> times;
        for (std::uint64_t round = 0; round < 500; ++round) {
            const std::uint64_t frame = 1 + round * 389 % kRecordedFrames;
            std::shared_ptr<const DrawList> shown;
            times.push_back(millisecondsFor([&] {
                runner.seek(frame);
                shown = runner.takeProgress().latest;
            }));
            requireThat(std::ranges::equal(shown->layers.back().items, pictures[frame]->layers.back().items, {},
                                           &DrawItem::placement, &DrawItem::placement),
                        "show the frame");
        }
        print("scrubbing: until the picture is handed over, slowest, ms", std::ranges::max(times));
    }

    void timeTrails() const {
        const RecordingPoint from = recorded_.recording().playheadAt(kTenSeconds);
        WhatIf whatIf(recorded_.recording(), from, builtInCatalogue(), nullptr);
        EditGuard guard(builtInCatalogue());
        std::array<std::vector<double>, 2> times;
        for (int round = 0; round < kRewindRounds; ++round) {
            Project edited = project_;
            const auto ball = indexOfName(edited.objects, "Ball");
            requireThat(ball.has_value(), "find the object Ball");
            edited.objects[*ball].edit().behaviors.at(0).properties.set("mass", 20 + round);
            if (round % 2 == 0)
                whatIf.getReady();
            times.at(static_cast<size_t>(round % 2)).push_back(millisecondsFor([&] {
                requireThat(!guard.newErrorIn(edited, project_) && !whatIf.play(&edited, {}).value().trails.empty(),
                            "draw trails");
            }));
        }
        print("trails: 3 s of them after an edit 10 s in, ms", middleOf(times[0]));
        print("trails: the same, right after another edit, ms", middleOf(times[1]));
    }

    void timeResuming() {
        const auto resume = [this] {
            recorded_.seek(recorded_.recording().playheadAt(kTenSeconds + 1));
            return millisecondsFor([this] { recorded_.seek(recorded_.recording().playheadAt(kTenSeconds)); });
        };
        const auto headless = [this] {
            return millisecondsFor([this] {
                Game game = newGame();
                playUpTo(game, kTenSeconds);
            });
        };
        print("resuming 10 s in, over headless play from the layout's start", ratioOf(resume, headless));
    }

    // A frame is its step and its draw list. The pictures stay, as in a long game, so each one takes fresh memory.
    void timeRecording() const {
        std::deque<PictureReel> reels;
        const auto recorded = [&] {
            Playthrough play = newPlaythrough();
            PictureReel& reel = reels.emplace_back();
            return millisecondsFor([&] {
                playUpTo(play, kRecordedFrames,
                         [&] { reel.add(play.frame(), std::make_shared<const DrawList>(play.game().draw())); });
            });
        };
        const auto plain = [this] {
            Game game = newGame();
            std::shared_ptr<const DrawList> latest;
            return millisecondsFor([&] {
                playUpTo(game, kRecordedFrames, [&] { latest = std::make_shared<const DrawList>(game.draw()); });
            });
        };
        print("a recorded frame, over one that is not", ratioOf(recorded, plain));
        const double bytesPerMinute = static_cast<double>(reels.front().bytes()) / kRecordedFrames * 3600;
        print("minutes until pictures are first dropped", PictureReel::kUsualLimit / bytesPerMinute);
    }

    double timeObservedBy(EventObserver* observer, EventTracer* tracer = nullptr) const {
        FrameLoop loop(project_, builtInCatalogue(), {});
        loop.compile();
        loop.startLayout(0);
        loop.runtime.observer = observer;
        return millisecondsFor([&] {
            for (std::uint64_t frame = 0; frame < kRecordedFrames; ++frame) {
                loop.waitingInput = inputBefore(frame);
                if (tracer != nullptr)
                    tracer->beginFrame();
                loop.guarded([&] { loop.playFrame(kFixedFrameSeconds); });
            }
        });
    }

    void timeHooks() const {
        const auto closed = [this] { return timeObservedBy(nullptr); };
        // Closed, a hook is a test that is not taken, which must cost less than one that is taken and does nothing.
        EventObserver deaf;
        print("every hook called and empty, over the debugger closed",
              ratioOf([&] { return timeObservedBy(&deaf); }, closed));
        EventTracer tracer;
        print("tracing, over the debugger closed", ratioOf([&] { return timeObservedBy(&tracer, &tracer); }, closed));
    }

    Project project_;
    Playthrough recorded_;
};

} // namespace
} // namespace topple

int main(int argc, char** argv) {
    using namespace topple;
    try {
        Result<Project> project = ProjectStore(argc > 1 ? argv[1] : "", builtInCatalogue()).load();
        if (!project)
            throw std::runtime_error(project.error().message().english());
        RewindBench(std::move(*project)).run();
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
    return 0;
}
