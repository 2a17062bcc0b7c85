#include "tests/reference/schema.h"

#include "base/json.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"

#include <map>

namespace topple {
namespace {

Fields definedAs(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

Data::List idsOf(const std::vector<Choice>& choices) {
    Data::List ids;
    for (const Choice& choice : choices)
        ids.emplace_back(choice.id);
    return ids;
}

Fields shapeOf(const PropertyDescriptor& property) {
    static const std::map<PropertyKind, const char*> defined{
        {PropertyKind::Color, "color"},           {PropertyKind::Pair, "pair"},
        {PropertyKind::Polygon, "points"},        {PropertyKind::Curve, "points"},
        {PropertyKind::Elements, "elements"},     {PropertyKind::ImagePoints, "imagePoints"},
        {PropertyKind::Animations, "animations"}, {PropertyKind::Tiles, "names"},
        {PropertyKind::TileShapes, "tileShapes"}};
    if (const auto found = defined.find(property.kind); found != defined.end())
        return {{"allOf", Data::List{definedAs(found->second)}}};
    if (property.kind == PropertyKind::Number)
        return {{"type", "number"}, {"minimum", property.minimum}, {"maximum", property.maximum}};
    if (property.kind == PropertyKind::Choice)
        return {{"enum", idsOf(property.choices)}};
    return {{"type", property.kind == PropertyKind::Flag ? "boolean" : "string"}};
}

Fields describedShapeOf(const PropertyDescriptor& property) {
    Fields shape = shapeOf(property);
    shape.append("default", property.fallback);
    shape.append("description", Message(property.help).english());
    return shape;
}

Fields shapeOf(const ParameterDescriptor& parameter) {
    if (isExpressionKind(parameter.kind))
        return definedAs("expression");
    if (!parameter.choices.empty())
        return {{"anyOf", Data::List{Fields{{"enum", idsOf(parameter.choices)}}, definedAs("computed")}}};
    return isComputableKind(parameter.kind) ? definedAs("nameOrComputed") : Fields{{"type", "string"}};
}

// With no other keys than these, the shared ones, and metadata.
Fields closedObject(Fields properties, std::initializer_list<const char*> sharedKeys) {
    for (const char* key : sharedKeys)
        if (properties.find(key) == nullptr)
            properties.append(key, true);
    return {{"properties", std::move(properties)},
            {"patternProperties", Fields{{"^\\$", true}}},
            {"additionalProperties", false}};
}

Fields rule(Fields test, Fields shape) {
    return {{"if", std::move(test)}, {"then", std::move(shape)}};
}

Fields propertiesByKind(const Catalogue& catalogue, KindRole role, std::initializer_list<const char*> sharedKeys) {
    Data::List ids;
    Data::List rules;
    for (const KindDescriptor& kind : catalogue.kinds) {
        if (kind.role != role)
            continue;
        Fields properties;
        for (const PropertyDescriptor& property : kind.properties)
            properties.append(property.id, describedShapeOf(property));
        Fields test{{"properties", Fields{{"kind", Fields{{"const", kind.id}}}}}};
        if (kind.id != ObjectType().kind)
            test.append("required", Data::List{"kind"});
        ids.emplace_back(kind.id);
        rules.emplace_back(rule(std::move(test), closedObject(std::move(properties), sharedKeys)));
    }
    return {{"properties", Fields{{"kind", Fields{{"enum", std::move(ids)}}}}}, {"allOf", std::move(rules)}};
}

// An instance names its object, and not that one's kind, so it may have a key of any.
Fields keysOfAnyKind(const Catalogue& catalogue, KindRole role, std::initializer_list<const char*> sharedKeys) {
    Fields keys;
    for (const KindDescriptor& kind : catalogue.kinds)
        for (const PropertyDescriptor& property : kind.properties)
            if (kind.role == role && property.perInstance)
                keys.set(property.id, true);
    return closedObject(std::move(keys), sharedKeys);
}

// Likewise, an id may have the parameters of any kind that has it.
Fields instructionsById(const Catalogue& catalogue, bool areConditions) {
    const char* key = areConditions ? "is" : "do";
    std::map<std::string, Data::List> shapes;
    for (const KindDescriptor& kind : catalogue.kinds) {
        for (const InstructionDescriptor& instruction : kind.instructions) {
            if (instruction.isCondition() != areConditions)
                continue;
            Fields parameters;
            for (const ParameterDescriptor& parameter : instruction.parameters)
                parameters.append(parameter.id, shapeOf(parameter));
            const Data shape = closedObject(std::move(parameters), {key, "not", "disabled", "comment", "id"});
            if (Data::List& known = shapes[instruction.id]; std::find(known.begin(), known.end(), shape) == known.end())
                known.push_back(shape);
        }
    }
    const auto endingIn = [&](const std::string& pattern) {
        return Fields{{"properties", Fields{{key, Fields{{"pattern", "\\." + pattern + "$"}}}}}};
    };
    std::string ids;
    Data::List rules;
    for (const auto& [id, list] : shapes) {
        ids.append(ids.empty() ? "" : "|").append(id);
        rules.emplace_back(rule(endingIn(id), list.size() == 1 ? list.front().fields() : Fields{{"anyOf", list}}));
    }
    Fields whole = endingIn("(" + ids + ")");
    whole.appendAll({{"required", Data::List{key}}, {"allOf", std::move(rules)}});
    return whole;
}

} // namespace

std::string schemaText(const Catalogue& catalogue) {
    Fields schema =
        valueOf(readFile(sourceFolder() / "tests/reference/schema_frame.json").and_then(parseJson)).fields();
    Fields definitions = schema["definitions"].fields();
    definitions.appendAll(
        {{"objectKinds",
          propertiesByKind(catalogue, KindRole::Object, {"name", "kind", "size", "variables", "behaviors"})},
         {"behaviorKinds", propertiesByKind(catalogue, KindRole::Behavior, {"name", "kind"})},
         {"jointKinds", propertiesByKind(catalogue, KindRole::Joint, {"kind", "body", "other"})},
         {"instanceKeys", keysOfAnyKind(catalogue, KindRole::Object,
                                        {"object", "id", "x", "y", "angle", "size", "variables", "behaviors"})},
         {"instanceBehaviorKeys", keysOfAnyKind(catalogue, KindRole::Behavior, {})},
         {"conditionIds", instructionsById(catalogue, true)},
         {"actionIds", instructionsById(catalogue, false)}});
    schema.set("definitions", std::move(definitions));
    return jsonDocument(schema, {.oneLinePerItem = {"allOf", "anyOf"}, .spreadAtTop = {"definitions"}});
}

} // namespace topple
