#include "tests/editor/layout/canvas_fixture.h"

#include <QTest>
#include <QtWidgets>

namespace topple {

void CanvasFixture::open(const std::string& instances) {
    openProject(projectFrom({.objects = R"({"name": "Box", "size": [40, 20], "color": "#ff0000"},
                                           {"name": "Plank", "size": [100, 20], "origin": [0, 0]})",
                             .instances = instances}));
    key(Qt::Key_0, Qt::ControlModifier);
}

void CanvasFixture::openProject(Project project) {
    CanvasOptions().save();
    workspace.replaceProject(std::move(project));
    QObject::connect(&workspace, &Workspace::refused, &window, [this](const QString& reason) { refusals << reason; });
    page = new LayoutPage(workspace, layout().id);
    canvas = page->findChild<LayoutCanvas*>();
    layers = new LayersPanel(workspace);
    auto* row = new QHBoxLayout(&window);
    row->addWidget(layers);
    row->addWidget(page, 1);
    window.resize(1260, 700);
    showAndActivate(window);
    page->setFocus();
}

std::vector<size_t> CanvasFixture::selection() {
    const InstanceIds ids = workspace.selection().instancesIn(layout().id);
    std::vector<size_t> indices;
    for (size_t index = 0; index < placed().size(); ++index)
        if (std::find(ids.begin(), ids.end(), placed()[index].id) != ids.end())
            indices.push_back(index);
    return indices;
}

int CanvasFixture::undoSteps() {
    Document copy = workspace.document();
    copy.setListener({});
    int steps = 0;
    for (; copy.canUndo(); copy.undo())
        ++steps;
    return steps;
}

void CanvasFixture::press(Vec2 point, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    moveTo(point, keys);
    held_ = button;
    sendMouse(QEvent::MouseButtonPress, button, keys);
}

void CanvasFixture::moveTo(Vec2 point, Qt::KeyboardModifiers keys) {
    mouse_ = canvas->view().toScreen(point);
    sendMouse(QEvent::MouseMove, Qt::NoButton, keys);
}

void CanvasFixture::release() {
    sendMouse(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton), {});
}

void CanvasFixture::click(Vec2 point, Qt::KeyboardModifiers keys) {
    press(point, keys);
    release();
}

void CanvasFixture::doubleClick(Vec2 point) {
    click(point);
    held_ = Qt::LeftButton;
    sendMouse(QEvent::MouseButtonDblClick, Qt::LeftButton, {});
    release();
}

void CanvasFixture::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys) {
    press(from, keys);
    moveTo((from + to) / 2, keys);
    moveTo(to, keys);
    release();
}

void CanvasFixture::key(Qt::Key key, Qt::KeyboardModifiers keys) {
    QTest::keyClick(canvas, key, keys);
}

void CanvasFixture::wheel(Vec2 point, int notches, Qt::KeyboardModifiers keys) {
    const QPointF at = canvas->view().toScreen(point);
    QWheelEvent event(at, canvas->mapToGlobal(at), {}, {0, 120 * notches}, {}, keys, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas, &event);
}

bool CanvasFixture::drop(const QMimeData& data, Vec2 point) {
    const QPointF at = canvas->view().toScreen(point);
    QDragEnterEvent enter(at.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &event);
    return event.isAccepted();
}

void CanvasFixture::trigger(const char* command) {
    auto* action = window.findChild<QAction*>(command);
    for (QToolButton* button : window.findChildren<QToolButton*>()) {
        if (action != nullptr && button->defaultAction() == action) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    FAIL() << "No button for " << command;
}

QColor CanvasFixture::colorAt(Vec2 point) {
    return canvas->grab().toImage().pixelColor(
        (canvas->view().toScreen(point) * canvas->devicePixelRatioF()).toPoint());
}

void CanvasFixture::answering(const std::function<void()>& open, const DialogAnswers::Answer& answer) {
    const DialogAnswers answers{answer};
    open();
    showAndActivate(window);
}

void CanvasFixture::useContextMenu(std::optional<Vec2> point, const std::function<void(QMenu&)>& choose) {
    const QPoint at = canvas->view().toScreen(point.value_or(Vec2())).toPoint();
    QContextMenuEvent event(point ? QContextMenuEvent::Mouse : QContextMenuEvent::Keyboard, at,
                            canvas->mapToGlobal(at));
    const QObject untilClosed;
    QTimer::singleShot(0, &untilClosed, [&] { choose(childNamed<QMenu>(*canvas, "layout.menu")); });
    QApplication::sendEvent(canvas, &event);
}

// QTest cannot move the mouse with a modifier key held.
void CanvasFixture::sendMouse(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    QMouseEvent event(type, mouse_, canvas->mapToGlobal(mouse_), button, held_, keys);
    QApplication::sendEvent(canvas, &event);
}

} // namespace topple
