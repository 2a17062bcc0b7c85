#include "eventsheets/descriptors.h"

#include "base/text.h"

namespace topple {
namespace {

template <class T, class Test>
const T* findById(const std::vector<T>& items, std::string_view id, Test isWanted) {
    // Nearly every id is spelled as it is declared, and that is much quicker to see.
    for (const T& item : items)
        if (item.id == id && isWanted(item))
            return &item;
    for (const T& item : items)
        if (isWanted(item) && sameName(item.id, id))
            return &item;
    return nullptr;
}

constexpr auto kAnyItem = [](const auto& /*item*/) { return true; };

} // namespace

bool isExpressionKind(ParameterKind kind) {
    return kind <= ParameterKind::NumberOrText;
}

bool isComputableKind(ParameterKind kind) {
    return kind >= ParameterKind::Choice && kind <= ParameterKind::Layout;
}

const PropertyDescriptor* KindDescriptor::findProperty(std::string_view propertyId) const {
    return findById(properties, propertyId, kAnyItem);
}

const InstructionDescriptor* KindDescriptor::findInstruction(std::string_view instructionId, bool isCondition) const {
    return findById(instructions, instructionId, [&](const auto& item) { return item.isCondition() == isCondition; });
}

const KindDescriptor* Catalogue::find(KindRole role, std::string_view id) const {
    return findById(kinds, id, [&](const KindDescriptor& kind) { return kind.role == role; });
}

const Choice* findChoice(const std::vector<Choice>& choices, std::string_view id) {
    return findById(choices, id, kAnyItem);
}

std::string listOfChoices(const std::vector<Choice>& choices) {
    std::string list;
    for (const Choice& choice : choices)
        list += (list.empty() ? "" : ", ") + choice.id;
    return list;
}

} // namespace topple
