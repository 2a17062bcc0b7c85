#include "exporter/export_place.h"

#include "base/file_system.h"
#include "base/json.h"

#include <QCryptographicHash>
#include <ranges>

namespace topple {
namespace {

namespace fs = std::filesystem;

// Its name sorts first, so it also comes first in the archive.
constexpr const char* kListName = ".topple-export";

bool isAnythingAt(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::string digestOf(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex().toStdString();
}

// By their paths.
std::map<Path, Fields> filesOnList(const std::string& list) {
    std::map<Path, Fields> files;
    const Data json = parseJson(list).value_or(Data());
    for (const Data& file : json.fields()["files"].list())
        files.emplace(file.fields()["path"].text(), file.fields());
    return files;
}

// The first thing in the folder that is not as its list says.
std::optional<Path> strangerIn(const Path& folder) {
    const std::map<Path, Fields> files = filesOnList(readFile(folder / kListName).value_or(""));
    std::set<Path> others;
    for (const auto& [path, facts] : files)
        for (Path each = path.parent_path(); each.has_relative_path(); each = each.parent_path())
            others.insert(each);
    if (!files.empty())
        others.insert(kListName);
    std::error_code ignored;
    const fs::file_time_type listedAt = fs::last_write_time(folder / kListName, ignored);
    // Reading them all would take seconds.
    const auto isUntouched = [&](const fs::directory_entry& file, const Fields& facts) {
        return static_cast<double>(file.file_size(ignored)) == facts["length"].number() &&
               (file.last_write_time(ignored) < listedAt ||
                digestOf(readFile(file).value_or("")) == facts["sha1"].text());
    };
    std::error_code fault;
    for (fs::recursive_directory_iterator each(folder, fault); !fault && each != fs::end(each); each.increment(fault)) {
        const Path path = each->path().lexically_relative(folder);
        if (files.contains(path) ? !isUntouched(*each, files.at(path)) : !others.contains(path))
            return each->path();
    }
    return fault ? std::optional(folder) : std::nullopt;
}

bool isUntouchedArchive(const Path& file) {
    const ArchiveListing listing = listingOfArchive(file);
    const std::map<Path, Fields> files = filesOnList(listing.firstBytes);
    if (files.empty() || listing.lengths.size() != files.size() + 1)
        return false;
    const Path root = Path(listing.firstPath).parent_path();
    return std::all_of(files.begin(), files.end(), [&](const auto& each) {
        const auto found = listing.lengths.find((root / each.first).generic_string());
        return found != listing.lengths.end() && static_cast<double>(found->second) == each.second["length"].number();
    });
}

} // namespace

bool holdsExport(const Path& folder) {
    return isAnythingAt(folder / kListName);
}

ExportPlace::ExportPlace(const Path& folder, ArchiveKind kind) : kind_(kind) {
    std::error_code fault;
    const Path whole = fs::absolute(folder, fault).lexically_normal();
    folder_ = fs::weakly_canonical(whole, fault);
    if (fault)
        folder_ = whole;
    if (!folder_.has_filename())
        folder_ = folder_.parent_path();
}

Status ExportPlace::checkIsFree() const {
    if (folder_.empty())
        return fail(TR("Export", "Choose a folder."));
    if (std::error_code ignored; fs::equivalent(folder_, ".", ignored))
        return fail(TR("Export", "An export takes the place of its folder, so that cannot be the current one."));
    const std::optional<Path> stranger = isAnythingAt(folder_) ? strangerIn(folder_) : std::nullopt;
    if (stranger && holdsExport(folder_))
        return fail(
            TR("Export",
               "{0} was added or changed after the last export, and would be lost. Move it, or choose another folder."),
            stranger->string());
    if (stranger && *stranger != folder_)
        return fail(
            TR("Export", "{0} has other files in it, and an export needs a folder to itself. Name a new or empty one."),
            folder_.string());
    if (stranger || (isAnythingAt(archive()) && !isUntouchedArchive(archive())))
        return fail(TR("Export", "{0} is already there, and is no export of Topple's. Choose another folder."),
                    (stranger ? folder_ : archive()).string());
    return {};
}

Status ExportPlace::write(ExportFiles contents, const ExportProgress& goesOn) const {
    Data::List paths;
    for (const auto& [path, bytes] : contents.files)
        paths.emplace_back(
            Fields{{"path", path}, {"length", static_cast<double>(bytes->size())}, {"sha1", digestOf(*bytes)}});
    contents.files.emplace(kListName, jsonLine(Fields{{"topple", kFormatVersion}, {"files", std::move(paths)}}) + '\n');

    std::vector<Path> newFolders;
    for (Path each = folder_.parent_path(); each.has_relative_path() && !isAnythingAt(each); each = each.parent_path())
        newFolders.push_back(each);
    clearSiblings();
    Status outcome = stage(contents, goesOn).and_then([&] { return checkIsFree(); }).and_then([&] { return swapIn(); });
    clearSiblings();
    for (const Path& each : outcome ? std::vector<Path>() : newFolders) {
        std::error_code ignored;
        fs::remove(each, ignored);
    }
    return outcome;
}

Path ExportPlace::hiddenSibling(const char* ending) const {
    return folder_.parent_path() / (".topple-" + folder_.filename().string() + ending);
}

Status ExportPlace::stage(const ExportFiles& contents, const ExportProgress& goesOn) const {
    // Backwards, so that the list is the newest file.
    for (const auto& [path, bytes] : std::views::reverse(contents.files)) {
        const Path file = hiddenSibling(".new") / path;
        std::error_code fault;
        fs::create_directories(file.parent_path(), fault);
        if (!fault)
            fault = writeAndFlush(file, *bytes);
        if (!fault && contents.programs.contains(path))
            fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                            fs::perm_options::add, fault);
        if (fault)
            return cannotWrite(folder_, fault);
    }
    // A host wants index.html at the top of a zip, and nobody wants a tar to spill its files.
    const std::string prefix = kind_ == ArchiveKind::Zip ? "" : folder_.filename().string() + '/';
    Status written = writeArchive(hiddenSibling(".archive"), kind_, prefix, contents, goesOn);
    if (!written && !written.error().file.empty())
        written.error().file = archive().string();
    return written;
}

Status ExportPlace::swapIn() const {
    std::vector<std::pair<Path, Path>> renames{{hiddenSibling(".new"), folder_},
                                               {hiddenSibling(".archive"), archive()}};
    if (isAnythingAt(folder_))
        renames.insert(renames.begin(), {folder_, hiddenSibling(".old")});
    for (size_t done = 0; done < renames.size(); ++done) {
        std::error_code fault;
        fs::rename(renames[done].first, renames[done].second, fault);
        if (!fault)
            continue;
        for (std::error_code ignored; done-- > 0;)
            fs::rename(renames[done].second, renames[done].first, ignored);
        return cannotWrite(folder_, fault);
    }
    return {};
}

// Also what an export that was killed has left.
void ExportPlace::clearSiblings() const {
    for (const char* ending : {".new", ".archive", ".old"}) {
        std::error_code ignored;
        fs::remove_all(hiddenSibling(ending), ignored);
    }
}

} // namespace topple
