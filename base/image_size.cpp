#include "base/image_size.h"

#include "base/number_text.h"
#include "base/text.h"

#include <array>
#include <cstdint>

namespace topple {

namespace {

// Past the end, a file reads as zeros, and no image has a size of zero.
std::uint32_t byteAt(std::string_view bytes, size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

std::uint32_t bigEndian(std::string_view bytes, size_t at, size_t count) {
    std::uint32_t number = 0;
    for (size_t index = 0; index < count; ++index)
        number = number << 8U | byteAt(bytes, at + index);
    return number;
}

std::uint32_t littleEndian(std::string_view bytes, size_t at, size_t count) {
    std::uint32_t number = 0;
    for (size_t index = count; index-- > 0;)
        number = number << 8U | byteAt(bytes, at + index);
    return number;
}

Vec2 pixels(std::uint32_t width, std::uint32_t height) {
    return {static_cast<double>(width), static_cast<double>(height)};
}

Vec2 sizeOfJpeg(std::string_view bytes) {
    for (size_t at = 2; byteAt(bytes, at) == 0xff;) {
        const std::uint32_t marker = byteAt(bytes, at + 1);
        const bool startsFrame = marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame)
            return pixels(bigEndian(bytes, at + 7, 2), bigEndian(bytes, at + 5, 2));
        at += marker == 0xff ? 1 : 2 + bigEndian(bytes, at + 2, 2);
    }
    return {};
}

Vec2 sizeOfWebp(std::string_view bytes) {
    constexpr std::uint32_t kFourteenBits = 0x3fff;
    const std::string_view chunk = bytes.substr(12, 4);
    if (chunk == "VP8X")
        return pixels(littleEndian(bytes, 24, 3) + 1, littleEndian(bytes, 27, 3) + 1);
    if (const std::uint32_t bits = littleEndian(bytes, 21, 4); chunk == "VP8L")
        return pixels((bits & kFourteenBits) + 1, (bits >> 14U & kFourteenBits) + 1);
    return pixels(littleEndian(bytes, 26, 2) & kFourteenBits, littleEndian(bytes, 28, 2) & kFourteenBits);
}

std::string_view svgAttribute(std::string_view tag, std::string_view name) {
    for (size_t at = tag.find(name); at != std::string_view::npos; at = tag.find(name, at + 1)) {
        const std::string_view rest = trimmed(tag.substr(at + name.size()));
        if (byteAt(tag, at - 1) > ' ' || !rest.starts_with('='))
            continue;
        const std::string_view quoted = trimmed(rest.substr(1));
        return quoted.empty() ? quoted : quoted.substr(1, quoted.find(quoted.front(), 1) - 1);
    }
    return {};
}

// 0 for a percentage, or for none.
double svgLength(std::string_view text) {
    // At 90 px to the inch, as Qt has it.
    constexpr std::array<std::pair<std::string_view, double>, 6> kUnits{
        {{"%", 0}, {"mm", 3.543307}, {"cm", 35.43307}, {"in", 90}, {"pt", 1.25}, {"pc", 15}}};
    const auto number = parseLeadingNumber(text);
    for (const auto& [unit, size] : kUnits)
        if (number && text.ends_with(unit))
            return number->value * size;
    return number ? number->value : 0;
}

Vec2 sizeOfSvg(std::string_view bytes) {
    const size_t start = bytes.find("<svg");
    if (start == std::string_view::npos)
        return {};
    const std::string_view tag = bytes.substr(start, bytes.find('>', start) - start);
    std::array<double, 4> box{};
    std::string_view numbers = svgAttribute(tag, "viewBox");
    for (double& each : box) {
        numbers.remove_prefix(std::min(numbers.find_first_not_of(" ,\t\r\n"), numbers.size()));
        const size_t end = std::min(numbers.find_first_of(" ,\t\r\n"), numbers.size());
        each = svgLength(numbers.substr(0, end));
        numbers.remove_prefix(end);
    }
    const Vec2 given{svgLength(svgAttribute(tag, "width")), svgLength(svgAttribute(tag, "height"))};
    const Vec2 size = given.x > 0 && given.y > 0 ? given : Vec2{box[2], box[3]};
    return {std::round(size.x), std::round(size.y)};
}

} // namespace

std::optional<Vec2> imageSizeOf(std::string_view bytes) {
    Vec2 size;
    if (bytes.starts_with("\x89PNG"))
        size = pixels(bigEndian(bytes, 16, 4), bigEndian(bytes, 20, 4));
    else if (bytes.starts_with("\xff\xd8"))
        size = sizeOfJpeg(bytes);
    else if (bytes.size() >= 30 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP")
        size = sizeOfWebp(bytes);
    else
        size = sizeOfSvg(bytes);
    constexpr double kLargest = 1e6;
    return size.x >= 1 && size.y >= 1 && size.x <= kLargest && size.y <= kLargest ? std::optional(size) : std::nullopt;
}

} // namespace topple
