#include "editor/instruction/suggestions.h"

#include "editor/core/qt_text.h"
#include "eventsheets/check_instruction.h"
#include "eventsheets/lexer.h"
#include "model/animations.h"
#include "model/body_elements.h"
#include "model/families.h"
#include "model/properties.h"

#include <set>

namespace topple {
namespace {

// On the object itself or on one of its behaviors. Null when it has no such property.
Data valueOfKind(PropertyKind wanted, const ObjectType& object, const Catalogue& catalogue) {
    std::vector holders{std::pair{catalogue.find(KindRole::Object, object.kind), &object.properties}};
    for (const Behavior& behavior : object.behaviors)
        holders.emplace_back(catalogue.find(KindRole::Behavior, behavior.kind), &behavior.properties);
    for (const auto& [kind, values] : holders)
        if (kind != nullptr)
            for (const PropertyDescriptor& property : kind->properties)
                if (property.kind == wanted)
                    return propertyValue(property, *values);
    return {};
}

// By name where that finds it, because a name survives reordering.
std::vector<SuggestedValue> namedOrNumbered(const std::vector<std::string>& names) {
    std::vector<SuggestedValue> values;
    std::set<std::string> seen;
    for (const std::string& name : names) {
        const std::string number = std::to_string(values.size() + 1);
        const bool isFoundByName = !name.empty() && seen.insert(nameKey(name)).second;
        values.push_back({isFoundByName ? quotedText(name) : number,
                          name.empty() ? toQt(number) : QStringLiteral("%1 · %2").arg(toQt(number), toQt(name))});
    }
    return values;
}

// Texts in quotes, each once and in order.
class TextSuggestions {
public:
    void add(const std::string& text) {
        if (!text.empty())
            byKey_.emplace(nameKey(text), text);
    }

    // The plain texts that events give to these parameters.
    void addArguments(const Project& project, const Symbols& symbols,
                      const std::set<const ParameterDescriptor*>& parameters) {
        for (const Shared<Sheet>& sheet : project.sheets)
            addArguments(sheet->events, symbols, parameters);
    }

    std::vector<SuggestedValue> values() const {
        std::vector<SuggestedValue> values;
        values.reserve(byKey_.size());
        for (const auto& [key, text] : byKey_)
            values.push_back({quotedText(text), toQt(text)});
        return values;
    }

private:
    void addArguments(const EventList& events, const Symbols& symbols,
                      const std::set<const ParameterDescriptor*>& parameters) {
        for (const Shared<Event>& event : events) {
            for (const auto* list : {&event->conditions, &event->actions})
                for (const Instruction& instruction : *list)
                    if (const auto* descriptor = descriptorOf(instruction, list == &event->conditions, symbols))
                        for (const ParameterDescriptor& parameter : descriptor->parameters)
                            if (parameters.contains(&parameter))
                                addIfPlainText(expressionSource(argumentOf(instruction, parameter)));
            addArguments(event->children, symbols, parameters);
        }
    }

    void addIfPlainText(const std::string& source) {
        if (const std::vector<Token> tokens = tokenize(source); tokens.size() == 2 && tokens[0].kind == TokenKind::Text)
            add(tokens[0].text);
    }

