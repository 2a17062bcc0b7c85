#include "engine/behaviors/effects/ease.h"
#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/behaviors/effects/stored.h"
#include "engine/behaviors/effects/tweens.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

constexpr Cause kTweenFinished;
constexpr Cause kTweenLooped;
constexpr size_t kStepsPerTween = 100;

using TweensField = StateField<Stored<Tweens>>;
using Tracks = std::vector<TweenTrack>;

// None for what the object does not have.
Tracks trackTo(Instance self, Tweened what, double to) {
    const double* now = tweenedNumber(self, what);
    if (now == nullptr)
        return {};
    const TweenTrack track{what, *now, what == Tweened::Angle ? *now + turnBetween(*now, to) : to};
    return {track};
}

Tracks tracksOfPair(Tweened first, Tweened second, Vec2 from, Vec2 to) {
    return {{first, from.x, usable(to.x)}, {second, from.y, usable(to.y)}};
}

void startTween(Runtime& runtime, Instance self, Tweens& tweens, Tween tween) {
    if (tween.tracks.empty())
        return runtime.warn(TR("Tween", "{0} has no color to tween. Tween its tint instead."),
                            self.table.blueprint().object.name);
    makeRoomToStart(runtime, tweens.running.size(), tween.tag);
    tween.loops = tween.loops && !tween.isAtEnd();
    if (!tween.loops)
        tween.ticket = runtime.beginErrand(self);
    tweens.start(std::move(tween));
}

// The action takes its own parameters, for `tracksFor`, and then those that all tweens have.
template <class... Values, class TracksFor>
void declareTweenStart(KindBuilder& kind, TweensField tweens, const About& about, TracksFor tracksFor,
                       Parameter<Values>... own) {
    const auto option = [](const char* id, Phrase label) {
        return parameter::extra(parameter::flag(id, label, false));
    };
    kind.action(about,
                Parameters(std::move(own)..., secondsParameter(),
                           parameter::extra(parameter::choice("ease", TR("Tween", "Ease"), easeChoices())),
                           parameter::extra(parameter::tag()), option("loop", TR("Tween", "Loop")),
                           option("pingPong", TR("Tween", "There and back")),
                           option("destroy", TR("Tween", "Destroy afterward"))),
                [tweens, tracksFor](Runtime& runtime, Instance self, Values... values, double seconds, size_t ease,
                                    const std::string& tag, bool loops, bool pingPongs, bool destroys) {
                    startTween(
                        runtime, self, self[tweens],
                        {tag, std::max(0.0, seconds), ease, loops, pingPongs, destroys, tracksFor(self, values...)});
                });
}

void declareShapeTweens(KindBuilder& kind, TweensField tweens) {
    declareTweenStart(
        kind, tweens,
        {"tween-position", TR("Tween", "Tween position"),
         TR("Tween", "Tween position to ({x}, {y}) in {seconds} seconds"),
         TR("Tween",
            "Glides it to a point. As with every tween, Wait for previous actions waits for the end, unless it loops.")},
        [](Instance self, double x, double y) { return tracksOfPair(Tweened::X, Tweened::Y, self.position(), {x, y}); },
        parameter::x(), parameter::y());
    declareTweenStart(
        kind, tweens,
        {"tween-size", TR("Tween", "Tween size"), TR("Tween", "Tween size to {width} by {height} in {seconds} seconds"),
         TR("Tween", "Grows or shrinks it to a size in pixels.")},
        [](Instance self, double width, double height) {
            return tracksOfPair(Tweened::Width, Tweened::Height, self.size(), {width, height});
        },
        parameter::number("width", TR("Objects", "Width"), "64"),
        parameter::number("height", TR("Objects", "Height"), "64"));
    declareTweenStart(
        kind, tweens,
        {"tween-scale", TR("Tween", "Tween scale"), TR("Tween", "Tween scale to {scale} in {seconds} seconds"),
         TR("Tween", "Grows or shrinks it: 1 is the object's own size, 2 is double and 0.5 is half.")},
        [](Instance self, double scale) {
            const Vec2 size = self.table.blueprint().object.size * scale;
            return tracksOfPair(Tweened::Width, Tweened::Height, self.size(),
                                {std::copysign(size.x, self.size().x), std::copysign(size.y, self.size().y)});
        },
        parameter::number("scale", TR("Objects", "Scale"), "2"));
    declareTweenStart(
        kind, tweens,
        {"tween-turn", TR("Tween", "Tween a turn"), TR("Tween", "Turn clockwise by {angle} in {seconds} seconds"),
         TR("Tween",
            "Turns it from where it points now: 720 is two whole turns, and a negative angle goes the other way.")},
        [](Instance self, Degrees turn) {
            return Tracks(1, {Tweened::Angle, self[Column::Angle], self[Column::Angle] + turn});
        },
        parameter::angle("angle", TR("Objects", "Angle"), "360"));
}

