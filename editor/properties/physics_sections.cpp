#include "editor/properties/physics_sections.h"

namespace topple {

std::vector<PropertySection> sectionsOf(const KindDescriptor& behavior) {
    std::vector<const PropertyDescriptor*> rest;
    rest.reserve(behavior.properties.size());
    for (const PropertyDescriptor& property : behavior.properties)
        rest.push_back(&property);
    const auto take = [&](std::initializer_list<const char*> ids) {
        std::vector<const PropertyDescriptor*> taken;
        for (const char* id : ids)
            if (const PropertyDescriptor* property = behavior.findProperty(id); std::erase(rest, property) > 0)
                taken.push_back(property);
        return taken;
    };
    if (behavior.id != "Physics")
        return {{.properties = rest}};
    std::vector<PropertySection> sections{
        {.properties = take({"type", "shape", "elements"})},
        {"material", TR("Properties", "Physics: material"), take({"density", "mass", "friction", "elasticity"})},
        {"collisions", TR("Properties", "Physics: collisions"), take({"filter", "sensor", "ccd"})},
        {"motion", TR("Properties", "Physics: motion"),
         take({"gravityScale", "linearDamping", "angularDamping", "maxSpeed", "maxSpin", "preventRotation",
               "canSleep"})}};
    sections.front().properties.insert(sections.front().properties.end(), rest.begin(), rest.end());
    return sections;
}

} // namespace topple
