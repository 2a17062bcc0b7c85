#include "editor/joints/new_joint.h"
#include "editor/layout/object_drag.h"
#include "tests/editor/project/project_fixture.h"

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class FamiliesWindow : public ProjectWindow {
protected:
    void SetUp() override {
        open(
            R"("objects": [{"name": "Bat"}, {"name": "Rat"}, {"name": "Sign", "kind": "Text", "variables": {"hp": "full"}},
                            {"name": "Scores", "kind": "Array"}],
            "families": [{"name": "Enemies", "members": ["Bat", "Rat"], "variables": {"hp": 3}, "behaviors": [{"kind": "Physics"}]}],
            "layouts": [{"name": "One", "eventSheet": "Main", "layers": [{"instances": [{"object": "Bat"}, {"object": "Bat", "x": 90}]}]}],
            "eventSheets": [{"name": "Main", "events": [{"then": [{"do": "Enemies.set-x", "x": "Bat.hp"}]}]}])");
    }

    const Family& enemies() const { return *project().families.at(0); }
    const PlacedInstance& bat() const { return project().layouts[0]->layers[0]->instances[0]; }

    static DialogAnswers::Answer byTicking(const QString& name) {
        return [name](QWidget& dialog) {
            clickRow(childNamed<QListWidget>(dialog, "members.list"), name);
            clickButton(dialog, "OK");
        };
    }
};

TEST_F(FamiliesWindow, OneIsMadeOfTheObjectsSelectedInTheTreeInOneUndoStep) {
    const Project before = project();
    clickRow(tree(), "Rat");
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, Qt::ControlModifier,
                      tree().visualRect(rowWithText(tree(), "Sign")).center());
    const DialogAnswers answers{[](QWidget& dialog) {
        typeInto(childNamed<QLineEdit>(dialog, "members.name"), "Bat");
        EXPECT_ANY_THROW(clickButton(dialog, "OK"));
        typeInto(childNamed<QLineEdit>(dialog, "members.name"), "Low things");
        clickButton(dialog, "OK");
    }};
    clickButton(tree(), "tree.add-family");
    EXPECT_THAT(project().families.at(1)->members, ElementsAre("Rat", "Sign"));
    EXPECT_EQ(textOf("subject-title"), "Low_things");
    EXPECT_EQ(tree().currentIndex().data(), "Low_things");
    workspace().document().undo();
    EXPECT_EQ(project(), before);
}

TEST_F(FamiliesWindow, AMemberThatDoesNotFitIsRefusedInTheDialog) {
    clickRow(tree(), "Enemies");
    const DialogAnswers answers{[](QWidget& dialog) {
        auto& list = childNamed<QListWidget>(dialog, "members.list");
        clickRow(list, "Sign");
        EXPECT_THAT(childNamed<QLabel>(dialog, "members.fault").text().toStdString(), HasSubstr("another type"));
        EXPECT_ANY_THROW(clickButton(dialog, "OK"));
        clickRow(list, "Sign");
        byTicking("Rat")(dialog);
    }};
    clickButton(*window, "members.edit");
    EXPECT_THAT(enemies().members, ElementsAre("Bat"));
}

TEST_F(FamiliesWindow, AValueCanBeSetForTheFamilyForOneObjectAndForOneInstance) {
    clickRow(tree(), "Enemies");
    enter("variable.hp", "4");
    clickButton(*window, "member.Bat");
    EXPECT_EQ(textOf("variables.Enemies.label"), "Variables from Enemies");
    EXPECT_EQ(textOf("variable.hp"), "4");
    enter("variable.hp", "5");
    workspace().selection().selectInstances(project().layouts[0]->id, {bat().id});
    enter("variable.hp", "4");
    EXPECT_EQ(enemies().variables[0].value, Data(4));
    EXPECT_EQ(object("Bat").variables.at(0).value, Data(5));
    EXPECT_EQ(bat().variables["hp"], Data(4));
    EXPECT_THAT(object("Rat").variables, IsEmpty());
}