void declareOtherTweens(KindBuilder& kind, TweensField tweens) {
    const auto to = parameter::number("to", TR("Tween", "To"), "100");
    declareTweenStart(
        kind, tweens,
        {"tween-property", TR("Tween", "Tween one property"),
         TR("Tween", "Tween {property} to {to} in {seconds} seconds"),
         TR("Tween",
            "Changes its X, Y, width, height, angle or opacity little by little. An angle goes the shorter way round.")},
        [](Instance self, size_t property, double end) { return trackTo(self, static_cast<Tweened>(property), end); },
        parameter::choice("property", TR("Tween", "Property"),
                          {{"x", TR("Parameters", "X")},
                           {"y", TR("Parameters", "Y")},
                           {"width", TR("Tween", "width")},
                           {"height", TR("Tween", "height")},
                           {"angle", TR("Tween", "angle")},
                           {"opacity", TR("Tween", "opacity")}}),
        to);
    declareTweenStart(
        kind, tweens,
        {"tween-color", TR("Tween", "Tween color"), TR("Tween", "Tween color to {color} in {seconds} seconds"),
         TR("Tween", "Blends the color of a text, or of a shape that has no image, into another.")},
        [](Instance self, double color) { return trackTo(self, Tweened::Color, color); }, parameter::color("#e5484d"));
    declareTweenStart(
        kind, tweens,
        {"tween-tint", TR("Tween", "Tween tint"), TR("Tween", "Tween tint to {color} in {seconds} seconds"),
         TR("Tween", "Blends its tint into another. This colors images too, and white is no tint.")},
        [](Instance self, double color) { return trackTo(self, Tweened::Tint, color); }, parameter::color("#e5484d"));
    declareTweenStart(
        kind, tweens,
        {"tween-value", TR("Tween", "Tween a value"),
         TR("Tween", "Tween a value from {from} to {to} in {seconds} seconds"),
         TR("Tween", "Changes only a number, which Value reads by its tag: a score that counts up, a zoom, a volume.")},
        [](Instance /*self*/, double start, double end) { return Tracks(1, {Tweened::Value, start, end}); },
        parameter::number("from", TR("Tween", "From")), to);
}

std::vector<Tween>& runningTweens(Runtime& runtime, Tweens& tweens) {
    runtime.spend(2 * (tweens.running.size() + tweens.finished.size()));
    return tweens.running;
}

void declareTweenControl(KindBuilder& kind, TweensField tweens) {
    const Phrase stopHelp = TR("Tween", "Leaves things as they are now, without running On finished.");
    kind.action({"stop", TR("Tween", "Stop tween"), TR("Tween", "Stop tween {tag}"), stopHelp},
                Parameters(parameter::tag()), [tweens](Runtime& runtime, Instance self, const std::string& tag) {
                    std::erase_if(runningTweens(runtime, self[tweens]),
                                  [&](const Tween& tween) { return isTag(tween.tag, tag); });
                });
    kind.action({"stop-all", TR("Tween", "Stop all tweens"), TR("Tween", "Stop all tweens"), stopHelp}, Parameters(),
                [tweens](Instance self) { self[tweens].running.clear(); });

    const auto paused = parameter::flag("paused", TR("Effects", "Paused"));
    const Phrase pauseHelp = TR("Tween", "A paused tween goes on later from where it was.");
    kind.action({"set-paused", TR("Tween", "Pause or resume tween"), TR("Tween", "Set tween {tag} paused to {paused}"),
                 pauseHelp},
                Parameters(parameter::tag(), paused),
                [tweens](Runtime& runtime, Instance self, const std::string& tag, bool isPaused) {
                    for (Tween& tween : runningTweens(runtime, self[tweens]))
                        if (isTag(tween.tag, tag))
                            tween.isPaused = isPaused;
                });
    kind.action({"set-all-paused", TR("Tween", "Pause or resume all tweens"),
                 TR("Tween", "Set all tweens paused to {paused}"), pauseHelp},
                Parameters(paused), [tweens](Runtime& runtime, Instance self, bool isPaused) {
                    for (Tween& tween : runningTweens(runtime, self[tweens]))
                        tween.isPaused = isPaused;
                });
}

// A null tag stands for any.
bool isTweenPlaying(Runtime& runtime, Tweens& tweens, const std::string* tag) {
    const auto matches = [tag](const Tween& tween) { return tag == nullptr || isTag(tween.tag, *tag); };
    const std::vector<Tween>& running = runningTweens(runtime, tweens);
    // So that an event which copies the value while it plays gets the last one too.
    const auto hasLastValue = [&](const Tween& tween) {
        return tween.hasJustFinished && tween.isOfBareValue() && matches(tween);
    };
    return std::any_of(running.begin(), running.end(),
                       [&](const Tween& tween) { return !tween.isPaused && matches(tween); }) ||
           (tag != nullptr && std::any_of(tweens.finished.begin(), tweens.finished.end(), hasLastValue));
}

