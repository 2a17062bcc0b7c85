#include "engine/objects/pictures/font_file.h"

#include <array>
#include <cstdint>

namespace topple {
namespace {

// The file begins with a list of its tables. Each entry has a tag, a checksum, an offset and a length, of 4 bytes each.
constexpr size_t kFirstFontEntry = 12;
constexpr size_t kFontEntryBytes = 16;

std::uint64_t bigEndianAt(std::string_view bytes, size_t at, size_t count) {
    std::uint64_t number = 0;
    for (const char byte : bytes.substr(at, count))
        number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

void appendBigEndian(std::string& bytes, size_t number, size_t count) {
    while (count-- > 0)
        bytes.push_back(static_cast<char>(number >> (8 * count)));
}

// Where the entry of the table of names is, in a file that is whole.
std::optional<size_t> entryOfFontNames(std::string_view bytes) {
    const std::string_view signature = bytes.substr(0, 4);
    if (bytes.size() < kFirstFontEntry ||
        (signature != "OTTO" && signature != "true" && bigEndianAt(bytes, 0, 4) != 0x10000))
        return std::nullopt;
    const size_t end = kFirstFontEntry + static_cast<size_t>(bigEndianAt(bytes, 4, 2)) * kFontEntryBytes;
    if (end > bytes.size())
        return std::nullopt;
    std::optional<size_t> names;
    for (size_t at = kFirstFontEntry; at < end; at += kFontEntryBytes) {
        if (bigEndianAt(bytes, at + 8, 4) + bigEndianAt(bytes, at + 12, 4) > bytes.size())
            return std::nullopt;
        if (bytes.substr(at, 4) == "name")
            names = at;
    }
    return names;
}

std::string tableOfFontNames(std::string_view family) {
    constexpr std::array<size_t, 3> kNameIds{1, 4, 6}; // The family, the full name and the PostScript name.
    constexpr size_t kWindows = 3;
    constexpr size_t kUtf16 = 1;
    constexpr size_t kEnglish = 0x409;
    std::string table;
    for (const size_t field : {size_t{0}, kNameIds.size(), 6 + 12 * kNameIds.size()})
        appendBigEndian(table, field, 2);
    for (const size_t id : kNameIds)
        for (const size_t field : {kWindows, kUtf16, kEnglish, id, 2 * family.size(), size_t{0}})
            appendBigEndian(table, field, 2);
    for (const char letter : family)
        appendBigEndian(table, static_cast<unsigned char>(letter), 2);
    return table;
}

} // namespace

bool isFontFile(std::string_view bytes) {
    return entryOfFontNames(bytes).has_value();
}

std::optional<std::string> renamedFont(std::string_view bytes, std::string_view family) {
    const auto entry = entryOfFontNames(bytes);
    if (!entry)
        return std::nullopt;
    std::string font(bytes);
    font.resize((font.size() + 3) / 4 * 4);
    const std::string table = tableOfFontNames(family);
    std::string place;
    appendBigEndian(place, font.size(), 4);
    appendBigEndian(place, table.size(), 4);
    font.replace(*entry + 8, place.size(), place);
    return font + table;
}

} // namespace topple
