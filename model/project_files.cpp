#include "model/project_files.h"

#include "base/json.h"
#include "model/damaged_parts.h"

namespace topple {
namespace {

template <class Part>
void keepIdsOf(std::vector<Shared<Part>>& read, const std::vector<Shared<Part>>& current) {
    std::set<decltype(Part::id)> taken;
    for (const Shared<Part>& part : current)
        taken.insert(part->id);
    std::set<const Part*> matched;
    for (Shared<Part>& part : read) {
        const Part* known = findNamed(current, part->name);
        if (known != nullptr && matched.insert(known).second)
            part.edit().id = known->id;
        else if (taken.contains(part->id))
            part.edit().id = decltype(Part::id)::random();
        if constexpr (requires { part->file; })
            if (part->file.damage)
                part = standInFor<Part>(part->id, part->file.damage);
    }
}

} // namespace

ProjectFiles filesOfProject(const Project& project, const Catalogue& catalogue, const PathTest& isTaken) {
    ProjectFiles files = *project.files;
    const auto isInUse = [&](const std::string& path) {
        return project.files->contains(path) || (isTaken && isTaken(path));
    };
    for (SavedText& saved : projectTexts(project, catalogue, isInUse))
        files[saved.path] = std::move(saved.text);
    return files;
}

Result<Project> projectOfFiles(const ProjectFiles& files, OnDamage onDamage) {
    ProjectFiles rest = files;
    const auto take = [&](const std::string& path) -> PartSource {
        auto found = files.find(path);
        if (found == files.end())
            found =
                std::find_if(files.begin(), files.end(), [&](const auto& each) { return sameName(each.first, path); });
        if (found == files.end())
            return {path, fail(TR("Files", "Cannot be read: {0}."), TR("Files", "there is no such file"))};
        rest.erase(found->first);
        return {found->first, *found->second};
    };
    Result<Project> project = take({}).bytes.and_then(parseJson).and_then(
        [&](const Data& json) { return readProject({json, {}}, take, onDamage); });
    if (project)
        project->files = std::move(rest);
    return project;
}

void keepIdentities(Project& read, const Project& current) {
    keepIdsOf(read.objects, current.objects);
    keepIdsOf(read.families, current.families);
    keepIdsOf(read.assemblies, current.assemblies);
    keepIdsOf(read.layouts, current.layouts);
    keepIdsOf(read.sheets, current.sheets);
}

} // namespace topple
