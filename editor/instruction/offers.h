#pragma once

#include "eventsheets/symbols.h"

#include <QString>
#include <functional>

namespace topple {

// Something to choose in the dialog: a condition or action of an object, or with no descriptor the object itself.
struct Offer {
    std::string object;
    std::string behavior;
    const InstructionDescriptor* descriptor = nullptr;

    // Its category, after the name of its behavior if it has one.
    QString heading() const;
    bool operator==(const Offer&) const = default;
};

// Whether a condition or action can stand where it is asked for. Only its role and `needsFunction` may decide that.
using OfferTest = std::function<bool(const Offer&)>;

// Those that have anything to offer, System first.
std::vector<Offer> objectOffers(const Symbols& symbols, bool areConditions);
// Grouped by heading, with the behaviors' first: they are what the object was given them for.
std::vector<Offer> instructionOffers(const ObjectSymbol& object, bool areConditions);
// The objects and instructions that match every word, by their names or their other names, the best first. Those that
// are not usable come last, after those that match only through their help. Apart from that, those of `preferredObject`
// come before all, then names that were typed in full. Among equals, the one that is declared first wins.
// If nothing matches, slips of the finger are forgiven, and words such as "the" are passed over.
std::vector<Offer> searchOffers(const Symbols& symbols, bool areConditions, const QString& words,
                                const std::string& preferredObject, const OfferTest& isUsable = {});

// The instruction for an offer. It keeps what it can of `earlier`: its id, its flags, the values of parameters that
// both have, and keys that this version does not know.
Instruction instructionFor(const Offer& offer, const Instruction& earlier, const InstructionDescriptor* ofEarlier);

} // namespace topple
