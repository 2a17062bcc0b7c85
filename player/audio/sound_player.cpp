#include "player/audio/sound_player.h"

#include "engine/devices/sound/sound_rules.h"
#include "model/assets.h"

#include <utility>

namespace topple {

void SoundPlayer::begin(const Shared<ProjectFiles>& files) {
    mixer_.stopAll();
    mixer_.setPaused(false);
    setFiles(files);
}

void SoundPlayer::setFiles(const Shared<ProjectFiles>& files) {
    cache_.setFiles(files);
    whyUnheard_.reset();
    if (!device_ && !assetsOfKind(*files, AssetKind::Sound).empty()) {
        if (Result<std::unique_ptr<SoundDevice>> opened = SoundDevice::open(mixer_))
            device_ = std::move(*opened);
        else
            whyUnheard_ = opened.error().cause;
    }
    if (device_)
        cache_.requestShortSounds();
}

void SoundPlayer::end() {
    mixer_.stopAll();
    cache_.cancelRequests();
    // Otherwise it stays open for the next game.
    if (cache_.isIdle())
        device_.reset();
}

void SoundPlayer::apply(const SoundChange& change) {
    if (whyUnheard_)
        warnings_.push_back(*std::exchange(whyUnheard_, std::nullopt));
    if (!device_)
        return;
    if (change.voice != kPreloadingVoice)
        mixer_.apply(change);
    if (change.kind == SoundChange::Kind::Start)
        cache_.request(change.path);
}

std::vector<Message> SoundPlayer::takeWarnings() {
    for (const std::string& path : cache_.takeFailures())
        warnings_.emplace_back(TR("Player", "The sound “{0}” is damaged, so it is not heard."), soundNameOf(path));
    return std::exchange(warnings_, {});
}

} // namespace topple
