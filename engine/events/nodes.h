#pragma once

#include "engine/events/runtime.h"
#include "eventsheets/expression.h"

#include <array>

// Compiled expressions. A number can be worked out for one instance, or for a batch of them in one tight loop.
namespace topple {

class LanePlan;
class NumberNode;
using NumberPtr = std::shared_ptr<const NumberNode>;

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

// What a node is, if that is so simple that it can be read without a call.
struct Leaf {
    enum class Kind : std::uint8_t { None, Constant, Variable, Column };

    Kind kind = Kind::None;
    Pickable type;
    double constant = 0;
    size_t index = 0; // Of the variable or the column.
    const Table* table = nullptr;
};

class NumberNode : public Node {
public:
    using Node::Node;

    // For the instance at the runtime's cursor.
    virtual double value(Runtime& runtime) const = 0;
    // One for each of the batch: in `buffer`, or straight from a column.
    virtual const double* values(Runtime& runtime, const Batch& batch, Lanes& buffer) const;

    // The same expression for the plan's lanes, or null if this one will do as it is. Most refuse.
    virtual NumberPtr forLanes(LanePlan& plan) const;
    // If it is that number variable plus or minus something: what is added.
    virtual NumberPtr amountAddedTo(size_t /*variable*/) const { return nullptr; }
    virtual Leaf leaf() const { return {}; }
};

// A node, held by one that reads it often. Most operands are leaves, and then the node itself is never touched.
class QuickNumber {
public:
    explicit QuickNumber(NumberPtr node) : leaf_(node ? node->leaf() : Leaf()), node_(std::move(node)) {}

    [[gnu::always_inline]] double value(Runtime& runtime) const {
        if (leaf_.kind == Leaf::Kind::Constant)
            return leaf_.constant;
        if (leaf_.kind == Leaf::Kind::Variable)
            return runtime.state.numbers[leaf_.index];
        if (leaf_.kind == Leaf::Kind::None)
            return node_->value(runtime);
        const Row row = runtime.picks.rowAround(leaf_.type, runtime.cursor);
        return row != Pick::kNoRow ? leaf_.table->numbers(leaf_.index)[row] : 0;
    }
    bool isVariable(size_t index) const { return leaf_.kind == Leaf::Kind::Variable && leaf_.index == index; }
    const NumberPtr& node() const { return node_; }

private:
    Leaf leaf_;
    NumberPtr node_;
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

    // A number for each of the batch, from the column that is so far from the base.
    const double* read(size_t column, const Batch& batch, Lanes& buffer) const;
    void write(const Batch& batch, const double* numbers) const;

    Dependence dependence() const { return index ? Dependence::Order : Dependence::Instance; }
    std::optional<Row> row(Runtime& runtime) const { return index ? indexedRow(runtime) : runtime.rowAtCursor(type); }
    std::optional<Row> indexedRow(Runtime& runtime) const;
};

NumberPtr constantNumber(double number);
// Nothing unless the node was made by constantNumber.
std::optional<double> constantValueOf(const NumberNode& node);
TextPtr constantText(std::string text);
Operand readVariable(VariableSlot slot);
// For a number that neither an instance's own actions nor a variable can change, such as the time.
NumberPtr steadyNumber(double (*read)(const Runtime& runtime));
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
