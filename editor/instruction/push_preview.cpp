#include "editor/instruction/push_preview.h"

#include "base/number_text.h"
#include "editor/core/qt_text.h"
#include "engine/layout_picture.h"

#include <QCoreApplication>
#include <cmath>

namespace topple {
namespace {

std::optional<double> plainStrength(const CheckedInstruction& checked) {
    const auto numberOf = [&](const char* id) -> std::optional<double> {
        for (const ParameterDescriptor& parameter : checked.descriptor->parameters)
            if (parameter.id == id)
                return parseNumber(expressionSource(argumentOf(*checked.source, parameter)));
        return std::nullopt;
    };
    if (const auto strength = numberOf("strength"))
        return std::abs(*strength);
    const auto x = numberOf("x");
    const auto y = numberOf("y");
    return x && y ? std::optional(std::hypot(*x, *y)) : std::nullopt;
}

QString roughly(double number) {
    constexpr double kWholeFrom = 100;
    return number >= kWholeFrom && number < 1e9 ? QString::number(number, 'f', 0) : QString::number(number, 'g', 3);
}

} // namespace

QString describePush(const CheckedInstruction& checked, const Project& project, const Catalogue& catalogue) {
    if (checked.descriptor == nullptr || checked.descriptor->push == PushKind::None)
        return {};
    const ObjectType* object = findById(project.objects, checked.object->id);
    const std::optional<double> mass = object != nullptr ? massOf(*object, catalogue) : std::nullopt;
    if (!mass)
        return {};
    if (*mass <= 0)
        return QCoreApplication::translate("PushPreview", "%1 is a fixed body, so a push does not move it.")
            .arg(toQt(object->name));
    const std::optional<double> strength = plainStrength(checked);
    if (!strength)
        return {};
    const QString sentence =
        checked.descriptor->push == PushKind::Impulse
            ? QCoreApplication::translate("PushPreview", "This gives %1 (mass %2) a speed of %3 px/s.")
            : QCoreApplication::translate("PushPreview",
                                          "Applied for one second, this gives %1 (mass %2) a speed of %3 px/s.");
    return sentence.arg(toQt(object->name), roughly(*mass), roughly(speedFromPush(*strength, *mass)));
}

} // namespace topple
