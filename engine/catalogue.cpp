#include "engine/catalogue.h"

#include "engine/objects/kinds.h"
#include "engine/physics/physics_behavior.h"

namespace topple {

const Catalogue& builtInCatalogue() {
    static const Catalogue catalogue{
        {systemKind(), keyboardKind(), mouseKind(), spriteKind(), tiledBackgroundKind(), textKind(), physicsKind()}};
    return catalogue;
}

} // namespace topple
