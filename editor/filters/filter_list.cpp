#include "editor/filters/filter_list.h"

#include "editor/core/commands.h"
#include "editor/core/questions.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_users.h"
#include "editor/filters/pane_parts.h"
#include "editor/properties/note.h"
#include "model/filter_edits.h"

#include <QListWidget>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace topple {

FilterList::FilterList(Workspace& workspace)
    : workspace_(workspace), list_(new QListWidget), users_(new QListWidget), noUsers_(new Note(Note::Tone::Hint)) {
    list_->setObjectName("filters.list");
    list_->setAccessibleName(tr("Filters"));
    list_->setEditTriggers(QAbstractItemView::DoubleClicked);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    users_->setObjectName("filters.users");
    users_->setAccessibleName(tr("Used by"));
    users_->setSelectionMode(QAbstractItemView::NoSelection);
    users_->setFocusPolicy(Qt::NoFocus);
    noUsers_->setAlignment(Qt::AlignTop);
    for (QListWidget* list : {list_, users_}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setTextElideMode(Qt::ElideMiddle);
    }
    for (QWidget* box : QList<QWidget*>{users_, noUsers_})
        box->setFixedHeight(8 * fontMetrics().lineSpacing());
    setFocusProxy(list_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(newPaneTitle(tr("Filters")));
    column->addWidget(list_, 1);
    column->addLayout(makeCommands());
    column->addSpacing(8);
    column->addWidget(newPaneTitle(tr("Used by")));
    column->addWidget(users_);
    column->addWidget(noUsers_);

    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        if (!isShowing_)
            refresh();
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!isShowing_)
            renameTo(list_->row(item), item->text().trimmed());
    });
}

QLayout* FilterList::makeCommands() {
    addCommand(*list_, {"filters.add", tr("Add filter"), "plus-lg"}, [this] { add(); });
    addCommand(*list_, {"filters.rename", tr("Rename filter"), "pencil", {Qt::Key_F2}}, [this] { startRenaming(); });
    addCommand(*list_, {"filters.duplicate", tr("Duplicate filter"), "files", {Qt::CTRL | Qt::Key_D}},
               [this] { duplicateCurrent(); });
    addCommand(*list_, {"filters.delete", tr("Delete filter"), "trash", {Qt::Key_Delete}}, [this] { removeCurrent(); });
    return newCommandLine(list_->actions());
}

int FilterList::current() const {
    return list_->currentRow();
}

void FilterList::choose(int index) {
    if (index >= 0 && index < list_->count())
        list_->setCurrentRow(index);
}

// The rows are kept, because this is also called while one of them is being clicked or edited.
void FilterList::refresh() {
    const QScopedValueRollback showing(isShowing_, true);
    const std::vector<CollisionFilter>& filters = workspace_.project().collisionFilters;
    const int wanted = std::max(current(), 0);
    while (list_->count() > std::ssize(filters))
        delete list_->item(list_->count() - 1);
    while (list_->count() < std::ssize(filters))
        (new QListWidgetItem(list_))->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setText(toQt(filters[static_cast<size_t>(row)].name));
    if (const int row = std::min(wanted, list_->count() - 1); row != current())
        list_->setCurrentRow(row);
    for (QAction* command : list_->actions().mid(1))
        command->setEnabled(!filters.empty());
    showUsers();
    emit currentChanged();
}

void FilterList::showUsers() {
    const std::string name = current() >= 0 ? list_->currentItem()->text().toStdString() : std::string();
    const FilterUsers users = usersOfFilter(workspace_.project(), workspace_.catalogue(), name);
    users_->clear();
    for (const QString& line : users.bodies + users.events)
        (new QListWidgetItem(line, users_))->setToolTip("<p>" + line.toHtmlEscaped() + "</p>");
    users_->setVisible(users_->count() > 0);
    noUsers_->setVisible(users_->count() == 0);
    noUsers_->setText(
        current() >= 0
            ? tr("Nothing yet. Select an object that has Physics, and choose this as its collision filter in Properties.")
            : tr("There are no filters yet, so everything collides with everything. Click Add filter to make one."));
}

void FilterList::startRenaming() {
    list_->editItem(list_->currentItem());
}

void FilterList::add() {
    const std::string name = tr("Filter %1").arg(list_->count() + 1).toStdString();
    workspace_.apply(tr("Add filter"), [&](Project& draft) {
        addFilter(draft, name);
        return Status();
    });
    choose(list_->count() - 1);
    startRenaming();
}

void FilterList::duplicateCurrent() {
    workspace_.apply(tr("Duplicate filter"), [&](Project& draft) {
        duplicateFilter(draft, static_cast<size_t>(current()));
        return Status();
    });
    choose(current() + 1);
    startRenaming();
}

void FilterList::renameTo(int index, const QString& name) {
    workspace_.apply(tr("Rename filter"), [&](Project& draft) {
        return renameFilter(draft, workspace_.catalogue(), static_cast<size_t>(index), name.toStdString());
    });
    // After a refusal the row still shows what was typed.
    refresh();
}

void FilterList::removeCurrent() {
    const auto index = static_cast<size_t>(current());
    const std::string name = workspace_.project().collisionFilters.at(index).name;
    const QString report = filterRemovalReport(usersOfFilter(workspace_.project(), workspace_.catalogue(), name));
    if (!report.isEmpty() && ask(*this, {.headline = tr("Delete the filter “%1”?").arg(toQt(name)),
                                         .details = report,
                                         .accept = tr("Delete")}) != Answer::Accept)
        return;
    workspace_.apply(tr("Delete filter"), [&](Project& draft) {
        removeFilter(draft, workspace_.catalogue(), index);
        return Status();
    });
}

} // namespace topple
