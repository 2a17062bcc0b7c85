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
bool leadsOut(const Path& folder, const std::string& path) {
    std::error_code error;
    const Path home = std::filesystem::canonical(folder / ".", error);
    const Path target = error ? Path() : std::filesystem::canonical(folder / path, error);
    return !error && std::mismatch(home.begin(), home.end(), target.begin(), target.end()).first != home.end();
}

Result<Data> loadPart(const Path& folder, const std::string& path) {
    if (leadsOut(folder, path))
        return fail({.cause = kLinkLeadsOut, .file = (folder / path).string()});
    return loadJson(folder / path);
}

// A file that cannot be read is left out, and the checker reports it if anything uses it.
void addFile(ProjectFiles& files, const Path& folder, const std::string& path) {
    if (files.contains(path) || leadsOut(folder, path))
        return;
    if (Result<std::string> bytes = readFile(folder / path))
        files.emplace(path, std::move(*bytes));
}

std::vector<std::string> pathsUnder(const Path& folder, const char* subfolder) {
    std::vector<std::string> paths;
    for (const Path& file : filesUnder(folder / subfolder))
        paths.push_back((subfolder / file.lexically_relative(folder / subfolder)).generic_string());
    return paths;
}

void addNamedFiles(Project& project, const Path& folder, const Catalogue& catalogue) {
    const auto addAll = [&](const std::vector<std::string>& paths) {
        for (const std::string& path : paths)
            if (const auto contained = containedPath(path))
                addFile(project.files.edit(), folder, *contained);
    };
    for (const Shared<ObjectType>& object : project.objects)
        addAll(imagesOf(*object, catalogue));
    addAll(filesInProperties(project, catalogue));
    addAll(assetsInEvents(project, pathsUnder(folder, "assets")));
}

} // namespace

ProjectStore::ProjectStore(const Path& path, const Catalogue& catalogue) : catalogue_(&catalogue) {
    std::error_code ignored;
    const bool isFile =
        isOnDisk(path) ? !std::filesystem::is_directory(path, ignored) : sameName(path.extension().string(), ".json");
    projectFile_ = isFile ? path : path / kProjectFileName;
}

Result<Project> ProjectStore::load() {
    Result<Project> project = loadJson(projectFile_).and_then([&](const Data& json) {
        return loadEmbeddedProject({json, {}}, projectFile_, *catalogue_);
    });
    if (!project)
        return project;
    // A file of another name may share its folder with other projects.
    if (projectFile_.filename() == kProjectFileName)
        for (const char* subfolder : {"assets", "tests"})
            for (const std::string& path : pathsUnder(folder(), subfolder))
                addFile(project->files.edit(), folder(), path);
    onDisk_ = lastSeen_ = *project->files;
    asLoaded_ = *project;
    const auto see = [this](const std::string& path) {
        if (Result<std::string> seen = readFile(folder() / path))
            lastSeen_.emplace(path, std::move(*seen));
    };
    const auto seeParts = [&](const auto& parts) {
        for (const auto& part : parts)
            if (!part->file.isEmbedded && !part->file.path.empty())
                see(part->file.path);
    };
    see(projectFile_.filename().string());
    seeParts(project->objects);
    seeParts(project->assemblies);
    seeParts(project->layouts);
    seeParts(project->sheets);
    return project;
}

std::vector<std::string> ProjectStore::assetsThatLeadOut() const {
    std::vector<std::string> paths = pathsUnder(folder(), "assets");
    std::erase_if(paths, [this](const std::string& path) { return !leadsOut(folder(), path); });
    return paths;
}

// Writing out a large project takes as long as reading it, so that waits until it is about to be saved.
void ProjectStore::writeOutAsLoaded() const {
    if (const std::optional<Project> loaded = std::exchange(asLoaded_, std::nullopt))
        for (SavedText& saved : projectTexts(*loaded, *catalogue_, [](const std::string& /*path*/) { return false; }))
            onDisk_[saved.path.empty() ? projectFile_.filename().string() : saved.path] = std::move(saved.text);
}

ProjectFiles ProjectStore::contentsOf(const Project& project) const {
    writeOutAsLoaded();
    const auto isSomeoneElses = [this](const std::string& path) {
        return !onDisk_.contains(path) && isOnDisk(folder() / path);
    };
    ProjectFiles contents = *project.files;
    for (SavedText& saved : projectTexts(project, *catalogue_, isSomeoneElses))
        contents[saved.path.empty() ? projectFile_.filename().string() : saved.path] = std::move(saved.text);
    return contents;
}

