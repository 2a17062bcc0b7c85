#include "engine/objects/sprite/sprite_frames.h"

#include "base/json.h"

namespace topple {
namespace {

enum PlaybackItem : size_t { AnimationIndex, Speed, ShownFor, Rounds, RepeatTo, IsReturning, IsPlaying, PlaybackItems };

bool enclosesSomething(const Polygon& points) {
    const auto isNear = [](Vec2 point) { return length(point) <= 1e9; };
    return std::all_of(points.begin(), points.end(), isNear) && convexHull(points).size() >= 3;
}

Outline outlineOfSprite(const Fields& properties) {
    if (Polygon points = properties["collisionPolygon"].points(); enclosesSomething(points))
        return Outline::custom(std::move(points));
    if (properties["shape"].text() == "circle")
        return Outline::ellipse();
    return properties["shape"].text() == "triangle" ? Outline::custom({{0.5, 0}, {1, 1}, {0, 1}}) : Outline();
}

// Frames that are alike share a contour, so that going from one to the next changes nothing for physics.
class ContourMaker {
public:
    ContourMaker(Blueprint& blueprint, const Fields& properties)
        : contours_(blueprint.contours),
          shared_{properties["origin"].pair(), outlineOfSprite(properties), imagePointsOf(properties["imagePoints"])} {
        contours_.clear();
    }

    size_t indexFor(const AnimationFrame& frame, Vec2 scale) {
        const Vec2 origin = frame.origin.value_or(shared_.origin);
        const bool isPlain = origin == shared_.origin && scale == Vec2{1, 1} && frame.collisionPolygon.empty() &&
                             frame.imagePoints.empty();
        const std::string traits = isPlain
                                       ? std::string()
                                       : jsonLine(Data::List{origin, scale, Data::fromPoints(frame.collisionPolygon),
                                                             imagePointsData(frame.imagePoints)});
        const auto [known, isNew] = indices_.emplace(traits, contours_.size());
        if (isNew)
            contours_.push_back({.origin = origin,
                                 .outline = enclosesSomething(frame.collisionPolygon)
                                                ? Outline::custom(frame.collisionPolygon)
                                                : shared_.outline,
                                 .imagePoints = frame.imagePoints.empty() ? shared_.imagePoints : frame.imagePoints,
                                 .scale = scale});
        return known->second;
    }

private:
    std::vector<Contour>& contours_;
    Contour shared_;
    std::map<std::string, size_t> indices_;
};

void storePlayhead(NumberList& playback, size_t animation, const Playhead& playhead) {
    playback = {static_cast<double>(animation),
                playhead.speed,
                playhead.shownFor,
                static_cast<double>(playhead.rounds),
                static_cast<double>(playhead.repeatTo),
                playhead.isReturning ? 1.0 : 0.0,
                playhead.isPlaying ? 1.0 : 0.0};
}

bool isSoundPlayback(const NumberList& playback) {
    const auto isSound = [](double number) { return std::abs(number) <= kMostRepeats; };
    return playback.size() == PlaybackItems && std::all_of(playback.begin(), playback.end(), isSound) &&
           playback[Rounds] >= 0 && playback[RepeatTo] >= 0;
}

} // namespace

SpriteFrames prepareFrames(Blueprint& blueprint, const Fields& properties) {
    Animations animations = animationsOf(properties["animations"]);
    const bool isAnimated = !animations.empty();
    if (!isAnimated)
        animations.emplace_back().frames.emplace_back().image = properties["image"].text();
    for (Animation& animation : animations)
        animation.frames.resize(std::max<size_t>(animation.frames.size(), 1));

    SpriteFrames frames{.images = imagesOfAnimations(animations)};
    std::map<std::string_view, std::uint32_t> imageIndices;
    for (const std::string& image : frames.images)
        imageIndices.emplace(image, imageIndices.size());
    // The object's size, and the first contour, are those of the frame that it starts with.
    const FramePlace start = placeOfFrame(animations, properties["animation"].text(), properties["frame"].number());
    const AnimationFrame& ownFrame = animations[start.animation].frames[start.frame];
    const Vec2 own = blueprint.object.size;
    const Vec2 ownPicture = sizeOfFrame(ownFrame, *blueprint.files)
                                .value_or(Vec2{std::max(std::abs(own.x), 1.0), std::max(std::abs(own.y), 1.0)});
    ContourMaker contours(blueprint, properties);
    contours.indexFor(ownFrame, {1, 1});
    for (const Animation& animation : animations) {
        std::vector<SpriteFrames::Look>& looks = frames.looks.emplace_back();
        for (const AnimationFrame& frame : animation.frames) {
            SpriteFrames::Look& look = looks.emplace_back();
            look.size = sizeOfFrame(frame, *blueprint.files).value_or(ownPicture);
            look.contour = contours.indexFor(frame, {look.size.x / ownPicture.x, look.size.y / ownPicture.y});
            if (!frame.image.empty())
                look.image = imageIndices.at(frame.image);
            if (frame.isPartOfSheet())
                look.source = {frame.corner, frame.corner + frame.size};
        }
    }
    if (isAnimated)
        frames.animations = std::move(animations);
    return frames;
}

FramePlace AnimationFields::placeOf(Instance self) const {
    const NumberList& items = self.read(playback);
    if (items.empty())
        return {};
    return {static_cast<size_t>(items[AnimationIndex]), static_cast<size_t>(self[frame])};
}

const SpriteFrames::Look& AnimationFields::lookOf(Instance self) const {
    const FramePlace place = placeOf(self);
    return framesOf(self.table.blueprint()).looks[place.animation][place.frame];
}

const Animation& AnimationFields::animationOf(Instance self) const {
    return framesOf(self.table.blueprint()).animations[placeOf(self).animation];
}

Playhead AnimationFields::playheadOf(Instance self) const {
    const NumberList& items = self[playback];
    return {.frame = static_cast<size_t>(self[frame]),
            .speed = items[Speed],
            .shownFor = items[ShownFor],
            .rounds = static_cast<size_t>(items[Rounds]),
            .repeatTo = static_cast<size_t>(items[RepeatTo]),
            .isReturning = items[IsReturning] != 0,
            .isPlaying = items[IsPlaying] != 0};
}

bool AnimationFields::show(Instance self, size_t animation, const Playhead& playhead) const {
    const FramePlace before = placeOf(self);
    const Vec2 from = lookOf(self).size;
    storePlayhead(self[playback], animation, playhead);
    self[frame] = static_cast<double>(playhead.frame);
    if (placeOf(self) == before)
        return false;
    if (animation != before.animation)
        self[name] = animationOf(self).name;
    const SpriteFrames::Look& look = lookOf(self);
    if (look.size != from)
        self.resize({self.size().x / from.x * look.size.x, self.size().y / from.y * look.size.y});
    self[Column::Contour] = static_cast<double>(look.contour);
    return true;
}

void AnimationFields::takeUp(Instance self) const {
    const Animations& animations = framesOf(self.table.blueprint()).animations;
    const FramePlace place = placeOfFrame(animations, self[name], self[frame]);
    const Animation& animation = animations[place.animation];
    self[frame] = static_cast<double>(place.frame);
    const bool goesOn = isSoundPlayback(self[playback]) && sameName(self[name], animation.name);
    storePlayhead(self[playback], place.animation, goesOn ? playheadOf(self) : Playhead::of(animation, place.frame));
    self[name] = animation.name;
    self[Column::Contour] = static_cast<double>(lookOf(self).contour);
}

} // namespace topple
