// Groups and functions.
#include "engine/events/declare.h"
#include "engine/events/functions.h"
#include "engine/system/system_parts.h"

namespace topple {

namespace {

Parameter<std::string> groupParameter() {
    return {{"group", TR("System", "Group"), ParameterKind::Group}};
}

std::optional<VariableSlot> groupNamed(Runtime& runtime, const std::string& name) {
    const std::optional<VariableSlot> group = runtime.state.findGroup(nameKey(name));
    if (!group)
        runtime.warn(TR("Checker", "There is no group “{0}”."), name);
    return group;
}

void declareGroups(KindBuilder& system) {
    system.category(TR("System", "Groups"));
    system.condition({"is-group-active", TR("System", "Group is active"), TR("System", "Group {group} is active"),
                      TR("System", "True while that group of events is switched on.")},
                     Parameters(groupParameter()), [](Runtime& runtime, const std::string& name) {
                         const std::optional<VariableSlot> group = groupNamed(runtime, name);
                         return group && runtime.state.valueAt(*group).flag();
                     });
    system.action({"set-group-active", TR("System", "Set group active"),
                   TR("System", "Set group {group} active to {active}"),
                   TR("System", "A group that is not active skips its events, triggers, functions and includes.")},
                  Parameters(groupParameter(), parameter::flag("active", TR("System", "Active"))),
                  [](Runtime& runtime, const std::string& name, bool isActive) {
                      if (const std::optional<VariableSlot> group = groupNamed(runtime, name))
                          runtime.setGroupActive(*group, isActive);
                  });
    system.action({"toggle-group", TR("System", "Toggle group"), TR("System", "Toggle group {group}"),
                   TR("System", "Switches a group of events off if it is active, and otherwise on.")},
                  Parameters(groupParameter()), [](Runtime& runtime, const std::string& name) {
                      if (const std::optional<VariableSlot> group = groupNamed(runtime, name))
                          runtime.setGroupActive(*group, !runtime.state.valueAt(*group).flag());
                  });
}

void declareReturns(KindBuilder& system) {
    const auto declare = [&](About about, bool leaves) {
        about.needsFunction = true;
        system.custom(
            InstructionRole::Action, about, Parameters(parameter::numberOrText("value", TR("Parameters", "Value"))),
            [leaves](const InstructionBinding& binding) { return resultStep(binding.arguments[0].value, leaves); });
    };
    system.category(TR("Functions", "Functions"));
    declare({"return", TR("System", "Return"), TR("System", "Return {value}"),
             TR("System", "Ends the function here, with this as its result.")},
            true);
    declare({"set-return-value", TR("System", "Set return value"), TR("System", "Set the return value to {value}"),
             TR("System", "Sets the function's result, and lets it run on.")},
            false);
}

} // namespace

void declareSystemFlow(KindBuilder& system) {
    declareGroups(system);
    declareReturns(system);
}

} // namespace topple
