#include "engine/behaviors/effects/parentage.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

// In the order of the choices. The last is the topmost parent, or the children that have none of their own.
enum class Generations { Own, All, Furthest };
enum class Kin { Parents, Children };

// Parents and children pair up as picked instances do in expressions, so one parent takes them all.
CompiledInstruction compileAddChild(const InstructionBinding& binding) {
    return stepFrom([type = binding.self.type, arguments = binding.arguments](Runtime& runtime) {
        const auto flag = [&](size_t index) { return isTrue(arguments[index].value.number->value(runtime)); };
        Followed followed{flag(1), flag(2), flag(3), flag(4), flag(5), flag(6)};
        followed.orbit = followed.angle;
        const bool diesWithParent = flag(7);
        const std::vector<Instance> parents = runtime.picked(type);
        const std::vector<Instance> children = runtime.picked(arguments[0].object);
        runtime.spend(parents.size() + children.size());
        for (size_t index = 0; index < children.size() && !parents.empty(); ++index) {
            const Instance& child = children[index];
            const Instance& parent = parents[index % parents.size()];
            if (child.isDestroyed() || parent.isDestroyed() || !child.table.blueprint().isPlaced())
                continue;
            if (!runtime.service<Parentage>().attach(runtime, child, parent, followed, diesWithParent))
                runtime.warn(
                    TR("Hierarchy", "{0} was not added as a child, because it would have become a child of itself."),
                    child.table.blueprint().object.name);
        }
    });
}

std::vector<InstanceLink> nextOfKin(Runtime& runtime, Uid uid, Kin kin) {
    const Parentage& parentage = runtime.service<Parentage>();
    if (kin == Kin::Children)
        return parentage.childrenOf(runtime, uid);
    runtime.spend(10);
    const auto parent = parentage.parentOf(uid);
    return parent ? std::vector{*parent} : std::vector<InstanceLink>();
}

// By UID, and so in creation order.
std::map<Uid, InstanceLink> relativesOf(Runtime& runtime, Pickable type, Kin kin, Generations generations) {
    std::map<Uid, InstanceLink> found;
    std::vector<Uid> waiting;
    for (const Instance& instance : runtime.picked(type))
        waiting.push_back(instance.uid());
    while (!waiting.empty()) {
        const std::vector<InstanceLink> next = nextOfKin(runtime, waiting.back(), kin);
        waiting.pop_back();
        for (const InstanceLink& link : next)
            if (found.emplace(link.uid, link).second && generations != Generations::Own)
                waiting.push_back(link.uid);
    }
    if (generations == Generations::Furthest)
        std::erase_if(found, [&](const auto& entry) { return !nextOfKin(runtime, entry.first, kin).empty(); });
    return found;
}

CompileInstruction compilePickKin(Kin kin) {
    return [kin](const InstructionBinding& binding) {
        return stepFrom([kin, type = binding.self.type, wanted = binding.arguments[0].object,
                         which = binding.number(1)](Runtime& runtime) {
            const auto relatives = relativesOf(runtime, type, kin, fromNumber<Generations>(which->value(runtime)));
            // Within one object or family, those that are picked are the ones to start from, not to choose among.
            if (const Pick pick = runtime.picks.of(wanted); !pick.isAll && wanted != type) {
                runtime.spend(5 * size_t{pick.count});
                return runtime.picks.narrow(wanted, [&](size_t /*position*/, Row row) {
                    return relatives.contains(runtime.world.instance(wanted, row).uid());
                });
            }
            // One that was just destroyed can be picked, as by any other condition.
            std::vector<Instance> instances;
            for (const auto& [uid, link] : relatives)
                if (const auto instance = link.findEvenIfDestroyed(runtime.world))
                    instances.push_back(*instance);
            return runtime.pickOnly(wanted, instances);
        });
    };
}

