#pragma once

#include "base/result.h"
#include "model/project.h"

// Folders sort a project's parts for the eye, and mean nothing to the game. A part names its own in `$folder`, as a
// path such as "Enemies/Flying". The project's `$folders` lists them too, so that an empty one stays.
namespace topple {

// Each has its own folders.
enum class PartList { Layouts, Sheets, Objects, Families, Assemblies };

struct ListedPart {
    std::uint64_t id = 0; // The bits of its id.
    std::string name;
    std::string folder; // Empty for none.

    bool operator==(const ListedPart&) const = default;
};

// Some parts and folders of one list.
struct FolderItems {
    PartList list = PartList::Objects;
    std::set<std::uint64_t> parts;
    std::set<std::string> folders;
};

// In the project's order.
std::vector<ListedPart> partsOf(const Project& project, PartList list);
// By name, so each comes after the one that it is in.
std::vector<std::string> foldersOf(const Project& project, PartList list);

// Empty for a folder at the top.
std::string parentOfFolder(const std::string& path);
std::string nameOfFolder(const std::string& path);
// Whether the folder is one of the items, or inside one.
bool includesFolder(const FolderItems& items, const std::string& path);

// These two give the folder's path. A new one's name is numbered if it is in use.
Result<std::string> addFolder(Project& draft, PartList list, const std::string& parent, std::string_view wish);
Result<std::string> renameFolder(Project& draft, PartList list, const std::string& path, std::string_view name);
// What it holds moves out of it.
void removeFolder(Project& draft, PartList list, const std::string& path);
// A folder takes its contents along, and merges with one of its name. An empty `target` is the top.
Status moveToFolder(Project& draft, const FolderItems& items, const std::string& target);

// Changes places with the next part in its folder. `step` is -1 or 1.
void moveWithinFolder(Project& draft, PartList list, std::uint64_t part, int step);

} // namespace topple
