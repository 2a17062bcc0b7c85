#include "editor/find/use_search.h"

#include "editor/core/qt_text.h"
#include "editor/core/workspace.h"
#include "model/asset_edits.h"
#include "model/family_edits.h"
#include "model/filter_uses.h"
#include "model/rename.h"
#include "model/traits.h"

#include <set>

namespace topple {
namespace {

using SoughtKind = Referent::Kind;

Sought soughtReferent(Referent referent) {
    QString label = toQt(referent.object.empty() ? referent.name : referent.object + "." + referent.name);
    return {std::move(label), std::move(referent)};
}

std::vector<Sought> soughtSheet(const Sheet* sheet) {
    return sheet != nullptr ? std::vector{Sought{.label = toQt(sheet->name), .sheet = sheet->id}}
                            : std::vector<Sought>();
}

std::vector<Referent> referentsOfEvent(const Scope& scope, const Event& event, InstructionId only) {
    std::vector<Referent> referents;
    if (event.kind == EventKind::Variable)
        referents.push_back({SoughtKind::Variable, event.variable.name, {}, event.id});
    else if (event.kind == EventKind::Group)
        referents.push_back({SoughtKind::Group, event.name});
    else if (event.kind == EventKind::Function && !only)
        referents.push_back({SoughtKind::Function, event.name});
    for (const auto* list : {&event.conditions, &event.actions})
        for (const Instruction& instruction : *list)
            if (!only || instruction.id == only)
                for (Referent& referent : referentsIn(instruction, list == &event.conditions, scope))
                    if (std::ranges::find(referents, referent) == referents.end())
                        referents.push_back(std::move(referent));
    return referents;
}

std::vector<Sought> soughtInSheet(const Workspace& workspace, const Sheet& sheet, const Place& place) {
    const Event* event = findEvent(sheet, place.event);
    if (event == nullptr)
        return soughtSheet(&sheet);
    if (event->kind == EventKind::Include)
        return soughtSheet(findNamed(workspace.project().sheets, event->name));
    std::vector<Sought> sought;
    for (Referent& referent : referentsOfEvent(scopeAt(workspace.symbols(), sheet, pathOfEvent(sheet, event->id)),
                                               *event, place.instruction))
        sought.push_back(soughtReferent(std::move(referent)));
    return sought;
}

// The object and then its behaviors and variables, or only the one of those that is named.
std::vector<Sought> soughtOfObject(const ObjectSymbol* object, const std::string& trait) {
    std::vector<Sought> sought;
    if (object == nullptr)
        return sought;
    if (trait.empty())
        sought.push_back(soughtReferent({SoughtKind::Object, object->name}));
    for (const BehaviorSymbol& behavior : object->behaviors)
        if (trait.empty() || sameName(trait, behavior.name))
            sought.push_back(soughtReferent({SoughtKind::Behavior, behavior.name, object->name}));
    for (const VariableSymbol& variable : object->variables)
        if (trait.empty() || sameName(trait, variable.name))
            sought.push_back(soughtReferent({SoughtKind::InstanceVariable, variable.name, object->name}));
    return sought;
}

std::vector<Sought> soughtInLayout(const Workspace& workspace, const Layout& layout, const Place& place) {
    if (const PlacedInstance* instance = findInstance(layout, place.instance))
        return soughtOfObject(workspace.symbols().findObject(instance->object), place.parameter);
    std::vector<Sought> sought{soughtReferent({SoughtKind::Layout, layout.name})};
    for (const Shared<Layer>& layer : layout.layers)
        sought.insert(sameName(layer->name, place.parameter) ? sought.begin() : sought.end(),
                      soughtReferent({SoughtKind::Layer, layer->name}));
    return sought;
}

class UseSearch {
public:
    explicit UseSearch(const Workspace& workspace) : workspace_(workspace), project_(workspace.project()) {}

    Findings found;

    void searchEvents(const Referent& referent) {
        std::set<InstructionId> seen;
        for (const Use& use : findUses(project_, workspace_.catalogue(), referent))
            if (seen.insert(use.reference.instruction).second)
                found.add([&] { return findingOf(use); });
        for (const std::string& path : testsUsing(project_, workspace_.catalogue(), referent))
            add({.asset = path}, translated(TR("Find", "Game test")), toQt(path));
    }

    void searchPlacements(const std::string& object) {
        const auto isOne = [&](const PlacedInstance& instance) { return sameName(instance.object, object); };
        for (const Shared<Layout>& layout : project_.layouts)
            for (const Shared<Layer>& layer : layout->layers)
                if (const auto first = std::find_if(layer->instances.begin(), layer->instances.end(), isOne);
                    first != layer->instances.end())
                    add({.layout = layout->id, .instance = first->id}, toQt(layout->name),
                        translated(TR("Find", "Instances on the layer “%1”: %2"))
                            .arg(toQt(layer->name),
                                 QString::number(std::count_if(first, layer->instances.end(), isOne))),
                        object);
        for (const Shared<Assembly>& assembly : project_.assemblies)
            if (std::ranges::any_of(assembly->instances, isOne))
                add({.assembly = assembly->id}, toQt(assembly->name), translated(TR("Find", "Part of this assembly")),
                    object);
    }

