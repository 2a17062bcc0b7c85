#include "base/json.h"
#include "base/number_text.h"
#include "model/damaged_parts.h"
#include "model/project_upgrade.h"
#include "model/repeated_ids.h"

namespace topple {
namespace {

Vec2 readExtent(FieldReader& reader, std::string_view key, Vec2 fallback, double largest) {
    const Vec2 size = reader.pair(key, fallback);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest)
        reader.take(key).reject(
            {TR("Files", "The width and the height must be between 1 and {0}."), numberText(largest)});
    return size;
}

int readIterations(FieldReader& reader, std::string_view key, int fallback) {
    const double count = reader.number(key, fallback);
    if (count < 1 || count > kMaxIterations || count != std::floor(count))
        reader.take(key).reject(
            {TR("Files", "This must be a whole number from 1 to {0}."), std::to_string(kMaxIterations)});
    return static_cast<int>(count);
}

PhysicsSettings readPhysicsSettings(const Located& json) {
    PhysicsSettings settings;
    if (json.data.isNull())
        return settings;
    FieldReader reader(json);
    settings.gravity = reader.pair("gravity", settings.gravity);
    settings.velocityIterations = readIterations(reader, "velocityIterations", settings.velocityIterations);
    settings.positionIterations = readIterations(reader, "positionIterations", settings.positionIterations);
    settings.subSteps = readIterations(reader, "subSteps", settings.subSteps);
    settings.compatibility = static_cast<Compatibility>(reader.choice("compatibility", {"topple", "construct"}));
    settings.unknown = reader.rest();
    return settings;
}

double readWithin(FieldReader& reader, std::string_view key, double fallback, double least, double most) {
    const double number = reader.number(key, fallback);
    if (number < least || number > most)
        reader.take(key).reject({TR("Checker", "{0} is not between {1} and {2}."), numberText(number),
                                 numberText(least), numberText(most)});
    return number;
}

std::vector<std::string> readNames(const std::vector<Located>& list) {
    std::vector<std::string> names;
    for (const Located& json : list) {
        if (!json.data.isText())
            json.rejectAsNot(TR("Files", "a name in quotes"));
        names.push_back(json.data.text());
    }
    return names;
}

std::vector<PlacedJoint> readJoints(FieldReader& owner, const IdScope& ids) {
    std::vector<PlacedJoint> joints;
    for (const Located& json : owner.list("joints"))
        joints.push_back(readJoint(json, ids));
    return joints;
}

Behavior readBehavior(const Located& json) {
    FieldReader reader(json);
    Behavior behavior;
    behavior.kind = reader.requiredText("kind");
    behavior.name = reader.text("name", behavior.kind);
    behavior.properties = reader.rest();
    return behavior;
}

ObjectType readObject(const Located& json, IdSource& ids) {
    FieldReader reader(json);
    ObjectType object;
    object.name = reader.requiredText("name");
    object.id = ids.derive<ObjectId>("object " + object.name);
    object.kind = reader.text("kind", object.kind);
    object.size = reader.pair("size", object.size);
    object.variables = readVariables(reader);
    for (const Located& behavior : reader.list("behaviors"))
        object.behaviors.push_back(readBehavior(behavior));
    object.properties = reader.rest();
    return object;
}

Family readFamily(const Located& json, IdSource& ids) {
    FieldReader reader(json);
    Family family;
    family.name = reader.requiredText("name");
    family.id = ids.derive<ObjectId>("family " + family.name);
    family.members = readNames(reader.list("members"));
    family.variables = readVariables(reader);
    for (const Located& behavior : reader.list("behaviors"))
        family.behaviors.push_back(readBehavior(behavior));
    family.unknown = reader.rest();
    return family;
}

Container readContainer(const Located& json) {
    if (!json.data.isList())
        json.rejectAsNot(TR("Files", "a list of names"));
    std::vector<Located> names;
    for (const Data& name : json.data.list())
        names.push_back({name, json.path});
    return readNames(names);
}

Layer readLayer(const Located& json, const IdScope& ids) {
    FieldReader reader(json);
    Layer layer;
    layer.id = ids.idFor<LayerId>(json, {});
    layer.name = reader.text("name", layer.name);
    layer.isVisible = reader.flag("visible", layer.isVisible);
    layer.parallax = reader.pair("parallax", layer.parallax);
    layer.zoom = readWithin(reader, "zoom", layer.zoom, kLeastZoom, kMostZoom);
    layer.angle = reader.number("angle", layer.angle);
    layer.opacity = readWithin(reader, "opacity", layer.opacity, 0, 100);
    layer.background = reader.color("background", layer.background);
    layer.isInteractive = reader.flag("interactive", layer.isInteractive);
    layer.isGlobal = reader.flag("global", layer.isGlobal);
    for (const Located& instance : reader.list("instances"))
        layer.instances.append(readInstance(instance, ids));
    layer.unknown = reader.rest();
    return layer;
}

Layout readLayout(const Located& json, IdSource& ids) {
    FieldReader reader(json);
    Layout layout;
    layout.name = reader.requiredText("name");
    const IdScope scope{ids, "layout " + layout.name};
    layout.id = ids.derive<LayoutId>(scope.part);
    layout.size = readExtent(reader, "size", layout.size, kMaxLayoutSize);
    layout.background = reader.color("background", layout.background);
    layout.eventSheet = reader.text("eventSheet");
    layout.isUnbounded = reader.flag("unbounded", layout.isUnbounded);
    requireFewEnoughNames(reader.take("layers"));
    for (const Located& layer : reader.list("layers"))
        layout.layers.emplace_back(readLayer(layer, scope));
    if (layout.layers.empty())
        layout.layers.emplace_back(Layer{.id = ids.derive<LayerId>(scope.part)});
    layout.joints = readJoints(reader, scope);
    layout.unknown = reader.rest();
    return layout;
}

Assembly readAssembly(const Located& json, IdSource& ids) {
    FieldReader reader(json);
    Assembly assembly;
    assembly.name = reader.requiredText("name");
    const IdScope scope{ids, "assembly " + assembly.name};
    assembly.id = ids.derive<AssemblyId>(scope.part);
    for (const Located& instance : reader.list("instances"))
        assembly.instances.push_back(readInstance(instance, scope));
    assembly.joints = readJoints(reader, scope);
    assembly.unknown = reader.rest();
    return assembly;
}

class PartReader {
public:
    PartReader(const PartLoader& loadPart, OnDamage onDamage) : loadPart_(loadPart), onDamage_(onDamage) {}

