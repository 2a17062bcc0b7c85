#include "editor/layout/canvas_drops.h"

#include "editor/assets/asset_import.h"
#include "editor/assets/file_choice.h"
#include "editor/layout/layout_canvas.h"
#include "editor/layout/object_drag.h"
#include "editor/layout/object_placer.h"

#include <QDropEvent>
#include <QMimeData>

namespace topple {
namespace {

// A project is left for the window to open. Any other file is tried, so that the user learns why it will not do.
QStringList droppedFiles(const QMimeData& data) {
    QStringList paths = draggedFiles(data);
    paths.removeIf([](const QString& path) { return path.endsWith(QLatin1String(".json")); });
    return paths;
}

} // namespace

CanvasDrops::CanvasDrops(LayoutCanvas& canvas) : QObject(&canvas), canvas_(canvas) {
    canvas.setAcceptDrops(true);
    canvas.installEventFilter(this);
}

bool CanvasDrops::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto& drag = static_cast<QDropEvent&>(*event);
    if (!drag.mimeData()->hasFormat(kObjectMimeType) && !drag.mimeData()->hasFormat(kAssemblyMimeType) &&
        droppedFiles(*drag.mimeData()).isEmpty())
        return false;
    // Never a move: a file manager would then delete the file.
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    if (event->type() == QEvent::Drop)
        drop(drag);
    return true;
}

void CanvasDrops::drop(const QDropEvent& event) {
    Workspace& workspace = canvas_.scene().workspace();
    ObjectPlacer placer(workspace, canvas_.scene().id());
    const Vec2 point = canvas_.view().toLayout(event.position());
    canvas_.setFocus();
    if (event.mimeData()->hasFormat(kObjectMimeType)) {
        placer.placeObject(event.mimeData()->data(kObjectMimeType).toStdString(), point);
        return;
    }
    if (event.mimeData()->hasFormat(kAssemblyMimeType)) {
        const std::string name = event.mimeData()->data(kAssemblyMimeType).toStdString();
        if (const Assembly* assembly = findNamed(workspace.project().assemblies, name))
            placer.placeAssembly(assembly->id, point);
        return;
    }
    QStringList images;
    QStringList assets;
    for (const QString& path : droppedFiles(*event.mimeData())) {
        const AssetKind kind = assetKindOfFile(path);
        (kind == AssetKind::Sound || kind == AssetKind::Font ? assets : images) << path;
    }
    placer.addSprites(readImageFiles(workspace, images), point);
    if (const std::vector<std::string> paths = importAssets(workspace, assets); !paths.empty())
        emit workspace.revealRequested({.asset = paths.back()});
}

} // namespace topple
