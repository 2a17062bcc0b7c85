#include "model/animations.h"

#include "base/image_size.h"
#include "base/number_text.h"
#include "model/object_size.h"
#include "model/part_edits.h"

#include <set>

namespace topple {
namespace {

constexpr double kLargestSheet = 1e6;

double readBetween(FieldReader& reader, std::string_view key, double fallback, double least, double most) {
    const double number = reader.number(key, fallback);
    if (!(number >= least && number <= most))
        reader.take(key).reject({TR("Checker", "{0} is not between {1} and {2}."), numberText(number),
                                 numberText(least), numberText(most)});
    return number;
}

void readRectangle(const Located& json, AnimationFrame& frame) {
    if (json.data.isNull())
        return;
    std::vector<double> numbers;
    for (const Data& item : json.data.list())
        numbers.push_back(asNumber(item).value_or(-1));
    const auto isWithinSheet = [](double number) { return number >= 0 && number <= kLargestSheet; };
    if (numbers.size() != 4 || !std::all_of(numbers.begin(), numbers.end(), isWithinSheet) || numbers[2] < 1 ||
        numbers[3] < 1)
        json.rejectAsNot(TR("Files", "a left, top, width and height in pixels, such as [64, 0, 32, 32]"));
    frame.corner = {numbers[0], numbers[1]};
    frame.size = {numbers[2], numbers[3]};
}

std::optional<Vec2> readOriginOfFrame(FieldReader& reader) {
    constexpr double kFarthest = 100;
    if (reader.take("origin").data.isNull())
        return std::nullopt;
    const Vec2 origin = reader.pair("origin", {});
    return Vec2{std::clamp(origin.x, -kFarthest, kFarthest), std::clamp(origin.y, -kFarthest, kFarthest)};
}

AnimationFrame readAnimationFrame(const Located& json) {
    FieldReader reader(json);
    AnimationFrame frame;
    frame.image = reader.text("image");
    readRectangle(reader.take("rect"), frame);
    frame.duration = readBetween(reader, "duration", 1, kShortestFrame, kLongestFrame);
    frame.tag = reader.text("tag");
    frame.origin = readOriginOfFrame(reader);
    frame.imagePoints = readImagePoints(reader.list("imagePoints"));
    frame.collisionPolygon = readPoints(reader, "collisionPolygon");
    frame.unknown = reader.rest();
    return frame;
}

Animation readAnimation(const Located& json) {
    FieldReader reader(json);
    Animation animation;
    animation.name = reader.text("name");
    animation.speed = readBetween(reader, "speed", animation.speed, 0, kFastestAnimation);
    animation.loops = reader.flag("loop", false);
    animation.repeatCount = static_cast<size_t>(readBetween(reader, "repeatCount", 1, 1, kMostRepeats));
    animation.repeatTo = static_cast<size_t>(readBetween(reader, "repeatTo", 0, 0, kMostRepeats));
    animation.isPingPong = reader.flag("pingPong", false);
    for (const Located& frame : reader.list("frames"))
        animation.frames.push_back(readAnimationFrame(frame));
    animation.unknown = reader.rest();
    return animation;
}

Data animationFrameData(const AnimationFrame& frame) {
    Fields fields;
    appendUnless(fields, "image", frame.image, "");
    if (frame.isPartOfSheet())
        fields.append("rect", Data::List{frame.corner.x, frame.corner.y, frame.size.x, frame.size.y});
    appendUnless(fields, "duration", frame.duration, 1);
    appendUnless(fields, "tag", frame.tag, "");
    if (frame.origin)
        fields.append("origin", *frame.origin);
    if (!frame.imagePoints.empty())
        fields.append("imagePoints", imagePointsData(frame.imagePoints));
    if (!frame.collisionPolygon.empty())
        fields.append("collisionPolygon", Data::fromPoints(frame.collisionPolygon));
    fields.appendAll(frame.unknown);
    return fields;
}

Data animationData(const Animation& animation) {
    Fields fields;
    fields.append("name", animation.name);
    appendUnless(fields, "speed", animation.speed, Animation().speed);
    appendUnless(fields, "loop", animation.loops, false);
    appendUnless(fields, "repeatCount", static_cast<double>(animation.repeatCount), 1);
    appendUnless(fields, "repeatTo", static_cast<double>(animation.repeatTo), 0);
    appendUnless(fields, "pingPong", animation.isPingPong, false);
    Data::List frames;
    frames.reserve(animation.frames.size());
    for (const AnimationFrame& frame : animation.frames)
        frames.push_back(animationFrameData(frame));
    fields.append("frames", std::move(frames));
    fields.appendAll(animation.unknown);
    return fields;
}

// The pictures that a sprite and its instances start with, in one state of a project.
class StartingPictures {
public:
    StartingPictures(const Project& project, const ObjectType& object)
        : files_(project.files), properties_(object.properties), animations_(animationsOf(object)) {}

