#pragma once

#include "engine/physics/body_fields.h"

// What each element of a body has of its own, or else takes from the body. Elements count from 0 here.
namespace topple {

// What decides whether two elements meet, and how.
struct Surface {
    FilterBits filter;
    bool isSensor = false;
    bool isOn = true;
    double friction = 0;
    double elasticity = 0;

    bool isSolid() const { return isOn && !isSensor; }
    bool isNotifiedOf(const Surface& other) const { return isNotified(filter, isSensor, other.filter); }
};

// As far as the two elements themselves have a say.
inline bool collides(const Surface& a, const Surface& b) {
    return a.isSolid() && b.isSolid() && collides(a.filter, b.filter);
}

namespace body {

enum class ElementSetting { Enabled, Filter, Sensor, Density, Friction, Elasticity };

double settingOf(Instance self, size_t element, ElementSetting setting);
std::optional<double> ownSettingOf(Instance self, size_t element, ElementSetting setting);
bool hasOwnSetting(Instance self, ElementSetting setting);
// A value below 0 counts as 0.
void setSetting(Instance self, size_t element, ElementSetting setting, double value);
// Back to what its object declares, as for a new instance.
void resetSettings(Instance self);
// For a saved game from before the elements or the filters were changed.
void repairSettings(Instance self);

Surface surfaceOf(Instance self, size_t element);
// Empty if it has none.
std::string nameOfElement(Instance self, size_t element);

} // namespace body
} // namespace topple
