#include "model/outside_changes.h"

#include "model/damaged_parts.h"

namespace topple {
namespace {

bool agreeOn(const ProjectFiles& a, const ProjectFiles& b, const std::string& path) {
    const auto inA = a.find(path);
    const auto inB = b.find(path);
    return inA == a.end() ? inB == b.end() : inB != b.end() && inA->second == inB->second;
}

// A part that they have not touched stays the very one that it was, with the ids of all that it holds.
template <class Part>
void keepUntouched(std::vector<Shared<Part>>& merged, const std::vector<Shared<Part>>& ours,
                   const std::set<std::string>& changed) {
    for (Shared<Part>& part : merged) {
        const auto own =
            std::find_if(ours.begin(), ours.end(), [&](const Shared<Part>& each) { return each->id == part->id; });
        if (own != ours.end() && !changed.contains(part->file.path) &&
            (*own)->file.isEmbedded == part->file.isEmbedded &&
            ((*own)->file.path.empty() || (*own)->file.path == part->file.path))
            part = *own;
    }
}

} // namespace

Result<OutsideMerge> mergeOutsideChanges(const Project& ours, const ProjectStore& store, const Catalogue& catalogue) {
    OutsideMerge merge{.fresh = ProjectStore(store.projectFile(), catalogue)};
    const Result<Project> theirs = merge.fresh.load(OnDamage::StandIn);
    if (!theirs)
        return fail(theirs.error());
    const ProjectFiles& base = store.asWritten();
    const ProjectFiles& now = merge.fresh.asWritten();
    const ProjectFiles own = store.contentsOf(ours);
    ProjectFiles files = own;
    const auto nameOf = [&](const std::string& path) {
        return path.empty() ? store.projectFile().filename().string() : path;
    };
    // One that has only vanished is kept, and written again by the next save.
    for (const auto& [path, bytes] : base)
        if (!now.contains(path) && !agreeOn(base, now, {}) && files.contains(path) && !agreeOn(files, base, path))
            merge.clashes.push_back(path);
    std::set<std::string> changed;
    for (const auto& [path, bytes] : now) {
        if (agreeOn(now, base, path) || agreeOn(now, files, path))
            continue;
        if (!agreeOn(files, base, path))
            merge.clashes.push_back(nameOf(path));
        files[path] = bytes;
        changed.insert(path);
        merge.changed.push_back(nameOf(path));
    }

    // A part that we have deleted comes back if they have changed it, or their list of parts is taken.
    const auto isTheirPart = [&](const std::string& path) { return !theirs->files->contains(path); };
    if (std::any_of(changed.begin(), changed.end(), [&](const std::string& path) {
            return isTheirPart(path) && base.contains(path) && !own.contains(path);
        }))
        files[""] = now.at("");
    for (const auto& [path, bytes] : now)
        if (isTheirPart(path))
            files.emplace(path, bytes);

    Result<Project> merged = projectOfFiles(files, OnDamage::StandIn);
    if (!merged)
        return fail(merged.error());
    for (const Error& damage : damageIn(*merged))
        if (changed.contains(damage.file) || !files.contains(damage.file))
            if (const std::vector<Error> known = damageIn(ours);
                std::none_of(known.begin(), known.end(), [&](const Error& each) { return each.file == damage.file; }))
                return fail(damage);
    std::erase_if(merged->files.edit(), [&](const auto& file) {
        return !ours.files->contains(file.first) && !theirs->files->contains(file.first);
    });
    keepIdentities(*merged, ours);
    keepUntouched(merged->objects, ours.objects, changed);
    keepUntouched(merged->assemblies, ours.assemblies, changed);
    keepUntouched(merged->layouts, ours.layouts, changed);
    keepUntouched(merged->sheets, ours.sheets, changed);
    merge.project = changed.empty() ? ours : *merged;
    return merge;
}

} // namespace topple
