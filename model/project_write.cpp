#include "base/json.h"
#include "eventsheets/check_instruction.h"
#include "model/project_json.h"
#include "model/project_symbols.h"
#include "model/properties.h"

namespace topple {
namespace {

const JsonLayout& fileLayout() {
    static const JsonLayout layout{{"instances", "joints", "collisionFilters", "elements", "when", "then", "parameters",
                                    "containers", "frames", "tiles", "tileShapes"},
                                   {"variables", "objects", "assemblies", "layouts", "eventSheets"}};
    return layout;
}

enum class Defaults { LeaveOut, Keep };

// In the catalogue's order, and then whatever the catalogue does not know.
Fields tidyProperties(Fields properties, const KindDescriptor* kind, Defaults defaults) {
    if (kind == nullptr)
        return properties;
    Fields tidy;
    for (const PropertyDescriptor& property : kind->properties) {
        const Data* saved = properties.find(property.id);
        if (saved == nullptr)
            continue;
        Data value = saved->isNull() ? Data() : normalizedProperty(property, *saved).value_or(*saved);
        if (!value.isNull() && (defaults == Defaults::Keep || value != property.fallback))
            tidy.append(property.id, std::move(value));
        properties.erase(property.id);
    }
    tidy.appendAll(properties);
    return tidy;
}

class ProjectWriter {
public:
    ProjectWriter(const Project& project, const Catalogue& catalogue, const PathTest& isTaken)
        : project_(project), symbols_(symbolsOf(project, catalogue)), catalogue_(catalogue), isTaken_(isTaken) {
        reservePaths(project.objects);
        reservePaths(project.assemblies);
        reservePaths(project.layouts);
        reservePaths(project.sheets);
    }

    std::vector<SavedText> write() {
        const Project defaults;
        Fields fields{{"topple", kFormatVersion}};
        appendUnless(fields, "name", project_.name, "");
        appendUnless(fields, "version", project_.version, "");
        appendUnless(fields, "storageId", project_.storageId, "");
        appendUnless(fields, "viewport", project_.viewport, defaults.viewport);
        appendUnless(fields, "stepping", project_.stepping == Stepping::Fixed ? "fixed" : "variable", "fixed");
        appendUnless(fields, "pixelArt", project_.isPixelArt, false);
        appendUnless(fields, "scaling", kScalingIds.at(static_cast<size_t>(project_.scaling)), kScalingIds.front());
        appendUnless(fields, "fullscreen", project_.startsFullscreen, false);
        appendUnless(fields, "icon", project_.icon, "");
        appendUnless(fields, "physics", physicsFields(), Fields{});
        appendUnless(fields, "firstLayout", project_.firstLayout, "");
        appendUnless(fields, "variables", variablesData(project_.variables), Fields{});
        appendUnless(fields, "collisionGroups", dataOf(project_.collisionGroups), Data::List{});
        Data::List filters;
        for (const CollisionFilter& filter : project_.collisionFilters)
            filters.push_back(collisionFilterData(filter));
        appendUnless(fields, "collisionFilters", std::move(filters), Data::List{});
        appendUnless(fields, "objects", entries(project_.objects, "objects/"), Data::List{});
        appendList(fields, "families", project_.families);
        appendList(fields, "containers", project_.containers);
        appendUnless(fields, "assemblies", entries(project_.assemblies, "assemblies/"), Data::List{});
        appendUnless(fields, "layouts", entries(project_.layouts, "layouts/"), Data::List{});
        appendUnless(fields, "eventSheets", entries(project_.sheets, "eventsheets/"), Data::List{});
        fields.appendAll(project_.unknown);
        texts_.push_back({{}, jsonDocument(fields, fileLayout())});
        return std::move(texts_);
    }

private:
    template <class Part>
    void reservePaths(const std::vector<Shared<Part>>& parts) {
        for (const Shared<Part>& part : parts)
            usedPaths_.insert(nameKey(part->file.path));
    }

