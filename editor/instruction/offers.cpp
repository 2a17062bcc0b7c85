#include "editor/instruction/offers.h"

#include "base/names.h"
#include "editor/core/qt_text.h"
#include "editor/instruction/other_names.h"
#include "eventsheets/unconverted.h"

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

constexpr int kScoreOfSlip = 2;
constexpr int kScoreOfWordStart = 3;
constexpr int kWeightOfName = 2;

// Higher is better, and 0 is no match.
int scoreOfWord(const QString& word, const QString& text) {
    const QString padded = u' ' + text + u' ';
    if (padded.contains(u' ' + word + u' '))
        return 4;
    if (padded.contains(u' ' + word))
        return kScoreOfWordStart;
    return text.contains(word) ? 1 : 0;
}

// Whether one letter was left out, added, mistyped or swapped with the next, in typing the word or its beginning.
bool isSlipFor(QStringView typed, QStringView word) {
    const qsizetype same = std::mismatch(typed.begin(), typed.end(), word.begin(), word.end()).first - typed.begin();
    const auto restMatches = [&](qsizetype inTyped, qsizetype inWord) {
        return same + inTyped <= typed.size() && same + inWord <= word.size() &&
               word.mid(same + inWord).startsWith(typed.mid(same + inTyped));
    };
    const bool isSwap = restMatches(2, 2) && typed[same] == word[same + 1] && typed[same + 1] == word[same];
    return isSwap || restMatches(0, 1) || restMatches(1, 0) || restMatches(1, 1);
}

bool isSlipForAny(const QString& typed, const QList<QStringView>& words) {
    constexpr qsizetype kShortestWithSlip = 4;
    return typed.size() >= kShortestWithSlip &&
           std::any_of(words.begin(), words.end(), [&](QStringView word) { return isSlipFor(typed, word); });
}

QStringList withoutFillers(QStringList words) {
    const QStringList fillers =
        searchable(QCoreApplication::translate("Offers", "a an the when if is are to of on my it gets",
                                               "Words that a search for an action ignores"))
            .split(u' ');
    words.removeIf([&](const QString& word) { return fillers.contains(word); });
    return words;
}

bool lacksVariableFor(const InstructionDescriptor& descriptor, const ObjectSymbol& object) {
    return object.variables.empty() &&
           std::any_of(descriptor.parameters.begin(), descriptor.parameters.end(), [](const ParameterDescriptor& each) {
               return each.kind == ParameterKind::InstanceVariable ||
                      each.kind == ParameterKind::ChangedInstanceVariable;
           });
}

// Greater is better, and the earlier members weigh more.
struct OfferRank {
    bool isUsable = true;
    bool matchesWithoutHelp = true;
    bool isPreferred = false;
    bool hasItsVariable = true;
    bool isExact = false;
    int score = 0;
    bool matchesOwnName = true; // And not only another name.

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
    OfferSearch(QStringList words, bool areConditions, bool forgivesSlips, const OfferTest& isUsable)
        : words_(std::move(words)), areConditions_(areConditions), forgivesSlips_(forgivesSlips), isUsable_(isUsable) {}

    void consider(const ObjectSymbol& object, bool isPreferred) {
        WordScores ofObject = scoresOf(toQt(object.name), 3);
        // System and the like have one name in files, and another in each language.
        if (object.kind != nullptr && object.kind->role == KindRole::AlwaysThere)
            if (WordScores inLanguage = scoresOf(translated(object.kind->name), 3); inLanguage.scores > ofObject.scores)
                ofObject = std::move(inLanguage);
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
        std::vector<size_t> order(found_.size());
        std::iota(order.begin(), order.end(), size_t{0});
        const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(order.size(), most));
        std::partial_sort(order.begin(), end, order.end(), [this](size_t a, size_t b) {
            return std::tie(found_[b].rank, a) < std::tie(found_[a].rank, b);
        });
        std::vector<Offer> offers;
        std::transform(order.begin(), end, std::back_inserter(offers),
                       [this](size_t index) { return found_[index].offer(); });
        return offers;
    }

