#include "engine/physics/body_elements.h"

namespace topple::body {
namespace {

// The list has a number for each setting of each element, or is empty while no element has any of its own.
constexpr size_t kSettingCount = 6;
constexpr double kAsTheBody = -1;

size_t placeOfSetting(size_t element, ElementSetting setting) {
    return element * kSettingCount + static_cast<size_t>(setting);
}

} // namespace

double settingOf(Instance self, size_t element, ElementSetting setting) {
    constexpr std::array kOfBody{kEnabled, kFilter, kSensor, kDensity, kFriction, kElasticity};
    return ownSettingOf(self, element, setting).value_or(self[kOfBody[static_cast<size_t>(setting)]]);
}

std::optional<double> ownSettingOf(Instance self, size_t element, ElementSetting setting) {
    const NumberList& settings = self[kElementSettings];
    const double value = settings.empty() ? kAsTheBody : settings[placeOfSetting(element, setting)];
    return value != kAsTheBody ? std::optional(value) : std::nullopt;
}

bool hasOwnSetting(Instance self, ElementSetting setting) {
    for (size_t element = 0; element < self[kElementSettings].size() / kSettingCount; ++element)
        if (ownSettingOf(self, element, setting))
            return true;
    return false;
}

void setSetting(Instance self, size_t element, ElementSetting setting, double value) {
    NumberList& settings = self[kElementSettings];
    settings.resize(geometryOf(self).elementCount() * kSettingCount, kAsTheBody);
    settings[placeOfSetting(element, setting)] = std::clamp(value, 0.0, 1e30);
}

void repairSettings(Instance self) {
    NumberList& settings = self[kElementSettings];
    if (settings.size() != geometryOf(self).elementCount() * kSettingCount && !settings.empty())
        resetSettings(self);
    for (size_t element = 0; element < settings.size() / kSettingCount; ++element)
        if (double& filter = settings[placeOfSetting(element, ElementSetting::Filter)];
            !(filter >= 0 && filter < static_cast<double>(self.table.blueprint().filters->size())))
            filter = kAsTheBody;
}

void resetSettings(Instance self) {
    self[kElementSettings].clear();
    const std::vector<BodyElement>& elements = geometryOf(self).elements();
    for (size_t index = 0; index < elements.size(); ++index) {
        const BodyElement& element = elements[index];
        const auto set = [&](ElementSetting setting, const auto& own) {
            if (own)
                setSetting(self, index, setting, static_cast<double>(*own));
        };
        if (!element.isEnabled)
            setSetting(self, index, ElementSetting::Enabled, 0);
        if (element.filter)
            setSetting(self, index, ElementSetting::Filter, self.table.blueprint().filters->numberOf(*element.filter));
        set(ElementSetting::Sensor, element.isSensor);
        set(ElementSetting::Density, element.density);
        set(ElementSetting::Friction, element.friction);
        set(ElementSetting::Elasticity, element.elasticity);
    }
}

Surface surfaceOf(Instance self, size_t element) {
    const auto setting = [&](ElementSetting which) { return settingOf(self, element, which); };
    return {self.table.blueprint().filters->bitsAt(setting(ElementSetting::Filter)),
            setting(ElementSetting::Sensor) != 0, isEnabled(self) && setting(ElementSetting::Enabled) != 0,
            setting(ElementSetting::Friction), setting(ElementSetting::Elasticity)};
}

std::string nameOfElement(Instance self, size_t element) {
    const std::vector<BodyElement>& elements = geometryOf(self).elements();
    return element < elements.size() ? elements[element].name : std::string();
}

} // namespace topple::body
