// Telling instances apart, and picking them by what tells them apart.
#include "engine/lanes/lane_plan.h"
#include "engine/objects/common_parts.h"
#include "engine/objects/kinds.h"

namespace topple {

namespace {

struct UidSearch {
    InstanceSource self;
    NumberPtr uid;
};

bool pickByUid(const UidSearch& search, Runtime& runtime) {
    const InstanceSource& self = search.self;
    const double wanted = search.uid->value(runtime);
    if (const Pick pick = runtime.picks.of(self.type); !pick.isAll) {
        runtime.spend(pick.count);
        return runtime.picks.narrow(self.type,
                                    [&](size_t /*position*/, Row row) { return self.at(row)[Column::Uid] == wanted; });
    }
    // This way also finds an instance that has not joined yet.
    const bool couldBeUid = wanted >= 0 && isUsableMeasure(wanted) && wanted == std::floor(wanted);
    for (size_t member = 0; couldBeUid && member < self.members.size(); ++member) {
        if (const std::optional<Row> row = self.members[member].table->rowOf(static_cast<Uid>(wanted))) {
            runtime.picks.setOne(self.type, familyRow(member, *row));
            return true;
        }
    }
    return false;
}

CompiledInstruction compilePickByUid(const InstructionBinding& binding) {
    return stepFrom(
        UidSearch{binding.self, binding.number(0)},
        [](const UidSearch& search, Runtime& runtime) { return pickByUid(search, runtime); },
        [](const UidSearch& search, LanePlan& plan) { plan.pickByUid(search.self.type, search.uid); });
}

CompiledInstruction compilePickNearest(const InstructionBinding& binding) {
    return stepFrom([type = binding.self.type, which = binding.number(0), x = binding.number(1),
                     y = binding.number(2)](Runtime& runtime) {
        const double sign = which->value(runtime) == 0 ? 1 : -1;
        const Vec2 point{x->value(runtime), y->value(runtime)};
        return pickLeast(runtime, type, [&](Row row) {
            const double score = sign * length(runtime.world.instance(type, row).position() - point);
            return score < HUGE_VAL ? std::optional(score) : std::nullopt;
        });
    });
}

CompiledInstruction compilePickByVariable(const InstructionBinding& binding) {
    return stepFrom([type = binding.self.type, which = binding.number(0),
                     variable = asNumber(binding.arguments[1].value)](Runtime& runtime) {
        const double sign = which->value(runtime) == 0 ? -1 : 1;
        return pickLeast(runtime, type, [&](Row /*row*/) {
            const double score = sign * variable->value(runtime);
            return std::isnan(score) ? std::nullopt : std::optional(score);
        });
    });
}

template <class Count>
void declareCount(KindBuilder& kind, const char* name, Phrase help, Count count) {
    kind.customExpression({name, help}, [count](const ExpressionBinding& binding) {
        return Operand{computedNumber(Dependence::GameState, [count, self = binding.self](Runtime& runtime) {
            return static_cast<double>(count(runtime, self));
        })};
    });
}

// In a family, it is counted among all the members' instances.
Operand compileIid(const ExpressionBinding& binding) {
    return {computedNumber(binding.self.dependence(), [self = binding.self](Runtime& runtime) {
        const std::optional<Row> row = self.row(runtime);
        if (!row || self.members.size() == 1)
            return static_cast<double>(row.value_or(0));
        const double uid = self.at(*row)[Column::Uid];
        double earlier = 0;
        for (const InstanceSource::Member& member : self.members) {
            const double* uids = member.table->numbers(Column::Uid);
            earlier += static_cast<double>(std::lower_bound(uids, uids + member.table->size(), uid) - uids);
        }
        return earlier;
    })};
}

} // namespace

void declareIdentity(KindBuilder& kind) {
    kind.category(TR("Objects", "Picking"));
    kind.fieldExpression("UID", TR("Objects", "A number that only this instance has, and that never changes."),
                         Column::Uid);
    kind.customExpression({"IID", TR("Objects", "Its place among this object's instances, from 0 for the oldest.")},
                          compileIid);
    declareCount(kind, "Count", TR("Objects", "How many instances there are."),
                 [](Runtime& /*runtime*/, const InstanceSource& self) {
                     size_t count = 0;
                     for (const InstanceSource::Member& member : self.members)
                         count += member.table->size();
                     return count;
                 });
    declareCount(kind, "PickedCount", TR("Objects", "How many instances the conditions have kept."),
                 [](Runtime& runtime, const InstanceSource& self) { return runtime.picks.of(self.type).count; });
    kind.custom(InstructionRole::Pick,
                {"pick-by-uid", TR("Objects", "Pick by UID"), TR("Objects", "Pick the one with UID {uid}"),
                 TR("Objects", "Keeps only the instance with this UID.")},
                Parameters(parameter::number("uid", TR("Objects", "UID"))), compilePickByUid);
    kind.custom(
        InstructionRole::Pick,
        {"pick-by-variable", TR("Objects", "Pick highest or lowest"),
         TR("Objects", "Pick the one with the {which} {variable}"),
         TR("Objects", "Keeps only the instance whose variable holds the highest number, or the lowest.")},
        Parameters(parameter::choice("which", TR("Objects", "Which"),
                                     {{"highest", TR("Objects", "highest")}, {"lowest", TR("Objects", "lowest")}}),
                   parameter::variable(ParameterKind::InstanceVariable)),
        compilePickByVariable);
    kind.expression("ObjectName", TR("Objects", "The name of its object. In a family, that of the member which it is."),
                    [](Instance self) { return self.table.blueprint().object.name; });
}

void declarePickingByPlace(KindBuilder& kind) {
    kind.category(TR("Objects", "Picking"));
    kind.custom(InstructionRole::Pick,
                {"pick-by-distance", TR("Objects", "Pick nearest or furthest"),
                 TR("Objects", "Pick the one {which} ({x}, {y})"),
                 TR("Objects", "Keeps only the instance nearest to a point, or furthest from it.")},
                Parameters(parameter::choice("which", TR("Objects", "Which"),
                                             {{"nearest", TR("Objects", "nearest to")},
                                              {"furthest", TR("Objects", "furthest from")}}),
                           parameter::x(), parameter::y()),
                compilePickNearest);
}

} // namespace topple
