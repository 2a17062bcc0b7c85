#include "engine/physics/advice/physics_advice.h"

#include "engine/objects/kinds.h"
#include "engine/physics/advice/remedies.h"
#include "engine/physics/body_fields.h"
#include "model/families.h"
#include "model/properties.h"

namespace topple {
namespace {

// One that starts switched off is meant to take turns with the other.
bool startsEnabled(const Behavior& behavior, const KindDescriptor& kind) {
    const PropertyDescriptor* enabled = kind.findProperty("enabled");
    return enabled == nullptr || propertyValue(*enabled, behavior.properties).flag();
}

// Dragging a body pulls it by a joint, so that is no fight.
bool movesByItself(const KindDescriptor& kind) {
    return std::string_view(kind.category.english) == category::kMovement.english && kind.id != kPhysicsKind &&
           kind.id != "DragDrop";
}

} // namespace

std::vector<Problem> movementAdvice(const Project& project, const Catalogue& catalogue) {
    std::vector<Problem> advice;
    for (const Shared<ObjectType>& object : project.objects) {
        const ObjectType whole =
            withInherited(project, ObjectType{.name = object->name, .behaviors = object->behaviors});
        const KindDescriptor* movement = nullptr;
        bool isDynamic = false;
        for (const Behavior& behavior : whole.behaviors) {
            const KindDescriptor* kind = catalogue.find(KindRole::Behavior, behavior.kind);
            if (kind == nullptr || !startsEnabled(behavior, *kind))
                continue;
            if (movesByItself(*kind))
                movement = kind;
            if (kind->id == kPhysicsKind)
                isDynamic = propertyValue(*kind->findProperty("type"), behavior.properties) == Data("dynamic");
        }
        if (isDynamic && movement != nullptr)
            advice.push_back(
                {Severity::Warning,
                 {TR("Physics",
                     "{1} and Physics both move {0}, so they will fight. Remove one, or set the Physics Type to Kinematic: then {1} moves it, and it still pushes other bodies."),
                  object->name, movement->name},
                 {.object = object->id},
                 object->name,
                 object->file.path,
                 false,
                 kinematicBodyFor(object->name)});
    }
    return advice;
}

} // namespace topple
