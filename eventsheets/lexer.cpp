#include "eventsheets/lexer.h"

#include "base/number_text.h"
#include "base/text.h"

namespace topple {
namespace {

bool isDigitAt(std::string_view source, size_t at) {
    return at < source.size() && source[at] >= '0' && source[at] <= '9';
}

bool isSpace(char32_t character) {
    return character == U' ' || character == U'\t' || character == U'\n' || character == U'\r' ||
           character == U'\u00A0';
}

Token lexText(std::string_view source, size_t begin) {
    std::string text;
    for (size_t at = begin + 1; at < source.size(); ++at) {
        if (source.substr(at).starts_with("\"\""))
            ++at;
        else if (source[at] == '"')
            return {TokenKind::Text, {begin, at + 1}, text};
        text += source[at];
    }
    return {TokenKind::UnclosedText, {begin, source.size()}, text};
}

// As word processors and phones type them. Which of them opens and which closes differs between languages.
bool isCurlyQuoteAt(std::string_view source, size_t at) {
    const std::string_view rest = source.substr(at);
    return rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„");
}

Token lexCurlyText(std::string_view source, size_t begin) {
    constexpr size_t kQuoteBytes = std::string_view("“").size();
    const size_t first = begin + kQuoteBytes;
    for (size_t at = first; at < source.size(); ++at)
        if (isCurlyQuoteAt(source, at))
            return {TokenKind::Text, {begin, at + kQuoteBytes}, std::string(source.substr(first, at - first))};
    return {TokenKind::UnclosedText, {begin, source.size()}, std::string(source.substr(first))};
}

size_t endOfName(std::string_view source, size_t at) {
    for (size_t next = at; at < source.size() && isNameCharacter(nextCharacter(source, next));)
        at = next;
    return at;
}

Token lexToken(std::string_view source, size_t begin) {
    const auto upTo = [&](TokenKind kind, size_t end) {
        return Token{kind, {begin, end}, std::string(source.substr(begin, end - begin))};
    };
    if (source[begin] == '"')
        return lexText(source, begin);
    if (isCurlyQuoteAt(source, begin))
        return lexCurlyText(source, begin);
    if (isDigitAt(source, begin) || (source[begin] == '.' && isDigitAt(source, begin + 1)))
        return upTo(TokenKind::Number, begin + parseLeadingNumber(source.substr(begin)).value().length);
    if (const size_t end = endOfName(source, begin); end > begin)
        return upTo(TokenKind::Name, end);
    for (const std::string_view symbol : {"<>", "<=", ">=", "!=", "==", "&&", "||"})
        if (source.substr(begin).starts_with(symbol))
            return upTo(symbol[0] == '<' || symbol[0] == '>' ? TokenKind::Symbol : TokenKind::Invalid, begin + 2);
    if (std::string_view("+-*/%^&|=<>?:(),.").find(source[begin]) != std::string_view::npos)
        return upTo(TokenKind::Symbol, begin + 1);
    size_t end = begin;
    nextCharacter(source, end);
    return upTo(TokenKind::Invalid, end);
}

} // namespace

std::vector<Token> tokenize(std::string_view source) {
    constexpr size_t kUsualMostTokens = 16;
    std::vector<Token> tokens;
    tokens.reserve(std::min(source.size() + 1, kUsualMostTokens));
    for (size_t at = 0; at < source.size();) {
        size_t next = at;
        if (!isSpace(nextCharacter(source, next))) {
            tokens.push_back(lexToken(source, at));
            next = tokens.back().span.end;
        }
        at = next;
    }
    tokens.push_back({TokenKind::End, {source.size(), source.size()}, {}});
    return tokens;
}

std::string quotedText(std::string_view text) {
    std::string result = "\"";
    for (const char byte : text)
        result.append(byte == '"' ? 2 : 1, byte);
    return result + '"';
}

} // namespace topple
