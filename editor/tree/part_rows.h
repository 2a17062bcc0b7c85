#pragma once

#include "editor/core/workspace.h"
#include "editor/tree/lazy_icon_row.h"
#include "model/folders.h"

#include <unordered_map>

namespace topple {

// The bits of the id of a layout, a sheet, an object, a family or an assembly.
std::uint64_t idOfPart(const Subject& part);
// Nothing for any other subject.
std::optional<PartList> listOfPart(const Subject& part);

// The rows of one list's folders and parts, under its heading. A row lives as long as its part or folder does.
class PartRows {
public:
    PartRows(Workspace& workspace, PartList list, QTreeWidgetItem& heading)
        : workspace_(workspace), list_(list), heading_(heading) {}

    PartList list() const { return list_; }
    QTreeWidgetItem& heading() const { return heading_; }

    // Each is null when there is none. The heading stands for the empty path.
    LazyIconRow* rowOf(std::uint64_t part) const;
    QTreeWidgetItem* rowOfFolder(const std::string& path) const;

    // These are for rows under the heading.
    std::optional<Subject> partAt(const QTreeWidgetItem& row) const;
    static bool isFolder(const QTreeWidgetItem& row);
    // The row's own path, or that of the folder that it is in.
    static std::string folderAt(const QTreeWidgetItem& row);

    // False if no name, folder or order had changed.
    bool refresh();

private:
    void dropStaleRows();
    void arrangeRows();
    LazyIconRow* newPartRow(std::uint64_t id) const;

    Workspace& workspace_;
    PartList list_;
    QTreeWidgetItem& heading_;
    std::vector<ListedPart> parts_;
    std::vector<std::string> folders_;
    std::unordered_map<std::uint64_t, LazyIconRow*> partRows_;
    std::map<std::string, QTreeWidgetItem*> folderRows_;
};

} // namespace topple