std::vector<std::string> ProjectStore::clashes(const Project& project) const {
    return clashesWith(contentsOf(project));
}

bool ProjectStore::liesOutside(const std::string& path) const {
    return leadsOut(folder(), path);
}

void ProjectStore::acceptChange(const std::string& path, const Shared<std::string>& bytes) {
    replacedOutside_.emplace(path, std::exchange(onDisk_[path], bytes));
    lastSeen_[path] = bytes;
}

bool ProjectStore::wasReplacedOutside(const std::string& path, const Shared<std::string>& bytes) const {
    const auto [first, last] = replacedOutside_.equal_range(path);
    return std::any_of(first, last, [&](const auto& old) { return old.second == bytes; });
}

std::vector<std::string> ProjectStore::clashesWith(const ProjectFiles& contents) const {
    std::vector<std::string> paths;
    for (const auto& [path, seen] : lastSeen_) {
        const auto ours = contents.find(path);
        const auto written = onDisk_.find(path);
        if (written == onDisk_.end() || (ours != contents.end() && ours->second == written->second))
            continue;
        const bool goesBack = ours != contents.end() && wasReplacedOutside(path, ours->second);
        if (const Result<std::string> now = readFile(folder() / path); now && (*now != *seen || goesBack))
            paths.push_back(path);
    }
    return paths;
}

Status ProjectStore::save(const Project& project, Rewrite rewrite) {
    ProjectFiles contents = contentsOf(project);
    if (const auto changed = clashesWith(contents); !changed.empty() && rewrite == Rewrite::Changed)
        return fail({.cause = TR("Files", "Something else has changed this file since the project was opened."),
                     .file = (folder() / changed.front()).string()});
    ProjectFiles seenAfterwards;
    std::vector<FileWrite> writes;
    for (const auto& [path, bytes] : contents) {
        const Path file = folder() / path;
        const auto before = onDisk_.find(path);
        const bool isNew = before == onDisk_.end();
        // An imported image must not replace a file that appeared since the project was opened.
        if (isNew && project.files->contains(path) && isOnDisk(file) && readFile(file).value_or("") != *bytes)
            return fail({.cause = TR("Files", "Another file of this name is in the way. Move it, and save again."),
                         .file = file.string()});
        const bool isCurrent =
            rewrite == Rewrite::All ? readFile(file) == *bytes : !isNew && before->second == bytes && isOnDisk(file);
        if (!isCurrent)
            writes.push_back({file, *bytes});
        const auto seen = lastSeen_.find(path);
        seenAfterwards.emplace(path, isCurrent && rewrite == Rewrite::Changed && seen != lastSeen_.end() ? seen->second
                                                                                                         : bytes);
    }
    // The project file goes last, so that it never lists a file that is not there yet.
    std::stable_partition(writes.begin(), writes.end(),
                          [this](const FileWrite& write) { return write.path.filename() != projectFile_.filename(); });
    if (Status written = writeFilesAtomically(writes); !written)
        return written;
    for (const auto& [path, bytes] : onDisk_) {
        std::error_code ignored;
        // Where case is ignored, a file renamed only in case is still the same file.
        const auto isSameFile = [&, &old = path](const auto& kept) {
            return sameName(kept.first, old) &&
                   std::filesystem::equivalent(folder() / kept.first, folder() / old, ignored);
        };
        if (!contents.contains(path) && std::none_of(contents.begin(), contents.end(), isSameFile))
            std::filesystem::remove(folder() / path, ignored);
    }
    std::erase_if(replacedOutside_, [&](const auto& old) {
        const auto kept = contents.find(old.first);
        return kept == contents.end() || kept->second == old.second;
    });
    onDisk_ = std::move(contents);
    lastSeen_ = std::move(seenAfterwards);
    return {};
}

Result<Project> loadEmbeddedProject(const Located& json, const Path& hostFile, const Catalogue& catalogue) {
    const Path folder = hostFile.parent_path();
    Result<Project> project = readProject(json, [&](const std::string& path) { return loadPart(folder, path); });
    if (!project) {
        Error& error = project.error();
        error.file = (error.file.empty() ? hostFile : folder / error.file).string();
        return project;
    }
    addNamedFiles(*project, folder, catalogue);
    return project;
}

Result<Data> loadJson(const Path& file) {
    Result<Data> json = readFile(file).and_then(parseJson);
    if (!json)
        json.error().file = file.string();
    return json;
}

} // namespace topple
