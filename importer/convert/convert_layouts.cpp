#include "importer/convert/convert_properties.h"
#include "model/families.h"

namespace topple {
namespace {

class LayoutConverter {
public:
    explicit LayoutConverter(Conversion& conversion) : conversion_(conversion) {
        for (const Shared<ObjectType>& object : conversion.project.objects)
            types_[object->name] = withInherited(conversion.project, *object);
    }

    Layout convert(const SourceLayout& source) {
        Layout layout{
            .id = LayoutId::random(),
            .name = source.name,
            .size = {std::clamp(source.size.x, 1.0, kMaxLayoutSize), std::clamp(source.size.y, 1.0, kMaxLayoutSize)},
            .background = conversion_.source.background,
            .isUnbounded = source.isUnbounded};
        if (const Sheet* sheet = findNamed(conversion_.project.sheets, source.sheet))
            layout.eventSheet = sheet->name;
        else if (!source.sheet.empty())
            conversion_.report.add(ImportTopic::Differences,
                                   {TR("Checker", "There is no event sheet “{0}”."), source.sheet}, source.name);
        if (!source.folder.empty())
            layout.unknown.set("$folder", source.folder);
        noteEffects(source.effects, source.name);
        for (const SourceLayer& layer : source.layers)
            layout.layers.emplace_back(convert(layer, layout));
        if (layout.layers.empty())
            layout.layers.emplace_back(Layer{.id = LayerId::random()});
        noteUnplaced(source);
        return layout;
    }

private:
    void noteUnplaced(const SourceLayout& layout) {
        std::set<std::string> seen;
        for (const SourceInstance& instance : layout.unplaced) {
            const KnownObject* object = conversion_.object(instance.object);
            const bool isLikeFirst = object == nullptr || (instance.properties == object->model->properties &&
                                                           instance.variables == object->model->variables);
            if (!seen.insert(instance.object).second || !isLikeFirst)
                conversion_.report.add(
                    ImportTopic::Differences,
                    TR("Import",
                       "Every layout starts with one instance of an array, a dictionary or JSON, which is like the first."),
                    instance.object);
        }
    }

    void noteEffects(const std::vector<std::string>& effects, const std::string& place) {
        for (const std::string& effect : effects)
            conversion_.report.add(ImportTopic::Effects, lackOf("effects").cause,
                                   {TR("Import", "{0} on {1}"), effect, place});
    }

    Layer convert(const SourceLayer& source, const Layout& layout) {
        Layer layer = source.settings;
        layer.id = LayerId::random();
        layer.name = freePartName(layout.layers, layer.name.empty() ? Layer().name : layer.name);
        layer.opacity = std::clamp(layer.opacity, 0.0, 100.0);
        if (!source.isTransparent)
            layer.background = source.background;
        noteEffects(source.effects, layout.name + " › " + layer.name);
        if (source.scaleRate != (layer.parallax == Vec2{} ? 0 : 1) && conversion_.idsInUse.contains("set-layout-scale"))
            conversion_.report.add(
                ImportTopic::Differences,
                TR("Import", "A layer follows the view's zoom unless it has no parallax, whatever its scale rate was."),
                layout.name + " › " + layer.name);
        if (source.isBlended)
            conversion_.report.add(ImportTopic::Effects,
                                   TR("Import", "This blend mode has no counterpart, so it is drawn normally."),
                                   layout.name + " › " + layer.name);
        for (const SourceInstance& instance : source.instances) {
            const KnownObject* object = conversion_.object(instance.object);
            if (object != nullptr && types_.contains(object->name) && object->kind->isPlaced)
                layer.instances.append(convert(instance, *object));
            else
                conversion_.report.add(ImportTopic::Differences,
                                       {TR("Checker", "There is no object “{0}”."), instance.object}, layout.name);
        }
        conversion_.tick();
        return layer;
    }

    PlacedInstance convert(const SourceInstance& source, const KnownObject& object) {
        const ObjectType& type = types_.at(object.name);
        InstanceValues values = valuesOfInstance(conversion_, object, source);
        std::string tags = values.properties["tags"].text();
        if (conversion_.taggedUids.contains(source.uid))
            tags += ' ' + conversion_.tagOfUid(source.uid);
        if (conversion_.taggedPlaced.contains(object.name))
            tags.append(" ").append(kPlacedTag);
        values.properties.set("tags", std::string(trimmed(tags)));
        if (source.tiles.weight() > 0)
            values.properties.set("tiles", source.tiles.data());
        const Vec2 position = source.position + shiftToSharedOrigin(source, object);
        values.properties.erase("origin");
        PlacedInstance instance{.id = InstanceId::random(),
                                .object = object.name,
                                .position = position,
                                .angle = normalized(source.angle),
                                .size = source.size != type.size ? std::optional(source.size) : std::nullopt,
                                .properties = ownValues(*object.kind, values.properties, type.properties, object.name)};
        for (const Field& variable : values.variables)
            if (findNamed(type.variables, variable.name)->value != variable.value)
                instance.variables.append(variable.name, variable.value);
        for (const KnownBehavior& behavior : object.behaviors)
            if (behavior.kind != nullptr)
                appendUnless(instance.behaviors, behavior.name,
                             ownValues(*behavior.kind, values.behaviors[behavior.name].fields(),
                                       findNamed(type.behaviors, behavior.name)->properties, object.name),
                             Fields());
        return instance;
    }

    // So that it is drawn where it was. A sprite's origins are those of its frames.
    Vec2 shiftToSharedOrigin(const SourceInstance& source, const KnownObject& object) {
        if (!object.source->animations.empty() || source.origin == object.model->origin)
            return {};
        conversion_.report.add(
            ImportTopic::Differences,
            TR("Import", "All instances share the origin of the first, so the X and Y of others have moved with it."),
            object.name);
        return rotated(scaled(object.model->origin - source.origin, source.size), source.angle);
    }

    Fields ownValues(const KindDescriptor& kind, const Fields& values, const Fields& base, const std::string& object) {
        Fields own;
        for (const Field& field : propertiesBeyond(kind, values, base)) {
            if (const PropertyDescriptor& property = *kind.findProperty(field.name); property.perInstance)
                own.append(field.name, field.value);
            else
                conversion_.report.add(
                    ImportTopic::Differences,
                    {TR("Import", "All instances share the property “{0}”, and have the value of the first."),
                     property.label},
                    object);
        }
        return own;
    }

    Conversion& conversion_;
    std::map<std::string, ObjectType> types_;
};

} // namespace

void convertLayouts(Conversion& conversion) {
    LayoutConverter converter(conversion);
    for (const SourceLayout& layout : conversion.source.layouts)
        conversion.project.layouts.emplace_back(converter.convert(layout));
}

} // namespace topple
