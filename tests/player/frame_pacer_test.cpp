#include "player/runner/frame_pacer.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

int framesDueAt(FramePacer& pacer, double now) {
    int count = 0;
    while (pacer.takeFrame(now))
        ++count;
    return count;
}

TEST(FramePacer, FixedSteppingPlaysSixtyFramesASecondOnAnyDisplay) {
    for (const int hertz : {30, 60, 75, 144, 240}) {
        FramePacer pacer(Stepping::Fixed, 1.0 / hertz);
        pacer.restart(1000);
        int frames = 0;
        for (int tick = 1; tick <= 10 * hertz; ++tick)
            frames += framesDueAt(pacer, 1000.001 + static_cast<double>(tick) / hertz);
        EXPECT_EQ(frames, 600) << hertz;
    }
}

TEST(FramePacer, MakesUpForAHiccupButDoesNotRaceAfterAStall) {
    FramePacer pacer(Stepping::Fixed, 1.0 / 60);
    EXPECT_EQ(framesDueAt(pacer, 0.051), 3);
    EXPECT_LE(framesDueAt(pacer, 60), 6);
    EXPECT_GT(pacer.nextFrameAt(), 60);
}

TEST(FramePacer, SlowFramesBuildUpNoDebt) {
    FramePacer pacer(Stepping::Fixed, 1.0 / 60);
    for (int frame = 1; frame <= 1000; ++frame)
        EXPECT_EQ(pacer.takeFrame(frame * 0.1), 1.0 / 60);
    EXPECT_LE(framesDueAt(pacer, 100), 5);
}

TEST(FramePacer, APauseIsNotMadeUpFor) {
    FramePacer pacer(Stepping::Variable, 0.01);
    pacer.restart(500);
    EXPECT_FALSE(pacer.takeFrame(500.005));
    EXPECT_NEAR(pacer.takeFrame(500.011).value_or(0), 0.011, 1e-9);
}

TEST(FramePacer, VariableSteppingGivesRealDurationsAndOneFrameForAStall) {
    FramePacer pacer(Stepping::Variable, 0.01);
    EXPECT_NEAR(pacer.takeFrame(0.012).value_or(0), 0.012, 1e-9);
    EXPECT_NEAR(pacer.takeFrame(0.512).value_or(0), 0.5, 1e-9);
    EXPECT_FALSE(pacer.takeFrame(0.512));
    EXPECT_EQ(pacer.fractionAt(0.512), 1);
}

TEST(FramePacer, ThePictureReachesTheLatestFrameAsTheNextFallsDue) {
    FramePacer pacer(Stepping::Fixed, 1.0 / 144);
    ASSERT_TRUE(pacer.takeFrame(1.1 / 60));
    EXPECT_NEAR(pacer.fractionAt(1.25 / 60), 0.25, 1e-9);
    EXPECT_EQ(pacer.fractionAt(9), 1);
}

} // namespace
} // namespace topple
