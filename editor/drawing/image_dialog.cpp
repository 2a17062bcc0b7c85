#include "editor/drawing/image_dialog.h"

#include "editor/animation/animation_dialog.h"
#include "editor/body/picture_dialog.h"
#include "editor/drawing/drawing_panel.h"
#include "editor/layout/object_edits.h"

#include <QBoxLayout>

namespace topple {
namespace {

class ImageDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(ImageDialog)

public:
    ImageDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property)
        : PictureDialog(workspace, parent, object, property, tr("Image of %1")), canvas_(new PixelCanvas(edited())) {
        setObjectName("image-dialog");
        setCanvas(canvas_);
        auto* panel = new DrawingPanel(*canvas_, *this);
        addAboveCanvas(panel->bar());
        QBoxLayout& side = addSide();
        side.addWidget(panel);
        side.addStretch();
        connect(&workspace, &Workspace::changed, canvas_, [this, &property] { showImage(property); });
        showImage(property);
    }

private:
    void showImage(const PropertyDescriptor& property) {
        const Workspace& workspace = edited().workspace();
        const QSize before = canvas_->picture().pixels.size();
        canvas_->showPicture(
            pictureOfProperty(workspace.project(), workspace.catalogue(), edited().object(), property.id));
        const QSizeF size = canvas_->picture().pixels.size();
        edited().turnTo(propertySlot(property), [size, id = property.id](const ObjectType& object) {
            return ObjectType{.name = object.name,
                              .size = size.isEmpty() ? object.size : Vec2{size.width(), size.height()},
                              .properties = {{"image", object.properties[id].text()}}};
        });
        if (size != before)
            canvas_->fit();
    }

    PixelCanvas* canvas_;
};

} // namespace

void drawImageOf(Workspace& workspace, QWidget* parent, ObjectId id, FirstPicture first) {
    const ObjectType* object = findById(workspace.project().objects, id);
    const KindDescriptor* kind =
        object != nullptr ? workspace.catalogue().find(KindRole::Object, object->kind) : nullptr;
    if (kind == nullptr)
        return;
    if (const PropertyDescriptor* animations = firstPropertyOf(*kind, PropertyKind::Animations))
        drawFramesOf(workspace, parent, *object, *animations, first == FirstPicture::Clear);
    else if (const PropertyDescriptor* image = firstPropertyOf(*kind, PropertyKind::Image))
        ImageDialog(workspace, parent, *object, *image).exec();
}

} // namespace topple
