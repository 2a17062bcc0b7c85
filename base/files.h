#pragma once

#include "base/result.h"

#include <filesystem>
#include <optional>
#include <string_view>

namespace topple {

using Path = std::filesystem::path;

inline constexpr size_t kLargestFileBytes = 512'000'000;

Result<std::string> readFile(const Path& path);

struct FileWrite {
    Path path;
    std::string_view bytes;
};

// Writes every file beside its target and flushes it to disk, and only then renames them, in order. So a full disk
// or a read-only folder changes nothing, and no file is ever half written. Makes the folders that are needed.
Status writeFilesAtomically(const std::vector<FileWrite>& writes);

// The files under a folder, at any depth, sorted. Hidden ones are left out.
std::vector<Path> filesUnder(const Path& folder);

// With forward slashes and no "." or "..". Nothing for a path that is absolute or leads out of its folder.
std::optional<std::string> containedPath(std::string_view relativePath);

// Through a link. The file need not exist.
bool leadsOutOf(const Path& folder, const std::string& path);
// In the letter case of the one file that it can mean, as on Windows and macOS. Otherwise as it is.
std::string pathAsOnDisk(const Path& folder, const std::string& path);

// `name`, changed as little as it takes to be a file name on Linux, macOS and Windows.
std::string safeFileName(std::string_view name);

} // namespace topple
