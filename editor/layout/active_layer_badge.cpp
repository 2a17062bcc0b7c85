#include "editor/layout/active_layer_badge.h"

#include "editor/core/theme.h"
#include "editor/layout/layout_marks.h"
#include "editor/layout/layout_scene.h"

#include <QPainter>
#include <QVBoxLayout>

namespace topple {

ActiveLayerBadge::ActiveLayerBadge(const LayoutScene& scene, QWidget& canvas) : QLabel(&canvas) {
    setObjectName(QStringLiteral("layout.active-layer"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::PlainText);
    setContentsMargins(8, 3, 8, 3);
    auto* corner = new QVBoxLayout(&canvas);
    corner->setContentsMargins(6, 6, 6, 6);
    corner->addWidget(this, 0, Qt::AlignLeft | Qt::AlignBottom);
    connect(&scene, &LayoutScene::changed, this, [this, &scene] { showLayerOf(scene); });
    showLayerOf(scene);
}

void ActiveLayerBadge::showLayerOf(const LayoutScene& scene) {
    constexpr int kWidestName = 160;
    const Layout* shown = scene.layout();
    const bool hasSeveral = shown != nullptr && shown->layers.size() > 1;
    setVisible(hasSeveral);
    if (!hasSeveral)
        return;
    const Layer& layer = *findById(shown->layers, scene.activeLayer());
    const QString text =
        isLocked(layer) ? tr("New objects go on layer: %1 (locked)") : tr("New objects go on layer: %1");
    setText(text.arg(fontMetrics().elidedText(toQt(layer.name), Qt::ElideRight, kWidestName)));
}

void ActiveLayerBadge::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace topple
