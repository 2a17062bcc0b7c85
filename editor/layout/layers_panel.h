#pragma once

#include "model/project.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace topple {

class Workspace;

// The layers of the current layout, the front one on top. The highlighted row is where new instances go.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace);
};

} // namespace topple
