#include "editor/instances/object_transfer.h"
#include "editor/sheet/sheet_view.h"
#include "editor/window/page_tabs.h"
#include "engine/catalogue.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <QApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {
namespace {

TEST_F(WindowTest, F2RenamesTheSelectedInstancesObjectAndAnEarlierCopyStillPastesAsThat) {
    openSample(when({}, {"Ball.destroy"}));
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    {
        const DialogAnswers answers{[](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Orb");
            clickButton(dialog, "OK");
        }};
        press(Qt::Key_F2);
    }
    EXPECT_EQ(project().sheets[0]->events[0]->actions[0].object, "Orb");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(namesOf(project().objects), testing::ElementsAre("Orb", "Crate"));
    EXPECT_EQ(project().layouts[0]->layers[0]->instances.at(3).object, "Orb");
}

TEST(PastingBetweenProjects, TakesTheLookAlikeOfTheSameName) {
    const Project source = projectFromJson(R"({"topple": 1, "name": "A", "objects": [{"name": "Wall2"}]})");
    Project target = projectFromJson(R"({"topple": 1, "name": "B", "objects": [{"name": "Wall"}, {"name": "Wall2"}]})");
    const Assembly parts{.instances = {{.object = "Wall2"}}};
    EXPECT_EQ(adoptExcerpt(target, builtInCatalogue(), excerptFor(source, builtInCatalogue(), parts), parts)
                  .instances[0]
                  .object,
              "Wall2");
}

TEST_F(WindowTest, AValueBeingTypedInPlaceIsSavedByTheToolBarToo) {
    openSample(when({}, {"Ball.set-x x=1"}));
    window->tabs().openSheet(project().sheets[0]->id);
    const Event& event = *project().sheets[0]->events[0];
    childNamed<SheetView>(*window).select(SheetItem{event.id, event.actions[0].id});
    press(Qt::Key_F2);
    QTest::keyClicks(QApplication::focusWidget(), "4321");
    runCommand(*window, "file.save");
    EXPECT_THAT(folder.read("Sample/project.json"), testing::HasSubstr("4321"));
}

} // namespace
} // namespace topple
