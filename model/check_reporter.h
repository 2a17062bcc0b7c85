#pragma once

#include "model/check_project.h"

namespace topple {

// Adds problems about one place. The parts of the project's checker hand these to each other.
struct Reporter {
    std::vector<Problem>& problems;
    Problem about;

    Reporter within(Message detail) const;

    void add(Severity severity, Message cause, bool breaksPlay = true) const;
    void addAll(const std::vector<Diagnostic>& diagnostics) const;
    void unknownKey(const std::string& key, const std::vector<std::string>& known) const;
    void unknownKeys(const Fields& fields, const std::vector<std::string>& known) const;
    // Says nothing of empty ones.
    void repeatedNames(const std::vector<std::string>& names, Severity severity = Severity::Error) const;
    void emptyNames(const std::vector<std::string>& names, Phrase cause) const;
    // For those that expressions must be able to hold.
    void badNames(const std::vector<std::string>& names) const;
    // An error, unless it is among the known.
    void unknownName(const std::string& name, const std::vector<std::string>& known, Phrase cause) const;
};

} // namespace topple
