#pragma once

#include "importer/source/source_files.h"
#include "model/animations.h"
#include "model/project.h"
#include "model/tile_shapes.h"
#include "model/tiles.h"

// A Construct project of either format, with its own names and ids. A `folder` is one of its editor's.
namespace topple {

struct SourceInstruction {
    enum class Form { Plain, Call, CustomAction, Comment, Script };

    Form form = Form::Plain;
    std::string object;
    std::string behavior;
    std::string id;     // Construct 3's; Construct 2's display name; the name of what is called; a comment or script.
    std::string number; // Construct 2's id.
    std::string family; // Whose custom action is called, if not the object's own.
    Fields parameters;  // In the order of the file.
    bool isInverted = false;
    bool isDisabled = false;
};

struct SourceEvent {
    enum class Kind { Block, Group, Include, Variable, Comment, Function, CustomAction, Script, Unknown };

    Kind kind = Kind::Block;
    std::string name;   // Of a group, function, custom action or included sheet.
    std::string text;   // A comment, a description or a script.
    std::string object; // Of a custom action.
    Variable variable;
    std::vector<Variable> parameters;
    std::string returnType;
    bool isDisabled = false;
    bool isAny = false;
    bool isActive = true;
    bool isStatic = false;
    bool copiesPicks = false;
    bool isBookmarked = false;
    std::vector<SourceInstruction> conditions;
    std::vector<SourceInstruction> actions;
    std::vector<SourceEvent> children;
};

struct SourceSheet {
    std::string name;
    std::string folder;
    std::vector<SourceEvent> events;
};

struct SourceBehavior {
    std::string name;
    std::string id;
};

// An object type or a family. Images are paths among the SourceFiles.
struct SourceObject {
    std::string name;
    std::string folder;
    std::string plugin;
    bool isGlobal = false;
    bool isFamily = false;
    std::vector<std::string> members;
    std::vector<Variable> variables;
    std::vector<SourceBehavior> behaviors;
    std::vector<std::string> effects;
    Animations animations;
    std::string image;
    TileShapes tileShapes;
};

struct SourceChild {
    std::string uid;
    Fields follows; // By one-letter keys.
};

struct SourceInstance {
    std::string object;
    std::string uid;
    bool isInWorld = true;
    Vec2 position;
    Vec2 size;
    Vec2 origin;
    Degrees angle = 0;
    double elevation = 0;
    double opacity = 100;
    Color tint{255, 255, 255};
    std::string blend = "normal";
    std::string tags;
    Fields properties;
    Fields variables;
    Fields behaviors; // By name, each a Fields.
    TileGrid tiles;
    std::vector<SourceChild> children;
};

struct SourceLayer {
    Layer settings;
    std::string parent;       // Sub-layers stand before it in the list.
    bool isOwnVisible = true; // Whatever its parent is.
    double scaleRate = 1;
    bool isTransparent = true;
    Color background;
    bool isBlended = false;
    std::vector<std::string> effects;
    std::vector<SourceInstance> instances;
};

struct SourceLayout {
    std::string name;
    std::string folder;
    std::string sheet;
    Vec2 size;
    bool isUnbounded = false;
    std::vector<std::string> effects;
    std::vector<SourceLayer> layers;
    std::vector<SourceInstance> unplaced;
};

struct SourceAsset {
    enum class Kind { Sound, Font, File, Script };

    Kind kind = Kind::File;
    std::string name; // With its ending.
    std::string path; // Empty when it is missing.
};

struct SourceProject {
    std::string name;
    std::string version;
    std::string firstLayout;
    std::string functionsName = "Functions";
    Vec2 viewport;
    Color background{0, 0, 0};
    bool isPixelArt = false;
    bool fillsWindow = false; // It shows more or less of the layout in a window of another shape.
    bool roundsPixels = false;
    bool hasLoaderLayout = false;
    std::vector<std::string> timelines;
    std::vector<SourceObject> objects; // And then the families.
    std::vector<Container> containers;
    std::vector<SourceLayout> layouts;
    std::vector<SourceSheet> sheets;
    std::vector<SourceAsset> assets;
};

// These throw ImportFailure. `tick` is called after each file, and may throw too.
SourceProject readConstruct2(SourceFiles& files, const std::function<void()>& tick);
SourceProject readConstruct3(SourceFiles& files, const std::function<void()>& tick);

// At any depth, each before its sub-events.
void forEachSourceEvent(const std::vector<SourceEvent>& events, const std::function<void(const SourceEvent&)>& visit);

} // namespace topple
