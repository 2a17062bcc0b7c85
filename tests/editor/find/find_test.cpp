#include "editor/sheet/sheet_view.h"
#include "editor/window/page_tabs.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/sheet_text.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>
#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;

class FindInWindow : public WindowTest {
protected:
    FindInWindow() {
        openSample(commaSeparated({R"({"comment": "Crates are heavy"})",
                                   when({"Ball.compare-x op=> value=Crate.X"}, {"Ball.destroy"}),
                                   when({}, {"Crate.set-y y=Ball.Y + 12"})}));
    }

    // Where each was found.
    std::vector<std::string> found() const {
        std::vector<std::string> places;
        const auto& list = childNamed<QTreeWidget>(*window, "find.results");
        places.reserve(static_cast<size_t>(list.topLevelItemCount()));
        for (int row = 0; row < list.topLevelItemCount(); ++row)
            places.push_back(list.topLevelItem(row)->text(0).toStdString());
        return places;
    }

    const Event& event(size_t index) const { return *project().sheets[0]->events[index]; }

    void selectRow(SheetItem item) const {
        window->tabs().openSheet(project().sheets[0]->id);
        childNamed<SheetView>(*window).select(item);
    }
};

TEST_F(FindInWindow, TextIsFoundInNamesCommentsAndValuesAndEnterWalksThroughThem) {
    press(Qt::Key_F, Qt::ControlModifier);
    auto& query = childNamed<QLineEdit>(*window, "find.query");
    ASSERT_TRUE(query.hasFocus());
    typeInto(query, "crate");
    press(Qt::Key_Up);
    EXPECT_THAT(found(), ElementsAre("Object", "Main", "Main, event 1", "Main, event 2"));
    EXPECT_EQ(frontTab(), "Main");
    EXPECT_THAT(childNamed<SheetView>(*window).sheetCursor().selection().instructions,
                ElementsAre(event(2).actions[0].id));
    EXPECT_TRUE(query.hasFocus());
    clickButton(*window, "find.whole-words");
    EXPECT_THAT(found(), ElementsAre("Object", "Main, event 1", "Main, event 2"));
    press(Qt::Key_Escape);
    EXPECT_TRUE(childNamed<SheetView>(*window).hasFocus());
}

TEST_F(FindInWindow, ReferencesListInstancesAndEventsAndFollowEdits) {
    clickRow(tree(), "Ball");
    press(Qt::Key_F12, Qt::ShiftModifier);
    EXPECT_THAT(found(), ElementsAre("One", "Two", "Main, event 1", "Main, event 1", "Main, event 2"));
    selectRow({event(1).id, {}});
    press(Qt::Key_Delete);
    EXPECT_TRUE(waitUntil([&] { return found().size() == 3; }));
    clickRow(childNamed<QTreeWidget>(*window, "find.results"), "Two");
    EXPECT_EQ(frontTab(), "Two");
    EXPECT_EQ(workspace().selection().subject().instances.size(), 1U);
}

TEST_F(FindInWindow, ReplacingAnObjectInTheSelectedEventIsOneUndoStep) {
    const Project before = project();
    selectRow({event(1).id, {}});
    {
        const DialogAnswers answers{[](QWidget& dialog) {
            EXPECT_EQ(childNamed<QComboBox>(dialog, "replace.from").currentText(), "Ball");
            EXPECT_TRUE(childNamed<QLabel>(dialog, "replace.verdict").text().contains(": 2."));
            QTest::keyClick(&dialog, Qt::Key_Return);
        }};
        press(Qt::Key_R);
    }
    EXPECT_EQ(event(1).actions[0].object, "Crate");
    EXPECT_EQ(event(2), *before.sheets[0]->events[2]);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(project(), before);
}

TEST_F(WindowTest, AProblemIsMendedByItsButton) {
    openSample(when({"System.for-each object=Ball", "System.trigger-once"}, {}));
    ASSERT_TRUE(waitUntil([&] { return workspace().problems().size() == 1; }));
    childNamed<QPushButton>(*window, "problems.remedy").click();
    EXPECT_TRUE(waitUntil([&] { return workspace().problems().empty(); }));
    EXPECT_EQ(project().sheets[0]->events[0]->conditions[1].object, "Ball");
}

} // namespace
} // namespace topple
