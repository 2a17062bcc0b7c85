#pragma once

#include "base/result.h"
#include "player/audio/mixer.h"

namespace topple {

// The machine's speakers, which play a mixer for as long as this lives.
class SoundDevice {
public:
    static Result<std::unique_ptr<SoundDevice>> open(Mixer& mixer);
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

private:
    explicit SoundDevice(Mixer& mixer);

    std::uint32_t ownStream_ = 0; // None where the mixer has to share SDL_mixer's.
};

// A whole file, as the mixer wants it. Null if it is damaged. On any thread, but only while a device is open.
// SDL 2.26 can drop the last 512 samples of a compressed file that is not at the mixer's rate.
std::shared_ptr<const Samples> decodeSound(std::string_view bytes);

} // namespace topple
