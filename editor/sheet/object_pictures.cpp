#include "editor/sheet/object_pictures.h"

#include "editor/core/icons.h"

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

} // namespace topple
