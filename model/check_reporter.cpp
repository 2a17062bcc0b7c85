#include "model/check_reporter.h"

#include "eventsheets/check_sheet.h"

#include <set>

namespace topple {

Reporter Reporter::within(Message detail) const {
    Reporter inner = *this;
    inner.about.where = {TR("Checker", "{0}, {1}"), about.where, std::move(detail)};
    return inner;
}

void Reporter::add(Severity severity, Message cause, bool breaksPlay) const {
    problems.push_back(about);
    problems.back().severity = severity;
    problems.back().cause = std::move(cause);
    problems.back().breaksPlay = breaksPlay && severity == Severity::Error;
}

void Reporter::addAll(const std::vector<Diagnostic>& diagnostics) const {
    for (const Diagnostic& diagnostic : diagnostics)
        add(diagnostic.severity, diagnostic.message);
}

void Reporter::unknownKey(const std::string& key, const std::vector<std::string>& known) const {
    if (!key.starts_with('$'))
        add(Severity::Warning,
            withSuggestion({TR("Checker", "“{0}” is not known here, and is ignored."), key}, key, known));
}

void Reporter::unknownKeys(const Fields& fields, const std::vector<std::string>& known) const {
    for (const Field& field : fields)
        unknownKey(field.name, known);
}

void Reporter::repeatedNames(const std::vector<std::string>& names, Severity severity) const {
    std::set<std::string> seen;
    for (const std::string& name : names)
        if (!name.empty() && !seen.insert(nameKey(name)).second)
            add(severity, {TR("Checker", "The name “{0}” is used twice."), name});
}

void Reporter::emptyNames(const std::vector<std::string>& names, Phrase cause) const {
    for (const std::string& name : names)
        if (trimmed(name).empty())
            add(Severity::Error, cause);
}

void Reporter::badNames(const std::vector<std::string>& names) const {
    for (const std::string& name : names)
        if (auto fault = faultInName(name))
            add(Severity::Error, std::move(*fault));
}

void Reporter::unknownName(const std::string& name, const std::vector<std::string>& known, Phrase cause) const {
    if (std::none_of(known.begin(), known.end(), [&](const std::string& each) { return sameName(each, name); }))
        add(Severity::Error, withSuggestion({cause, name}, name, known));
}

} // namespace topple
