#include "model/project_archive.h"

#include "base/file_system.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/number_text.h"
#include "model/project_store.h"

namespace topple {
namespace {

constexpr const char* kContentsFolder = "contents";

std::string nameOfContents(std::string_view bytes) {
    return hexText(Hasher().addText(bytes).value()) + '-' + std::to_string(bytes.size());
}

} // namespace

Status ProjectArchive::add(Moment moment, const Copy& copy, size_t mostKept) {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    const FolderLock lock(folder_);
    Data::List entries;
    std::vector<FileWrite> writes;
    decltype(lastNames_) names;
    for (const auto& [path, bytes] : copy.files) {
        const auto known = lastNames_.find(path);
        const std::string name =
            known != lastNames_.end() && known->second.first == bytes ? known->second.second : nameOfContents(*bytes);
        names.emplace(path, std::pair(bytes, name));
        entries.emplace_back(Fields{{"path", path}, {"contents", name}});
        if (const Path file = folder_ / kContentsFolder / name;
            std::filesystem::file_size(file, error) != bytes->size())
            writes.push_back({file, *bytes});
    }
    lastNames_ = std::move(names);
    const std::string list = jsonDocument(Fields{{"about", copy.about}, {"files", std::move(entries)}}, {});
    // The list goes last, so that it never names what is not there yet.
    if (const std::vector<Moment> earlier = moments(); earlier.empty() || readFile(listOf(earlier.front())) != list)
        writes.push_back({listOf(earlier.empty() ? moment : std::max(moment, earlier.front() + 1)), list});
    return writeFilesAtomically(writes).map([&] { keepOnly(mostKept); });
}

void ProjectArchive::keepOnly(size_t count) const {
    const std::vector<Moment> all = moments();
    std::set<std::string> needed;
    std::error_code ignored;
    for (size_t index = 0; index < all.size(); ++index) {
        if (index >= count) {
            std::filesystem::remove(listOf(all[index]), ignored);
            continue;
        }
        const Result<Data> list = loadJson(listOf(all[index]));
        if (!list)
            continue;
        for (const Data& entry : list->fields()["files"].list())
            needed.insert(entry.fields()["contents"].text());
    }
    for (const Path& file : filesUnder(folder_ / kContentsFolder))
        if (!needed.contains(file.filename().string()))
            std::filesystem::remove(file, ignored);
}

std::vector<ProjectArchive::Moment> ProjectArchive::moments() const {
    std::vector<Moment> all;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
        if (const auto number = parseNumber(entry->path().stem().string()); number && *number >= 0 && *number < 1e15)
            all.push_back(static_cast<Moment>(*number));
    std::sort(all.rbegin(), all.rend());
    return all;
}

Fields ProjectArchive::about(Moment moment) const {
    return loadJson(listOf(moment)).value_or(Data()).fields()["about"].fields();
}

Result<ProjectArchive::Copy> ProjectArchive::read(Moment moment) const {
    const Result<Data> list = loadJson(listOf(moment));
    if (!list)
        return fail(list.error());
    Copy copy{.about = list->fields()["about"].fields()};
    for (const Data& entry : list->fields()["files"].list()) {
        const std::string& path = entry.fields()["path"].text();
        const std::string& name = entry.fields()["contents"].text();
        Result<std::string> bytes = readFile(folder_ / kContentsFolder / safeFileName(name));
        // The rest is still worth having, and the project will say what it lacks.
        if (bytes && nameOfContents(*bytes) == name && (path.empty() || containedPath(path) == path))
            copy.files.emplace(path, std::move(*bytes));
    }
    return copy;
}

std::string fingerprintOf(const ProjectFiles& files) {
    Hasher hasher;
    for (const auto& [path, bytes] : files)
        hasher.addText(path).addText(*bytes);
    return hexText(hasher.value());
}

} // namespace topple