private:
    struct Match {
        OfferRank rank;
        const ObjectSymbol* object = nullptr;
        const BehaviorSymbol* behavior = nullptr;
        const InstructionDescriptor* descriptor = nullptr;

        Offer offer() const { return {object->name, behavior != nullptr ? behavior->name : std::string(), descriptor}; }
    };
    struct InstructionScores {
        WordScores name;
        WordScores category;
        WordScores help;
        WordScores otherNames;
    };

    WordScores scoresOf(const QString& text, int weight) const {
        const QString plain = searchable(text);
        const QList<QStringView> parts = QStringView(plain).split(u' ');
        WordScores result;
        for (const QString& word : words_) {
            const int score = scoreOfWord(word, plain);
            result.scores.push_back(weight *
                                    (score == 0 && forgivesSlips_ && isSlipForAny(word, parts) ? kScoreOfSlip : score));
        }
        result.isExact = std::all_of(parts.begin(), parts.end(), [this](QStringView part) { return wasTyped(part); });
        return result;
    }

    bool wasTyped(QStringView part) const {
        return std::any_of(words_.begin(), words_.end(), [&](const QString& word) {
            return word == part ||
                   (forgivesSlips_ && std::abs(word.size() - part.size()) <= 1 && isSlipForAny(word, {part}));
        });
    }

    // The middle of a word does not count: the list shows nothing that would explain the match.
    WordScores scoresOfOtherNames(const QStringList& names) const {
        WordScores best{std::vector<int>(static_cast<size_t>(words_.size()))};
        for (const QString& name : names) {
            const WordScores one = scoresOf(name, kWeightOfName);
            best.isExact = best.isExact || one.isExact;
            for (size_t word = 0; word < one.scores.size(); ++word)
                if (one.scores[word] > kWeightOfName)
                    best.scores[word] = std::max(best.scores[word], one.scores[word]);
        }
        return best;
    }

    const InstructionScores& scoresOf(const KindDescriptor& kind, const InstructionDescriptor& descriptor) {
        const auto [known, isNew] = instructions_.try_emplace(&descriptor);
        if (isNew)
            known->second = {scoresOf(translated(descriptor.name), kWeightOfName),
                             scoresOf(translated(descriptor.category), 1), scoresOf(translated(descriptor.help), 1),
                             scoresOfOtherNames(otherNamesOf(kind, descriptor))};
        return known->second;
    }

    bool isUsable(const Match& match) {
        const auto [known, isNew] = usable_.try_emplace(match.descriptor, true);
        if (isNew && isUsable_)
            known->second = isUsable_(match.offer());
        return known->second;
    }

    void considerKind(const Match& owner, const KindDescriptor* kind, const WordScores& object,
                      const WordScores& heading) {
        if (kind == nullptr)
            return;
        for (const InstructionDescriptor& descriptor : kind->instructions) {
            Match match = owner;
            match.descriptor = &descriptor;
            if (descriptor.isCondition() != areConditions_ || isUnconverted(descriptor) ||
                !rank(match.rank, scoresOf(*kind, descriptor), object, heading))
                continue;
            match.rank.isUsable = isUsable(match);
            match.rank.hasItsVariable = !lacksVariableFor(descriptor, *match.object);
            found_.push_back(match);
        }
    }

    // False unless every word matches.
    static bool rank(OfferRank& rank, const InstructionScores& own, const WordScores& object,
                     const WordScores& heading) {
        rank.isExact = own.name.isExact || own.otherNames.isExact;
        for (size_t word = 0; word < object.scores.size(); ++word) {
            const int shown =
                std::max({object.scores[word], heading.scores[word], own.name.scores[word], own.category.scores[word]});
            const int score = std::max(shown, own.otherNames.scores[word]);
            rank.matchesOwnName = rank.matchesOwnName && score == shown;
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
    bool forgivesSlips_;
    const OfferTest& isUsable_;
    std::unordered_map<const InstructionDescriptor*, bool> usable_;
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
            if (offer.descriptor->isCondition() != areConditions || isUnconverted(*offer.descriptor))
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
                                const std::string& preferredObject, const OfferTest& isUsable) {
    const auto matchesOf = [&](const QStringList& wanted, bool forgivesSlips) {
        constexpr size_t kMostMatches = 100;
        OfferSearch search(wanted, areConditions, forgivesSlips, isUsable);
        for (const ObjectSymbol& object : symbols.objects)
            if (hasOffers(object, areConditions))
                search.consider(object, sameName(object.name, preferredObject));
        return search.best(kMostMatches);
    };
    const QStringList typed = searchable(words).split(u' ', Qt::SkipEmptyParts);
    std::vector<Offer> offers = matchesOf(typed, false);
    if (const QStringList telling = withoutFillers(typed); offers.empty() && !telling.isEmpty())
        offers = matchesOf(telling, true);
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
