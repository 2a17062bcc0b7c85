#include "importer/source/source_files.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <zip.h>

namespace topple {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostEntries = 200'000;
constexpr std::uint64_t kMegabyte = 1'000'000;
constexpr std::uint64_t kLargestFile = 256 * kMegabyte;
constexpr std::uint64_t kLargestProject = 1000 * kMegabyte;

constexpr Phrase kExportedGame = TR(
    "Import",
    "This is an exported game, and not a project. Only the project that it was exported from can be opened: a .capx, .c3p, .caproj or .c3proj file.");
constexpr Phrase kNoProject =
    TR("Import", "There is no Construct project here: no .capx, .c3p, .caproj or .c3proj file.");

[[noreturn]] void refuseFile(const Path& file, Message cause) {
    throw ImportFailure{{.cause = std::move(cause), .file = file.string()}};
}

std::string endingOf(const Path& path) {
    return lowerCase(path.extension().string());
}

bool isManifest(const Path& path) {
    return endingOf(path) == ".caproj" || endingOf(path) == ".c3proj";
}

bool marksExportedGame(const Path& file) {
    constexpr std::array kNames{"c2runtime.js", "c3runtime.js", "c3main.js", "offlineclient.js"};
    return std::count(kNames.begin(), kNames.end(), lowerCase(file.filename().string())) > 0;
}

// A manifest may lie in a folder that holds much else.
bool isProjectFolder(const Path& folder) {
    constexpr std::array kNames{"animations",  "textures", "files",  "layouts", "event sheets", "eventsheets",
                                "objecttypes", "families", "images", "sounds",  "music",        "fonts"};
    return std::count(kNames.begin(), kNames.end(), lowerCase(folder.filename().string())) > 0;
}

// Sorted, and without links and hidden ones.
std::vector<Path> entriesOfFolder(const Path& folder) {
    std::vector<Path> paths;
    std::error_code fault;
    for (fs::directory_iterator each(folder, fault); !fault && each != fs::directory_iterator(); each.increment(fault))
        if (std::error_code ignored; !each->is_symlink(ignored) && !each->path().filename().string().starts_with('.'))
            paths.push_back(each->path());
    std::sort(paths.begin(), paths.end());
    return paths;
}

Path theProjectIn(const Path& folder) {
    std::vector<Path> found = constructProjectsIn(folder);
    if (found.empty())
        refuseFile(folder, holdsExportedGame(folder) ? kExportedGame : kNoProject);
    if (found.size() > 1)
        refuseFile(folder,
                   {TR("Import", "There are several projects here, such as “{0}” and “{1}”. Choose one."),
                    found[0].lexically_relative(folder).string(), found[1].lexically_relative(folder).string()});
    return found.front();
}

std::shared_ptr<zip> openArchive(const Path& path) {
    int code = 0;
    if (zip* archive = zip_open(path.string().c_str(), ZIP_RDONLY, &code))
        return {archive, zip_discard};
    if (code == ZIP_ER_NOZIP)
        refuseFile(path, TR("Import",
                            "This is not a whole archive. It may have been cut short as it was copied or downloaded."));
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    refuseFile(path, {TR("Import", "The archive cannot be read: {0}."), reason});
}

} // namespace

bool hasConstructEnding(const Path& path) {
    return isManifest(path) || endingOf(path) == ".capx" || endingOf(path) == ".c3p";
}

std::vector<Path> constructProjectsIn(const Path& folder) {
    const auto directlyIn = [](const Path& place) {
        std::vector<Path> found = entriesOfFolder(place);
        std::erase_if(found, std::not_fn(hasConstructEnding));
        // An archive beside a manifest is a copy of it.
        if (std::any_of(found.begin(), found.end(), isManifest))
            std::erase_if(found, std::not_fn(isManifest));
        return found;
    };
    std::vector<Path> found = directlyIn(folder);
    for (const Path& inner : found.empty() ? entriesOfFolder(folder) : std::vector<Path>())
        for (Path& each : directlyIn(inner))
            found.push_back(std::move(each));
    return found;
}

bool holdsExportedGame(const Path& folder) {
    const auto holdsMark = [](const Path& place) {
        const std::vector<Path> files = entriesOfFolder(place);
        return std::any_of(files.begin(), files.end(), marksExportedGame);
    };
    return holdsMark(folder) || holdsMark(folder / "scripts");
}

SourceFiles::SourceFiles(const Path& source) {
    std::error_code fault;
    const Path file = fs::is_directory(source, fault) ? theProjectIn(source) : source;
    if (!fs::is_regular_file(file, fault))
        refuseFile(file, TR("Import", "There is no such file."));
    if (isManifest(file))
        listFolder(file);
    else if (hasConstructEnding(file) || endingOf(file) == ".zip")
        listArchive(file);
    else
        refuseFile(file, holdsExportedGame(fs::absolute(file, fault).parent_path()) ? kExportedGame : kNoProject);
}