    // Case is ignored, because Windows and macOS do.
    std::string newPath(const std::string& folder, const std::string& name) {
        for (int attempt = 1;; ++attempt) {
            std::string path =
                folder + safeFileName(name) + (attempt == 1 ? "" : " " + std::to_string(attempt)) + ".json";
            if (!isTaken_(path) && usedPaths_.insert(nameKey(path)).second)
                return path;
        }
    }

    template <class Part>
    Data::List entries(const std::vector<Shared<Part>>& parts, const std::string& folder) {
        Data::List list;
        for (const Shared<Part>& part : parts) {
            if (const auto& damage = part->file.damage) {
                list.push_back(damage->entry);
                if (damage->bytes)
                    texts_.push_back({part->file.path, *damage->bytes});
                continue;
            }
            if (part->file.isEmbedded) {
                list.push_back(dataOf(*part));
                continue;
            }
            const std::string path = part->file.path.empty() ? newPath(folder, part->name) : part->file.path;
            texts_.push_back({path, jsonDocument(dataOf(*part), fileLayout())});
            list.emplace_back(path);
        }
        return list;
    }

    Fields physicsFields() const {
        const PhysicsSettings defaults;
        Fields fields;
        appendUnless(fields, "gravity", project_.physics.gravity, defaults.gravity);
        appendUnless(fields, "velocityIterations", project_.physics.velocityIterations, defaults.velocityIterations);
        appendUnless(fields, "positionIterations", project_.physics.positionIterations, defaults.positionIterations);
        appendUnless(fields, "subSteps", project_.physics.subSteps, defaults.subSteps);
        if (project_.physics.compatibility == Compatibility::Construct)
            fields.append("compatibility", "construct");
        fields.appendAll(project_.physics.unknown);
        return fields;
    }

    Data dataOf(const ObjectType& object) const {
        Fields fields{{"name", object.name}, {"kind", object.kind}};
        appendUnless(fields, "size", object.size, ObjectType().size);
        fields.appendAll(
            tidyProperties(object.properties, catalogue_.find(KindRole::Object, object.kind), Defaults::LeaveOut));
        appendUnless(fields, "variables", variablesData(object.variables), Fields{});
        appendList(fields, "behaviors", object.behaviors);
        return fields;
    }

    Data dataOf(const Behavior& behavior) const {
        Fields fields{{"kind", behavior.kind}};
        appendUnless(fields, "name", behavior.name, behavior.kind);
        fields.appendAll(tidyProperties(behavior.properties, catalogue_.find(KindRole::Behavior, behavior.kind),
                                        Defaults::LeaveOut));
        return fields;
    }

    static Data dataOf(const std::vector<std::string>& names) { return Data::List(names.begin(), names.end()); }

    Data dataOf(const Shared<Family>& family) const {
        Fields fields{{"name", family->name}};
        appendUnless(fields, "members", dataOf(family->members), Data::List{});
        appendUnless(fields, "variables", variablesData(family->variables), Fields{});
        appendList(fields, "behaviors", family->behaviors);
        fields.appendAll(family->unknown);
        return fields;
    }

    Data dataOf(PlacedInstance instance) const {
        if (const ObjectSymbol* object = symbols_.findObject(instance.object)) {
            instance.properties = tidyProperties(std::move(instance.properties), object->kind, Defaults::Keep);
            for (const BehaviorSymbol& behavior : object->behaviors)
                if (const Data* own = instance.behaviors.find(behavior.name))
                    instance.behaviors.set(behavior.name, tidyProperties(own->fields(), behavior.kind, Defaults::Keep));
        }
        return instanceData(instance);
    }

    Data dataOf(PlacedJoint joint) const {
        joint.properties = tidyProperties(std::move(joint.properties), catalogue_.find(KindRole::Joint, joint.kind),
                                          Defaults::LeaveOut);
        return jointData(joint);
    }

    template <class Items>
    void appendList(Fields& fields, const char* key, const Items& items) const {
        Data::List list;
        for (const auto& item : items)
            list.push_back(dataOf(item));
        appendUnless(fields, key, std::move(list), Data::List{});
    }

