#include "player/host/game_host.h"

#include <utility>

namespace topple {

StoredTexts GameHost::begin(const Project& project, const std::optional<Path>& storageFile) {
    end();
    isPaused_ = false;
    sound_.begin(project.files);
    hasGame_ = true;
    return storageFile ? storage_.emplace(*storageFile).texts() : StoredTexts();
}

void GameHost::end() {
    if (!std::exchange(hasGame_, false))
        return;
    sound_.end();
    if (gamepads_)
        gamepads_->startOver();
    if (storage_)
        storage_->flush();
    collectWarnings();
    storage_.reset();
}

void GameHost::silence() {
    sound_.stopAll();
    if (gamepads_)
        gamepads_->stopRumbling();
}

void GameHost::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    sound_.setPaused(isPaused);
    if (isPaused && gamepads_)
        gamepads_->stopRumbling();
}

// Not in `begin`: finding them takes time, which the game can spend on starting.
Gamepads& GameHost::gamepads() {
    return gamepads_ ? *gamepads_ : gamepads_.emplace();
}

std::vector<InputEvent> GameHost::pollInput() {
    return hasGame_ ? gamepads().poll() : std::vector<InputEvent>();
}

WindowWishes GameHost::carryOut(const std::vector<HostRequest>& requests) {
    WindowWishes wishes;
    if (!hasGame_)
        return wishes;
    std::map<size_t, RumbleRequest> latestRumbles;
    for (const HostRequest& request : requests) {
        if (const auto* sound = std::get_if<SoundChange>(&request))
            sound_.apply(*sound);
        else if (const auto* change = std::get_if<StorageChange>(&request); change != nullptr && storage_)
            storage_->apply(*change);
        else if (const auto* rumble = std::get_if<RumbleRequest>(&request))
            latestRumbles[rumble->pad] = *rumble;
        else if (const auto* fullscreen = std::get_if<FullscreenRequest>(&request))
            wishes.isFullscreen = fullscreen->isFullscreen;
        else if (const auto* cursor = std::get_if<CursorRequest>(&request))
            wishes.cursor = cursor->shape;
        else if (std::holds_alternative<QuitRequest>(request))
            wishes.wantsToQuit = true;
    }
    // SDL ends a rumble only while it is polled.
    if (!isPaused_)
        for (const auto& [pad, rumble] : latestRumbles)
            gamepads().rumble(rumble);
    return wishes;
}

std::vector<Message> GameHost::takeWarnings() {
    collectWarnings();
    return std::exchange(warnings_, {});
}

void GameHost::collectWarnings() {
    for (Message& warning : sound_.takeWarnings())
        warnings_.push_back(std::move(warning));
    if (storage_)
        for (Message& warning : storage_->takeWarnings())
            warnings_.push_back(std::move(warning));
}

} // namespace topple
