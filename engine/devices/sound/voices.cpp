#include "engine/devices/sound/voices.h"

#include "engine/devices/saved_uid.h"
#include "engine/devices/sound/sound_rules.h"

namespace topple {
namespace {

constexpr std::array<const char*, 3> kChannelKeys{"volume", "musicVolume", "effectsVolume"};

bool soundsAlike(const SoundChange& a, const SoundChange& b) {
    return a.isLooping == b.isLooping && a.isPaused == b.isPaused && a.gain == b.gain && a.pan == b.pan &&
           a.rate == b.rate;
}

} // namespace

void Voices::play(Runtime& runtime, Voice voice) {
    runtime.spend(50 + 2 * voices_.size());
    if (voice.tag.empty())
        voice.tag = voice.file.name;
    voice.isLatest = true;
    voice.id = ++lastId_;
    for (Voice& other : voices_) {
        other.isLatest = false;
        if (voice.isMusic && other.isMusic && other.file.path == voice.file.path) {
            voice.id = other.id;
            voice.position = other.position;
            voice.hasJumped = other.hasJumped;
        }
    }
    if (voice.isMusic)
        std::erase_if(voices_, [](const Voice& other) { return other.isMusic; });
    if (voices_.size() >= kMaxVoices)
        makeRoom(runtime);
    voices_.push_back(std::move(voice));
}

void Voices::preload(const SoundFile& file) {
    if (!file.path.empty())
        toPreload_.insert(file.path);
}

// Time passes before any event runs, so that a sound never loses the frame in which it was started.
void Voices::before(Runtime& runtime, Phase phase) {
    if (phase == Phase::Move) {
        for (auto voice = voices_.begin(); voice != voices_.end();)
            voice = advance(*voice, runtime.clock.unscaledDt) ? std::next(voice) : voices_.erase(voice);
    } else if (phase == Phase::React) {
        for (const Ending& ending : std::exchange(endings_, {}))
            runtime.fire(*ending.cause, ending.tag);
    }
}

void Voices::after(Runtime& runtime, Phase phase) {
    if (phase == Phase::Look && listener)
        if (const std::optional<Instance> hearer = runtime.world.find(*listener); !hearer || hearer->isDestroyed())
            listener.reset();
    if (phase != Phase::Look || (voices_.empty() && told_.empty() && toPreload_.empty()))
        return;
    followSources(runtime.world);
    tellHost(runtime);
}

Data Voices::saved() const {
    Fields fields;
    // The volumes and the silence are for the hash alone: they are the player's, and loading leaves them as they are.
    for (size_t channel = 0; channel < volumes_.size(); ++channel)
        appendUnless(fields, kChannelKeys[channel], volumes_[channel], 100);
    appendUnless(fields, "silent", isSilent, false);
    if (listener)
        fields.append("listener", static_cast<double>(listener->uid));
    Data::List voices;
    for (const Voice& voice : voices_)
        voices.push_back(voice.saved());
    if (!voices.empty())
        fields.append("voices", std::move(voices));
    return fields.empty() ? Data() : Data(std::move(fields));
}

void Voices::restore(Runtime& runtime, const Data& saved) {
    const Fields& fields = saved.fields();
    listener = instanceWithSavedUid(runtime.world, fields["listener"]);
    voices_.clear();
    for (const Data& voice : fields["voices"].list()) {
        if (voices_.size() == kMaxVoices)
            break;
        voices_.push_back(Voice::restored(runtime, library, voice.fields()));
        voices_.back().id = ++lastId_;
    }
}

std::unique_ptr<Service> Voices::carriedOver() const {
    auto copy = std::make_unique<Voices>(*this);
    copy->library = {};
    return copy;
}

// The oldest short sound is the least missed.
void Voices::makeRoom(Runtime& runtime) {
    const auto worth = [](const Voice& voice) { return voice.isMusic ? 2 : static_cast<int>(voice.isLooping); };
    voices_.erase(std::min_element(voices_.begin(), voices_.end(),
                                   [&](const Voice& a, const Voice& b) { return worth(a) < worth(b); }));
    runtime.notices.warnOnce(this, {}, [&] {
        return runtime.noticeHere(
            {TR("Audio",
                "More than {0} sounds would play at once, so the oldest was stopped. Is a sound started on every frame?"),
             std::to_string(kMaxVoices)});
    });
}

bool Voices::advance(Voice& voice, double seconds) {
    if (voice.isPaused)
        return true;
    if (voice.fadeOn(seconds)) {
        endings_.push_back({&kSoundFaded, voice.tag});
        if (std::exchange(voice.fade, std::nullopt)->stopsAfter)
            return false;
    }
    if (!voice.playOn(seconds))
        return true;
    endings_.push_back({&kSoundEnded, voice.tag});
    if (const auto told = told_.find(voice.id); told != told_.end())
        told->second.position = kPlayedToItsEnd;
    return false;
}

// When its instance is gone, a sound finishes where that was. A loop would never finish, so it stops looping.
void Voices::followSources(World& world) {
    for (Voice& voice : voices_) {
        if (!voice.source || !voice.source->instance)
            continue;
        if (const std::optional<Instance> instance = world.find(*voice.source->instance)) {
            voice.source->position = instance->position();
        } else {
            voice.source->instance.reset();
            voice.isLooping = false;
        }
    }
}

SoundChange Voices::heardAs(const Voice& voice, Vec2 ear) const {
    const Channel channel = voice.isMusic ? Channel::Music : Channel::Effects;
    double gain = voice.volume / 100 * (volumes_.front() / 100) * (volumes_.at(static_cast<size_t>(channel)) / 100);
    double pan = voice.pan;
    if (voice.source) {
        const Vec2 away = (voice.source->position - ear) / std::max(1.0, voice.source->range);
        gain *= length(away) < 1 ? 1 - length(away) : 0;
        pan = usablePan(pan + 200 * away.x);
    }
    return {.voice = voice.id,
            .path = voice.file.path,
            .isLooping = voice.isLooping,
            .isMusic = voice.isMusic,
            .isPaused = voice.isPaused,
            .gain = isSilent || voice.isMuted ? 0 : gain,
            .pan = pan / 100,
            .rate = voice.rate,
            .position = voice.position};
}

void Voices::tellHost(Runtime& runtime) {
    using Kind = SoundChange::Kind;
    const auto tell = [&](Kind kind, SoundChange change) {
        change.kind = kind;
        runtime.host.request(std::move(change));
    };
    for (const std::string& path : std::exchange(toPreload_, {}))
        tell(Kind::Start, {.voice = kPreloadingVoice, .path = path});
    std::map<std::uint64_t, SoundChange> before = std::exchange(told_, {});
    const std::optional<Instance> hearer = listener ? runtime.world.find(*listener) : std::nullopt;
    const Vec2 ear = hearer ? hearer->position() : runtime.world.view().centre();
    for (Voice& voice : voices_) {
        if (!voice.isReal())
            continue;
        const SoundChange& now = told_[voice.id] = heardAs(voice, ear);
        const auto known = before.extract(voice.id);
        const bool hasJumped = std::exchange(voice.hasJumped, false);
        if (known.empty())
            tell(Kind::Start, now);
        else if (hasJumped || !soundsAlike(known.mapped(), now))
            tell(hasJumped ? Kind::Seek : Kind::Adjust, now);
    }
    for (const auto& [id, over] : before)
        tell(Kind::Stop, over);
}

} // namespace topple
