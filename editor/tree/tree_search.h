#pragma once

#include <QPersistentModelIndex>
#include <QStringList>

class QTreeWidget;
class QTreeWidgetItem;

namespace topple {

// Narrows a tree to the rows that have all the words in their names, with the folders and headings above them.
// A folder that matches shows all that it holds. What was folded is folded again when the search ends.
class TreeSearch {
public:
    explicit TreeSearch(QTreeWidget& tree) : tree_(tree) {}

    bool isActive() const { return !words_.isEmpty(); }
    void setText(const QString& text);
    // For when the rows have changed.
    void repeat();
    // Null when there is none.
    QTreeWidgetItem* firstMatch() const;

private:
    bool matches(const QTreeWidgetItem& row) const;
    bool narrow(QTreeWidgetItem& row, bool isWithinMatch);

    QTreeWidget& tree_;
    QStringList words_;
    QList<QPersistentModelIndex> unfolded_;
};

} // namespace topple
