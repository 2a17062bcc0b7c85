#include "importer/mapping/patterns.h"

#include "base/color.h"
#include "base/json.h"
#include "base/number_text.h"
#include "eventsheets/expression.h"
#include "importer/mapping/mapping_tables.h"
#include "importer/source/source_values.h"

#include <array>

namespace topple {
namespace {

std::optional<Expression> treeOf(std::string_view source) {
    std::vector<Diagnostic> faults;
    Expression tree = parseExpression(source, faults);
    return faults.empty() ? std::optional(std::move(tree)) : std::nullopt;
}

std::optional<double> numberOfTree(const Expression& tree) {
    if (tree.kind == Expression::Kind::Number)
        return tree.number;
    if (tree.kind != Expression::Kind::Negation && tree.kind != Expression::Kind::Binary)
        return std::nullopt;
    const std::optional<double> left = numberOfTree(tree.operands.front());
    if (tree.kind == Expression::Kind::Negation || !left)
        return left ? std::optional(-*left) : std::nullopt;
    const std::optional<double> right = numberOfTree(tree.operands.back());
    if (right && tree.op == Operator::Multiply)
        return *left * *right;
    return right && tree.op == Operator::Divide && *right != 0 ? std::optional(*left / *right) : std::nullopt;
}

bool standsAloneAt(std::string_view pattern, const PatternReference& reference) {
    const std::string_view before = trimmed(pattern.substr(0, reference.start));
    const std::string_view after = trimmed(pattern.substr(reference.end));
    return (before.empty() || before.ends_with('(') || before.ends_with(',')) &&
           (after.empty() || after.starts_with(')') || after.starts_with(','));
}

bool isCompound(std::string_view expression) {
    const std::optional<Expression> tree = treeOf(expression);
    return tree && (tree->kind == Expression::Kind::Binary || tree->kind == Expression::Kind::Conditional);
}

} // namespace

std::vector<PatternReference> referencesIn(std::string_view pattern) {
    std::vector<PatternReference> references;
    size_t at = 0;
    const auto takeWord = [&] {
        const size_t start = ++at;
        while (at < pattern.size() &&
               (std::isalnum(static_cast<unsigned char>(pattern[at])) != 0 || pattern[at] == '-'))
            ++at;
        return std::string(pattern.substr(start, at - start));
    };
    const auto isAt = [&](char sign) { return at < pattern.size() && pattern[at] == sign; };
    while ((at = pattern.find_first_of("$@%", at)) != std::string_view::npos) {
        PatternReference reference{.start = at, .sign = pattern[at]};
        reference.name = takeWord();
        if (isAt('[')) {
            const size_t close = pattern.find(']', at);
            reference.choices = pattern.substr(at + 1, close - at - 1);
            at = close + 1;
        }
        reference.modifier = isAt(':') ? takeWord() : "";
        reference.fallback = isAt('?') ? takeWord() : "";
        reference.end = at;
        references.push_back(std::move(reference));
    }
    return references;
}

std::string filledPattern(std::string_view pattern,
                          const std::function<std::string(const PatternReference&)>& valueOf) {
    std::string filled;
    size_t done = 0;
    for (const PatternReference& reference : referencesIn(pattern)) {
        const std::string value = valueOf(reference);
        filled += pattern.substr(done, reference.start - done);
        filled += !standsAloneAt(pattern, reference) && isCompound(value) ? '(' + value + ')' : value;
        done = reference.end;
    }
    return filled.append(pattern.substr(done));
}

std::optional<std::string> chosenFrom(std::string_view choices, const Data& value, bool isIndex) {
    const std::string text = plainTextOf(value);
    const std::string slug = slugOf(text);
    const std::optional<double> index = isIndex || value.isNumber() ? parseNumber(text) : std::nullopt;
    double position = 0;
    for (const std::string& entry : partsBetween(choices, " ")) {
        const size_t equals = entry.find('=');
        const std::vector<std::string> ids = partsBetween(entry.substr(0, equals), "/");
        const auto matches = [&](const std::string& id) { return id == "*" || id == text || sameName(id, slug); };
        if (entry != "_" && (index == position || std::any_of(ids.begin(), ids.end(), matches)))
            return equals != std::string::npos ? entry.substr(equals + 1) : ids.front();
        ++position;
    }
    return std::nullopt;
}

std::string plainTextOf(const Data& value) {
    return value.isText() ? value.text() : jsonLine(value);
}

std::optional<std::string> textConstantOf(std::string_view expression) {
    const std::optional<Expression> tree = treeOf(expression);
    return tree && tree->kind == Expression::Kind::Text ? std::optional(tree->text) : std::nullopt;
}

std::optional<double> numberConstantOf(std::string_view expression) {
    const std::optional<Expression> tree = treeOf(expression);
    return tree ? numberOfTree(*tree) : std::nullopt;
}

std::optional<std::string> colorConstantOf(std::string_view expression) {
    const std::optional<Expression> tree = treeOf(expression);
    if (!tree || tree->path.size() != 1 || tree->path[0].name != "rgb" || tree->path[0].arguments.size() != 3)
        return std::nullopt;
    std::array<std::uint8_t, 3> channels{};
    for (size_t index = 0; index < channels.size(); ++index) {
        const std::optional<double> channel = numberOfTree(tree->path[0].arguments[index]);
        if (!channel || std::isnan(*channel))
            return std::nullopt;
        channels.at(index) = static_cast<std::uint8_t>(std::round(std::clamp(*channel, 0.0, 255.0)));
    }
    return colorText({channels[0], channels[1], channels[2]});
}

std::string withoutBbCode(std::string_view text) {
    constexpr std::array kTags{
        "b",          "i",       "u",       "s",      "size",    "font",        "color",         "opacity",
        "background", "offsetx", "offsety", "stroke", "outline", "outlineback", "linethickness", "scale",
        "scalex",     "scaley",  "angle",   "tag",    "icon"};
    constexpr size_t kLongestTag = 300;
    std::string plain;
    for (size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at, kLongestTag);
        const size_t close = text[at] == '[' ? rest.find(']') : std::string_view::npos;
        const size_t start = rest.starts_with("[/") ? 2 : 1;
        const bool isTag = close != std::string_view::npos &&
                           std::count(kTags.begin(), kTags.end(),
                                      lowerCase(rest.substr(start, rest.find_first_of("=]") - start))) > 0 &&
                           std::count(rest.begin(), rest.begin() + close, '"') % 2 == 0;
        if (isTag)
            at += close;
        else
            plain += text[at];
    }
    return plain;
}

} // namespace topple
