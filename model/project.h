#pragma once

#include "base/color.h"
#include "base/names.h"
#include "base/scaling.h"
#include "base/shared_list.h"
#include "eventsheets/sheet.h"
#include "model/collision_filters.h"

#include <map>

// A project is a value: copies are cheap, and share whatever neither has edited. Parts refer to each other by name,
// as in the files; ids are for views, and survive renaming. `properties` holds only what was set, and with it any
// keys that this version does not know.
namespace topple {

inline constexpr int kFormatVersion = 1;
// A file with more than these is refused, so edits must keep within them.
inline constexpr double kMaxViewportSize = 16384;
inline constexpr double kMaxLayoutSize = 1e9;
inline constexpr int kMaxIterations = 100;
inline constexpr double kLeastZoom = 0.001;
inline constexpr double kMostZoom = 1000;

struct Behavior {
    std::string kind;
    std::string name;
    Fields properties;

    bool operator==(const Behavior&) const = default;
};

struct ObjectType {
    ObjectId id;
    std::string name;
    std::string kind = "Sprite";
    Vec2 size{32, 32};
    Fields properties;
    std::vector<Variable> variables;
    std::vector<Behavior> behaviors;
    PartFile file;

    bool operator==(const ObjectType&) const = default;
};

// Objects, and other families, that events can treat as one. Each member has its variables and behaviors too.
struct Family {
    ObjectId id;
    std::string name;
    std::vector<std::string> members;
    std::vector<Variable> variables;
    std::vector<Behavior> behaviors;
    Fields unknown;

    bool operator==(const Family&) const = default;
};

// Objects whose instances are created, picked and destroyed together.
using Container = std::vector<std::string>;

// Its size, properties, variables and behaviors hold only what overrides the object's.
struct PlacedInstance {
    InstanceId id;
    Data savedId;
    std::string object;
    Vec2 position;
    Degrees angle = 0;
    std::optional<Vec2> size;
    Fields properties;
    Fields variables;
    Fields behaviors; // By behavior name, each a Fields of properties.

    bool operator==(const PlacedInstance&) const = default;
};

using InstanceList = SharedList<PlacedInstance>;

// Joins two instances of a layout or an assembly, or one of them to the world. See model/joints.h.
struct PlacedJoint {
    JointId id;
    std::string kind;
    Data body;  // The `savedId` of the instance that turns or slides.
    Data other; // That of the instance which holds it. Null for the world.
    Fields properties;

    bool operator==(const PlacedJoint&) const = default;
};

struct Layer {
    LayerId id;
    std::string name = "Main";
    bool isVisible = true;
    Vec2 parallax{1, 1};    // How far it follows the scrolling view: (0, 0) stays put, as a score does.
    InstanceList instances; // From back to front.
    double zoom = 1;        // About the middle of the view, as the angle is.
    Degrees angle = 0;
    double opacity = 100;
    Color background{0, 0, 0, 0};
    bool isInteractive = true; // Whether the pointer can reach what is on it.
    // Layers of the same name in other layouts take its settings, and show its instances behind their own.
    bool isGlobal = false;
    Fields unknown;

    bool operator==(const Layer&) const = default;
};

struct Layout {
    LayoutId id;
    std::string name;
    Vec2 size{1708, 960};
    Color background{234, 240, 246};
    std::string eventSheet;            // Empty for none.
    std::vector<Shared<Layer>> layers; // From back to front.
    std::vector<PlacedJoint> joints;
    bool isUnbounded = false; // The view may scroll past its edges.
    PartFile file;
    Fields unknown;

    bool operator==(const Layout&) const = default;
};

// Instances and their joints, kept as one thing to be placed or created. Positions count from its own origin.
struct Assembly {
    AssemblyId id;
    std::string name;
    std::vector<PlacedInstance> instances; // From back to front.
    std::vector<PlacedJoint> joints;
    PartFile file;
    Fields unknown;

    bool operator==(const Assembly&) const = default;
};

enum class Stepping { Fixed, Variable };

// Whose rules pushes, moves and collisions follow, where the two differ.
enum class Compatibility { Topple, Construct };

struct PhysicsSettings {
    Vec2 gravity{0, 500}; // px/s²
    int velocityIterations = 8;
    int positionIterations = 3;
    int subSteps = 1;
    Compatibility compatibility = Compatibility::Topple;
    Fields unknown;

    bool operator==(const PhysicsSettings&) const = default;
};

// Bytes, by path within the project.
using ProjectFiles = std::map<std::string, Shared<std::string>>;

struct Project {
    std::string name;
    Vec2 viewport{854, 480};
    Stepping stepping = Stepping::Fixed;
    bool isPixelArt = false; // Images are enlarged without smoothing.
    std::string version;     // The game's own, for it to show.
    std::string storageId;   // Names the place where the game keeps its values and saves. Empty to go by `name`.
    // These three are for the player and for exports.
    Scaling scaling = Scaling::Letterbox;
    bool startsFullscreen = false;
    std::string icon; // The path of an image. Empty for Topple's.
    PhysicsSettings physics;
    std::string firstLayout; // Empty for the first in the list.
    std::vector<Variable> variables;
    std::vector<std::string> collisionGroups;
    std::vector<CollisionFilter> collisionFilters;
    std::vector<Shared<ObjectType>> objects;
    std::vector<Shared<Family>> families;
    std::vector<Container> containers;
    std::vector<Shared<Assembly>> assemblies;
    std::vector<Shared<Layout>> layouts;
    std::vector<Shared<Sheet>> sheets;
    // Assets and game tests. They are part of the value, so undo covers them and a new project needs no folder yet.
    Shared<ProjectFiles> files;
    bool embedsNewParts = false; // It was found as one file, and stays one.
    Fields unknown;

    bool operator==(const Project&) const = default;
};

// For objects, assemblies, layouts, layers and sheets. Null when there is none.
template <class T, class IdType>
const T* findById(const std::vector<Shared<T>>& parts, IdType id) {
    for (const Shared<T>& part : parts)
        if (part->id == id)
            return &*part;
    return nullptr;
}

// Unshares the part. Null when there is none.
template <class T, class IdType>
T* editById(std::vector<Shared<T>>& parts, IdType id) {
    for (Shared<T>& part : parts)
        if (part->id == id)
            return &part.edit();
    return nullptr;
}

// Each is null when there is none.
const Layer* layerOfInstance(const Layout& layout, InstanceId id);
const PlacedInstance* findInstance(const Layout& layout, InstanceId id);
PlacedInstance* editInstance(Layout& layout, InstanceId id);
const Layout* startingLayout(const Project& project);
// The global layer that gives this one its settings, and its layout. Both null unless that is another layout's.
std::pair<const Layout*, const Layer*> globalSourceOf(const Project& project, const Layer& layer);
const Shared<std::string>* findFile(const ProjectFiles& files, std::string_view path);

inline constexpr std::string_view kTestsFolder = "tests/";
// Whether they have the same files, their game tests aside.
bool haveSameAssets(const Project& a, const Project& b);
// Whether they differ in nothing but their game tests.
bool areSameGame(const Project& a, const Project& b);

} // namespace topple
