#include "model/project_store.h"

#include "base/json.h"
#include "model/named_assets.h"
#include "model/properties.h"
#include <utility>

namespace topple {
namespace {

bool isOnDisk(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

// Through a link, a project from elsewhere could otherwise read any file of the user's.
PartSource loadPart(const CommittedFolder& disk, const std::string& wanted) {
    const std::string path = disk.has(wanted) ? wanted : pathAsOnDisk(disk.path(), wanted);
    if (leadsOutOf(disk.path(), path))
        return {path, fail({.cause = kLinkLeadsOut})};
    return {path, disk.read(path)};
}

// A file that cannot be read is left out, and the checker reports it if anything uses it.
void addFile(ProjectFiles& files, const CommittedFolder& disk, const std::string& path) {
    if (files.contains(path))
        return;
    if (PartSource source = loadPart(disk, path); source.bytes)
        files.emplace(source.path, std::move(*source.bytes));
}

void addNamedFiles(Project& project, const CommittedFolder& disk, const Catalogue& catalogue) {
    const auto addAll = [&](const std::vector<std::string>& paths) {
        for (const std::string& path : paths)
            if (const auto contained = containedPath(path))
                addFile(project.files.edit(), disk, *contained);
    };
    for (const Shared<ObjectType>& object : project.objects)
        addAll(imagesOf(*object, catalogue));
    if (!project.icon.empty())
        addAll({project.icon});
    addAll(filesInProperties(project, catalogue));
    addAll(assetsInEvents(project, disk.pathsUnder("assets")));
}

// Notes in `seen` the bytes of each part's file.
Result<Project> readWithFiles(const Located& json, const Path& hostFile, const CommittedFolder& disk,
                              const Catalogue& catalogue, OnDamage onDamage, const Migrations& migrations,
                              ProjectFiles& seen) {
    const auto load = [&](const std::string& path) {
        PartSource source = loadPart(disk, path);
        if (source.bytes)
            seen.emplace(source.path, *source.bytes);
        return source;
    };
    Result<Project> project = readProject(json, load, onDamage, migrations);
    if (project)
        addNamedFiles(*project, disk, catalogue);
    else
        project.error().file = (project.error().file.empty() ? hostFile : disk.path() / project.error().file).string();
    return project;
}

} // namespace

ProjectStore::ProjectStore(const Path& path, const Catalogue& catalogue, const Migrations& migrations)
    : catalogue_(&catalogue), migrations_(&migrations) {
    std::error_code ignored;
    const bool isFile =
        isOnDisk(path) ? !std::filesystem::is_directory(path, ignored) : sameName(path.extension().string(), ".json");
    projectFile_ = isFile ? path : path / kProjectFileName;
}

Result<Project> ProjectStore::load(OnDamage onDamage) {
    const CommittedFolder disk(folder());
    const Result<std::string> bytes = disk.read(nameOf({}));
    Result<Data> json = bytes.and_then(parseJson);
    if (!json) {
        json.error().file = projectFile_.string();
        return fail(json.error());
    }
    ProjectFiles seen{{"", *bytes}};
    Result<Project> project = readWithFiles({*json, {}}, projectFile_, disk, *catalogue_, onDamage, *migrations_, seen);
    if (!project)
        return project;
    // A file of another name may share its folder with other projects.
    if (projectFile_.filename() == kProjectFileName)
        for (const char* subfolder : {"assets", "tests"})
            for (const std::string& path : disk.pathsUnder(subfolder))
                addFile(project->files.edit(), disk, path);
    // A property may name any file, but these are written from the project.
    std::erase_if(project->files.edit(),
                  [&](const auto& file) { return seen.contains(file.first) || file.first == nameOf({}); });
    onDisk_ = lastSeen_ = *project->files;
    lastSeen_.merge(seen);
    isOlderFormat_ = formatOf({*json, {}}, *migrations_) < kFormatVersion;
    asLoaded_ = isOlderFormat_ ? std::nullopt : std::optional(*project);
    if (isOlderFormat_)
        onDisk_ = lastSeen_;
    return project;
}

std::vector<std::string> ProjectStore::assetsThatLeadOut() const {
    std::vector<std::string> paths = CommittedFolder(folder()).pathsUnder("assets");
    std::erase_if(paths, [this](const std::string& path) { return !liesOutside(path); });
    return paths;
}

// Writing out a large project takes as long as reading it, so that waits until it is needed.
const ProjectFiles& ProjectStore::asWritten() const {
    if (const std::optional<Project> loaded = std::exchange(asLoaded_, std::nullopt))
        for (SavedText& saved : projectTexts(*loaded, *catalogue_, [](const std::string& /*path*/) { return false; }))
            onDisk_[saved.path] = std::move(saved.text);
    return onDisk_;
}

ProjectFiles ProjectStore::contentsOf(const Project& project) const {
    const ProjectFiles& own = asWritten();
    return filesOfProject(project, *catalogue_, [&](const std::string& path) {
        const std::string real = pathAsOnDisk(folder(), path);
        return !own.contains(real) && isOnDisk(folder() / real);
    });
}

std::vector<std::string> ProjectStore::clashes(const Project& project) const {
    return clashesWith(contentsOf(project), CommittedFolder(folder()));
}

std::vector<std::string> ProjectStore::commentsAtRisk(const Project& project) const {
    std::vector<std::string> paths;
    for (const auto& [path, written] : asWritten())
        if (const auto seen = lastSeen_.find(path);
            seen != lastSeen_.end() && (isOlderFormat_ || seen->second != written) && hasJsonComments(*seen->second))
            paths.push_back(path);
    if (paths.empty())
        return paths;
    const ProjectFiles contents = contentsOf(project);
    std::erase_if(paths, [&](const std::string& path) {
        return contents.contains(path) && contents.at(path) == onDisk_.at(path);
    });
    std::transform(paths.begin(), paths.end(), paths.begin(), [this](const std::string& path) { return nameOf(path); });
    return paths;
}

bool ProjectStore::liesOutside(const std::string& path) const {
    return leadsOutOf(folder(), path);
}

void ProjectStore::acceptChanges(const ProjectStore& fresh) {
    const ProjectFiles& now = fresh.asWritten();
    for (const auto& [path, bytes] : asWritten())
        if (const auto theirs = now.find(path); theirs != now.end() && theirs->second != bytes)
            replacedOutside_.emplace(path, bytes);
    for (const auto& [path, bytes] : now)
        if (!onDisk_.contains(path))
            addedOutside_.insert(path);
    onDisk_ = now;
    lastSeen_ = fresh.lastSeen_;
}

void ProjectStore::acceptChange(const std::string& path, const Shared<std::string>& bytes) {
    replacedOutside_.emplace(path, std::exchange(onDisk_[path], bytes));
    lastSeen_[path] = bytes;
}

bool ProjectStore::wasReplacedOutside(const std::string& path, const Shared<std::string>& bytes) const {
    const auto [first, last] = replacedOutside_.equal_range(path);
    return std::any_of(first, last, [&](const auto& old) { return old.second == bytes; });
}

std::vector<std::string> ProjectStore::clashesWith(const ProjectFiles& contents, const CommittedFolder& disk) const {
    std::vector<std::string> paths;
    for (const auto& [path, seen] : lastSeen_) {
        const auto ours = contents.find(path);
        const auto written = onDisk_.find(path);
        if (written == onDisk_.end() || (ours != contents.end() && ours->second == written->second))
            continue;
        const bool goesBack =
            ours != contents.end() ? wasReplacedOutside(path, ours->second) : addedOutside_.contains(path);
        const Result<std::string> now = disk.read(nameOf(path));
        if (now && (*now != *seen || goesBack) && (ours == contents.end() || *now != *ours->second))
            paths.push_back(nameOf(path));
    }
    return paths;
}

Status ProjectStore::requireRoomFor(const std::string& path, const std::string& bytes,
                                    const CommittedFolder& disk) const {
    const auto refuse = [&](Message cause) { return fail({.cause = std::move(cause), .file = fileAt(path).string()}); };
    if (bytes.size() > kLargestFileBytes)
        return refuse({TR("Files", "It would be larger than {0} MB, and could not be opened again."),
                       std::to_string(kLargestFileBytes / 1'000'000)});
    if (path.empty())
        return {};
    if (liesOutside(path))
        return refuse(TR("Files", "A link on its way leads out of the project, so it is not written."));
    if (!onDisk_.contains(path) && disk.has(path) && disk.read(path) != bytes)
        return refuse(TR("Files", "Another file of this name is in the way. Move it, and save again."));
    return {};
}

std::vector<std::string> ProjectStore::pathsNoLongerIn(const ProjectFiles& contents) const {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : onDisk_) {
        // Where case is ignored, a file renamed only in case is still the same file.
        const auto isSameFile = [&, &old = path](const auto& kept) {
            std::error_code ignored;
            return sameName(kept.first, old) &&
                   std::filesystem::equivalent(folder() / kept.first, folder() / old, ignored);
        };
        if (!contents.contains(path) && std::none_of(contents.begin(), contents.end(), isSameFile) &&
            !liesOutside(path))
            paths.push_back(path);
    }
    return paths;
}

Status ProjectStore::save(const Project& project, Rewrite rewrite) {
    const CommittedFolder disk(folder());
    ProjectFiles contents = contentsOf(project);
    if (const auto changed = clashesWith(contents, disk); !changed.empty() && rewrite == Rewrite::Changed)
        return fail({.cause = TR("Files", "Something else has changed this file since the project was opened."),
                     .file = (folder() / changed.front()).string()});
    ProjectFiles seenAfterwards;
    FileChanges changes{.removals = pathsNoLongerIn(contents)};
    for (const auto& [path, bytes] : contents) {
        const auto before = onDisk_.find(path);
        const bool isUnedited = before != onDisk_.end() && before->second == bytes && disk.has(nameOf(path));
        const bool isKept = isUnedited && rewrite != Rewrite::All;
        if (!isKept && disk.read(nameOf(path)) != *bytes) {
            if (Status room = requireRoomFor(path, *bytes, disk); !room)
                return room;
            changes.writes.emplace(nameOf(path), *bytes);
        }
        const auto seen = lastSeen_.find(path);
        seenAfterwards.emplace(path, isKept && seen != lastSeen_.end() ? seen->second : bytes);
    }
    const CommitOutcome outcome = commitChanges(folder(), changes);
    if (!outcome.isDecided)
        return outcome.status;
    std::erase_if(replacedOutside_, [&](const auto& old) {
        const auto kept = contents.find(old.first);
        return kept == contents.end() || kept->second == old.second;
    });
    addedOutside_.clear();
    isOlderFormat_ = false;
    onDisk_ = std::move(contents);
    lastSeen_ = std::move(seenAfterwards);
    return outcome.status;
}

Result<Project> loadEmbeddedProject(const Located& json, const Path& hostFile, const Catalogue& catalogue) {
    ProjectFiles seen;
    return readWithFiles(json, hostFile, CommittedFolder(hostFile.parent_path()), catalogue, OnDamage::Refuse,
                         releasedMigrations(), seen);
}

Result<Data> loadJson(const Path& file) {
    Result<Data> json = readFile(file).and_then(parseJson);
    if (!json)
        json.error().file = file.string();
    return json;
}

} // namespace topple
