#pragma once

#include "editor/core/workspace.h"
#include "editor/layout/object_edits.h"

#include <QWidget>

namespace topple {

// Quick choices of how a new object looks: those of shape, color and image that its kind has.
class LookPicker : public QWidget {
    Q_OBJECT

public:
    LookPicker(Workspace& workspace, const KindDescriptor& kind);

    // Without a name.
    NewObject choice() const;

signals:
    void changed();
    void drawingWanted();

private:
    QWidget* makeShapeRow(const PropertyDescriptor& shape);
    QWidget* makeColorRow(const PropertyDescriptor& color, bool startsColorful);
    QWidget* makeImageRow();
    void setValue(const PropertyDescriptor& property, const Data& value);
    void setImage(std::optional<ImportedImage> image);

    Workspace& workspace_;
    NewObject object_;
    QList<QWidget*> rowsWithoutImage_; // An image takes their place.
};

} // namespace topple
