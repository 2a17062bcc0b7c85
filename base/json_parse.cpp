#include "base/json.h"
#include "base/text.h"

#include <nlohmann/json.hpp>
#include <set>

namespace topple {
namespace {

// Everything that walks a file recurses, so this is what keeps the stack safe.
constexpr size_t kMaxNesting = 256;
// A value takes many times the room in memory that it can take in a file.
constexpr size_t kMostValues = 30'000'000;

std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    const auto unitAt = [&](size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return isBigEndian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (character >= 0xD800 && character < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (unitAt(at) & 0x3FFU));
        }
        appendCharacter(text, character);
    }
    return text;
}

// Just after the text in quotes that starts here.
size_t endOfQuoted(std::string_view text, size_t start) {
    size_t at = start + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2U : 1U;
    return at + 1;
}

// Nothing unless a whole one starts here.
std::optional<size_t> endOfComment(std::string_view text, size_t start) {
    if (text.substr(start).starts_with("//"))
        return std::min(text.find_first_of("\r\n", start), text.size());
    const size_t close = text.substr(start).starts_with("/*") ? text.find("*/", start + 2) : std::string_view::npos;
    return close != std::string_view::npos ? std::optional(close + 2) : std::nullopt;
}

// Comments and trailing commas become spaces, so that all else keeps its line. True if there was a comment.
bool blankWhatJsonLacks(std::string& text) {
    bool hasComments = false;
    size_t comma = std::string::npos; // One that follows a value, while nothing has followed it.
    char last = '[';
    for (size_t at = 0; at < text.size();) {
        const char next = text[at];
        if (next == '/') {
            const std::optional<size_t> end = endOfComment(text, at);
            if (!end)
                break;
            for (hasComments = true; at < *end; ++at)
                text[at] = text[at] == '\n' ? '\n' : ' ';
        } else if (static_cast<unsigned char>(next) <= ' ') {
            ++at;
        } else {
            if ((next == '}' || next == ']') && comma != std::string::npos)
                text[comma] = ' ';
            comma = next == ',' && last != '[' && last != '{' && last != ',' ? at : std::string::npos;
            last = next;
            at = next == '"' ? endOfQuoted(text, at) : at + 1;
        }
    }
    return hasComments;
}

bool holdsTooManyValues(std::string_view text) {
    size_t count = 0;
    for (size_t at = 0; text.size() > kMostValues && at < text.size();
         at = text[at] == '"' ? endOfQuoted(text, at) : at + 1)
        if ((text[at] == ',' || text[at] == '[' || text[at] == '{') && ++count > kMostValues)
            return true;
    return false;
}

// Names the mistakes that people make when they type JSON; the parser's own words serve for the rest.
Message explainSyntaxError(std::string_view text, size_t at, std::string_view report) {
    const char found = at < text.size() ? text[at] : '\0';
    if (trimmed(text).empty())
        return TR("Files", "The file is empty.");
    if (report.find("UTF-8") != std::string_view::npos)
        return TR("Files", "This is not UTF-8 text. Save the file with the UTF-8 encoding.");
    if (at >= text.size())
        return TR("Files", "The file ends too early: a bracket, a brace or a quote is not closed.");
    if (found == '#')
        return TR("Files", "A comment starts with // or /*.");
    if (text.substr(at).starts_with("/*"))
        return TR("Files", "This comment is not closed.");
    if (text.substr(at).starts_with("<<<<<<<") || text.substr(at).starts_with("=======") ||
        text.substr(at).starts_with(">>>>>>>"))
        return TR("Files", "The file holds an unresolved merge conflict.");
    const size_t dash = report.find(" - ");
    const std::string_view detail = report.substr(dash != std::string_view::npos ? dash + 3 : report.find(']') + 2);
    return {TR("Files", "This is not valid JSON: {0}."), std::string(detail.substr(0, detail.find("; last read")))};
}

class DataBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit DataBuilder(std::string_view text) : text_(text) {}

    Result<Data> build() {
        if (nlohmann::json::sax_parse(text_, this))
            return std::move(root_);
        return fail(error_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t value, const string_t& /*digits*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(true); }
    bool start_array(size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        open_.back().key = name;
        if (open_.back().seenKeys.insert(name).second)
            return true;
        error_ = {.cause = {TR("Files", "The key “{0}” is given twice."), name}, .jsonPath = path()};
        return false;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        const size_t at = std::min(position > 0 ? position - 1 : 0, text_.size());
        const std::string_view before = text_.substr(0, at);
        error_ = {.cause = explainSyntaxError(text_, at, error.what()),
                  .line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'))};
        return false;
    }

private:
    struct OpenValue {
        bool isObject;
        Fields fields;
        Data::List list;
        std::string key;
        std::set<std::string> seenKeys;
    };

    template <class Integer>
    bool addInteger(Integer value) {
        const auto number = static_cast<double>(value);
        return add(std::abs(number) < 0x1p53 ? Data(number) : Data(Data::LongInteger{std::to_string(value)}));
    }

    bool add(Data value) {
        if (open_.empty())
            root_ = std::move(value);
        else if (open_.back().isObject)
            open_.back().fields.append(open_.back().key, std::move(value));
        else
            open_.back().list.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject) {
        if (open_.size() == kMaxNesting) {
            error_ = {.cause = {TR("Files", "The file nests more than {0} levels deep."), std::to_string(kMaxNesting)}};
            return false;
        }
        open_.push_back({isObject});
        return true;
    }

    bool close() {
        OpenValue done = std::move(open_.back());
        open_.pop_back();
        return add(done.isObject ? Data(std::move(done.fields)) : Data(std::move(done.list)));
    }

    std::string path() const {
        std::string result;
        for (const OpenValue& value : open_)
            result += value.isObject ? (result.empty() ? "" : ".") + value.key
                                     : "[" + std::to_string(value.list.size()) + "]";
        return result;
    }

    std::string_view text_;
    std::vector<OpenValue> open_;
    Data root_;
    Error error_;
};

} // namespace

std::string toUtf8(std::string_view bytes) {
    const bool isLongEnough = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (isLongEnough && bytes[0] != 0 && bytes[1] == 0))
        return fromUtf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (isLongEnough && bytes[0] == 0 && bytes[1] != 0))
        return fromUtf16(bytes, true);
    return std::string(bytes);
}

Result<Data> parseJson(std::string_view bytes) {
    std::string text = toUtf8(bytes);
    blankWhatJsonLacks(text);
    if (holdsTooManyValues(text))
        return fail(TR("Files", "The file holds more than {0} values."), std::to_string(kMostValues));
    return DataBuilder(text).build();
}

bool hasJsonComments(std::string_view bytes) {
    std::string text = toUtf8(bytes);
    return blankWhatJsonLacks(text);
}

} // namespace topple
