#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/holders.h"
#include "engine/behaviors/effects/instance_link.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/behaviors/effects/pointing.h"
#include "engine/behaviors/effects/stored.h"
#include "engine/objects/controls/control_input.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

constexpr const char* kDragDropId = "DragDrop";
constexpr Cause kDragStarted;
constexpr Cause kDropped;

enum class DragAxes { Both, Horizontal, Vertical };

struct DragFields {
    NumberField axes;
    NumberField enabled;
    NumberField startX;
    NumberField startY;
};

const DragFields& dragFieldsOf(Instance self) {
    return std::any_cast<const DragFields&>(self.component().prepared);
}

struct Grab {
    InstanceLink held;
    std::optional<int> finger;
    Vec2 offset; // From the instance to the pointer.

    static void members(auto& self, auto visit) {
        visit("held", self.held);
        visit("finger", self.finger);
        visit("offset", self.offset);
    }

    // As the behavior sees it. Nothing if it can no longer be dragged.
    std::optional<Instance> find(World& world) const {
        const auto instance = held.find(world);
        const Component* behavior = instance ? instance->table.blueprint().behaviorOfKind(kDragDropId) : nullptr;
        if (behavior == nullptr)
            return std::nullopt;
        const Instance self = instance->as(*behavior);
        return self[dragFieldsOf(self).enabled] != 0 ? std::optional(self) : std::nullopt;
    }
};

class Dragging final : public Service {
public:
    bool holds(Instance self) const {
        return self[dragFieldsOf(self).enabled] != 0 &&
               std::any_of(grabs_.begin(), grabs_.end(), [&](const Grab& grab) { return grab.held.uid == self.uid(); });
    }

    void drop(Runtime& runtime, Instance self) {
        if (!holds(self))
            return;
        std::erase_if(grabs_, [&](const Grab& grab) { return grab.held.uid == self.uid(); });
        runtime.fire(kDropped, self);
    }

    void take(Runtime& runtime, const InputEvent& event) override {
        const auto pointing = Pointing::in(runtime, event);
        if (!pointing)
            return;
        forgetLost(runtime.world);
        const auto grab = std::find_if(grabs_.begin(), grabs_.end(),
                                       [&](const Grab& each) { return each.finger == pointing->finger; });
        if (grab != grabs_.end()) {
            const Instance self = grab->find(runtime.world).value();

            if (pointing->stage == TouchChange::Stage::Move ||
                (pointing->stage == TouchChange::Stage::End && pointing->finger))
                drag(self, runtime.world.view().toLayer(self.layer(), pointing->position) - grab->offset);
            // On a press too: then its release was missed, as when a game is loaded.
            if (pointing->stage != TouchChange::Stage::Move)
                drop(runtime, self);
        }
        if (pointing->stage == TouchChange::Stage::Start)
            grabTopmost(runtime, *pointing);
    }

    void after(Runtime& runtime, Phase phase) override {
        if (phase == Phase::Follow)
            forgetLost(runtime.world);
    }
    Data saved() const override { return grabs_.empty() ? Data() : storedForm(grabs_); }
    void restore(Runtime& runtime, const Data& saved) override {
        grabs_ = fromStoredForm<std::vector<Grab>>(saved);
        if (!runtime.input.held.contains(MouseButton::Left))
            std::erase_if(grabs_, [](const Grab& grab) { return !grab.finger; });
    }

private:
    void forgetLost(World& world) {
        std::erase_if(grabs_, [&](const Grab& grab) { return !grab.find(world); });
    }

    static void drag(Instance self, Vec2 position) {
        const auto axes = choiceIn<DragAxes>(self[dragFieldsOf(self).axes]);
        if (axes != DragAxes::Vertical)
            self[Column::X] = usable(position.x);
        if (axes != DragAxes::Horizontal)
            self[Column::Y] = usable(position.y);
    }

    void grabTopmost(Runtime& runtime, const Pointing& press) {
        const std::vector<Instance> all = draggable_.in(runtime.world);
        runtime.spend(10 * all.size());
        const Instance* top = nullptr;
        for (const Instance& self : all)
            if (self[dragFieldsOf(self).enabled] != 0 && (top == nullptr || isDrawnOver(self, *top)) &&
                isPointedAt(runtime.world, self, press.position))
                top = &self;
        if (top == nullptr || holds(*top))
            return;
        const Instance self = *top;
        if (runtime.service<controls::ControlInput>().covers(runtime, self, press.position))
            return;
        grabs_.push_back({InstanceLink::to(self), press.finger,
                          runtime.world.view().toLayer(self.layer(), press.position) - self.position()});
        self[dragFieldsOf(self).startX] = self[Column::X];
        self[dragFieldsOf(self).startY] = self[Column::Y];
        runtime.fire(kDragStarted, self);
    }

    Holders draggable_{kDragDropId};
    std::vector<Grab> grabs_;
};

void declareDragInstructions(KindBuilder& kind, const DragFields& fields) {
    kind.trigger(kDragStarted, {"on-drag-start", TR("DragDrop", "On drag start"), TR("DragDrop", "On drag start"),
                                TR("DragDrop", "Runs when the player takes hold of it.")});
    kind.trigger(kDropped, {"on-drop", TR("DragDrop", "On drop"), TR("DragDrop", "On drop"),
                            TR("DragDrop", "Runs when it is let go.")});
    kind.condition({"is-dragging", TR("DragDrop", "Is being dragged"), TR("DragDrop", "Is being dragged"),
                    TR("DragDrop", "Keeps the instances that the player is holding.")},
                   Parameters(),
                   [](Runtime& runtime, Instance self) { return runtime.service<Dragging>().holds(self); });
    kind.action({"drop", TR("DragDrop", "Drop"), TR("DragDrop", "Drop"),
                 TR("DragDrop", "Makes the player let go of it, which runs On drop.")},
                Parameters(), [](Runtime& runtime, Instance self) { runtime.service<Dragging>().drop(runtime, self); });
    kind.fieldExpression("StartX", TR("DragDrop", "Its X when it was last taken hold of, for putting it back."),
                         fields.startX);
    kind.fieldExpression("StartY", TR("DragDrop", "Its Y when it was last taken hold of, for putting it back."),
                         fields.startY);
}

} // namespace

KindDescriptor dragDropKind() {
    KindBuilder kind(
        {.id = kDragDropId,
         .name = TR("DragDrop", "Drag & drop"),
         .help = TR("DragDrop", "Lets the player move it with the mouse or a finger: a card, a puzzle piece."),
         .icon = "hand-index-thumb",
         .role = KindRole::Behavior,
         .category = category::kMovement,
         .isOnePerObject = true});
    kind.service<Dragging>("dragging");
    const DragFields fields{
        kind.numberProperty({.id = "axes",
                             .label = TR("DragDrop", "Directions"),
                             .help = TR("DragDrop", "Which ways it can be dragged."),
                             .kind = PropertyKind::Choice,
                             .fallback = "both",
                             .choices = {{"both", TR("DragDrop", "Any")},
                                         {"horizontal", TR("DragDrop", "Left and right")},
                                         {"vertical", TR("DragDrop", "Up and down")}}}),
        kind.enabledSwitch(
            TR("DragDrop", "Whether it can be dragged. Switching this off lets go of it, without running On drop.")),
        kind.numberField("startX"), kind.numberField("startY")};
    kind.code().prepare = [fields](Blueprint& /*blueprint*/, const Fields& /*properties*/) { return std::any(fields); };
    declareDragInstructions(kind, fields);
    return kind.finish();
}

} // namespace topple::effects
