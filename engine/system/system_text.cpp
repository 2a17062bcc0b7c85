#include "base/number_text.h"
#include "engine/events/capped_product.h"
#include "engine/events/declare.h"
#include "engine/events/values.h"
#include "engine/system/system_parts.h"

namespace topple {
namespace {

using Text = const std::string&;

size_t asCount(double number) {
    return number > 0 ? static_cast<size_t>(std::min(number, 1e9)) : 0;
}

double leadingNumberOf(Text text) {
    return parseLeadingNumber(text).value_or(LeadingNumber{0, 0}).value;
}

// Counting passes ASCII many bytes at a time, and decodes the rest.
void spendOnCounting(Runtime& runtime, size_t bytes, size_t characters) {
    constexpr size_t kAsciiBytesPerStep = 64;
    runtime.spend(bytes / kAsciiBytesPerStep + 2 * (bytes - std::min(bytes, characters)));
}

size_t lengthOf(Runtime& runtime, std::string_view text) {
    const size_t count = characterCount(text);
    spendOnCounting(runtime, text.size(), count);
    return count;
}

std::string slice(Runtime& runtime, std::string_view text, size_t first, size_t count) {
    const size_t start = byteOfCharacter(text, first);
    spendOnCounting(runtime, start, first);
    const std::string_view part = text.substr(start, byteOfCharacter(text.substr(start), count));
    spendOnCounting(runtime, part.size(), count);
    // Past the end, fewer characters were counted than were asked for.
    if (start + part.size() == text.size())
        lengthOf(runtime, start == text.size() ? text : part);
    return std::string(part);
}

std::string tokenAt(Runtime& runtime, Text text, double index, Text separator) {
    TextParts parts(runtime, text, separator);
    std::optional<std::string_view> part = index >= 0 ? parts.next() : std::nullopt;
    for (size_t left = asCount(index); part && left > 0; --left)
        part = parts.next();
    return std::string(part.value_or(""));
}

size_t tokenCount(Runtime& runtime, Text text, Text separator) {
    size_t count = 0;
    for (TextParts parts(runtime, text, separator); parts.next();)
        ++count;
    return count;
}

// At its worst, a search compares every part of one text with the whole of the other.
void spendOnSearch(Runtime& runtime, Text text, Text wanted) {
    constexpr size_t kBytesPerStep = 256;
    runtime.spend(text.size() + text.size() / kBytesPerStep * wanted.size());
}

double findIgnoringCase(Runtime& runtime, Text text, Text wanted) {
    spendOnSearch(runtime, text, wanted);
    const std::string lower = lowerCase(text);
    const size_t at = lower.find(lowerCase(wanted));
    return at == std::string::npos ? -1 : static_cast<double>(characterCount(std::string_view(lower).substr(0, at)));
}

std::string replaceIgnoringCase(Runtime& runtime, Text text, Text wanted, Text replacement) {
    if (wanted.empty())
        return text;
    spendOnSearch(runtime, text, wanted);
    // A letter and its lower case can differ in bytes, so the two texts are walked by characters.
    const std::string lower = lowerCase(text);
    const std::string lowerWanted = lowerCase(wanted);
    const size_t wantedLength = characterCount(wanted);
    std::string_view rest = text;
    std::string result;
    for (size_t from = 0, at = lower.find(lowerWanted); at != std::string::npos; at = lower.find(lowerWanted, from)) {
        const size_t kept = byteOfCharacter(rest, characterCount(std::string_view(lower).substr(from, at - from)));
        result.append(rest.substr(0, kept)).append(replacement);
        rest.remove_prefix(kept);
        rest.remove_prefix(byteOfCharacter(rest, wantedLength));
        from = at + lowerWanted.size();
        if (result.size() > Runtime::kMaxTextBytes)
            break;
    }
    runtime.spendOnText(result.size() + rest.size());
    return result.append(rest);
}

std::string zeroPadded(double number, double digits) {
    constexpr size_t kMostDigits = 100;
    const std::string whole = numberText(std::floor(std::abs(number)));
    const size_t width = std::max(std::min(asCount(digits), kMostDigits), whole.size());
    return std::string(number <= -1 ? "-" : "").append(width - whole.size(), '0').append(whole);
}

std::string withDecimals(double number, double count) {
    constexpr size_t kMostDecimals = 10;
    const size_t decimals = std::min(asCount(count), kMostDecimals);
    std::string text = roundedNumberText(number, static_cast<int>(decimals));
    if (decimals == 0 || text.find_first_not_of("-.0123456789") != std::string::npos)
        return text;
    if (text.find('.') == std::string::npos)
        text += '.';
    return text.append(decimals - (text.size() - text.find('.') - 1), '0');
}

void declareTextParts(KindBuilder& system) {
    constexpr Phrase kText = TR("Parameters", "text");
    constexpr Phrase kCount = TR("Parameters", "count");
    constexpr Phrase kSeparator = TR("Parameters", "separator");
    system.countsItsScans(true);
    system.expression(
        "len", TR("TextFunctions", "The number of characters."),
        [](Runtime& runtime, Text text) { return lengthOf(runtime, text); }, kText);
    system.expression(
        "left", TR("TextFunctions", "The first characters."),
        [](Runtime& runtime, Text text, double count) { return slice(runtime, text, 0, asCount(count)); }, kText,
        kCount);
    system.expression(
        "right", TR("TextFunctions", "The last characters."),
        [](Runtime& runtime, Text text, double count) {
            const size_t all = lengthOf(runtime, text);
            return slice(runtime, text, all - std::min(all, asCount(count)), all);
        },
        kText, kCount);
    system.expression(
        "mid", TR("TextFunctions", "Some characters, from a position that counts from 0."),
        [](Runtime& runtime, Text text, double first, double count) {
            return slice(runtime, text, asCount(first), asCount(count));
        },
        kText, TR("Parameters", "from"), kCount);
    system.expression(
        "tokenat", TR("TextFunctions", "One of the parts of a text between separators, counting from 0."),
        [](Runtime& runtime, Text text, double index, Text separator) {
            return tokenAt(runtime, text, index, separator);
        },
        kText, TR("Parameters", "index"), kSeparator);
    system.expression(
        "tokencount", TR("TextFunctions", "How many parts a text has between separators."),
        [](Runtime& runtime, Text text, Text separator) { return tokenCount(runtime, text, separator); }, kText,
        kSeparator);
    system.countsItsScans(false);
}

} // namespace

void declareSystemText(KindBuilder& system) {
    constexpr Phrase kText = TR("Parameters", "text");
    constexpr Phrase kNumber = TR("Parameters", "number");
    constexpr Phrase kCount = TR("Parameters", "count");
    constexpr Phrase kWanted = TR("Parameters", "find");
    system.category(TR("Text", "Text"));
    system.expression(
        "int", TR("Math", "Rounded down to a whole number."), [](double number) { return std::floor(number); },
        kNumber);
    system.expression(
        "int", TR("TextFunctions", "The whole number that the text starts with, or 0."),
        [](Text text) { return std::trunc(leadingNumberOf(text)); }, kText);
    system.expression(
        "int", TR("Math", "Rounded down to a whole number."),
        [](const NumberOrName& value) {
            const auto* text = std::get_if<std::string>(&value);
            return text != nullptr ? std::trunc(leadingNumberOf(*text)) : std::floor(numberIn(value));
        },
        TR("Parameters", "value"));
    system.expression(
        "float", TR("TextFunctions", "The number that the text starts with, or 0."),
        [](Text text) { return leadingNumberOf(text); }, kText);
    system.expression(
        "float", TR("TextFunctions", "The number itself."), [](double number) { return number; }, kNumber);
    system.expression(
        "str", TR("TextFunctions", "The number as text, with all its decimals."),
        [](double number) { return numberText(number); }, kNumber);
    system.expression("str", TR("TextFunctions", "The text itself."), [](Text text) { return text; }, kText);
    system.expression(
        "str", TR("TextFunctions", "The number as text, with all its decimals."),
        [](const NumberOrName& value) {
            return std::holds_alternative<double>(value) ? numberText(numberIn(value)) : textIn(value);
        },
        TR("Parameters", "value"));
    system.expression(
        "float", TR("TextFunctions", "The number that the text starts with, or 0."),
        [](const NumberOrName& value) {
            return std::holds_alternative<double>(value) ? numberIn(value) : leadingNumberOf(textIn(value));
        },
        TR("Parameters", "value"));
    system.expression(
        "decimals", TR("TextFunctions", "The number as text, with exactly so many decimals, such as 2.50."),
        [](double number, double count) { return withDecimals(number, count); }, kNumber, kCount);
    system.expression(
        "findcase", TR("TextFunctions", "Like find, but capitals count."),
        [](Runtime& runtime, Text text, Text wanted) {
            spendOnSearch(runtime, text, wanted);
            const size_t at = text.find(wanted);
            return at != std::string::npos ? static_cast<double>(characterCount(std::string_view(text).substr(0, at)))
                                           : -1;
        },
        kText, kWanted);
    system.expression(
        "repeat", TR("TextFunctions", "The text so many times over, such as a heart for each life."),
        [](Runtime& runtime, Text text, double count) {
            runtime.spendOnText(cappedProduct(text.size(), asCount(count)));
            runtime.spend(text.empty() ? 0 : asCount(count));
            std::string result;
            while (result.size() < text.size() * asCount(count))
                result += text;
            return result;
        },
        kText, kCount);
    system.expression(
        "zeropad", TR("TextFunctions", "A whole number with zeros in front, such as 007."),
        [](double number, double digits) { return zeroPadded(number, digits); }, kNumber, TR("Parameters", "digits"));
    system.expression("newline", TR("TextFunctions", "A line break."), [] { return std::string("\n"); });
    system.expression(
        "trim", TR("TextFunctions", "Without the spaces at its ends."),
        [](Text text) { return std::string(trimmed(text)); }, kText);
    system.expression(
        "uppercase", TR("TextFunctions", "In capital letters."),
        [](Runtime& runtime, Text text) {
            runtime.spend(text.size());
            return upperCase(text);
        },
        kText);
    system.expression(
        "lowercase", TR("TextFunctions", "In small letters."),
        [](Runtime& runtime, Text text) {
            runtime.spend(text.size());
            return lowerCase(text);
        },
        kText);
    declareTextParts(system);
    system.expression(
        "find", TR("TextFunctions", "Where one text first appears in another, from 0, or -1. Capitals do not count."),
        [](Runtime& runtime, Text text, Text wanted) { return findIgnoringCase(runtime, text, wanted); }, kText,
        kWanted);
    system.expression(
        "replace", TR("TextFunctions", "The text with every match replaced. Capitals do not count."),
        [](Runtime& runtime, Text text, Text wanted, Text replacement) {
            return replaceIgnoringCase(runtime, text, wanted, replacement);
        },
        kText, kWanted, TR("Parameters", "replacement"));
}

} // namespace topple
