#include "editor/filters/filter_editor.h"

#include "editor/core/workspace.h"

#include <QDialog>
#include <QListWidget>
#include <QVBoxLayout>

namespace topple {

void showFilterEditor(Workspace& workspace, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("filter-editor");
    dialog.setWindowTitle(translated(TR("Filters", "Collision filters")));
    auto* list = new QListWidget;
    for (const CollisionFilter& filter : workspace.project().collisionFilters)
        list->addItem(toQt(filter.name));
    (new QVBoxLayout(&dialog))->addWidget(list);
    dialog.exec();
}

} // namespace topple