    template <class Part>
    std::vector<Shared<Part>> readAll(const std::vector<Located>& entries, Part (*read)(const Located&, IdSource&)) {
        std::vector<Shared<Part>> parts;
        parts.reserve(entries.size());
        for (const Located& entry : entries) {
            PartDamage damage{.isWithinProjectFile = true};
            Result<Part> part =
                tryReading([&] { return entry.data.isText() ? readFromFile(entry, read, damage) : read(entry, ids_); });
            if (!part && onDamage_ == OnDamage::Refuse)
                throw MalformedData{part.error()};
            if (part)
                part->file.isEmbedded = !entry.data.isText();
            parts.emplace_back(part ? std::move(*part) : standIn<Part>(entry, std::move(damage), part.error()));
        }
        count_ += entries.size();
        return parts;
    }

    IdSource& ids() { return ids_; }
    bool foundAllEmbedded() const { return count_ > 0 && paths_.empty(); }

private:
    // Notes in `damage` what it has found, in case it fails.
    template <class Part>
    Part readFromFile(const Located& entry, Part (*read)(const Located&, IdSource&), PartDamage& damage) {
        const auto path = containedPath(entry.data.text());
        if (!path || !loadPart_)
            entry.reject({TR("Files", "“{0}” is not inside the project's folder."), entry.data.text()});
        PartSource source = loadPart_(*path);
        if (!paths_.insert(source.path).second)
            entry.reject({TR("Files", "“{0}” is listed twice."), *path});
        Result<Part> part = source.bytes.and_then(parseJson).and_then(
            [&](const Data& json) { return tryReading([&] { return read({json, {}}, ids_); }); });
        if (!part) {
            damage.isWithinProjectFile = false;
            if (source.bytes)
                damage.bytes = std::move(*source.bytes);
            part.error().file = source.path;
            throw MalformedData{part.error()};
        }
        part->file.path = source.path;
        return std::move(*part);
    }

    template <class Part>
    Part standIn(const Located& entry, PartDamage damage, const Error& error) {
        damage.error = error;
        damage.entry = entry.data;
        damage.name = guessedNameOfPart(entry.data.text(), damage.bytes.value_or(jsonLine(entry.data)));
        return standInFor<Part>(ids_.derive<decltype(Part::id)>("damaged " + entry.path),
                                std::make_shared<const PartDamage>(std::move(damage)));
    }

