#include "model/filter_uses.h"
#include "model/families.h"
#include "model/traits.h"

namespace topple {
namespace {

// Is given the fields that hold a filter's name under `key`, and may change them.
using FilterVisitor =
    std::function<void(Fields& holder, const std::string& key, const std::optional<Message>& element)>;

// Elements are edited as they were saved, so that those which cannot be read follow too.
void visitElementFilters(Fields& properties, const std::string& key, const FilterVisitor& visit) {
    Data::List elements = properties[key].list();
    for (size_t index = 0; index < elements.size(); ++index) {
        Fields element = elements[index].fields();
        if (element["filter"].text().empty())
            continue;
        visit(element, "filter", elementLabel(element["name"].text(), index));
        elements[index] = std::move(element);
    }
    if (elements != properties[key].list())
        properties.set(key, std::move(elements));
}

void visitFilters(Fields& properties, const KindDescriptor* kind, const FilterVisitor& visit) {
    if (kind == nullptr || properties.empty())
        return;
    for (const PropertyDescriptor& property : kind->properties) {
        if (property.kind == PropertyKind::Filter && !properties[property.id].text().empty())
            visit(properties, property.id, std::nullopt);
        else if (property.kind == PropertyKind::Elements)
            visitElementFilters(properties, property.id, visit);
    }
}

ObjectType visited(ObjectType object, const Catalogue& catalogue, const FilterVisitor& visit) {
    visitFilters(object.properties, catalogue.find(KindRole::Object, object.kind), visit);
    for (Behavior& behavior : object.behaviors)
        visitFilters(behavior.properties, catalogue.find(KindRole::Behavior, behavior.kind), visit);
    return object;
}

PlacedInstance visited(PlacedInstance instance, const Project& project, const Catalogue& catalogue,
                       const FilterVisitor& visit) {
    const bool hasOwnValues = !instance.properties.empty() || !instance.behaviors.empty();
    const ObjectType* object = hasOwnValues ? findNamed(project.objects, instance.object) : nullptr;
    if (object == nullptr)
        return instance;
    visitFilters(instance.properties, catalogue.find(KindRole::Object, object->kind), visit);
    const ObjectType whole = withInherited(project, ObjectType{.name = object->name, .behaviors = object->behaviors});
    for (const Behavior& behavior : whole.behaviors) {
        Fields own = instance.behaviors[behavior.name].fields();
        visitFilters(own, catalogue.find(KindRole::Behavior, behavior.kind), visit);
        if (own == instance.behaviors[behavior.name].fields())
            continue;
        if (own.empty())
            instance.behaviors.erase(behavior.name);
        else
            instance.behaviors.set(behavior.name, std::move(own));
    }
    return instance;
}

} // namespace

std::vector<FilterUse> findFilterUses(const Project& project, const Catalogue& catalogue) {
    std::vector<FilterUse> uses;
    FilterUse here;
    const FilterVisitor note = [&](Fields& holder, const std::string& key, const std::optional<Message>& element) {
        uses.push_back(here);
        uses.back().filter = holder[key].text();
        if (element)
            uses.back().where = {TR("Checker", "{0}, {1}"), here.where, *element};
    };
    const auto noteInstances = [&](const auto& instances, Place place, const std::string& part) {
        for (const PlacedInstance& instance : instances) {
            place.instance = instance.id;
            here = {{}, place, {TR("Checker", "{0} in {1}"), instance.object, part}};
            visited(instance, project, catalogue, note);
        }
    };
    for (const Shared<ObjectType>& object : project.objects) {
        here = {{}, {.object = object->id}, object->name};
        visited(*object, catalogue, note);
    }
    for (const Shared<Family>& family : project.families) {
        here = {{}, {.object = family->id}, family->name};
        visited(familyAsObject(*family), catalogue, note);
    }
    for (const Shared<Assembly>& assembly : project.assemblies)
        noteInstances(assembly->instances, {.assembly = assembly->id}, assembly->name);
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            noteInstances(layer->instances, {.layout = layout->id}, layout->name);
    return uses;
}

void replaceFilterUses(Project& draft, const Catalogue& catalogue, const std::string& oldName,
                       const std::optional<std::string>& newName) {
    const FilterVisitor replace = [&](Fields& holder, const std::string& key,
                                      const std::optional<Message>& /*element*/) {
        if (!sameName(holder[key].text(), oldName))
            return;
        if (newName)
            holder.set(key, *newName);
        else
            holder.erase(key);
    };
    const auto replacedIn = [&](std::vector<PlacedInstance> instances) {
        for (PlacedInstance& instance : instances)
            instance = visited(std::move(instance), draft, catalogue, replace);
        return instances;
    };
    for (Shared<ObjectType>& object : draft.objects)
        if (ObjectType replaced = visited(*object, catalogue, replace); replaced != *object)
            object = std::move(replaced);
    for (Shared<Family>& family : draft.families)
        if (auto replaced = visited(familyAsObject(*family), catalogue, replace).behaviors;
            replaced != family->behaviors)
            family.edit().behaviors = std::move(replaced);
    for (Shared<Assembly>& assembly : draft.assemblies)
        if (auto replaced = replacedIn(assembly->instances); replaced != assembly->instances)
            assembly.edit().instances = std::move(replaced);
    for (Shared<Layout>& layout : draft.layouts)
        for (size_t index = 0; index < layout->layers.size(); ++index)
            if (InstanceList replaced(replacedIn(layout->layers[index]->instances.toVector()));
                replaced != layout->layers[index]->instances)
                layout.edit().layers[index].edit().instances = std::move(replaced);
}

Message elementLabel(const std::string& name, size_t index) {
    return name.empty() ? Message(TR("Checker", "element {0}"), std::to_string(index + 1))
                        : Message(TR("Checker", "element “{0}”"), name);
}

} // namespace topple
