#include "model/check_properties.h"

#include "model/check_animations.h"
#include "model/check_shapes.h"
#include "model/filter_uses.h"
#include "model/properties.h"

namespace topple {
namespace {

void checkFilterName(const Reporter& report, const std::string& name, const Project& project) {
    if (!name.empty())
        report.unknownName(name, namesOf(project.collisionFilters),
                           TR("Checker", "There is no collision filter “{0}”."));
}

void checkElements(const Reporter& body, const std::vector<BodyElement>& elements, const Project& project) {
    body.within(TR("Checker", "elements")).repeatedNames(namesOf(elements), Severity::Warning);
    for (size_t index = 0; index < elements.size(); ++index) {
        const BodyElement& element = elements[index];
        const Reporter report = body.within(elementLabel(element.name, index));
        checkElementShape(report, element);
        checkFilterName(report, element.filter.value_or(""), project);
        std::vector<std::string> known{"name",   "shape",   "at",       "enabled",   "filter",
                                       "sensor", "density", "friction", "elasticity"};
        if (element.shape == BodyElement::Shape::Box)
            known.insert(known.end(), {"size", "angle"});
        else
            known.emplace_back(element.shape == BodyElement::Shape::Circle ? "radius" : "points");
        report.unknownKeys(element.unknown, known);
    }
}

void checkImagePoints(const Reporter& report, const std::vector<ImagePoint>& points) {
    report.repeatedNames(namesOf(points), Severity::Warning);
    for (const ImagePoint& point : points)
        report.unknownKeys(point.unknown, {"name", "at"});
}

// For a value that is well formed.
void checkMeaning(const Reporter& report, const PropertyDescriptor& property, const Data& value,
                  const PropertyOwner& owner) {
    const PropertyKind kind = property.kind;
    if (kind == PropertyKind::Polygon)
        checkCollisionPolygon(report, value.points(), owner.size);
    else if (kind == PropertyKind::Elements)
        checkElements(report, bodyElementsOf(value), owner.project);
    else if (kind == PropertyKind::ImagePoints)
        checkImagePoints(report.within(TR("Checker", "image points")), imagePointsOf(value));
    else if (kind == PropertyKind::Filter)
        checkFilterName(report, value.text(), owner.project);
    else if (kind == PropertyKind::Animations)
        checkAnimations(report, animationsOf(value), *owner.project.files, owner.size);
    else if (property.suggestions == Suggestions::Animations && owner.object != nullptr)
        checkStartingAnimation(report, value.text(), *owner.object);
}

} // namespace

const KindDescriptor* checkedKind(const Reporter& report, const Catalogue& catalogue, KindRole role,
                                  const std::string& id) {
    if (const KindDescriptor* kind = catalogue.find(role, id))
        return kind;
    std::vector<std::string> known;
    for (const KindDescriptor& each : catalogue.kinds)
        if (each.role == role)
            known.push_back(each.id);
    report.unknownName(id, known, TR("Checker", "This version of Topple does not know the kind “{0}”."));
    return nullptr;
}

void checkProperties(const Reporter& report, const Fields& values, const KindDescriptor& kind,
                     const PropertyOwner& owner) {
    const bool isInstance = static_cast<bool>(report.about.place.instance);
    std::vector<std::string> known = owner.otherKeys;
    for (const PropertyDescriptor& property : kind.properties)
        known.push_back(property.id);
    for (const Field& field : values) {
        const PropertyDescriptor* property = kind.findProperty(field.name);
        if (property == nullptr)
            report.unknownKey(field.name, known);
        else if (isInstance && !property->perInstance)
            report.add(Severity::Warning,
                       {TR("Checker", "“{0}” belongs to the object, and is ignored on one instance."), field.name});
        else if (const Result<Data> value = normalizedProperty(*property, field.value); !value)
            report.add(isOnlyOutOfRange(*property, field.value) ? Severity::Warning : Severity::Error,
                       value.error().message());
        else
            checkMeaning(report, *property, *value, owner);
    }
}

} // namespace topple
