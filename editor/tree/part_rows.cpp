#include "editor/tree/part_rows.h"

#include "editor/assemblies/assembly_picture.h"
#include "editor/core/icons.h"

#include <unordered_set>

namespace topple {
namespace {

constexpr int kPartIdRole = Qt::UserRole;
constexpr int kFolderPathRole = Qt::UserRole + 2;
constexpr Qt::ItemFlags kFiledFlags =
    Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;

QIcon iconOfListed(Workspace& workspace, PartList list, std::uint64_t id) {
    if (list == PartList::Objects) {
        const ObjectType* object = findById(workspace.project().objects, ObjectId{id});
        return object != nullptr ? objectIcon(workspace, object->name) : QIcon();
    }
    if (list == PartList::Assemblies) {
        const Assembly* assembly = findById(workspace.project().assemblies, AssemblyId{id});
        return assembly != nullptr ? assemblyIcon(workspace, *assembly) : QIcon();
    }
    if (list == PartList::Families)
        return namedIcon(kFamilyIcon);
    return namedIcon(list == PartList::Layouts ? kLayoutIcon : kSheetIcon);
}

QTreeWidgetItem* newFolderRow(const std::string& path) {
    auto* row = new QTreeWidgetItem({toQt(nameOfFolder(path))});
    row->setFlags(kFiledFlags);
    row->setIcon(0, namedIcon("folder-fill", QColor(0xd9a441)));
    row->setData(0, kFolderPathRole, QByteArray::fromStdString(path));
    return row;
}

} // namespace

std::uint64_t idOfPart(const Subject& part) {
    return part.object.bits | part.layout.bits | part.sheet.bits | part.assembly.bits;
}

std::optional<PartList> listOfPart(const Subject& part) {
    switch (part.kind) {
    case Subject::Kind::Layout:
        return PartList::Layouts;
    case Subject::Kind::Sheet:
        return PartList::Sheets;
    case Subject::Kind::Object:
        return PartList::Objects;
    case Subject::Kind::Family:
        return PartList::Families;
    case Subject::Kind::Assembly:
        return PartList::Assemblies;
    default:
        return std::nullopt;
    }
}

LazyIconRow* PartRows::rowOf(std::uint64_t part) const {
    const auto found = partRows_.find(part);
    return found != partRows_.end() ? found->second : nullptr;
}

QTreeWidgetItem* PartRows::rowOfFolder(const std::string& path) const {
    if (path.empty())
        return &heading_;
    const auto found = folderRows_.find(path);
    return found != folderRows_.end() ? found->second : nullptr;
}

std::optional<Subject> PartRows::partAt(const QTreeWidgetItem& row) const {
    const std::uint64_t bits = row.data(0, kPartIdRole).toULongLong();
    if (bits == 0)
        return std::nullopt;
    switch (list_) {
    case PartList::Layouts:
        return Subject{.kind = Subject::Kind::Layout, .layout = {bits}};
    case PartList::Sheets:
        return Subject{.kind = Subject::Kind::Sheet, .sheet = {bits}};
    case PartList::Objects:
        return Subject{.kind = Subject::Kind::Object, .object = {bits}};
    case PartList::Families:
        return Subject{.kind = Subject::Kind::Family, .object = {bits}};
    case PartList::Assemblies:
        return Subject{.kind = Subject::Kind::Assembly, .assembly = {bits}};
    }
    return std::nullopt;
}

bool PartRows::isFolder(const QTreeWidgetItem& row) {
    return row.data(0, kFolderPathRole).isValid();
}

std::string PartRows::folderAt(const QTreeWidgetItem& row) {
    const QTreeWidgetItem& folder = isFolder(row) || row.parent() == nullptr ? row : *row.parent();
    return folder.data(0, kFolderPathRole).toByteArray().toStdString();
}

bool PartRows::refresh() {
    std::vector<ListedPart> parts = partsOf(workspace_.project(), list_);
    std::vector<std::string> folders = foldersOf(workspace_.project(), list_);
    if (parts == parts_ && folders == folders_)
        return false;
    parts_ = std::move(parts);
    folders_ = std::move(folders);
    dropStaleRows();
    arrangeRows();
    return true;
}

// Leaves the rows of parts whose folder is gone without a parent.
void PartRows::dropStaleRows() {
    std::unordered_set<std::uint64_t> ids;
    for (const ListedPart& part : parts_)
        ids.insert(part.id);
    std::vector<QTreeWidgetItem*> stale;
    for (const auto& [id, row] : partRows_)
        if (!ids.contains(id))
            stale.push_back(row);
    std::erase_if(partRows_, [&](const auto& entry) { return !ids.contains(entry.first); });

    const std::set<std::string> paths(folders_.begin(), folders_.end());
    for (const auto& [path, row] : folderRows_) {
        if (!paths.contains(path)) {
            row->takeChildren();
            stale.push_back(row);
        }
    }
    std::erase_if(folderRows_, [&](const auto& entry) { return !paths.contains(entry.first); });
    qDeleteAll(stale);
}

// Folders come first. Any other row under the heading ends up last.
void PartRows::arrangeRows() {
    std::unordered_map<QTreeWidgetItem*, int> counts;
    const auto place = [&](QTreeWidgetItem* row, const std::string& folder) {
        QTreeWidgetItem* parent = rowOfFolder(folder);
        const int index = counts[parent]++;
        if (parent->child(index) == row)
            return;
        if (row->parent() != nullptr)
            row->parent()->removeChild(row);
        parent->insertChild(index, row);
        if (isFolder(*row))
            row->setExpanded(true);
    };
    for (const std::string& path : folders_) {
        QTreeWidgetItem*& row = folderRows_[path];
        if (row == nullptr)
            row = newFolderRow(path);
        place(row, parentOfFolder(path));
    }
    for (const ListedPart& part : parts_) {
        LazyIconRow*& row = partRows_[part.id];
        if (row == nullptr)
            row = newPartRow(part.id);
        row->setText(0, toQt(part.name));
        place(row, part.folder);
    }
}

LazyIconRow* PartRows::newPartRow(std::uint64_t id) const {
    auto* row =
        new LazyIconRow([&workspace = workspace_, list = list_, id] { return iconOfListed(workspace, list, id); });
    row->setFlags(kFiledFlags);
    row->setData(0, kPartIdRole, static_cast<qulonglong>(id));
    return row;
}

} // namespace topple
