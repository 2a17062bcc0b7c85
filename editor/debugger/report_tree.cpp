#include "editor/debugger/report_tree.h"

#include <QHeaderView>

namespace topple {

ReportTree::ReportTree(const char* name, const QStringList& headings) {
    setObjectName(name);
    setAccessibleName(headings.front());
    setHeaderLabels(headings);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionsMovable(false);
}

void ReportTree::setChildCount(QTreeWidgetItem& parent, size_t count) {
    while (static_cast<size_t>(parent.childCount()) > count)
        delete parent.takeChild(parent.childCount() - 1);
    while (static_cast<size_t>(parent.childCount()) < count)
        parent.addChild(new QTreeWidgetItem);
}

} // namespace topple
