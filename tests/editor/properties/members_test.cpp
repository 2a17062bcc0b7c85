#include "editor/assets/image_import.h"
#include "tests/editor/properties/panel_fixture.h"
#include "tests/support/temp_folder.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace topple {
namespace {

using testing::HasSubstr;

using PanelBehaviors = PanelFixture;
using PanelVariables = PanelFixture;
using PanelPictures = PanelFixture;
using PanelFaults = PanelFixture;

constexpr const char* kDrawing =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="48" height="24"><rect width="48" height="24"/></svg>)";

DialogAnswers::Answer byChoosingFile(const Path& file) {
    return [file](QWidget& dialog) {
        auto& name = childNamed<QLineEdit>(dialog, "fileNameEdit");
        name.setText(toQt(file.string()));
        QTest::keyClick(&name, Qt::Key_Return);
    };
}

TEST_F(PanelBehaviors, TheMassFollowsTheSize) {
    selectInstances({0});
    EXPECT_THAT(textOf("behavior.Physics:mass.label"), HasSubstr("20.48"));
    enter("instance.size.x", "64");
    EXPECT_THAT(textOf("behavior.Physics:mass.label"), HasSubstr("40.96"));
}

TEST_F(PanelBehaviors, RemovingOneNamesTheEventsThatUseIt) {
    selectObject(0);
    const DialogAnswers answers{byClicking("Cancel"), [](QWidget& dialog) {
                                    EXPECT_THAT(dialog.property("text").toString().toStdString(),
                                                HasSubstr("Main, event 1"));
                                    clickButton(dialog, "remove");
                                }};
    clickButton(panel, "behavior.Physics.remove-behavior");
    EXPECT_EQ(object(0).behaviors.size(), 1U);
    clickButton(panel, "behavior.Physics.remove-behavior");
    EXPECT_TRUE(object(0).behaviors.empty());
}

TEST_F(PanelBehaviors, TheWayToTheBodyEditorIsAlwaysShownAndElementsTakeTheShapesPlace) {
    open({.objects = R"({"name": "Car", "behaviors": [{"kind": "Physics", "elements": [{}, {"shape": "circle"}]}]})"});
    selectObject(0);
    EXPECT_EQ(textOf("behavior.Physics.elements"), "Edit body (2)…");
    EXPECT_EQ(shown("behavior.Physics.shape"), nullptr);
    clickButton(panel, "behavior.Physics.elements.clear");

    EXPECT_TRUE(object(0).behaviors[0].properties["elements"].list().empty());
    EXPECT_EQ(textOf("behavior.Physics.elements"), "Edit body…");
    EXPECT_NE(shown("behavior.Physics.shape"), nullptr);
}

TEST_F(PanelBehaviors, EveryPropertyOfPhysicsIsShownInSomeSection) {
    selectObject(0);
    for (const PropertyDescriptor& property : workspace.catalogue().find(KindRole::Behavior, "Physics")->properties)
        EXPECT_NE(shown(toQt("behavior.Physics." + property.id + ".label")), nullptr) << property.id;
    QCoreApplication::processEvents();
    EXPECT_LT(field("behavior.Physics:material.label").parentWidget()->y(),
              field("behavior.Physics.friction.label").parentWidget()->y());
}

TEST_F(PanelBehaviors, TheFilterListHoldsTheProjectsFiltersNoneAndAMissingName) {
    open({.objects = R"({"name": "Car", "behaviors": [{"kind": "Physics", "filter": "Gone"}]})"});
    workspace.apply("Add filter", [](Project& draft) {
        draft.collisionFilters.push_back({.name = "Ghost"});
        return Status();
    });
    selectObject(0);
    const auto& box = field<QComboBox>("behavior.Physics.filter");
    EXPECT_EQ(box.currentText(), "Gone (missing)");

    choose("behavior.Physics.filter", "Ghost");
    EXPECT_EQ(object(0).behaviors[0].properties["filter"].text(), "Ghost");
    EXPECT_EQ(box.findText("Gone", Qt::MatchStartsWith), -1);
    choose("behavior.Physics.filter", "None");
    EXPECT_TRUE(object(0).behaviors[0].properties.empty());
}

