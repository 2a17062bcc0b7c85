#include "editor/variables/variable_edits.h"

#include "model/family_edits.h"
#include "model/part_edits.h"
#include "model/properties.h"
#include "model/rename.h"

namespace topple {
namespace {

std::vector<Variable>* editVariablesOf(Project& draft, const std::string& objectName) {
    if (objectName.empty())
        return &draft.variables;
    const auto index = indexOfName(draft.objects, objectName);
    return index ? &draft.objects[*index].edit().variables : nullptr;
}

} // namespace

Referent variableReferent(const std::string& objectName, const std::string& name) {
    return {objectName.empty() ? Referent::Kind::Variable : Referent::Kind::InstanceVariable, name, objectName};
}

const std::vector<Variable>* variablesOf(const Project& project, const std::string& objectName) {
    if (objectName.empty())
        return &project.variables;
    const ObjectType* object = findNamed(project.objects, objectName);
    return object != nullptr ? &object->variables : nullptr;
}

const Variable* findVariable(const Project& project, const Referent& which) {
    const std::vector<Variable>* variables = variablesOf(project, which.object);
    return variables != nullptr ? findNamed(*variables, which.name) : nullptr;
}

Status appendVariable(Project& draft, const Catalogue& catalogue, const std::string& objectName, Variable variable) {
    if (indexOfName(draft.families, objectName))
        return addFamilyVariable(draft, catalogue, objectName, std::move(variable));
    if (Status status = checkNewName(draft, catalogue, variableReferent(objectName, {}), variable.name); !status)
        return status;
    if (objectName.empty())
        makeRoomForVariable(draft, catalogue, variable.name);
    std::vector<Variable>* variables = editVariablesOf(draft, objectName);
    if (variables == nullptr)
        return fail(TR("Checker", "There is no object “{0}”."), objectName);
    variables->push_back(std::move(variable));
    return {};
}

Status replaceVariable(Project& draft, const Catalogue& catalogue, const Referent& which, const Variable& variable) {
    if (findVariable(draft, which) == nullptr)
        return {};
    return rename(draft, catalogue, which, variable.name).map([&] {
        std::vector<Variable>& variables = *editVariablesOf(draft, which.object);
        variables[*indexOfName(variables, variable.name)] = variable;
        convertInstanceValues(draft, which.object, variable);
    });
}

void removeVariable(Project& draft, const Referent& which) {
    if (which.object.empty())
        std::erase_if(draft.variables, [&](const Variable& variable) { return sameName(variable.name, which.name); });
    else if (const ObjectType* object = findNamed(draft.objects, which.object))
        removeInstanceVariable(draft, object->id, which.name);
}

} // namespace topple
