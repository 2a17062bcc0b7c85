#pragma once

#include "model/project.h"

#include <QPixmap>
#include <map>
#include <string>

namespace topple {

class Workspace;

// Objects' pictures at the size of a line. Rendering one is too slow to do on every paint.
class ObjectPictures {
public:
    explicit ObjectPictures(Workspace& workspace) : workspace_(workspace) {}

    const QPixmap& pictureOf(const std::string& objectName, int side, qreal pixelRatio);
    // After a change of the project.
    void dropOutdated();
    // For when the theme changes.
    void clear() { pictures_.clear(); }

private:
    Workspace& workspace_;
    // What the pictures were made from.
    std::vector<Shared<ObjectType>> objects_;
    std::vector<Shared<Family>> families_;
    Shared<ProjectFiles> files_;
    std::map<std::pair<std::string, int>, QPixmap> pictures_; // By name and side in device pixels.
};

} // namespace topple