TEST_F(PanelBehaviors, TheFilterListLeadsToTheFilterEditorAndKeepsItsValue) {
    selectObject(0);
    const DialogAnswers answers{[](QWidget& dialog) {
        EXPECT_EQ(dialog.objectName(), "filter-editor");
        dialog.close();
    }};
    choose("behavior.Physics.filter", "Edit filters");

    EXPECT_EQ(field<QComboBox>("behavior.Physics.filter").currentText(), "None");
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(PanelPictures, ACurveIsCountedAndSaysWhereItIsEdited) {
    open({.objects = R"({"name": "Hill", "kind": "Terrain", "points": [[0, 1], [0.5, 0], [1, 1]]})"});
    selectObject(0);
    EXPECT_EQ(textOf("object.points"), "3 points");
    EXPECT_THAT(textOf("object.points:how.label"), HasSubstr("double-click"));
}

TEST_F(PanelVariables, ANewOneNeedsAFreeNameAndANumber) {
    const DialogAnswers answers{[](QWidget& dialog) {
        const auto& fault = childNamed<QLabel>(dialog, "variable-fault");
        typeInto(childNamed<QLineEdit>(dialog, "variable-name"), "ball");
        EXPECT_THAT(fault.text().toStdString(), HasSubstr("already in use"));
        EXPECT_ANY_THROW(clickButton(dialog, "OK"));
        typeInto(childNamed<QLineEdit>(dialog, "variable-name"), "Lives");
        typeInto(childNamed<QLineEdit>(dialog, "variable-value"), "three");
        EXPECT_ANY_THROW(clickButton(dialog, "OK"));
        typeInto(childNamed<QLineEdit>(dialog, "variable-value"), "3,5");
        clickButton(dialog, "variable-constant");
        clickButton(dialog, "OK");
    }};
    clickButton(panel, "add-variable");

    EXPECT_EQ(project().variables.at(1), (Variable{"Lives", 3.5, true}));
    EXPECT_EQ(textOf("variable.Lives"), "3.5");
}

TEST_F(PanelVariables, ANewTypeKeepsTheInstancesValuesThatFitAndUndoesInOneStep) {
    open({.objects = R"({"name": "Crate", "variables": {"hp": "full"}})",
          .instances = R"({"object": "Crate", "variables": {"hp": "3"}}, {"object": "Crate"})"});
    selectInstances({1});
    enter("variable.hp", "half");
    const Project before = project();
    const DialogAnswers answers{[](QWidget& dialog) {
        typeInto(childNamed<QLineEdit>(dialog, "variable-name"), "health");
        QTest::keyClick(&childNamed<QComboBox>(dialog, "variable-type"), Qt::Key_Up);
        clickButton(dialog, "OK");
    }};
    pickFromRowMenu("variable.hp", "edit-variable");

    EXPECT_EQ(instance(0).variables, (Fields{{"health", 3}}));
    EXPECT_TRUE(instance(1).variables.empty());
    EXPECT_EQ(textOf("variable.health"), "0");
    workspace.document().undo();
    EXPECT_EQ(project(), before);
    EXPECT_EQ(textOf("variable.hp"), "half");
}

TEST_F(PanelVariables, ASpaceTypedInANameBecomesAnUnderscore) {
    const DialogAnswers answers{[](QWidget& dialog) {
        typeInto(childNamed<QLineEdit>(dialog, "variable-name"), " Best score");
        clickButton(dialog, "OK");
    }};
    clickButton(panel, "add-variable");
    EXPECT_EQ(project().variables.at(1).name, "Best_score");
}

TEST_F(PanelVariables, AGlobalFromASheetIsListedAndLeadsToItsDeclaration) {
    open({.events = R"({"when": [], "events": [{"variable": "Local"}]}, {"variable": "Coins"})"});
    EXPECT_EQ(shown("no-variables.label"), nullptr);
    EXPECT_EQ(shown("variable.Local"), nullptr);
    enter("variable.Coins", "7");
    EXPECT_EQ(project().sheets[0]->events[1]->variable.value.number(), 7);

    Place revealed;
    QObject::connect(&workspace, &Workspace::revealRequested, &panel, [&](const Place& place) { revealed = place; });
    pickFromRowMenu("variable.Coins", "show-variable");
    EXPECT_EQ(revealed.sheet, project().sheets[0]->id);
    EXPECT_EQ(revealed.event, project().sheets[0]->events[1]->id);
}

TEST_F(PanelPictures, TheChooserStartsInAFolderThatExists) {
    const TempFolder folder;
    QSettings().setValue("images/lastFolder", toQt((folder.path() / "Gone").string()));
    const DialogAnswers answers{[](QWidget& dialog) {
        EXPECT_EQ(childNamed<QLineEdit>(dialog, "fileNameEdit").text().toStdString(), "");
        EXPECT_TRUE(qobject_cast<QFileDialog*>(&dialog)->directory().exists());
        clickButton(dialog, "Cancel");
    }};
    EXPECT_TRUE(askForImages(workspace, &panel, true).empty());
}

TEST_F(PanelVariables, AGlobalCanBeSetAndRemoved) {
    enter("variable.Score", "7");
    EXPECT_EQ(project().variables.at(0).value.number(), 7);
    const DialogAnswers answers{byClicking("remove")};
    pickFromRowMenu("variable.Score", "remove-variable");
    EXPECT_TRUE(project().variables.empty());
}

TEST_F(PanelPictures, TheFirstImageGivesItsSizeAndCanBeSharedAndCleared) {
    const TempFolder folder;
    selectInstances({0});
    {
        const DialogAnswers answers{byChoosingFile(folder.write("plank.svg", kDrawing))};
        clickButton(panel, "object.image");
    }
    EXPECT_EQ(object(0).properties["image"].text(), "assets/plank.svg");
    EXPECT_EQ(object(0).size, (Vec2{48, 24}));

    selectInstances({1});
    clickButton(panel, "object.image");
    pickFromOpenMenu("assets/plank.svg");
    EXPECT_EQ(object(1).properties["image"].text(), "assets/plank.svg");
    clickButton(panel, "object.image.clear");
    EXPECT_TRUE(object(1).properties.empty());
}

TEST_F(PanelPictures, AFileThatIsNoImageIsRefusedByName) {
    const TempFolder folder;
    selectObject(0);
    const DialogAnswers answers{byChoosingFile(folder.write("notes.png", "Buy milk"))};
    clickButton(panel, "object.image");

    EXPECT_THAT(refusals, HasSubstr("“notes.png” is damaged"));
    EXPECT_FALSE(workspace.document().canUndo());
    EXPECT_THAT(errorOf(readImageFile(toQt(folder.path().string()))), HasSubstr("There is no image file"));
}

TEST_F(PanelPictures, AColorIsPickedInTheChooser) {
    selectObject(0);
    const DialogAnswers answers{[](QWidget& dialog) {
        dynamic_cast<QColorDialog&>(dialog).setCurrentColor(QColor(0x10, 0x20, 0x30));
        clickButton(dialog, "OK");
    }};
    clickButton(panel, "object.color");
    EXPECT_EQ(object(0).properties["color"].text(), "#102030");
}

TEST_F(PanelFaults, EachIsShownWithAWayToMendIt) {
    open({.objects = R"({"name": "Odd", "kind": "Hologram", "image": "assets/gone.png", "opacity": "lots",
                         "behaviors": [{"kind": "Warp"}]})",
          .instances = R"({"object": "Nobody"})"});
    selectInstances({0});
    EXPECT_THAT(textOf("instance.object.fault"), HasSubstr("Nobody"));
    choose("instance.object", "Odd");
    EXPECT_THAT(textOf("object.kind.fault"), HasSubstr("Hologram"));
    choose("object.kind", "Sprite");
    EXPECT_THAT(textOf("object.image.fault"), HasSubstr("gone.png"));
    clickButton(panel, "object.image.clear");
    EXPECT_THAT(textOf("object.opacity.fault"), HasSubstr("lots"));
    enter("object.opacity", "100");
    EXPECT_THAT(textOf("behavior.Warp.fault"), HasSubstr("Warp"));
    clickButton(panel, "behavior.Warp.remove-behavior");

    EXPECT_TRUE(checkProject(project(), workspace.catalogue()).empty());
}

TEST_F(PanelFaults, AProjectWithNoLayoutsStillShowsItsSettings) {
    selectInstances({0});
    workspace.replaceProject({});
    EXPECT_EQ(field<QComboBox>("project.firstLayout").count(), 0);
}

} // namespace
} // namespace topple
