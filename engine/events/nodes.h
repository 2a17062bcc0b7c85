#pragma once

#include "engine/events/runtime.h"
#include "eventsheets/expression.h"

#include <array>

// Compiled expressions. A number can be worked out for one instance, or for a batch of them in one tight loop.
namespace topple {

// Small enough for every buffer of an expression to stay in the processor's first cache.
inline constexpr size_t kBatchSize = 256;
using Lanes = std::array<double, kBatchSize>;

// Some of the picked instances of one object.
struct Batch {
    Pickable type;
    size_t first = 0; // A position in the picks.
    size_t count = 0;
    const Row* rows = nullptr; // Null when all of an object are picked: then a position is a row.

    Row row(size_t lane) const { return rows != nullptr ? rows[lane] : static_cast<Row>(first + lane); }
};

// What an expression's value depends on. Each level includes those before it.
enum class Dependence {
    Nothing,
    GameState, // The same for every instance of one step.
    Instance,  // Worked out afresh for each instance.
    Order,     // Draws random numbers, calls a function or looks at other instances: it cannot run in batches.
};

class Node {
public:
    explicit Node(Dependence dependence) : dependence_(dependence) {}
    virtual ~Node() = default;

    Dependence dependence() const { return dependence_; }
    bool varies() const { return dependence_ >= Dependence::Instance; }

private:
    Dependence dependence_;
};

class NumberNode : public Node {
public:
    using Node::Node;

    // For the instance at the runtime's cursor.
    virtual double value(Runtime& runtime) const = 0;
    // One for each of the batch: in `buffer`, or straight from a column.
    virtual const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const;
};

class TextNode : public Node {
public:
    using Node::Node;

    virtual std::string value(Runtime& runtime) const = 0;
};

// A number or a text: an element or an image point as events name it, or what an array holds.
using NumberOrName = std::variant<double, std::string>;

// Text that is no number gives NaN.
double numberIn(const NumberOrName& value);
std::string textIn(NumberOrName value);

class AnyNode : public Node {
public:
    using Node::Node;
    virtual NumberOrName value(Runtime& runtime) const = 0;
};

using AnyPtr = std::shared_ptr<const AnyNode>;
using NumberPtr = std::shared_ptr<const NumberNode>;
using TextPtr = std::shared_ptr<const TextNode>;

// A compiled expression: one of the three.
struct Operand {
    NumberPtr number;
    TextPtr text;
    AnyPtr any;

    const Node& node() const;
    NumberOrName value(Runtime& runtime) const;
};

Dependence dependenceOf(const std::vector<Operand>& operands, Dependence atLeast = Dependence::Nothing);

inline bool isTrue(double number) {
    return number < 0 || number > 0;
}

// Which instance `Ball.X` or `Ball(n).X` is about.
struct InstanceSource {
    // An object, and where in its table the kind, behavior or variable that is meant starts.
    struct Member {
        Table* table = nullptr;
        FieldBase base;
    };

    Pickable type;
    std::vector<Member> members; // One, unless it is a family.
    NumberPtr index;             // Null for the picked one.

    Instance at(Row row) const {
        const Member& member = members[memberOfRow(row)];
        return {*member.table, rowInMember(row), member.base};
    }

    Dependence dependence() const { return index ? Dependence::Order : Dependence::Instance; }
    std::optional<Row> row(Runtime& runtime) const { return index ? indexedRow(runtime) : runtime.rowAtCursor(type); }
    std::optional<Row> indexedRow(Runtime& runtime) const;
};

NumberPtr constantNumber(double number);
// Nothing unless the node was made by constantNumber.
std::optional<double> constantValueOf(const NumberNode& node);
TextPtr constantText(std::string text);
Operand readVariable(VariableSlot slot);
// `column` counts from the source's base.
Operand readColumn(InstanceSource source, ValueType type, size_t column);

NumberPtr negation(NumberPtr operand);
// Any operator on numbers, & on text, and comparisons of either.
Operand binary(Operator op, Operand left, Operand right);
Operand conditional(NumberPtr test, Operand whenTrue, Operand whenFalse);

enum class Rounding { None, ForDisplay };
TextPtr asText(Operand operand, Rounding rounding = Rounding::ForDisplay);
// Text that is no number gives NaN.
NumberPtr asNumber(Operand operand);
// The same value, for something that will look through it: a text spends the steps for that.
Operand scanned(Operand operand);

// Unlike std::make_shared, this compiles one control block for all the many classes that share a base.
template <class Base, class Derived, class... Arguments>
std::shared_ptr<Base> makeAs(Arguments&&... arguments) {
    return std::shared_ptr<Base>(static_cast<Base*>(new Derived(std::forward<Arguments>(arguments)...)));
}

template <class Value, class Base, class Compute>
class ComputedNode final : public Base {
public:
    ComputedNode(Dependence dependence, Compute compute) : Base(dependence), compute_(std::move(compute)) {}
    Value value(Runtime& runtime) const override { return compute_(runtime); }

private:
    Compute compute_;
};

// For what has no faster way than one instance at a time.
template <class Compute>
NumberPtr computedNumber(Dependence dependence, Compute compute) {
    return makeAs<const NumberNode, ComputedNode<double, NumberNode, Compute>>(dependence, std::move(compute));
}

template <class Compute>
TextPtr computedText(Dependence dependence, Compute compute) {
    return makeAs<const TextNode, ComputedNode<std::string, TextNode, Compute>>(dependence, std::move(compute));
}

template <class Compute>
AnyPtr computedAny(Dependence dependence, Compute compute) {
    return makeAs<const AnyNode, ComputedNode<NumberOrName, AnyNode, Compute>>(dependence, std::move(compute));
}

} // namespace topple