TEST_F(FamiliesWindow, AnInheritedBodySaysWhereItIsFromHasAMassAndCanGoBackToTheFamilys) {
    EXPECT_TRUE(hasPhysics(project(), bat()));
    clickRow(tree(), "Bat");
    EXPECT_THAT(textOf("behavior.Physics:from.label"), HasSubstr("From the family Enemies"));
    EXPECT_THAT(textOf("behavior.Physics:mass.label"), HasSubstr("20.48"));
    EXPECT_EQ(shown("behavior.Physics.remove-behavior"), nullptr);
    enter("behavior.Physics.friction", "0.9");
    EXPECT_EQ(object("Bat").behaviors.at(0).properties["friction"], Data(0.9));
    EXPECT_TRUE(enemies().behaviors[0].properties.empty());
    clickButton(*window, "behavior.Physics.reset-to-family");
    EXPECT_THAT(object("Bat").behaviors, IsEmpty());
    clickButton(*window, "behavior.Physics.show");
    EXPECT_EQ(subject().kind, Subject::Kind::Family);
}

TEST_F(FamiliesWindow, ItTakesAVariableAndABehaviorFoundBySearching) {
    clickRow(tree(), "Enemies");
    const DialogAnswers answers{[](QWidget& dialog) {
                                    typeInto(childNamed<QLineEdit>(dialog, "variable-name"), "damage");
                                    clickButton(dialog, "OK");
                                },
                                [](QWidget& dialog) {
                                    auto& search = childNamed<QLineEdit>(dialog, "behavior-list.search");
                                    typeInto(search, "zzz");
                                    EXPECT_ANY_THROW(clickButton(dialog, "Add"));
                                    typeInto(search, "persi");
                                    QTest::keyClick(&search, Qt::Key_Return);
                                }};
    clickButton(*window, "add-variable");
    clickButton(*window, "add-behavior");
    EXPECT_THAT(namesOf(enemies().variables), ElementsAre("hp", "damage"));
    EXPECT_THAT(namesOf(enemies().behaviors), ElementsAre("Physics", "Persist"));
}

TEST_F(FamiliesWindow, RenamingFollowsIntoEventsAndDeletingSaysWhatIsLost) {
    clickRow(tree(), "Enemies");
    enter("subject.name", "Foes");
    EXPECT_EQ(project().sheets[0]->events[0]->actions[0].object, "Foes");
    const DialogAnswers answers{saying({"Physics", "hp", "Main, event 1"}, "Delete")};
    runCommand(tree(), "tree.delete");
    EXPECT_THAT(project().families, IsEmpty());
    EXPECT_EQ(project().objects.size(), 4U);
}

TEST_F(FamiliesWindow, AnObjectChoosesItsContainerAndItsFamilies) {
    clickRow(tree(), "Bat");
    const DialogAnswers answers{byTicking("Sign"), byTicking("Enemies")};
    clickButton(*window, "container.edit");
    clickButton(*window, "families.edit");
    EXPECT_THAT(project().containers, ElementsAre(ElementsAre("Bat", "Sign")));
    EXPECT_THAT(enemies().members, ElementsAre("Rat"));
    clickButton(*window, "partner.Sign");
    EXPECT_NE(shown("partner.Bat"), nullptr);
}

TEST_F(FamiliesWindow, AnObjectWithNoPlaceIsNeverPlacedDraggedSizedOrGivenBehaviors) {
    const DialogAnswers answers{[](QWidget& dialog) {
        clickRow(childNamed<QListWidget>(dialog), "Dictionary");
        clickButton(dialog, "Add");
    }};
    clickButton(tree(), "tree.add-object");
    EXPECT_EQ(subject().object, object("Dictionary").id);
    EXPECT_EQ(project().layouts[0]->layers[0]->instances.size(), 2U);
    const auto canBePlaced = [&](const QString& name) {
        const std::unique_ptr<QMimeData> carried(tree().model()->mimeData({rowWithText(tree(), name)}));
        return carried->hasFormat(kObjectMimeType);
    };
    EXPECT_FALSE(canBePlaced("Dictionary"));
    EXPECT_TRUE(canBePlaced("Bat"));
    EXPECT_EQ(shown("object.size.x"), nullptr);
    EXPECT_EQ(shown("add-behavior"), nullptr);
    EXPECT_NE(shown("add-variable"), nullptr);
}

} // namespace
} // namespace topple
