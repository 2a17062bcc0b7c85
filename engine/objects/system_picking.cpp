#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

template <class Choose>
CompiledInstruction pickOneStep(TypeIndex type, const Choose& choosePosition) {
    return stepFrom([type, choosePosition](Runtime& runtime) {
        const Pick pick = runtime.picks.of(type);
        const double position = pick.count > 0 ? choosePosition(runtime, pick.count) : -1;
        if (!(position >= 0 && position < pick.count))
            return false;
        runtime.picks.setOne(type, runtime.picks.rowAt(pick, static_cast<size_t>(position)));
        return true;
    });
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
    system.custom(InstructionRole::Pick,
                  {"pick-all", TR("System", "Pick all"), TR("System", "Pick all {object}"),
                   TR("System", "Picks every instance again, whatever the conditions above have kept.")},
                  Parameters(parameter::object()), [](const InstructionBinding& binding) {
                      return stepFrom([type = binding.arguments[0].object](Runtime& runtime) {
                          runtime.picks.set(type, {});
                          return runtime.world.table(type).joinedCount() > 0;
                      });
                  });
}

} // namespace topple
