#include "editor/instruction/expression_field.h"
#include "editor/instruction/offer_list.h"
#include "editor/sheet/sentence.h"
#include "eventsheets/check_instruction.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace topple {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

class PhysicsForms : public OpenSheet {
protected:
    void openWithAction(const std::string& json) {
        open("");
        workspace.replaceProject(projectFrom(
            {.objects =
                 R"({"name": "Ship", "imagePoints": [{"name": "tail"}], "behaviors": [{"kind": "Physics", "maxSpeed": 50,
                              "elements": [{"name": "hull"}, {}, {"name": "the \"pod\""}]}]})",
             .events = R"({"then": [)" + json + R"(]},
                          {"events": [{"then": [{"do": "Ship.Physics.create-weld-joint", "tag": "\"Glue\""},
                                                {"do": "Ship.Physics.remove-joint", "tag": "\"a\" & 1"}]}]})",
             .settings = R"("collisionFilters": [{"name": "Ghost"}],
                            "assemblies": [{"name": "Car", "joints": [{"kind": "wheel", "tag": "axle"}, {"kind": "wheel", "tag": "axle"}]}])"}));
        page = std::make_unique<SheetPage>(workspace, sheet().id);
        page->resize(900, 600);
        takeKeyboard();
    }

    void edit(std::initializer_list<DialogAnswers::Answer> answers) {
        click({{event(0).id, action().id}});
        pressAndAnswer(Qt::Key_Return, answers);
    }

    const Instruction& action() const { return event(0).actions.at(0); }
    Sentence sentence() const { return sentenceOf(action(), descriptorOf(action(), false, workspace.symbols())); }
    std::string rowText() const { return sentence().text().toStdString(); }

    static QWidget& rowOf(QWidget& dialog, const QString& id) { return childNamed<QWidget>(dialog, "parameter." + id); }

    static void pick(QWidget& dialog, const QString& id, const QString& entry) {
        auto& box = childNamed<QComboBox>(rowOf(dialog, id));
        box.showPopup();
        box.view()->setCurrentIndex(rowWithText(*box.view(), entry));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    // Takes the last one, and gives them all.
    static QStringList pickLastSuggestion(QWidget& dialog, const QString& id) {
        clickButton(rowOf(dialog, id), "suggestions");
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        QStringList entries;
        for (const QAction* entry : menu.actions())
            entries << entry->text();
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().back()).center());
        return entries;
    }
};

TEST_F(PhysicsForms, AnEmptyNameIsOfferedAndShownAsWhatItStandsFor) {
    openWithAction(R"({"do": "Ship.Physics.create-weld-joint", "object": "Ship"})");
    edit({[](QWidget& dialog) {
        pick(dialog, "object", "the world");
        clickButton(dialog, "Done");
    }});
    EXPECT_EQ(action().arguments.find("object"), nullptr);
    EXPECT_THAT(rowText(), EndsWith("to the world"));
}

TEST_F(PhysicsForms, ExtrasAreFoldedAwayUntilSetAndThenShownQuietly) {
    openWithAction(R"({"do": "Ship.Physics.create-weld-joint"})");
    edit({[](QWidget& dialog) {
        EXPECT_FALSE(rowOf(dialog, "breakForce").isVisible());
        clickButton(dialog, "More options");
        typeInto(childNamed<ExpressionField>(rowOf(dialog, "breakForce")), "80");
        clickButton(dialog, "Done");
    }});
    EXPECT_EQ(action().arguments.find("frequency"), nullptr);
    EXPECT_TRUE(sentence().text().endsWith(" · Breaks at force 80"));
    EXPECT_EQ(sentence().runs.back().style, Sentence::Style::Quiet);
    edit({[](QWidget& dialog) {
        EXPECT_TRUE(rowOf(dialog, "breakForce").isVisible());
        typeInto(childNamed<ExpressionField>(rowOf(dialog, "breakForce")), "80 +");
        clickButton(dialog, "More options");
        press(Qt::Key_Return);
        EXPECT_TRUE(rowOf(dialog, "breakForce").isVisible());
        clickButton(dialog, "Cancel");
    }});
}

