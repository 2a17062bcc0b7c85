#include "tests/support/sheet_text.h"

#include "base/json.h"

namespace topple {
namespace {

size_t nextParameter(const std::string& text, size_t from) {
    for (size_t space = text.find(' ', from); space != std::string::npos; space = text.find(' ', space + 1)) {
        const size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", space + 1);
        if (end != std::string::npos && end > space + 1 && text[end] == '=')
            return space;
    }
    return text.size();
}

std::string instructionsJson(const char* key, const std::vector<std::string>& instructions) {
    Data::List list;
    for (const std::string& text : instructions) {
        size_t at = nextParameter(text, 0);
        Fields fields{{key, text.substr(0, at)}};
        while (at < text.size()) {
            const size_t equals = text.find('=', at);
            const size_t end = nextParameter(text, equals);
            fields.append(text.substr(at + 1, equals - at - 1), text.substr(equals + 1, end - equals - 1));
            at = end;
        }
        list.emplace_back(std::move(fields));
    }
    return jsonLine(list);
}

} // namespace

std::string when(const std::vector<std::string>& conditions, const std::vector<std::string>& actions,
                 const std::vector<std::string>& subEvents) {
    return R"({"when": )" + instructionsJson("is", conditions) + R"(, "then": )" + instructionsJson("do", actions) +
           R"(, "events": [)" + commaSeparated(subEvents) + "]}";
}

std::string commaSeparated(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items)
        text.append(text.empty() ? "" : ", ").append(item);
    return text;
}

} // namespace topple
