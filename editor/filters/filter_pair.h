#pragma once

#include "model/project.h"

#include <QString>

namespace topple {

struct NamedFilter {
    QString name;
    FilterBits bits;

    bool operator==(const NamedFilter&) const = default;
};

// The project's filters, and last that of a body which has none.
std::vector<NamedFilter> filtersToCompare(const Project& project);

// What happens when two solid bodies meet, by the rules that the engine plays by.
struct FilterPair {
    enum class Outcome { Collide, OnlyNotify, Ignore };

    FilterPair(const FilterBits& first, const FilterBits& second);

    bool isFirstNotified = false;
    bool isSecondNotified = false;
    Outcome outcome = Outcome::Ignore;
};

// In a word or two.
QString labelOf(FilterPair::Outcome outcome);

struct PairExplanation {
    QString headline;
    QString collision; // Why they collide, or do not.
    QString notice;    // Who is notified, and why.
};

PairExplanation explainPair(const NamedFilter& first, const NamedFilter& second,
                            const std::vector<std::string>& groups);

} // namespace topple
