#include "importer/source/webm_sound.h"

#include <ogg/ogg.h>
#include <opus/opus.h>
#include <webm/buffer_reader.h>
#include <webm/webm_parser.h>

namespace topple {
namespace {

using Packet = std::vector<std::uint8_t>;
constexpr int kOpusRate = 48'000;

class OpusCollector : public webm::Callback {
public:
    Packet head;
    std::vector<Packet> packets;
    std::int64_t paddingSamples = 0; // At the end.

    webm::Status OnTrackEntry(const webm::ElementMetadata& /*metadata*/, const webm::TrackEntry& track) override {
        if (head.empty() && track.codec_id.value() == "A_OPUS") {
            head = track.codec_private.value();
            track_ = track.track_number.value();
        }
        return webm::Status(webm::Status::kOkCompleted);
    }

    webm::Status OnSimpleBlockBegin(const webm::ElementMetadata& metadata, const webm::SimpleBlock& block,
                                    webm::Action* action) override {
        return OnBlockBegin(metadata, block, action);
    }

    webm::Status OnBlockBegin(const webm::ElementMetadata& /*metadata*/, const webm::Block& block,
                              webm::Action* action) override {
        *action = !head.empty() && block.track_number == track_ ? webm::Action::kRead : webm::Action::kSkip;
        return webm::Status(webm::Status::kOkCompleted);
    }

    webm::Status OnBlockGroupEnd(const webm::ElementMetadata& /*metadata*/, const webm::BlockGroup& group) override {
        paddingSamples = std::llround(static_cast<double>(group.discard_padding.value()) * kOpusRate / 1e9);
        return webm::Status(webm::Status::kOkCompleted);
    }

    webm::Status OnFrame(const webm::FrameMetadata& /*metadata*/, webm::Reader* reader,
                         std::uint64_t* remaining) override {
        constexpr std::uint64_t kLargestPacket = 1 << 20;
        if (*remaining == 0 || *remaining > kLargestPacket)
            return webm::Status(webm::Status::kInvalidElementSize);
        Packet& packet = packets.emplace_back(*remaining);
        std::uint64_t count = 0;
        reader->Read(packet.size(), packet.data(), &count);
        *remaining -= count;
        return webm::Status(*remaining == 0 ? webm::Status::kOkCompleted : webm::Status::kEndOfFile);
    }

private:
    std::uint64_t track_ = 0;
};

class OggWriter {
public:
    OggWriter() { ogg_stream_init(&stream_, 1); }
    OggWriter(const OggWriter&) = delete;
    OggWriter& operator=(const OggWriter&) = delete;
    ~OggWriter() { ogg_stream_clear(&stream_); }

    // A header has no samples, and a page of its own.
    void add(Packet& bytes, std::int64_t samplesSoFar, bool isLast) {
        ogg_packet packet{.packet = bytes.data(),
                          .bytes = static_cast<long>(bytes.size()),
                          .e_o_s = isLast ? 1 : 0,
                          .granulepos = samplesSoFar};
        ogg_stream_packetin(&stream_, &packet);
        const auto takePage = samplesSoFar == 0 || isLast ? ogg_stream_flush : ogg_stream_pageout;
        for (ogg_page page; takePage(&stream_, &page) != 0;) {
            file.insert(file.end(), page.header, page.header + page.header_len);
            file.insert(file.end(), page.body, page.body + page.body_len);
        }
    }

    std::string file;

private:
    ogg_stream_state stream_{};
};

} // namespace

std::optional<std::string> oggOpusOfWebm(const std::string& bytes) {
    OpusCollector found;
    webm::BufferReader reader(Packet(bytes.begin(), bytes.end()));
    if (!webm::WebmParser().Feed(&found, &reader).completed_ok() || found.packets.empty())
        return std::nullopt;
    OggWriter writer;
    // With no vendor and no comments.
    Packet tags{'O', 'p', 'u', 's', 'T', 'a', 'g', 's', 0, 0, 0, 0, 0, 0, 0, 0};
    writer.add(found.head, 0, false);
    writer.add(tags, 0, false);
    std::int64_t samples = 0;
    for (Packet& packet : found.packets) {
        const int count = opus_packet_get_nb_samples(packet.data(), static_cast<opus_int32>(packet.size()), kOpusRate);
        if (count <= 0)
            return std::nullopt;
        const bool isLast = &packet == &found.packets.back();
        samples += count - (isLast ? std::clamp<std::int64_t>(found.paddingSamples, 0, count - 1) : 0);
        writer.add(packet, samples, isLast);
    }
    return std::move(writer.file);
}

} // namespace topple
