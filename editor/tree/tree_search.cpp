#include "editor/tree/tree_search.h"

#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace topple {

void TreeSearch::setText(const QString& text) {
    words_ = text.split(u' ', Qt::SkipEmptyParts);
    repeat();
    if (isActive())
        return;
    for (const QPersistentModelIndex& row : std::exchange(unfolded_, {}))
        tree_.collapse(row);
}

void TreeSearch::repeat() {
    for (int index = 0; index < tree_.topLevelItemCount(); ++index)
        narrow(*tree_.topLevelItem(index), !isActive());
}

QTreeWidgetItem* TreeSearch::firstMatch() const {
    for (QTreeWidgetItemIterator row(&tree_); *row != nullptr; ++row)
        if (matches(**row))
            return *row;
    return nullptr;
}

bool TreeSearch::matches(const QTreeWidgetItem& row) const {
    const QString name = row.text(0);
    const auto isInName = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
    return row.parent() != nullptr && row.flags().testFlag(Qt::ItemIsSelectable) &&
           std::ranges::all_of(words_, isInName);
}

// True if the row stays in sight.
bool TreeSearch::narrow(QTreeWidgetItem& row, bool isWithinMatch) {
    const bool isMatch = isWithinMatch || matches(row);
    bool holdsMatch = false;
    for (int index = 0; index < row.childCount(); ++index)
        holdsMatch = narrow(*row.child(index), isMatch) || holdsMatch;
    if (isActive() && holdsMatch && !row.isExpanded()) {
        unfolded_.push_back(tree_.indexFromItem(&row));
        row.setExpanded(true);
    }
    if (row.isHidden() == (isMatch || holdsMatch))
        row.setHidden(!row.isHidden());
    return isMatch || holdsMatch;
}

} // namespace topple
