#include "player/web/requests_json.h"

#include "engine/devices/sound/sound_rules.h"

#include <array>

namespace topple {
namespace {

Fields fieldsOfRequest(const SoundChange& sound) {
    constexpr std::array kKinds{"start", "adjust", "seek", "stop"};
    const bool hasEnded = sound.kind == SoundChange::Kind::Stop && sound.position == kPlayedToItsEnd;
    const char* kind = hasEnded ? "finish" : kKinds.at(static_cast<size_t>(sound.kind));
    return {{"do", "sound"},
            {"change", sound.voice == kPreloadingVoice ? "preload" : kind},
            {"voice", static_cast<double>(sound.voice)},
            {"path", sound.path},
            {"looping", sound.isLooping},
            {"music", sound.isMusic},
            {"paused", sound.isPaused},
            {"gains", Vec2{std::min(1.0, 1 - sound.pan), std::min(1.0, 1 + sound.pan)} * sound.gain},
            {"rate", sound.rate},
            {"position", sound.position}};
}

Fields fieldsOfRequest(const StorageChange& change) {
    return {{"do", "store"}, {"key", change.key}, {"text", change.text ? Data(*change.text) : Data()}};
}

Fields fieldsOfRequest(const FullscreenRequest& request) {
    return {{"do", "fullscreen"}, {"on", request.isFullscreen}};
}

Fields fieldsOfRequest(const CursorRequest& request) {
    constexpr std::array kShapes{"default", "pointer", "text", "crosshair", "move", "wait", "none"};
    return {{"do", "cursor"}, {"shape", kShapes.at(static_cast<size_t>(request.shape))}};
}

Fields fieldsOfRequest(const RumbleRequest& request) {
    return {{"do", "rumble"},
            {"pad", static_cast<double>(request.pad)},
            {"strength", request.strength},
            {"seconds", request.seconds}};
}

Fields fieldsOfRequest(const QuitRequest& /*request*/) {
    return {{"do", "quit"}};
}

} // namespace

Data requestData(const HostRequest& request) {
    return std::visit([](const auto& each) { return fieldsOfRequest(each); }, request);
}

} // namespace topple
