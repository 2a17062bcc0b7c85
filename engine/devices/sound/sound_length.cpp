#include "engine/devices/sound/sound_length.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace topple {
namespace {

// Past its end it reads as zeros, so no header can lead outside the file.
class SoundBytes {
public:
    explicit SoundBytes(std::string_view bytes) : bytes_(bytes) {}

    std::uint64_t size() const { return bytes_.size(); }
    SoundBytes from(std::uint64_t at) const {
        return SoundBytes(bytes_.substr(static_cast<size_t>(std::min(at, size()))));
    }
    bool has(std::uint64_t at, std::string_view mark) const { return from(at).bytes_.starts_with(mark); }
    std::uint64_t byte(std::uint64_t at) const {
        return at < size() ? static_cast<unsigned char>(bytes_[static_cast<size_t>(at)]) : 0;
    }

    std::uint64_t little(std::uint64_t at, unsigned count) const {
        std::uint64_t value = 0;
        while (count-- > 0)
            value = value << 8U | byte(at + count);
        return value;
    }
    std::uint64_t big(std::uint64_t at, unsigned count) const {
        std::uint64_t value = 0;
        for (unsigned index = 0; index < count; ++index)
            value = value << 8U | byte(at + index);
        return value;
    }

private:
    std::string_view bytes_;
};

std::optional<double> secondsOf(std::uint64_t units, std::uint64_t unitsPerSecond) {
    if (units == 0 || unitsPerSecond == 0)
        return std::nullopt;
    return static_cast<double>(units) / static_cast<double>(unitsPerSecond);
}

std::optional<double> wavLength(SoundBytes file) {
    std::uint64_t bytesPerSecond = 0;
    for (std::uint64_t at = 12; at + 8 <= file.size();) {
        const std::uint64_t size = file.little(at + 4, 4);
        const SoundBytes chunk = file.from(at + 8);
        if (file.has(at, "data"))
            return secondsOf(std::min(size, chunk.size()), bytesPerSecond);
        if (file.has(at, "fmt ")) {
            const std::uint64_t encoding = chunk.little(0, 2);
            const bool isAdpcm = encoding == 0x02 || encoding == 0x11;
            bytesPerSecond = isAdpcm ? chunk.little(8, 4) : chunk.little(4, 4) * chunk.little(12, 2);
        }
        at += 8 + size + size % 2;
    }
    return std::nullopt;
}

// Each whole page says how many samples have gone by at its end.
std::optional<double> oggLength(SoundBytes file) {
    constexpr std::uint64_t kHeaderSize = 27;
    const SoundBytes firstPacket = file.from(kHeaderSize + file.byte(26));
    const bool isOpus = firstPacket.has(0, "OpusHead");
    if (!isOpus && !firstPacket.has(0, "\x01vorbis"))
        return std::nullopt;
    std::uint64_t samples = 0;
    for (SoundBytes page = file; page.has(0, "OggS");) {
        std::uint64_t size = kHeaderSize + page.byte(26);
        for (std::uint64_t segment = 0; segment < page.byte(26); ++segment)
            size += page.byte(kHeaderSize + segment);
        if (size <= page.size() && page.little(14, 4) == file.little(14, 4) && page.little(6, 8) != ~std::uint64_t{0})
            samples = page.little(6, 8);
        page = page.from(size);
    }
    if (isOpus)
        return secondsOf(samples - std::min(samples, firstPacket.little(10, 2)), 48000);
    return secondsOf(samples, firstPacket.little(12, 4));
}

std::optional<double> flacLength(SoundBytes file) {
    constexpr std::uint64_t kEndOfStreamInfo = 42;
    const std::uint64_t packed = file.big(18, 8);
    return file.size() > kEndOfStreamInfo ? secondsOf(packed & 0xF'FFFF'FFFFU, packed >> 44U) : std::nullopt;
}

struct Mp3Frame {
    std::uint64_t size = 0;
    std::uint64_t samples = 0;
    std::uint64_t rate = 0;
    std::uint64_t tagAt = 0; // Where an encoder's note would stand.
};

std::optional<Mp3Frame> mp3FrameAt(SoundBytes bytes) {
    constexpr std::array<std::uint64_t, 16> kKilobitsOfMpeg1{0,   32,  40,  48,  56,  64,  80,  96,
                                                             112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array<std::uint64_t, 16> kKilobitsOfMpeg2{0,  8,  16, 24,  32,  40,  48,  56,
                                                             64, 80, 96, 112, 128, 144, 160, 0};
    constexpr std::array<std::uint64_t, 4> kRates{44100, 48000, 32000, 0};
    constexpr std::array<std::uint64_t, 4> kRateDivisors{4, 0, 2, 1};
    const auto header = static_cast<std::uint32_t>(bytes.big(0, 4));
    const std::uint64_t divisor = kRateDivisors[header >> 19U & 3U];
    const bool isLayerThree = (header & 0xFFE6'0000U) == 0xFFE2'0000U;
    if (!isLayerThree || divisor == 0)
        return std::nullopt;
    const bool isMpeg1 = divisor == 1;
    const bool isMono = (header >> 6U & 3U) == 3;
    const std::uint64_t kilobits = (isMpeg1 ? kKilobitsOfMpeg1 : kKilobitsOfMpeg2)[header >> 12U & 15U];
    Mp3Frame frame{.samples = isMpeg1 ? 1152U : 576U, .rate = kRates[header >> 10U & 3U] / divisor};
    if (kilobits == 0 || frame.rate == 0)
        return std::nullopt;
    frame.size = frame.samples * 125 * kilobits / frame.rate + (header >> 9U & 1U);
    frame.tagAt = isMpeg1 ? (isMono ? 21U : 36U) : (isMono ? 13U : 21U);
    return frame.size <= bytes.size() ? std::optional(frame) : std::nullopt;
}

// The samples that decoders leave out: a first frame that only describes the file, and the silence that it tells of.
std::uint64_t mp3Padding(SoundBytes bytes, const Mp3Frame& first) {
    const SoundBytes tag = bytes.from(first.tagAt);
    if (!tag.has(0, "Xing") && !tag.has(0, "Info"))
        return 0;
    constexpr std::array<std::uint64_t, 4> kFieldSizes{4, 4, 100, 4};
    std::uint64_t encoderAt = 8;
    for (unsigned field = 0; field < kFieldSizes.size(); ++field)
        encoderAt += (tag.big(4, 4) >> field & 1U) * kFieldSizes[field];
    const std::uint64_t silence = tag.byte(encoderAt) != 0 ? tag.big(encoderAt + 21, 3) : 0;
    return first.samples + (silence >> 12U) + (silence & 0xFFFU);
}

// Two in a row, since other bytes can look like one frame by chance.
bool startsMp3Frames(SoundBytes bytes) {
    const std::optional<Mp3Frame> frame = mp3FrameAt(bytes);
    return frame && mp3FrameAt(bytes.from(frame->size));
}

// The bit rate may change from frame to frame, so they are all counted.
std::optional<double> mp3Length(SoundBytes file) {
    constexpr std::uint64_t kLongestGap = 4096;
    const auto nextFrames = [](SoundBytes bytes) {
        for (std::uint64_t gap = 0; gap < kLongestGap; ++gap)
            if (startsMp3Frames(bytes.from(gap)))
                return bytes.from(gap);
        return SoundBytes({});
    };
    file = nextFrames(file);
    const std::optional<Mp3Frame> first = mp3FrameAt(file);
    if (!first)
        return std::nullopt;
    std::uint64_t samples = 0;
    for (SoundBytes rest = file; rest.size() > 0;) {
        const std::optional<Mp3Frame> frame = mp3FrameAt(rest);
        samples += frame ? frame->samples : 0;
        rest = frame ? rest.from(frame->size) : nextFrames(rest);
    }
    return secondsOf(samples - std::min(samples, mp3Padding(file, *first)), first->rate);
}

SoundBytes afterId3Tags(SoundBytes file) {
    while (file.has(0, "ID3")) {
        std::uint64_t size = 0;
        for (std::uint64_t at = 6; at < 10; ++at)
            size = size << 7U | (file.byte(at) & 0x7FU);
        file = file.from(10 + size);
    }
    return file;
}

} // namespace

std::optional<double> soundLength(std::string_view bytes) {
    const SoundBytes file = afterId3Tags(SoundBytes(bytes));
    if (file.has(0, "RIFF"))
        return file.has(8, "WAVE") ? wavLength(file) : std::nullopt;
    if (file.has(0, "OggS"))
        return oggLength(file);
    return file.has(0, "fLaC") ? flacLength(file) : mp3Length(file);
}

} // namespace topple
