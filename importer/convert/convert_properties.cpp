#include "importer/convert/convert_properties.h"

#include "base/number_text.h"
#include "importer/mapping/patterns.h"
#include "importer/source/source_values.h"
#include "model/properties.h"

namespace topple {
namespace {

bool meansYes(const Data& value) {
    const std::string word = slugOf(plainTextOf(value));
    return word == "true" || word == "yes" || word == "enabled" || word == "visible" || word == "on" || word == "1";
}

// Null when the source has nothing to say of it.
Data valueOfPattern(const PropertyDescriptor& property, const std::string& pattern, const Fields& source) {
    const std::vector<PatternReference> references = referencesIn(pattern);
    if (references.empty())
        return pattern;
    const PatternReference& first = references.front();
    Data value = source[first.name];
    if (value.isNull())
        return {};
    if (first.choices) {
        const std::string choice = chosenFrom(*first.choices, value, false).value_or("_");
        if (choice == "_")
            return {};
        value = choice;
    }
    switch (property.kind) {
    case PropertyKind::Flag:
        return meansYes(value);
    case PropertyKind::Pair:
        return Vec2{asNumber(value).value_or(0), asNumber(source[references.back().name]).value_or(0)};
    case PropertyKind::Choice:
        return findChoice(property.choices, value.text()) != nullptr ? value : Data(slugOf(value.text()));
    case PropertyKind::Number:
        return asNumber(value).value_or(property.fallback.number()) *
               numberConstantOf("1" + pattern.substr(first.end)).value_or(1);
    default:
        return plainTextOf(value);
    }
}

// Whether the source has a value other than the usual one, or a choice that the pattern does not list.
bool isBeyond(const PatternReference& reference, const Data& value) {
    if (value.isNull())
        return false;
    if (reference.choices)
        return !chosenFrom(*reference.choices, value, false);
    return !reference.fallback.empty() && plainTextOf(value) != reference.fallback;
}

Fields mappedProperties(Conversion& conversion, const KnownObject& object, const KindDescriptor& kind,
                        const KindMapping& mapping, const Fields& source) {
    Fields values;
    for (const MappedArgument& mapped : mapping.properties) {
        std::vector<PatternReference> references = referencesIn(mapped.pattern);
        // The usual value of the first is that of the second.
        if (mapped.name == "skip" && references.size() == 2)
            references.front().fallback = plainTextOf(source[references.back().name]);
        for (const PatternReference& reference : references)
            if (isBeyond(reference, source[reference.name]))
                conversion.report.add(ImportTopic::Differences,
                                      {TR("Import", "The property “{0}” cannot be {1}."), reference.name,
                                       plainTextOf(source[reference.name])},
                                      object.name);
        if (mapped.name == "skip")
            continue;
        if (Data value = valueOfPattern(*kind.findProperty(mapped.name), mapped.pattern, source); !value.isNull())
            values.set(mapped.name, std::move(value));
    }
    return values;
}

void convertLettering(Conversion& conversion, const KnownObject& object, const SourceInstance& instance,
                      Fields& values) {
    if (const std::string& text = values["text"].text();
        instance.properties["enable-bbcode"].flag() && withoutBbCode(text) != text) {
        values.set("text", withoutBbCode(text));
        conversion.report.add(ImportTopic::Differences,
                              TR("Import", "BBCode tags were taken out, since a text has one style."), object.name);
    }
    if (const Data* font = values.find("font")) {
        const auto file = conversion.fonts.find(nameKey(font->text()));
        if (file == conversion.fonts.end())
            conversion.report.add(
                ImportTopic::Files,
                {TR("Import", "The font “{0}” is not in the project, so the standard font stands in."), font->text()},
                object.name);
        values.set("font", file != conversion.fonts.end() ? file->second : std::string());
    }
    if (const Data* size = values.find("fontSize"))
        values.set("fontSize", std::round(asNumber(*size).value_or(0)));
}

void convertLooks(Conversion& conversion, const KnownObject& object, const SourceInstance& instance, Fields& values) {
    // A sprite's frames have their own.
    if (object.source->animations.empty())
        values.set("origin", instance.origin);
    values.set("opacity", std::round(instance.opacity * 100) / 100);
    values.set("tint", colorText(instance.tint));
    values.set("elevation", instance.elevation);
    values.set("blend", instance.blend == "additive" ? "add" : "normal");
    if (instance.blend != "normal" && instance.blend != "additive")
        conversion.report.add(ImportTopic::Effects,
                              TR("Import", "This blend mode has no counterpart, so it is drawn normally."),
                              object.name);
    std::string tags = instance.tags;
    std::replace(tags.begin(), tags.end(), ',', ' ');
    values.set("tags", tags);
    if (const Data* name = values.find("animation");
        name != nullptr && findNamed(object.source->animations, name->text()) == nullptr)
        values.set("animation", "");
    if (!object.source->animations.empty()) {
        const FramePlace place =
            placeOfFrame(object.source->animations, values["animation"].text(), values["frame"].number());
        values.set("frame", static_cast<double>(place.frame));
        if (place.animation == 0)
            values.set("animation", "");
    }
}

} // namespace

InstanceValues valuesOfInstance(Conversion& conversion, const KnownObject& object, const SourceInstance& instance) {
    InstanceValues values{mappedProperties(conversion, object, *object.kind, *object.mapping, instance.properties)};
    convertLettering(conversion, object, instance, values.properties);
    if (object.kind->isPlaced)
        convertLooks(conversion, object, instance, values.properties);
    for (const Variable& variable : object.variables)
        if (const Data* value = instance.variables.find(variable.name))
            values.variables.append(conversion.memberNames.known(variable.name),
                                    variable.value.isText() ? Data(plainTextOf(*value))
                                                            : asValueOf(variable, *value).value_or(variable.value));
    for (const KnownBehavior& behavior : object.behaviors)
        if (behavior.kind != nullptr)
            values.behaviors.append(behavior.name, mappedProperties(conversion, object, *behavior.kind,
                                                                    *conversion.tables.behavior(behavior.id),
                                                                    instance.behaviors[behavior.sourceName].fields()));
    return values;
}

Fields propertiesBeyond(const KindDescriptor& kind, const Fields& values, const Fields& base) {
    Fields beyond;
    for (const PropertyDescriptor& property : kind.properties)
        if (values.find(property.id) != nullptr)
            if (Data value = propertyValue(property, values); value != propertyValue(property, base))
                beyond.append(property.id, std::move(value));
    return beyond;
}

} // namespace topple