    void searchMemberships(const std::string& object) {
        const auto isIt = [&](const std::string& member) { return sameName(member, object); };
        for (const Shared<Family>& family : project_.families)
            if (std::ranges::any_of(family->members, isIt))
                add({.object = family->id}, toQt(family->name), translated(TR("Find", "Member of this family")),
                    family->name);
        addObjects(partnersOf(project_, object), TR("Find", "In a container with this object"));
    }

    void searchFilter(const std::string& name) {
        for (const FilterUse& use : findFilterUses(project_, workspace_.catalogue()))
            if (sameName(use.filter, name))
                add(use.place, translated(use.where), translated(TR("Find", "Has this filter")));
    }

    void searchSheetUses(const Sheet& sought) {
        for (const Shared<Layout>& layout : project_.layouts)
            if (sameName(layout->eventSheet, sought.name))
                add({.layout = layout->id}, toQt(layout->name), translated(TR("Find", "Runs this event sheet")));
        for (const Shared<Sheet>& sheet : project_.sheets)
            searchIncludes(*sheet, sheet->events, sought.name);
    }

    void addObjects(const std::vector<std::string>& names, Phrase how) {
        for (const std::string& name : names)
            if (const ObjectSymbol* object = workspace_.symbols().findObject(name))
                add({.object = object->id}, toQt(name), translated(how), name);
    }

private:
    void add(const Place& place, const QString& where, const QString& text, const std::string& object = {}) {
        found.add([&] { return Finding{place, where, text, object}; });
    }

    void searchIncludes(const Sheet& sheet, const EventList& events, const std::string& name) {
        for (const Shared<Event>& event : events) {
            if (event->kind == EventKind::Include && sameName(event->name, name))
                add({.sheet = sheet.id, .event = event->id}, toQt(sheet.name),
                    translated(TR("Find", "Includes this event sheet")));
            searchIncludes(sheet, event->children, name);
        }
    }

    Finding findingOf(const Use& use) const {
        const Sheet& sheet = *findById(project_.sheets, use.sheet);
        const Event& event = *findEvent(sheet, use.reference.event);
        const Instruction& instruction = *findInstruction(event, use.reference.instruction);
        const bool isCondition =
            std::ranges::find(event.conditions, instruction.id, &Instruction::id) != event.conditions.end();
        return {{.sheet = sheet.id, .event = event.id, .instruction = instruction.id},
                whereInSheet(sheet, use.reference.eventNumber),
                rowText(workspace_, instruction, isCondition),
                instruction.object};
    }

    const Workspace& workspace_;
    const Project& project_;
};

} // namespace

std::vector<Sought> soughtAt(const Workspace& workspace, const Place& place) {
    const Project& project = workspace.project();
    if (const Sheet* sheet = findById(project.sheets, place.sheet))
        return soughtInSheet(workspace, *sheet, place);
    if (place.object)
        return soughtOfObject(workspace.symbols().findObject(nameOfHolder(project, place.object)), place.parameter);
    if (const Layout* layout = findById(project.layouts, place.layout))
        return soughtInLayout(workspace, *layout, place);
    if (const Assembly* assembly = findById(project.assemblies, place.assembly))
        return {soughtReferent({SoughtKind::Assembly, assembly->name})};
    if (!place.asset.empty())
        return {{toQt(nameOfAsset(place.asset)), referentOfAsset(place.asset), {}, place.asset}};
    std::vector<Sought> sought;
    for (const Variable& variable : project.variables)
        if (place.parameter.empty() || sameName(place.parameter, variable.name))
            sought.push_back(soughtReferent({SoughtKind::Variable, variable.name}));
    for (const CollisionFilter& filter : project.collisionFilters)
        if (place.parameter.empty())
            sought.push_back(soughtReferent({SoughtKind::Filter, filter.name}));
    return sought;
}

Findings findUsesOf(const Workspace& workspace, const Sought& sought) {
    UseSearch search(workspace);
    if (const std::optional<Referent>& referent = sought.referent) {
        if (referent->kind == SoughtKind::Object) {
            search.searchPlacements(referent->name);
            search.searchMemberships(referent->name);
        } else if (referent->kind == SoughtKind::Filter) {
            search.searchFilter(referent->name);
        }
        search.searchEvents(*referent);
    }
    if (const Sheet* sheet = findById(workspace.project().sheets, sought.sheet))
        search.searchSheetUses(*sheet);
    if (!sought.asset.empty())
        search.addObjects(objectsUsingAsset(workspace.project(), workspace.catalogue(), sought.asset),
                          TR("Find", "Uses this file"));
    return std::move(search.found);
}

} // namespace topple
