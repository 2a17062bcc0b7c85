#pragma once

#include "editor/layout/layers_panel.h"
#include "editor/layout/layout_canvas.h"
#include "editor/layout/layout_page.h"
#include "engine/catalogue.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"

#include <QEvent>
#include <gmock/gmock.h>

class QMenu;
class QMimeData;

namespace topple {

// A layout's page and the Layers panel in a window. Points are in the layout's pixels.
class CanvasFixture : public testing::Test {
protected:
    // With the objects Box (40 by 20) and Plank (100 by 20, its origin at the top left), at 100%.
    void open(const std::string& instances);
    void openProject(Project project);

    const Layout& layout() const { return *workspace.project().layouts.front(); }
    const InstanceList& placed(size_t layer = 0) const { return layout().layers[layer]->instances; }
    Placement placementOf(size_t index) const { return canvas->scene().picture().instances.at(index).placement; }
    // As indices into `placed()`, in rising order.
    std::vector<size_t> selection();
    int undoSteps();

    void press(Vec2 point, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(Vec2 point, Qt::KeyboardModifiers keys = {});
    void release();
    void click(Vec2 point, Qt::KeyboardModifiers keys = {});
    void doubleClick(Vec2 point);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {});
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
    void wheel(Vec2 point, int notches, Qt::KeyboardModifiers keys = {});
    bool drop(const QMimeData& data, Vec2 point);
    void trigger(const char* command);
    QColor colorAt(Vec2 point);

    // Does `open`, which must show a dialog, and `answer` while that is up.
    void answering(const std::function<void()>& open, const DialogAnswers::Answer& answer);
    // With no point, by the keyboard's menu key. `choose` must close the menu.
    void useContextMenu(std::optional<Vec2> point, const std::function<void(QMenu&)>& choose);

    Workspace workspace{builtInCatalogue()};
    QWidget window;
    LayoutPage* page = nullptr;
    LayoutCanvas* canvas = nullptr;
    LayersPanel* layers = nullptr;
    QStringList refusals;

private:
    void sendMouse(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers keys);

    QPointF mouse_;
    Qt::MouseButton held_ = Qt::NoButton;
};

} // namespace topple
