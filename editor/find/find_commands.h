#pragma once

#include <QAction>
#include <functional>

namespace topple {

class FindPanel;
class Page;
class Workspace;

// Find, Find all references and Replace object, for the whole window. `frontPage` may give null.
QList<QAction*> addFindCommands(QWidget& window, Workspace& workspace, FindPanel& panel,
                                const std::function<Page*()>& frontPage);

} // namespace topple
