#include "eventsheets/expression.h"

#include "base/number_text.h"

#include <array>

namespace topple {
namespace {

// Checking, compiling and running all recurse, so this is what keeps the stack safe.
constexpr size_t kMaxExpressionDepth = 200;
constexpr size_t kMostExpressionBytes = 1'000'000;

struct OperatorSyntax {
    std::string_view symbol;
    Operator op;
    int tightness;
};

constexpr std::array<OperatorSyntax, 14> kOperators{{
    {"|", Operator::Or, 1},
    {"&", Operator::And, 2},
    {"=", Operator::Equal, 3},
    {"<>", Operator::NotEqual, 3},
    {"<", Operator::Less, 3},
    {"<=", Operator::LessOrEqual, 3},
    {">", Operator::Greater, 3},
    {">=", Operator::GreaterOrEqual, 3},
    {"+", Operator::Add, 4},
    {"-", Operator::Subtract, 4},
    {"*", Operator::Multiply, 5},
    {"/", Operator::Divide, 5},
    {"%", Operator::Remainder, 5},
    {"^", Operator::Power, 6},
}};

const OperatorSyntax* operatorOf(const Token& token) {
    for (const OperatorSyntax& syntax : kOperators)
        if (token.is(syntax.symbol))
            return &syntax;
    return nullptr;
}

Message explainStray(const Token& token) {
    for (const auto& [typed, meant] :
         {std::pair{"!=", "<>"}, {"==", "="}, {"&&", "&"}, {"||", "|"}, {"−", "-"}, {"×", "*"}})
        if (token.text == typed)
            return {TR("Expressions", "Write “{0}” instead of “{1}”."), std::string(meant), token.text};
    for (const char* quote : {"'", "‘", "’", "«"})
        if (token.text == quote)
            return TR("Expressions", "Put text between straight double quotes, like \"this\".");
    if (token.is(","))
        return TR("Expressions", "A comma cannot stand here. Write decimals with a point, as in 1.5.");
    if (token.is(")"))
        return TR("Expressions", "This “)” has no “(” before it.");
    if (token.kind == TokenKind::Symbol || token.kind == TokenKind::Invalid)
        return {TR("Expressions", "“{0}” cannot stand here."), token.text};
    return TR("Expressions", "An operator, such as + or &, is missing before this. Text goes between double quotes.");
}

class Parser {
public:
    Parser(std::string_view source, std::vector<Diagnostic>& diagnostics)
        : tokens_(tokenize(source)), diagnostics_(diagnostics) {}

    Expression parseAll() {
        Expression whole = parseConditional();
        if (peek().kind != TokenKind::End)
            stop(explainStray(peek()), peek().span);
        return whole;
    }

private:
    const Token& peek() const { return tokens_[next_]; }

    const Token& advance() {
        const Token& token = peek();
        next_ = std::min(next_ + 1, tokens_.size() - 1);
        end_ = token.span.end;
        return token;
    }

    bool accept(std::string_view symbol) {
        const bool isThere = peek().is(symbol);
        if (isThere)
            advance();
        return isThere;
    }

    // Skips the rest, so that one mistake gives one message.
    void stop(Message message, Span span) {
        if (!hasStopped_)
            diagnostics_.push_back({Severity::Error, std::move(message), span});
        hasStopped_ = true;
        next_ = tokens_.size() - 1;
    }

    void stopAsTooDeep(Span span) {
        stop(TR("Expressions", "This expression is too long or too deeply nested. Split it up."), span);
    }

    void close(Span opening) {
        if (accept(")"))
            return;
        if (peek().kind == TokenKind::End)
            stop(TR("Expressions", "This “(” is never closed."), opening);
        else
            stop(explainStray(peek()), peek().span);
    }

    template <class... Operands>
    Expression combine(Expression::Kind kind, size_t begin, Operands... operands) {
        Expression result{.kind = kind, .span = {begin, end_}, .depth = std::max({operands.depth...}) + 1};
        (result.operands.push_back(std::move(operands)), ...);
        if (result.depth > kMaxExpressionDepth)
            stopAsTooDeep(result.span);
        return result;
    }

