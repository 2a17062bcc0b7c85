#include "editor/body/item_edits.h"
#include "editor/body/picture_canvas.h"
#include "editor/body/picture_dialog.h"
#include "editor/body/picture_editors.h"
#include "editor/body/shape_geometry.h"
#include "editor/body/shape_painter.h"
#include "editor/body/trace_bar.h"
#include "editor/core/theme.h"

#include <QCoreApplication>
#include <QPushButton>

namespace topple {
namespace {

// One outline, saved in fractions of the picture. Until it has points of its own, it is the picture's box.
class PolygonCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(PolygonDialog)

public:
    using PictureCanvas::PictureCanvas;

    QString hint() const override {
        return tr(
            "Drag the points to fit the picture. Click anywhere else to add a point, and right-click one to remove it.");
    }

    std::optional<Message> fault() const {
        return faultOfElement({.shape = BodyElement::Shape::Outline, .points = corners()});
    }

    Data::List itemsFor(const Polygon& outline) const {
        Data::List items;
        for (const Vec2 point : outline)
            items.emplace_back(fractionAt(point));
        return items;
    }

    void removePicked() override {
        const std::optional<size_t> index = edited().pick().item;
        if (!index || edited().size() <= 3)
            return;
        Data::List items = edited().value().list();
        removeItem(items, *index);
        edited().setPick({});
        edited().set(tr("Remove point"), items);
    }

private:
    Polygon fractions() const {
        return edited().size() == 0 ? Polygon{{0, 0}, {1, 0}, {1, 1}, {0, 1}} : edited().value().points();
    }

    Polygon corners() const {
        Polygon points = fractions();
        for (Vec2& point : points)
            point = edited().frame().pointAt(point);
        return points;
    }

    void place(const QString& label, Polygon points, size_t index, Vec2 point) {
        const Vec2 fraction = fractionAt(point);
        points.at(index) = {std::clamp(fraction.x, 0.0, 1.0), std::clamp(fraction.y, 0.0, 1.0)};
        set(label, Data::fromPoints(points));
        edited().setPick({index});
    }

    Drag press(const Pointer& pointer) override {
        Polygon points = fractions();
        const std::optional<size_t> found = cornerNear(corners(), pointer.point, reach());
        const size_t index = found.value_or(nearestEdge(corners(), pointer.point).index);
        const QString label = found ? tr("Move point") : tr("Add point");
        if (!found) {
            points.emplace(points.begin() + static_cast<std::ptrdiff_t>(index));
            place(label, points, index, snapped(pointer.point));
        }
        edited().setPick({index});
        return [this, label, points, index, start = corners().at(index)](const Pointer& /*pointer*/) {
            place(label, points, index, snapped(dragged(start)));
        };
    }

    void rightClick(const Pointer& pointer) override {
        edited().setPick({cornerNear(corners(), pointer.point, reach())});
        removePicked();
    }

    void nudge(Vec2 distance) override {
        if (const std::optional<size_t> index = edited().pick().item)
            place(tr("Move point"), fractions(), *index, corners().at(*index) + distance);
    }

    Qt::CursorShape cursorAt(Vec2 point) const override {
        return cornerNear(corners(), point, reach()) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    Bounds extent() const override { return boundsAround(corners()); }

    void paintOver(ShapePainter& painter) const override {
        const QColor color = fault() ? theme().error : theme().accent;
        painter.paintOutline(corners(), {color, true});
        painter.paintCorners(corners(), edited().pick().item, color);
    }
};

class PolygonDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(PolygonDialog)

public:
    PolygonDialog(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property)
        : PictureDialog(workspace, parent, object, property, tr("Polygon of %1")),
          canvas_(new PolygonCanvas(edited())) {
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
    PolygonDialog(workspace, parent, object, property).exec();
}

} // namespace topple
