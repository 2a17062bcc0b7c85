#include "editor/filters/filter_pair.h"

#include "editor/core/qt_text.h"

#include <QStringList>
#include <bit>

namespace topple {
namespace {

QString sentenceAbout(Phrase phrase, const NamedFilter& one, const NamedFilter& other, const std::string& group = {}) {
    return translated(Message(phrase, one.name.toStdString(), other.name.toStdString(), group));
}

// For bits that are some of the groups, and not "all".
const std::string& firstGroupIn(std::uint64_t bits, const std::vector<std::string>& groups) {
    return groups.at(static_cast<size_t>(std::countr_zero(bits)));
}

bool acceptsCollision(const NamedFilter& self, const NamedFilter& other) {
    return (self.bits.collide & other.bits.groups) != 0;
}

// One half of the rule: each must be in a group that the other collides with.
QString explainCollideColumn(const NamedFilter& self, const NamedFilter& other,
                             const std::vector<std::string>& groups) {
    if (other.bits.groups == 0)
        return sentenceAbout(TR("Filters", "“{0}” is in no group, so nothing collides with it."), other, self);
    if (self.bits.collide == 0)
        return sentenceAbout(TR("Filters", "“{0}” has nothing ticked under Collide."), self, other);
    if (self.bits.collide == FilterBits::kAll)
        return sentenceAbout(TR("Filters", "“{0}” collides with all groups."), self, other);
    if (!acceptsCollision(self, other))
        return sentenceAbout(
            TR("Filters", "“{0}” has no tick under Collide for any group that “{1}” is in, such as {2}."), self, other,
            firstGroupIn(other.bits.groups, groups));
    return sentenceAbout(other.bits.groups == FilterBits::kAll
                             ? TR("Filters", "“{0}” collides with the group {2}, and “{1}” is in all groups.")
                             : TR("Filters", "“{0}” collides with the group {2}, which “{1}” is in."),
                         self, other, firstGroupIn(self.bits.collide & other.bits.groups, groups));
}

QString explainCollision(const NamedFilter& first, const NamedFilter& second, const std::vector<std::string>& groups) {
    const bool doCollide = collides(first.bits, second.bits);
    if (const int index = first.bits.groupIndex; index != 0 && index == second.bits.groupIndex)
        return translated(Message(
            doCollide
                ? TR("Filters",
                     "Both have the group index {0}. With the same index above 0 they always collide, whatever is ticked.")
                : TR("Filters",
                     "Both have the group index {0}. With the same index below 0 they never collide, whatever is ticked."),
            std::to_string(index)));
    QStringList reasons;
    for (const auto& [self, other] : {std::pair{&first, &second}, {&second, &first}})
        if (acceptsCollision(*self, *other) == doCollide)
            reasons << explainCollideColumn(*self, *other, groups);
    if (acceptsCollision(first, second) != acceptsCollision(second, first))
        reasons << translated(TR("Filters", "Both sides must agree to collide."));
    reasons.removeDuplicates();
    return reasons.join(u' ');
}

QString explainNotice(const NamedFilter& self, const NamedFilter& other, const std::vector<std::string>& groups) {
    if (isNotified(self.bits, false, other.bits))
        return self.bits.notify == FilterBits::kAll
                   ? sentenceAbout(TR("Filters", "“{0}” is notified, because it hears of all groups."), self, other)
                   : sentenceAbout(TR("Filters", "“{0}” is notified, because “{1}” is in the group {2}."), self, other,
                                   firstGroupIn(self.bits.notify & other.bits.groups, groups));
    if (self.bits.notify == 0)
        return sentenceAbout(TR("Filters", "“{0}” is notified of nothing."), self, other);
    return sentenceAbout(TR("Filters", "“{0}” is not notified of any group that “{1}” is in."), self, other);
}

Phrase headlineForTwins(FilterPair::Outcome outcome) {
    if (outcome == FilterPair::Outcome::Collide)
        return TR("Filters", "Two bodies with “{0}” collide.");
    return outcome == FilterPair::Outcome::Ignore
               ? TR("Filters", "Two bodies with “{0}” ignore each other.")
               : TR("Filters", "Two bodies with “{0}” pass through each other, and both are notified.");
}

Phrase headlineFor(const FilterPair& pair) {
    if (pair.outcome == FilterPair::Outcome::Collide)
        return TR("Filters", "“{0}” and “{1}” collide.");
    if (pair.outcome == FilterPair::Outcome::Ignore)
        return TR("Filters", "“{0}” and “{1}” ignore each other.");
    if (pair.isFirstNotified && pair.isSecondNotified)
        return TR("Filters", "“{0}” and “{1}” pass through each other, and both are notified.");
    return TR("Filters", "“{0}” and “{1}” pass through each other, and “{2}” is notified.");
}

} // namespace

std::vector<NamedFilter> filtersToCompare(const Project& project) {
    std::vector<NamedFilter> filters;
    filters.reserve(project.collisionFilters.size() + 1);
    for (const CollisionFilter& filter : project.collisionFilters)
        filters.push_back({toQt(filter.name), bitsOf(filter, project.collisionGroups)});
    filters.push_back({translated(TR("Filters", "No filter")), {}});
    return filters;
}

FilterPair::FilterPair(const FilterBits& first, const FilterBits& second)
    : isFirstNotified(isNotified(first, false, second)), isSecondNotified(isNotified(second, false, first)) {
    if (collides(first, second))
        outcome = Outcome::Collide;
    else if (isFirstNotified || isSecondNotified)
        outcome = Outcome::OnlyNotify;
}

QString labelOf(FilterPair::Outcome outcome) {
    if (outcome == FilterPair::Outcome::Collide)
        return translated(TR("Filters", "Collide"));
    return translated(outcome == FilterPair::Outcome::OnlyNotify ? TR("Filters", "Only notify")
                                                                 : TR("Filters", "Ignore"));
}

PairExplanation explainPair(const NamedFilter& first, const NamedFilter& second,
                            const std::vector<std::string>& groups) {
    const FilterPair pair(first.bits, second.bits);
    QStringList notices{explainNotice(first, second, groups), explainNotice(second, first, groups)};
    notices.removeDuplicates();
    const Phrase headline = first == second ? headlineForTwins(pair.outcome) : headlineFor(pair);
    return {sentenceAbout(headline, first, second, (pair.isFirstNotified ? first : second).name.toStdString()),
            explainCollision(first, second, groups), notices.join(u' ')};
}

} // namespace topple
