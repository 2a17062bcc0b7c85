#pragma once

#include "model/body_elements.h"
#include "model/project.h"

namespace topple {

inline constexpr double kFastestAnimation = 1000; // Frames per second.
inline constexpr double kShortestFrame = 0.01;
inline constexpr double kLongestFrame = 1e6;
inline constexpr double kMostRepeats = 1e9;

struct AnimationFrame {
    std::string image;   // Without one, it is drawn as a shape.
    Vec2 corner;         // With `size`, its rectangle of a sprite sheet, in the image's pixels.
    Vec2 size;           // Zero for the whole image.
    double duration = 1; // At 2 it stays twice as long as the animation's speed says.
    std::string tag;
    // Where one is left out, the frame takes the sprite's.
    std::optional<Vec2> origin;
    std::vector<ImagePoint> imagePoints;
    Polygon collisionPolygon;
    Fields unknown;

    bool isPartOfSheet() const { return size != Vec2{}; }
    bool operator==(const AnimationFrame&) const = default;
};

struct Animation {
    std::string name;
    double speed = 10; // Frames per second.
    bool loops = false;
    size_t repeatCount = 1; // How often it plays, unless it loops.
    size_t repeatTo = 0;    // The frame at which each round but the first begins.
    bool isPingPong = false;
    std::vector<AnimationFrame> frames;
    Fields unknown;

    bool operator==(const Animation&) const = default;
};

using Animations = std::vector<Animation>;

struct FramePlace {
    size_t animation = 0;
    size_t frame = 0;

    bool operator==(const FramePlace&) const = default;
};

// Throws MalformedData: call it through tryReading.
Animations readAnimations(const Located& value);
// None when the value is malformed.
Animations animationsOf(const Data& value);
Animations animationsOf(const ObjectType& object);
Data animationsData(const Animations& animations);
// Each once, in the order of their first use.
std::vector<std::string> imagesOfAnimations(const Animations& animations);

// In pixels. Nothing without an image, or with one that is missing or damaged.
std::optional<Vec2> sizeOfFrame(const AnimationFrame& frame, const ProjectFiles& files);
// The nearest that there is to this number, which may be anything. 0 when there are none.
size_t frameIndexFrom(double number, size_t frameCount);
// The first animation stands in for an unknown name. There must be one.
FramePlace placeOfFrame(const Animations& animations, std::string_view name, double frame);

// A size in a project is that of the frame which the object or instance starts with. So after an edit that may have
// changed that frame, this resizes them to keep their scale.
void keepScaleOfSprite(const Project& before, Project& draft, ObjectId id);

} // namespace topple
