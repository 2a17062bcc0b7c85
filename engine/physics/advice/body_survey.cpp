#include "engine/physics/advice/body_survey.h"

#include "engine/events/binding.h"

namespace topple {

PhysicsTraits physicsTraitsOf(const CheckedInstruction& instruction) {
    if (instruction.descriptor == nullptr || instruction.source->isCall() || instruction.source->isDisabled ||
        instruction.isFaulty())
        return {};
    const auto* traits = std::any_cast<PhysicsTraits>(
        &static_cast<const InstructionCode&>(*instruction.descriptor->implementation).traits);
    return traits != nullptr ? *traits : PhysicsTraits{};
}

BodySurvey::BodySurvey(const Project& project, const Catalogue& catalogue,
                       const std::vector<std::vector<CheckedEvent>>& sheets)
    : world_(project, catalogue), bodies_(world_.rosters().size()) {
    for (size_t type = 0; type < world_.tables().size(); ++type)
        if (const Blueprint& blueprint = world_.tables()[type].blueprint();
            blueprint.kind.kind != nullptr && blueprint.behaviorOfKind(kPhysicsKind) != nullptr)
            typesByName_.emplace(nameKey(blueprint.object.name), type);
    for (const Shared<Layout>& layout : project.layouts) {
        for (const Shared<Layer>& layer : layout->layers)
            addPlaced(layer->instances);
        addJointTags(layout->joints);
    }
    for (const Shared<Assembly>& assembly : project.assemblies) {
        addPlaced(assembly->instances);
        addJointTags(assembly->joints);
    }
    for (const auto& [name, type] : typesByName_)
        if (bodies_[type].types.empty())
            asDeclared_.insert(type);
    for (const std::vector<CheckedEvent>& events : sheets)
        addEvents(events);
    for (const size_t type : asDeclared_)
        addRow(type, world_.tables()[type].blueprint().newRow);
    for (size_t family = world_.tables().size(); family < bodies_.size(); ++family) {
        for (const size_t member : typesIn(family)) {
            bodies_[family].types.insert(bodies_[member].types.begin(), bodies_[member].types.end());
            bodies_[family].filters.insert(bodies_[member].filters.begin(), bodies_[member].filters.end());
            bodies_[family].sensors.insert(bodies_[member].sensors.begin(), bodies_[member].sensors.end());
            bodies_[family].mayPassThrough = bodies_[family].mayPassThrough || bodies_[member].mayPassThrough;
        }
    }
}

std::vector<size_t> BodySurvey::typesIn(size_t objectOrFamily) const {
    std::vector<size_t> types;
    for (const Table* member : world_.rosters()[objectOrFamily].members)
        types.push_back(static_cast<size_t>(member->blueprint().type));
    return types;
}

void BodySurvey::addRow(size_t type, const RowValues& values) {
    Table table(world_.tables()[type].blueprint());
    initializeInstance(table, table.add(values));
    const Instance self = body::of({table, 0, {}}).value();
    PossibleBody& possible = bodies_[type];
    possible.types.insert(body::typeOf(self));
    for (size_t element = 0; element < body::geometryOf(self).elementCount(); ++element) {
        possible.filters.insert(body::settingOf(self, element, body::ElementSetting::Filter));
        possible.sensors.insert(body::settingOf(self, element, body::ElementSetting::Sensor) != 0);
    }
}

void BodySurvey::addPlaced(const auto& instances) {
    for (const PlacedInstance& placed : instances) {
        const auto found = typesByName_.find(nameKey(placed.object));
        if (found == typesByName_.end())
            continue;
        const size_t type = found->second;
        // Only an instance with an id can be the end of a joint.
        bodies_[type].mayPassThrough = bodies_[type].mayPassThrough || !placed.savedId.isNull();
        if (placed.behaviors.empty())
            asDeclared_.insert(type);
        else
            addRow(type, world_.tables()[type].blueprint().rowFor(placed));
    }
}

void BodySurvey::addEvents(const std::vector<CheckedEvent>& events) {
    for (const CheckedEvent& event : events) {
        if (event.source->isDisabled)
            continue;
        for (const CheckedInstruction& action : event.actions)
            addAction(action);
        addEvents(event.children);
    }
}

void BodySurvey::addAction(const CheckedInstruction& action) {
    using Role = PhysicsTraits::Role;
    // An action that names an object may be one that creates it.
    for (const CheckedArgument& argument : action.arguments)
        if (argument.object != nullptr && argument.object->hasInstances() && action.behavior == nullptr)
            for (const size_t type : typesIn(argument.object->index))
                if (typesByName_.contains(nameKey(world_.nameOf(Pickable(type)))))
                    asDeclared_.insert(type);
    if (action.descriptor != nullptr && action.descriptor->id == "create-by-name")
        for (const auto& [name, type] : typesByName_)
            asDeclared_.insert(type);
    const Role role = physicsTraitsOf(action).role;
    if (role == Role::None || action.arguments.empty())
        return;
    for (const size_t type : typesIn(action.object->index))
        addChange(action, bodies_[type]);
    if (role == Role::Joins)
        addJointTag(action);
}

void BodySurvey::addChange(const CheckedInstruction& action, PossibleBody& possible) const {
    using Role = PhysicsTraits::Role;
    const Role role = physicsTraitsOf(action).role;
    const CheckedArgument& value = action.arguments.back();
    if (role == Role::SetsType) {
        for (size_t type = 0; type < value.parameter->choices.size(); ++type)
            if (value.expression || value.parameter->choices[type].id == value.name)
                possible.types.insert(static_cast<BodyType>(type));
    } else if (role == Role::SetsFilter) {
        for (size_t filter = 0; filter < world_.filters().size(); ++filter)
            if (value.expression || world_.filters().nameAt(static_cast<double>(filter)) == value.name)
                possible.filters.insert(static_cast<double>(filter));
    } else if (role == Role::SetsSensor) {
        possible.sensors = {false, true};
    } else if (role == Role::KeepsApart || role == Role::Joins) {
        possible.mayPassThrough = true;
    }
}

void BodySurvey::addJointTags(const std::vector<PlacedJoint>& joints) {
    for (const PlacedJoint& joint : joints) {
        const std::string tag = expressionSource(joint.properties["tag"]);
        jointTags_.emplace(nameKey(tag), tag);
    }
}

void BodySurvey::addJointTag(const CheckedInstruction& creation) {
    for (const CheckedArgument& argument : creation.arguments) {
        if (argument.parameter->suggestions != Suggestions::JointTags || !argument.expression)
            continue;
        hasComputedTags_ = hasComputedTags_ || argument.expression->kind != Expression::Kind::Text;
        jointTags_.emplace(nameKey(argument.expression->text), argument.expression->text);
    }
}

std::optional<Message> BodySurvey::whyNoJointHas(const std::string& tag) const {
    if (tag.empty() || hasComputedTags_ || jointTags_.contains(nameKey(tag)))
        return std::nullopt;
    std::vector<std::string> known;
    known.reserve(jointTags_.size());
    for (const auto& [key, each] : jointTags_)
        known.push_back(each);
    return withSuggestion({TR("Joints", "No joint has the tag “{0}”."), tag}, tag, known);
}

std::vector<Surface> BodySurvey::surfacesOf(const ObjectSymbol& object) const {
    std::vector<Surface> surfaces;
    for (const double filter : of(object).filters)
        for (const bool isSensor : of(object).sensors)
            surfaces.push_back({world_.filters().bitsAt(filter), isSensor});
    return surfaces;
}

} // namespace topple
