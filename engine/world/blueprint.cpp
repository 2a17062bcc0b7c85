#include "engine/world/blueprint.h"

#include "base/image_size.h"
#include "model/families.h"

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

// If it has a column.
void fillProperty(RowValues& row, const Component& component, const PropertyDescriptor& property, const Data& value,
                  const FilterTable& filters) {
    const KindCode& code = codeOf(*component.kind);
    if (const auto number = indexOfName(code.numbers, property.id))
        row.numbers[component.base.numbers + *number] = numberFor(property, value, filters);
    else if (const auto text = indexOfName(code.texts, property.id))
        row.texts[component.base.texts + *text] = value.text();
    else if (const auto list = indexOfName(code.lists, property.id))
        row.lists[component.base.lists + *list] = coordinatesOf(value.points());
    else if (const auto state = indexOfName(code.states, property.id))
        row.states[component.base.states + *state] = code.states[*state].restore(value);
}

// Sets the columns of the properties that are among `values`.
void fillProperties(RowValues& row, const Component& component, Fields values, const FilterTable& filters) {
    if (component.kind == nullptr)
        return;
    if (const KindCode& code = codeOf(*component.kind); code.completeOverrides)
        code.completeOverrides(values);
    for (const Field& field : values)
        if (const PropertyDescriptor* property = component.kind->findProperty(field.name))
            fillProperty(row, component, *property, propertyValue(*property, component.properties, values), filters);
}

// A kind's own fields begin with these.
void addCommonColumns(Blueprint& blueprint, const KindDescriptor* kind) {
    RowValues& row = blueprint.newRow;
    row.numbers.resize(static_cast<size_t>(Column::Count));
    row[Column::Width] = blueprint.object.size.x;
    row[Column::Height] = blueprint.object.size.y;
    row[Column::Opacity] = 100;
    row[Column::Visible] = row[Column::Collides] = kind != nullptr && kind->isPlaced ? 1 : 0;
    row[Column::Tint] = colorNumber({255, 255, 255});
    row[Column::TimeScale] = -1;
}

Component addComponent(Blueprint& blueprint, size_t number, std::string name, const KindDescriptor* kind,
                       const Fields& saved) {
    RowValues& row = blueprint.newRow;
    const auto narrow = [](size_t count) { return static_cast<std::uint32_t>(count); };
    const FieldBase base{narrow(row.numbers.size()), narrow(row.texts.size()), narrow(row.lists.size()),
                         narrow(row.states.size()), narrow(number)};
    Component component{std::move(name), kind, base};
    if (number == 0)
        addCommonColumns(blueprint, kind);
    if (kind == nullptr)
        return component;
    const KindCode& code = codeOf(*kind);
    component.properties.reserve(kind->properties.size());
    for (const PropertyDescriptor& property : kind->properties)
        component.properties.append(property.id, propertyValue(property, saved));
    if (number == 0)
        blueprint.contours.front().origin = asPair(component.properties["origin"]).value_or(Contour().origin);
    row.numbers.resize(base.numbers + code.numbers.size());
    for (const StateSpec& state : code.states)
        row.states.push_back(state.restore({}));
    row.texts.resize(row.texts.size() + code.texts.size());
    row.lists.resize(row.lists.size() + code.lists.size());
    for (size_t index = 0; index < kind->properties.size(); ++index)
        fillProperty(row, component, kind->properties[index], component.properties.begin()[index].value,
                     *blueprint.filters);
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
    Bounds extent;
    for (const Vec2 point : points)
        extent.include(point);
    return {Form::Custom, std::move(points), std::move(pieces), extent};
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

std::optional<Vec2> Blueprint::imageSize(std::string_view path) const {
    const Shared<std::string>* bytes = findFile(*files, path);
    return bytes != nullptr ? imageSizeOf(**bytes) : std::nullopt;
}

Blueprint makeBlueprint(const Project& project, TypeIndex type, const Catalogue& catalogue,
                        const FilterTable& filters) {
    Blueprint blueprint{type, withInherited(project, *project.objects[static_cast<size_t>(type)]), &filters,
                        project.files};
    const ObjectType& object = blueprint.object;
    RowValues& row = blueprint.newRow;
    blueprint.kind =
        addComponent(blueprint, 0, object.name, catalogue.find(KindRole::Object, object.kind), object.properties);
    for (const Behavior& behavior : object.behaviors)
        blueprint.behaviors.push_back(addComponent(blueprint, blueprint.behaviors.size() + 1, behavior.name,
                                                   catalogue.find(KindRole::Behavior, behavior.kind),
                                                   behavior.properties));
    if (blueprint.kind.properties["global"].flag())
        blueprint.lifespan = Lifespan::Global;
    for (const size_t partner : containerOf(project, object.name))
        if (static_cast<TypeIndex>(partner) != type)
            blueprint.partners.push_back(static_cast<TypeIndex>(partner));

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
