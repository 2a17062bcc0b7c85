#include "editor/body/item_references.h"

#include "eventsheets/references.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

struct ItemUseFinder {
    const ItemOwner& owner;
    const std::string& name;
    std::vector<Reference> found;

    void visit(const std::vector<CheckedEvent>& events) {
        for (const CheckedEvent& event : events) {
            for (const auto* list : {&event.conditions, &event.actions})
                for (const CheckedInstruction& instruction : *list)
                    if (instruction.object != nullptr && instruction.object->id == owner.object)
                        visit(event, instruction);
            visit(event.children);
        }
    }

    void visit(const CheckedEvent& event, const CheckedInstruction& instruction) {
        for (const CheckedArgument& argument : instruction.arguments)
            if (argument.parameter->suggestions == owner.kind && argument.expression)
                visit(*argument.expression, {event.source->id, event.number, instruction.source->id,
                                             Reference::Site::InExpression, argument.parameter->id});
    }

    void visit(const Expression& expression, Reference here) {
        here.span = expression.span;
        if (expression.kind == Expression::Kind::Text && sameName(expression.text, name))
            found.push_back(here);
        if (expression.kind == Expression::Kind::Conditional)
            for (const size_t branch : {1U, 2U})
                visit(expression.operands[branch], here);
    }
};

} // namespace

void redirectItemUses(Project& draft, const Catalogue& catalogue, const ItemOwner& owner, const std::string& oldName,
                      const std::string& newValue) {
    const Symbols symbols = symbolsOf(draft, catalogue);
    for (Shared<Sheet>& sheet : draft.sheets) {
        ItemUseFinder finder{owner, oldName};
        finder.visit(checkSheet(*sheet, symbols));
        if (!finder.found.empty())
            rewriteReferences(sheet.edit(), finder.found, newValue);
    }
}

} // namespace topple
