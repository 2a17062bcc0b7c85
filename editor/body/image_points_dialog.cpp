#include "editor/body/image_point_editing.h"
#include "editor/body/picture_dialog.h"
#include "editor/body/picture_editors.h"

#include <QBoxLayout>
#include <QCoreApplication>

namespace topple {
namespace {

class ImagePointsDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(ImagePointsDialog)

public:
    ImagePointsDialog(Workspace& workspace, QWidget* parent, const ObjectType& object,
                      const PropertyDescriptor& property)
        : PictureDialog(workspace, parent, object, property, tr("Image points of %1")) {
        setObjectName("image-points-dialog");
        setCanvas(newImagePointsCanvas(edited()));
        addSide().addWidget(newImagePointsPanel(edited(), ItemPanel::Place::Alone));
    }
};

} // namespace

void editImagePoints(Workspace& workspace, QWidget* parent, const ObjectType& object,
                     const PropertyDescriptor& property) {
    ImagePointsDialog(workspace, parent, object, property).exec();
}

} // namespace topple
