#include "editor/instances/instance_rows.h"
#include "editor/instances/instances_panel.h"
#include "editor/layout/layout_marks.h"
#include "editor/layout/object_placer.h"
#include "model/assembly_edits.h"
#include "tests/editor/layout/canvas_fixture.h"
#include "tests/editor/properties/panel_fixture.h"

#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

class InstanceListing : public CanvasFixture {
protected:
    void SetUp() override {
        open(R"({"object": "Box", "x": 100, "y": 100}, {"object": "Plank", "x": 3000, "y": 150},
                {"object": "Box", "x": 500, "y": 300})");
        panel = new InstancesPanel(workspace);
        window.layout()->addWidget(panel);
        ASSERT_TRUE(waitUntil([&] { return panel->isVisible() && panel->x() > 0; }));
    }

    QTableView& list() const { return childNamed<QTableView>(*panel); }
    std::vector<std::string> rows() const {
        std::vector<std::string> names(static_cast<size_t>(list().model()->rowCount()));
        for (size_t row = 0; row < names.size(); ++row)
            names[row] = list().model()->index(static_cast<int>(row), 0).data().toString().toStdString();
        return names;
    }
    void clickCell(int row, InstanceRows::Column column, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, keys,
                          list().visualRect(list().model()->index(row, column)).center());
    }

    InstancesPanel* panel = nullptr;
};

TEST_F(InstanceListing, TheSelectionGoesBothWaysAndAClickedRowIsBroughtIntoView) {
    EXPECT_THAT(rows(), testing::ElementsAre("Main", "Box", "Plank", "Box"));
    click({100, 100});
    EXPECT_TRUE(list().selectionModel()->isRowSelected(3));
    clickCell(2, InstanceRows::NameColumn);
    EXPECT_THAT(selection(), testing::ElementsAre(1));
    EXPECT_GT(canvas->view().visible().max.x, 3000);
    clickCell(1, InstanceRows::NameColumn, Qt::ControlModifier);
    EXPECT_THAT(selection(), testing::ElementsAre(1, 2));
    runCommand(*panel, "instances.delete");
    EXPECT_THAT(rows(), testing::ElementsAre("Main", "Box"));
}

TEST_F(InstanceListing, SearchNarrowsItAndEnterSelectsWhatWasFound) {
    auto& search = childNamed<QLineEdit>(*panel);
    typeInto(search, "bo");
    EXPECT_THAT(rows(), testing::ElementsAre("Main", "Box", "Box"));
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_THAT(selection(), testing::ElementsAre(0, 2));
    typeInto(search, "zebra");
    EXPECT_TRUE(childNamed<QLabel>(*panel, "instances.advice").isVisible());
    EXPECT_THAT(selection(), testing::ElementsAre(0, 2));
}

TEST_F(InstanceListing, ItsLocksLockAndUnlock) {
    clickCell(3, InstanceRows::LockColumn);
    EXPECT_TRUE(isLocked(placed()[0]));
    clickCell(3, InstanceRows::LockColumn);
    EXPECT_FALSE(isLocked(placed()[0]));
}

using OpeningInstances = CanvasFixture;

TEST_F(OpeningInstances, ADoubleClickOrEnterOnASpriteOpensItsAnimations) {
    open(R"({"object": "Box", "x": 100, "y": 100})");
    const auto close = [](QWidget& dialog) { dialog.close(); };
    answering([&] { doubleClick({100, 100}); }, close);
    answering([&] { key(Qt::Key_Return); }, close);
}

TEST_F(OpeningInstances, ATextIsEditedWhereItStands) {
    openProject(projectFrom(
        {.objects = R"({"name": "Score", "kind": "Text", "text": "Old", "origin": [0.5, 0.5]})",
         .instances = R"({"object": "Score", "x": 100, "y": 100}, {"object": "Score", "x": 300, "y": 300})"}));
    doubleClick({100, 100});
    QTest::keyClicks(window.focusWidget(), "Jump");
    QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    EXPECT_EQ(placed()[0].properties["text"].text(), "Jump");
    key(Qt::Key_Return);
    QTest::keyClicks(window.focusWidget(), "No");
    QTest::keyClick(window.focusWidget(), Qt::Key_Escape);
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_TRUE(canvas->hasFocus());
}

using PastingElsewhere = CanvasFixture;

TEST_F(PastingElsewhere, ObjectsAndImagesComeAlongOnceAndSpareThoseOfTheSameName) {
    Project other = projectFrom({.objects = R"({"name": "Box", "image": "assets/box.png"})",
                                 .instances = R"({"object": "Box", "x": 100, "y": 100})",
                                 .settings = R"("storageId": "other", "families": [
                                     {"name": "Heavy", "members": ["Box"], "behaviors": [{"kind": "Physics"}]}])"});
    other.files.edit().emplace("assets/box.png", std::string("theirs"));
    copyToClipboard(other, workspace.catalogue(), {.instances = other.layouts[0]->layers[0]->instances.toVector()});
    open("");
    workspace.apply("Add file", [](Project& draft) {
        draft.files.edit().emplace("assets/box.png", std::string("ours"));
        return Status();
    });
    const Project before = workspace.project();
    key(Qt::Key_V, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);

    const Project& project = workspace.project();
    ASSERT_THAT(namesOf(project.objects), testing::ElementsAre("Box", "Plank", "Box2"));
    EXPECT_EQ(placed().at(1).object, "Box2");
    EXPECT_EQ(*project.files->at(project.objects[2]->properties["image"].text()), "theirs");
    EXPECT_THAT(namesOf(project.objects[2]->behaviors), testing::ElementsAre("Physics"));
    workspace.document().undo();
    workspace.document().undo();
    EXPECT_TRUE(workspace.project() == before);
}

TEST_F(PastingElsewhere, WithinOneProjectAChangedObjectIsStillTheSameObject) {
    open(R"({"object": "Box", "x": 100, "y": 100})");
    click({100, 100});
    key(Qt::Key_C, Qt::ControlModifier);
    workspace.editObject("Resize", workspace.project().objects[0]->id, [](ObjectType& object) {
        object.size = {9, 9};
        return Status();
    });
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(workspace.project().objects.size(), 2U);
    EXPECT_EQ(placed().size(), 2U);
}

using ManyInstances = PanelFixture;

TEST_F(ManyInstances, ThoseOfDifferentObjectsShareTheirOpacityWhichCanBeReset) {
    selectInstances({0});
    enter("object.opacity", "40");
    selectInstances({0, 1});
    EXPECT_EQ(textOf("object.opacity"), "");
    enter("object.opacity", "70");
    EXPECT_EQ(instance(0).properties["opacity"].number(), 70);
    EXPECT_EQ(instance(1).properties["opacity"].number(), 70);
    pickFromRowMenu("object.opacity", "reset");
    EXPECT_TRUE(instance(1).properties.empty());
}

TEST_F(ManyInstances, BehaviorsAndVariablesOfferToFindTheirReferences) {
    std::vector<std::string> asked;
    QObject::connect(&workspace, &Workspace::usesRequested, &panel, [&](const Place& place) {
        EXPECT_EQ(place.object, object(0).id);
        asked.push_back(place.parameter);
    });
    selectObject(0);
    clickButton(panel, "behavior.Physics.find-uses");
    pickFromRowMenu("variable.hp", "find-uses");
    EXPECT_THAT(asked, testing::ElementsAre("Physics", "hp"));
}

} // namespace
} // namespace topple
