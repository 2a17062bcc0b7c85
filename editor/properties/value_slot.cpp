#include "editor/properties/value_slot.h"

#include "editor/properties/member_commands.h"
#include "model/object_size.h"
#include "model/properties.h"

namespace topple {
namespace {

void setOrErase(Fields& fields, const std::string& name, const Data& value) {
    if (value.isNull())
        fields.erase(name);
    else
        fields.set(name, value);
}

void setUnlessDefault(Fields& fields, const PropertyDescriptor& property, const Data& value) {
    setOrErase(fields, property.id, value == property.fallback ? Data() : value);
}

} // namespace

Data ValueSlot::valueFor(const ObjectType& object, const PlacedInstance* instance) const {
    return propertyValue(property, {{property.id, ofObject(object)}},
                         {{property.id, instance != nullptr ? ofInstance(*instance) : Data()}});
}

ValueSlot sizeSlot() {
    return {{.id = "size",
             .label = TR("Properties", "Size"),
             .help = TR("Properties", "The width and the height in pixels. A negative one mirrors the picture."),
             .kind = PropertyKind::Pair,
             .fallback = ObjectType().size},
            [](const ObjectType& object) { return object.size; },
            [](ObjectType& object, const Data& value) { resizeObject(object, value.pair()); },
            [](const PlacedInstance& instance) { return instance.size ? Data(*instance.size) : Data(); },
            [](PlacedInstance& instance, const Data& value) { instance.size = asPair(value); }};
}

ValueSlot propertySlot(const PropertyDescriptor& property) {
    const std::string& id = property.id;
    return {property, [id](const ObjectType& object) { return object.properties[id]; },
            [property](ObjectType& object, const Data& value) { setUnlessDefault(object.properties, property, value); },
            [id](const PlacedInstance& instance) { return instance.properties[id]; },
            [id](PlacedInstance& instance, const Data& value) { setOrErase(instance.properties, id, value); }};
}

ValueSlot behaviorSlot(const std::string& behavior, const PropertyDescriptor& property) {
    const std::string& id = property.id;
    return {property,
            [behavior, id](const ObjectType& object) {
                const Behavior* found = findNamed(object.behaviors, behavior);
                return found != nullptr ? found->properties[id] : Data();
            },
            [behavior, property](ObjectType& object, const Data& value) {
                if (const auto index = indexOfName(object.behaviors, behavior))
                    setUnlessDefault(object.behaviors[*index].properties, property, value);
            },
            [behavior, id](const PlacedInstance& instance) { return instance.behaviors[behavior].fields()[id]; },
            [behavior, id](PlacedInstance& instance, const Data& value) {
                Fields own = instance.behaviors[behavior].fields();
                setOrErase(own, id, value);
                setOrErase(instance.behaviors, behavior, own.empty() ? Data() : Data(own));
            }};
}

ValueSlot variableSlot(const Variable& variable) {
    const std::string& name = variable.name;
    return {variableProperty(variable),
            [name](const ObjectType& object) {
                const Variable* found = findNamed(object.variables, name);
                return found != nullptr ? found->value : Data();
            },
            [name](ObjectType& object, const Data& value) {
                if (const auto index = indexOfName(object.variables, name))
                    object.variables[*index].value = value;
            },
            [variable](const PlacedInstance& instance) {
                const Data& own = instance.variables[variable.name];
                return asValueOf(variable, own).value_or(own);
            },
            [name](PlacedInstance& instance, const Data& value) { setOrErase(instance.variables, name, value); }};
}

} // namespace topple
