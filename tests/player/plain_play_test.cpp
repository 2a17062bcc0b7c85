#include "player/render/letterbox.h"
#include "player/runner/plain_play.h"
#include "tests/support/played_game.h"

#include <gtest/gtest.h>

namespace topple {
namespace {

TEST(ScalingModes, FitEnlargeByWholeNumbersOrCover) {
    const auto fitted = [](Vec2 surface, Scaling scaling) {
        const Letterbox box = letterboxOf({100, 50}, surface, scaling);
        return std::vector{box.corner.x, box.corner.y, box.scale};
    };
    EXPECT_EQ(fitted({250, 201}, Scaling::Letterbox), (std::vector<double>{0, 38, 2.5}));
    EXPECT_EQ(fitted({250, 200}, Scaling::WholeNumber), (std::vector<double>{25, 50, 2}));
    EXPECT_EQ(fitted({50, 25}, Scaling::WholeNumber), (std::vector<double>{0, 0, 0.5}));
    EXPECT_EQ(fitted({250, 200}, Scaling::Fill), (std::vector<double>{-75, 0, 4}));
    EXPECT_EQ(letterboxOf({100, 50}, {250, 200}, Scaling::Fill).toViewport({125, 100}), (Vec2{50, 25}));
}

TEST(PlainPlaying, KeepsTheGamesPaceOnAnyDisplayAndEndsAtQuit) {
    const ProjectSketch sketch{.events = when({"System.compare a=tickcount op=>= b=90"}, {"System.quit"})};
    for (const int hertz : {30, 60, 144}) {
        PlainPlay play(PlayedGame(sketch), 0);
        for (int picture = 1; picture <= hertz; ++picture)
            play.advanceTo(static_cast<double>(picture) / hertz + 0.001);
        EXPECT_EQ(play.game().frameCount(), 60U) << hertz;
        for (int picture = hertz; picture <= 3 * hertz; ++picture)
            play.advanceTo(static_cast<double>(picture) / hertz);
        EXPECT_TRUE(play.isOver());
        EXPECT_LE(play.game().frameCount(), 91U);
    }
}

} // namespace
} // namespace topple
