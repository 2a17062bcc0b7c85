#pragma once

#include <QWidget>

namespace topple {

class Workspace;

// Shows and edits whatever is selected.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace);
};

} // namespace topple
