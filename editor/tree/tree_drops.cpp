#include "editor/tree/tree_drops.h"

#include "editor/assets/asset_import.h"
#include "editor/assets/file_choice.h"
#include "editor/layout/object_placer.h"

#include <QDropEvent>
#include <QWidget>

namespace topple {

TreeDrops::TreeDrops(Workspace& workspace, QWidget& target) : QObject(&target), workspace_(workspace) {
    target.setAcceptDrops(true);
    target.installEventFilter(this);
}

bool TreeDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto& drag = static_cast<QDropEvent&>(*event);
    const QStringList files = draggedFiles(*drag.mimeData());
    // Never a move: a file manager would then delete the file.
    drag.setDropAction(Qt::CopyAction);
    drag.setAccepted(!files.isEmpty());
    if (event->type() != QEvent::Drop)
        return true;

    QStringList images;
    QStringList others;
    for (const QString& file : files)
        (assetKindOfFile(file) == AssetKind::Image ? images : others) << file;
    ObjectPlacer(workspace_, workspace_.selection().currentLayout())
        .addSprites(readImageFiles(workspace_, images), workspace_.project().viewport / 2);
    if (const std::vector<std::string> paths = importAssets(workspace_, others); !paths.empty())
        workspace_.selection().select({.kind = Subject::Kind::Asset, .asset = paths.back()});
    return true;
}

} // namespace topple
