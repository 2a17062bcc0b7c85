#include "player/audio/sound_device.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <cstring>
#include <limits>

namespace topple {
namespace {

constexpr Uint16 kBufferFrames = 1024;

void SDLCALL fillFromMixer(void* mixer, Uint8* stream, int bytes) {
    static_cast<Mixer*>(mixer)->mix(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<size_t>(bytes) / sizeof(std::int16_t)});
}

} // namespace

Result<std::unique_ptr<SoundDevice>> SoundDevice::open(Mixer& mixer) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool hasDriver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (hasDriver && Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 2, kBufferFrames, nullptr, 0) == 0)
        return std::unique_ptr<SoundDevice>(new SoundDevice(mixer));
    if (hasDriver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return fail(TR("Player", "No sound device could be opened, so the game plays without sound."));
}

// SDL_mixer holds up its own stream while it decodes a file, so the mixer gets another where there can be two. With the
// driver that writes to a file there cannot.
SoundDevice::SoundDevice(Mixer& mixer) {
    const SDL_AudioSpec format{.freq = kSampleRate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = kBufferFrames,
                               .callback = fillFromMixer,
                               .userdata = &mixer};
    if (std::string_view(SDL_GetCurrentAudioDriver()) != "disk")
        ownStream_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (ownStream_ != 0)
        SDL_PauseAudioDevice(ownStream_, 0);
    else
        Mix_HookMusic(fillFromMixer, &mixer);
}

SoundDevice::~SoundDevice() {
    if (ownStream_ != 0)
        SDL_CloseAudioDevice(ownStream_);
    else
        Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::shared_ptr<const Samples> decodeSound(std::string_view bytes) {
    if (bytes.empty() || bytes.size() > std::numeric_limits<int>::max())
        return nullptr;
    const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(
        Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1), Mix_FreeChunk);
    // SDL frees a thread's last error only if it started that thread itself.
    SDL_TLSCleanup();
    if (!chunk || chunk->alen < sizeof(std::int16_t))
        return nullptr;
    auto samples = std::make_shared<Samples>(chunk->alen / sizeof(std::int16_t));
    std::memcpy(samples->data(), chunk->abuf, samples->size() * sizeof(std::int16_t));
    return samples;
}

} // namespace topple
