#include "model/check_animations.h"

#include "model/check_shapes.h"

namespace topple {
namespace {

void checkAnimationFrame(const Reporter& report, const AnimationFrame& frame, const ProjectFiles& files, Vec2 size) {
    report.unknownKeys(frame.unknown,
                       {"image", "rect", "duration", "tag", "origin", "imagePoints", "collisionPolygon"});
    report.repeatedNames(namesOf(frame.imagePoints), Severity::Warning);
    checkCollisionPolygon(report, frame.collisionPolygon, size);
    if (!frame.isPartOfSheet())
        return;
    const Vec2 end = frame.corner + frame.size;
    if (const auto sheet = sizeOfFrame({.image = frame.image}, files); sheet && (end.x > sheet->x || end.y > sheet->y))
        report.add(
            Severity::Warning,
            {TR("Checker", "The frame reaches past the edge of “{0}”. Slice that sprite sheet again."), frame.image});
}

} // namespace

void checkAnimations(const Reporter& report, const Animations& animations, const ProjectFiles& files, Vec2 size) {
    const Reporter ofAll = report.within(TR("Checker", "animations"));
    ofAll.repeatedNames(namesOf(animations), Severity::Warning);
    for (const Animation& animation : animations) {
        const Reporter ofOne = report.within({TR("Checker", "animation “{0}”"), animation.name});
        ofOne.unknownKeys(animation.unknown,
                          {"name", "speed", "loop", "repeatCount", "repeatTo", "pingPong", "frames"});
        if (animation.name.empty())
            ofAll.add(Severity::Warning, TR("Checker", "An animation has no name, so events cannot ask for it."));
        else if (animation.frames.empty())
            ofOne.add(Severity::Warning, TR("Checker", "It has no frames, so it is drawn as a plain shape."));
        for (size_t index = 0; index < animation.frames.size(); ++index)
            checkAnimationFrame(ofOne.within({TR("Checker", "frame {0}"), std::to_string(index)}),
                                animation.frames[index], files, size);
    }
}

void checkStartingAnimation(const Reporter& report, const std::string& name, const ObjectType& object) {
    // Every instance may ask, so the frames are not read.
    std::vector<std::string> names;
    for (const Data& animation : object.properties["animations"].list())
        names.push_back(animation.fields()["name"].text());
    if (!name.empty() &&
        std::none_of(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); }))
        report.add(Severity::Warning,
                   withSuggestion({TR("Sprite", "{0} has no animation “{1}”."), object.name, name}, name, names));
}

} // namespace topple
