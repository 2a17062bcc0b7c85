#include "base/files.h"

#include "base/file_system.h"
#include "base/hash.h"
#include "base/ids.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <sys/file.h>
#include <unistd.h>
#include <utility>

namespace topple {
namespace {

namespace fs = std::filesystem;
using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

Message reasonFor(std::error_code code) {
    if (code == std::errc::no_such_file_or_directory)
        return TR("Files", "there is no such file");
    if (code == std::errc::permission_denied || code == std::errc::read_only_file_system)
        return TR("Files", "permission is denied");
    if (code == std::errc::no_space_on_device)
        return TR("Files", "the disk is full");
    if (code == std::errc::is_a_directory)
        return TR("Files", "it is a folder");
    return code.message();
}

tl::unexpected<Error> cannotRead(const Path& path, Message reason) {
    return fail({.cause = {TR("Files", "Cannot be read: {0}."), std::move(reason)}, .file = path.string()});
}

// A complete copy beside its target, removed again unless it is put in place.
class StagedFile {
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        fs::remove(copy_, ignored);
    }

    std::error_code stage(const FileWrite& write) {
        target_ = finalPathOf(write.path);
        copy_ = target_.parent_path() / (".topple-" + hexText(randomIdBits()));
        return stageFile(copy_, target_, write.bytes);
    }

    std::error_code putInPlace() {
        std::error_code error;
        fs::rename(copy_, target_, error);
        flushFolder(target_.parent_path());
        return error;
    }

private:
    Path target_;
    Path copy_;
};

bool isDeviceName(std::string_view name) {
    const std::string stem = nameKey(name.substr(0, name.find('.')));
    const bool isPort =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

} // namespace

tl::unexpected<Error> cannotWrite(const Path& path, std::error_code code) {
    return fail({.cause = {TR("Files", "Cannot be written: {0}."), reasonFor(code)}, .file = path.string()});
}

std::error_code writeAndFlush(const Path& path, std::string_view bytes) {
    const OpenFile file(std::fopen(path.c_str(), "wb"), std::fclose);
    const bool isWritten = file &&
                           (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
                           std::fflush(file.get()) == 0 && ::fsync(::fileno(file.get())) == 0;
    return isWritten ? std::error_code() : lastError();
}

// Makes a rename last through a power cut. Some file systems cannot, and the rename has happened all the same.
void flushFolder(const Path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY);
    if (descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

std::error_code stageFile(const Path& copy, const Path& target, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (error)
        return error;
    const fs::file_status old = fs::status(target, error);
    if (fs::is_directory(old))
        return std::make_error_code(std::errc::is_a_directory);
    error = writeAndFlush(copy, bytes);
    std::error_code ignored;
    if (!error && fs::exists(old))
        fs::permissions(copy, old.permissions(), ignored);
    return error;
}

Path finalPathOf(const Path& path) {
    std::error_code error;
    const Path whole = fs::absolute(path, error);
    const Path resolved = fs::weakly_canonical(whole, error);
    return error ? whole : resolved;
}

FolderLock::FolderLock(const Path& folder) : descriptor_(::open((folder / ".").c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0)
        ::flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

bool leadsOutOf(const Path& folder, const std::string& path) {
    const Path home = finalPathOf(folder / ".topple").parent_path();
    const Path target = finalPathOf(folder / path);
    return std::mismatch(home.begin(), home.end(), target.begin(), target.end()).first != home.end();
}

std::string pathAsOnDisk(const Path& folder, const std::string& path) {
    constexpr size_t kMostSpellings = 8;
    std::error_code error;
    if (fs::exists(folder / path, error))
        return path;
    // A folder may be there in two spellings, with the file in either.
    std::vector<Path> alike{Path()};
    for (const Path& part : Path(path))
        for (const Path& parent : std::exchange(alike, {}))
            for (fs::directory_iterator entry(folder / parent / ".", error);
                 !error && entry != fs::directory_iterator(); entry.increment(error))
                if (alike.size() < kMostSpellings && sameName(entry->path().filename().string(), part.string()))
                    alike.push_back(parent / entry->path().filename());
    return alike.size() == 1 ? alike.front().generic_string() : path;
}

std::error_code checkRemovable(const Path& file) {
    return ::access((file.parent_path() / ".").c_str(), W_OK) == 0 || errno == ENOENT ? std::error_code() : lastError();
}

Result<std::string> readFile(const Path& path) {
    std::error_code error;
    // A device or a pipe might never end.
    if (fs::is_other(path, error))
        return cannotRead(path, TR("Files", "it is not an ordinary file"));
    if (const std::uintmax_t size = fs::file_size(path, error); !error && size > kLargestFileBytes)
        return cannotRead(path,
                          {TR("Files", "it is larger than {0} MB"), std::to_string(kLargestFileBytes / 1'000'000)});
    const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file)
        return cannotRead(path, reasonFor(lastError()));
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (const size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get()))
        bytes.append(buffer.data(), count);
    if (std::ferror(file.get()) != 0)
        return cannotRead(path, reasonFor(lastError()));
    return bytes;
}

Status writeFilesAtomically(const std::vector<FileWrite>& writes) {
    std::vector<StagedFile> staged(writes.size());
    for (size_t index = 0; index < writes.size(); ++index)
        if (const std::error_code error = staged[index].stage(writes[index]))
            return cannotWrite(writes[index].path, error);
    for (size_t index = 0; index < writes.size(); ++index)
        if (const std::error_code error = staged[index].putInPlace())
            return cannotWrite(writes[index].path, error);
    return {};
}

std::vector<Path> filesUnder(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(ignored))
            files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::string> containedPath(std::string_view relativePath) {
    std::string slashed(relativePath);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    const Path path = Path(slashed).lexically_normal();
    if (path.empty() || path.has_root_path() || *path.begin() == ".." || slashed.find('\0') != std::string::npos)
        return std::nullopt;
    return path.generic_string();
}

std::string safeFileName(std::string_view name) {
    constexpr size_t kLongestName = 60;
    constexpr std::string_view kForbidden = "<>:\"/\\|?*";
    std::string safe(trimmed(name.substr(0, byteOfCharacter(name, kLongestName))));
    for (char& byte : safe)
        if (static_cast<unsigned char>(byte) < ' ' || kForbidden.find(byte) != std::string_view::npos)
            byte = '_';
    if (safe.empty() || safe.starts_with('.') || isDeviceName(safe))
        safe = "_" + safe;
    if (safe.ends_with('.'))
        safe += '_';
    return safe;
}

} // namespace topple
