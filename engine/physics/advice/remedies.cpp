#include "engine/physics/advice/remedies.h"

#include "engine/physics/body_fields.h"
#include "model/filter_edits.h"
#include "model/traits.h"

namespace topple {
namespace {

void setTypeOfBody(Project& draft, const std::string& object, const char* type) {
    editWithInherited(draft, object, [type](ObjectType& edited) {
        for (Behavior& behavior : edited.behaviors)
            if (sameName(behavior.kind, kPhysicsKind))
                behavior.properties.set("type", type);
    });
}

} // namespace

Remedy fixedBodyFor(const ObjectType& object, const Catalogue& catalogue) {
    const auto edit = [id = object.id, &catalogue](Project& draft) -> Status {
        if (findById(draft.objects, id) == nullptr)
            return {};
        return addBehaviorWithFilter(draft, id, *catalogue.find(KindRole::Behavior, kPhysicsKind), "Default").map([&] {
            setTypeOfBody(draft, nameOfHolder(draft, id), "fixed");
        });
    };
    return {{TR("Physics", "Make {0} a fixed body"), object.name}, edit};
}

Remedy fixingOfInstance(LayoutId layout, InstanceId instance, const std::string& object) {
    const auto edit = [layout, instance](Project& draft) {
        Layout* home = editById(draft.layouts, layout);
        PlacedInstance* placed = home != nullptr ? editInstance(*home, instance) : nullptr;
        const ObjectType* type = placed != nullptr ? findNamed(draft.objects, placed->object) : nullptr;
        if (const Behavior* physics = type != nullptr ? behaviorOfKind(draft, *type, kPhysicsKind) : nullptr) {
            Fields own = placed->behaviors[physics->name].fields();
            own.set("type", "fixed");
            placed->behaviors.set(physics->name, std::move(own));
        }
        return Status();
    };
    return {{TR("Physics", "Make this {0} fixed"), object}, edit};
}

Remedy kinematicBodyFor(const std::string& object) {
    const auto edit = [object](Project& draft) {
        setTypeOfBody(draft, object, "kinematic");
        return Status();
    };
    return {{TR("Physics", "Make {0} kinematic"), object}, edit};
}

} // namespace topple
