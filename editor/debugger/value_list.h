#pragma once

#include "editor/debugger/report_tree.h"
#include "engine/debug/inspection.h"

#include <set>

namespace topple {

class Debugging;

// The values of the chosen instance, or else the variables. Those that an action can set can be changed in place.
class ValueList : public ReportTree {
    Q_OBJECT

public:
    explicit ValueList(Debugging& debugging);

    // As it was when the row was last filled. Null for a heading.
    const InspectedValue* valueAt(const QModelIndex& index) const;
    void change(const InspectedValue& value, const Data& wanted);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void fill(QTreeWidgetItem& item, const InspectedValue& value);
    void startChanging(const QModelIndex& index);

    Debugging& debugging_;
    std::vector<InspectedGroup> groups_;
    std::optional<std::uint64_t> shownUid_;
    std::set<QString> toggled_; // The groups that the user has opened, or closed.
};

} // namespace topple
