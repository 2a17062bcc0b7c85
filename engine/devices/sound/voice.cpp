#include "engine/devices/sound/voice.h"

#include "engine/devices/saved_uid.h"

namespace topple {
namespace {

// Sums of sixtieths fall just short of whole seconds.
constexpr double kTimeSlack = 1e-9;

double keptWithin(double value, double least, double most, double whenNaN) {
    return std::isnan(value) ? whenNaN : std::clamp(value, least, most);
}

} // namespace

double usableVolume(double percent) {
    return keptWithin(percent, 0, 400, 0);
}

double usablePan(double pan) {
    return keptWithin(pan, -100, 100, 0);
}

double usableRate(double rate) {
    return keptWithin(rate, 0.01, 16, 1);
}

void Voice::seek(double seconds) {
    position = keptWithin(seconds, 0, file.length, 0);
    hasJumped = true;
}

bool Voice::playOn(double seconds) {
    position += seconds * rate;
    if (position < file.length - kTimeSlack)
        return false;
    if (!isLooping || !isReal())
        return true;
    position = position < file.length ? 0 : std::fmod(position, file.length);
    return false;
}

bool Voice::fadeOn(double seconds) {
    if (!fade)
        return false;
    fade->elapsed += seconds;
    const bool isOver = fade->elapsed >= fade->seconds - kTimeSlack;
    volume = isOver ? fade->to : usableVolume(fade->from + (fade->to - fade->from) * (fade->elapsed / fade->seconds));
    return isOver;
}

Data Voice::saved() const {
    Fields fields{{"sound", isReal() ? file.path : file.name},
                  {"tag", tag},
                  {"looping", isLooping},
                  {"music", isMusic},
                  {"paused", isPaused},
                  {"muted", isMuted},
                  {"latest", isLatest},
                  {"position", position},
                  {"volume", volume},
                  {"pan", pan},
                  {"rate", rate}};
    if (fade)
        fields.append("fade", Fields{{"from", fade->from},
                                     {"to", fade->to},
                                     {"seconds", fade->seconds},
                                     {"elapsed", fade->elapsed},
                                     {"stops", fade->stopsAfter}});
    if (source) {
        fields.append("at", source->position);
        fields.append("range", source->range);
        if (source->instance)
            fields.append("uid", static_cast<double>(source->instance->uid));
    }
    return fields;
}

Voice Voice::restored(Runtime& runtime, SoundLibrary& library, const Fields& saved) {
    Voice voice{.file = library.find(runtime, saved["sound"].text()),
                .tag = saved["tag"].text(),
                .isLooping = saved["looping"].flag(),
                .isMusic = saved["music"].flag(),
                .isPaused = saved["paused"].flag(),
                .isMuted = saved["muted"].flag(),
                .isLatest = saved["latest"].flag(),
                .volume = usableVolume(saved["volume"].number()),
                .pan = usablePan(saved["pan"].number()),
                .rate = usableRate(saved["rate"].number())};
    voice.seek(saved["position"].number());
    if (const Fields& fade = saved["fade"].fields(); !fade.empty())
        voice.fade = VolumeFade{usableVolume(fade["from"].number()), usableVolume(fade["to"].number()),
                                fade["seconds"].number(), fade["elapsed"].number(), fade["stops"].flag()};
    if (saved["at"].isList())
        voice.source =
            SoundSource{saved["at"].pair(), saved["range"].number(), instanceWithSavedUid(runtime.world, saved["uid"])};
    return voice;
}

} // namespace topple
