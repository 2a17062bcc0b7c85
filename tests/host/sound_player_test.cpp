#include "player/audio/sound_player.h"

#include "tests/host/test_sounds.h"
#include "tests/support/temp_folder.h"

#include <SDL.h>
#include <cstring>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// SDL writes to a file what it would send to the speakers.
class Speakers : public testing::Test {
protected:
    void SetUp() override {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (folder.path() / "heard").c_str(), 1);
    }

    void play(const std::string& bytes) {
        player.begin(ProjectFiles{{"assets/sounds/tone.ogg", bytes}});
        player.apply({.voice = 1, .path = "assets/sounds/tone.ogg", .gain = 0.5, .pan = -1});
    }
    static bool comesTrue(const std::function<bool()>& condition) {
        for (int tries = 0; tries < 2000; ++tries) {
            if (condition())
                return true;
            SDL_Delay(10);
        }
        return false;
    }
    // From the first loud sample on.
    Samples heard(size_t channel) const {
        const std::string bytes = folder.read("heard");
        Samples samples;
        for (size_t at = 2 * channel; at + 2 <= bytes.size(); at += 4) {
            std::int16_t sample = 0;
            std::memcpy(&sample, &bytes[at], 2);
            if (!samples.empty() || std::abs(sample) > 2000)
                samples.push_back(sample);
        }
        return samples;
    }
    std::vector<std::string> warnings() {
        for (const Message& warning : player.takeWarnings())
            warned.push_back(warning.english());
        return warned;
    }

    TempFolder folder;
    SoundPlayer player;
    std::vector<std::string> warned;
};

int wavesIn(const Samples& samples) {
    int waves = 0;
    bool isHigh = false;
    for (const int sample : samples) {
        waves += !isHigh && sample > 4000 ? 1 : 0;
        isHigh = sample > (isHigh ? -4000 : 4000);
    }
    return waves;
}

TEST_F(Speakers, PlayEveryFormatAtItsPitchLengthVolumeAndSide) {
    for (const char* ending : kSoundEndings) {
        SCOPED_TRACE(ending);
        play(toneAs(ending));
        ASSERT_TRUE(comesTrue([&] { return heard(0).size() > kSampleRate * 6 / 10; }));
        player.end();
        const Samples left = heard(0);
        EXPECT_NEAR(wavesIn(left), 220, 2);
        EXPECT_NEAR(wavesIn({left.begin(), left.begin() + kSampleRate / 4}), 110, 2);
        // In the middle, since lossy formats overshoot where a tone begins and ends.
        EXPECT_NEAR(*std::max_element(left.begin() + kSampleRate / 8, left.begin() + kSampleRate / 4), 8192, 500);
        EXPECT_THAT(heard(1), testing::IsEmpty());
    }
    EXPECT_THAT(warnings(), testing::IsEmpty());
}

TEST_F(Speakers, ASoundThatCannotBeDecodedGivesOneWarning) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    play("OggS and no more");
    ASSERT_TRUE(comesTrue([&] { return !warnings().empty(); }));
    player.apply({.voice = 2, .path = "assets/sounds/tone.ogg"});
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("“tone” is damaged")));
}

TEST_F(Speakers, HavingNoneGivesOneWarningWhenASoundIsFirstPlayed) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    player.begin(ProjectFiles{{"assets/sounds/tone.ogg", toneAs("ogg")}});
    EXPECT_THAT(warnings(), testing::IsEmpty());
    for (const std::uint64_t voice : {1U, 2U})
        player.apply({.voice = voice, .path = "assets/sounds/tone.ogg"});
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("No sound device")));
}

} // namespace
} // namespace topple
