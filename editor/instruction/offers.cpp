#include "editor/instruction/offers.h"

#include "base/names.h"
#include "editor/core/qt_text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <numeric>
#include <unordered_map>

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
    bool isExact = false;
    int score = 0;

    auto operator<=>(const OfferRank&) const = default;
};

// How one or more texts match what was typed.
struct WordScores {
    std::vector<int> scores; // For each word.
    bool isExact = false;    // A name of which every word was typed.
};

// Each text is looked at once, however many objects have the instruction.
class OfferSearch {
public:
    OfferSearch(const QString& words, bool areConditions)
        : words_(searchable(words).split(u' ', Qt::SkipEmptyParts)), areConditions_(areConditions) {}

    void consider(const ObjectSymbol& object, bool isPreferred) {
        const WordScores ofObject = scoresOf(toQt(object.name), 3);
        const auto matches = [](int score) { return score > 0; };
        if (!isPreferred && std::all_of(ofObject.scores.begin(), ofObject.scores.end(), matches))
            found_.push_back({{.isExact = ofObject.isExact,
                               .score = std::accumulate(ofObject.scores.begin(), ofObject.scores.end(), 0)},
                              &object});
        const bool areCalls = object.name == kFunctionsObject;
        const WordScores ofCalls = scoresOf(areCalls ? QCoreApplication::translate("Offers", "Call") : QString(), 1);
        considerKind({{.isPreferred = isPreferred}, &object}, object.kind, ofObject, ofCalls);
        for (const BehaviorSymbol& behavior : object.behaviors)
            if (canBeSaved(behavior.name))
                considerKind({{.isPreferred = isPreferred}, &object, &behavior}, behavior.kind, ofObject,
                             scoresOf(toQt(behavior.name), 1));
    }

    std::vector<Offer> best(size_t most) {
        std::stable_sort(found_.begin(), found_.end(), [](const Match& a, const Match& b) { return a.rank > b.rank; });
        std::vector<Offer> offers;
        for (size_t index = 0; index < std::min(found_.size(), most); ++index) {
            const Match& match = found_[index];
            offers.push_back({match.object->name, match.behavior != nullptr ? match.behavior->name : std::string(),
                              match.descriptor});
        }
        return offers;
    }

private:
    struct Match {
        OfferRank rank;
        const ObjectSymbol* object = nullptr;
        const BehaviorSymbol* behavior = nullptr;
        const InstructionDescriptor* descriptor = nullptr;
    };
    struct InstructionScores {
        WordScores name;
        WordScores category;
        WordScores help;
    };

    WordScores scoresOf(const QString& text, int weight) const {
        const QString plain = searchable(text);
        WordScores result;
        for (const QString& word : words_)
            result.scores.push_back(weight * scoreOfWord(word, plain));
        const QList<QStringView> parts = QStringView(plain).split(u' ');
        result.isExact =
            std::all_of(parts.begin(), parts.end(), [this](QStringView part) { return words_.contains(part); });
        return result;
    }

    const InstructionScores& scoresOf(const InstructionDescriptor& descriptor) {
        const auto [known, isNew] = instructions_.try_emplace(&descriptor);
        if (isNew)
            known->second = {scoresOf(translated(descriptor.name), 2), scoresOf(translated(descriptor.category), 1),
                             scoresOf(translated(descriptor.help), 1)};
        return known->second;
    }

    void considerKind(const Match& owner, const KindDescriptor* kind, const WordScores& object,
                      const WordScores& heading) {
        if (kind == nullptr)
            return;
        for (const InstructionDescriptor& descriptor : kind->instructions) {
            Match match = owner;
            match.descriptor = &descriptor;
            if (descriptor.isCondition() == areConditions_ && rank(match.rank, scoresOf(descriptor), object, heading))
                found_.push_back(match);
        }
    }

    // False unless every word matches.
    static bool rank(OfferRank& rank, const InstructionScores& own, const WordScores& object,
                     const WordScores& heading) {
        rank.isExact = own.name.isExact;
        for (size_t word = 0; word < object.scores.size(); ++word) {
            const int score =
                std::max({object.scores[word], heading.scores[word], own.name.scores[word], own.category.scores[word]});
            // In whole sentences, the middle of a word would match nearly anything.
            if (score == 0 && own.help.scores[word] < kScoreOfWordStart)
                return false;
            rank.matchesWithoutHelp = rank.matchesWithoutHelp && score > 0;
            rank.score += score;
        }
        return true;
    }

    QStringList words_;
    bool areConditions_;
    std::unordered_map<const InstructionDescriptor*, InstructionScores> instructions_;
    std::vector<Match> found_;
};

bool hasOffers(const ObjectSymbol& object, bool areConditions) {
    const auto isWanted = [&](const InstructionDescriptor& each) { return each.isCondition() == areConditions; };
    return object.kind != nullptr && canBeSaved(object.name) &&
           std::any_of(object.kind->instructions.begin(), object.kind->instructions.end(), isWanted);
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
    for (const ObjectSymbol& object : symbols.objects)
        if (hasOffers(object, areConditions))
            offers.push_back({object.name});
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
    OfferSearch search(words, areConditions);
    for (const ObjectSymbol& object : symbols.objects)
        if (hasOffers(object, areConditions))
            search.consider(object, sameName(object.name, preferredObject));
    constexpr size_t kMostMatches = 100;
    return search.best(kMostMatches);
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
