#include "model/part_edits.h"

#include "base/files.h"
#include "eventsheets/symbols.h"
#include "model/families.h"
#include "model/family_edits.h"
#include "model/global_layers.h"
#include "model/joint_edits.h"
#include "model/properties.h"
#include "model/traits.h"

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

template <class Instances>
bool holdsInstanceOf(const Instances& instances, std::string_view object) {
    return std::any_of(instances.begin(), instances.end(),
                       [&](const PlacedInstance& instance) { return sameName(instance.object, object); });
}

bool holdsInstanceOf(const Layout& layout, std::string_view object) {
    return std::any_of(layout.layers.begin(), layout.layers.end(),
                       [&](const Shared<Layer>& layer) { return holdsInstanceOf(layer->instances, object); });
}

std::string newStorageId() {
    constexpr std::string_view kDigits = "0123456789abcdef";
    std::string id(16, '0');
    std::uint64_t bits = randomIdBits();
    for (char& digit : id)
        digit = kDigits[std::exchange(bits, bits / kDigits.size()) % kDigits.size()];
    return id;
}

} // namespace

Project newProject(std::string name, std::string_view layoutName, std::string layerName, std::string sheetName) {
    Project project{.name = std::move(name), .storageId = newStorageId()};
    addSheet(project, sheetName);
    addLayout(project, layoutName, std::move(layerName), std::move(sheetName));
    return project;
}

ObjectId addObject(Project& draft, const KindDescriptor& kind, std::string_view name) {
    std::vector<std::string> taken = namesOf(draft.objects);
    for (const Shared<Family>& family : draft.families)
        taken.push_back(family->name);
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
    borrowGlobalLayers(draft, layout);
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

Status addBehavior(Project& draft, const std::string& holder, const KindDescriptor& kind) {
    const ObjectType own = findHolder(draft, holder).value_or(ObjectType());
    if (const Behavior* same = behaviorOfKind(draft, own, kind.id); same != nullptr && kind.isOnePerObject) {
        if (const Family* family = familyGiving(draft, holder, Trait::Behavior, same->name))
            return fail(TR("Edits", "{0} has {1} already, from the family {2}."), holder, kind.name, family->name);
        return fail(TR("Checker", "An object can have only one {0} behavior."), kind.name);
    }

    // A member may have it already, under the same name. It then keeps its settings.
    std::vector<std::string> taken;
    for (const std::string& name : holdersWithin(draft, holder)) {
        const ObjectType whole = withInherited(draft, findHolder(draft, name).value_or(ObjectType()));
        for (const Variable& variable : whole.variables)
            taken.push_back(variable.name);
        for (const Behavior& behavior : whole.behaviors)
            if (name == holder || !sameName(behavior.kind, kind.id))
                taken.push_back(behavior.name);
    }
    editHolder(draft, holder,
               [&](ObjectType& edited) { edited.behaviors.push_back({kind.id, unusedName(kind.id, taken, "")}); });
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
    replaceMemberName(draft, object->name, std::nullopt);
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
    removeTrait(draft, nameOfHolder(draft, object), Trait::Behavior, std::string(name));
}

void removeInstanceVariable(Project& draft, ObjectId object, std::string_view name) {
    removeTrait(draft, nameOfHolder(draft, object), Trait::Variable, std::string(name));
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
    const auto isOne = [&](const PlacedInstance& instance) { return sameName(instance.object, object); };
    for (Shared<Layout>& layout : draft.layouts)
        for (size_t index = 0; index < layout->layers.size(); ++index)
            if (holdsInstanceOf(layout->layers[index]->instances, object))
                for (PlacedInstance* instance : layout.edit().layers[index].edit().instances.editWhere(isOne))
                    edit(*instance);
    for (Shared<Assembly>& assembly : draft.assemblies)
        if (holdsInstanceOf(assembly->instances, object))
            for (PlacedInstance& instance : assembly.edit().instances)
                if (isOne(instance))
                    edit(instance);
}

void convertInstanceValues(Project& draft, std::string_view object, const Variable& variable) {
    editInstancesOf(draft, object, [&](PlacedInstance& instance) {
        if (std::optional<Data> own = asValueOf(variable, instance.variables[variable.name]))
            instance.variables.set(variable.name, std::move(*own));
        else
            instance.variables.erase(variable.name);
    });
}

} // namespace topple
