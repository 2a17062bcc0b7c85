#include "player/audio/mixer.h"

#include "engine/devices/sound/sound_rules.h"

namespace topple {
namespace {

constexpr double kGainStep = 1.0 / 256;
// How far the speakers may be behind the game, through their buffers.
constexpr double kLongestLag = 0.25 * kSampleRate;

double steppedToward(double gain, double wanted) {
    return std::abs(wanted - gain) <= kGainStep ? wanted : gain + std::copysign(kGainStep, wanted - gain);
}

std::int16_t clipped(double sample) {
    return static_cast<std::int16_t>(std::lround(std::clamp(sample, -32768.0, 32767.0)));
}

} // namespace

void Mixer::apply(const SoundChange& change) {
    const std::lock_guard lock(mutex_);
    if (change.kind == SoundChange::Kind::Start) {
        Channel& started = channels_.emplace_back(Channel{.settings = change, .frame = change.position * kSampleRate});
        started.gains = change.position == 0 ? wantedGains(started) : Vec2{};
        return;
    }
    const auto channel = std::find_if(channels_.begin(), channels_.end(),
                                      [&](const Channel& each) { return each.settings.voice == change.voice; });
    if (channel == channels_.end())
        return;
    if (change.kind == SoundChange::Kind::Stop) {
        stop(*channel, change.position == kPlayedToItsEnd);
        std::erase_if(channels_, [](const Channel& each) { return each.isOver; });
        return;
    }
    channel->settings = change;
    if (change.kind == SoundChange::Kind::Seek)
        channel->frame = change.position * kSampleRate;
}

void Mixer::supply(const std::string& path, const std::shared_ptr<const Samples>& samples) {
    const std::lock_guard lock(mutex_);
    for (Channel& channel : channels_) {
        if (!channel.samples && channel.settings.path == path) {
            channel.samples = samples;
            channel.isOver = !samples || samples->size() < 2;
        }
    }
    std::erase_if(channels_, [](const Channel& channel) { return channel.isOver; });
}

void Mixer::setPaused(bool isPaused) {
    const std::lock_guard lock(mutex_);
    isPaused_ = isPaused;
}

void Mixer::setMuted(bool isMuted) {
    const std::lock_guard lock(mutex_);
    isMuted_ = isMuted;
}

void Mixer::stopAll() {
    const std::lock_guard lock(mutex_);
    channels_.clear();
}

void Mixer::mix(std::span<std::int16_t> output) {
    const std::lock_guard lock(mutex_);
    sums_.assign(output.size() / 2, {});
    if (!isPaused_)
        for (Channel& channel : channels_)
            addToSums(channel);
    std::erase_if(channels_, [](const Channel& channel) { return channel.isOver; });
    for (size_t frame = 0; frame < sums_.size(); ++frame) {
        output[2 * frame] = clipped(sums_[frame].x);
        output[2 * frame + 1] = clipped(sums_[frame].y);
    }
}

Vec2 Mixer::wantedGains(const Channel& channel) const {
    const SoundChange& settings = channel.settings;
    if (isMuted_ || channel.isStopping || settings.isPaused)
        return {};
    return Vec2{std::min(1.0, 1 - settings.pan), std::min(1.0, 1 + settings.pan)} * settings.gain;
}

void Mixer::stop(Channel& channel, bool hasPlayedToItsEnd) const {
    const double framesLeft = channel.samples ? static_cast<double>(channel.samples->size()) / 2 - channel.frame : 0;
    const bool isJustBehind =
        framesLeft / channel.settings.rate <= kLongestLag + static_cast<double>(channel.framesWaited);
    if (hasPlayedToItsEnd && isJustBehind && !isPaused_)
        return;
    channel.isStopping = true;
    channel.isOver = isPaused_ || !channel.samples;
}

void Mixer::addToSums(Channel& channel) {
    if (!channel.samples) {
        channel.framesWaited += sums_.size();
        return;
    }
    const Samples& samples = *channel.samples;
    const size_t frameCount = samples.size() / 2;
    const auto frameAt = [&](size_t frame) {
        return Vec2{static_cast<double>(samples[2 * frame]), static_cast<double>(samples[2 * frame + 1])};
    };
    const SoundChange& settings = channel.settings;
    const Vec2 wanted = wantedGains(channel);
    for (Vec2& sum : sums_) {
        if (settings.isLooping && channel.frame >= static_cast<double>(frameCount))
            channel.frame = std::fmod(channel.frame, static_cast<double>(frameCount));
        const auto frame = static_cast<size_t>(channel.frame);
        const bool hasFadedOut = channel.gains == Vec2{};
        channel.isOver = frame >= frameCount || (channel.isStopping && hasFadedOut);
        if (channel.isOver || (settings.isPaused && hasFadedOut))
            return;
        const size_t afterLast = settings.isLooping ? 0 : frame;
        const Vec2 rise = frameAt(frame + 1 < frameCount ? frame + 1 : afterLast) - frameAt(frame);
        channel.gains = {steppedToward(channel.gains.x, wanted.x), steppedToward(channel.gains.y, wanted.y)};
        sum = sum + scaled(frameAt(frame) + rise * (channel.frame - static_cast<double>(frame)), channel.gains);
        channel.frame += settings.rate;
    }
}

} // namespace topple