void declareBonding(KindBuilder& kind) {
    const auto option = [](const char* id, Phrase label) { return parameter::extra(parameter::flag(id, label)); };
    kind.custom(
        InstructionRole::Action,
        {"add-child", TR("Hierarchy", "Add child"), TR("Hierarchy", "Add {object} as a child"),
         TR("Hierarchy",
            "The other object moves, turns, grows and fades with this one from now on, and can still move by itself.")},
        Parameters(parameter::object(TR("Hierarchy", "Child")), option("x", TR("Effects", "Follow X")),
                   option("y", TR("Effects", "Follow Y")), option("angle", TR("Effects", "Follow angle")),
                   option("size", TR("Effects", "Follow size")), option("opacity", TR("Effects", "Follow opacity")),
                   option("visibility", TR("Effects", "Follow visibility")),
                   option("destroy", TR("Hierarchy", "Destroy with parent"))),
        compileAddChild);
    kind.action({"remove-from-parent", TR("Hierarchy", "Remove from parent"), TR("Hierarchy", "Remove from its parent"),
                 TR("Hierarchy", "It stays as it is, and no longer follows its parent.")},
                Parameters(),
                [](Runtime& runtime, Instance self) { runtime.service<Parentage>().detach(runtime, self); });
    kind.action({"remove-child", TR("Hierarchy", "Remove child"), TR("Hierarchy", "Remove child {object}"),
                 TR("Hierarchy", "Lets go of those of the picked instances that are its children.")},
                Parameters(parameter::object(TR("Hierarchy", "Child"))),
                [](Runtime& runtime, Instance self, Pickable type) {
                    auto& parentage = runtime.service<Parentage>();
                    runtime.spend(5 * size_t{runtime.picks.of(type).count});
                    for (const Instance& child : runtime.picked(type))
                        if (const auto parent = parentage.parentOf(child.uid()); parent && parent->uid == self.uid())
                            parentage.detach(runtime, child);
                });
}

size_t childCountOf(Runtime& runtime, Instance self) {
    return runtime.service<Parentage>().childrenOf(runtime, self.uid()).size();
}

void declareKinship(KindBuilder& kind) {
    kind.expression("ChildCount", TR("Hierarchy", "How many children it has, not counting theirs."),
                    [](InstanceInGame self) { return childCountOf(self.runtime, self); });
    kind.expression("ParentUID", TR("Hierarchy", "The UID of its parent, or -1."), [](InstanceInGame self) {
        const auto parent = self.runtime.service<Parentage>().parentOf(self.uid());
        return parent ? static_cast<double>(parent->uid) : -1;
    });
    kind.condition({"has-parent", TR("Hierarchy", "Has a parent"), TR("Hierarchy", "Has a parent"),
                    TR("Hierarchy", "Keeps the instances that are another's child.")},
                   Parameters(), [](Runtime& runtime, Instance self) {
                       return runtime.service<Parentage>().parentOf(self.uid()).has_value();
                   });
    kind.condition({"has-children", TR("Hierarchy", "Has children"), TR("Hierarchy", "Has children"),
                    TR("Hierarchy", "Keeps the instances that have at least one child.")},
                   Parameters(), [](Runtime& runtime, Instance self) { return childCountOf(runtime, self) > 0; });
    kind.custom(InstructionRole::Pick,
                {"pick-parent", TR("Hierarchy", "Pick parent"), TR("Hierarchy", "Pick the {object} that is {which}"),
                 TR("Hierarchy", "Keeps the instances of another object that the picked ones are children of.")},
                Parameters(parameter::object(TR("Hierarchy", "Parent")),
                           parameter::choice("which", TR("Objects", "Which"),
                                             {{"own", TR("Hierarchy", "its parent")},
                                              {"all", TR("Hierarchy", "any of its ancestors")},
                                              {"top", TR("Hierarchy", "its topmost ancestor")}})),
                compilePickKin(Kin::Parents));
    kind.custom(InstructionRole::Pick,
                {"pick-children", TR("Hierarchy", "Pick children"), TR("Hierarchy", "Pick each {object} among {which}"),
                 TR("Hierarchy", "Keeps the instances of another object that are children of the picked ones.")},
                Parameters(parameter::object(TR("Hierarchy", "Child")),
                           parameter::choice("which", TR("Objects", "Which"),
                                             {{"own", TR("Hierarchy", "its children")},
                                              {"all", TR("Hierarchy", "all its descendants")},
                                              {"bottom", TR("Hierarchy", "its childless descendants")}})),
                compilePickKin(Kin::Children));
}

} // namespace
} // namespace topple::effects

void topple::declareHierarchy(KindBuilder& kind) {
    kind.service<effects::Parentage>(effects::Parentage::kName);
    kind.service<effects::Following>(effects::Following::kName);
    kind.category(TR("Hierarchy", "Parent and children"));
    effects::declareBonding(kind);
    effects::declareKinship(kind);
}
