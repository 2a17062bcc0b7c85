#include "base/file_transaction.h"

#include "base/file_system.h"
#include "base/hash.h"
#include "base/ids.h"

#include <set>

namespace topple {
namespace {

constexpr const char* kDraftJournal = ".topple-save-draft";
constexpr const char* kJournal = ".topple-save";

struct JournalEntry {
    std::string path;
    std::string former;   // The fingerprint of what was there.
    std::string copyName; // Empty for a removal.

    Path copyIn(const Path& folder) const { return finalPathOf(folder / path).parent_path() / copyName; }
};
using Journal = std::vector<JournalEntry>;

bool isThere(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

// Empty for a file that is not there.
std::string fingerprintOfFile(const Path& file) {
    const Result<std::string> bytes = readFile(file);
    return bytes ? hexText(Hasher().addText(*bytes).value()) : "";
}

// A zero byte ends each field, since a path can hold any other.
std::string textOfJournal(const Journal& journal) {
    std::string text;
    for (const JournalEntry& entry : journal)
        for (const std::string* field : {&entry.path, &entry.former, &entry.copyName})
            text.append(*field).push_back('\0');
    return text;
}

// It may have come with a stranger's project.
Journal readJournal(const Path& folder, const char* name) {
    const std::string text = readFile(folder / name).value_or("");
    std::vector<std::string> fields;
    for (size_t start = 0, end = 0; (end = text.find('\0', start)) != std::string::npos; start = end + 1)
        fields.push_back(text.substr(start, end - start));
    Journal journal;
    for (size_t first = 0; first + 3 <= fields.size(); first += 3) {
        JournalEntry entry{fields[first], fields[first + 1], fields[first + 2]};
        const bool isSound = entry.copyName.empty() ? !leadsOutOf(folder, entry.path)
                                                    : entry.copyName.starts_with(".topple-") &&
                                                          entry.copyName.find_first_of("/\\") == std::string::npos;
        if (containedPath(entry.path) == entry.path && isSound)
            journal.push_back(std::move(entry));
    }
    return journal;
}

void flushFoldersOf(const Path& folder, const Journal& journal) {
    std::set<Path> folders{folder / "."};
    for (const JournalEntry& entry : journal)
        folders.insert(entry.copyIn(folder).parent_path());
    std::for_each(folders.begin(), folders.end(), flushFolder);
}

void discardDraft(const Path& folder) {
    std::error_code ignored;
    for (const JournalEntry& entry : readJournal(folder, kDraftJournal))
        if (!entry.copyName.empty())
            std::filesystem::remove(entry.copyIn(folder), ignored);
    std::filesystem::remove(folder / kDraftJournal, ignored);
}

// It can be done again from any point. What another hand has changed since stays, with the new file beside it.
Status carryOut(const Path& folder, const Journal& journal) {
    std::error_code error;
    for (const JournalEntry& entry : journal) {
        if (!entry.copyName.empty() && !isThere(entry.copyIn(folder)))
            continue;
        const Path target = finalPathOf(folder / entry.path);
        const std::string now = fingerprintOfFile(target);
        const bool isUntouched = now == entry.former || now.empty();
        if (!entry.copyName.empty())
            std::filesystem::rename(entry.copyIn(folder), isUntouched ? target : Path(target.string() + ".interrupted"),
                                    error);
        else if (isUntouched && !now.empty())
            std::filesystem::remove(folder / entry.path, error);
        if (error)
            return cannotWrite(folder / entry.path, error);
    }
    flushFoldersOf(folder, journal);
    std::filesystem::remove(folder / kJournal, error);
    return error ? cannotWrite(folder / kJournal, error) : Status();
}

Status finishFormerCommit(const Path& folder) {
    if (isThere(folder / kDraftJournal))
        discardDraft(folder);
    return isThere(folder / kJournal) ? carryOut(folder, readJournal(folder, kJournal)) : Status();
}

// The draft comes first, so that no copy is ever there without it.
Status prepareAndDecide(const Path& folder, const FileChanges& changes, const Journal& journal) {
    std::error_code ignored;
    std::filesystem::remove(folder / kDraftJournal, ignored); // A link that leads nowhere would be written through.
    if (const std::error_code error = writeAndFlush(folder / kDraftJournal, textOfJournal(journal)))
        return cannotWrite(folder, error);
    for (const JournalEntry& entry : journal)
        if (const std::error_code error =
                entry.copyName.empty()
                    ? checkRemovable(folder / entry.path)
                    : stageFile(entry.copyIn(folder), finalPathOf(folder / entry.path), changes.writes.at(entry.path)))
            return cannotWrite(folder / entry.path, error);
    flushFoldersOf(folder, journal);
    std::error_code error;
    std::filesystem::rename(folder / kDraftJournal, folder / kJournal, error);
    flushFolder(folder / ".");
    return error ? cannotWrite(folder, error) : Status();
}

} // namespace

CommitOutcome commitChanges(const Path& folder, const FileChanges& changes) {
    std::error_code error;
    if (!folder.empty())
        std::filesystem::create_directories(folder, error);
    if (error)
        return {cannotWrite(folder, error)};
    const FolderLock lock(folder);
    if (Status former = finishFormerCommit(folder); !former || (changes.writes.empty() && changes.removals.empty()))
        return {former, former.has_value()};
    Journal journal;
    for (const auto& [path, bytes] : changes.writes)
        journal.push_back({path, fingerprintOfFile(folder / path), ".topple-" + hexText(randomIdBits())});
    for (const std::string& path : changes.removals)
        journal.push_back({path, fingerprintOfFile(folder / path)});
    if (Status decided = prepareAndDecide(folder, changes, journal); !decided) {
        discardDraft(folder);
        return {decided};
    }
    return {carryOut(folder, journal), true};
}

CommittedFolder::CommittedFolder(Path folder) : folder_(std::move(folder)) {
    if (!isThere(folder_ / kJournal) && !isThere(folder_ / kDraftJournal))
        return;
    const FolderLock lock(folder_);
    if (finishFormerCommit(folder_))
        return;
    for (const JournalEntry& entry : readJournal(folder_, kJournal))
        if (entry.copyName.empty() ||
            (isThere(entry.copyIn(folder_)) && !std::filesystem::is_symlink(entry.copyIn(folder_))))
            unfinished_[entry.path] = entry.copyName.empty() ? Path() : entry.copyIn(folder_);
}

Result<std::string> CommittedFolder::read(const std::string& path) const {
    const auto moved = unfinished_.find(path);
    Result<std::string> bytes = readFile(moved != unfinished_.end() ? moved->second : folder_ / path);
    if (!bytes)
        bytes.error().file = (folder_ / path).string();
    return bytes;
}

bool CommittedFolder::has(const std::string& path) const {
    const auto moved = unfinished_.find(path);
    return moved != unfinished_.end() ? !moved->second.empty() : isThere(folder_ / path);
}

std::vector<std::string> CommittedFolder::pathsUnder(const std::string& subfolder) const {
    std::set<std::string> paths;
    for (const Path& file : filesUnder(folder_ / subfolder))
        paths.insert((subfolder / file.lexically_relative(folder_ / subfolder)).generic_string());
    for (const auto& [path, place] : unfinished_)
        if (path.starts_with(subfolder + '/'))
            place.empty() ? void(paths.erase(path)) : void(paths.insert(path));
    return {paths.begin(), paths.end()};
}

} // namespace topple