void declareTweenConditions(KindBuilder& kind, TweensField tweens) {
    kind.trigger(kTweenFinished,
                 {"on-finished", TR("Tween", "On tween finished"), TR("Tween", "On tween {tag} finished"),
                  TR("Tween", "Runs when a tween with this tag has reached its end.")},
                 parameter::tag());
    kind.trigger(kTweenFinished,
                 {"on-any-finished", TR("Tween", "On any tween finished"), TR("Tween", "On any tween finished"),
                  TR("Tween", "Runs for each tween that reaches its end. Tag tells which.")});
    kind.trigger(kTweenLooped,
                 {"on-looped", TR("Tween", "On tween looped"), TR("Tween", "On tween {tag} looped"),
                  TR("Tween", "Runs each time a looping tween starts over.")},
                 parameter::tag());
    kind.condition(
        {"is-playing", TR("Tween", "Is tween playing"), TR("Tween", "Tween {tag} is playing"),
         TR("Tween",
            "Keeps the instances with such a tween that is not paused. That of a value counts in its last frame too.")},
        Parameters(parameter::tag()), [tweens](Runtime& runtime, Instance self, const std::string& tag) {
            return isTweenPlaying(runtime, self[tweens], &tag);
        });
    kind.condition({"is-any-playing", TR("Tween", "Is any tween playing"), TR("Tween", "Any tween is playing"),
                    TR("Tween", "Keeps the instances with a tween that is not paused.")},
                   Parameters(), [tweens](Runtime& runtime, Instance self) {
                       return isTweenPlaying(runtime, self[tweens], nullptr);
                   });
    kind.condition({"is-paused", TR("Tween", "Is tween paused"), TR("Tween", "Tween {tag} is paused"),
                    TR("Tween", "Keeps the instances with such a tween that is paused.")},
                   Parameters(parameter::tag()), [tweens](Runtime& runtime, Instance self, const std::string& tag) {
                       const std::vector<Tween>& running = runningTweens(runtime, self[tweens]);
                       return std::any_of(running.begin(), running.end(),
                                          [&](const Tween& tween) { return tween.isPaused && isTag(tween.tag, tag); });
                   });
}

void declareTweenExpressions(KindBuilder& kind, TweensField tweens) {
    const auto expression = [&](const char* name, Phrase help, double (*read)(const Tween&)) {
        kind.expression(
            name, help,
            [tweens, read](InstanceInGame self, const std::string& tag) {
                self.runtime.spend(2 * (self[tweens].running.size() + self[tweens].finished.size()));
                const Tween* tween = self[tweens].tagged(tag);
                return tween != nullptr ? read(*tween) : 0;
            },
            TR("Effects", "tag"));
    };
    expression("Value", TR("Tween", "The number that a tween has reached. It stays when the tween has finished."),
               [](const Tween& tween) { return tween.value(); });
    expression("Progress", TR("Tween", "How much of a tween's time has passed, from 0 to 1."),
               [](const Tween& tween) { return tween.progress(); });
    expression("Time", TR("Tween", "The seconds since a tween started, or last looped."),
               [](const Tween& tween) { return tween.time; });
    kind.expression("Tag", TR("Tween", "In On any tween finished, the tag of that tween."),
                    [](InstanceInGame self) { return self.runtime.triggerTag; });
}

void advanceTweens(Runtime& runtime, Instance self, TweensField tweens) {
    runtime.spend(kStepsPerTween * self[tweens].running.size());
    for (const Tweens::Ending& ending : self[tweens].advance(self, runtime.dtOf(self))) {
        if (self.isDestroyed())
            return;
        runtime.fire(ending.isLoop ? kTweenLooped : kTweenFinished, self, ending.tag);
        if (ending.destroys)
            runtime.destroy(self);
    }
}

} // namespace

KindDescriptor tweenKind() {
    KindBuilder kind(
        {.id = "Tween",
         .name = TR("Tween", "Tween"),
         .help = TR("Tween", "Lets events change its place, size, angle, opacity or color smoothly over time."),
         .icon = "bezier2",
         .role = KindRole::Behavior,
         .category = category::kEffects});
    const TweensField tweens = kind.stateField<Stored<Tweens>>("tweens");
    declareShapeTweens(kind, tweens);
    declareOtherTweens(kind, tweens);
    declareTweenControl(kind, tweens);
    declareTweenConditions(kind, tweens);
    declareTweenExpressions(kind, tweens);
    const NumberField enabled =
        kind.enabledSwitch(TR("Tween", "Whether its tweens go on. Switched off, they all wait."));

    kind.code().isOnErrand = [tweens](Instance self, double ticket) {
        const std::vector<Tween>& running = self[tweens].running;
        return std::any_of(running.begin(), running.end(),
                           [ticket](const Tween& tween) { return tween.ticket == ticket; });
    };
    kind.during(Phase::Move, [tweens, enabled](Runtime& runtime, Instance self) {
        for (Tween& tween : self[tweens].finished)
            tween.hasJustFinished = false;
        if (self[enabled] != 0)
            advanceTweens(runtime, self, tweens);
    });
    return kind.finish();
}

} // namespace topple::effects
