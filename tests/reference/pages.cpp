#include "tests/reference/pages.h"

#include "base/json.h"
#include "base/text.h"
#include "eventsheets/check_expression.h"

#include <algorithm>

namespace topple {

namespace {

constexpr std::string_view kNotice =
    "<!-- Written by scripts/update-reference, from the descriptors in engine/. -->\n\n";
constexpr const char* kCommonPage = "common.md";

std::string cell(std::string_view text) {
    std::string escaped;
    for (const char each : text) {
        if (std::string_view("|<*").find(each) != std::string_view::npos)
            escaped += '\\';
        escaped += each;
    }
    return escaped;
}

std::string code(std::string_view text) {
    return std::string("`").append(text).append("`");
}

std::string row(const std::vector<std::string>& cells) {
    std::string line = "|";
    for (const std::string& each : cells)
        line.append(" ").append(each).append(" |");
    return line.append("\n");
}

std::string table(std::string_view title, const std::vector<std::string>& headings, const std::string& rows) {
    if (rows.empty())
        return {};
    return std::string("\n## ")
        .append(title)
        .append("\n\n")
        .append(row(headings))
        .append(row(std::vector<std::string>(headings.size(), "---")))
        .append(rows);
}

std::string pageOf(const KindDescriptor& kind) {
    std::string name = kind.role == KindRole::Joint ? "joint-" : "";
    for (size_t at = 0; at < kind.id.size(); ++at) {
        const bool startsWord = at > 0 && kind.id[at] <= 'Z' && kind.id[at - 1] >= 'a';
        name.append(startsWord ? "-" : "").push_back(kind.id[at]);
    }
    return lowerCase(name) + ".md";
}

std::string valuesOf(const std::vector<Choice>& choices, const Data& fallback) {
    if (choices.empty())
        return fallback.isNull() || fallback == Data("")
                   ? ""
                   : code(fallback.isText() ? fallback.text() : jsonLine(fallback));
    std::string values;
    for (const Choice& choice : choices)
        values.append(values.empty() ? "" : ", ")
            .append(code(choice.id))
            .append(Data(choice.id) == fallback ? " (default)" : "");
    return values;
}

std::string rowOf(const PropertyDescriptor& property) {
    const bool isShape = property.kind == PropertyKind::Curve || property.fallback == Data(Data::List{});
    return row({cell(property.label.english), code(property.id),
                isShape ? "" : valuesOf(property.choices, property.fallback), cell(property.help.english)});
}

std::string rowOf(const InstructionDescriptor& instruction) {
    std::string parameters;
    for (const ParameterDescriptor& parameter : instruction.parameters) {
        parameters.append(parameters.empty() ? "" : "; ").append(code(parameter.id));
        if (const std::string values = valuesOf(parameter.choices, parameter.fallback);
            !values.empty() && parameter.kind != ParameterKind::Comparison)
            parameters.append(": ").append(values);
    }
    const char* mark =
        instruction.looksLikeTrigger() ? " (trigger)" : (instruction.role == InstructionRole::Loop ? " (loop)" : "");
    return row({cell(instruction.name.english).append(mark), code(instruction.id), parameters,
                cell(instruction.help.english)});
}

std::string rowOf(const ExpressionDescriptor& expression) {
    const char* result = expression.result == ValueType::Any
                             ? "number or text"
                             : (expression.result == ValueType::Text ? "text" : "number");
    return row({code(signatureOf(expression).english()), result, cell(expression.help.english)});
}

// Leaves out what the common page has.
template <class Item, class IsWanted>
std::string rowsOf(const std::vector<Item>& items, const std::vector<Item>& common, IsWanted isWanted) {
    std::string rows;
    for (const Item& item : items) {
        const std::string line = rowOf(item);
        if (isWanted(item) && rows.find(line) == std::string::npos &&
            std::none_of(common.begin(), common.end(), [&](const Item& each) { return rowOf(each) == line; }))
            rows += line;
    }
    return rows;
}

std::string tablesOf(const KindDescriptor& kind, const KindDescriptor& common) {
    const auto any = [](const auto& /*item*/) { return true; };
    const auto instructions = [&](bool areConditions) {
        return rowsOf(kind.instructions, common.instructions,
                      [&](const InstructionDescriptor& each) { return each.isCondition() == areConditions; });
    };
    return table("Properties", {"Property", "Key", "Default", "Meaning"},
                 rowsOf(kind.properties, common.properties, any)) +
           table("Conditions", {"Condition", "Id", "Parameters", "Meaning"}, instructions(true)) +
           table("Actions", {"Action", "Id", "Parameters", "Meaning"}, instructions(false)) +
           table("Expressions", {"Expression", "Gives", "Meaning"}, rowsOf(kind.expressions, common.expressions, any));
}

std::string pageFor(const KindDescriptor& kind, const KindDescriptor& common) {
    const bool sharesCommon = kind.role == KindRole::Object && kind.isPlaced;
    std::string page(kNotice);
    page.append("# ")
        .append(kind.name.english)
        .append("\n\n")
        .append(cell(kind.help.english))
        .append("\n\nIn files: ")
        .append(code(kind.id))
        .append(".");
    if (sharesCommon)
        page.append(" It also has [what every placed object has](").append(kCommonPage).append(").");
    return page.append("\n").append(tablesOf(kind, sharesCommon ? common : KindDescriptor()));
}

} // namespace

std::map<std::string, std::string> referencePages(const Catalogue& catalogue) {
    const KindDescriptor& common = *catalogue.find(KindRole::MixedFamily, "Family");
    std::map<std::string, std::string> pages;
    pages[kCommonPage] = std::string(kNotice).append("# Every placed object\n").append(tablesOf(common, {}));
    std::string& index = pages["README.md"];
    index.append(kNotice)
        .append("# Reference\n\nAll placed objects share [these properties, conditions, actions and expressions](")
        .append(kCommonPage)
        .append(").\n");
    for (const auto& [role, title] : {std::pair{KindRole::AlwaysThere, "Always there"},
                                      {KindRole::Object, "Objects"},
                                      {KindRole::Behavior, "Behaviors"},
                                      {KindRole::Joint, "Joints"}}) {
        std::string rows;
        for (const KindDescriptor& kind : catalogue.kinds) {
            if (kind.role != role)
                continue;
            pages[pageOf(kind)] = pageFor(kind, common);
            rows += row({std::string("[").append(kind.name.english).append("](").append(pageOf(kind)).append(")"),
                         cell(kind.help.english)});
        }
        index += table(title, {"Name", "What it is"}, rows);
    }
    return pages;
}

} // namespace topple
