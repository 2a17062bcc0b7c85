#include "editor/instruction/push_preview.h"

#include "base/number_text.h"
#include "editor/core/qt_text.h"
#include "engine/layout_picture.h"
#include "model/families.h"
#include "model/properties.h"

#include <QCoreApplication>
#include <cmath>

namespace topple {
namespace {

const ParameterDescriptor* parameterOfPush(const CheckedInstruction& checked, std::string_view id) {
    for (const ParameterDescriptor& parameter : checked.descriptor->parameters)
        if (parameter.id == id)
            return &parameter;
    return nullptr;
}

std::optional<double> plainNumber(const CheckedInstruction& checked, std::string_view id) {
    const ParameterDescriptor* parameter = parameterOfPush(checked, id);
    return parameter != nullptr ? parseNumber(expressionSource(argumentOf(*checked.source, *parameter))) : std::nullopt;
}

QString adviceForNoPush(const CheckedInstruction& checked) {
    if (plainNumber(checked, "strength"))
        return QCoreApplication::translate("PushPreview", "A push of 0 does nothing. Try a strength such as 5.");
    return QCoreApplication::translate("PushPreview",
                                       "A push of 0 does nothing. Try -5 for Y to push up, or 5 for X to push right.");
}

std::optional<double> plainStrength(const CheckedInstruction& checked) {
    // Beside a strength, X and Y are a position to push toward.
    if (parameterOfPush(checked, "strength") != nullptr) {
        const auto strength = plainNumber(checked, "strength");
        return strength ? std::optional(std::abs(*strength)) : std::nullopt;
    }
    const auto x = plainNumber(checked, "x");
    const auto y = plainNumber(checked, "y");
    return x && y ? std::optional(std::hypot(*x, *y)) : std::nullopt;
}

// 0 for none.
double topSpeedOf(const ObjectType& object, const CheckedInstruction& checked) {
    const PropertyDescriptor* cap =
        checked.behavior != nullptr ? checked.behavior->kind->findProperty("maxSpeed") : nullptr;
    return cap != nullptr ? propertyValue(*cap, object.behaviors.at(checked.behavior->index).properties).number() : 0;
}

QString roughly(double number) {
    constexpr double kWholeFrom = 100;
    return number >= kWholeFrom && number < 1e9 ? QString::number(number, 'f', 0) : QString::number(number, 'g', 3);
}

} // namespace

PushPreview describePush(const CheckedInstruction& checked, const Project& project, const Catalogue& catalogue) {
    if (checked.descriptor == nullptr || checked.descriptor->push == PushKind::None)
        return {};
    // The members of a family each have a mass of their own.
    const ObjectType* own = findById(project.objects, checked.object->id);
    const std::optional<ObjectType> object =
        own != nullptr ? std::optional(withInherited(project, *own)) : std::nullopt;
    const std::optional<double> mass = object ? massOf(*object, catalogue) : std::nullopt;
    if (!mass)
        return {};
    if (*mass <= 0)
        return {QCoreApplication::translate("PushPreview", "%1 is not a dynamic body, so a push does not move it.")
                    .arg(toQt(object->name))};
    const std::optional<double> strength = plainStrength(checked);
    if (!strength)
        return {};
    if (*strength == 0)
        return {adviceForNoPush(checked)};
    const QString sentence =
        checked.descriptor->push == PushKind::Impulse
            ? QCoreApplication::translate("PushPreview", "This gives %1 (mass %2) a speed of %3 px/s.")
            : QCoreApplication::translate("PushPreview",
                                          "Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.");
    const double speed = speedFromPush(*strength, *mass);
    QString text = sentence.arg(toQt(object->name), roughly(*mass), roughly(speed));
    if (const double cap = topSpeedOf(*object, checked); cap > 0 && speed > cap)
        text +=
            u' ' + QCoreApplication::translate("PushPreview", "Its top speed holds it to %1 px/s.").arg(roughly(cap));
    return {text, true};
}

} // namespace topple
