#include "engine/catalogue_parts.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {

KindDescriptor persistKind() {
    KindBuilder persist(
        {.id = "Persist",
         .name = TR("Persist", "Persist"),
         .help = TR(
             "Persist",
             "When a layout is played again, its instances are as they were left: a coin that was taken stays gone."),
         .icon = "bookmark-check",
         .role = KindRole::Behavior,
         .category = category::kPlacing,
         .isOnePerObject = true});
    persist.code().prepare = [](Blueprint& blueprint, const Fields& /*properties*/) {
        blueprint.lifespan = Lifespan::Persistent;
        return std::any();
    };
    return persist.finish();
}

} // namespace topple
