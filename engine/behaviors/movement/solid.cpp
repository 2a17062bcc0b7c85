#include "engine/behaviors/movement/movement_kinds.h"
#include "engine/behaviors/movement/solids.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {

KindDescriptor solidKind() {
    KindBuilder kind(
        {.id = kSolidKind,
         .name = TR("Solid", "Solid"),
         .help = TR(
             "Solid",
             "Makes it a floor or a wall for Platform, 8 Direction and the other movements. Physics bodies take no notice of it."),
         .icon = "bricks",
         .role = KindRole::Behavior,
         .category = category::kObstacles,
         .isOnePerObject = true});
    kind.service<Solids>("solids");
    kind.enabledSwitch(TR("Solid", "While this is off, everything passes through: an open door."));
    const Phrase label = TR("Solid", "Solid tags");
    const Phrase help =
        TR("Solid", "Words with spaces between, by which a movement can choose the solids that stop it.");
    kind.textProperty({.id = "tags", .label = label, .help = help, .kind = PropertyKind::Text, .fallback = ""});
    kind.fieldExpression("Tags", help, kSolidTags);
    kind.action({"set-tags", TR("Solid", "Set solid tags"), TR("Solid", "Set solid tags to {tags}"), help},
                Parameters(parameter::text("tags", label)),
                [](Instance self, const std::string& tags) { self[kSolidTags] = tags; });
    return kind.finish();
}

KindDescriptor jumpThruKind() {
    KindBuilder kind({.id = kJumpThruKind,
                      .name = TR("Solid", "Jump-thru"),
                      .help = TR("Solid", "A floor for Platform that can be jumped through from below."),
                      .icon = "box-arrow-in-up",
                      .role = KindRole::Behavior,
                      .category = category::kObstacles,
                      .isOnePerObject = true});
    kind.enabledSwitch(TR("Solid", "While this is off, everything falls through."));
    return kind.finish();
}

} // namespace topple
