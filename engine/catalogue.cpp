#include "engine/catalogue.h"

#include "engine/catalogue_parts.h"
#include "engine/objects/kinds.h"
#include "engine/physics/instructions/joint_kinds.h"
#include "engine/physics/instructions/physics_behavior.h"

namespace topple {

const Catalogue& builtInCatalogue() {
    static const Catalogue catalogue = [] {
        Catalogue all;
        const auto add = [&](std::vector<KindDescriptor> kinds) {
            std::move(kinds.begin(), kinds.end(), std::back_inserter(all.kinds));
        };
        add({systemKind()});
        add(deviceKinds());
        add({spriteKind()});
        add(pictureKinds());
        add(tilemapKinds());
        add({terrainKind(), lineKind()});
        add(controlKinds());
        add(dataKinds());
        add(storageKinds());
        add({physicsKind()});
        add(movementKinds());
        add(navigationKinds());
        add(effectKinds());
        add({persistKind(), mixedFamilyKind()});
        add(jointKinds());
        return all;
    }();
    return catalogue;
}

} // namespace topple
