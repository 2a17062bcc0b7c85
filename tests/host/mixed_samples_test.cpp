#include "engine/devices/sound/sound_rules.h"
#include "player/audio/mixer.h"
#include "tests/host/test_sounds.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A game and a mixer in step. In place of the tone, the mixer plays a steady 1000 or else a rising count of its frames.
class MixedSamples : public testing::Test {
protected:
    void start(const std::vector<std::string>& events) {
        game.emplace(soundingProject(
            {.objects = R"({"name": "Box"}, {"name": "Ear"})",
             .instances = R"({"object": "Box", "x": 177, "y": 240}, {"object": "Ear", "x": 177, "y": 240})",
             .events = commaSeparated(events)}));
        tellMixer();
    }
    void countFrames() {
        for (size_t index = 0; index < samples->size(); ++index)
            (*samples)[index] = static_cast<std::int16_t>(index / 2);
    }
    void tellMixer() {
        for (const HostRequest& request : game->takeRequests()) {
            if (const auto* change = std::get_if<SoundChange>(&request)) {
                mixer.apply(*change);
                mixer.supply(change->path, samples);
            }
        }
    }
    // The last left and right samples of that time.
    Vec2 hear(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            mixer.mix(output);
            game->step();
            tellMixer();
        }
        return {static_cast<double>(output[output.size() - 2]), static_cast<double>(output.back())};
    }
    Vec2 hearAfter(std::string_view key) {
        game->tap(key);
        tellMixer();
        return hear();
    }

    std::shared_ptr<Samples> samples = std::make_shared<Samples>(kSampleRate, 1000);
    Samples output = Samples(2 * kSampleRate / 60);
    std::optional<PlayedGame> game;
    Mixer mixer;
};

TEST_F(MixedSamples, ASoundIsHeardFromItsFirstSampleToItsLast) {
    start({atStart({"Audio.play sound=tone"})});
    hear();
    EXPECT_EQ(output.front(), 1000);
    EXPECT_EQ(hear(29), (Vec2{1000, 1000}));
    hear();
    EXPECT_THAT(output, testing::Each(0));
}

TEST_F(MixedSamples, SpeakersThatAreBehindTheGameStillPlayTheEnd) {
    start({atStart({"Audio.play sound=tone"})});
    game->play(5);
    EXPECT_EQ(hear(30), (Vec2{1000, 1000}));
    EXPECT_EQ(hear(), Vec2{});
}

TEST_F(MixedSamples, VolumesMultiplyAndSoundsAdd) {
    start({atStart({"Audio.play sound=tone volume=50", "Audio.play-music sound=tone volume=20"}),
           onKey("A", {"Audio.set-master-volume volume=50"}),
           onKey("B", {"Audio.set-master-volume of=music volume=10"}), onKey("C", {R"(Audio.set-muted tag="tone")"}),
           onKey("D", {"Audio.toggle-silent"})});
    EXPECT_EQ(hear().x, 700);
    EXPECT_EQ(hearAfter("A").x, 350);
    EXPECT_EQ(hearAfter("B").x, 260);
    EXPECT_EQ(hearAfter("C").x, 10);
    EXPECT_EQ(hearAfter("D").x, 0);
    EXPECT_EQ(hearAfter("D").x, 10);
}

TEST_F(MixedSamples, ALoopGoesOnUntilItIsStoppedAndThenDoesNotClick) {
    start({atStart({"Audio.play sound=tone loop=true", "Audio.set-pan pan=50"}), onKey("S", {"Audio.stop"})});
    EXPECT_EQ(hear(100), (Vec2{500, 1000}));
    EXPECT_EQ(hearAfter("S"), Vec2{});
    EXPECT_GT(output[1], 990);
}

TEST_F(MixedSamples, FollowsSpeedSeekingPausingAndLoading) {
    countFrames();
    start({atStart({"Audio.play sound=tone", "Audio.set-rate rate=2"}),
           onKey("J", {"Audio.seek seconds=0.2", "Audio.set-rate rate=1", "System.save"}),
           onKey("P", {"Audio.set-paused"}), onKey("L", {"System.load"})});
    EXPECT_EQ(hear().x, 2 * 734);
    EXPECT_EQ(hearAfter("J").x, 8820 + 734);
    EXPECT_EQ(hearAfter("P").x, 0);
    hearAfter("L");
    EXPECT_NEAR(hear().x, 8820 + 735 + 734, 1);
}

TEST_F(MixedSamples, ASoundAtAnObjectComesFromItsSideAndFadesWithDistance) {
    start({atStart({"Audio.play-at-object sound=tone object=Box loop=true"}),
           onKey("E", {"Audio.set-listener object=Ear"}), onKey("F", {"Box.set-x x=2000"}),
           onKey("D", {"Box.destroy"})});
    EXPECT_EQ(hear(), (Vec2{750, 375}));
    EXPECT_EQ(hearAfter("E"), (Vec2{1000, 1000}));
    EXPECT_EQ(hearAfter("F"), Vec2{});
    hearAfter("D");
    hear(30);
    EXPECT_EQ(game->number(R"(Audio.Duration("tone"))"), 0);
}

TEST_F(MixedSamples, APausedMixerKeepsItsPlaceAndAMutedOneDoesNot) {
    countFrames();
    start({atStart({"Audio.play sound=tone"})});
    mixer.setPaused(true);
    mixer.mix(output);
    EXPECT_THAT(output, testing::Each(0));
    mixer.setPaused(false);
    EXPECT_EQ(hear().x, 734);
    mixer.setMuted(true);
    EXPECT_EQ(hear().x, 0);
    mixer.setMuted(false);
    EXPECT_EQ(hear().x, 3 * 735 - 1);
}

TEST_F(MixedSamples, TooManySoundsAreCappedAndClippedButSpareTheMusic) {
    start({atStart({"Audio.play-music sound=tone"}),
           when({"System.on-start-of-layout", "System.repeat count=1000"}, {"Audio.play sound=tone volume=10"}),
           onKey("L", {R"(Audio.set-volume tag="tone" volume=400)"})});
    EXPECT_EQ(hear().x, static_cast<double>(1000 + 100 * (kMaxVoices - 1)));
    EXPECT_EQ(hearAfter("L").x, 32767);
    EXPECT_THAT(game->warnings(), ElementsAre(HasSubstr("More than 64 sounds")));
}

} // namespace
} // namespace topple
