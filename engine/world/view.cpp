#include "engine/world/view.h"

namespace topple {

View::View(const Project& project, const Layout& layout)
    : viewport_(project.viewport),
      projectViewport_(project.viewport),
      layoutSize_(layout.size),
      isUnbounded_(layout.isUnbounded) {
    for (const Shared<Layer>& own : layout.layers) {
        const Layer* global = globalSourceOf(project, *own).second;
        const Layer& layer = global != nullptr ? *global : *own;
        if (layer.isVisible && layer.parallax == Vec2{1, 1})
            mainLayer_ = layers.size();
        layers.push_back({own->name, layer.isVisible, layer.parallax, layer.zoom, layer.angle, layer.opacity,
                          layer.background, layer.isInteractive});
    }
    if (layers.empty())
        layers.push_back({.parallax = {1, 1}});
}

void View::scrollTo(Vec2 centre) {
    corner_ = centre - viewport_ / 2;
    if (isUnbounded_)
        return;
    // Zoomed in, the view can come closer to the edges.
    const Vec2 nearest = (viewport_ / zoom_ - viewport_) / 2;
    const Vec2 farthest = layoutSize_ - viewport_ - nearest;
    corner_ = {std::max(nearest.x, std::min(corner_.x, farthest.x)),
               std::max(nearest.y, std::min(corner_.y, farthest.y))};
}

void View::resize(Vec2 viewport) {
    const Vec2 middle = centre();
    viewport_ = {std::clamp(std::round(viewport.x), 1.0, kMaxViewportSize),
                 std::clamp(std::round(viewport.y), 1.0, kMaxViewportSize)};
    scrollTo(middle);
}

void View::keepSizeOf(const View& former) {
    if (former.viewport_ != former.projectViewport_)
        viewport_ = former.viewport_;
}

void View::setZoom(double zoom) {
    zoom_ = std::clamp(zoom, kLeastZoom, kMostZoom);
    scrollTo(centre());
}

double View::zoomOf(size_t layer) const {
    return layers[layer].zoom * (layers[layer].staysPut() ? 1 : zoom_);
}

Degrees View::angleOf(size_t layer) const {
    return layers[layer].angle + (layers[layer].staysPut() ? 0 : angle);
}

Vec2 View::toLayer(size_t layer, Vec2 inViewport) const {
    // The usual case keeps every digit.
    if (zoomOf(layer) == 1 && angleOf(layer) == 0)
        return scrollOf(layer) + inViewport;
    return scrollOf(layer) + viewport_ / 2 + rotated(inViewport - viewport_ / 2, -angleOf(layer)) / zoomOf(layer);
}

Vec2 View::toViewport(size_t layer, Vec2 onLayer) const {
    return viewport_ / 2 + rotated((onLayer - scrollOf(layer) - viewport_ / 2) * zoomOf(layer), angleOf(layer));
}

Vec2 View::toLayout(Vec2 inViewport) const {
    return centre() + shake + rotated(inViewport - viewport_ / 2, -angle) / zoom_;
}

Bounds View::visibleArea(size_t layer) const {
    Bounds area;
    for (const Vec2 corner : {Vec2{}, Vec2{viewport_.x, 0}, viewport_, Vec2{0, viewport_.y}})
        area.include(toLayer(layer, corner));
    return area;
}

Data View::saved() const {
    Data::List savedLayers;
    for (const LayerState& layer : layers)
        savedLayers.emplace_back(Fields{{"name", layer.name},
                                        {"visible", layer.isVisible},
                                        {"parallax", layer.parallax},
                                        {"zoom", layer.zoom},
                                        {"angle", layer.angle},
                                        {"opacity", layer.opacity},
                                        {"background", colorNumber(layer.background)},
                                        {"interactive", layer.isInteractive}});
    Fields view{
        {"corner", corner_}, {"zoom", zoom_}, {"angle", angle}, {"shake", shake}, {"layers", std::move(savedLayers)}};
    if (viewport_ != projectViewport_)
        view.append("viewport", viewport_);
    return view;
}

void View::restore(const Data& saved) {
    const Fields& view = saved.fields();
    viewport_ = projectViewport_;
    if (const Data* size = view.find("viewport"); size != nullptr && isFinite(size->pair()))
        resize(size->pair());
    corner_ = view["corner"].pair();
    zoom_ = std::clamp(view["zoom"].number(), kLeastZoom, kMostZoom);
    angle = view["angle"].number();
    shake = view["shake"].pair();
    for (const Data& each : view["layers"].list()) {
        const Fields& layer = each.fields();
        if (const auto index = indexOfName(layers, layer["name"].text()))
            layers[*index] = {layers[*index].name,
                              layer["visible"].flag(),
                              layer["parallax"].pair(),
                              std::clamp(layer["zoom"].number(), kLeastZoom, kMostZoom),
                              layer["angle"].number(),
                              layer["opacity"].number(),
                              colorFromNumber(layer["background"].number()),
                              layer["interactive"].flag()};
    }
}

} // namespace topple
