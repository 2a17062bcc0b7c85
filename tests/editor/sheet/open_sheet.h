#pragma once

#include "base/json.h"
#include "editor/core/workspace.h"
#include "editor/sheet/sheet_page.h"
#include "editor/sheet/sheet_view.h"
#include "engine/catalogue.h"
#include "eventsheets/sheet_json.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"

#include <QApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {

// A sheet page on screen, in a project with Ball (which has Physics), Floor, Label and the variable Score.
class OpenSheet : public testing::Test {
protected:
    void open(const std::string& events) {
        workspace.replaceProject(
            projectFrom({.objects = R"({"name": "Ball", "behaviors": [{"kind": "Physics"}]}, {"name": "Floor"},
                           {"name": "Label", "kind": "Text"})",
                         .events = events,
                         .variables = R"("Score": 0)"}));
        page = std::make_unique<SheetPage>(workspace, sheet().id);
        QObject::connect(&workspace, &Workspace::refused, page.get(),
                         [this](const QString& reason) { refusal = reason.toStdString(); });
        page->resize(900, 600);
        takeKeyboard();
    }

    void takeKeyboard() {
        showAndActivate(*page);
        view().setFocus();
    }

    const Sheet& sheet() const { return *workspace.project().sheets[0]; }
    const Event& event(size_t index) const { return *sheet().events.at(index); }
    std::string savedEvent(size_t index) const { return jsonLine(eventData(event(index))); }
    SheetView& view() const { return childNamed<SheetView>(*page); }

    // To whatever has the keyboard, as a user's keys go.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    static void enter(const QString& text) {
        type(text);
        press(Qt::Key_Return);
    }

    // Presses a key in the sheet, and answers the dialogs that it opens.
    void pressAndAnswer(Qt::Key key, std::initializer_list<DialogAnswers::Answer> answers,
                        Qt::KeyboardModifiers modifiers = {}) {
        const DialogAnswers given(answers);
        press(key, modifiers);
        takeKeyboard();
    }

    // An event is taken by its handle.
    QPoint pointOf(const SheetHit& target) const {
        const QRect box = view().rectOf(target);
        return target.link || target.item.instruction ? box.center() : QPoint(box.left() + 8, box.center().y());
    }
    void click(const SheetHit& target, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, modifiers, pointOf(target));
    }

    Workspace workspace{builtInCatalogue()};
    std::unique_ptr<SheetPage> page;
    std::string refusal;
};

} // namespace topple
