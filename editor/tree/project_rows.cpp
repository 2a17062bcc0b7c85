#include "editor/tree/project_rows.h"

#include "editor/assets/asset_form.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/theme.h"
#include "editor/layout/object_edits.h"
#include "model/asset_edits.h"
#include "model/damaged_parts.h"

#include <QTreeWidget>

namespace topple {
namespace {

constexpr int kAssetPathRole = Qt::UserRole + 1;
constexpr Qt::ItemFlags kPartFlags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;

void setRowCount(QTreeWidgetItem& heading, size_t wanted, const char* icon) {
    const int count = static_cast<int>(wanted);
    while (heading.childCount() > count)
        delete heading.takeChild(count);
    while (heading.childCount() < count) {
        auto* row = new QTreeWidgetItem;
        row->setFlags(kPartFlags);
        row->setIcon(ProjectRows::NameColumn, namedIcon(icon));
        heading.addChild(row);
    }
}

void listAssets(QTreeWidgetItem& heading, const ProjectFiles& files, AssetKind kind) {
    const std::vector<std::string> paths = assetsOfKind(files, kind);
    setRowCount(heading, paths.size(), iconOfAssets(kind));
    int index = 0;
    for (const std::string& path : paths) {
        QTreeWidgetItem* row = heading.child(index++);
        row->setText(ProjectRows::NameColumn, toQt(nameOfAsset(path)));
        row->setToolTip(ProjectRows::NameColumn, plainTip(toQt(path)));
        row->setData(ProjectRows::NameColumn, kAssetPathRole, QByteArray::fromStdString(path));
    }
}

template <class Part>
bool areUntouched(const std::vector<Shared<Part>>& before, const std::vector<Shared<Part>>& after) {
    return std::ranges::equal(before, after, &Shared<Part>::sharesWith);
}

} // namespace

ProjectRows::ProjectRows(Workspace& workspace, QTreeWidget& tree)
    : workspace_(workspace),
      root_(new QTreeWidgetItem(&tree)),
      lists_{{workspace, PartList::Layouts, *addHeading(tr("Layouts"))},
             {workspace, PartList::Sheets, *addHeading(tr("Event sheets"))},
             {workspace, PartList::Objects, *addHeading(tr("Objects"))},
             {workspace, PartList::Families, *addHeading(tr("Families"))},
             {workspace, PartList::Assemblies, *addHeading(tr("Assemblies"))}},
      assets_{{AssetKind::Sound, addHeading(tr("Sounds"))},
              {AssetKind::Font, addHeading(tr("Fonts"))},
              {AssetKind::Data, addHeading(tr("Files"))}},
      invitation_(new QTreeWidgetItem(&list(PartList::Objects).heading(), {tr("Add an object…")})) {
    tree.setColumnCount(ColumnCount);
    root_->setFlags(kPartFlags);
    root_->setIcon(NameColumn, namedIcon("gear"));
    root_->setToolTip(NameColumn, tr("The project's settings and global variables"));
    list(PartList::Assemblies)
        .heading()
        .setToolTip(NameColumn, tr("Instances and their joints, kept as one thing, such as a car or a ragdoll"));
    list(PartList::Families)
        .heading()
        .setToolTip(NameColumn, tr("Objects that events can treat as one, such as all enemies"));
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

const PartRows* ProjectRows::listAt(const QTreeWidgetItem* row) const {
    while (row != nullptr && row->parent() != nullptr)
        row = row->parent();
    const auto found = std::ranges::find_if(lists_, [row](const PartRows& rows) { return &rows.heading() == row; });
    return found != lists_.end() ? &*found : nullptr;
}

std::optional<Subject> ProjectRows::partAt(const QTreeWidgetItem* row) const {
    if (row == root_)
        return Subject();
    if (row == nullptr || !row->data(NameColumn, kAssetPathRole).isValid()) {
        const PartRows* rows = listAt(row);
        return rows != nullptr ? rows->partAt(*row) : std::nullopt;
    }
    return Subject{.kind = Subject::Kind::Asset,
                   .asset = row->data(NameColumn, kAssetPathRole).toByteArray().toStdString()};
}

QTreeWidgetItem* ProjectRows::rowOf(const Subject& part) const {
    if (const std::optional<PartList> which = listOfPart(part))
        return list(*which).rowOf(idOfPart(part));
    if (part.kind != Subject::Kind::Asset)
        return part.kind == Subject::Kind::Project ? root_ : nullptr;
    for (const auto& [kind, heading] : assets_)
        for (int index = 0; index < heading->childCount(); ++index)
            if (partAt(heading->child(index)) == part)
                return heading->child(index);
    return nullptr;
}

bool ProjectRows::refresh() {
    const Project& project = workspace_.project();
    root_->setText(NameColumn, project.name.empty() ? tr("Untitled") : toQt(project.name));
    const bool areFilesChanged = !shown_.files.sharesWith(project.files);
    const bool areListsChanged = refreshLists();
    if (areFilesChanged)
        for (const auto& [kind, heading] : assets_)
            listAssets(*heading, *project.files, kind);
    const bool areLooksChanged = areFilesChanged || !areUntouched(shown_.objects, project.objects);
    if (areLooksChanged)
        refreshObjects();
    if (areLooksChanged || !areUntouched(shown_.assemblies, project.assemblies))
        refreshAssemblies();
    markRows();
    if (areListsChanged)
        showInvitationIfEmpty();
    shown_ = project;
    return areListsChanged || areFilesChanged;
}

void ProjectRows::showInvitationIfEmpty() {
    invitation_->setHidden(!workspace_.project().objects.empty());
}

QTreeWidgetItem* ProjectRows::addHeading(const QString& text) {
    auto* heading = new QTreeWidgetItem(root_->treeWidget(), {text});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont bold = root_->treeWidget()->font();
    bold.setWeight(QFont::Medium);
    heading->setFont(NameColumn, bold);
    return heading;
}

bool ProjectRows::refreshLists() {
    const Project& project = workspace_.project();
    const std::array isUntouched{
        areUntouched(shown_.layouts, project.layouts), areUntouched(shown_.sheets, project.sheets),
        areUntouched(shown_.objects, project.objects), areUntouched(shown_.families, project.families),
        areUntouched(shown_.assemblies, project.assemblies)};
    const bool areFoldersUntouched = shown_.unknown == project.unknown;
    bool isChanged = false;
    for (size_t index = 0; index < lists_.size(); ++index)
        if (!isUntouched.at(index) || !areFoldersUntouched)
            isChanged = lists_[index].refresh() || isChanged;
    return isChanged;
}

void ProjectRows::refreshObjects() {
    const Project& project = workspace_.project();
    const bool areFilesUntouched = shown_.files.sharesWith(project.files);
    for (size_t index = 0; index < project.objects.size(); ++index) {
        const Shared<ObjectType>& object = project.objects[index];
        if (areFilesUntouched && index < shown_.objects.size() && shown_.objects[index].sharesWith(object))
            continue;
        LazyIconRow* row = list(PartList::Objects).rowOf(object->id.bits);
        row->forgetIcon();
        row->setToolTip(NameColumn, isPlaceable(*object, workspace_.catalogue())
                                        ? tr("Drag it onto a layout to place an instance")
                                        : tr("It has no place in a layout. The game makes one by itself."));
    }
}

void ProjectRows::refreshAssemblies() {
    for (const Shared<Assembly>& assembly : workspace_.project().assemblies) {
        LazyIconRow* row = list(PartList::Assemblies).rowOf(assembly->id.bits);
        row->forgetIcon();
        row->setToolTip(NameColumn, tr("Drag it onto a layout to place a copy"));
    }
}

void ProjectRows::markRows() {
    const auto markDamage = [this](const Project& project, bool isCurrent) {
        forEachPart(project, [&](const auto& part) {
            for (size_t index = 0; part.file.damage && index < lists_.size(); ++index) {
                if (QTreeWidgetItem* row = lists_[index].rowOf(part.id.bits)) {
                    row->setIcon(MarkColumn,
                                 isCurrent ? namedIcon("exclamation-triangle-fill", theme().error) : QIcon());
                    row->setToolTip(MarkColumn, isCurrent ? plainTip(translated(part.file.damage->error)) : QString());
                    marked_ = isCurrent || marked_.bits != part.id.bits ? marked_ : LayoutId();
                }
            }
        });
    };
    markDamage(shown_, false);
    markFirstLayout();
    markDamage(workspace_.project(), true);
}

void ProjectRows::markFirstLayout() {
    const Project& project = workspace_.project();
    const LayoutId first = project.layouts.size() > 1 ? startingLayout(project)->id : LayoutId();
    if (first == marked_)
        return;
    for (const LayoutId layout : {std::exchange(marked_, first), first}) {
        if (QTreeWidgetItem* row = list(PartList::Layouts).rowOf(layout.bits)) {
            row->setIcon(MarkColumn, layout == first ? namedIcon("flag") : QIcon());
            row->setToolTip(MarkColumn, layout == first ? tr("The game starts on this layout") : QString());
        }
    }
}

} // namespace topple