bool SourceFiles::isConstruct2() const {
    return endingOf(manifest_) == ".caproj";
}

void SourceFiles::add(const std::string& path, Entry entry) {
    if (entries_.size() >= kMostEntries)
        refuseFile({}, {TR("Import", "The project has more than {0} files."), std::to_string(kMostEntries)});
    bytesListed_ += std::min(entry.size, kLargestFile);
    entries_.emplace(nameKey(path), std::move(entry));
}

void SourceFiles::listArchive(const Path& archive) {
    archive_ = openArchive(archive);
    std::vector<std::pair<std::string, Entry>> listed;
    const auto count = static_cast<std::uint64_t>(std::max<zip_int64_t>(zip_get_num_entries(archive_.get(), 0), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0 || facts.name == nullptr)
            continue;
        const std::optional<std::string> path = containedPath(facts.name);
        if (!path || path->starts_with("__MACOSX/"))
            continue;
        listed.push_back({*path, {.index = index, .size = facts.size}});
        if (isManifest(*path) && (manifest_.empty() || path->size() < manifest_.size()))
            manifest_ = *path;
    }
    if (manifest_.empty())
        refuseFile(archive, std::any_of(listed.begin(), listed.end(),
                                        [](const auto& each) { return marksExportedGame(each.first); })
                                ? kExportedGame
                                : TR("Import", "The archive holds no Construct project: no .caproj or .c3proj file."));
    // People zip the folder as often as what is in it.
    const std::string root = manifest_.substr(0, manifest_.rfind('/') + 1);
    manifest_.erase(0, root.size());
    for (auto& [path, entry] : listed)
        if (path.starts_with(root))
            add(path.substr(root.size()), std::move(entry));
}

void SourceFiles::listFolder(const Path& manifest) {
    std::error_code fault;
    const Path root = fs::absolute(manifest, fault).parent_path();
    manifest_ = manifest.filename().string();
    std::vector<Path> waiting = entriesOfFolder(root);
    std::erase_if(waiting, std::not_fn(isProjectFolder));
    waiting.push_back(root / manifest_);
    for (size_t next = 0; next < waiting.size(); ++next) {
        const Path path = waiting[next];
        if (fs::is_regular_file(path, fault))
            add(path.lexically_relative(root).generic_string(), {.file = path, .size = fs::file_size(path, fault)});
        for (Path& inner : entriesOfFolder(path))
            waiting.push_back(std::move(inner));
    }
}

std::string SourceFiles::unpack(const Entry& entry, std::string_view path) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                  zip_fclose);
    // One byte more than it should have, so that the end is met and its checksum is tested.
    std::string bytes(entry.size + 1, '\0');
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        refuseFile(path, {TR("Import", "The archive is damaged at this file ({0})."),
                          std::string(file ? zip_file_strerror(file.get()) : zip_strerror(archive_.get()))});
    bytes.pop_back();
    return bytes;
}

std::optional<std::string> SourceFiles::read(std::string_view path) {
    const auto found = entries_.find(nameKey(path));
    if (found == entries_.end())
        return std::nullopt;
    const Entry& entry = found->second;
    if (entry.size > kLargestFile)
        refuseFile(path, {TR("Import", "This file is larger than {0} MB."), std::to_string(kLargestFile / kMegabyte)});
    bytesRead_ += entry.size;
    if (bytesRead_ > kLargestProject)
        refuseFile({},
                   {TR("Import", "The project is larger than {0} MB."), std::to_string(kLargestProject / kMegabyte)});
    if (archive_)
        return unpack(entry, path);
    Result<std::string> bytes = readFile(entry.file);
    if (!bytes)
        throw ImportFailure{bytes.error()};
    return std::move(*bytes);
}

std::string SourceFiles::locate(std::string_view folder, std::string_view subfolder, std::string_view name) const {
    const std::string start = std::string(folder) + '/';
    for (const std::string& path :
         {start + std::string(subfolder) + '/' + std::string(name), start + std::string(name)})
        if (entries_.contains(nameKey(path)))
            return path;
    const std::string startKey = nameKey(start);
    const std::string endKey = '/' + nameKey(name);
    for (auto each = entries_.lower_bound(startKey); each != entries_.end() && each->first.starts_with(startKey);
         ++each)
        if (each->first.ends_with(endKey))
            return each->first;
    return {};
}

std::string SourceFiles::require(const std::string& path) {
    std::optional<std::string> bytes = read(path);
    if (!bytes)
        refuseFile(path, TR("Import", "The project lists this file, but it is missing."));
    return std::move(*bytes);
}

double SourceFiles::shareRead() const {
    return std::min(1.0, static_cast<double>(bytesRead_) / static_cast<double>(bytesListed_ + 1));
}

} // namespace topple
