#include "model/check_families.h"

#include "model/check_reporter.h"
#include "model/families.h"
#include "model/traits.h"

namespace topple {
namespace {

bool isSameType(const Data& a, const Data& b) {
    return a.isText() == b.isText() && a.isFlag() == b.isFlag();
}

// Each clash is told where it arises: between the holder and a family, or between two families that it is in.
void checkAgainstFamily(const Reporter& report, const ObjectType& whole, const Family& family) {
    const auto clash = [&](Phrase cause, const std::string& name) {
        report.add(Severity::Error, {cause, whole.name, name, family.name});
    };
    for (const Variable& variable : family.variables) {
        if (const Variable* held = findNamed(whole.variables, variable.name);
            held && !isSameType(held->value, variable.value))
            clash(TR("Checker", "{0} has a variable “{1}”, and the family {2} has one of another type."),
                  variable.name);
        else if (indexOfName(whole.behaviors, variable.name))
            clash(TR("Checker", "{0} has a behavior “{1}”, and the family {2} has a variable of that name."),
                  variable.name);
    }
    for (const Behavior& behavior : family.behaviors) {
        if (const Behavior* held = findNamed(whole.behaviors, behavior.name);
            held && !sameName(held->kind, behavior.kind))
            clash(TR("Checker", "{0} has a behavior “{1}”, and the family {2} has one of another kind."),
                  behavior.name);
        else if (indexOfName(whole.variables, behavior.name))
            clash(TR("Checker", "{0} has a variable “{1}”, and the family {2} has a behavior of that name."),
                  behavior.name);
    }
}

class FamilyChecker {
public:
    FamilyChecker(const Project& project, const Catalogue& catalogue) : project_(project), catalogue_(catalogue) {}

    std::vector<Problem> check() {
        for (const Shared<Family>& family : project_.families)
            checkMembers(reporterAbout(family->name), *family);
        for (const auto& names : {namesOf(project_.families), namesOf(project_.objects)})
            for (const std::string& name : names)
                checkTraits(reporterAbout(name), *findHolder(project_, name));
        checkContainers();
        return std::move(problems_);
    }

private:
    Reporter reporterAbout(const std::string& holder) {
        if (const ObjectType* object = findNamed(project_.objects, holder))
            return {problems_, {.place = {.object = object->id}, .where = object->name, .file = object->file.path}};
        if (const Family* family = findNamed(project_.families, holder))
            return {problems_, {.place = {.object = family->id}, .where = family->name}};
        return {problems_, {.where = TR("Checker", "Project")}};
    }

    void checkMembers(const Reporter& report, const Family& family) const {
        std::vector<std::string> known = namesOf(project_.objects);
        for (const Shared<Family>& each : project_.families)
            known.push_back(each->name);
        std::set<std::string> seen;
        bool isWithinItself = false;
        for (const std::string& member : family.members) {
            report.unknownName(member, known, TR("Checker", "There is no object or family “{0}”."));
            if (!seen.insert(nameKey(member)).second)
                report.add(Severity::Warning, {TR("Checker", "“{0}” is listed twice."), member});
            for (const std::string& inner : holdersWithin(project_, member))
                isWithinItself = isWithinItself || sameName(inner, family.name);
        }
        if (isWithinItself)
            report.add(Severity::Error, {TR("Checker", "The family {0} cannot be within itself."), family.name});
    }

    void checkTraits(const Reporter& report, const ObjectType& own) const {
        const ObjectType whole = withInherited(project_, own);
        for (const Family* family : familiesOf(project_, own.name))
            checkAgainstFamily(report, whole, *family);

        const KindDescriptor* ownKind = catalogue_.find(KindRole::Object, own.kind);
        std::set<const KindDescriptor*> seen;
        for (const Behavior& behavior : whole.behaviors) {
            const KindDescriptor* kind = catalogue_.find(KindRole::Behavior, behavior.kind);
            if (ownKind != nullptr && !ownKind->isPlaced)
                report.add(Severity::Error,
                           {TR("Checker", "{0} has no place in a layout, so it cannot have the behavior “{1}”."),
                            own.name, behavior.name});
            else if (kind != nullptr && kind->isOnePerObject && !seen.insert(kind).second)
                report.add(Severity::Error, secondBehaviorFault(own, behavior, *kind));
        }
    }

    Message secondBehaviorFault(const ObjectType& own, const Behavior& second, const KindDescriptor& kind) const {
        if (const Family* family = familyGiving(project_, own.name, Trait::Behavior, second.name))
            return {TR("Checker", "{0} can have only one {1} behavior, but gets a second from the family {2}."),
                    own.name, kind.name, family->name};
        return {TR("Checker", "An object can have only one {0} behavior."), kind.name};
    }

    void checkContainers() {
        const std::vector<std::string> objects = namesOf(project_.objects);
        std::map<std::string, const Container*> homes;
        for (const Container& container : project_.containers) {
            // A member that exists is where the container can be mended.
            const auto known = std::find_if(container.begin(), container.end(), [&](const std::string& name) {
                return indexOfName(project_.objects, name).has_value();
            });
            const Reporter report =
                reporterAbout(known != container.end() ? *known : std::string()).within(TR("Checker", "container"));
            for (const std::string& name : container) {
                const auto [home, isFirst] = homes.emplace(nameKey(name), &container);
                if (!isFirst && home->second == &container)
                    report.add(Severity::Warning, {TR("Checker", "“{0}” is listed twice."), name});
                else if (!isFirst)
                    report.add(Severity::Error, {TR("Checker", "{0} can be in only one container."), name});
                else if (indexOfName(project_.families, name))
                    report.add(Severity::Error,
                               {TR("Checker", "{0} is a family, and only objects can be in a container."), name});
                else
                    report.unknownName(name, objects, TR("Checker", "There is no object “{0}”."));
            }
        }
    }

    const Project& project_;
    const Catalogue& catalogue_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkFamilies(const Project& project, const Catalogue& catalogue) {
    return FamilyChecker(project, catalogue).check();
}

Status requireNoNewFamilyFault(const Project& before, const Project& after, const Catalogue& catalogue) {
    std::set<std::string> known;
    for (const Problem& problem : checkFamilies(before, catalogue))
        known.insert(problem.cause.english());
    for (const Problem& problem : checkFamilies(after, catalogue))
        if (problem.severity == Severity::Error && !known.contains(problem.cause.english()))
            return fail(Error{.cause = problem.cause});
    return {};
}

} // namespace topple
