#pragma once

#include "editor/body/picture_canvas.h"
#include "model/body_elements.h"
#include "model/part_edits.h"
#include "tests/editor/properties/panel_fixture.h"

namespace topple {

// Opens the editors from Properties, on a table of 200 by 100 above a floor, and works their canvas in the object's px.
class PictureFixture : public PanelFixture {
protected:
    PictureFixture() { openTable(""); }

    void openTable(const std::string& elements) {
        open({.objects = R"({"name": "Table", "size": [200, 100], "behaviors": [{"kind": "Physics", "elements": [)" +
                         elements + R"(]}]},
                            {"name": "Floor", "size": [2000, 20], "behaviors": [{"kind": "Physics", "type": "fixed"}]},
                            {"name": "Pea", "size": [10, 10], "behaviors": [{"kind": "Physics"}]})",
              .instances = R"({"object": "Table", "x": 500, "y": 300}, {"object": "Floor", "x": 500, "y": 410},
                              {"object": "Pea", "x": 500, "y": 100})"});
        selectObject(0);
    }

    void giveImage(const std::string& shapes) {
        workspace.apply("Set image", [&](Project& draft) {
            const std::string path =
                addAsset(draft, "table.svg",
                         R"(<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">)" + shapes + "</svg>");
            draft.objects[0].edit().properties.set("image", path);
            return Status();
        });
    }

    // The steps need not close the dialog.
    void inEditor(const QString& row, const std::function<void()>& steps) {
        const DialogAnswers answers{[&](QWidget& opened) {
            dialog = &opened;
            canvas = &childNamed<PictureCanvas>(opened);
            steps();
            if (opened.isVisible())
                clickButton(opened, "Done");
        }};
        clickButton(panel, row);
    }

    void inBodyEditor(const std::function<void()>& steps) { inEditor("behavior.Physics.elements", steps); }

    QPoint onCanvas(Vec2 point) const { return canvas->view().toScreen(point).toPoint(); }
    void click(Vec2 point, Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mouseClick(canvas, button, {}, onCanvas(point));
    }
    void startDrag(Vec2 from, Vec2 to) const {
        QTest::mousePress(canvas, Qt::LeftButton, {}, onCanvas(from));
        QTest::mouseMove(canvas, onCanvas((from + to) / 2));
        QTest::mouseMove(canvas, onCanvas(to));
    }
    void drag(Vec2 from, Vec2 to) const {
        startDrag(from, to);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, onCanvas(to));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        canvas->setFocus();
        QTest::keyClick(canvas, key, modifiers);
    }

    std::vector<BodyElement> elements() const {
        return bodyElementsOf(object(0).behaviors.at(0).properties["elements"]);
    }

    QWidget* dialog = nullptr;
    PictureCanvas* canvas = nullptr;
};

} // namespace topple
