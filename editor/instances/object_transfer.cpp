#include "editor/instances/object_transfer.h"

#include "base/files.h"
#include "base/hash.h"
#include "editor/layout/object_finder.h"
#include "model/asset_edits.h"
#include "model/families.h"
#include "model/filter_uses.h"
#include "model/part_edits.h"
#include "model/properties.h"

namespace topple {
namespace {

using PathChange = std::function<std::string(const std::string& path)>;

// Whatever the kind, and however deep: any text that is the path of one of the files.
Data withPathsChanged(const Data& value, const ProjectFiles& files, const PathChange& change) {
    if (value.isText())
        return findFile(files, value.text()) != nullptr ? Data(change(value.text())) : value;
    if (value.isList()) {
        Data::List list;
        for (const Data& item : value.list())
            list.push_back(withPathsChanged(item, files, change));
        return list;
    }
    if (!value.isFields())
        return value;
    Fields fields;
    for (const Field& field : value.fields())
        fields.append(field.name, withPathsChanged(field.value, files, change));
    return fields;
}

void changePaths(Fields& properties, const ProjectFiles& files, const PathChange& change) {
    if (!files.empty() && !properties.empty())
        properties = withPathsChanged(properties, files, change).fields();
}

// Which object it is a copy of, in case that is renamed before the paste.
constexpr const char* kOriginalKey = "$original";

void copyObjectsOf(const Project& project, const Assembly& parts, Project& excerpt) {
    ObjectFinder finder(project);
    std::set<const Shared<ObjectType>*> objects;
    for (const PlacedInstance& instance : parts.instances)
        objects.insert(finder.find(instance.object));
    for (const Container& container : project.containers) {
        if (std::ranges::none_of(container,
                                 [&](const std::string& name) { return objects.contains(finder.find(name)); }))
            continue;
        excerpt.containers.push_back(container);
        for (const std::string& name : container)
            objects.insert(finder.find(name));
    }
    objects.erase(nullptr);
    for (const Shared<ObjectType>* object : objects) {
        ObjectType& copy = excerpt.objects.emplace_back(withInherited(project, **object)).edit();
        copy.file = {.isEmbedded = true};
        copy.properties.set(kOriginalKey, hexText(copy.id.bits));
    }
}

void copyFiltersOf(const Project& project, const Catalogue& catalogue, const Assembly& parts, Project& excerpt) {
    Project users = excerpt;
    users.assemblies.emplace_back(parts);
    for (const FilterUse& use : findFilterUses(users, catalogue))
        if (const CollisionFilter* filter = findNamed(project.collisionFilters, use.filter);
            filter != nullptr && !indexOfName(excerpt.collisionFilters, use.filter))
            excerpt.collisionFilters.push_back(*filter);
}

class ExcerptAdopter {
public:
    ExcerptAdopter(Project& draft, const Catalogue& catalogue, const Project& excerpt)
        : draft_(draft),
          catalogue_(catalogue),
          excerpt_(excerpt),
          isHome_(excerpt.storageId == draft.storageId && (!draft.storageId.empty() || excerpt.name == draft.name)) {}

    Assembly adopt(Assembly parts) {
        for (const Shared<ObjectType>& object : excerpt_.objects)
            names_[nameKey(object->name)] = adoptObject(*object);
        for (const Container& container : excerpt_.containers)
            adoptContainer(container);
        if (!isHome_ || !added_.empty())
            for (const CollisionFilter& filter : excerpt_.collisionFilters)
                adoptFilter(filter);
        for (PlacedInstance& instance : parts.instances) {
            instance.object = nameHere(instance.object);
            adoptFiles(instance.properties);
        }
        return parts;
    }

private:
    std::string nameHere(const std::string& name) const {
        const auto found = names_.find(nameKey(name));
        return found != names_.end() ? found->second : name;
    }

    void adoptFiles(Fields& properties) {
        changePaths(properties, *excerpt_.files, [this](const std::string& path) {
            const std::string& bytes = **findFile(*excerpt_.files, path);
            if (const Shared<std::string>* own = findFile(*draft_.files, path);
                own != nullptr && (isHome_ || **own == bytes))
                return path;
            return assetKindOf(path) == AssetKind::Image ? addAsset(draft_, path, bytes)
                                                         : importAsset(draft_, path, bytes);
        });
    }

