#pragma once

#include <QCoreApplication>
#include <QLabel>

namespace topple {

class LayoutScene;

// Lies in a corner of the canvas and names the active layer, when the layout has several.
class ActiveLayerBadge final : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(ActiveLayerBadge)

public:
    ActiveLayerBadge(const LayoutScene& scene, QWidget& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showLayerOf(const LayoutScene& scene);
};

} // namespace topple
