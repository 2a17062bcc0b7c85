#include "base/image_size.h"
#include "importer/convert/convert_properties.h"
#include "importer/source/source_values.h"
#include "model/families.h"

namespace topple {
namespace {

constexpr const char* kPlaceholderColor = "#c026d380";

void findModels(Conversion& conversion) {
    const auto meet = [&](const SourceInstance& instance) {
        conversion.instancesByUid.emplace(instance.uid, &instance);
        const auto known = conversion.objects.find(nameKey(instance.object));
        if (known != conversion.objects.end() && known->second.model == nullptr)
            known->second.model = &instance;
    };
    for (const SourceLayout& layout : conversion.source.layouts) {
        for (const SourceLayer& layer : layout.layers)
            std::for_each(layer.instances.begin(), layer.instances.end(), meet);
        std::for_each(layout.unplaced.begin(), layout.unplaced.end(), meet);
    }
}

bool isVisibleObject(const Conversion& conversion, const KnownObject& object) {
    const auto isVisibleMember = [&](const std::string& name) {
        const KnownObject* member = conversion.object(name);
        return member != nullptr && member->isPlaceholder;
    };
    const SourceObject& source = *object.source;
    return (object.model != nullptr && object.model->isInWorld) || !source.image.empty() ||
           !source.animations.empty() || std::any_of(source.members.begin(), source.members.end(), isVisibleMember);
}

void chooseKind(Conversion& conversion, KnownObject& object) {
    const SourceObject& source = *object.source;
    object.mapping = conversion.tables.plugin(source.plugin);
    if (object.mapping == nullptr || !object.mapping->lacks.empty()) {
        object.isPlaceholder = isVisibleObject(conversion, object);
        const NoCounterpart lack = object.lack();
        conversion.report.add(
            lack.topic, lack.cause,
            object.isPlaceholder ? Message(TR("Import", "{0}, which is now a placeholder"), source.name) : source.name);
        object.mapping = object.isPlaceholder ? conversion.tables.plugin("placeholder") : nullptr;
    }
    if (object.mapping == nullptr)
        return;
    object.kind = conversion.catalogue.find(KindRole::AlwaysThere, object.mapping->kind);
    if (object.kind != nullptr) {
        object.name = object.kind->id;
        if (!sameName(object.name, source.name))
            conversion.report.add(ImportTopic::Names, {TR("Import", "“{0}” is now “{1}”."), source.name, object.name});
        return;
    }
    object.kind = conversion.catalogue.find(KindRole::Object, object.mapping->kind);
    if (object.kind != nullptr)
        object.name = conversion.objectNames.nameFor(source.name, conversion.report);
}

void addTraits(Conversion& conversion, KnownObject& object, const SourceObject& from) {
    for (const Variable& variable : from.variables) {
        conversion.memberNames.nameFor(variable.name, conversion.report);
        if (findNamed(object.variables, variable.name) == nullptr)
            object.variables.push_back(variable);
    }
    for (const SourceBehavior& behavior : from.behaviors) {
        if (object.behaviorCalled(behavior.name) != nullptr)
            continue;
        const KindMapping* mapping = conversion.tables.behavior(behavior.id);
        KnownBehavior& known = object.behaviors.emplace_back(KnownBehavior{behavior.name, behavior.id});
        if (mapping != nullptr && object.kind->isPlaced)
            known.kind = conversion.catalogue.find(KindRole::Behavior, mapping->kind);
        if (known.kind != nullptr)
            known.name = conversion.memberNames.nameFor(behavior.name, conversion.report, known.kind->id);
        else
            conversion.report.add(ImportTopic::AddOns,
                                  {TR("Import", "The behavior “{0}” has no counterpart."), behavior.id}, from.name);
    }
}

bool listsMember(const SourceObject& family, const std::string& name) {
    return std::any_of(family.members.begin(), family.members.end(),
                       [&](const std::string& each) { return sameName(each, name); });
}

std::vector<KnownObject*> meetObjects(Conversion& conversion) {
    conversion.objects["system"] = {.plugin = "System",
                                    .name = "System",
                                    .mapping = conversion.tables.plugin("System"),
                                    .kind = conversion.catalogue.find(KindRole::AlwaysThere, "System")};
    std::vector<KnownObject*> met;
    for (const SourceObject& source : conversion.source.objects) {
        if (const auto [known, isNew] =
                conversion.objects.try_emplace(nameKey(source.name), KnownObject{&source, source.plugin});
            isNew)
            met.push_back(&known->second);
        conversion.objectNames.reserve(source.name);
        for (const std::vector<std::string>& names : {namesOf(source.variables), namesOf(source.behaviors)})
            for (const std::string& name : names)
                conversion.memberNames.reserve(name);
    }
    conversion.objects.try_emplace(
        nameKey(conversion.source.functionsName),
        KnownObject{.plugin = "Functions", .mapping = conversion.tables.plugin("Functions")});
    findModels(conversion);
    for (KnownObject* object : met)
        chooseKind(conversion, *object);
    std::erase_if(met, [](const KnownObject* object) { return !object->hasInstances(); });
    for (KnownObject* object : met) {
        addTraits(conversion, *object, *object->source);
        for (const SourceObject& family : conversion.source.objects)
            if (!object->source->isFamily && listsMember(family, object->source->name))
                addTraits(conversion, *object, family);
        for (const std::string& effect : object->source->effects)
            conversion.report.add(ImportTopic::Effects, lackOf("effects").cause,
                                  {TR("Import", "{0} on {1}"), effect, object->name});
    }
    return met;
}

// Rounded, so that files stay readable.
Vec2 tidyFraction(Vec2 fraction) {
    constexpr double kSteps = 1e6;
    return {std::round(fraction.x * kSteps) / kSteps, std::round(fraction.y * kSteps) / kSteps};
}

Polygon tidyPolygon(Polygon points) {
    std::transform(points.begin(), points.end(), points.begin(), tidyFraction);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back())
        points.pop_back();
    return points.size() >= 3 ? points : Polygon();
}

Animations convertAnimations(Conversion& conversion, const KnownObject& object) {
    Animations animations = object.source->animations;
    for (Animation& animation : animations) {
        if (animation.frames.empty())
            animation.frames.emplace_back();
        if (animation.speed < 0)
            conversion.report.add(ImportTopic::Differences,
                                  TR("Import", "An animation that ran backward runs forward."), object.name);
        animation.speed = std::min(std::abs(animation.speed), kFastestAnimation);
        animation.repeatTo = std::min(animation.repeatTo, animation.frames.size() - 1);
        for (size_t index = 0; index < animation.frames.size(); ++index) {
            AnimationFrame& frame = animation.frames[index];
            frame.image = convertImage(conversion, frame.image,
                                       safeFileName(animation.name) + '-' + frameFileNumber(index), object.name);
            frame.duration = std::clamp(frame.duration, kShortestFrame, kLongestFrame);
            frame.origin = tidyFraction(frame.origin.value_or(Vec2{0.5, 0.5}));
            frame.collisionPolygon = tidyPolygon(std::move(frame.collisionPolygon));
            if (!frame.collisionPolygon.empty() && !isSimple(frame.collisionPolygon)) {
                frame.collisionPolygon = tidyPolygon(convexHull(frame.collisionPolygon));
                conversion.report.add(
                    ImportTopic::Differences,
                    TR("Checker", "The polygon crosses itself, so its outer boundary is used instead."), object.name);
            }
            for (ImagePoint& point : frame.imagePoints)
                point.at = tidyFraction(point.at);
        }
    }
    return animations;
}

void convertPictures(Conversion& conversion, KnownObject& object, ObjectType& type) {
    const SourceObject& source = *object.source;
    std::optional<Vec2> imageSize;
    if (!source.animations.empty() && object.kind->findProperty("animations") != nullptr) {
        const Animations animations = convertAnimations(conversion, object);
        type.properties.set("animations", animationsData(animations));
        const FramePlace first =
            placeOfFrame(animations, type.properties["animation"].text(), type.properties["frame"].number());
        imageSize = sizeOfFrame(animations[first.animation].frames[first.frame], *conversion.project.files);
    } else if (!source.image.empty() && object.kind->findProperty("image") != nullptr) {
        if (const std::string path = convertImage(conversion, source.image, "image", object.name); !path.empty()) {
            type.properties.set("image", path);
            imageSize = imageSizeOf(*conversion.project.files->at(path));
        }
    } else if (object.isPlaceholder) {
        type.properties.set("color", kPlaceholderColor);
    }
    const Vec2 size = object.model != nullptr ? object.model->size : imageSize.value_or(type.size);
    if (size.x != 0 && size.y != 0)
        type.size = size;
    object.hasNaturalSize = imageSize == type.size;
    TileShapes shapes = source.tileShapes;
    for (auto& [tile, shape] : shapes) {
        shape.points = tidyPolygon(std::move(shape.points));
        if (shape.points.size() > kMaxPointsInTileShape)
            shape = {};
    }
    if (!shapes.empty() && object.kind->findProperty("tileShapes") != nullptr)
        type.properties.set("tileShapes", tileShapesData(shapes));
}

// Those that it declares itself, and those of its families for which it has other values than they.
template <class Holder>
void convertTraits(Conversion& conversion, const KnownObject& object, const InstanceValues& values, Holder& holder) {
    const Holder inherited = withInherited(conversion.project, Holder{.name = holder.name});
    for (Variable variable : object.variables) {
        variable.name = conversion.memberNames.known(variable.name);
        if (const Data* value = values.variables.find(variable.name))
            variable.value = *value;
        if (const Variable* shared = findNamed(inherited.variables, variable.name);
            shared == nullptr || shared->value != variable.value)
            holder.variables.push_back(std::move(variable));
    }
    for (const KnownBehavior& behavior : object.behaviors) {
        if (behavior.kind == nullptr)
            continue;
        Behavior own{behavior.kind->id, behavior.name,
                     propertiesBeyond(*behavior.kind, values.behaviors[behavior.name].fields(), {})};
        if (const Behavior* shared = findNamed(inherited.behaviors, own.name); shared == nullptr || *shared != own)
            holder.behaviors.push_back(std::move(own));
    }
}

InstanceValues modelValuesOf(Conversion& conversion, const KnownObject& object) {
    return object.model != nullptr ? valuesOfInstance(conversion, object, *object.model) : InstanceValues();
}

void noteFolder(Fields& fields, const std::string& folder) {
    if (!folder.empty())
        fields.set("$folder", folder);
}

void convertFamily(Conversion& conversion, const KnownObject& object) {
    Family family{.id = ObjectId::random(), .name = object.name};
    InstanceValues values;
    for (const std::string& name : object.source->members) {
        const KnownObject* member = conversion.object(name);
        if (member == nullptr || !member->hasInstances() || member->source->isFamily)
            continue;
        family.members.push_back(member->name);
        if (values.properties.empty())
            values = modelValuesOf(conversion, *member);
    }
    convertTraits(conversion, object, values, family);
    noteFolder(family.unknown, object.source->folder);
    conversion.project.families.emplace_back(std::move(family));
}

void convertObject(Conversion& conversion, KnownObject& object) {
    InstanceValues values = modelValuesOf(conversion, object);
    // Construct's storage is always global, and does not say so.
    values.properties.set("global", object.source->isGlobal || (object.model == nullptr && !object.kind->isPlaced));
    ObjectType type{.id = ObjectId::random(),
                    .name = object.name,
                    .kind = object.kind->id,
                    .properties = propertiesBeyond(*object.kind, values.properties, {})};
    if (object.kind->isPlaced)
        convertPictures(conversion, object, type);
    convertTraits(conversion, object, values, type);
    noteFolder(type.properties, object.source->folder);
    conversion.project.objects.emplace_back(std::move(type));
}

// Construct 2 lists a container under each of its members.
void convertContainers(Conversion& conversion) {
    std::set<std::string> contained;
    for (const Container& source : conversion.source.containers) {
        Container members;
        for (const std::string& name : source)
            if (const KnownObject* member = conversion.object(name);
                member != nullptr && member->hasInstances() && contained.insert(member->name).second)
                members.push_back(member->name);
        if (members.size() > 1)
            conversion.project.containers.push_back(std::move(members));
    }
}

} // namespace

void convertObjects(Conversion& conversion) {
    const std::vector<KnownObject*> objects = meetObjects(conversion);
    for (const KnownObject* object : objects)
        if (object->source->isFamily)
            convertFamily(conversion, *object);
    for (KnownObject* object : objects)
        if (!object->source->isFamily)
            convertObject(conversion, *object);
    for (KnownObject* family : objects)
        for (const std::string& name : family->source->members)
            if (const KnownObject* member = conversion.object(name))
                family->hasNaturalSize = family->hasNaturalSize && member->hasNaturalSize;
    convertContainers(conversion);
}

} // namespace topple
