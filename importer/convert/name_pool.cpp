#include "importer/convert/name_pool.h"

#include "eventsheets/check_sheet.h"

namespace topple {
namespace {

std::string asIdentifier(std::string_view name) {
    std::string fit;
    for (size_t at = 0; at < name.size();) {
        if (const char32_t character = nextCharacter(name, at); isNameCharacter(character))
            appendCharacter(fit, character);
        else if (!fit.empty() && !fit.ends_with('_'))
            fit += '_';
    }
    return isIdentifier(fit) ? fit : '_' + fit;
}

} // namespace

void NamePool::reserve(std::string_view name) {
    taken_.insert(nameKey(name));
}

std::string NamePool::nameFor(const std::string& name, ImportReport& report, std::string_view standIn) {
    if (std::string given = known(name); !given.empty())
        return given;
    if (!faultInName(name)) {
        reserve(name);
        kept_.insert(nameKey(name));
        return name;
    }
    std::string given = fresh(standIn.empty() ? name : standIn);
    report.add(ImportTopic::Names, {TR("Import", "“{0}” is now “{1}”."), name, given});
    return changed_[nameKey(name)] = given;
}

std::string NamePool::known(const std::string& name) const {
    const std::string key = nameKey(name);
    if (kept_.contains(key))
        return name;
    return changed_.contains(key) ? changed_.at(key) : std::string();
}

std::string NamePool::fresh(std::string_view wish) {
    const std::string stem = asIdentifier(wish);
    std::string name = stem;
    for (int number = 2; faultInName(name) || !taken_.insert(nameKey(name)).second; ++number)
        name = stem + std::to_string(number);
    return name;
}

} // namespace topple
