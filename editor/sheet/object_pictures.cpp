#include "editor/sheet/object_pictures.h"

#include "editor/core/icons.h"
#include "editor/core/workspace.h"

#include <QPainter>

namespace topple {

const QPixmap& ObjectPictures::pictureOf(const std::string& objectName, int side, qreal pixelRatio) {
    const int pixels = qRound(side * pixelRatio);
    QPixmap& picture = pictures_[{objectName, pixels}];
    if (picture.isNull()) {
        picture = QPixmap(pixels, pixels);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        objectIcon(workspace_, objectName).paint(&painter, {0, 0, side, side});
    }
    return picture;
}

void ObjectPictures::dropOutdated() {
    const Project& project = workspace_.project();
    if (project.objects == objects_ && project.families == families_ && project.files.sharesWith(files_))
        return;
    objects_ = project.objects;
    families_ = project.families;
    files_ = project.files;
    clear();
}

} // namespace topple
