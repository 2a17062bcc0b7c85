#include "engine/objects/sprite/animating.h"

namespace topple {
namespace {

constexpr Cause kAnimationFinished;
constexpr Cause kFrameChanged;

Parameter<std::string> animationParameter() {
    Parameter<std::string> name = parameter::text("animation", TR("Sprite", "Animation"));
    name.descriptor.suggestions = Suggestions::Animations;
    return name;
}

// Its first choice, 0, is the beginning.
Parameter<size_t> startingPointParameter() {
    return parameter::choice(
        "from", TR("Sprite", "Play from"),
        {{"beginning", TR("Sprite", "the beginning")}, {"current", TR("Sprite", "the current frame")}});
}

const std::string& tagOfFrame(const AnimationFields& fields, Instance self) {
    static const std::string none;
    return AnimationFields::isAnimated(self) ? fields.animationOf(self).frames[fields.placeOf(self).frame].tag : none;
}

void showAndTell(const AnimationFields& fields, Runtime& runtime, Instance self, size_t animation,
                 const Playhead& playhead) {
    if (fields.show(self, animation, playhead))
        runtime.fire(kFrameChanged, self, tagOfFrame(fields, self));
}

// Does nothing to a sprite with no animations.
void changePlayhead(const AnimationFields& fields, Runtime& runtime, Instance self,
                    const std::function<void(Playhead& playhead, const Animation& animation)>& change) {
    if (!AnimationFields::isAnimated(self))
        return;
    Playhead playhead = fields.playheadOf(self);
    change(playhead, fields.animationOf(self));
    showAndTell(fields, runtime, self, fields.placeOf(self).animation, playhead);
}

// Each frame that is passed has its trigger, and that may change anything, so all is read afresh for each.
void playAnimation(const AnimationFields& fields, Runtime& runtime, Instance self) {
    constexpr int kMostFramesAtOnce = 100;
    Playhead playhead = fields.playheadOf(self);
    playhead.pass(runtime.dtOf(self));
    for (int count = 1; !self.isDestroyed(); ++count) {
        const Animation& animation = fields.animationOf(self);
        const Playhead::Step step = playhead.step(animation);
        if (count == kMostFramesAtOnce)
            playhead.shownFor = 0;
        showAndTell(fields, runtime, self, fields.placeOf(self).animation, playhead);
        if (step == Playhead::Step::None)
            return;
        runtime.spend(5);
        if (step == Playhead::Step::Finished)
            runtime.fire(kAnimationFinished, self, animation.name);
        playhead = fields.playheadOf(self);
        if (count == kMostFramesAtOnce)
            return;
    }
}

void setAnimation(const AnimationFields& fields, Runtime& runtime, Instance self, const std::string& name,
                  bool keepsFrame) {
    const Animations& animations = framesOf(self.table.blueprint()).animations;
    if (!animations.empty() && sameName(self[fields.name], name) && fields.playheadOf(self).isPlaying)
        return;
    runtime.spend(animations.size());
    const std::optional<size_t> index = indexOfName(animations, name);
    if (!index) {
        runtime.warn(TR("Sprite", "{0} has no animation “{1}”."), self.table.blueprint().object.name, name);
        return;
    }
    const Animation& animation = animations[*index];
    const size_t frame = keepsFrame ? frameIndexFrom(self[fields.frame], animation.frames.size()) : 0;
    showAndTell(fields, runtime, self, *index, Playhead::of(animation, frame));
}

// Nothing, after a warning, for a tag that no frame has.
std::optional<size_t> frameFor(Runtime& runtime, const Animation& animation, const NumberOrName& which) {
    const auto* tag = std::get_if<std::string>(&which);
    if (tag == nullptr)
        return frameIndexFrom(std::get<double>(which), animation.frames.size());
    runtime.spend(animation.frames.size());
    for (size_t index = 0; index < animation.frames.size() && !tag->empty(); ++index)
        if (sameName(animation.frames[index].tag, *tag))
            return index;
    runtime.warn(TR("Sprite", "No frame of the animation “{0}” has the tag “{1}”."), animation.name, *tag);
    return std::nullopt;
}

AnimationFields declareAnimationProperties(KindBuilder& sprite) {
    sprite.property(
        {.id = "animations",
         .label = TR("Sprite", "Animations"),
         .help = TR("Sprite", "Named runs of pictures, such as a walk or a blast. They take the place of the image."),
         .kind = PropertyKind::Animations,
         .fallback = Data::List{},
         .perInstance = false,
         .normalize = [](const Located& value) { return animationsData(readAnimations(value)); },
         .images = [](const Data& value) { return imagesOfAnimations(animationsOf(value)); }});
    return {sprite.textProperty(
                {.id = "animation",
                 .label = TR("Sprite", "Starting animation"),
                 .help = TR("Sprite", "The animation that it plays at first. Left empty, the first in the list."),
                 .kind = PropertyKind::Text,
                 .fallback = "",
                 .suggestions = Suggestions::Animations}),
            sprite.numberProperty({.id = "frame",
                                   .label = TR("Sprite", "Starting frame"),
                                   .help = TR("Sprite", "The frame that it shows at first, counting from 0."),
                                   .fallback = 0,
                                   .minimum = 0}),
            sprite.listField("playback")};
}

void declareAnimationExpressions(KindBuilder& sprite, const AnimationFields& fields) {
    sprite.fieldExpression("AnimationName", TR("Sprite", "The name of its present animation."), fields.name);
    sprite.fieldExpression("AnimationFrame", TR("Sprite", "The frame that it shows, counting from 0."), fields.frame);
    sprite.expression("AnimationFrameCount", TR("Sprite", "How many frames its present animation has."),
                      [fields](Instance self) {
                          return framesOf(self.table.blueprint()).looks[fields.placeOf(self).animation].size();
                      });
    sprite.expression("AnimationFrameTag", TR("Sprite", "The tag of the frame that it shows."),
                      [fields](Instance self) { return tagOfFrame(fields, self); });
    sprite.expression("AnimationSpeed", TR("Sprite", "In frames per second. 0 while the animation is stopped."),
                      [fields](Instance self) {
                          const Playhead playhead =
                              AnimationFields::isAnimated(self) ? fields.playheadOf(self) : Playhead();
                          return playhead.isPlaying ? playhead.speed : 0;
                      });
    sprite.expression(
        "OriginalAnimationSpeed", TR("Sprite", "The speed that its present animation was given in the editor."),
        [fields](Instance self) { return AnimationFields::isAnimated(self) ? fields.animationOf(self).speed : 0; });
}

void declareAnimationConditions(KindBuilder& sprite, const AnimationFields& fields) {
    sprite.condition({"is-animation-playing", TR("Sprite", "Is playing animation"),
                      TR("Sprite", "Animation is {animation}"),
                      TR("Sprite", "Keeps the instances that show this animation, even if it has stopped.")},
                     Parameters(animationParameter()), [fields](Instance self, const std::string& name) {
                         return AnimationFields::isAnimated(self) && sameName(self[fields.name], name);
                     });
    sprite.condition(
        {"is-animation-stopped", TR("Sprite", "Animation is stopped"), TR("Sprite", "Animation is stopped"),
         TR("Sprite", "Keeps the instances whose animation has finished, or was stopped.")},
        Parameters(),
        [fields](Instance self) { return !AnimationFields::isAnimated(self) || !fields.playheadOf(self).isPlaying; });
    sprite.comparison({"compare-frame", TR("Sprite", "Compare frame"), TR("Sprite", "Animation frame is {op} {value}"),
                       TR("Sprite", "Keeps the instances whose frame passes the test. The first frame is 0.")},
                      "AnimationFrame");
    sprite.condition(
        {"has-frame-tag", TR("Sprite", "Frame has tag"), TR("Sprite", "Frame has the tag {frameTag}"),
         TR("Sprite", "Keeps the instances that show a frame with this tag.")},
        Parameters(parameter::text("frameTag", TR("Sprite", "Tag of the frame"))),
        [fields](Instance self, const std::string& tag) { return sameName(tagOfFrame(fields, self), tag); });
    sprite.comparison({"compare-animation-speed", TR("Sprite", "Compare animation speed"),
                       TR("Sprite", "Animation speed is {op} {value}"),
                       TR("Sprite", "Keeps the instances whose frames per second pass the test.")},
                      "AnimationSpeed");
}

void declareAnimationTriggers(KindBuilder& sprite) {
    sprite.trigger(kAnimationFinished,
                   {"on-animation-finished", TR("Sprite", "On animation finished"),
                    TR("Sprite", "On animation {animation} finished"),
                    TR("Sprite", "Runs when the last frame has had its time. An animation that loops never finishes.")},
                   animationParameter());
    sprite.trigger(kAnimationFinished,
                   {"on-any-animation-finished", TR("Sprite", "On any animation finished"),
                    TR("Sprite", "On any animation finished"),
                    TR("Sprite", "Runs when an animation that does not loop has played to its end.")});
    sprite.trigger(kFrameChanged,
                   {"on-frame-changed", TR("Sprite", "On frame changed"), TR("Sprite", "On frame changed"),
                    TR("Sprite", "Runs whenever it comes to show another frame.")});
    sprite.trigger(kFrameChanged,
                   {"on-frame-reached", TR("Sprite", "On tagged frame reached"),
                    TR("Sprite", "On frame {frameTag} reached"),
                    TR("Sprite", "Runs when it comes to a frame with this tag: for the sound of a footstep, say.")},
                   parameter::text("frameTag", TR("Sprite", "Tag of the frame")));
}

void declarePlayingActions(KindBuilder& sprite, const AnimationFields& fields) {
    sprite.action(
        {"set-animation", TR("Sprite", "Set animation"), TR("Sprite", "Set animation to {animation}"),
         TR("Sprite", "Plays an animation at its own speed. If that one is playing already, it just goes on.")},
        Parameters(animationParameter(), parameter::extra(startingPointParameter())),
        [fields](Runtime& runtime, Instance self, const std::string& name, size_t from) {
            setAnimation(fields, runtime, self, name, from != 0);
        });
    sprite.action({"start-animation", TR("Sprite", "Start animation"), TR("Sprite", "Start the animation from {from}"),
                   TR("Sprite", "Plays its present animation again, or goes on with one that was stopped.")},
                  Parameters(startingPointParameter()), [fields](Runtime& runtime, Instance self, size_t from) {
                      changePlayhead(fields, runtime, self, [from](Playhead& playhead, const Animation& animation) {
                          if (from == 0)
                              playhead.rewind(animation);
                          playhead.isPlaying = true;
                      });
                  });
    sprite.action({"stop-animation", TR("Sprite", "Stop animation"), TR("Sprite", "Stop the animation"),
                   TR("Sprite", "Keeps it on the frame that it shows now.")},
                  Parameters(), [fields](Runtime& runtime, Instance self) {
                      changePlayhead(fields, runtime, self, [](Playhead& playhead, const Animation& /*animation*/) {
                          playhead.isPlaying = false;
                      });
                  });
    sprite.action(
        {"set-animation-speed", TR("Sprite", "Set animation speed"), TR("Sprite", "Set animation speed to {speed}"),
         TR("Sprite", "In frames per second, until another animation is set. Below 0 it plays backward.")},
        Parameters(parameter::number("speed", TR("Sprite", "Frames per second"), "10")),
        [fields](Runtime& runtime, Instance self, double speed) {
            changePlayhead(fields, runtime, self, [speed](Playhead& playhead, const Animation& /*animation*/) {
                playhead.speed = std::clamp(speed, -kFastestAnimation, kFastestAnimation);
            });
        });
}

void declareFrameActions(KindBuilder& sprite, const AnimationFields& fields) {
    const auto frame = parameter::anyValue("frame", TR("Sprite", "Frame number or tag"));
    sprite.action(
        {"set-frame", TR("Sprite", "Set frame"), TR("Sprite", "Set animation frame to {frame}"),
         TR("Sprite",
            "Shows a frame of its present animation: a number from 0, or a tag in quotes. It plays on from there, unless its speed is 0.")},
        Parameters(frame), [fields](Runtime& runtime, Instance self, const NumberOrName& which) {
            changePlayhead(fields, runtime, self, [&](Playhead& playhead, const Animation& animation) {
                const size_t index = frameFor(runtime, animation, which).value_or(playhead.frame);
                if (std::exchange(playhead.frame, index) != index)
                    playhead.shownFor = 0;
            });
        });
    sprite.action(
        {"set-repeat-frame", TR("Sprite", "Set frame to repeat from"),
         TR("Sprite", "Repeat the animation from frame {frame}"),
         TR("Sprite",
            "Where its present animation goes back to when it repeats: a number from 0, or a tag in quotes.")},
        Parameters(frame), [fields](Runtime& runtime, Instance self, const NumberOrName& which) {
            changePlayhead(fields, runtime, self, [&](Playhead& playhead, const Animation& animation) {
                playhead.repeatTo = frameFor(runtime, animation, which).value_or(playhead.repeatTo);
            });
        });
}

bool hasNothingToAnimate(const Blueprint& blueprint) {
    const Animations& animations = framesOf(blueprint).animations;
    return std::all_of(animations.begin(), animations.end(),
                       [](const Animation& animation) { return animation.loops && animation.frames.size() == 1; });
}

} // namespace

AnimationFields declareAnimations(KindBuilder& sprite) {
    const AnimationFields fields = declareAnimationProperties(sprite);
    sprite.category(TR("Sprite", "Animation"));
    declareAnimationExpressions(sprite, fields);
    declareAnimationTriggers(sprite);
    declareAnimationConditions(sprite, fields);
    declarePlayingActions(sprite, fields);
    declareFrameActions(sprite, fields);

    sprite.during(Phase::Animate, [fields](Runtime& runtime, Instance self) { playAnimation(fields, runtime, self); });
    sprite.code().isStill = hasNothingToAnimate;
    sprite.code().initialize = [fields](Instance self) {
        if (AnimationFields::isAnimated(self))
            fields.takeUp(self);
    };
    sprite.code().repair = [fields](Instance self) {
        if (AnimationFields::isAnimated(self)) {
            fields.takeUp(self);
        } else {
            self[fields.playback].clear();
            self[Column::Contour] = 0;
        }
    };
    return fields;
}

} // namespace topple
