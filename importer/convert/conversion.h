#pragma once

#include "eventsheets/descriptors.h"
#include "importer/convert/name_pool.h"
#include "importer/mapping/mapping_tables.h"
#include "importer/source/source_project.h"

namespace topple {

// Thrown for a condition or an action that must stay as a marked row.
struct NoCounterpart {
    ImportTopic topic;
    Message cause;
};
// From a table's word for it, such as "effects".
NoCounterpart lackOf(std::string_view feature);

struct KnownBehavior {
    std::string sourceName;
    std::string id;
    std::string name;
    const KindDescriptor* kind = nullptr; // Null when it has no counterpart.
};

// One of the source's objects or families, and what it has become.
struct KnownObject {
    const SourceObject* source = nullptr; // Null for System and Functions.
    std::string plugin;
    std::string name;
    const KindMapping* mapping = nullptr;  // Null when it has no counterpart.
    const KindDescriptor* kind = nullptr;  // Null when it has become no object.
    const SourceInstance* model = nullptr; // The instance that gives new ones their values.
    std::vector<KnownBehavior> behaviors;  // These two with those of its families.
    std::vector<Variable> variables;
    bool isPlaceholder = false;
    bool hasNaturalSize = true; // It is as large as its image.

    bool hasInstances() const { return kind != nullptr && kind->role != KindRole::AlwaysThere; }
    const KnownBehavior* behaviorCalled(std::string_view sourceName) const;
    NoCounterpart lack() const;
};

// What the parts of an import share.
struct Conversion {
    const SourceProject& source;
    SourceFiles& files;
    const Catalogue& catalogue;
    std::function<void()> tick; // Throws when the import is canceled.
    const MappingTables& tables = MappingTables::builtIn();

    Project project;
    ImportReport report;
    std::map<std::string, KnownObject> objects; // By the nameKey of the source's name.
    NamePool objectNames;
    NamePool memberNames; // Of instance variables and behaviors.
    NamePool variableNames;
    NamePool functionNames;
    std::map<std::string, std::string> dataFiles; // These three by the nameKey of the source's name.
    std::map<std::string, std::string> fonts;
    std::map<std::string, std::string> sounds;
    std::set<std::string> assetKeys; // The nameKeys of the paths in use.
    std::set<std::string> idsInUse;  // Of all the source's conditions and actions.
    std::map<const SourceSheet*, std::vector<const SourceLayout*>> layoutsOfSheet; // Those that run it, in order.
    std::map<std::string, const SourceInstance*> instancesByUid;
    std::set<std::string> taggedUids;               // Events find these by a tag.
    std::set<std::string> taggedPlaced;             // The objects whose placed instances events tell from new ones.
    std::map<std::string, std::string> helperNames; // Those of tables/helpers.json that are in use.

    // Null when there is none.
    const KnownObject* object(std::string_view sourceName) const;
    // Throws NoCounterpart when there is none.
    const KnownObject& requiredObject(const std::string& sourceName) const;
    const std::string& helper(const std::string& id);
    // The tag by which events can find that placed instance.
    std::string tagOfUid(const std::string& uid);
};

inline constexpr const char* kPlacedTag = "placed";

// `wish`, numbered if a part has it.
template <class Parts>
std::string freePartName(const Parts& parts, const std::string& wish) {
    std::string name = wish;
    for (int number = 2; findNamed(parts, name) != nullptr; ++number)
        name = wish + ' ' + std::to_string(number);
    return name;
}

// The steps of an import, in their order.
void convertAssets(Conversion& conversion);
void convertObjects(Conversion& conversion);
void convertSheetsAndLayouts(Conversion& conversion);
// A part of the last.
void convertLayouts(Conversion& conversion);

// Copies an image into the project, and gives its path. Empty, and reported, when it is missing or damaged.
std::string convertImage(Conversion& conversion, const std::string& sourcePath, const std::string& wishedPath,
                         const std::string& owner);

} // namespace topple
