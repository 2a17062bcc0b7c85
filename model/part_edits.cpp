#include "model/part_edits.h"

#include "base/files.h"
#include "eventsheets/symbols.h"
#include "model/joint_edits.h"

namespace topple {
namespace {

std::string asIdentifier(std::string_view wish, const std::string& fallback) {
    std::string name;
    bool startsWord = true;
    for (size_t at = 0; at < wish.size();) {
        const size_t begin = at;
        const bool belongs = isNameCharacter(nextCharacter(wish, at));
        const std::string_view character = wish.substr(begin, at - begin);
        if (belongs)
            name += startsWord ? upperCase(character) : std::string(character);
        startsWord = !belongs;
    }
    return isIdentifier(name) && !isReservedName(name) ? name : fallback + name;
}

template <class Part, class IdType>
void eraseById(std::vector<Shared<Part>>& parts, IdType id) {
    std::erase_if(parts, [id](const Shared<Part>& part) { return part->id == id; });
}

bool holdsInstanceOf(const std::vector<PlacedInstance>& instances, std::string_view object) {
    return std::any_of(instances.begin(), instances.end(),
                       [&](const PlacedInstance& instance) { return sameName(instance.object, object); });
}

bool holdsInstanceOf(const Layout& layout, std::string_view object) {
    return std::any_of(layout.layers.begin(), layout.layers.end(),
                       [&](const Shared<Layer>& layer) { return holdsInstanceOf(layer->instances, object); });
}

template <class Member>
void removeMember(Project& draft, ObjectId id, std::string_view name, std::vector<Member> ObjectType::* members,
                  Fields PlacedInstance::* overrides) {
    // A copy, because the view may point into what is erased.
    const std::string doomed(name);
    if (ObjectType* object = editById(draft.objects, id)) {
        std::erase_if(object->*members, [&](const Member& member) { return sameName(member.name, doomed); });
        editInstancesOf(draft, object->name, [&](PlacedInstance& instance) { (instance.*overrides).erase(doomed); });
    }
}

} // namespace

Project newProject(std::string name, std::string_view layoutName, std::string layerName, std::string sheetName) {
    Project project{.name = std::move(name)};
    addSheet(project, sheetName);
    addLayout(project, layoutName, std::move(layerName), std::move(sheetName));
    return project;
}

ObjectId addObject(Project& draft, const KindDescriptor& kind, std::string_view name) {
    std::vector<std::string> taken = namesOf(draft.objects);
    for (const Variable& variable : draft.variables)
        taken.push_back(variable.name);
    const ObjectId id = ObjectId::random();
    draft.objects.emplace_back(ObjectType{.id = id,
                                          .name = unusedName(asIdentifier(name, kind.id), taken, ""),
                                          .kind = kind.id,
                                          .size = kind.suggestedSize,
                                          .file = {draft.embedsNewParts}});
    return id;
}

LayoutId addLayout(Project& draft, std::string_view name, std::string layerName, std::string eventSheet) {
    Layout layout{.id = LayoutId::random(),
                  .name = unusedName(name, namesOf(draft.layouts), " "),
                  .size = draft.viewport * 2,
                  .eventSheet = std::move(eventSheet),
                  .file = {draft.embedsNewParts}};
    layout.layers.emplace_back(Layer{.id = LayerId::random(), .name = std::move(layerName)});
    return draft.layouts.emplace_back(std::move(layout))->id;
}

SheetId addSheet(Project& draft, std::string_view name) {
    Sheet sheet{
        .id = SheetId::random(), .name = unusedName(name, namesOf(draft.sheets), " "), .file = {draft.embedsNewParts}};
    return draft.sheets.emplace_back(std::move(sheet))->id;
}

LayerId addLayer(Layout& layout, std::string_view name) {
    Layer layer{.id = LayerId::random(), .name = unusedName(name, namesOf(layout.layers), " ")};
    return layout.layers.emplace_back(std::move(layer))->id;
}

Status addBehavior(ObjectType& object, const KindDescriptor& kind) {
    const auto isSameKind = [&](const Behavior& behavior) { return sameName(behavior.kind, kind.id); };
    if (kind.isOnePerObject && std::any_of(object.behaviors.begin(), object.behaviors.end(), isSameKind))
        return fail(TR("Checker", "An object can have only one {0} behavior."), kind.name);
    std::vector<std::string> taken = namesOf(object.behaviors);
    for (const Variable& variable : object.variables)
        taken.push_back(variable.name);
    object.behaviors.push_back({kind.id, unusedName(kind.id, taken, "")});
    return {};
}

std::string addAsset(Project& draft, std::string_view fileName, std::string bytes) {
    const Path wish = Path(fileName).filename();
    const std::string extension = lowerCase(wish.extension().string());
    std::vector<std::string> taken;
    for (const auto& [path, content] : *draft.files) {
        if (!path.starts_with("assets/"))
            continue;
        if (*content == bytes)
            return path;
        if (sameName(Path(path).extension().string(), extension))
            taken.push_back(Path(path).stem().string());
    }
    std::string path = "assets/" + unusedName(safeFileName(wish.stem().string()), taken, "-") + extension;
    draft.files.edit().emplace(path, std::move(bytes));
    return path;
}

void removeObject(Project& draft, ObjectId id) {
    const ObjectType* object = findById(draft.objects, id);
    if (object == nullptr)
        return;
    const auto isOne = [&](const PlacedInstance& instance) { return sameName(instance.object, object->name); };
    for (Shared<Layout>& layout : draft.layouts)
        if (holdsInstanceOf(*layout, object->name))
            removeInstancesIf(layout.edit(), isOne);
    for (Shared<Assembly>& assembly : draft.assemblies)
        if (holdsInstanceOf(assembly->instances, object->name))
            removeInstancesIf(assembly.edit(), isOne);
    eraseById(draft.objects, id);
}

Status removeLayout(Project& draft, LayoutId id) {
    if (draft.layouts.size() == 1)
        return fail(TR("Edits", "A project needs at least one layout."));
    eraseById(draft.layouts, id);
    if (findNamed(draft.layouts, draft.firstLayout) == nullptr)
        draft.firstLayout.clear();
    return {};
}

Status removeLayer(Layout& layout, LayerId id) {
    if (layout.layers.size() == 1)
        return fail(TR("Edits", "A layout needs at least one layer."));
    std::set<InstanceId> doomed;
    if (const Layer* layer = findById(layout.layers, id))
        for (const PlacedInstance& instance : layer->instances)
            doomed.insert(instance.id);
    removeInstancesIf(layout, [&](const PlacedInstance& instance) { return doomed.contains(instance.id); });
    eraseById(layout.layers, id);
    return {};
}

void removeSheet(Project& draft, SheetId id) {
    if (const Sheet* sheet = findById(draft.sheets, id))
        for (Shared<Layout>& layout : draft.layouts)
            if (sameName(layout->eventSheet, sheet->name))
                layout.edit().eventSheet.clear();
    eraseById(draft.sheets, id);
}

void removeBehavior(Project& draft, ObjectId object, std::string_view name) {
    removeMember(draft, object, name, &ObjectType::behaviors, &PlacedInstance::behaviors);
}

void removeInstanceVariable(Project& draft, ObjectId object, std::string_view name) {
    removeMember(draft, object, name, &ObjectType::variables, &PlacedInstance::variables);
}

std::string unusedName(std::string_view wish, const std::vector<std::string>& taken, std::string_view separator) {
    std::set<std::string> keys;
    for (const std::string& name : taken)
        keys.insert(nameKey(name));
    // After "Level 1" comes "Level 2", not "Level 1 2".
    std::string stem(wish.substr(0, wish.find_last_not_of("0123456789") + 1));
    if (stem.size() == wish.size())
        stem += separator;
    std::string name(wish);
    for (int number = 2; keys.contains(nameKey(name)); ++number)
        name = stem + std::to_string(number);
    return name;
}

void editInstancesOf(Project& draft, std::string_view object, const std::function<void(PlacedInstance&)>& edit) {
    const auto editAmong = [&](std::vector<PlacedInstance>& instances) {
        for (PlacedInstance& instance : instances)
            if (sameName(instance.object, object))
                edit(instance);
    };
    for (Shared<Layout>& layout : draft.layouts)
        for (size_t index = 0; index < layout->layers.size(); ++index)
            if (holdsInstanceOf(layout->layers[index]->instances, object))
                editAmong(layout.edit().layers[index].edit().instances);
    for (Shared<Assembly>& assembly : draft.assemblies)
        if (holdsInstanceOf(assembly->instances, object))
            editAmong(assembly.edit().instances);
}

} // namespace topple
