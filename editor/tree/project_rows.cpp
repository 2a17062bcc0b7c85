#include "editor/tree/project_rows.h"

#include "editor/assemblies/assembly_picture.h"
#include "editor/assets/asset_form.h"
#include "editor/core/icons.h"
#include "editor/layout/object_edits.h"
#include "model/asset_edits.h"

#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace topple {
namespace {

constexpr int kPartIdRole = Qt::UserRole;
constexpr int kAssetPathRole = Qt::UserRole + 1;
constexpr Qt::ItemFlags kPartFlags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;

// Gives the heading that many rows, ahead of any `fixedRows` at its end.
void setRowCount(QTreeWidgetItem& heading, size_t wanted, const char* icon, int fixedRows = 0) {
    const int count = static_cast<int>(wanted);
    while (heading.childCount() - fixedRows > count)
        delete heading.takeChild(count);
    while (heading.childCount() - fixedRows < count) {
        auto* row = new QTreeWidgetItem;
        row->setFlags(kPartFlags);
        if (icon != nullptr)
            row->setIcon(ProjectRows::NameColumn, namedIcon(icon));
        heading.insertChild(heading.childCount() - fixedRows, row);
    }
}

void listAssets(QTreeWidgetItem& heading, const ProjectFiles& files, AssetKind kind) {
    const std::vector<std::string> paths = assetsOfKind(files, kind);
    setRowCount(heading, paths.size(), iconOfAssets(kind));
    int index = 0;
    for (const std::string& path : paths) {
        QTreeWidgetItem* row = heading.child(index++);
        row->setText(ProjectRows::NameColumn, toQt(nameOfAsset(path)));
        row->setToolTip(ProjectRows::NameColumn, toQt(path));
        row->setData(ProjectRows::NameColumn, kAssetPathRole, QByteArray::fromStdString(path));
    }
}

template <class Part>
void listParts(QTreeWidgetItem& heading, const std::vector<Shared<Part>>& parts, const char* icon, int fixedRows = 0) {
    setRowCount(heading, parts.size(), icon, fixedRows);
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
      families_(addHeading(tr("Families"))),
      assemblies_(addHeading(tr("Assemblies"))),
      assets_{{AssetKind::Sound, addHeading(tr("Sounds"))},
              {AssetKind::Font, addHeading(tr("Fonts"))},
              {AssetKind::Data, addHeading(tr("Files"))}},
      invitation_(new QTreeWidgetItem(objects_, {tr("Add an object…")})) {
    tree.setColumnCount(ColumnCount);
    root_->setFlags(kPartFlags);
    root_->setIcon(NameColumn, namedIcon("gear"));
    root_->setToolTip(NameColumn, tr("The project's settings and global variables"));
    assemblies_->setToolTip(NameColumn,
                            tr("Instances and their joints, kept as one thing, such as a car or a ragdoll"));
    families_->setToolTip(NameColumn, tr("Objects that events can treat as one, such as all enemies"));
    assets(AssetKind::Sound)
        .setToolTip(NameColumn, tr("Sound effects and music. Drop OGG, WAV, MP3 or FLAC files here."));
    assets(AssetKind::Font).setToolTip(NameColumn, tr("Lettering for texts. Drop TTF or OTF files here."));
    assets(AssetKind::Data).setToolTip(NameColumn, tr("Data that events can read, such as levels or a list of words"));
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
    if (row->parent() == families_)
        return Subject{.kind = Subject::Kind::Family, .object = {bits}};
    if (row->parent() != nullptr)
        return Subject{.kind = Subject::Kind::Asset,
                       .asset = row->data(NameColumn, kAssetPathRole).toByteArray().toStdString()};
    return std::nullopt;
}

QTreeWidgetItem* ProjectRows::rowOf(const Subject& part) const {
    for (QTreeWidgetItemIterator row(root_); *row != nullptr; ++row)
        if (partAt(*row) == part)
            return *row;
    return nullptr;
}

void ProjectRows::refresh() {
    const Project& project = workspace_.project();
    root_->setText(NameColumn, project.name.empty() ? tr("Untitled") : toQt(project.name));
    listParts(*layouts_, project.layouts, kLayoutIcon);
    listParts(*sheets_, project.sheets, kSheetIcon);
    listParts(*objects_, project.objects, nullptr, 1);
    listParts(*assemblies_, project.assemblies, nullptr);
    listParts(*families_, project.families, kFamilyIcon);
    for (const auto& [kind, heading] : assets_)
        listAssets(*heading, *project.files, kind);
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
        const bool isPlaced = isPlaceable(*project.objects[index], workspace_.catalogue());
        row->setFlags(isPlaced ? kPartFlags | Qt::ItemIsDragEnabled : kPartFlags);
        row->setToolTip(NameColumn, isPlaced ? tr("Drag it onto a layout to place an instance")
                                             : tr("It has no place in a layout. The game makes one by itself."));
    }
    if (pictured_ != project.objects || picturedAssemblies_ != project.assemblies) {
        for (size_t index = 0; index < project.assemblies.size(); ++index) {
            QTreeWidgetItem* row = assemblies_->child(static_cast<int>(index));
            row->setIcon(NameColumn, assemblyIcon(workspace_, *project.assemblies[index]));
            row->setFlags(kPartFlags | Qt::ItemIsDragEnabled);
            row->setToolTip(NameColumn, tr("Drag it onto a layout to place a copy"));
        }
    }
    picturedAssemblies_ = project.assemblies;
    pictured_ = project.objects;
    picturedFiles_ = project.files;
}

} // namespace topple
