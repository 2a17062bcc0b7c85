#include "engine/world/name_changes.h"

#include "base/text.h"

#include <algorithm>

namespace topple {

std::vector<NameChange> renamesBetween(const std::vector<std::string>& before, const std::vector<std::string>& after) {
    const auto holds = [](const std::vector<std::string>& names, const std::string& name) {
        return std::any_of(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); });
    };
    std::vector<NameChange> changes;
    for (size_t was = 0, now = 0; was < before.size() && now < after.size();) {
        const bool isSame = sameName(before[was], after[now]);
        const bool hasGone = !isSame && !holds(after, before[was]);
        const bool hasCome = !isSame && !holds(before, after[now]);
        if (hasGone && hasCome)
            changes.push_back({before[was], after[now]});
        was += hasGone || !hasCome ? 1 : 0;
        now += hasCome || !hasGone ? 1 : 0;
    }
    return changes;
}

} // namespace topple
