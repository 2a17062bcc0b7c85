#include "editor/layout/layout_canvas.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"

#include <QLabel>
#include <QMenu>

namespace topple {
namespace {

class JointProblems : public WindowTest {
protected:
    void openAndClickProblem(const std::string& parts) {
        folder.write("rig.json", R"({"topple": 1, "objects": [{"name": "Sign"}], )" + parts + "}");
        ASSERT_TRUE(window->session().open(pathOf("rig.json")));
        auto& list = childNamed<QAbstractItemView>(*window, "problems");
        ASSERT_TRUE(waitUntil([&] { return list.model()->rowCount() > 0; }));
        clickRow(list, list.model()->index(0, 0).data().toString());
    }
};

TEST_F(JointProblems, ARowBringsItsJointIntoSightAndPropertiesOffersTheFix) {
    openAndClickProblem(R"("layouts": [{"name": "Level", "size": [9000, 9000],
        "layers": [{"name": "Main", "instances": [{"object": "Sign", "x": 8000, "y": 8000, "id": "a"}]}],
        "joints": [{"kind": "revolute", "body": "a"}]}])");
    EXPECT_EQ(workspace().selection().subject().joint, project().layouts[0]->joints[0].id);
    const auto& canvas = childNamed<LayoutCanvas>(*window);
    EXPECT_TRUE(waitUntil([&] { return canvas.view().visible().touches({{8000, 8000}, {8000, 8000}}); }));
    const auto& fault = childNamed<QLabel>(*window, "joint-ends.fault");
    EXPECT_TRUE(fault.text().contains("Physics"));
    clickButton(*window, "joint.body.menu");
    auto& menu = childNamed<QMenu>(*window, "row-menu");
    runCommand(menu, "add-physics");
    menu.close();
    EXPECT_TRUE(waitUntil([&] { return fault.text().isEmpty(); }));
    EXPECT_TRUE(workspace().problems().empty());
}

TEST_F(JointProblems, ARowSelectsItsAssembly) {
    openAndClickProblem(
        R"("layouts": [{"name": "Level"}], "assemblies": [{"name": "Rig", "instances": [{"object": "Gone"}]}])");
    EXPECT_EQ(workspace().selection().subject().assembly, project().assemblies[0]->id);
}

} // namespace
} // namespace topple