TEST_F(PhysicsForms, ElementsAndFiltersArePickedFromLists) {
    openWithAction(R"({"do": "Ship.Physics.set-element-filter"})");
    edit({[](QWidget& dialog) {
        EXPECT_EQ(pickLastSuggestion(dialog, "element"), (QStringList{"1 · hull", "2", R"(3 · the "pod")"}));
        pick(dialog, "filter", "Ghost");
        clickButton(dialog, "Done");
    }});
    EXPECT_EQ(action().arguments["element"].text(), quotedText(R"(the "pod")"));
    EXPECT_EQ(action().arguments["filter"].text(), "Ghost");
}

TEST_F(PhysicsForms, TagsComeFromJointsAndFromEvents) {
    openWithAction(R"({"do": "Ship.Physics.remove-joint"})");
    edit({[](QWidget& dialog) {
        EXPECT_EQ(pickLastSuggestion(dialog, "tag"), (QStringList{"axle", "Glue"}));
        clickButton(dialog, "Done");
    }});
    EXPECT_EQ(action().arguments["tag"].text(), R"("Glue")");
}

TEST_F(PhysicsForms, AFilterRenamedOnTheSpotStaysChosen) {
    openWithAction(R"({"do": "Ship.Physics.set-filter", "filter": "Ghost"})");
    edit({[](QWidget& dialog) {
              pick(dialog, "filter", "Edit filters…");
              showAndActivate(dialog);
              EXPECT_EQ(childNamed<QComboBox>(dialog).findText("Ghost"), -1);
              clickButton(dialog, "Done");
          },
          [](QWidget& editor) {
              press(Qt::Key_F2);
              type("Spirit");
              clickButton(editor, "Close");
          }});
    EXPECT_EQ(action().arguments["filter"].text(), "Spirit");
}

TEST_F(PhysicsForms, AnAssemblyIsPickedFromTheProjects) {
    openWithAction(R"({"do": "System.create-assembly"})");
    edit({byClicking("Done")});
    EXPECT_EQ(action().arguments["assembly"].text(), "Car");
}

TEST_F(PhysicsForms, APushTowardAPositionIsMeasuredByItsStrengthAlone) {
    openWithAction(R"({"do": "Ship.Physics.apply-impulse-toward-position", "strength": "3", "x": "300", "y": "400"})");
    edit({[](QWidget& dialog) {
        const auto& preview = childNamed<QLabel>(dialog, "push-preview");
        EXPECT_THAT(preview.text().toStdString(),
                    AllOf(HasSubstr("speed of 122 px/s"), HasSubstr("holds it to 50 px/s")));
        type("Ship.X");
        EXPECT_EQ(preview.text(), "");
        pickLastSuggestion(dialog, "point");
        clickButton(dialog, "Done");
    }});
    EXPECT_THAT(rowText(), EndsWith(R"( · At image point "tail")"));
}

TEST_F(PhysicsForms, TheIndexOfHeadingsLeadsPastThePhysicsActions) {
    openWithAction(R"({"do": "Ship.Physics.apply-impulse"})");
    edit({[](QWidget& dialog) {
        clickButton(dialog, "Back");
        auto& index = childNamed<QListWidget>(dialog, "instruction.headings");
        EXPECT_TRUE(rowWithText(index, "Physics · Pushes").isValid());
        clickRow(index, "Create and destroy");
        const auto& offers = childNamed<OfferList>(dialog);
        EXPECT_EQ(offers.currentOffer().value().heading(), "Create and destroy");
        EXPECT_TRUE(offers.viewport()->rect().contains(offers.visualItemRect(offers.currentItem())));
        clickButton(dialog, "Cancel");
    }});
}

} // namespace
} // namespace topple
