#pragma once

#include "model/project.h"

namespace topple {

struct LayerState {
    std::string name;
    bool isVisible = true;
    Vec2 parallax;
    double zoom = 1;
    Degrees angle = 0;
    double opacity = 100;
    Color background{0, 0, 0, 0};
    bool isInteractive = true;

    // What is on a hidden layer, such as a closed menu, cannot be pointed at.
    bool takesPointer() const { return isVisible && isInteractive; }
    // As a score does. Zooming or turning the view leaves such a layer alone too.
    bool staysPut() const { return parallax == Vec2{}; }
};

// The layers of the layout that is being played, and the part of them that the player sees.
class View {
public:
    View() = default;
    // With the settings of the project's global layers.
    View(const Project& project, const Layout& layout);

    std::vector<LayerState> layers; // Never empty while a layout is played.
    Degrees angle = 0;
    Vec2 shake; // Added to the scroll, even past the layout's edges.

    Vec2 viewport() const { return viewport_; }
    // Keeps the middle where it is, as far as the layout allows.
    void resize(Vec2 viewport);
    // For a view that has just been made: a size that events have set outlasts the layout.
    void keepSizeOf(const View& former);
    Vec2 centre() const { return corner_ + viewport_ / 2; }
    // Both keep the view within the layout, unless that is unbounded.
    void scrollTo(Vec2 centre);
    void setZoom(double zoom);
    double zoom() const { return zoom_; }
    // Where an instance goes when no layer is named: the front one that scrolls with the game.
    size_t mainLayer() const { return mainLayer_; }

    // The point of the layer at the viewport's top left corner, before it is zoomed and turned.
    Vec2 scrollOf(size_t layer) const { return scaled(corner_ + shake, layers[layer].parallax); }
    double zoomOf(size_t layer) const;
    Degrees angleOf(size_t layer) const;
    Vec2 toLayer(size_t layer, Vec2 inViewport) const;
    Vec2 toViewport(size_t layer, Vec2 onLayer) const;
    // As on a layer that has no parallax, zoom or angle of its own.
    Vec2 toLayout(Vec2 inViewport) const;
    // The box around the part of the layer that is in view.
    Bounds visibleArea(size_t layer) const;

    Data saved() const;
    void restore(const Data& saved);

private:
    Vec2 viewport_;
    Vec2 projectViewport_;
    Vec2 layoutSize_;
    bool isUnbounded_ = false;
    Vec2 corner_;
    double zoom_ = 1;
    size_t mainLayer_ = 0;
};

} // namespace topple
