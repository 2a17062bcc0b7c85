#include "engine/devices/data_files.h"

#include "base/files.h"
#include "base/json.h"
#include "engine/events/runtime.h"
#include "model/assets.h"
#include "model/named_assets.h"

namespace topple {
namespace {

constexpr size_t kLongestDataPath = 1000;

// Null when there is none.
const std::string* bytesOfDataFile(Runtime& runtime, std::string_view path) {
    runtime.spend(50);
    const std::optional<std::string> contained = path.size() <= kLongestDataPath ? containedPath(path) : std::nullopt;
    if (!contained)
        return nullptr;
    const ProjectFiles& files = *runtime.world.project().files;
    for (const char* folder : {"", "assets/"})
        if (const auto found = files.find(folder + *contained); found != files.end())
            return &*found->second;
    runtime.spend(200 * files.size());
    for (const bool withEnding : {true, false})
        for (const auto& [candidate, bytes] : files)
            if (assetKindOf(candidate) == AssetKind::Data && isCalled(candidate, *contained, withEnding))
                return &*bytes;
    return nullptr;
}

bool isUtf8(std::string_view text) {
    for (size_t at = 0, start = 0; at < text.size(); start = at)
        if (nextCharacter(text, at) == U'\uFFFD' && at - start == 1)
            return false;
    return true;
}

// It is Latin-1, but for the characters from 128 to 159.
std::string fromWindows1252(std::string_view bytes) {
    constexpr char32_t kFirstOwn = 128;
    constexpr std::u32string_view kOwn = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(kOwn.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        appendCharacter(text, code >= kFirstOwn && code - kFirstOwn < kOwn.size() ? kOwn[code - kFirstOwn] : code);
    }
    return text;
}

std::string withPlainLineBreaks(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (size_t at = 0; at < text.size(); ++at)
        if (!text.substr(at).starts_with("\r\n"))
            plain += text[at] == '\r' ? '\n' : text[at];
    return plain;
}

} // namespace

std::optional<std::string> readDataFile(Runtime& runtime, std::string_view path) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::string* bytes = bytesOfDataFile(runtime, path);
    if (bytes == nullptr) {
        const std::string shown(path.substr(0, byteOfCharacter(path, 200)));
        if (!trimmed(shown).empty() && !containedPath(shown))
            runtime.warn(TR("System", "“{0}” is outside the project, and a game can read only its own files."), shown);
        else
            runtime.warn(TR("System", "The project has no file “{0}”."), shown);
        return std::nullopt;
    }
    runtime.spendOnText(bytes->size());
    runtime.spend(bytes->size());
    std::string text = toUtf8(*bytes);
    if (text == *bytes && !text.starts_with(kByteOrderMark) && !isUtf8(text))
        text = fromWindows1252(text);
    return withPlainLineBreaks(
        std::string_view(text).substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
}

bool hasDataFile(Runtime& runtime, std::string_view path) {
    return bytesOfDataFile(runtime, path) != nullptr;
}

} // namespace topple