    const PartLoader& loadPart_;
    OnDamage onDamage_;
    IdSource ids_;
    std::set<std::string> paths_;
    size_t count_ = 0;
};

Project readProjectOrThrow(const Located& json, const PartLoader& loadPart, OnDamage onDamage) {
    FieldReader reader(json);
    reader.take("topple");
    for (const char* key : {"objects", "families", "assemblies", "layouts", "eventSheets", "collisionFilters"})
        requireFewEnoughNames(reader.take(key));
    Project project;
    project.name = reader.text("name");
    project.version = reader.text("version");
    project.storageId = reader.text("storageId");
    project.isPixelArt = reader.flag("pixelArt", project.isPixelArt);
    project.viewport = readExtent(reader, "viewport", project.viewport, kMaxViewportSize);
    project.stepping = static_cast<Stepping>(reader.choice("stepping", {"fixed", "variable"}));
    project.scaling = static_cast<Scaling>(reader.choice("scaling", {kScalingIds.begin(), kScalingIds.end()}));
    project.startsFullscreen = reader.flag("fullscreen", false);
    project.icon = reader.text("icon");
    project.physics = readPhysicsSettings(reader.take("physics"));
    project.firstLayout = reader.text("firstLayout");
    project.variables = readVariables(reader);
    project.collisionGroups = readNames(reader.list("collisionGroups"));
    for (const Located& filter : reader.list("collisionFilters"))
        project.collisionFilters.push_back(readCollisionFilter(filter));
    PartReader parts(loadPart, onDamage);
    project.objects = parts.readAll(reader.list("objects"), readObject);
    for (const Located& family : reader.list("families"))
        project.families.emplace_back(readFamily(family, parts.ids()));
    for (const Located& container : reader.list("containers"))
        project.containers.push_back(readContainer(container));
    project.assemblies = parts.readAll(reader.list("assemblies"), readAssembly);
    project.layouts = parts.readAll(reader.list("layouts"), readLayout);
    project.sheets = parts.readAll(reader.list("eventSheets"), readSheet);
    project.embedsNewParts = parts.foundAllEmbedded();
    project.unknown = reader.rest();
    repairRepeatedIds(project);
    return project;
}

} // namespace

Result<Project> readProject(const Located& json, const PartLoader& loadPart, OnDamage onDamage,
                            const Migrations& migrations) {
    return tryReading([&] {
        if (const FieldReader reader(json); !reader.has("topple") && !reader.has("layouts"))
            json.reject(TR("Files", "This is not a Topple project: it has no “topple” key."));
        if (formatOf(json, migrations) == kFormatVersion)
            return readProjectOrThrow(json, loadPart, onDamage);
        UpgradedProject current = upgradedProject(json, loadPart, migrations);
        const auto loadUpgraded = [&](const std::string& path) { return PartSource{path, current.parts[path]}; };
        return readProjectOrThrow({current.json, json.path}, loadUpgraded, OnDamage::Refuse);
    });
}

PlacedInstance readInstance(const Located& json, const IdScope& ids) {
    FieldReader reader(json);
    PlacedInstance instance;
    instance.savedId = reader.take("id").data;
    instance.id = ids.idFor<InstanceId>(json, instance.savedId);
    instance.object = reader.requiredText("object");
    instance.position = {reader.number("x", 0), reader.number("y", 0)};
    instance.angle = reader.number("angle", 0);
    if (reader.has("size"))
        instance.size = reader.pair("size", {});
    instance.variables = reader.fields("variables");
    instance.behaviors = reader.fields("behaviors");
    for (const Field& behavior : instance.behaviors)
        if (!behavior.value.isFields())
            Located{behavior.value, reader.take("behaviors").path + "." + behavior.name}.rejectAsNot(
                TR("Files", "an object in braces"));
    instance.properties = reader.rest();
    instance.properties.erase("size");
    return instance;
}

PlacedJoint readJoint(const Located& json, const IdScope& ids) {
    FieldReader reader(json);
    PlacedJoint joint;
    joint.id = ids.idFor<JointId>(json, {});
    joint.kind = reader.requiredText("kind");
    joint.body = reader.take("body").data;
    joint.other = reader.take("other").data;
    joint.properties = reader.rest();
    return joint;
}

} // namespace topple
