#include "editor/tree/project_rows.h"

#include "editor/assemblies/assembly_picture.h"
#include "editor/core/icons.h"

#include <QTreeWidget>

namespace topple {
namespace {

constexpr int kPartIdRole = Qt::UserRole;
constexpr Qt::ItemFlags kPartFlags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;

// Gives the heading one row for each part, ahead of any `fixedRows` at its end.
template <class Part>
void listParts(QTreeWidgetItem& heading, const std::vector<Shared<Part>>& parts, const char* icon, int fixedRows = 0) {
    const int count = static_cast<int>(parts.size());
    while (heading.childCount() - fixedRows > count)
        delete heading.takeChild(count);
    while (heading.childCount() - fixedRows < count) {
        auto* row = new QTreeWidgetItem;
        constexpr bool kIsPlaceable = std::is_same_v<Part, ObjectType> || std::is_same_v<Part, Assembly>;
        row->setFlags(kIsPlaceable ? kPartFlags | Qt::ItemIsDragEnabled : kPartFlags);
        if (icon != nullptr)
            row->setIcon(ProjectRows::NameColumn, namedIcon(icon));
        heading.insertChild(heading.childCount() - fixedRows, row);
    }
    int index = 0;
    for (const Shared<Part>& part : parts) {
        QTreeWidgetItem* row = heading.child(index++);
        row->setText(ProjectRows::NameColumn, toQt(part->name));
        row->setData(ProjectRows::NameColumn, kPartIdRole, static_cast<qulonglong>(part->id.bits));
    }
}

} // namespace

ProjectRows::ProjectRows(Workspace& workspace, QTreeWidget& tree)
    : workspace_(workspace),
      root_(new QTreeWidgetItem(&tree)),
      layouts_(addHeading(tr("Layouts"))),
      sheets_(addHeading(tr("Event sheets"))),
      objects_(addHeading(tr("Objects"))),
      assemblies_(addHeading(tr("Assemblies"))),
      invitation_(new QTreeWidgetItem(objects_, {tr("Add an object…")})) {
    tree.setColumnCount(ColumnCount);
    root_->setFlags(kPartFlags);
    root_->setIcon(NameColumn, namedIcon("gear"));
    root_->setToolTip(NameColumn, tr("The project's settings and global variables"));
    assemblies_->setToolTip(NameColumn,
                            tr("Instances and their joints, kept as one thing, such as a car or a ragdoll"));
    invitation_->setFlags(Qt::ItemIsEnabled);
    invitation_->setIcon(NameColumn, namedIcon("plus-square-dotted"));
    QFont slanted = tree.font();
    slanted.setItalic(true);
    invitation_->setFont(NameColumn, slanted);
}

std::optional<Subject> ProjectRows::partAt(const QTreeWidgetItem* row) const {
    if (row == root_)
        return Subject();
    if (row == nullptr || row == invitation_)
        return std::nullopt;
    const std::uint64_t bits = row->data(NameColumn, kPartIdRole).toULongLong();
    if (row->parent() == layouts_)
        return Subject{.kind = Subject::Kind::Layout, .layout = {bits}};
    if (row->parent() == sheets_)
        return Subject{.kind = Subject::Kind::Sheet, .sheet = {bits}};
    if (row->parent() == objects_)
        return Subject{.kind = Subject::Kind::Object, .object = {bits}};
    if (row->parent() == assemblies_)
        return Subject{.kind = Subject::Kind::Assembly, .assembly = {bits}};
    return std::nullopt;
}

QTreeWidgetItem* ProjectRows::rowOf(const Subject& part) const {
    for (const QTreeWidgetItem* heading : {layouts_, sheets_, objects_, assemblies_})
        for (int index = 0; index < heading->childCount(); ++index)
            if (partAt(heading->child(index)) == part)
                return heading->child(index);
    return part.kind == Subject::Kind::Project ? root_ : nullptr;
}

void ProjectRows::refresh() {
    const Project& project = workspace_.project();
    root_->setText(NameColumn, project.name.empty() ? tr("Untitled") : toQt(project.name));
    listParts(*layouts_, project.layouts, kLayoutIcon);
    listParts(*sheets_, project.sheets, kSheetIcon);
    listParts(*objects_, project.objects, nullptr, 1);
    listParts(*assemblies_, project.assemblies, nullptr);
    invitation_->setHidden(!project.objects.empty());
    const Layout* first = startingLayout(project);
    for (int index = 0; index < layouts_->childCount(); ++index) {
        QTreeWidgetItem* row = layouts_->child(index);
        const bool isMarked = project.layouts.size() > 1 && partAt(row)->layout == first->id;
        if (row->icon(MarkColumn).isNull() == isMarked) {
            row->setIcon(MarkColumn, isMarked ? namedIcon("flag") : QIcon());
            row->setToolTip(MarkColumn, isMarked ? tr("The game starts on this layout") : QString());
        }
    }
    refreshPictures();
}

QTreeWidgetItem* ProjectRows::addHeading(const QString& text) {
    auto* heading = new QTreeWidgetItem(root_->treeWidget(), {text});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont bold = root_->treeWidget()->font();
    bold.setWeight(QFont::Medium);
    heading->setFont(NameColumn, bold);
    heading->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return heading;
}

void ProjectRows::refreshPictures() {
    const Project& project = workspace_.project();
    if (!picturedFiles_.sharesWith(project.files))
        pictured_.clear();
    for (size_t index = 0; index < project.objects.size(); ++index) {
        if (index < pictured_.size() && pictured_[index].sharesWith(project.objects[index]))
            continue;
        QTreeWidgetItem* row = objects_->child(static_cast<int>(index));
        row->setIcon(NameColumn, objectIcon(workspace_, project.objects[index]->name));
        row->setToolTip(NameColumn, tr("Drag it onto a layout to place an instance"));
    }
    if (pictured_ != project.objects || picturedAssemblies_ != project.assemblies) {
        for (size_t index = 0; index < project.assemblies.size(); ++index) {
            QTreeWidgetItem* row = assemblies_->child(static_cast<int>(index));
            row->setIcon(NameColumn, assemblyIcon(workspace_, *project.assemblies[index]));
            row->setToolTip(NameColumn, tr("Drag it onto a layout to place a copy"));
        }
    }
    picturedAssemblies_ = project.assemblies;
    pictured_ = project.objects;
    picturedFiles_ = project.files;
}

} // namespace topple