    std::optional<Vec2> sizeFor(const Fields& ofInstance = {}) const {
        if (animations_.empty())
            return sizeOfFrame({.image = properties_["image"].text()}, *files_);
        const auto value = [&](const char* id) { return ofInstance[id].isNull() ? properties_[id] : ofInstance[id]; };
        const FramePlace place = placeOfFrame(animations_, value("animation").text(), value("frame").number());
        const std::vector<AnimationFrame>& frames = animations_[place.animation].frames;
        return frames.empty() ? std::nullopt : sizeOfFrame(frames[place.frame], *files_);
    }

private:
    Shared<ProjectFiles> files_;
    Fields properties_;
    Animations animations_;
};

Vec2 sizeKeepingScale(Vec2 size, std::optional<Vec2> from, std::optional<Vec2> to) {
    const auto side = [](double length) {
        return std::clamp(std::round(length * 1e4) / 1e4, -kMaxLayoutSize, kMaxLayoutSize);
    };
    return from && to && from != to ? Vec2{side(size.x / from->x * to->x), side(size.y / from->y * to->y)} : size;
}

std::map<InstanceId, Fields> propertiesOfInstances(Project project, std::string_view object) {
    std::map<InstanceId, Fields> found;
    editInstancesOf(project, object, [&](const PlacedInstance& instance) { found[instance.id] = instance.properties; });
    return found;
}

} // namespace

Animations readAnimations(const Located& value) {
    if (!value.data.isNull() && !value.data.isList())
        value.rejectAsNot(TR("Files", "a list of animations"));
    Animations animations;
    for (const Data& item : value.data.list())
        animations.push_back(readAnimation({item, value.path + "[" + std::to_string(animations.size()) + "]"}));
    return animations;
}

Animations animationsOf(const Data& value) {
    return tryReading([&] { return readAnimations({value, {}}); }).value_or(Animations());
}

Animations animationsOf(const ObjectType& object) {
    return animationsOf(object.properties["animations"]);
}

Data animationsData(const Animations& animations) {
    Data::List items;
    items.reserve(animations.size());
    for (const Animation& animation : animations)
        items.push_back(animationData(animation));
    return items;
}

std::vector<std::string> imagesOfAnimations(const Animations& animations) {
    std::vector<std::string> paths;
    std::set<std::string_view> seen;
    for (const Animation& animation : animations)
        for (const AnimationFrame& frame : animation.frames)
            if (!frame.image.empty() && seen.insert(frame.image).second)
                paths.push_back(frame.image);
    return paths;
}

std::optional<Vec2> sizeOfFrame(const AnimationFrame& frame, const ProjectFiles& files) {
    if (frame.image.empty())
        return std::nullopt;
    if (frame.isPartOfSheet())
        return frame.size;
    const Shared<std::string>* bytes = findFile(files, frame.image);
    const std::optional<Vec2> size = bytes != nullptr ? imageSizeOf(**bytes) : std::nullopt;
    const auto isUsable = [](double side) { return side >= 1 && side <= kLargestSheet; };
    return size && isUsable(size->x) && isUsable(size->y) ? size : std::nullopt;
}

size_t frameIndexFrom(double number, size_t frameCount) {
    return number > 0 && frameCount > 0 ? static_cast<size_t>(std::min(number, static_cast<double>(frameCount - 1)))
                                        : 0;
}

FramePlace placeOfFrame(const Animations& animations, std::string_view name, double frame) {
    const size_t animation = name.empty() ? 0 : indexOfName(animations, name).value_or(0);
    return {animation, frameIndexFrom(frame, animations[animation].frames.size())};
}

void keepScaleOfSprite(const Project& before, Project& draft, ObjectId id) {
    const ObjectType* old = findById(before.objects, id);
    ObjectType* object = editById(draft.objects, id);
    if (old == nullptr || object == nullptr)
        return;
    const StartingPictures from(before, *old);
    const StartingPictures to(draft, *object);
    const std::optional<Vec2> picture = to.sizeFor();
    if (!from.sizeFor() && picture) {
        const double fit = std::min({1.0, draft.viewport.x / picture->x, draft.viewport.y / picture->y});
        resizeObject(*object,
                     {std::max(1.0, std::round(picture->x * fit)), std::max(1.0, std::round(picture->y * fit))});
        return;
    }
    object->size = sizeKeepingScale(old->size, from.sizeFor(), picture);
    std::map<InstanceId, Fields> oldProperties = propertiesOfInstances(before, old->name);
    editInstancesOf(draft, object->name, [&](PlacedInstance& instance) {
        const Vec2 oldSize = instance.size.value_or(old->size);
        const Vec2 size =
            sizeKeepingScale(oldSize, from.sizeFor(oldProperties[instance.id]), to.sizeFor(instance.properties));
        if (size != instance.size.value_or(object->size))
            instance.size = size != object->size ? std::optional(size) : std::nullopt;
    });
}

} // namespace topple
