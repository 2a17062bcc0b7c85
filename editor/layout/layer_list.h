#pragma once

#include "model/project.h"

#include <QTreeWidget>

namespace topple {

QIcon lockIcon(bool isLocked);

// Rows of layers, the front one on top. It only shows them, and tells what the user asks for.
class LayerList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { EyeColumn, LockColumn, NameColumn, GlobalColumn, CountColumn, ColumnCount };

    LayerList();

    void showLayers(const Project& project, const std::vector<Shared<Layer>>& layers, LayerId active);
    void startRenaming();

signals:
    void layerChosen(topple::LayerId layer);
    void eyeClicked(topple::LayerId layer);
    void lockClicked(topple::LayerId layer);
    void nameTyped(topple::LayerId layer, const QString& name);
    // `row` counts from the top, after the move.
    void layerDragged(topple::LayerId layer, int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool clickSwitch(const QMouseEvent& event);
    LayerId layerOf(QTreeWidgetItem* item) const;

    std::vector<LayerId> rows_;
    bool isShowing_ = false;
};

} // namespace topple