    // Its behaviors may have been tuned since it was first pasted.
    bool looksAlike(const ObjectType& own, const ObjectType& copied) const {
        if (!sameName(own.kind, copied.kind) || own.size != copied.size)
            return false;
        const KindDescriptor* kind = catalogue_.find(KindRole::Object, own.kind);
        const auto isSame = [&](const PropertyDescriptor& property) {
            return propertyValue(property, own.properties) == propertyValue(property, copied.properties);
        };
        const ObjectType whole = withInherited(draft_, own);
        const auto hasBehavior = [&](const Behavior& each) {
            return indexOfName(whole.behaviors, each.name).has_value();
        };
        const auto hasVariable = [&](const Variable& each) {
            return indexOfName(whole.variables, each.name).has_value();
        };
        return (kind == nullptr || std::ranges::all_of(kind->properties, isSame)) &&
               std::ranges::all_of(copied.behaviors, hasBehavior) && std::ranges::all_of(copied.variables, hasVariable);
    }

    std::string adoptObject(ObjectType object) {
        if (const ObjectType* own = findNamed(draft_.objects, object.name); own != nullptr && isHome_)
            return own->name;
        for (const Shared<ObjectType>& own : draft_.objects)
            if (isHome_ && own->kind == object.kind && hexText(own->id.bits) == object.properties[kOriginalKey].text())
                return own->name;
        object.properties.erase(kOriginalKey);
        adoptFiles(object.properties);
        const auto stemOf = [](const std::string& name) {
            return std::string_view(name).substr(0, name.find_last_not_of("0123456789") + 1);
        };
        const auto isEarlierPaste = [&](const ObjectType& own) {
            return !isHome_ && !added_.contains(own.name) && looksAlike(own, object);
        };
        if (const ObjectType* own = findNamed(draft_.objects, object.name); own != nullptr && isEarlierPaste(*own))
            return own->name;
        // It was numbered, if its name was taken.
        for (const Shared<ObjectType>& own : draft_.objects)
            if (indexOfName(draft_.objects, object.name) && !indexOfName(excerpt_.objects, own->name) &&
                sameName(stemOf(own->name), stemOf(object.name)) && isEarlierPaste(*own))
                return own->name;
        ObjectType& added = *editById(
            draft_.objects, addObject(draft_, *catalogue_.find(KindRole::Object, ObjectType().kind), object.name));
        object.id = added.id;
        object.name = added.name;
        object.file = added.file;
        added = std::move(object);
        added_.insert(added.name);
        return added.name;
    }

    // Objects that were here already keep the partners that they have.
    void adoptContainer(const Container& container) {
        Container adopted;
        for (const std::string& name : container)
            if (added_.contains(nameHere(name)))
                adopted.push_back(nameHere(name));
        if (adopted.size() > 1)
            draft_.containers.push_back(std::move(adopted));
    }

    void adoptFilter(const CollisionFilter& filter) {
        if (indexOfName(draft_.collisionFilters, filter.name))
            return;
        draft_.collisionFilters.push_back(filter);
        std::vector<std::string>& groups = draft_.collisionGroups;
        for (const GroupList* list : {&filter.groups, &filter.collide, &filter.notify})
            for (const std::string& name : list->names)
                if (groups.size() < kMaxCollisionGroups &&
                    std::ranges::none_of(groups, [&](const std::string& group) { return sameName(group, name); }))
                    groups.push_back(name);
    }

    Project& draft_;
    const Catalogue& catalogue_;
    const Project& excerpt_;
    bool isHome_;
    std::map<std::string, std::string> names_; // By the nameKey in the excerpt.
    std::set<std::string> added_;
};

} // namespace

Project excerptFor(const Project& project, const Catalogue& catalogue, const Assembly& parts) {
    Project excerpt{.name = project.name, .storageId = project.storageId};
    copyObjectsOf(project, parts, excerpt);
    copyFiltersOf(project, catalogue, parts, excerpt);
    const auto copyFilesOf = [&](Fields properties) {
        changePaths(properties, *project.files, [&](const std::string& path) {
            excerpt.files.edit().emplace(containedPath(path).value_or(path), *findFile(*project.files, path));
            return path;
        });
    };
    for (const Shared<ObjectType>& object : excerpt.objects)
        copyFilesOf(object->properties);
    for (const PlacedInstance& instance : parts.instances)
        copyFilesOf(instance.properties);
    return excerpt;
}

Assembly adoptExcerpt(Project& draft, const Catalogue& catalogue, const Project& excerpt, Assembly parts) {
    return ExcerptAdopter(draft, catalogue, excerpt).adopt(std::move(parts));
}

} // namespace topple
