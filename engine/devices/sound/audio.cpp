#include "base/portable_math.h"
#include "engine/devices/device_kinds.h"
#include "engine/devices/sound/voices.h"
#include "engine/events/declare.h"
#include "eventsheets/name_labels.h"

namespace topple {
namespace {

// Tags are compared in every frame, and go into saved games.
constexpr size_t kLongestSoundTag = 300;

Voices& voicesOf(Runtime& runtime) {
    return runtime.service<Voices>();
}

std::string_view usableTag(std::string_view tag) {
    return tag.substr(0, byteOfCharacter(tag, kLongestSoundTag));
}

// Oldest first. Good until a sound is played or stopped.
std::vector<Voice*> voicesTagged(Runtime& runtime, std::string_view tag) {
    tag = usableTag(tag);
    std::vector<Voice*> tagged;
    runtime.spend((1 + voicesOf(runtime).all().size()) * (4 + tag.size()));
    for (Voice& voice : voicesOf(runtime).all())
        if (voice.answersTo(tag))
            tagged.push_back(&voice);
    return tagged;
}

Parameter<std::string> soundTag(Phrase whenEmpty = TR("Audio", "the latest sound")) {
    Parameter<std::string> tag = parameter::tag();
    tag.descriptor.whenEmpty = whenEmpty;
    return tag;
}

Parameter<std::string> newSoundTag() {
    return parameter::extra(soundTag(TR("Audio", "the sound's name")));
}

Parameter<double> volumeParameter(const char* fallback = "100") {
    return parameter::number("volume", TR("Audio", "Volume (%)"), fallback);
}

Parameter<bool> loopParameter(bool fallback) {
    return parameter::flag("loop", TR("Audio", "Loop"), fallback);
}

Parameter<double> rangeParameter() {
    return parameter::extra(parameter::number("range", TR("Audio", "Heard up to (px)"), "1000"));
}

Voice voiceOf(Runtime& runtime, const std::string& sound, double volume, bool isLooping, const std::string& tag) {
    return {.file = voicesOf(runtime).library.find(runtime, sound),
            .tag = std::string(usableTag(tag)),
            .isLooping = isLooping,
            .volume = usableVolume(volume)};
}

void playFrom(Runtime& runtime, Voice voice, const SoundSource& source) {
    voice.source = source;
    voicesOf(runtime).play(runtime, std::move(voice));
}

void declarePlaying(KindBuilder& audio) {
    using Text = const std::string&;
    using parameter::extra;
    audio.category(TR("Audio", "Playing"));
    audio.action(
        {"play", TR("Audio", "Play sound"), TR("Audio", "Play {sound}"),
         TR("Audio",
            "Plays a sound, along with any others. Other actions find it by its tag, which is the sound's name unless you give one.")},
        Parameters(parameter::sound(), extra(volumeParameter()), extra(loopParameter(false)), newSoundTag()),
        [](Runtime& runtime, Text sound, double volume, bool isLooping, Text tag) {
            voicesOf(runtime).play(runtime, voiceOf(runtime, sound, volume, isLooping, tag));
        });
    audio.action(
        {"play-music", TR("Audio", "Play music"), TR("Audio", "Play {sound} as the music"),
         TR("Audio",
            "Plays a sound in place of the music so far. If it is the music already, it just goes on, so a layout can start it each time.")},
        Parameters(parameter::sound(), extra(volumeParameter()), extra(loopParameter(true)),
                   extra(parameter::tag("\"music\""))),
        [](Runtime& runtime, Text sound, double volume, bool isLooping, Text tag) {
            Voice voice = voiceOf(runtime, sound, volume, isLooping, tag);
            voice.isMusic = true;
            voicesOf(runtime).play(runtime, std::move(voice));
        });
    audio.action(
        {"stop", TR("Audio", "Stop"), TR("Audio", "Stop {tag}"),
         TR("Audio", "Stops the sounds with this tag. An empty tag stands for the sound that was started last.")},
        Parameters(soundTag()), [](Runtime& runtime, Text tag) {
            if (!voicesTagged(runtime, tag).empty())
                std::erase_if(voicesOf(runtime).all(),
                              [&](const Voice& voice) { return voice.answersTo(usableTag(tag)); });
        });
    audio.action({"stop-all", TR("Audio", "Stop all"), TR("Audio", "Stop all sounds"),
                  TR("Audio", "Stops every sound, and the music.")},
                 Parameters(), [](Runtime& runtime) { voicesOf(runtime).all().clear(); });
    audio.action({"set-paused", TR("Audio", "Set paused"), TR("Audio", "Set {tag} paused: {paused}"),
                  TR("Audio", "Holds the sounds with this tag where they are, or lets them go on.")},
                 Parameters(soundTag(), parameter::flag("paused", TR("Audio", "Paused"))),
                 [](Runtime& runtime, Text tag, bool isPaused) {
                     for (Voice* voice : voicesTagged(runtime, tag))
                         voice->isPaused = isPaused;
                 });
    audio.action(
        {"set-all-paused", TR("Audio", "Set all paused"), TR("Audio", "Set all sounds paused: {paused}"),
         TR("Audio",
            "Holds every sound that is playing, or lets them all go on: for a pause menu, since the time scale leaves sounds alone.")},
        Parameters(parameter::flag("paused", TR("Audio", "Paused"))), [](Runtime& runtime, bool isPaused) {
            runtime.spend(voicesOf(runtime).all().size());
            for (Voice& voice : voicesOf(runtime).all())
                voice.isPaused = isPaused;
        });
    audio.action(
        {"preload", TR("Audio", "Preload"), TR("Audio", "Preload {sound}"),
         TR("Audio",
            "Gets a long sound ready in the background, so that it starts at once when it is played. Short ones are always ready.")},
        Parameters(parameter::sound()), [](Runtime& runtime, Text sound) {
            voicesOf(runtime).preload(voicesOf(runtime).library.find(runtime, sound));
        });
}

void declareSoundProgress(KindBuilder& audio) {
    const auto hasThatTag = [](Runtime& runtime, const std::string& tag) {
        return tag.empty() || sameName(usableTag(tag), runtime.triggerTag);
    };
    audio.condition(
        {"is-playing", TR("Audio", "Is playing"), TR("Audio", "{tag} is playing"),
         TR("Audio", "True while a sound with this tag is playing and not paused, even if it cannot be heard.")},
        Parameters(soundTag()), [](Runtime& runtime, const std::string& tag) {
            const std::vector<Voice*> tagged = voicesTagged(runtime, tag);
            return std::any_of(tagged.begin(), tagged.end(), std::mem_fn(&Voice::isPlaying));
        });
    audio.condition({"is-any-playing", TR("Audio", "Is any playing"), TR("Audio", "Any sound is playing"),
                     TR("Audio", "True while any sound or music is playing and not paused.")},
                    Parameters(), [](Runtime& runtime) {
                        const std::vector<Voice>& all = voicesOf(runtime).all();
                        return std::any_of(all.begin(), all.end(), std::mem_fn(&Voice::isPlaying));
                    });
    audio.condition({"is-paused", TR("Audio", "Is paused"), TR("Audio", "{tag} is paused"),
                     TR("Audio", "True while a sound with this tag is paused.")},
                    Parameters(soundTag()), [](Runtime& runtime, const std::string& tag) {
                        const std::vector<Voice*> tagged = voicesTagged(runtime, tag);
                        return std::any_of(tagged.begin(), tagged.end(), std::mem_fn(&Voice::isPaused));
                    });
    audio.trigger(
        kSoundEnded,
        {"on-finished", TR("Audio", "On ended"), TR("Audio", "On {tag} ended"),
         TR("Audio",
            "Runs when a sound with this tag has played to its end, but not when it is stopped. An empty tag stands for any sound.")},
        Parameters(soundTag(TR("Audio", "any sound"))), hasThatTag);
    audio.trigger(
        kSoundFaded,
        {"on-fade-finished", TR("Audio", "On fade ended"), TR("Audio", "On the fade of {tag} ended"),
         TR("Audio",
            "Runs when a sound with this tag has faded to its new volume. An empty tag stands for any sound.")},
        Parameters(soundTag(TR("Audio", "any sound"))), hasThatTag);
    audio.expression("Tag", TR("Audio", "In “On ended” and “On fade ended”, the tag of that sound."),
                     [](Runtime& runtime) { return runtime.triggerTag; });
    audio.expression(
        "Length", TR("Audio", "How many seconds the sound of this name lasts, whether it is playing or not."),
        [](Runtime& runtime, const std::string& sound) {
            return voicesOf(runtime).library.find(runtime, sound).length;
        },
        name_label::kSound);
}

// Of the latest with the tag, and 0 with none.
void declareReading(KindBuilder& audio, const char* name, Phrase help, double (*read)(const Voice& voice)) {
    audio.expression(
        name, help,
        [read](Runtime& runtime, const std::string& tag) {
            const std::vector<Voice*> tagged = voicesTagged(runtime, tag);
            return tagged.empty() ? 0 : read(*tagged.back());
        },
        TR("Audio", "tag"));
}

template <class Value>
void declareSetting(KindBuilder& audio, const About& about, Parameter<Value> value,
                    std::type_identity_t<void (*)(Voice&, Value)> set) {
    audio.action(about, Parameters(soundTag(), std::move(value)),
                 [set](Runtime& runtime, const std::string& tag, Value given) {
                     for (Voice* voice : voicesTagged(runtime, tag))
                         set(*voice, given);
                 });
}

void declareSoundSettings(KindBuilder& audio) {
    audio.category(TR("Audio", "While it plays"));
    declareSetting(audio,
                   {"set-looping", TR("Audio", "Set looping"), TR("Audio", "Set {tag} looping: {loop}"),
                    TR("Audio", "Makes the sounds with this tag start again at their end, or finish there.")},
                   loopParameter(true), [](Voice& voice, bool isLooping) { voice.isLooping = isLooping; });
    declareSetting(audio,
                   {"seek", TR("Audio", "Seek"), TR("Audio", "Move {tag} to {seconds} seconds"),
                    TR("Audio", "Makes the sounds with this tag go on from another point.")},
                   parameter::number("seconds", TR("Audio", "Seconds")),
                   [](Voice& voice, double seconds) { voice.seek(seconds); });
    declareSetting(
        audio,
        {"set-rate", TR("Audio", "Set speed and pitch"), TR("Audio", "Set the speed of {tag} to {rate}"),
         TR("Audio",
            "1 is normal, and 2 is twice as fast and an octave higher. Right after Play, random(0.9, 1.1) keeps a sound from getting dull.")},
        parameter::number("rate", TR("Audio", "Speed"), "1"),
        [](Voice& voice, double rate) { voice.rate = usableRate(rate); });
    declareSetting(
        audio,
        {"set-pan", TR("Audio", "Set pan"), TR("Audio", "Set the pan of {tag} to {pan}"),
         TR("Audio", "Moves the sounds with this tag between the speakers: -100 is left, 0 the middle and 100 right.")},
        parameter::number("pan", TR("Audio", "Pan")), [](Voice& voice, double pan) { voice.pan = usablePan(pan); });
    declareReading(audio, "Position",
                   TR("Audio", "How many seconds into its sound the one with this tag is, or 0 if there is none."),
                   [](const Voice& voice) { return voice.position; });
    declareReading(audio, "Duration",
                   TR("Audio", "How many seconds the sound with this tag lasts in all, or 0 if there is none."),
                   [](const Voice& voice) { return voice.file.length; });
    declareReading(audio, "Rate", TR("Audio", "The speed of the sound with this tag: 1 is normal."),
                   [](const Voice& voice) { return voice.rate; });
    declareReading(audio, "Pan", TR("Audio", "The pan of the sound with this tag, from -100 to 100."),
                   [](const Voice& voice) { return voice.pan; });
}

void declareVolume(KindBuilder& audio) {
    audio.category(TR("Audio", "Volume"));
    declareSetting(
        audio,
        {"set-volume", TR("Audio", "Set volume"), TR("Audio", "Set the volume of {tag} to {volume}%"),
         TR("Audio", "100% is as the sound was recorded, 0% is silent, and 400% is the most. It ends a fade.")},
        volumeParameter(), [](Voice& voice, double volume) {
            voice.volume = usableVolume(volume);
            voice.fade.reset();
        });
    audio.action(
        {"fade", TR("Audio", "Fade"), TR("Audio", "Fade {tag} to {volume}% over {seconds} seconds"),
         TR("Audio", "Changes the volume bit by bit. To fade in, play a sound at 0% and then fade it to 100%.")},
        Parameters(soundTag(), volumeParameter("0"), parameter::number("seconds", TR("Audio", "Seconds"), "1"),
                   parameter::extra(parameter::flag("stop", TR("Audio", "Then stop it"), false))),
        [](Runtime& runtime, const std::string& tag, double volume, double seconds, bool stopsAfter) {
            for (Voice* voice : voicesTagged(runtime, tag))
                voice->fade = VolumeFade{voice->volume, usableVolume(volume), seconds > 0 ? seconds : 0, 0, stopsAfter};
        });
    declareSetting(audio,
                   {"set-muted", TR("Audio", "Set muted"), TR("Audio", "Set {tag} muted: {muted}"),
                    TR("Audio", "Muted sounds play on unheard, and keep their volume.")},
                   parameter::flag("muted", TR("Audio", "Muted")),
                   [](Voice& voice, bool isMuted) { voice.isMuted = isMuted; });
    declareReading(audio, "Volume",
                   TR("Audio", "The volume of the sound with this tag, in percent, or 0 if there is none."),
                   [](const Voice& voice) { return voice.volume; });
    audio.expression(
        "FromDecibels", TR("Audio", "The volume in percent for a number of decibels: 0 gives 100, and -6 about 50."),
        [](double decibels) { return 100 * portable::pow(10, decibels / 20); }, TR("Audio", "decibels"));
    audio.expression(
        "ToDecibels", TR("Audio", "The decibels for a volume in percent: 100 gives 0, and 50 about -6."),
        [](double percent) { return 20 * portable::log10(percent / 100); }, TR("Audio", "percent"));
}

void declareMasterVolume(KindBuilder& audio) {
    using Channel = Voices::Channel;
    const Parameter<Channel> channel{parameter::choice("of", TR("Audio", "Of"),
                                                       {{"everything", TR("Audio", "everything")},
                                                        {"music", TR("Audio", "the music")},
                                                        {"effects", TR("Audio", "all but the music")}})
                                         .descriptor};
    audio.action(
        {"set-master-volume", TR("Audio", "Set master volume"),
         TR("Audio", "Set the master volume of {of} to {volume}%"),
         TR("Audio",
            "Makes sounds quieter or louder on top of their own volumes, also those that are played later: for the sliders of a settings screen.")},
        Parameters(channel, volumeParameter()),
        [](Runtime& runtime, Channel of, double volume) { voicesOf(runtime).volumeOf(of) = usableVolume(volume); });
    audio.action({"set-silent", TR("Audio", "Set silent"), TR("Audio", "Set silent to {silent}"),
                  TR("Audio", "While the game is silent, all its sounds play on unheard.")},
                 Parameters(parameter::flag("silent", TR("Audio", "Silent"))),
                 [](Runtime& runtime, bool isSilent) { voicesOf(runtime).isSilent = isSilent; });
    audio.action({"toggle-silent", TR("Audio", "Toggle silent"), TR("Audio", "Toggle silent"),
                  TR("Audio", "Turns all sound off if it is on, and on if it is off: for a mute button.")},
                 Parameters(), [](Runtime& runtime) { voicesOf(runtime).isSilent = !voicesOf(runtime).isSilent; });
    audio.condition({"is-silent", TR("Audio", "Is silent"), TR("Audio", "Is silent"),
                     TR("Audio", "True while all sound is turned off by “Set silent”.")},
                    Parameters(), [](Runtime& runtime) { return voicesOf(runtime).isSilent; });
    const auto reading = [](Channel of) { return [of](Runtime& runtime) { return voicesOf(runtime).volumeOf(of); }; };
    audio.expression("MasterVolume", TR("Audio", "The master volume of everything, in percent."),
                     reading(Channel::Everything));
    audio.expression("MusicVolume", TR("Audio", "The master volume of the music, in percent."),
                     reading(Channel::Music));
    audio.expression("EffectsVolume", TR("Audio", "The master volume of all but the music, in percent."),
                     reading(Channel::Effects));
}

void declarePlacedSounds(KindBuilder& audio) {
    using Text = const std::string&;
    using parameter::extra;
    audio.category(TR("Audio", "Sounds with a place"));
    audio.action(
        {"play-at-object", TR("Audio", "Play at object"), TR("Audio", "Play {sound} at {object}"),
         TR("Audio",
            "Plays a sound that moves with the first picked instance: from its side, and the quieter the further it is from the listener. It stops looping when the instance is gone.")},
        Parameters(parameter::sound(), parameter::object(), extra(volumeParameter()), extra(loopParameter(false)),
                   rangeParameter(), newSoundTag()),
        [](Runtime& runtime, Text sound, Pickable type, double volume, bool isLooping, double range, Text tag) {
            if (const std::optional<Instance> instance = runtime.instanceAtCursor(type))
                playFrom(runtime, voiceOf(runtime, sound, volume, isLooping, tag),
                         {instance->position(), range, instance->key()});
        });
    audio.action(
        {"play-at-position", TR("Audio", "Play at position"), TR("Audio", "Play {sound} at ({x}, {y})"),
         TR("Audio",
            "Plays a sound from a point in the layout: from that side, and the quieter the further it is from the listener.")},
        Parameters(parameter::sound(), parameter::x(), parameter::y(), extra(volumeParameter()),
                   extra(loopParameter(false)), rangeParameter(), newSoundTag()),
        [](Runtime& runtime, Text sound, double x, double y, double volume, bool isLooping, double range, Text tag) {
            playFrom(runtime, voiceOf(runtime, sound, volume, isLooping, tag), {{x, y}, range});
        });
    audio.action(
        {"set-listener", TR("Audio", "Set listener"), TR("Audio", "Listen from {object}"),
         TR("Audio",
            "Sounds with a place are heard from this instance, for as long as it is there. Otherwise they are heard from the middle of the view.")},
        Parameters(parameter::objectOr(TR("Audio", "the middle of the view"))),
        [](Runtime& runtime, std::optional<Pickable> type) {
            const std::optional<Instance> instance = type ? runtime.instanceAtCursor(*type) : std::nullopt;
            voicesOf(runtime).listener = instance ? std::optional(instance->key()) : std::nullopt;
        });
}

} // namespace

KindDescriptor audioKind() {
    KindBuilder audio({.id = "Audio",
                       .name = TR("Audio", "Audio"),
                       .help = TR("Audio", "Sounds and music. They play on from one layout to the next."),
                       .icon = "volume-up",
                       .role = KindRole::AlwaysThere});
    audio.service<Voices>("audio");
    declarePlaying(audio);
    declareSoundProgress(audio);
    declareVolume(audio);
    declareMasterVolume(audio);
    declareSoundSettings(audio);
    declarePlacedSounds(audio);
    return audio.finish();
}

} // namespace topple