    Expression nested(Expression (Parser::*parse)()) {
        if (++nesting_ > kMaxExpressionDepth)
            stopAsTooDeep(peek().span);
        Expression result = (this->*parse)();
        --nesting_;
        return result;
    }

    Expression parseConditional() {
        const size_t begin = peek().span.begin;
        Expression test = parseBinary(1);
        const Span question = peek().span;
        if (!accept("?"))
            return test;
        Expression whenTrue = nested(&Parser::parseConditional);
        if (!accept(":"))
            stop(TR("Expressions", "This “?” needs a “:”, as in: test ? a : b"), question);
        Expression whenFalse = nested(&Parser::parseConditional);
        return combine(Expression::Kind::Conditional, begin, std::move(test), std::move(whenTrue),
                       std::move(whenFalse));
    }

    Expression parseBinary(int loosest) {
        const size_t begin = peek().span.begin;
        Expression left = parseUnary();
        for (const auto* syntax = operatorOf(peek()); syntax != nullptr && syntax->tightness >= loosest;
             syntax = operatorOf(peek())) {
            advance();
            Expression right = parseBinary(syntax->tightness + 1);
            left = combine(Expression::Kind::Binary, begin, std::move(left), std::move(right));
            left.op = syntax->op;
        }
        return left;
    }

    Expression parseUnary() {
        const size_t begin = peek().span.begin;
        if (accept("+"))
            return nested(&Parser::parseUnary);
        if (!accept("-"))
            return parsePrimary();
        Expression operand = nested(&Parser::parseUnary);
        return combine(Expression::Kind::Negation, begin, std::move(operand));
    }

    Expression parsePrimary() {
        if (peek().kind == TokenKind::Name)
            return parseName();
        const Span before = next_ > 0 ? tokens_[next_ - 1].span : Span{};
        const Token& token = advance();
        if (token.kind == TokenKind::Number)
            return {.kind = Expression::Kind::Number,
                    .span = token.span,
                    .number = parseLeadingNumber(token.text).value().value};
        if (token.kind == TokenKind::Text)
            return {.kind = Expression::Kind::Text, .span = token.span, .text = token.text};
        if (token.is("(")) {
            Expression inner = nested(&Parser::parseConditional);
            close(token.span);
            return inner;
        }
        if (token.kind == TokenKind::UnclosedText)
            stop(TR("Expressions", "This text has no closing quote."), token.span);
        else if (tokens_.size() == 1)
            stop(TR("Expressions", "Type a value."), token.span);
        else if (token.kind == TokenKind::End || (token.is(")") && before.end > 0))
            stop(TR("Expressions", "A value is missing after this."), before);
        else
            stop(explainStray(token), token.span);
        return {.span = token.span};
    }

    Expression parseName() {
        Expression result{.kind = Expression::Kind::Name, .span = peek().span};
        do {
            if (peek().kind != TokenKind::Name) {
                stop(TR("Expressions", "A name is missing after this dot."), tokens_[next_ - 1].span);
                break;
            }
            const Token& name = advance();
            NamePart part{name.text, name.span};
            const Span opening = peek().span;
            part.hasParentheses = accept("(");
            if (part.hasParentheses && !accept(")")) {
                do {
                    part.arguments.push_back(nested(&Parser::parseConditional));
                    result.depth = std::max(result.depth, part.arguments.back().depth + 1);
                } while (accept(","));
                close(opening);
            }
            result.path.push_back(std::move(part));
        } while (accept("."));
        result.span.end = end_;
        if (result.depth > kMaxExpressionDepth)
            stopAsTooDeep(result.span);
        return result;
    }

    std::vector<Token> tokens_;
    std::vector<Diagnostic>& diagnostics_;
    size_t next_ = 0;
    size_t end_ = 0;
    size_t nesting_ = 0;
    bool hasStopped_ = false;
};

} // namespace

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

Expression parseExpression(std::string_view source, std::vector<Diagnostic>& diagnostics) {
    if (source.size() <= kMostExpressionBytes)
        return Parser(source, diagnostics).parseAll();
    diagnostics.push_back(
        {Severity::Error,
         {TR("Expressions", "This expression is longer than {0} bytes. Keep a long text in a data file."),
          std::to_string(kMostExpressionBytes)}});
    return {};
}

} // namespace topple
