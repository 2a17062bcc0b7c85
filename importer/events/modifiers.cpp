#include "importer/events/modifiers.h"

#include "base/number_text.h"
#include "importer/mapping/patterns.h"

namespace topple {
namespace {

// Gets the parameter as a converted expression.
using Modifier = std::string (*)(RowContext& context, const std::string& expression);

std::string percentOfDecibels(RowContext& /*context*/, const std::string& decibels) {
    const std::optional<double> constant = numberConstantOf(decibels);
    if (!constant)
        return "Audio.FromDecibels(" + decibels + ')';
    const double percent = 100 * std::pow(10, std::min(*constant, 60.0) / 20);
    return roundedNumberText(percent, percent >= 10 ? 0 : 2);
}

// From the origin, before the body is turned.
template <bool isX>
std::string offsetOfImagePoint(RowContext& /*context*/, const std::string& point) {
    if (numberConstantOf(point).value_or(1) <= 0)
        return "0";
    const std::string place = "(Self.X, Self.Y, Self.ImagePointX(" + point + "), Self.ImagePointY(" + point + "))";
    return "distance" + place + (isX ? " * cos" : " * sin") + "(angle" + place + " - Self.Angle)";
}

std::string tagForUid(RowContext& context, const std::string& uid) {
    const auto placed = context.conversion.instancesByUid.find(uid);
    if (placed == context.conversion.instancesByUid.end() || !placed->second->isInWorld)
        throw RowDoesNotFit();
    return quotedText(context.conversion.tagOfUid(uid));
}

std::string fileForUrl(RowContext& context, const std::string& url) {
    if (url.find("://") != std::string::npos)
        throw RowDoesNotFit();
    const std::optional<std::string> name = textConstantOf(url);
    return name ? quotedText(lookedUp(context.conversion.dataFiles, *name)) : url;
}

std::string fontForFace(RowContext& context, const std::string& face) {
    const std::optional<std::string> name = textConstantOf(face);
    if (!name)
        return face;
    const auto file = context.conversion.fonts.find(nameKey(*name));
    return quotedText(file != context.conversion.fonts.end() ? Path(file->second).stem().string() : "");
}

std::string numberAsText(RowContext& /*context*/, const std::string& number) {
    return parseNumber(number) ? quotedText(number) : "str(" + number + ')';
}

std::string colorOfLayer(RowContext& context, const std::string& expression) {
    const SourceLayer* layer = layerMeantBy(context, expression);
    return quotedText(colorText(layer != nullptr ? layer->background : Color{255, 255, 255}));
}

// A transparent layer's color is never seen.
std::string layerIfOpaque(RowContext& context, const std::string& expression) {
    const SourceLayer* layer = layerMeantBy(context, expression);
    if (layer != nullptr && layer->isTransparent && !context.conversion.idsInUse.contains("set-layer-transparent"))
        throw RowDoesNotFit();
    return expression;
}

std::string unstyledText(RowContext& context, const std::string& text) {
    const KnownObject& object = *context.self;
    const KnownObject* holder =
        object.source->members.empty() ? &object : context.conversion.object(object.source->members.front());
    if (holder == nullptr || holder->model == nullptr || !holder->model->properties["enable-bbcode"].flag() ||
        withoutBbCode(text) == text)
        return text;
    context.conversion.report.add(ImportTopic::Differences,
                                  TR("Import", "BBCode tags were taken out, since a text has one style."), object.name);
    return withoutBbCode(text);
}

std::string asOneTag(RowContext& context, const std::string& expression) {
    if (const std::string tags = textConstantOf(expression).value_or(""); partsBetween(tags, " ").size() > 1)
        context.conversion.report.add(ImportTopic::Differences,
                                      {TR("Import", "A tween has one tag, so “{0}” is found only as a whole."), tags},
                                      context.self->name);
    return expression;
}

std::string withNewObjectNames(RowContext& context, const std::string& expression) {
    std::string renamed = expression;
    const std::vector<Token> tokens = tokenize(expression);
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token)
        if (const KnownObject* object =
                token->kind == TokenKind::Text ? context.conversion.object(token->text) : nullptr;
            object != nullptr && object->hasInstances())
            renamed.replace(token->span.begin, token->span.end - token->span.begin, quotedText(object->name));
    return renamed;
}

} // namespace

std::string modifiedValue(RowContext& context, const std::string& modifier, const Data& value) {
    static const std::map<std::string, Modifier> modifiers{{"decibels", percentOfDecibels},
                                                           {"point-x", offsetOfImagePoint<true>},
                                                           {"point-y", offsetOfImagePoint<false>},
                                                           {"uid", tagForUid},
                                                           {"local", fileForUrl},
                                                           {"font", fontForFace},
                                                           {"text", numberAsText},
                                                           {"layer-color", colorOfLayer},
                                                           {"opaque", layerIfOpaque},
                                                           {"unstyled", unstyledText},
                                                           {"one-tag", asOneTag},
                                                           {"names", withNewObjectNames}};
    // These three are for parameters that are no expressions.
    if (modifier == "op")
        return comparisonOfCode(value);
    if (modifier == "object")
        return context.conversion.requiredObject(value.text()).name;
    if (modifier == "file")
        return quotedText(lookedUp(context.conversion.dataFiles, bareNameOf(value)));
    const std::string expression = value.isText() ? convertExpression(context, value.text()) : plainTextOf(value);
    return modifier.empty() ? expression : modifiers.at(modifier)(context, expression);
}

std::string bareNameOf(const Data& value) {
    return plainTextOf(value.isFields() ? value.fields()["path"] : value);
}

std::string lookedUp(const std::map<std::string, std::string>& table, const std::string& name) {
    const auto found = table.find(nameKey(Path(name).filename().string()));
    return found != table.end() ? found->second : name;
}

const SourceLayer* layerMeantBy(const RowContext& context, const std::string& expression) {
    const std::optional<std::string> name = textConstantOf(expression);
    const std::optional<double> index = numberConstantOf(expression);
    const SourceLayer* meant = nullptr;
    for (const SourceLayout* layout : context.layouts) {
        const SourceLayer* found = nullptr;
        for (size_t place = 0; place < layout->layers.size(); ++place)
            if (index == static_cast<double>(place) || (name && sameName(*name, layout->layers[place].settings.name)))
                found = &layout->layers[place];
        if (found == nullptr || (meant != nullptr && meant->settings.name != found->settings.name))
            return nullptr;
        meant = found;
    }
    return meant;
}

} // namespace topple
