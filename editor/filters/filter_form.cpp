#include "editor/filters/filter_form.h"

#include "editor/core/commands.h"
#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_users.h"
#include "editor/filters/pane_parts.h"
#include "editor/properties/note.h"
#include "model/filter_edits.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace topple {

FilterForm::FilterForm(Workspace& workspace)
    : workspace_(workspace),
      title_(newPaneTitle({})),
      table_(new GroupTable),
      unknownGroups_(new Note(Note::Tone::Fault)),
      groupIndex_(new QSpinBox) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(title_);
    column->addWidget(
        new Note(Note::Tone::Hint, tr("Tick the groups that it is in, those that it collides with, and those "
                                      "that its contact and overlap triggers are notified of.")));
    column->addWidget(table_, 1);
    column->addLayout(makeGroupCommands());
    column->addWidget(makeUnknownGroupsNote());
    column->addSpacing(8);
    column->addLayout(makeIndexLine());
    column->addWidget(new Note(
        Note::Tone::Hint, tr("Two bodies with the same index skip the Collide column: below 0 they never collide, "
                             "like the limbs of a ragdoll, and above 0 they always do. 0 leaves it to the table.")));
    connect(table_, &GroupTable::ticked, this, &FilterForm::tick);
    connect(table_, &GroupTable::nameTyped, this, &FilterForm::renameGroupTo);
    connect(table_, &GroupTable::currentCellChanged, this, &FilterForm::updateCommands);
}

QLayout* FilterForm::makeGroupCommands() {
    addCommand(*table_, {"groups.add", tr("Add group"), "plus-lg"}, [this] { addNewGroup(); });
    rename_ = addCommand(*table_, {"groups.rename", tr("Rename group"), "pencil", {Qt::Key_F2}},
                         [this] { table_->startRenaming(table_->currentGroup()); });
    remove_ = addCommand(*table_, {"groups.delete", tr("Delete group"), "trash", {Qt::Key_Delete}},
                         [this] { removeCurrentGroup(); });
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    return newCommandLine(table_->actions());
}

QWidget* FilterForm::makeUnknownGroupsNote() {
    auto* forget = new QPushButton(tr("Remove"));
    forget->setObjectName("filters.drop-unknown");
    forget->setAutoDefault(false);
    connect(forget, &QPushButton::clicked, this, [this] {
        editFilter(tr("Remove unknown groups"), [this](CollisionFilter& edited) {
            for (const std::string& group : unknownGroupsOf(edited, workspace_.project().collisionGroups))
                dropGroup(edited, group);
        });
    });
    auto* note = new QWidget;
    auto* line = new QHBoxLayout(note);
    line->setContentsMargins({});
    line->addWidget(unknownGroups_, 1);
    line->addWidget(forget);
    return note;
}

QLayout* FilterForm::makeIndexLine() {
    groupIndex_->setObjectName("filters.group-index");
    groupIndex_->setAccessibleName(tr("Group index"));
    groupIndex_->setRange(-kMaxGroupIndex, kMaxGroupIndex);
    groupIndex_->setKeyboardTracking(false);
    connect(groupIndex_, &QSpinBox::valueChanged, this, [this](int value) {
        editFilter(tr("Change group index"), [value](CollisionFilter& edited) { edited.groupIndex = value; });
    });
    auto* line = new QHBoxLayout;
    line->addWidget(newPaneTitle(tr("Group index")), 1);
    line->addWidget(groupIndex_);
    return line;
}

const CollisionFilter* FilterForm::filter() const {
    const std::vector<CollisionFilter>& filters = workspace_.project().collisionFilters;
    return index_ >= 0 && index_ < std::ssize(filters) ? &filters[static_cast<size_t>(index_)] : nullptr;
}

void FilterForm::showFilter(int index) {
    index_ = index;
    const CollisionFilter* shown = filter();
    const std::vector<std::string>& groups = workspace_.project().collisionGroups;
    title_->setText(shown != nullptr ? tr("Filter “%1”").arg(toQt(shown->name))
                                     : tr("Add a filter to fill in its table"));
    table_->showFilter(shown, groups);
    QStringList unknown;
    if (shown != nullptr)
        for (const std::string& name : unknownGroupsOf(*shown, groups))
            unknown << toQt(name);
    unknownGroups_->setText(tr("It names groups that do not exist: %1").arg(firstFew(unknown).join(u", ")));
    unknownGroups_->parentWidget()->setVisible(!unknown.isEmpty());
    const QSignalBlocker quiet(groupIndex_);
    groupIndex_->setEnabled(shown != nullptr);
    groupIndex_->setValue(shown != nullptr ? shown->groupIndex : 0);
    updateCommands();
}

void FilterForm::updateCommands() {
    rename_->setEnabled(table_->currentGroup() >= 0);
    remove_->setEnabled(table_->currentGroup() >= 0);
}

void FilterForm::editFilter(const QString& label, const std::function<void(CollisionFilter&)>& edit) {
    if (filter() != nullptr)
        workspace_.apply(label, [&](Project& draft) {
            edit(draft.collisionFilters[static_cast<size_t>(index_)]);
            return Status();
        });
}

void FilterForm::tick(GroupTable::Column column, int group, bool isOn) {
    editFilter(tr("Change filter"), [&](CollisionFilter& edited) {
        const std::vector<std::string>& groups = workspace_.project().collisionGroups;
        if (group == GroupTable::kAllGroups)
            edited.*column = {isOn};
        else
            setGroupListed(edited.*column, groups, groups.at(static_cast<size_t>(group)), isOn);
    });
}

void FilterForm::addNewGroup() {
    const auto count = static_cast<int>(workspace_.project().collisionGroups.size());
    const std::string name = tr("Group %1").arg(count + 1).toStdString();
    if (workspace_.apply(tr("Add group"), [&](Project& draft) { return addGroup(draft, name); }))
        table_->startRenaming(count);
}

void FilterForm::renameGroupTo(int group, const QString& name) {
    workspace_.apply(tr("Rename group"), [&](Project& draft) {
        return renameGroup(draft, static_cast<size_t>(group), name.toStdString());
    });
    // After a refusal the row still shows what was typed.
    showFilter(index_);
}

void FilterForm::removeCurrentGroup() {
    const auto group = static_cast<size_t>(table_->currentGroup());
    const std::string name = workspace_.project().collisionGroups.at(group);
    if (const QString report = groupRemovalReport(workspace_.project(), name);
        !report.isEmpty() && ask(*this, {.headline = tr("Delete the group “%1”?").arg(toQt(name)),
                                         .details = report,
                                         .accept = tr("Delete")}) != Answer::Accept)
        return;
    workspace_.apply(tr("Delete group"), [&](Project& draft) {
        removeGroup(draft, group);
        return Status();
    });
}

} // namespace topple
