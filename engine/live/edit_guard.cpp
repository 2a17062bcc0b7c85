#include "engine/live/edit_guard.h"

#include <set>

namespace topple {
namespace {

auto keyOfError(const Problem& problem) {
    const Place& place = problem.place;
    return std::tuple(place.object, place.layout, place.instance, place.joint, place.assembly, place.event,
                      place.instruction, place.parameter, problem.cause.english());
}

} // namespace

EditGuard::Checked EditGuard::check(const Project& project) const {
    Checked checked{project, checkProject(project, catalogue_)};
    std::erase_if(checked.errors,
                  [](const Problem& each) { return each.severity != Severity::Error || !each.breaksPlay; });
    return checked;
}

std::optional<GameNotice> EditGuard::newErrorIn(const Project& edited, const Project& running) {
    const Checked now = check(edited);
    if (now.errors.empty())
        return std::nullopt;
    if (!running_ || running_->project != running)
        running_ = check(running);
    std::set<decltype(keyOfError(Problem()))> known;
    for (const Problem& error : running_->errors)
        known.insert(keyOfError(error));
    for (const Problem& error : now.errors)
        if (!known.contains(keyOfError(error)))
            return GameNotice{{TR("Files", "{0}: {1}"), error.where, error.cause}, error.place};
    return std::nullopt;
}

} // namespace topple
