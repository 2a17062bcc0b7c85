#include "editor/layout/placement_news.h"

namespace topple {

PlacementNews& PlacementNews::of(Workspace& workspace) {
    auto* news = workspace.findChild<PlacementNews*>();
    return news != nullptr ? *news : *new PlacementNews(workspace);
}

void PlacementNews::announce(LayoutId layout, InstanceId instance, GestureId gesture) {
    QMetaObject::invokeMethod(this, [=, this] { emit placed(layout, instance, gesture); }, Qt::QueuedConnection);
}

} // namespace topple
