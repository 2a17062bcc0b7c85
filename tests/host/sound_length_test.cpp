#include "engine/devices/sound/sound_length.h"

#include "base/hash.h"
#include "tests/host/test_sounds.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

TEST(SoundLength, IsReadFromEveryFormat) {
    for (const char* ending : kSoundEndings)
        EXPECT_NEAR(soundLength(toneAs(ending)).value_or(0), 0.5, 0.001) << ending;
}

TEST(SoundLength, LooksPastTheTagsAroundAnMp3) {
    std::string tagged("ID3\4\0\0\0\0\x40\0", 10);
    tagged += std::string(8192, '\xFF') + toneAs("mp3") + "TAG" + std::string(125, ' ');
    EXPECT_NEAR(soundLength(tagged).value_or(0), 0.5, 0.001);
}

TEST(SoundLength, OfAFileThatWasCutShortIsWhatIsLeft) {
    const std::string wav = toneAs("wav");
    EXPECT_NEAR(soundLength(wav.substr(0, wav.size() / 2)).value_or(0), 0.25, 0.01);
}

TEST(SoundLength, OtherFilesHaveNone) {
    for (const std::string& bytes : {std::string(), std::string("RIFF"), std::string("OggS"), std::string("fLaC"),
                                     std::string("ID3"), std::string(9000, '\xFF')})
        EXPECT_EQ(soundLength(bytes), std::nullopt) << bytes.substr(0, 4);
}

TEST(SoundLength, OfADamagedFileIsNothingOrAUsableNumber) {
    for (const char* ending : kSoundEndings) {
        const std::string whole = toneAs(ending);
        for (std::uint64_t round = 1; round < 1000; ++round) {
            std::string damaged = whole.substr(0, round % 2 == 0 ? round : whole.size());
            damaged[scramble(round) % std::min<size_t>(damaged.size(), 200)] =
                static_cast<char>(round % 3 == 0 ? 0 : scramble(~round));
            const double length = soundLength(damaged).value_or(1);
            ASSERT_TRUE(length > 0 && std::isfinite(length)) << ending << " " << round;
        }
    }
}

} // namespace
} // namespace topple
