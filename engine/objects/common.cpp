#include "engine/objects/common_parts.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

void declareGlobal(KindBuilder& kind, bool fallback) {
    kind.property({.id = "global",
                   .label = TR("Objects", "Global"),
                   .help = TR("Objects", "Its instances come along when the layout changes, instead of vanishing."),
                   .kind = PropertyKind::Flag,
                   .fallback = fallback,
                   .perInstance = false});
}

} // namespace

void declareCommonToUnplaced(KindBuilder& kind) {
    declareGlobal(kind, true);
    declareInstanceVariables(kind);
    declareLifetime(kind);
    declareIdentity(kind);
    declareTriggerOnceEach(kind);
}

KindDescriptor mixedFamilyKind() {
    KindBuilder family({.id = "Family",
                        .name = TR("Objects", "Family"),
                        .help = TR("Objects", "Several objects that events treat as one."),
                        .icon = "collection",
                        .role = KindRole::MixedFamily});
    declareCommon(family);
    return family.finish();
}

void declareCommon(KindBuilder& kind) {
    kind.property(
        {.id = "origin",
         .label = TR("Objects", "Origin"),
         .help = TR(
             "Objects",
             "The point that X and Y place and that it turns about: (0, 0) is its top left corner and (1, 1) its bottom right."),
         .kind = PropertyKind::Pair,
         .fallback = Vec2{0.5, 0.5},
         .minimum = -100,
         .maximum = 100,
         .step = 0.1,
         .perInstance = false});
    declareCollisions(kind);
    declareLifetime(kind);
    declareSpawn(kind);
    declareTransform(kind);
    declareInstanceVariables(kind);
    declareAppearance(kind);
    declareStacking(kind);
    declareIdentity(kind);
    declarePickingByPlace(kind);
    declareTriggerOnceEach(kind);
    declareOwnTimeScale(kind);
    declareTags(kind);
    declareHierarchy(kind);
    declareGlobal(kind, false);
}

} // namespace topple
