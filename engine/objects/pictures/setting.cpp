#include "engine/objects/pictures/setting.h"

#include "base/number_text.h"

namespace topple {

NumberField declareSetting(KindBuilder& kind, const PropertyDescriptor& property, const Setter& setter,
                           const char* expression) {
    const NumberField field = kind.numberProperty(property);
    const About about{setter.id, setter.name, setter.sentence, property.help};
    if (property.kind == PropertyKind::Flag) {
        kind.action(about, Parameters(parameter::flag("value", property.label)),
                    [field](Instance self, bool isOn) { self[field] = isOn ? 1 : 0; });
    } else if (property.kind == PropertyKind::Choice) {
        kind.action(about, Parameters(parameter::choice("value", property.label, property.choices)),
                    [field](Instance self, size_t choice) { self[field] = static_cast<double>(choice); });
    } else {
        const std::string fallback = numberText(property.fallback.number());
        kind.action(about, Parameters(parameter::number("value", property.label, fallback.c_str())),
                    [field, least = property.minimum, most = property.maximum](Instance self, double value) {
                        self[field] = std::clamp(value, least, most);
                    });
    }
    if (expression != nullptr)
        kind.fieldExpression(expression, property.help, field);
    return field;
}

} // namespace topple
