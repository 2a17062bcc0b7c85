#include "editor/instruction/suggestions.h"

#include "editor/core/qt_text.h"
#include "eventsheets/check_instruction.h"
#include "eventsheets/lexer.h"
#include "model/body_elements.h"
#include "model/properties.h"

#include <set>

namespace topple {
namespace {

// On the object itself or on one of its behaviors. Null when it has no such property.
Data valueOfKind(PropertyKind wanted, const ObjectType& object, const Catalogue& catalogue) {
    std::vector holders{std::pair{catalogue.find(KindRole::Object, object.kind), &object.properties}};
    for (const Behavior& behavior : object.behaviors)
        holders.emplace_back(catalogue.find(KindRole::Behavior, behavior.kind), &behavior.properties);
    for (const auto& [kind, values] : holders)
        if (kind != nullptr)
            for (const PropertyDescriptor& property : kind->properties)
                if (property.kind == wanted)
                    return propertyValue(property, *values);
    return {};
}

// By name where that finds it, because a name survives reordering.
std::vector<SuggestedValue> namedOrNumbered(const std::vector<std::string>& names) {
    std::vector<SuggestedValue> values;
    std::set<std::string> seen;
    for (const std::string& name : names) {
        const std::string number = std::to_string(values.size() + 1);
        const bool isFoundByName = !name.empty() && seen.insert(nameKey(name)).second;
        values.push_back({isFoundByName ? quotedText(name) : number,
                          name.empty() ? toQt(number) : QStringLiteral("%1 · %2").arg(toQt(number), toQt(name))});
    }
    return values;
}

// By nameKey, so that each comes once and in order.
using JointTags = std::map<std::string, std::string>;

void addJointTag(JointTags& tags, const std::string& tag) {
    if (!tag.empty())
        tags.emplace(nameKey(tag), tag);
}

void addTagsOfInstruction(JointTags& tags, const Instruction& instruction, bool isCondition, const Symbols& symbols) {
    const InstructionDescriptor* descriptor = descriptorOf(instruction, isCondition, symbols);
    if (descriptor == nullptr)
        return;
    for (const ParameterDescriptor& parameter : descriptor->parameters) {
        if (parameter.suggestions != Suggestions::JointTags)
            continue;
        const Expression value = checkExpression(expressionSource(argumentOf(instruction, parameter)), {&symbols}).tree;
        if (value.kind == Expression::Kind::Text)
            addJointTag(tags, value.text);
    }
}

void addTagsOfEvents(JointTags& tags, const EventList& events, const Symbols& symbols) {
    for (const Shared<Event>& event : events) {
        for (const Instruction& condition : event->conditions)
            addTagsOfInstruction(tags, condition, true, symbols);
        for (const Instruction& action : event->actions)
            addTagsOfInstruction(tags, action, false, symbols);
        addTagsOfEvents(tags, event->children, symbols);
    }
}

std::vector<SuggestedValue> jointTagsIn(const Project& project, const Symbols& symbols) {
    JointTags tags;
    for (const Shared<Layout>& layout : project.layouts)
        for (const PlacedJoint& joint : layout->joints)
            addJointTag(tags, joint.properties["tag"].text());
    for (const Shared<Assembly>& assembly : project.assemblies)
        for (const PlacedJoint& joint : assembly->joints)
            addJointTag(tags, joint.properties["tag"].text());
    for (const Shared<Sheet>& sheet : project.sheets)
        addTagsOfEvents(tags, sheet->events, symbols);
    std::vector<SuggestedValue> values;
    values.reserve(tags.size());
    for (const auto& [key, tag] : tags)
        values.push_back({quotedText(tag), toQt(tag)});
    return values;
}

} // namespace

std::vector<SuggestedValue> suggestedValues(Suggestions kind, const Project& project, const Catalogue& catalogue,
                                            const Scope& scope) {
    if (kind == Suggestions::JointTags)
        return jointTagsIn(project, *scope.symbols);
    const ObjectType* owner = scope.self != nullptr ? findById(project.objects, scope.self->id) : nullptr;
    if (owner == nullptr || kind == Suggestions::None)
        return {};
    if (kind == Suggestions::Elements)
        return namedOrNumbered(namesOf(bodyElementsOf(valueOfKind(PropertyKind::Elements, *owner, catalogue))));
    return namedOrNumbered(namesOf(imagePointsOf(valueOfKind(PropertyKind::ImagePoints, *owner, catalogue))));
}

QString suggestionsTitle(Suggestions kind) {
    if (kind == Suggestions::JointTags)
        return translated(TR("Suggestions", "Choose a joint's tag"));
    return translated(kind == Suggestions::Elements ? TR("Suggestions", "Choose an element")
                                                    : TR("Suggestions", "Choose an image point"));
}

QString adviceForNoSuggestions(Suggestions kind) {
    if (kind == Suggestions::JointTags)
        return translated(TR("Suggestions", "No joint has a tag yet. Type a new one in quotes."));
    return translated(kind == Suggestions::Elements
                          ? TR("Suggestions", "This body is a single shape. Add elements in its properties.")
                          : TR("Suggestions", "This object has no image points. Add some in its properties."));
}

} // namespace topple
