#pragma once

#include "eventsheets/check_instruction.h"
#include "eventsheets/references.h"

#include <functional>

// Everything that an instruction or an expression names. Quoted text counts only where it can be nothing but a name:
// as the value of a layer, as what LayerOpacity is given, or as what LayoutName is compared with.
namespace topple {

struct Mention {
    Referent::Kind kind = Referent::Kind::Object;
    std::string_view name;
    const ObjectSymbol* owner = nullptr;
    EventId declaration;

    bool isOf(const Referent& referent) const;
    Referent referent() const;
};

// The reference has all but its event.
using MentionVisitor = std::function<void(const Mention& mention, const Reference& reference)>;

// An object that is gone is mentioned too.
void visitMentions(const CheckedInstruction& instruction, const Scope& scope, const MentionVisitor& visit);
void visitMentions(const Expression& expression, const MentionVisitor& visit);
// What the expression's value is the name of, if anything. The name itself is left empty.
std::optional<Mention> kindOfNameGivenBy(const Expression& expression);

} // namespace topple
