#include "editor/debugger/running_objects.h"

#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/core/workspace.h"
#include "editor/instruction/late_icon.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace topple {
namespace {

// The bits of an object's id, or an instance's UID.
constexpr int kIdentityRole = Qt::UserRole;

std::uint64_t identityOf(const QTreeWidgetItem& item) {
    return item.data(0, kIdentityRole).toULongLong();
}

} // namespace

RunningObjects::RunningObjects(Workspace& workspace)
    : ReportTree("debugger.objects", {tr("Object"), tr("Count")}), workspace_(workspace) {
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Fixed);
    header()->resizeSection(1, header()->sectionSizeHint(1));
    connect(&workspace.debugging(), &Debugging::reportChanged, this, &RunningObjects::refresh);
    connect(&workspace.debugging(), &Debugging::marksChanged, this, [this] { showChoice(true); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &RunningObjects::takeSelection);
    connect(this, &QTreeWidget::itemExpanded, this, [this] {
        if (!isShowing_)
            refresh();
    });
    refresh();
}

void RunningObjects::refresh() {
    const QScopedValueRollback showing(isShowing_, true);
    const std::vector<InspectedObject>& objects = workspace_.debugging().report().objects;
    const std::vector<std::uint64_t>& chosen = workspace_.debugging().choice().instances;
    setChildCount(*invisibleRootItem(), objects.size() + 1);
    if (topLevelItem(0)->text(0).isEmpty()) {
        topLevelItem(0)->setText(0, tr("Variables"));
        topLevelItem(0)->setIcon(0, namedIcon("globe"));
    }
    for (size_t index = 0; index < objects.size(); ++index) {
        const InspectedObject& object = objects[index];
        QTreeWidgetItem& row = *topLevelItem(static_cast<int>(index) + 1);
        if (row.text(0) != toQt(object.name)) {
            row.setText(0, toQt(object.name));
            row.setIcon(0, lateObjectIcon(workspace_, object.name));
            row.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        row.setData(0, kIdentityRole, qulonglong{object.id.bits});
        row.setText(1, QString::number(object.count));
        row.setChildIndicatorPolicy(object.count > 0 ? QTreeWidgetItem::ShowIndicator
                                                     : QTreeWidgetItem::DontShowIndicator);
        const bool isListed = row.isExpanded() || std::ranges::find_first_of(object.uids, chosen) != object.uids.end();
        setChildCount(row, isListed ? object.uids.size() : 0);
        for (int child = 0; child < row.childCount(); ++child) {
            const qulonglong uid = object.uids[static_cast<size_t>(child)];
            row.child(child)->setData(0, kIdentityRole, uid);
            row.child(child)->setText(0, tr("UID %1").arg(uid));
        }
    }
    showChoice(false);
}

void RunningObjects::showChoice(bool revealsIt) {
    const Debugging::Choice& choice = workspace_.debugging().choice();
    const bool isNew = revealsIt && std::exchange(revealed_, choice.instances) != choice.instances;
    if (isNew && !isShowing_)
        refresh();
    const QScopedValueRollback showing(isShowing_, true);
    const auto select = [](QTreeWidgetItem& item, bool isChosen) {
        if (item.isSelected() != isChosen)
            item.setSelected(isChosen);
    };
    select(*topLevelItem(0), choice == Debugging::Choice());
    for (int index = 1; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem& row = *topLevelItem(index);
        select(row, std::ranges::count(choice.objects, ObjectId{identityOf(row)}) > 0);
        for (int child = 0; child < row.childCount(); ++child) {
            select(*row.child(child), std::ranges::count(choice.instances, identityOf(*row.child(child))) > 0);
            if (isNew && row.child(child)->isSelected())
                scrollToItem(row.child(child));
        }
    }
}

void RunningObjects::takeSelection() {
    if (isShowing_)
        return;
    Debugging::Choice choice;
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (item->parent() != nullptr)
            choice.instances.push_back(identityOf(*item));
        else if (item != topLevelItem(0))
            choice.objects.push_back({identityOf(*item)});
    }
    revealed_ = choice.instances;
    workspace_.debugging().choose(std::move(choice));
}

} // namespace topple
