#include "editor/body/polygon_dialog.h"

#include "editor/body/picture_dialog.h"
#include "editor/body/picture_editors.h"
#include "editor/body/polygon_canvas.h"
#include "editor/body/trace_bar.h"

#include <QPushButton>

namespace topple {
namespace {

class PolygonDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(PolygonDialog)

public:
    PolygonDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PolygonPlace& place)
        : PictureDialog(workspace, parent, object, place.slot.property, place.title),
          canvas_(new PolygonCanvas(edited(), place.mostPoints)) {
        if (place.pictured)
            edited().turnTo(place.slot, place.pictured);
        setObjectName("polygon-dialog");
        setCanvas(canvas_);
        auto* trace = new TraceBar(edited(), false, [this](const std::vector<Polygon>& outlines) {
            return canvas_->itemsFor(outlines.front());
        });
        addAboveCanvas(trace);
        addTool(TraceBar::command(), [trace] { trace->start(); });
        remove_ = addTool({"polygon.remove-point", tr("Remove point"), "trash"}, [this] { canvas_->removePicked(); });
        addTool({"polygon.clear", tr("Use no polygon"), "x-lg"}, [this] {
            edited().set(tr("Use no polygon"), Data::List{});
            accept();
        });
        connect(&edited(), &EditedList::changed, this, &PolygonDialog::review);
        connect(&edited(), &EditedList::picked, this, &PolygonDialog::review);
        review();
    }

    // Closing the window keeps the last outline that was sound.
    void done(int result) override {
        while (canvas_->fault() && edited().canUndo())
            edited().undo();
        PictureDialog::done(result);
    }

private:
    void review() {
        const std::optional<Message> fault = canvas_->fault();
        showFault(fault ? translated(*fault) : QString());
        doneButton().setEnabled(!fault);
        remove_->setEnabled(edited().pick().item && edited().size() > 3);
    }

    PolygonCanvas* canvas_;
    QAction* remove_ = nullptr;
};

} // namespace

void editPolygon(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property) {
    editPolygonAt(workspace, parent, object, {PolygonDialog::tr("Polygon of %1"), propertySlot(property)});
}

void editPolygonAt(Workspace& workspace, QWidget* parent, const ObjectType& object, const PolygonPlace& place) {
    PolygonDialog(workspace, parent, object, place).exec();
}

} // namespace topple
