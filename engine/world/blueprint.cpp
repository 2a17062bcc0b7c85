#include "engine/world/blueprint.h"

#include "model/properties.h"

namespace topple {
namespace {

constexpr size_t kMaxPointsInPiece = 32;

double numberFor(const PropertyDescriptor& property, const Data& value, const FilterTable& filters) {
    if (property.kind == PropertyKind::Filter)
        return filters.numberOf(value.text());
    if (property.kind == PropertyKind::Choice)
        return static_cast<double>(findChoice(property.choices, value.text()) - property.choices.data());
    if (property.kind == PropertyKind::Color)
        return colorNumber(parseColor(value.text()).value_or(Color{}));
    return value.number();
}

NumberList coordinatesOf(const Polygon& points) {
    NumberList coordinates;
    for (const Vec2 point : points)
        coordinates.insert(coordinates.end(), {point.x, point.y});
    return coordinates;
}

// Sets the columns of the properties that are among `values`.
void fillProperties(RowValues& row, const Component& component, Fields values, const FilterTable& filters) {
    if (component.kind == nullptr)
        return;
    const KindCode& code = codeOf(*component.kind);
    if (code.completeOverrides)
        code.completeOverrides(values);
    for (const Field& field : values) {
        const PropertyDescriptor* property = component.kind->findProperty(field.name);
        if (property == nullptr)
            continue;
        const Data value = propertyValue(*property, component.properties, values);
        if (const auto number = indexOfName(code.numbers, property->id))
            row.numbers[component.base.numbers + *number] = numberFor(*property, value, filters);
        else if (const auto text = indexOfName(code.texts, property->id))
            row.texts[component.base.texts + *text] = value.text();
        else if (const auto list = indexOfName(code.lists, property->id))
            row.lists[component.base.lists + *list] = coordinatesOf(value.points());
    }
}

Component addComponent(Blueprint& blueprint, std::string name, const KindDescriptor* kind, const Fields& saved) {
    RowValues& row = blueprint.newRow;
    Component component{std::move(name), kind, {row.numbers.size(), row.texts.size(), row.lists.size()}};
    if (kind == nullptr)
        return component;
    const KindCode& code = codeOf(*kind);
    for (const PropertyDescriptor& property : kind->properties)
        component.properties.append(property.id, propertyValue(property, saved));
    row.numbers.resize(row.numbers.size() + code.numbers.size());
    row.texts.resize(row.texts.size() + code.texts.size());
    row.lists.resize(row.lists.size() + code.lists.size());
    fillProperties(row, component, component.properties, *blueprint.filters);
    if (code.prepare)
        component.prepared = code.prepare(blueprint, component.properties);
    return component;
}

void setVariable(RowValues& row, size_t column, const Data& value) {
    if (value.isText())
        row.texts[column] = value.text();
    else
        row.numbers[column] = value.number();
}

} // namespace

Outline Outline::ellipse() {
    constexpr int kPoints = 24;
    Polygon points;
    for (int index = 0; index < kPoints; ++index)
        points.push_back(Vec2{0.5, 0.5} + unitVector(360.0 * index / kPoints) * 0.5);
    return {Form::Ellipse, points, {points}};
}

Outline Outline::custom(Polygon points) {
    std::vector<Polygon> pieces = topple::convexPieces(points, kMaxPointsInPiece);
    return {Form::Custom, std::move(points), std::move(pieces)};
}

const Component* Blueprint::behaviorOfKind(std::string_view id) const {
    for (const Component& behavior : behaviors)
        if (behavior.kind != nullptr && behavior.kind->id == id)
            return &behavior;
    return nullptr;
}

RowValues Blueprint::rowFor(const PlacedInstance& placed) const {
    RowValues row = newRow;
    row[Column::X] = placed.position.x;
    row[Column::Y] = placed.position.y;
    row[Column::Angle] = normalized(placed.angle);
    row[Column::Width] = placed.size.value_or(object.size).x;
    row[Column::Height] = placed.size.value_or(object.size).y;
    fillProperties(row, kind, placed.properties, *filters);
    for (const Component& behavior : behaviors)
        fillProperties(row, behavior, placed.behaviors[behavior.name].fields(), *filters);
    for (size_t index = 0; index < object.variables.size(); ++index)
        setVariable(row, variableColumns[index], variableValue(object.variables[index], placed.variables));
    return row;
}

Blueprint makeBlueprint(const ObjectType& object, TypeIndex type, const Catalogue& catalogue,
                        const FilterTable& filters) {
    Blueprint blueprint{type, object, &filters};
    RowValues& row = blueprint.newRow;
    // A kind's own fields begin with the common columns.
    blueprint.kind =
        addComponent(blueprint, object.name, catalogue.find(KindRole::Object, object.kind), object.properties);
    blueprint.origin = asPair(blueprint.kind.properties["origin"]).value_or(blueprint.origin);
    row.numbers.resize(std::max(row.numbers.size(), static_cast<size_t>(Column::Count)));
    row[Column::Width] = object.size.x;
    row[Column::Height] = object.size.y;
    for (const Behavior& behavior : object.behaviors)
        blueprint.behaviors.push_back(addComponent(
            blueprint, behavior.name, catalogue.find(KindRole::Behavior, behavior.kind), behavior.properties));
    blueprint.variableColumns.resize(object.variables.size());
    for (const size_t index : orderByName(object.variables)) {
        const Data& value = object.variables[index].value;
        blueprint.variableColumns[index] = value.isText() ? row.texts.size() : row.numbers.size();
        if (value.isText())
            row.texts.push_back(value.text());
        else
            row.numbers.push_back(value.number());
    }
    return blueprint;
}

} // namespace topple
