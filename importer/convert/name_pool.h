#pragma once

#include "importer/import_report.h"

#include <set>

namespace topple {

// Names that must differ from each other, and be fit for an expression.
class NamePool {
public:
    // One that is fit as it is stays its owner's, whoever asks for it first.
    void reserve(std::string_view name);
    // The same for the same name. A change is reported. `standIn` replaces one that is not fit.
    std::string nameFor(const std::string& name, ImportReport& report, std::string_view standIn = {});
    // Empty unless `nameFor` has been given it.
    std::string known(const std::string& name) const;
    // For something new.
    std::string fresh(std::string_view wish);

private:
    std::set<std::string> taken_;
    std::map<std::string, std::string> changed_; // By the nameKey of the old name.
    std::set<std::string> kept_;
};

} // namespace topple
