#include "model/folders.h"

#include "model/part_edits.h"

#include <array>

namespace topple {
namespace {

constexpr const char* kFolderKey = "$folder";
constexpr const char* kFolderListsKey = "$folders";
constexpr int kMaxFolderDepth = 20;

template <class AnyProject, class Visit>
void withPartList(AnyProject& project, PartList list, const Visit& visit) {
    switch (list) {
    case PartList::Layouts:
        return visit(project.layouts);
    case PartList::Sheets:
        return visit(project.sheets);
    case PartList::Objects:
        return visit(project.objects);
    case PartList::Families:
        return visit(project.families);
    case PartList::Assemblies:
        return visit(project.assemblies);
    }
}

const char* keyOfPartList(PartList list) {
    constexpr std::array kKeys{"layouts", "eventSheets", "objects", "families", "assemblies"};
    return kKeys.at(static_cast<size_t>(list));
}

template <class Part>
auto& fieldsWithFolder(Part& part) {
    if constexpr (requires { part.unknown; })
        return part.unknown;
    else
        return part.properties;
}

std::string folderWithin(const std::string& parent, std::string_view name) {
    return parent.empty() || name.empty() ? parent + std::string(name) : parent + '/' + std::string(name);
}

// A file may have anything there.
std::string tidyFolder(std::string_view text) {
    std::string path;
    for (int depth = 0; !text.empty() && depth < kMaxFolderDepth;) {
        const size_t end = std::min(text.find('/'), text.size());
        if (const auto name = trimmed(text.substr(0, end)); !name.empty()) {
            path = folderWithin(path, name);
            ++depth;
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return path;
}

template <class Part>
std::string folderOfPart(const Part& part) {
    return tidyFolder(fieldsWithFolder(part)[kFolderKey].text());
}

bool isWithinFolder(const std::string& path, const std::string& folder) {
    return path == folder || path.starts_with(folder + '/');
}

// Set in place where it can be, so that the file's keys keep their order.
void declareFolders(Project& draft, PartList list, const std::set<std::string>& paths) {
    Fields lists = draft.unknown[kFolderListsKey].fields();
    if (paths.empty())
        lists.erase(keyOfPartList(list));
    else
        lists.set(keyOfPartList(list), Data::List(paths.begin(), paths.end()));
    if (lists.empty())
        draft.unknown.erase(kFolderListsKey);
    else
        draft.unknown.set(kFolderListsKey, std::move(lists));
}

// `place` is given a part's id, or 0 for a folder itself, and the path as it is.
void refile(Project& draft, PartList list, const std::function<std::string(std::uint64_t, const std::string&)>& place) {
    const std::vector<std::string> before = foldersOf(draft, list);
    std::set<std::string> after;
    for (const std::string& path : before)
        after.insert(tidyFolder(place(0, path)));
    after.erase("");
    bool isChanged = after != std::set(before.begin(), before.end());
    withPartList(draft, list, [&](auto& parts) {
        for (auto& part : parts) {
            const std::string from = folderOfPart(*part);
            const std::string to = tidyFolder(place(part->id.bits, from));
            if (to == from)
                continue;
            isChanged = true;
            if (to.empty())
                fieldsWithFolder(part.edit()).erase(kFolderKey);
            else
                fieldsWithFolder(part.edit()).set(kFolderKey, to);
        }
    });
    if (isChanged)
        declareFolders(draft, list, after);
}

std::string withFolderReplaced(const std::string& path, const std::string& from, const std::string& to) {
    return isWithinFolder(path, from) ? to + path.substr(from.size()) : path;
}

std::vector<std::string> namesOfFoldersIn(const Project& project, PartList list, const std::string& parent) {
    std::vector<std::string> names;
    for (const std::string& path : foldersOf(project, list))
        if (parentOfFolder(path) == parent)
            names.push_back(nameOfFolder(path));
    return names;
}

} // namespace

std::vector<ListedPart> partsOf(const Project& project, PartList list) {
    std::vector<ListedPart> listed;
    withPartList(project, list, [&](const auto& parts) {
        for (const auto& part : parts)
            listed.push_back({part->id.bits, part->name, folderOfPart(*part)});
    });
    return listed;
}

std::vector<std::string> foldersOf(const Project& project, PartList list) {
    std::set<std::string> found;
    const auto add = [&](std::string path) {
        while (!path.empty() && found.insert(path).second)
            path = parentOfFolder(path);
    };
    for (const Data& path : project.unknown[kFolderListsKey].fields()[keyOfPartList(list)].list())
        add(tidyFolder(path.text()));
    withPartList(project, list, [&](const auto& parts) {
        for (const auto& part : parts)
            add(folderOfPart(*part));
    });
    std::vector<std::string> paths(found.begin(), found.end());
    // With the lowest character for a separator, what a folder holds follows it at once.
    const auto orderOf = [](const std::string& path) {
        std::string key = lowerCase(path);
        std::replace(key.begin(), key.end(), '/', '\0');
        return key;
    };
    std::stable_sort(paths.begin(), paths.end(),
                     [&](const std::string& a, const std::string& b) { return orderOf(a) < orderOf(b); });
    return paths;
}

std::string parentOfFolder(const std::string& path) {
    const size_t slash = path.rfind('/');
    return slash == std::string::npos ? std::string() : path.substr(0, slash);
}

std::string nameOfFolder(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

bool includesFolder(const FolderItems& items, const std::string& path) {
    return std::any_of(items.folders.begin(), items.folders.end(),
                       [&](const std::string& folder) { return isWithinFolder(path, folder); });
}

Result<std::string> addFolder(Project& draft, PartList list, const std::string& parent, std::string_view wish) {
    std::string path = folderWithin(parent, unusedName(wish, namesOfFoldersIn(draft, list, parent), " "));
    if (tidyFolder(path) != path)
        return fail(TR("Edits", "Folders cannot be nested any deeper."));
    const std::vector<std::string> before = foldersOf(draft, list);
    std::set<std::string> after(before.begin(), before.end());
    after.insert(path);
    declareFolders(draft, list, after);
    return path;
}

Result<std::string> renameFolder(Project& draft, PartList list, const std::string& path, std::string_view name) {
    const std::string newName(trimmed(name));
    if (newName.empty())
        return fail(TR("Checker", "Type a name."));
    if (newName.find('/') != std::string::npos)
        return fail(TR("Edits", "A folder's name cannot have a slash in it."));
    for (const std::string& other : namesOfFoldersIn(draft, list, parentOfFolder(path)))
        if (other != nameOfFolder(path) && sameName(other, newName))
            return fail(TR("Edits", "The name “{0}” is already in use."), newName);
    std::string renamed = folderWithin(parentOfFolder(path), newName);
    refile(draft, list,
           [&](std::uint64_t /*part*/, const std::string& each) { return withFolderReplaced(each, path, renamed); });
    return renamed;
}

void removeFolder(Project& draft, PartList list, const std::string& path) {
    refile(draft, list, [&](std::uint64_t /*part*/, const std::string& each) {
        return withFolderReplaced(each, path, parentOfFolder(path));
    });
}

Status moveToFolder(Project& draft, const FolderItems& items, const std::string& target) {
    if (includesFolder(items, target))
        return fail(TR("Edits", "A folder cannot go inside itself."));
    refile(draft, items.list, [&](std::uint64_t part, const std::string& path) {
        // The outermost comes first.
        for (const std::string& folder : items.folders)
            if (isWithinFolder(path, folder))
                return withFolderReplaced(path, folder, folderWithin(target, nameOfFolder(folder)));
        return items.parts.contains(part) ? target : path;
    });
    return {};
}

void moveWithinFolder(Project& draft, PartList list, std::uint64_t part, int step) {
    withPartList(draft, list, [&](auto& parts) {
        const auto swapWithNext = [part](const auto& begin, const auto& end) {
            const auto moved = std::find_if(begin, end, [&](const auto& each) { return each->id.bits == part; });
            if (moved == end)
                return;
            const auto next = std::find_if(
                moved + 1, end, [&](const auto& each) { return folderOfPart(*each) == folderOfPart(**moved); });
            if (next != end)
                std::iter_swap(moved, next);
        };
        if (step < 0)
            swapWithNext(parts.rbegin(), parts.rend());
        else
            swapWithNext(parts.begin(), parts.end());
    });
}

} // namespace topple
