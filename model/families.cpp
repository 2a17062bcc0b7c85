#include "model/families.h"

#include <set>

namespace topple {

namespace {

bool listsName(const std::vector<std::string>& names, std::string_view name) {
    return std::any_of(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); });
}

template <class Member>
Member inheriting(const Project& project, Member member) {
    for (const Family* family : familiesOf(project, member.name)) {
        for (const Variable& variable : family->variables)
            if (findNamed(member.variables, variable.name) == nullptr)
                member.variables.push_back(variable);
        for (const Behavior& behavior : family->behaviors)
            if (findNamed(member.behaviors, behavior.name) == nullptr)
                member.behaviors.push_back(behavior);
    }
    return member;
}

} // namespace

std::vector<const Family*> familiesOf(const Project& project, std::string_view member) {
    std::set<size_t> found;
    std::vector<std::string_view> waiting{member};
    while (!waiting.empty()) {
        const std::string_view name = waiting.back();
        waiting.pop_back();
        for (size_t index = 0; index < project.families.size(); ++index)
            if (listsName(project.families[index]->members, name) && found.insert(index).second)
                waiting.emplace_back(project.families[index]->name);
    }
    std::vector<const Family*> families;
    families.reserve(found.size());
    for (const size_t index : found)
        families.push_back(&*project.families[index]);
    return families;
}

std::vector<size_t> objectsIn(const Project& project, const Family& family) {
    std::set<size_t> objects;
    std::set<std::string> seen;
    std::vector<std::string> waiting = family.members;
    while (!waiting.empty()) {
        const std::string name = std::move(waiting.back());
        waiting.pop_back();
        if (!seen.insert(nameKey(name)).second)
            continue;
        if (const auto index = indexOfName(project.objects, name))
            objects.insert(*index);
        else if (const Family* inner = findNamed(project.families, name))
            waiting.insert(waiting.end(), inner->members.begin(), inner->members.end());
    }
    return {objects.begin(), objects.end()};
}

ObjectType withInherited(const Project& project, ObjectType object) {
    return inheriting(project, std::move(object));
}

Family withInherited(const Project& project, Family family) {
    return inheriting(project, std::move(family));
}

std::vector<size_t> containerOf(const Project& project, std::string_view object) {
    // One that is listed in several belongs to the first.
    const auto firstWith = [&](std::string_view name) {
        return std::find_if(project.containers.begin(), project.containers.end(),
                            [&](const Container& each) { return listsName(each, name); });
    };
    const auto container = firstWith(object);
    std::set<size_t> objects;
    if (container != project.containers.end())
        for (const std::string& name : *container)
            if (const auto index = indexOfName(project.objects, name); index && firstWith(name) == container)
                objects.insert(*index);
    return {objects.begin(), objects.end()};
}

} // namespace topple
