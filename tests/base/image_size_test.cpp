#include "base/image_size.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using namespace std::string_view_literals;

constexpr std::array kHeadersOf300By20{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x2c\0\0\0\x14"sv,
                                       "\xff\xd8\xff\xe0\0\x04..\xff\xc4\0\x02\xff\xc2\0\x11\x08\0\x14\x01\x2c"sv,
                                       "RIFF....WEBPVP8X........\x2b\x01\0\x13\0\0"sv,
                                       "RIFF....WEBPVP8L..../\x2b\xc1\x04\0....."sv,
                                       "RIFF....WEBPVP8 ..........\x2c\x01\x14\0"sv,
                                       R"(<?xml version="1.0"?><svg stroke-width="9" width="300px" height='20'>)"sv,
                                       R"(<svg width="100%" viewBox="-5, 0 300 20">)"sv};

TEST(ImageSize, IsReadFromTheHeaderOfEachFormat) {
    for (const std::string_view header : kHeadersOf300By20)
        EXPECT_EQ(imageSizeOf(header), (Vec2{300, 20})) << header;
}

TEST(ImageSize, IsNothingForAFileThatIsCutShort) {
    for (const std::string_view header : kHeadersOf300By20)
        for (size_t length = 0; length < 19; ++length)
            EXPECT_EQ(imageSizeOf(header.substr(0, length)), std::nullopt) << header;
}

} // namespace
} // namespace topple
