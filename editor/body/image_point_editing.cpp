#include "editor/body/image_point_editing.h"

#include "editor/body/picture_canvas.h"
#include "editor/body/shape_geometry.h"
#include "editor/body/shape_painter.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/layout/grid.h"
#include "editor/properties/note.h"

#include <QCoreApplication>

namespace topple {
namespace {

class ImagePointsCanvas final : public PictureCanvas {
    Q_DECLARE_TR_FUNCTIONS(ImagePointsDialog)

public:
    using PictureCanvas::PictureCanvas;

    QString hint() const override {
        return tr("Click to add a point, and drag one to move it. Right-click a point to delete it.");
    }

private:
    Polygon places() const {
        Polygon found;
        for (const ImagePoint& point : imagePointsOf(edited().value()))
            found.push_back(edited().frame().pointAt(point.at));
        return found;
    }

    // Adds it if the index is one past the last.
    void place(const QString& label, size_t index, Vec2 point) {
        std::vector<ImagePoint> points = imagePointsOf(edited().value());
        points.resize(std::max(points.size(), index + 1));
        points[index].at = fractionAt(point);
        set(label, imagePointsData(points));
    }

    Drag press(const Pointer& pointer) override {
        const std::optional<size_t> found = cornerNear(places(), pointer.point, reach());
        const size_t index = found.value_or(edited().size());
        const QString label = found ? tr("Move image point") : tr("Add image point");
        if (!found)
            place(label, index, snapped(pointer.point));
        edited().setPick({index});
        return [this, label, index, start = places().at(index)](const Pointer& /*pointer*/) {
            place(label, index, dragged(start));
        };
    }

    void rightClick(const Pointer& pointer) override {
        edited().setPick({cornerNear(places(), pointer.point, reach())});
        removePicked();
    }

    void nudge(Vec2 distance) override {
        if (const std::optional<size_t> index = edited().pick().item)
            place(tr("Move image point"), *index, places().at(*index) + distance);
    }

    void removePicked() override { edited().removePicked(); }

    Qt::CursorShape cursorAt(Vec2 point) const override {
        return cornerNear(places(), point, reach()) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    Bounds extent() const override { return boundsAround(places()); }

    void paintOver(ShapePainter& painter) const override {
        painter.paintCross({}, theme().mutedText);
        const std::vector<ImagePoint> points = imagePointsOf(edited().value());
        for (size_t index = 0; index < points.size(); ++index) {
            const Vec2 point = edited().frame().pointAt(points[index].at);
            const bool isPicked = index == edited().pick().item;
            painter.paintCross(point, theme().accent);
            painter.paintRoundHandle(point, theme().accent, isPicked);
            painter.paintLabel(point, QStringLiteral("%1 %2").arg(index + 1).arg(toQt(points[index].name)).trimmed(),
                               {theme().accent, isPicked}, {0, -24});
        }
    }
};

std::vector<ItemPanel::Entry> imagePointEntries(const EditedList& edited) {
    std::vector<ItemPanel::Entry> found;
    for (const ImagePoint& point : imagePointsOf(edited.value()))
        found.push_back({point.name.empty() ? ImagePointsCanvas::tr("Point") : toQt(point.name),
                         namedIcon(QStringLiteral("geo-alt"))});
    return found;
}

std::vector<FormRow> pickedImagePointRows(const EditedList& edited) {
    const size_t index = edited.pick().item.value();
    const Placement frame = edited.frame();
    const PropertyDescriptor position{.id = "at",
                                      .label = TR("Properties", "Position"),
                                      .help = TR("BodyEditor", "In pixels from the object's origin."),
                                      .kind = PropertyKind::Pair,
                                      .minimum = -1e6,
                                      .maximum = 1e6};
    const auto move = [index, frame](Data::List& items, const Change& change) {
        std::vector<ImagePoint> points = imagePointsOf(items);
        if (index < points.size())
            points[index].at = frame.fractionAt(change(frame.pointAt(points[index].at)).pair());
        items = imagePointsData(points).list();
        return Status();
    };
    return {edited.nameRow(),
            edited.row(position, tidy(frame.pointAt(imagePointsOf(edited.value()).at(index).at)), move)};
}

} // namespace

PictureCanvas* newImagePointsCanvas(EditedList& edited) {
    return new ImagePointsCanvas(edited);
}

ItemPanel* newImagePointsPanel(EditedList& edited, ItemPanel::Place place) {
    auto* advice = new Note(
        Note::Tone::Hint,
        ImagePointsCanvas::tr(
            "Click the picture to mark a place, such as a muzzle or a thruster. It moves and turns with the object, and events can use it by its number or name."));
    advice->setAlignment(Qt::AlignTop);
    return new ItemPanel(edited, {translated(TR("Sprite", "Image points")),
                                  [&edited] { return imagePointEntries(edited); },
                                  [&edited] { return pickedImagePointRows(edited); },
                                  {0.125, 0},
                                  advice,
                                  place});
}

} // namespace topple
