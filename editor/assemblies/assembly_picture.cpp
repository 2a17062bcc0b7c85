#include "editor/assemblies/assembly_picture.h"

#include "editor/core/icons.h"
#include "editor/layout/hit_test.h"
#include "editor/layout/view_transform.h"
#include "model/assembly_edits.h"
#include "player/desktop/painter_backend.h"

#include <QPainter>

namespace topple {
namespace {

LayoutPicture pictureOfAssembly(const Workspace& workspace, const Assembly& assembly) {
    LayoutPicture picture = pictureOfLayout(workspace.project(), workspace.catalogue(), layoutOfAssembly(assembly));
    for (DrawLayer& layer : picture.drawing.layers) {
        layer.bodies.clear();
        layer.marks.clear();
    }
    return picture;
}

} // namespace

QIcon assemblyIcon(Workspace& workspace, const Assembly& assembly) {
    constexpr int kSide = 192;
    const LayoutPicture picture = pictureOfAssembly(workspace, assembly);
    const Bounds bounds = boundsOf(picture.instances);
    const double longestSide = std::max(bounds.size().x, bounds.size().y);
    if (!(longestSide >= 1 && longestSide < kMaxLayoutSize))
        return namedIcon(kAssemblyIcon);
    QPixmap pixmap(kSide, kSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(kSide / 2.0, kSide / 2.0);
    painter.scale(kSide / longestSide, kSide / longestSide);
    painter.translate(-centreOf(bounds).x, -centreOf(bounds).y);
    paintDrawList(painter, picture.drawing, workspace.images());
    painter.end();
    return pixmap;
}

Bounds boundsOfAssembly(const Workspace& workspace, const Assembly& assembly) {
    return boundsOf(pictureOfAssembly(workspace, assembly).instances);
}

QString contentsOf(const Assembly& assembly) {
    return translated(Message(TR("Assemblies", "Instances: {0} · Joints: {1}"),
                              std::to_string(assembly.instances.size()), std::to_string(assembly.joints.size())));
}

} // namespace topple
