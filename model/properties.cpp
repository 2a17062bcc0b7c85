#include "model/properties.h"

#include "base/field_reader.h"
#include "base/number_text.h"
#include "model/body_elements.h"

namespace topple {
namespace {

double withinRange(double number, const PropertyDescriptor& property, FieldReader& reader) {
    if (number < property.minimum || number > property.maximum)
        reader.take(property.id)
            .reject({TR("Checker", "{0} is not between {1} and {2}."), numberText(number), numberText(property.minimum),
                     numberText(property.maximum)});
    return number;
}

Data normalizedChoice(const PropertyDescriptor& property, FieldReader& reader) {
    std::vector<std::string_view> ids;
    ids.reserve(property.choices.size());
    for (const Choice& choice : property.choices)
        ids.emplace_back(choice.id);
    return property.choices[reader.choice(property.id, ids)].id;
}

Data normalizedOrThrow(const PropertyDescriptor& property, const Data& value) {
    const Data holder = Fields{{property.id, value}};
    FieldReader reader({holder, {}});
    switch (property.kind) {
    case PropertyKind::Number:
        return withinRange(reader.number(property.id, 0), property, reader);
    case PropertyKind::Flag:
        return reader.flag(property.id, false);
    case PropertyKind::Choice:
        return normalizedChoice(property, reader);
    case PropertyKind::Color:
        return colorText(reader.color(property.id, {}));
    case PropertyKind::Pair: {
        const Vec2 pair = reader.pair(property.id, {});
        return Vec2{withinRange(pair.x, property, reader), withinRange(pair.y, property, reader)};
    }
    case PropertyKind::Polygon:
    case PropertyKind::Curve:
        return Data::fromPoints(readPoints(reader, property.id));
    case PropertyKind::Elements:
        return bodyElementsData(readBodyElements(reader.list(property.id)));
    case PropertyKind::ImagePoints:
        return imagePointsData(readImagePoints(reader.list(property.id)));
    case PropertyKind::Animations:
    case PropertyKind::Tiles:
    case PropertyKind::TileShapes:
        return property.normalize(reader.take(property.id));
    case PropertyKind::LongText:
    case PropertyKind::Font:
    case PropertyKind::File:
    case PropertyKind::Filter:
    case PropertyKind::Text:
    case PropertyKind::Image:
        break;
    }
    return value.isNumber() ? numberText(value.number()) : reader.text(property.id);
}

} // namespace

Result<Data> normalizedProperty(const PropertyDescriptor& property, const Data& value) {
    if (value.isNull())
        return property.fallback;
    return tryReading([&] { return normalizedOrThrow(property, value); });
}

bool isOnlyOutOfRange(const PropertyDescriptor& property, const Data& value) {
    const auto number = property.kind == PropertyKind::Number ? asNumber(value) : std::nullopt;
    return number && (*number < property.minimum || *number > property.maximum);
}

Data propertyValue(const PropertyDescriptor& property, const Fields& ofObject, const Fields& ofInstance) {
    for (const Fields* fields : {property.perInstance ? &ofInstance : &ofObject, &ofObject}) {
        const Data& value = (*fields)[property.id];
        if (value.isNull())
            continue;
        if (value == property.fallback)
            return value;
        if (Result<Data> valid = normalizedProperty(property, value))
            return std::move(*valid);
        if (isOnlyOutOfRange(property, value))
            return std::clamp(*asNumber(value), property.minimum, property.maximum);
    }
    return property.fallback;
}

Data variableValue(const Variable& variable, const Fields& ofInstance) {
    return asValueOf(variable, ofInstance[variable.name]).value_or(variable.value);
}

std::optional<Data> asValueOf(const Variable& variable, const Data& value) {
    if (variable.value.isFlag())
        return asFlag(value);
    if (variable.value.isNumber())
        return value.isFlag() ? value.number() : asNumber(value);
    if (value.isNumber())
        return numberText(value.number());
    return value.isText() ? std::optional(value) : std::nullopt;
}

std::vector<std::string> imagesOf(const ObjectType& object, const Catalogue& catalogue) {
    std::vector<std::string> paths;
    const KindDescriptor* kind = catalogue.find(KindRole::Object, object.kind);
    if (kind == nullptr)
        return paths;
    const auto add = [&](const std::string& path) {
        if (!path.empty() && std::find(paths.begin(), paths.end(), path) == paths.end())
            paths.push_back(path);
    };
    for (const PropertyDescriptor& property : kind->properties) {
        if (property.kind == PropertyKind::Image)
            add(object.properties[property.id].text());
        else if (property.images != nullptr)
            for (const std::string& path : property.images(propertyValue(property, object.properties)))
                add(path);
    }
    return paths;
}

} // namespace topple
