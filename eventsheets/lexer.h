#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace topple {

// Bytes [begin, end) of an expression's text.
struct Span {
    size_t begin = 0;
    size_t end = 0;

    bool operator==(const Span&) const = default;
};

enum class TokenKind { Number, Text, UnclosedText, Name, Symbol, Invalid, End };

struct Token {
    TokenKind kind = TokenKind::End;
    Span span;
    std::string text; // For Text, without its quotes.

    bool is(std::string_view symbol) const { return kind == TokenKind::Symbol && text == symbol; }
};

// Never fails, and always ends with an End token.
std::vector<Token> tokenize(std::string_view source);

// The expression whose value is this text.
std::string quotedText(std::string_view text);

} // namespace topple
