#include "engine/events/declare.h"
#include "engine/system/system_parts.h"

namespace topple {
namespace {

template <class Choose>
CompiledInstruction pickOneStep(Pickable type, const Choose& choosePosition) {
    return stepFrom([type, choosePosition](Runtime& runtime) {
        const Pick pick = runtime.picks.of(type);
        const double position = pick.count > 0 ? choosePosition(runtime, pick.count) : -1;
        if (!(position >= 0 && position < pick.count))
            return false;
        runtime.picks.setOne(type, runtime.picks.rowAt(pick, static_cast<size_t>(position)));
        return true;
    });
}

CompiledInstruction pickHighestStep(Pickable type, const NumberPtr& value) {
    return pickOneStep(type, [value](Runtime& runtime, Row count) {
        runtime.spend(count);
        double best = -1;
        double highest = 0;
        for (runtime.cursor = 0; runtime.cursor < count; ++runtime.cursor) {
            if (const double each = value->value(runtime); best < 0 ? !std::isnan(each) : each > highest) {
                best = static_cast<double>(runtime.cursor);
                highest = each;
            }
        }
        return best;
    });
}

bool pickNewest(Runtime& runtime, Pickable type) {
    const std::vector<Table*>& members = runtime.world.roster(type).members;
    std::optional<Row> newest;
    for (size_t member = 0; member < members.size(); ++member) {
        const Row last = familyRow(member, members[member]->size() - 1);
        if (members[member]->size() > 0 &&
            (!newest || runtime.world.instance(type, last).uid() > runtime.world.instance(type, *newest).uid()))
            newest = last;
    }
    if (newest)
        runtime.picks.setOne(type, *newest);
    return newest.has_value();
}

} // namespace

void declareSystemPicking(KindBuilder& system) {
    system.category(TR("Objects", "Picking"));
    system.custom(
        InstructionRole::Test,
        {"pick-where", TR("System", "Pick where"), TR("System", "Pick {object} where {test}"),
         TR("System", "Tests each instance with any expression, such as Ball.X > 100, and keeps those that pass.")},
        Parameters(parameter::object(), parameter::number("test", TR("System", "Test"), "1")),
        [](const InstructionBinding& binding) {
            return filterStep(binding.arguments[0].object, binding.number(1), binding.isInverted);
        });
    system.custom(InstructionRole::Pick,
                  {"pick-random", TR("System", "Pick a random instance"), TR("System", "Pick a random {object}"),
                   TR("System", "Keeps one of the picked instances, by chance.")},
                  Parameters(parameter::object()), [](const InstructionBinding& binding) {
                      return pickOneStep(binding.arguments[0].object, [](Runtime& runtime, Row count) {
                          return static_cast<double>(runtime.random.index(count));
                      });
                  });
    system.custom(InstructionRole::Pick,
                  {"pick-nth", TR("System", "Pick by number"), TR("System", "Pick {object} number {index}"),
                   TR("System", "Keeps one of the picked instances, counting from 0.")},
                  Parameters(parameter::object(), parameter::number("index", TR("System", "Number"))),
                  [](const InstructionBinding& binding) {
                      return pickOneStep(binding.arguments[0].object,
                                         [index = binding.number(1)](Runtime& runtime, Row /*count*/) {
                                             return index->value(runtime);
                                         });
                  });
    system.action(
        {"share-picks", TR("System", "Share picks with a family"),
         TR("System", "Pick in {object} what is picked in {other}"),
         TR("System",
            "A family and its members are picked apart. This picks the same instances in one as in the other, even if that is none.")},
        Parameters(parameter::object(),
                   Parameter<Pickable>{{"other", TR("System", "As picked in"), ParameterKind::Object}}),
        [](Runtime& runtime, Pickable type, Pickable other) {
            runtime.spend(5 * size_t{runtime.picks.of(other).count});
            runtime.pickOnly(type, runtime.picked(other));
        });
    system.custom(InstructionRole::Pick,
                  {"pick-all", TR("System", "Pick all"), TR("System", "Pick all {object}"),
                   TR("System", "Picks every instance again, whatever the conditions above have kept.")},
                  Parameters(parameter::object()), [](const InstructionBinding& binding) {
                      return stepFrom([type = binding.arguments[0].object](Runtime& runtime) {
                          runtime.picks.set(type, {});
                          return runtime.picks.of(type).count > 0;
                      });
                  });
    system.custom(
        InstructionRole::Test,
        {"pick-by-comparison", TR("System", "Pick by comparison"), TR("System", "Pick {object} where {a} is {op} {b}"),
         TR("System", "Compares two values for each instance, and keeps those that pass.")},
        Parameters(parameter::object(), parameter::numberOrText("a", TR("System", "First value")),
                   parameter::comparison(), parameter::numberOrText("b", TR("System", "Second value"))),
        [](const InstructionBinding& binding) {
            return filterStep(binding.arguments[0].object,
                              compared(binding.arguments[1].value, binding.number(2), binding.arguments[3].value),
                              binding.isInverted);
        });
    for (const bool isHighest : {true, false}) {
        const About about = isHighest ? About{"pick-highest", TR("System", "Pick highest"),
                                              TR("System", "Pick the {object} with the highest {by}"),
                                              TR("System", "Keeps the one instance for which a value is highest.")}
                                      : About{"pick-lowest", TR("System", "Pick lowest"),
                                              TR("System", "Pick the {object} with the lowest {by}"),
                                              TR("System", "Keeps the one instance for which a value is lowest.")};
        system.custom(InstructionRole::Pick, about,
                      Parameters(parameter::object(), parameter::number("by", TR("Parameters", "Value"))),
                      [isHighest](const InstructionBinding& binding) {
                          return pickHighestStep(binding.arguments[0].object,
                                                 isHighest ? binding.number(1) : negation(binding.number(1)));
                      });
    }
    system.condition(
        {"pick-last-created", TR("System", "Pick last created"), TR("System", "Pick the newest {object}"),
         TR("System",
            "Picks the instance that was created last, even in this event, whatever the conditions above have kept.")},
        Parameters(parameter::object()), [](Runtime& runtime, Pickable type) { return pickNewest(runtime, type); },
        InstructionRole::Pick);
    system.condition(
        {"pick-at-point", TR("System", "Pick overlapping point"), TR("System", "Pick {object} at ({x}, {y})"),
         TR("Objects", "Keeps the instances that cover a point.")},
        Parameters(parameter::object(), parameter::x(), parameter::y()),
        [](Runtime& runtime, Pickable type, double x, double y) {
            runtime.spend(4 * size_t{runtime.picks.of(type).count});
            return runtime.picks.narrow(type, [&](size_t /*position*/, Row row) {
                return containsPoint(runtime.world.instance(type, row), {x, y});
            });
        },
        InstructionRole::Pick);
    system.condition({"uid-exists", TR("System", "UID exists"), TR("System", "An instance has the UID {uid}"),
                      TR("System", "True while the instance with this UID has not been destroyed. It picks nothing.")},
                     Parameters(parameter::number("uid", TR("Objects", "UID"))), [](Runtime& runtime, double uid) {
                         runtime.spend(runtime.world.tables().size());
                         const auto instance = uid >= 0 && isUsableMeasure(uid) && uid == std::floor(uid)
                                                   ? runtime.world.find(static_cast<Uid>(uid))
                                                   : std::nullopt;
                         return instance && !instance->isDestroyed();
                     });
}

} // namespace topple
