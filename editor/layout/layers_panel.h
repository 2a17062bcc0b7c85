#pragma once

#include "model/project.h"

#include <QWidget>

class QLabel;

namespace topple {

class LayerList;
class Workspace;

// The layers of the current layout, the front one on top. The highlighted row is where new instances go.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace);

private:
    void addCommands();
    void refresh();
    // Null when the project has none.
    const Layout* currentLayout() const;
    // These two need a current layout.
    const Layer& activeLayer() const;
    int activeRow() const;

    void choose(LayerId layer);
    void add();
    void toggleVisible(LayerId layer);
    void toggleLock(LayerId layer);
    void deselectInstancesOn(LayerId layer);
    void rename(LayerId layer, const QString& name);
    void moveToRow(LayerId layer, int row);
    bool mayRemoveActive();
    void removeActive();

    Workspace& workspace_;
    LayerList* list_;
    QLabel* advice_;
    QAction* add_ = nullptr;
    QAction* rename_ = nullptr;
    QAction* raise_ = nullptr;
    QAction* lower_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* lock_ = nullptr;
};

} // namespace topple
