#include "editor/body/outline_tracing.h"

#include <QPainter>
#include <QRandomGenerator>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

QImage paintedImage(const std::function<void(QPainter&)>& paint) {
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::red);
    paint(painter);
    return image;
}

TEST(Tracing, FindsTheExactCornersOfAConcaveShape) {
    const auto outlines = traceOutlines(paintedImage([](QPainter& painter) {
                                            painter.drawRect(20, 10, 40, 150);
                                            painter.drawRect(20, 120, 160, 40);
                                        }),
                                        kUsualTraceDetail);
    ASSERT_EQ(outlines.size(), 1U);
    EXPECT_THAT(outlines[0], UnorderedElementsAre(Vec2{20, 10}, Vec2{60, 10}, Vec2{60, 120}, Vec2{180, 120},
                                                  Vec2{180, 160}, Vec2{20, 160}));
}

TEST(Tracing, GivesEachBlobAnOutlineLargestFirstAndLeavesOutSpecksAndHoles) {
    const auto outlines = traceOutlines(paintedImage([](QPainter& painter) {
                                            painter.drawRect(0, 0, 30, 30);
                                            painter.drawRect(100, 100, 100, 100);
                                            painter.drawRect(60, 5, 2, 2);
                                            painter.setCompositionMode(QPainter::CompositionMode_Clear);
                                            painter.drawRect(120, 120, 50, 50);
                                        }),
                                        kUsualTraceDetail);
    ASSERT_EQ(outlines.size(), 2U);
    EXPECT_EQ(signedArea(outlines[0]), 100 * 100);
    EXPECT_EQ(signedArea(outlines[1]), 30 * 30);
}

TEST(Tracing, MoreDetailFollowsADiscMoreClosely) {
    const QImage disc = paintedImage([](QPainter& painter) { painter.drawEllipse(0, 0, 200, 200); });
    const Polygon coarse = traceOutlines(disc, kLeastTraceDetail).at(0);
    const Polygon fine = traceOutlines(disc, kMostTraceDetail).at(0);

    EXPECT_LE(coarse.size(), 8U);
    EXPECT_GE(fine.size(), 20U);
    EXPECT_NEAR(signedArea(fine), 31416, 500);
}

TEST(Tracing, AClearImageHasNoOutlineButAFaintOneHas) {
    EXPECT_THAT(traceOutlines(QImage(), kUsualTraceDetail), IsEmpty());
    EXPECT_THAT(traceOutlines(paintedImage([](QPainter& /*painter*/) {}), kUsualTraceDetail), IsEmpty());
    const QImage water =
        paintedImage([](QPainter& painter) { painter.fillRect(0, 50, 200, 150, QColor(0, 0, 255, 60)); });
    EXPECT_EQ(signedArea(traceOutlines(water, kUsualTraceDetail).at(0)), 200 * 150);
}

TEST(Tracing, NoiseNeverGivesAnOutlineThatCrossesItself) {
    QRandomGenerator random(7);
    for (int detail = kLeastTraceDetail; detail <= kMostTraceDetail; ++detail) {
        const QImage noise = paintedImage([&](QPainter& painter) {
            for (int dot = 0; dot < 900; ++dot)
                painter.drawRect(random.bounded(200), random.bounded(200), random.bounded(1, 12),
                                 random.bounded(1, 12));
        });
        const auto outlines = traceOutlines(noise, detail);
        EXPECT_THAT(outlines.size(), testing::AllOf(testing::Ge(1U), testing::Le(kMostTracedOutlines)));
        for (const Polygon& outline : outlines)
            EXPECT_TRUE(isSimple(outline)) << "detail " << detail;
    }
}

} // namespace
} // namespace topple