    Data dataOf(const Assembly& assembly) const {
        Fields fields{{"name", assembly.name}};
        appendList(fields, "instances", assembly.instances);
        appendList(fields, "joints", assembly.joints);
        fields.appendAll(assembly.unknown);
        return fields;
    }

    Data dataOf(const Layer& layer) const {
        Fields fields{{"name", layer.name}};
        appendUnless(fields, "visible", layer.isVisible, true);
        appendUnless(fields, "parallax", layer.parallax, Layer().parallax);
        appendUnless(fields, "zoom", layer.zoom, 1);
        appendUnless(fields, "angle", layer.angle, 0);
        appendUnless(fields, "opacity", layer.opacity, 100);
        appendUnless(fields, "background", colorText(layer.background), colorText(Layer().background));
        appendUnless(fields, "interactive", layer.isInteractive, true);
        appendUnless(fields, "global", layer.isGlobal, false);
        appendList(fields, "instances", layer.instances);
        fields.appendAll(layer.unknown);
        return fields;
    }

    Data dataOf(const Layout& layout) const {
        const Layout defaults;
        Fields fields{{"name", layout.name}};
        appendUnless(fields, "size", layout.size, defaults.size);
        appendUnless(fields, "background", colorText(layout.background), colorText(defaults.background));
        appendUnless(fields, "eventSheet", layout.eventSheet, "");
        appendUnless(fields, "unbounded", layout.isUnbounded, false);
        Data::List layers;
        for (const Shared<Layer>& layer : layout.layers)
            layers.push_back(dataOf(*layer));
        fields.append("layers", std::move(layers));
        appendList(fields, "joints", layout.joints);
        fields.appendAll(layout.unknown);
        return fields;
    }

    Data dataOf(Sheet sheet) const {
        orderArguments(sheet.events);
        return sheetData(sheet);
    }

    void orderArguments(EventList& events) const {
        for (Shared<Event>& shared : events) {
            Event& event = shared.edit();
            for (Instruction& condition : event.conditions)
                orderArguments(condition, true);
            for (Instruction& action : event.actions)
                orderArguments(action, false);
            orderArguments(event.children);
        }
    }

    void orderArguments(Instruction& instruction, bool isCondition) const {
        const InstructionDescriptor* descriptor = descriptorOf(instruction, isCondition, symbols_);
        if (descriptor == nullptr)
            return;
        Fields ordered;
        for (const ParameterDescriptor& parameter : descriptor->parameters) {
            if (const Data* value = instruction.arguments.find(parameter.id))
                ordered.append(parameter.id, *value);
            instruction.arguments.erase(parameter.id);
        }
        ordered.appendAll(instruction.arguments);
        instruction.arguments = std::move(ordered);
    }

    const Project& project_;
    Symbols symbols_;
    const Catalogue& catalogue_;
    const PathTest& isTaken_;
    std::set<std::string> usedPaths_;
    std::vector<SavedText> texts_;
};

} // namespace

Data instanceData(const PlacedInstance& instance) {
    Fields fields{{"object", instance.object}, {"x", instance.position.x}, {"y", instance.position.y}};
    appendUnless(fields, "angle", instance.angle, 0);
    if (instance.size)
        fields.append("size", *instance.size);
    fields.appendAll(instance.properties);
    appendUnless(fields, "variables", instance.variables, Fields{});
    appendUnless(fields, "behaviors", instance.behaviors, Fields{});
    appendUnless(fields, "id", instance.savedId, {});
    return fields;
}

Data jointData(const PlacedJoint& joint) {
    Fields fields{{"kind", joint.kind}};
    appendUnless(fields, "body", joint.body, {});
    appendUnless(fields, "other", joint.other, {});
    fields.appendAll(joint.properties);
    return fields;
}

std::vector<SavedText> projectTexts(const Project& project, const Catalogue& catalogue, const PathTest& isTaken) {
    return ProjectWriter(project, catalogue, isTaken).write();
}

} // namespace topple
