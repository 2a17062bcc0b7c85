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
                    visit(event, instruction);
            visit(event.children);
        }
    }

    bool isAboutOwner(const CheckedInstruction& instruction, const ParameterDescriptor& parameter) const {
        const auto isOwner = [this](const ObjectSymbol* object) {
            return object != nullptr && object->id == owner.object;
        };
        // That one is a point of the object in the first parameter.
        if (parameter.id == "targetPoint")
            return owner.kind == Suggestions::ImagePoints && isOwner(instruction.arguments.front().object);
        return parameter.suggestions == owner.kind && isOwner(instruction.object);
    }

    void visit(const CheckedEvent& event, const CheckedInstruction& instruction) {
        for (const CheckedArgument& argument : instruction.arguments)
            if (argument.expression && isAboutOwner(instruction, *argument.parameter))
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
