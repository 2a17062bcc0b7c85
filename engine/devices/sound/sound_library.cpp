#include "engine/devices/sound/sound_library.h"

#include "engine/devices/sound/sound_length.h"
#include "engine/devices/sound/sound_rules.h"
#include "model/assets.h"
#include "model/named_assets.h"

namespace topple {
namespace {

// Names can be computed, so there is no end to those that lead nowhere.
constexpr size_t kMostMissingSounds = 100;
constexpr size_t kLongestSoundName = 300;

Result<SoundFile> inspectSound(Runtime& runtime, const std::string& name) {
    const ProjectFiles& files = *runtime.world.project().files;
    runtime.spend(200 * files.size());
    for (const auto& [path, bytes] : files) {
        if (assetKindOf(path) != AssetKind::Sound || (!isCalled(path, name, false) && !isCalled(path, name, true)))
            continue;
        const std::optional<double> length = soundLength(*bytes);
        if (!length)
            return fail(TR("Audio", "The sound “{0}” is damaged, or is not a WAV, Ogg Vorbis, Opus, MP3 or FLAC file."),
                        name);
        if (*length > kLongestSoundMinutes * 60)
            return fail(TR("Audio", "The sound “{0}” is longer than {1} minutes, so it is not played."), name,
                        std::to_string(kLongestSoundMinutes));
        return SoundFile{soundNameOf(path), path, *length};
    }
    return fail(TR("Audio", "The project has no sound “{0}”."), name);
}

} // namespace

SoundFile SoundLibrary::find(Runtime& runtime, std::string_view name) {
    const std::string asked(name.substr(0, byteOfCharacter(name, kLongestSoundName)));
    const std::string key = nameKey(asked);
    runtime.spend(30 + key.size());
    if (const auto found = known_.find(key); found != known_.end())
        return found->second;
    const Result<SoundFile> inspected = inspectSound(runtime, asked);
    if (!inspected && known_.size() >= runtime.world.project().files->size() + kMostMissingSounds)
        return {asked};
    const SoundFile& file = known_[key] = inspected.value_or(SoundFile{asked});
    if (!inspected)
        runtime.notices.warnOnce(&file, {}, [&] { return runtime.noticeHere(inspected.error().cause); });
    return file;
}

} // namespace topple
