#pragma once

#include <QTreeWidget>

namespace topple {

// A list that is filled anew several times a second. It keeps its rows, so what is selected or typed is left alone.
class ReportTree : public QTreeWidget {
public:
    ReportTree(const char* name, const QStringList& headings);

protected:
    // Adds or removes rows at the end.
    static void setChildCount(QTreeWidgetItem& parent, size_t count);
};

} // namespace topple
