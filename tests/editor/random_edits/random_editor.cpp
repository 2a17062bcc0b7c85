#include "tests/editor/random_edits/random_editor.h"

#include "editor/animation/animation_edits.h"
#include "editor/layout/instance_edits.h"
#include "editor/variables/variable_edits.h"
#include "engine/catalogue.h"
#include "engine/problems.h"
#include "model/asset_edits.h"
#include "model/duplicates.h"
#include "model/event_names.h"
#include "model/family_edits.h"
#include "model/filter_edits.h"
#include "model/folders.h"
#include "model/part_edits.h"
#include "model/project_symbols.h"
#include "model/rename.h"
#include "model/replace_object.h"

namespace topple {
namespace {

void collectEvents(const EventList& events, std::optional<EventKind> kind, std::vector<const Event*>& found) {
    for (const Shared<Event>& event : events) {
        if (!kind || event->kind == kind)
            found.push_back(&*event);
        collectEvents(event->children, kind, found);
    }
}

Symbols symbolsIn(const Project& project) {
    return symbolsOf(project, builtInCatalogue());
}

} // namespace

const std::vector<RandomEditor::Edit>& RandomEditor::edits() {
    static const std::vector<Edit> all{{"rename object", &RandomEditor::renameObject},
                                       {"rename trait", &RandomEditor::renameTrait},
                                       {"rename variable", &RandomEditor::renameVariable},
                                       {"rename function", &RandomEditor::renameFunction},
                                       {"rename group", &RandomEditor::renameGroup},
                                       {"rename layout or layer", &RandomEditor::renameLayoutOrLayer},
                                       {"rename sheet", &RandomEditor::renameSheet},
                                       {"rename animation", &RandomEditor::renameAnimation},
                                       {"rename asset", &RandomEditor::renameAsset},
                                       {"rename filter", &RandomEditor::renameFilter},
                                       {"duplicate part", &RandomEditor::duplicatePart},
                                       {"sort into folders", &RandomEditor::sortIntoFolders},
                                       {"mend a problem", &RandomEditor::mendProblem},
                                       {"add part", &RandomEditor::addPart},
                                       {"remove part", &RandomEditor::removePart},
                                       {"retype variable", &RandomEditor::retypeVariable},
                                       {"change instances", &RandomEditor::changeInstances},
                                       {"move rows", &RandomEditor::moveRows},
                                       {"paste rows", &RandomEditor::pasteRows},
                                       {"change rows", &RandomEditor::changeRows},
                                       {"replace object", &RandomEditor::replaceObject}};
    return all;
}

std::string RandomEditor::anyName(const Project& project) {
    const std::vector<std::string> odd{"time",       "X",   "Self", "dt", "Größe", "名前",    "a b",
                                       "say \"hi\"", "CON", "a/b",  "",   "Main",  "Physics", "hp"};
    const size_t form = random_.index(4);
    if (form == 0)
        return anyOf(odd);
    if (form == 1)
        return upperCase(anyOf(project.objects)->name);
    return std::string("Name").append(std::to_string(random_.index(40)));
}

const Event* RandomEditor::anyEvent(const Sheet& sheet, std::optional<EventKind> kind) {
    std::vector<const Event*> events;
    collectEvents(sheet.events, kind, events);
    return events.empty() ? nullptr : anyOf(events);
}

SheetSelection RandomEditor::anySelection(const Sheet& sheet) {
    SheetSelection selection;
    const size_t form = random_.index(3);
    for (size_t count = 1 + random_.index(2); count > 0; --count) {
        const Event* event = anyEvent(sheet);
        if (event == nullptr)
            break;
        const std::vector<Instruction>& list = form == 0 ? event->conditions : event->actions;
        if (form == 2)
            selection.events.insert(event->id);
        else if (!list.empty())
            selection.instructions.insert(anyOf(list).id);
    }
    return selection;
}

SheetSpot RandomEditor::anySpot(const Sheet& sheet) {
    const Event* event = anyEvent(sheet);
    return {event != nullptr ? event->id : EventId(), static_cast<SheetSpot::Side>(random_.index(3))};
}

Status RandomEditor::renameObject(Project& draft) {
    const bool isFamily = !draft.families.empty() && random_.index(4) == 0;
    const Referent referent{Referent::Kind::Object,
                            isFamily ? anyOf(draft.families)->name : anyOf(draft.objects)->name};
    return rename(draft, builtInCatalogue(), referent, anyName(draft));
}

Status RandomEditor::renameTrait(Project& draft) {
    std::vector<Referent> traits;
    for (const ObjectSymbol& object : symbolsIn(draft).objects) {
        for (const BehaviorSymbol& behavior : object.behaviors)
            traits.push_back({Referent::Kind::Behavior, behavior.name, object.name});
        for (const VariableSymbol& variable : object.variables)
            traits.push_back({Referent::Kind::InstanceVariable, variable.name, object.name});
    }
    if (traits.empty())
        return {};
    const Referent& trait = anyOf(traits);
    return rename(draft, builtInCatalogue(), trait, anyName(draft));
}

Status RandomEditor::renameVariable(Project& draft) {
    const Event* event = anyEvent(*anyOf(draft.sheets), EventKind::Variable);
    if (event == nullptr && draft.variables.empty())
        return {};
    const Referent referent = event != nullptr ? Referent{Referent::Kind::Variable, event->variable.name, {}, event->id}
                                               : Referent{Referent::Kind::Variable, anyOf(draft.variables).name};
    return rename(draft, builtInCatalogue(), referent, anyName(draft));
}

Status RandomEditor::renameFunction(Project& draft) {
    const Event* function = anyEvent(*anyOf(draft.sheets), EventKind::Function);
    if (function == nullptr)
        return {};
    Event edited = *function;
    std::string& name =
        edited.parameters.empty() || random_.index(2) == 0 ? edited.name : anyOf(edited.parameters).name;
    name = anyName(draft);
    ParameterOrigins origins;
    while (origins.size() < edited.parameters.size())
        origins.emplace_back(origins.size());
    return redefineFunction(draft, builtInCatalogue(), edited, origins);
}

Status RandomEditor::renameGroup(Project& draft) {
    const Event* group = anyEvent(*anyOf(draft.sheets), EventKind::Group);
    if (group == nullptr)
        return {};
    Event edited = *group;
    edited.name = anyName(draft);
    return redefineGroup(draft, builtInCatalogue(), edited);
}

Status RandomEditor::renameLayoutOrLayer(Project& draft) {
    const Shared<Layout> layout = anyOf(draft.layouts);
    const std::string name = anyName(draft);
    return random_.index(2) == 0 ? rename(draft, builtInCatalogue(), {Referent::Kind::Layout, layout->name}, name)
                                 : renameLayer(draft, builtInCatalogue(), layout->id, anyOf(layout->layers)->id, name);
}

Status RandomEditor::renameSheet(Project& draft) {
    const SheetId sheet = anyOf(draft.sheets)->id;
    return topple::renameSheet(draft, sheet, anyName(draft));
}

Status RandomEditor::renameAnimation(Project& draft) {
    std::vector<std::pair<ObjectId, size_t>> animations;
    for (const Shared<ObjectType>& object : draft.objects)
        for (size_t index = animationsOf(*object).size(); index > 0; --index)
            animations.emplace_back(object->id, index - 1);
    if (animations.empty())
        return {};
    const auto [object, index] = anyOf(animations);
    return topple::renameAnimation(draft, builtInCatalogue(), object, index, anyName(draft));
}

Status RandomEditor::renameAsset(Project& draft) {
    const std::vector<std::string> paths =
        assetsOfKind(*draft.files, random_.index(4) == 0 ? AssetKind::Data : AssetKind::Sound);
    if (paths.empty())
        return {};
    const std::string& path = anyOf(paths);
    return topple::renameAsset(draft, builtInCatalogue(), path, anyName(draft)).map([](const std::string&) {});
}

Status RandomEditor::renameFilter(Project& draft) {
    const size_t index = random_.index(draft.collisionFilters.size());
    return topple::renameFilter(draft, builtInCatalogue(), index, anyName(draft));
}

Status RandomEditor::addPart(Project& draft) {
    const Catalogue& catalogue = builtInCatalogue();
    const KindDescriptor& kind = anyOf(catalogue.kinds);
    const Shared<ObjectType> object = anyOf(draft.objects);
    const std::string name = anyName(draft);
    const size_t form = random_.index(8);
    if (form == 0)
        addLayout(draft, "Level", "Main", anyOf(draft.sheets)->name);
    else if (form == 1)
        addSheet(draft, "Sheet");
    else if (form == 2)
        addLayer(anyOf(draft.layouts).edit(), "Layer");
    else if (form == 3)
        return appendVariable(draft, catalogue, random_.index(2) == 0 ? object->name : std::string(), {name, 1});
    else if (form == 4)
        return addFamily(draft, catalogue, name, {object->name}).map([](ObjectId) {});
    else if (kind.role == KindRole::Object)
        addObject(draft, kind, name);
    else if (kind.role == KindRole::Behavior)
        return addBehaviorWithFilter(draft, object->id, kind, "Default");
    return {};
}

Status RandomEditor::duplicatePart(Project& draft) {
    const size_t form = random_.index(4);
    if (form == 0)
        duplicateLayout(draft, anyOf(draft.layouts)->id);
    else if (form == 1)
        duplicateSheet(draft, builtInCatalogue(), anyOf(draft.sheets)->id);
    else
        duplicateObject(draft, builtInCatalogue(), anyOf(draft.objects)->id);
    return {};
}

Status RandomEditor::sortIntoFolders(Project& draft) {
    const auto list = static_cast<PartList>(random_.index(3));
    const std::vector<ListedPart> parts = partsOf(draft, list);
    const ListedPart& part = anyOf(parts);
    return addFolder(draft, list, part.folder, anyName(draft)).and_then([&](const std::string& folder) {
        return moveToFolder(draft, {list, {part.id}}, folder);
    });
}

Status RandomEditor::mendProblem(Project& draft) {
    std::vector<Problem> problems = findProblems(draft, builtInCatalogue());
    std::erase_if(problems, [](const Problem& problem) { return !problem.remedy; });
    return problems.empty() ? Status() : anyOf(problems).remedy->edit(draft);
}

Status RandomEditor::removePart(Project& draft) {
    const Shared<ObjectType> object = anyOf(draft.objects);
    const std::vector<std::string> sounds = assetsOfKind(*draft.files, AssetKind::Sound);
    Shared<Layout>& layout = anyOf(draft.layouts);
    const size_t form = random_.index(8);
    if (form == 0)
        return removeLayout(draft, layout->id);
    if (const LayerId layer = anyOf(layout->layers)->id; form == 1)
        return removeLayer(layout.edit(), layer);
    if (form == 2 && draft.sheets.size() > 1)
        removeSheet(draft, anyOf(draft.sheets)->id);
    else if (form == 3 && !sounds.empty())
        removeAsset(draft, builtInCatalogue(), anyOf(sounds));
    else if (form == 4 && !object->behaviors.empty())
        removeBehavior(draft, object->id, anyOf(object->behaviors).name);
    else if (form == 5 && !draft.families.empty())
        removeFamily(draft, anyOf(draft.families)->id);
    else if (draft.objects.size() > 1)
        removeObject(draft, object->id);
    return {};
}

Status RandomEditor::retypeVariable(Project& draft) {
    const Shared<ObjectType> object = anyOf(draft.objects);
    const std::string owner = object->variables.empty() ? std::string() : object->name;
    const std::vector<Variable> variables = *variablesOf(draft, owner);
    if (variables.empty())
        return {};
    Variable variable = anyOf(variables);
    variable.value = variable.value.isText() ? Data(2.5) : Data("two");
    return replaceVariable(draft, builtInCatalogue(), variableReferent(owner, variable.name), variable);
}

Status RandomEditor::changeInstances(Project& draft) {
    Layout& layout = anyOf(draft.layouts).edit();
    InstanceIds ids;
    for (const PlacedInstance& instance : anyOf(layout.layers)->instances)
        if (random_.index(4) == 0)
            ids.push_back(instance.id);
    const Vec2 distance{random_.fraction() * 99, random_.fraction() * -99};
    const size_t form = random_.index(5);
    if (form == 0)
        moveInstances(layout, ids, distance);
    else if (form == 1)
        duplicateInstances(layout, ids, distance);
    else if (form == 2)
        removeInstances(layout, ids);
    else if (form == 3)
        sendInstancesTo(layout, ids, ZEnd::Back);
    else
        moveInstancesToLayer(layout, ids, anyOf(layout.layers)->id);
    return {};
}

Status RandomEditor::moveRows(Project& draft) {
    const Symbols symbols = symbolsIn(draft);
    Sheet& sheet = anyOf(draft.sheets).edit();
    const SheetSelection selection = anySelection(sheet);
    return random_.index(2) == 0 ? moveSelection(sheet, symbols, selection, anySpot(sheet))
                                 : stepSelection(sheet, symbols, selection, static_cast<SheetStep>(random_.index(4)));
}

Status RandomEditor::pasteRows(Project& draft) {
    const Symbols symbols = symbolsIn(draft);
    const Shared<Sheet> source = anyOf(draft.sheets);
    Sheet& sheet = anyOf(draft.sheets).edit();
    return readClip(clipJson(clipOf(*source, anySelection(*source)))).and_then([&](SheetClip clip) {
        giveUnusedNames(clip.events, symbols);
        return insertClip(sheet, symbols, clip, anySpot(sheet));
    });
}

Status RandomEditor::changeRows(Project& draft) {
    const Symbols symbols = symbolsIn(draft);
    Sheet& sheet = anyOf(draft.sheets).edit();
    const SheetSelection selection = anySelection(sheet);
    const std::array changes{toggleInverted, toggleOrBlock, toggleDisabled};
    if (random_.index(4) > 0)
        return anyOf(changes)(sheet, symbols, selection);
    removeSelection(sheet, selection);
    return {};
}

Status RandomEditor::replaceObject(Project& draft) {
    const std::string from = anyOf(draft.objects)->name;
    const std::string to = anyOf(draft.objects)->name;
    return topple::replaceObject(draft, symbolsIn(draft), {}, from, to).map([](size_t) {});
}

} // namespace topple
