#include "editor/instruction/offers.h"

#include "base/names.h"
#include "editor/core/qt_text.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

namespace topple {
namespace {

// In a saved instruction the dots part the object, the behavior and the instruction.
bool canBeSaved(const std::string& name) {
    return !name.empty() && name.find('.') == std::string::npos;
}

// Without case and accents, so that "posicion" finds "Posición".
QString searchable(const QString& text) {
    static const QRegularExpression accents(QStringLiteral("\\p{Mn}"));
    return text.normalized(QString::NormalizationForm_D).remove(accents).toCaseFolded();
}

constexpr int kScoreOfWordStart = 3;

// Higher is better, and 0 is no match.
int scoreOfWord(const QString& word, const QString& text) {
    const QString padded = u' ' + text + u' ';
    if (padded.contains(u' ' + word + u' '))
        return 4;
    if (padded.contains(u' ' + word))
        return kScoreOfWordStart;
    return text.contains(word) ? 1 : 0;
}

// Greater is better, and the earlier members weigh more.
struct OfferRank {
    bool matchesWithoutHelp = true;
    bool isPreferred = false;
    int score = 0;

    auto operator<=>(const OfferRank&) const = default;
};

// None unless every word matches.
std::optional<OfferRank> rankOf(const Offer& offer, const QStringList& words, const std::string& preferredObject) {
    const QString object = searchable(toQt(offer.object));
    const bool isObject = offer.descriptor == nullptr;
    const QString name = isObject ? QString() : searchable(translated(offer.descriptor->name));
    const QString heading = isObject ? QString() : searchable(offer.heading());
    const QString help = isObject ? QString() : searchable(translated(offer.descriptor->help));
    OfferRank rank{.isPreferred = sameName(offer.object, preferredObject)};
    int total = 0;
    for (const QString& word : words) {
        const int score =
            std::max({3 * scoreOfWord(word, object), 2 * scoreOfWord(word, name), scoreOfWord(word, heading)});
        // In whole sentences, the middle of a word would match nearly anything.
        if (score == 0 && scoreOfWord(word, help) < kScoreOfWordStart)
            return std::nullopt;
        rank.matchesWithoutHelp = rank.matchesWithoutHelp && score > 0;
        total += score;
    }
    // Among equals the shortest name wins: it is the one that was typed most fully.
    constexpr int kLongestName = 100;
    rank.score = total * kLongestName - std::min(static_cast<int>(name.size()), kLongestName - 1);
    return rank;
}

const ParameterDescriptor* parameterNamed(const InstructionDescriptor* descriptor, std::string_view id) {
    if (descriptor != nullptr)
        for (const ParameterDescriptor& parameter : descriptor->parameters)
            if (sameName(parameter.id, id))
                return &parameter;
    return nullptr;
}

} // namespace

QString Offer::heading() const {
    QString category = translated(descriptor->category);
    if (behavior.empty() || category == toQt(behavior))
        return category;
    return QStringLiteral("%1 · %2").arg(toQt(behavior), category);
}

std::vector<Offer> objectOffers(const Symbols& symbols, bool areConditions) {
    std::vector<Offer> offers;
    for (const ObjectSymbol& object : symbols.objects) {
        const auto isWanted = [&](const InstructionDescriptor& each) { return each.isCondition() == areConditions; };
        if (object.kind != nullptr && canBeSaved(object.name) &&
            std::any_of(object.kind->instructions.begin(), object.kind->instructions.end(), isWanted))
            offers.push_back({object.name});
    }
    return offers;
}

std::vector<Offer> instructionOffers(const ObjectSymbol& object, bool areConditions) {
    QStringList headings;
    QHash<QString, std::vector<Offer>> groups;
    const auto add = [&](const KindDescriptor* kind, const std::string& behavior) {
        for (size_t index = 0; kind != nullptr && index < kind->instructions.size(); ++index) {
            const Offer offer{object.name, behavior, &kind->instructions[index]};
            if (offer.descriptor->isCondition() != areConditions)
                continue;
            const QString heading = offer.heading();
            if (!groups.contains(heading))
                headings.append(heading);
            groups[heading].push_back(offer);
        }
    };
    for (const BehaviorSymbol& behavior : object.behaviors)
        if (canBeSaved(behavior.name))
            add(behavior.kind, behavior.name);
    add(object.kind, {});

    std::vector<Offer> offers;
    for (const QString& heading : headings)
        offers.insert(offers.end(), groups[heading].begin(), groups[heading].end());
    return offers;
}

std::vector<Offer> searchOffers(const Symbols& symbols, bool areConditions, const QString& words,
                                const std::string& preferredObject) {
    const QStringList wanted = searchable(words).split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<OfferRank, Offer>> ranked;
    const auto consider = [&](const Offer& offer) {
        if (const std::optional<OfferRank> rank = rankOf(offer, wanted, preferredObject))
            ranked.emplace_back(*rank, offer);
    };
    for (const Offer& offer : objectOffers(symbols, areConditions)) {
        if (!sameName(offer.object, preferredObject))
            consider(offer);
        for (const Offer& each : instructionOffers(*findNamed(symbols.objects, offer.object), areConditions))
            consider(each);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first > b.first; });

    constexpr size_t kMostMatches = 100;
    std::vector<Offer> offers;
    for (size_t index = 0; index < std::min(ranked.size(), kMostMatches); ++index)
        offers.push_back(ranked[index].second);
    return offers;
}

Instruction instructionFor(const Offer& offer, const Instruction& earlier, const InstructionDescriptor* ofEarlier) {
    Instruction instruction = earlier;
    if (!sameName(earlier.object, offer.object) || !sameName(earlier.behavior, offer.behavior) ||
        !sameName(earlier.name, offer.descriptor->id)) {
        instruction.object = offer.object;
        instruction.behavior = offer.behavior;
        instruction.name = offer.descriptor->id;
    }
    instruction.isInverted = earlier.isInverted && offer.descriptor->canInvert();
    for (const Field& field : earlier.arguments) {
        const ParameterDescriptor* was = parameterNamed(ofEarlier, field.name);
        const ParameterDescriptor* is = parameterNamed(offer.descriptor, field.name);
        // The keys of an unknown instruction are most likely its parameters, which mean nothing to another.
        const bool isForeign = ofEarlier != nullptr || sameName(earlier.name, instruction.name);
        const bool isKept = was != nullptr ? is != nullptr && is->kind == was->kind
                                           : is != nullptr || isForeign || field.name.starts_with('$');
        if (!isKept)
            instruction.arguments.erase(field.name);
    }
    return instruction;
}

} // namespace topple
