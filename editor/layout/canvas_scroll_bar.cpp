#include "editor/layout/canvas_scroll_bar.h"

#include "editor/layout/layout_canvas.h"

namespace topple {
namespace {

// The bar counts in fractions of the layout, whose pixels at a high zoom would not fit an int.
constexpr int kScrollRange = 100000;

double Vec2::* axisOf(Qt::Orientation orientation) {
    return orientation == Qt::Horizontal ? &Vec2::x : &Vec2::y;
}

} // namespace

CanvasScrollBar::CanvasScrollBar(LayoutCanvas& canvas, Qt::Orientation orientation)
    : QScrollBar(orientation), canvas_(canvas) {
    setRange(0, kScrollRange);
    connect(&canvas, &LayoutCanvas::viewChanged, this, &CanvasScrollBar::followView);
    connect(&canvas.scene(), &LayoutScene::changed, this, &CanvasScrollBar::followView);
    connect(this, &QScrollBar::valueChanged, this, &CanvasScrollBar::moveView);
}

void CanvasScrollBar::followView() {
    const Layout* layout = canvas_.scene().layout();
    if (layout == nullptr || isSliderDown())
        return;
    const auto axis = axisOf(orientation());
    const auto steps = [&](Vec2 distance) {
        return qRound(std::clamp(distance.*axis / layout->size.*axis, 0.0, 10.0) * kScrollRange);
    };
    isFollowing_ = true;
    setPageStep(std::max(1, steps(canvas_.view().visible().size())));
    setSingleStep(std::max(1, pageStep() / 20));
    setValue(steps(canvas_.view().centre()));
    isFollowing_ = false;
}

void CanvasScrollBar::moveView() {
    const Layout* layout = canvas_.scene().layout();
    if (layout == nullptr || isFollowing_)
        return;
    const auto axis = axisOf(orientation());
    Vec2 centre = canvas_.view().centre();
    centre.*axis = layout->size.*axis * value() / kScrollRange;
    canvas_.changeView([&](ViewTransform& view) { view.centreOn(centre); });
}

} // namespace topple
