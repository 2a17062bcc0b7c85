#include "model/family_edits.h"

#include "model/check_families.h"
#include "model/part_edits.h"
#include "model/properties.h"
#include "model/rename.h"
#include "model/traits.h"

namespace topple {
namespace {

bool listsMember(const std::vector<std::string>& members, std::string_view name) {
    return std::any_of(members.begin(), members.end(), [&](const std::string& each) { return sameName(each, name); });
}

void replaceAmongMembers(std::vector<std::string>& members, const std::string& oldName,
                         const std::optional<std::string>& newName) {
    const auto isIt = [&](const std::string& each) { return sameName(each, oldName); };
    if (newName)
        std::replace_if(members.begin(), members.end(), isIt, *newName);
    else
        std::erase_if(members, isIt);
}

// Only the value stays the member's own.
void conformVariable(ObjectType& member, const Variable& variable) {
    const std::optional<size_t> index = indexOfName(member.variables, variable.name);
    if (!index)
        return;
    Variable& own = member.variables[*index];
    own.value = asValueOf(variable, own.value).value_or(variable.value);
    own.isConstant = variable.isConstant;
    own.description = variable.description;
}

} // namespace

Result<ObjectId> addFamily(Project& draft, const Catalogue& catalogue, const std::string& name,
                           std::vector<std::string> members) {
    const ObjectId id = ObjectId::random();
    return checkNewName(draft, catalogue, {Referent::Kind::Object}, name)
        .and_then([&] {
            draft.families.emplace_back(Family{.id = id, .name = name});
            return setFamilyMembers(draft, catalogue, id, std::move(members));
        })
        .map([id] { return id; });
}

Status setFamilyMembers(Project& draft, const Catalogue& catalogue, ObjectId family, std::vector<std::string> members) {
    const Project before = draft;
    if (Family* edited = editById(draft.families, family))
        edited->members = std::move(members);
    return settleMembers(before, draft, catalogue);
}

Status settleMembers(const Project& before, Project& draft, const Catalogue& catalogue) {
    dropValuesOfLostTraits(before, draft);
    return requireNoNewFamilyFault(before, draft, catalogue);
}

void removeFamily(Project& draft, ObjectId family) {
    const Project before = draft;
    const Family* doomed = findById(before.families, family);
    if (doomed == nullptr)
        return;
    std::erase_if(draft.families, [family](const Shared<Family>& each) { return each->id == family; });
    // An object may have the same name, and deleting the family is one way to mend that.
    if (!indexOfName(draft.objects, doomed->name))
        replaceMemberName(draft, doomed->name, std::nullopt);
    dropValuesOfLostTraits(before, draft);
}

Status addFamilyVariable(Project& draft, const Catalogue& catalogue, const std::string& family, Variable variable) {
    const Project before = draft;
    return checkNewName(draft, catalogue, {Referent::Kind::InstanceVariable, {}, family}, variable.name).and_then([&] {
        editHolder(draft, family, [&](ObjectType& holder) { holder.variables.push_back(std::move(variable)); });
        return requireNoNewFamilyFault(before, draft, catalogue);
    });
}

Status replaceFamilyVariable(Project& draft, const Catalogue& catalogue, const std::string& family,
                             const std::string& oldName, const Variable& variable) {
    return rename(draft, catalogue, {Referent::Kind::InstanceVariable, oldName, family}, variable.name).map([&] {
        for (const std::string& holder : holdersSharing(draft, family, Trait::Variable, variable.name)) {
            editHolder(draft, holder, [&](ObjectType& member) { conformVariable(member, variable); });
            convertInstanceValues(draft, holder, variable);
        }
        editHolder(draft, family, [&](ObjectType& holder) {
            if (const auto index = indexOfName(holder.variables, variable.name))
                holder.variables[*index] = variable;
        });
    });
}

std::vector<std::string> partnersOf(const Project& project, std::string_view object) {
    std::vector<std::string> partners;
    for (const Container& container : project.containers)
        if (listsMember(container, object))
            for (const std::string& name : container)
                if (!sameName(name, object) && !listsMember(partners, name))
                    partners.push_back(name);
    return partners;
}

Status setPartners(Project& draft, const Catalogue& catalogue, const std::string& object,
                   const std::vector<std::string>& partners) {
    const Project before = draft;
    std::vector<Container>& containers = draft.containers;
    const auto holdsIt = [&](const Container& container) { return listsMember(container, object); };
    Container wanted{object};
    wanted.insert(wanted.end(), partners.begin(), partners.end());

    // The container keeps its place and its order, so that the file changes no more than it must.
    const auto old = std::find_if(containers.begin(), containers.end(), holdsIt);
    const auto place = old - containers.begin();
    Container members;
    for (const Container& names : {old != containers.end() ? *old : Container(), wanted})
        for (const std::string& name : names)
            if (listsMember(wanted, name) && !listsMember(members, name))
                members.push_back(name);
    std::erase_if(containers, holdsIt);
    if (members.size() > 1)
        containers.insert(containers.begin() + place, std::move(members));
    return requireNoNewFamilyFault(before, draft, catalogue);
}

void replaceMemberName(Project& draft, const std::string& oldName, const std::optional<std::string>& newName) {
    for (Shared<Family>& family : draft.families)
        if (listsMember(family->members, oldName))
            replaceAmongMembers(family.edit().members, oldName, newName);
    if (!newName)
        std::erase_if(draft.containers, [&](const Container& container) {
            return container.size() <= 2 && listsMember(container, oldName);
        });
    for (Container& container : draft.containers)
        replaceAmongMembers(container, oldName, newName);
}

} // namespace topple
