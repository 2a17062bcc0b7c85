#include "engine/catalogue.h"

#include "engine/objects/kinds.h"
#include "engine/physics/instructions/joint_kinds.h"
#include "engine/physics/instructions/physics_behavior.h"

namespace topple {

const Catalogue& builtInCatalogue() {
    static const Catalogue catalogue = [] {
        Catalogue all{{systemKind(), keyboardKind(), mouseKind(), spriteKind(), tiledBackgroundKind(), textKind(),
                       terrainKind(), lineKind(), physicsKind()}};
        for (KindDescriptor& joint : jointKinds())
            all.kinds.push_back(std::move(joint));
        return all;
    }();
    return catalogue;
}

} // namespace topple
