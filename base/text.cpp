#include "base/text.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utf8proc.h>

namespace topple {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool isAscii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return static_cast<unsigned char>(byte) < 128; });
}

// Moves `at` past so many characters, or to the end, and gives how many it passed. ASCII goes many bytes at a time.
size_t passCharacters(std::string_view text, size_t& at, size_t most) {
    constexpr std::uint64_t kHighBits = 0x8080808080808080U;
    std::array<std::uint64_t, 2> words{};
    size_t count = 0;
    while (count < most && at < text.size()) {
        while (most - count >= sizeof(words) && text.size() - at >= sizeof(words)) {
            std::memcpy(words.data(), text.data() + at, sizeof(words));
            if (((words[0] | words[1]) & kHighBits) != 0)
                break;
            at += sizeof(words);
            count += sizeof(words);
        }
        for (const size_t end = std::min(at + sizeof(words), text.size()); count < most && at < end; ++count) {
            if (static_cast<unsigned char>(text[at]) < 128)
                ++at;
            else
                nextCharacter(text, at);
        }
    }
    return count;
}

char asciiLower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::string mapped(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    std::string result;
    for (size_t at = 0; at < text.size();)
        appendCharacter(result, static_cast<char32_t>(change(static_cast<utf8proc_int32_t>(nextCharacter(text, at)))));
    return result;
}

// Insertions, deletions, replacements and swaps of neighbours.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<size_t>> cost(a.size() + 1, std::vector<size_t>(b.size() + 1));
    for (size_t i = 0; i <= a.size(); ++i) {
        for (size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

char32_t nextCharacter(std::string_view text, size_t& at) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(bytesOf(text) + at, static_cast<utf8proc_ssize_t>(text.size() - at), &character);
    at += size > 0 ? static_cast<size_t>(size) : 1;
    return size > 0 ? static_cast<char32_t>(character) : U'\uFFFD';
}

void appendCharacter(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

size_t characterCount(std::string_view text) {
    size_t at = 0;
    return passCharacters(text, at, text.size());
}

size_t byteOfCharacter(std::string_view text, size_t index) {
    size_t at = 0;
    passCharacters(text, at, index);
    return at;
}

std::string lowerCase(std::string_view text) {
    return mapped(text, utf8proc_tolower);
}

std::string upperCase(std::string_view text) {
    return mapped(text, utf8proc_toupper);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    const size_t first = text.find_first_not_of(kSpaces);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::string nameKey(std::string_view name) {
    if (isAscii(name)) {
        std::string key(name);
        std::transform(key.begin(), key.end(), key.begin(), asciiLower);
        return key;
    }
    utf8proc_uint8_t* folded = nullptr;
    const auto size = utf8proc_map(bytesOf(name), static_cast<utf8proc_ssize_t>(name.size()), &folded,
                                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
    return size < 0 ? std::string(name) : std::string(folded, folded + size);
}

bool sameName(std::string_view a, std::string_view b) {
    const auto [restOfA, restOfB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(),
                                                  [](char x, char y) { return asciiLower(x) == asciiLower(y); });
    if (restOfA == a.end() || restOfB == b.end())
        return restOfA == a.end() && restOfB == b.end();
    // Where they part at two ASCII characters, no folding can bring them together.
    return static_cast<signed char>(*restOfA | *restOfB) < 0 && nameKey(a) == nameKey(b);
}

bool isNameCharacter(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return character == U'_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NL);
}

bool isIdentifier(std::string_view text) {
    if (text.empty() || (text[0] >= '0' && text[0] <= '9'))
        return false;
    for (size_t at = 0; at < text.size();)
        if (!isNameCharacter(nextCharacter(text, at)))
            return false;
    return true;
}

std::optional<std::string> closestMatch(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr size_t kLongestWord = 100;
    const std::string key = nameKey(word);
    size_t toBeat = std::min<size_t>(key.size() / 3, 3) + 1;
    std::optional<std::string> best;
    for (const std::string& candidate : candidates) {
        if (std::max(key.size(), candidate.size()) > kLongestWord)
            continue;
        const size_t distance = editDistance(key, nameKey(candidate));
        if (distance < toBeat) {
            toBeat = distance;
            best = candidate;
        }
    }
    return best;
}

} // namespace topple
