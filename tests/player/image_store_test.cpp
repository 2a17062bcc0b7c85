#include "player/desktop/image_decoding.h"
#include "player/desktop/image_store.h"
#include "tests/player/pictures.h"

#include <QBuffer>
#include <gtest/gtest.h>

namespace topple {
namespace {

class EveryImageFormat : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Images, EveryImageFormat, testing::Values("png", "jpeg", "webp", "svg"),
                         [](const auto& each) { return each.param; });

TEST_P(EveryImageFormat, IsReadWhateverTheFileIsCalled) {
    const std::string bytes = twoColorFile(GetParam(), {64, 32});
    ImageStore images(ProjectFiles{{"picture", bytes}});
    EXPECT_EQ(probeImage(bytes), QSizeF(64, 32));
    EXPECT_EQ(images.naturalSize("picture"), QSizeF(64, 32));
    const QImage image = images.image("picture", {64, 32});
    ASSERT_EQ(image.size(), QSize(64, 32));
    EXPECT_LE(colorDistance(image.pixelColor(8, 16), Qt::red), 8);
    EXPECT_LE(colorDistance(image.pixelColor(56, 16), Qt::blue), 8);
}

TEST_P(EveryImageFormat, GivesSomethingToDrawHoweverItIsDamaged) {
    const std::string whole = twoColorFile(GetParam());
    EXPECT_FALSE(probeImage(whole.substr(0, 20)));
    for (size_t at = 0; at < whole.size(); at += whole.size() / 24 + 1) {
        std::string flipped = whole;
        flipped[at] = static_cast<char>(~flipped[at]);
        for (const std::string& bytes : {flipped, whole.substr(0, at)}) {
            const QImage image = ImageStore(ProjectFiles{{"a", bytes}}).image("a", {32, 32});
            EXPECT_FALSE(image.isNull());
            EXPECT_EQ(image == faultImage(), !probeImage(bytes)) << "at byte " << at;
        }
    }
}

TEST(ImageStore, ShowsAFaultForAMissingImageAndForOneThatIsNoImage) {
    ImageStore images(ProjectFiles{{"notes.png", std::string("Dear diary")}});
    EXPECT_EQ(images.image("gone.png", {32, 32}), faultImage());
    EXPECT_EQ(images.image("notes.png", {32, 32}), faultImage());
    EXPECT_FALSE(images.naturalSize("gone.png").isEmpty());
}

TEST(ImageStore, RefusesAnImageThatWouldTakeTooMuchMemory) {
    QImage huge(8000, 6000, QImage::Format_Mono);
    huge.fill(0);
    QBuffer file;
    ASSERT_TRUE(huge.save(&file, "png"));
    EXPECT_FALSE(probeImage(file.data().toStdString()));
}

TEST(ImageStore, KeepsAVeryLongImageAndAHugeDrawingWithinATexture) {
    ImageStore images(
        ProjectFiles{{"long", twoColorFile("png", {9000, 8})}, {"huge", twoColorFile("svg", {2'000'000'000, 8})}});
    EXPECT_EQ(images.naturalSize("long"), QSizeF(9000, 8));
    for (const char* path : {"long", "huge"})
        for (const double width : {1e300, HUGE_VAL, std::nan(""), 0.0})
            EXPECT_EQ(images.image(path, {width, 8}).size(), QSize(kLongestImageSide, 8)) << path << ' ' << width;
}

TEST(ImageStore, ADrawingStaysSharpWhenEnlargedAndIsNotRenderedForEverySize) {
    ImageStore images(ProjectFiles{{"a.svg", twoColorFile("svg")}});
    const QImage large = images.image("a.svg", {400, 400});
    ASSERT_EQ(large.size(), QSize(512, 512));
    EXPECT_EQ(large.pixelColor(255, 9), QColor(Qt::red));
    EXPECT_EQ(large.pixelColor(256, 9), QColor(Qt::blue));
    EXPECT_EQ(images.image("a.svg", {450, 300}).cacheKey(), large.cacheKey());
}

TEST(ImageStore, APhotoIsReducedWhenShownSmallButNeverEnlarged) {
    ImageStore images(twoColorFiles());
    EXPECT_EQ(images.image("a.png", {7, 7}).size(), QSize(8, 8));
    EXPECT_EQ(images.image("a.png", {900, 900}).size(), QSize(32, 32));
}

TEST(ImageStore, ForgetsOnlyTheImagesThatChanged) {
    ImageStore images(ProjectFiles{{"kept", twoColorFile("png")}, {"edited", twoColorFile("png")}});
    const qint64 kept = images.image("kept", {}).cacheKey();
    ASSERT_EQ(images.naturalSize("edited"), QSizeF(32, 32));
    ASSERT_EQ(images.image("added", {}), faultImage());

    images.setFiles(ProjectFiles{
        {"kept", twoColorFile("png")}, {"edited", twoColorFile("png", {10, 10})}, {"added", twoColorFile("svg")}});
    EXPECT_EQ(images.image("kept", {}).cacheKey(), kept);
    EXPECT_EQ(images.image("edited", {}).size(), QSize(10, 10));
    EXPECT_NE(images.image("added", {}), faultImage());
}

} // namespace
} // namespace topple
