#include "editor/families/family_commands.h"

#include "editor/families/members_dialog.h"
#include "editor/variables/variable_dialog.h"
#include "model/families.h"
#include "model/family_edits.h"
#include "model/part_edits.h"
#include "model/traits.h"

namespace topple {
namespace {

QString familyExplanation() {
    return translated(TR(
        "Families",
        "One event for the family works for all its members, and each of them gets the family's variables and behaviors."));
}

// All but those that the family is in, and itself.
std::vector<std::string> possibleMembers(const Project& project, const std::string& family) {
    const std::vector<const Family*> outer = familiesOf(project, family);
    std::vector<std::string> names = namesOf(project.objects);
    for (const Shared<Family>& each : project.families)
        if (!sameName(each->name, family) && std::find(outer.begin(), outer.end(), &*each) == outer.end())
            names.push_back(each->name);
    return names;
}

Status setFamiliesOf(Project& draft, const Catalogue& catalogue, const std::string& member,
                     const std::vector<std::string>& families) {
    const auto isMember = [&](const std::string& name) { return sameName(name, member); };
    const Project before = draft;
    for (Shared<Family>& family : draft.families) {
        const bool isWanted = std::find(families.begin(), families.end(), family->name) != families.end();
        if (isWanted == std::any_of(family->members.begin(), family->members.end(), isMember))
            continue;
        if (isWanted)
            family.edit().members.push_back(member);
        else
            std::erase_if(family.edit().members, isMember);
    }
    return settleMembers(before, draft, catalogue);
}

} // namespace

void askForNewFamily(Workspace& workspace, QWidget* parent, std::vector<std::string> members) {
    std::vector<std::string> taken = namesOf(workspace.symbols().objects);
    for (const VariableSymbol& global : workspace.symbols().globals)
        taken.push_back(global.name);
    const std::string name = unusedName(translated(TR("Families", "Family")).toStdString(), taken, "");
    MembersQuestion question{translated(TR("Families", "Add family")), familyExplanation(), true};
    question.initial = {name, std::move(members)};
    question.candidates = possibleMembers(workspace.project(), name);
    ObjectId made;
    question.edit = [&](Project& draft, const MembersChoice& choice) {
        return addFamily(draft, workspace.catalogue(), choice.name, choice.members).map([&](ObjectId id) {
            made = id;
        });
    };
    if (askForMembers(workspace, parent, question))
        emit workspace.revealRequested({.object = made});
}

void askForFamilyMembers(Workspace& workspace, QWidget* parent, ObjectId family) {
    const Family* found = findById(workspace.project().families, family);
    if (found == nullptr)
        return;
    MembersQuestion question{translated(Message(TR("Families", "Choose the members of {0}"), found->name)),
                             familyExplanation()};
    question.initial.members = found->members;
    question.candidates = possibleMembers(workspace.project(), found->name);
    question.edit = [&](Project& draft, const MembersChoice& choice) {
        return setFamilyMembers(draft, workspace.catalogue(), family, choice.members);
    };
    askForMembers(workspace, parent, question);
}

void askForFamiliesOf(Workspace& workspace, QWidget* parent, const std::string& member) {
    if (workspace.project().families.empty()) {
        askForNewFamily(workspace, parent, {member});
        return;
    }
    MembersQuestion question{translated(Message(TR("Families", "Choose the families of {0}"), member)),
                             familyExplanation()};
    const auto isMember = [&](const std::string& name) { return sameName(name, member); };
    for (const Shared<Family>& family : workspace.project().families) {
        if (!isMember(family->name))
            question.candidates.push_back(family->name);
        if (std::any_of(family->members.begin(), family->members.end(), isMember))
            question.initial.members.push_back(family->name);
    }
    question.edit = [&](Project& draft, const MembersChoice& choice) {
        return setFamiliesOf(draft, workspace.catalogue(), member, choice.members);
    };
    askForMembers(workspace, parent, question);
}

void askForContainer(Workspace& workspace, QWidget* parent, const std::string& object) {
    MembersQuestion question{
        translated(Message(TR("Families", "Choose the container of {0}"), object)),
        translated(Message(
            TR("Families",
               "Each {0} comes with one of every object that you tick. They are created, picked and destroyed together, as a tank and its turret are."),
            object))};
    question.initial.members = partnersOf(workspace.project(), object);
    question.candidates = namesOf(workspace.project().objects);
    std::erase(question.candidates, object);
    question.edit = [&](Project& draft, const MembersChoice& choice) {
        return setPartners(draft, workspace.catalogue(), object, choice.members);
    };
    askForMembers(workspace, parent, question);
}

std::optional<std::string> askForFamilyVariable(Workspace& workspace, QWidget* parent, const std::string& family) {
    const std::optional<Variable> variable =
        askForVariable(workspace, parent, {Referent::Kind::InstanceVariable, {}, family}, {});
    const auto add = [&](Project& draft) { return addFamilyVariable(draft, workspace.catalogue(), family, *variable); };
    if (!variable || !workspace.apply(translated(TR("Families", "Add variable")), add))
        return std::nullopt;
    return variable->name;
}

void askToEditFamilyVariable(Workspace& workspace, QWidget* parent, const std::string& family,
                             const std::string& name) {
    const ObjectType holder = findHolder(workspace.project(), family).value_or(ObjectType());
    const Variable* current = findNamed(holder.variables, name);
    if (current == nullptr)
        return;
    if (const auto edited =
            askForVariable(workspace, parent, {Referent::Kind::InstanceVariable, name, family}, *current))
        workspace.apply(translated(TR("Families", "Edit variable")), [&](Project& draft) {
            return replaceFamilyVariable(draft, workspace.catalogue(), family, name, *edited);
        });
}

} // namespace topple