    std::map<std::string, std::string> byKey_;
};

template <class Test>
std::set<const ParameterDescriptor*> parametersOfKind(const KindDescriptor& kind, Test isWanted) {
    std::set<const ParameterDescriptor*> found;
    for (const InstructionDescriptor& instruction : kind.instructions)
        for (const ParameterDescriptor& parameter : instruction.parameters)
            if (isWanted(parameter))
                found.insert(&parameter);
    return found;
}

std::vector<SuggestedValue> jointTagsIn(const Project& project, const Catalogue& catalogue, const Symbols& symbols) {
    TextSuggestions tags;
    for (const Shared<Layout>& layout : project.layouts)
        for (const PlacedJoint& joint : layout->joints)
            tags.add(joint.properties["tag"].text());
    for (const Shared<Assembly>& assembly : project.assemblies)
        for (const PlacedJoint& joint : assembly->joints)
            tags.add(joint.properties["tag"].text());
    std::set<const ParameterDescriptor*> parameters;
    for (const KindDescriptor& kind : catalogue.kinds)
        parameters.merge(parametersOfKind(
            kind, [](const ParameterDescriptor& each) { return each.suggestions == Suggestions::JointTags; }));
    tags.addArguments(project, symbols, parameters);
    return tags.values();
}

// The object itself, or the members of a family, with what they inherit.
std::vector<ObjectType> objectsMeantBy(const ObjectSymbol* symbol, const Project& project) {
    std::vector<ObjectType> objects;
    if (symbol == nullptr)
        return objects;
    if (const ObjectType* object = findById(project.objects, symbol->id))
        objects.push_back(withInherited(project, *object));
    if (const Family* family = findById(project.families, symbol->id))
        for (const size_t index : objectsIn(project, *family))
            objects.push_back(withInherited(project, *project.objects[index]));
    return objects;
}

std::vector<std::string> namesOnObject(Suggestions kind, const ObjectType& object, const Catalogue& catalogue) {
    if (kind == Suggestions::Elements)
        return namesOf(bodyElementsOf(valueOfKind(PropertyKind::Elements, object, catalogue)));
    if (kind == Suggestions::ImagePoints)
        return namesOf(imagePointsOf(valueOfKind(PropertyKind::ImagePoints, object, catalogue)));
    return kind == Suggestions::Animations ? namesOf(animationsOf(object)) : std::vector<std::string>();
}

struct SuggestionTexts {
    Phrase title;
    Phrase advice;
};

SuggestionTexts textsOfSuggestions(Suggestions kind) {
    switch (kind) {
    case Suggestions::Elements:
        return {TR("Suggestions", "Choose an element"),
                TR("Suggestions", "This body is a single shape. Add elements in its properties.")};
    case Suggestions::ImagePoints:
        return {TR("Suggestions", "Choose an image point"),
                TR("Suggestions", "This object has no image points. Add some in its properties.")};
    case Suggestions::JointTags:
        return {TR("Suggestions", "Choose a joint's tag"),
                TR("Suggestions", "No joint has a tag yet. Type a new one in quotes.")};
    case Suggestions::Animations:
        return {TR("Suggestions", "Choose an animation"),
                TR("Suggestions", "This object has no animations. Add some in its properties.")};
    case Suggestions::Tags:
        return {TR("Suggestions", "Choose one that other events use"),
                TR("Suggestions", "No event uses one yet. Type a new one in quotes.")};
    case Suggestions::None:
        break;
    }
    return {};
}

} // namespace

std::vector<SuggestedValue> suggestedValues(Suggestions kind, const Project& project, const Catalogue& catalogue,
                                            const Scope& scope) {
    if (kind == Suggestions::JointTags)
        return jointTagsIn(project, catalogue, *scope.symbols);
    const std::vector<ObjectType> objects = objectsMeantBy(scope.self, project);
    if (objects.size() == 1 && kind != Suggestions::Animations)
        return namedOrNumbered(namesOnObject(kind, objects.front(), catalogue));
    TextSuggestions names;
    for (const ObjectType& object : objects)
        for (const std::string& name : namesOnObject(kind, object, catalogue))
            names.add(name);
    return names.values();
}

std::vector<SuggestedValue> suggestedValues(const ParameterDescriptor& parameter, const Project& project,
                                            const Catalogue& catalogue, const Scope& scope) {
    if (parameter.suggestions != Suggestions::Tags)
        return suggestedValues(parameter.suggestions, project, catalogue, scope);
    TextSuggestions tags;
    for (const KindDescriptor& kind : catalogue.kinds)
        if (const auto namesakes =
                parametersOfKind(kind, [&](const ParameterDescriptor& each) { return each.id == parameter.id; });
            namesakes.contains(&parameter))
            tags.addArguments(project, *scope.symbols, namesakes);
    return tags.values();
}

QString suggestionsTitle(Suggestions kind) {
    return translated(textsOfSuggestions(kind).title);
}

QString adviceForNoSuggestions(Suggestions kind) {
    return translated(textsOfSuggestions(kind).advice);
}

} // namespace topple
