#include "editor/instruction/instruction_dialog.h"

#include "editor/core/theme.h"
#include "editor/instruction/expression_field.h"
#include "editor/instruction/offer_list.h"
#include "editor/instruction/parameter_form.h"
#include "tests/editor/sheet/open_sheet.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBlock>

namespace topple {
namespace {

using testing::HasSubstr;
using Step = InstructionDialog::Step;

class ThreeStepDialog : public OpenSheet {
protected:
    // Opens the dialog for a new action of a blank event.
    void addAction(std::initializer_list<DialogAnswers::Answer> answers) {
        open(R"({"when": []})");
        click({{event(0).id}});
        pressAndAnswer(Qt::Key_A, answers);
    }
    void editAction(const std::string& json, std::initializer_list<DialogAnswers::Answer> answers) {
        open(R"({"then": [)" + json + "]}");
        click({{event(0).id, event(0).actions[0].id}});
        pressAndAnswer(Qt::Key_Return, answers);
    }
    std::string savedAction() const { return jsonLine(instructionData(event(0).actions.at(0), false)); }

    static Step stepOf(QWidget& dialog) { return static_cast<InstructionDialog&>(dialog).step(); }
    static OfferList& offersIn(QWidget& dialog) { return childNamed<OfferList>(dialog); }
    static QWidget& rowIn(QWidget& dialog, const QString& id) { return childNamed<QWidget>(dialog, "parameter." + id); }
    static ExpressionField& fieldIn(QWidget& dialog, const QString& id) {
        return childNamed<ExpressionField>(rowIn(dialog, id));
    }
    static std::string textIn(QWidget& parent, const QString& label) {
        return childNamed<QLabel>(parent, label).text().toStdString();
    }
};

TEST_F(ThreeStepDialog, AnEventIsBuiltByClickingThroughTheSteps) {
    open("");
    const DialogAnswers answers{[](QWidget& dialog) {
        EXPECT_EQ(offersIn(dialog).item(0)->text(), "System");
        doubleClickRow(offersIn(dialog), "Ball");
        clickRow(offersIn(dialog), "Compare X");
        EXPECT_NE(textIn(dialog, "instruction.help"), "");
        clickButton(dialog, "Next");
        typeInto(fieldIn(dialog, "value"), "100");
        clickButton(dialog, "Done");
    }};
    click({.link = SheetLink::AddEvent});
    EXPECT_EQ(savedEvent(0), R"({"when": [{"is": "Ball.compare-x", "op": "=", "value": "100"}]})");
}

TEST_F(ThreeStepDialog, AJumpOnSpaceIsWrittenWithTheKeyboardAlone) {
    open("");
    pressAndAnswer(Qt::Key_E, {[](QWidget&) {
                       enter("key pressed");
                       press(Qt::Key_W);
                       press(Qt::Key_Return);
                   }});
    pressAndAnswer(Qt::Key_A, {[](QWidget&) {
                       enter("ball imp");
                       type("0");
                       press(Qt::Key_Tab);
                       enter("-2");
                   }});
    EXPECT_EQ(savedEvent(0), R"({"when": [{"is": "Keyboard.on-key-pressed", "key": "W"}], )"
                             R"("then": [{"do": "Ball.Physics.apply-impulse", "x": "0", "y": "-2"}]})");
}

TEST_F(ThreeStepDialog, SearchFindsWordsOfTheHelpAfterNames) {
    open("");
    const auto namesFor = [&](const QString& words) {
        std::vector<std::string> names;
        for (const Offer& offer : searchOffers(workspace.symbols(), false, words, {}))
            names.emplace_back(offer.descriptor != nullptr ? offer.descriptor->name.english : "");
        return names;
    };
    EXPECT_EQ(namesFor("ball jump").at(0), "Apply impulse");
    EXPECT_THAT(namesFor("follow"), testing::Contains("Scroll to object"));
    EXPECT_THAT(namesFor("ump"), testing::IsEmpty());
    const std::vector<std::string> names = namesFor("layout");
    EXPECT_THAT(names, testing::IsSupersetOf({"Go to next layout", "Scroll to object"}));
    EXPECT_TRUE(std::is_partitioned(names.begin(), names.end(),
                                    [](const std::string& name) { return name.ends_with("layout"); }));
}

TEST_F(ThreeStepDialog, WithoutParametersThereIsNoThirdStep) {
    addAction({[](QWidget& dialog) {
        enter("floor");
        EXPECT_EQ(stepOf(dialog), Step::Instruction);
        enter("destroy");
    }});
    EXPECT_EQ(savedAction(), R"({"do": "Floor.destroy"})");
}

TEST_F(ThreeStepDialog, ArrowsInTheSearchBoxWalkThroughTheList) {
    addAction({[](QWidget& dialog) {
        press(Qt::Key_Right);
        EXPECT_EQ(offersIn(dialog).currentRow(), 1);
        enter("ball");
        const std::optional<Offer> first = offersIn(dialog).currentOffer();
        press(Qt::Key_Down);
        EXPECT_NE(offersIn(dialog).currentOffer().value(), first);
        press(Qt::Key_Up);
        press(Qt::Key_Up);
        EXPECT_EQ(offersIn(dialog).currentOffer(), first);
        press(Qt::Key_Escape);
    }});
    EXPECT_FALSE(workspace.document().canUndo());
}

TEST_F(ThreeStepDialog, EnterItselfCanBeTheKeyAfterAClick) {
    open("");
    pressAndAnswer(Qt::Key_E, {[](QWidget& dialog) {
                       enter("key pressed");
                       clickButton(dialog, "key-button");
                       press(Qt::Key_Return);
                       EXPECT_TRUE(dialog.isVisible());
                       press(Qt::Key_Return);
                   }});
    EXPECT_EQ(event(0).conditions.at(0).arguments["key"].text(), "Enter");
}

TEST_F(ThreeStepDialog, ASecondTriggerIsRefusedBeforeAnyValueIsTyped) {
    open(R"({"when": [{"is": "System.on-start-of-layout"}]})");
    click({{event(0).id}});
    pressAndAnswer(Qt::Key_S, {[](QWidget& dialog) {
                       enter("key pressed");
                       EXPECT_EQ(stepOf(dialog), Step::Object);
                       EXPECT_THAT(textIn(dialog, "instruction.refusal"), HasSubstr("both triggers"));
                       clickButton(dialog, "Cancel");
                   }});
    EXPECT_TRUE(event(0).children.empty());
}

TEST_F(ThreeStepDialog, AFaultIsUnderlinedAndExplainedAndDoneIsRefused) {
    editAction(R"~({"do": "Ball.set-position", "x": "0", "y": "len(\"ñ😀\") + Scoer"})~", {[](QWidget& dialog) {
                   EXPECT_EQ(fieldIn(dialog, "y").extraSelections().back().cursor.selectedText(), "Scoer");
                   EXPECT_THAT(textIn(rowIn(dialog, "y"), "message"), HasSubstr("Did you mean “Score”?"));
                   EXPECT_FALSE(childNamed<QPushButton>(dialog, "instruction.done").isEnabled());
                   press(Qt::Key_Return);
                   EXPECT_TRUE(dialog.isVisible());
                   enter("Score");
               }});
    EXPECT_EQ(event(0).actions[0].arguments["y"].text(), "Score");
}

TEST_F(ThreeStepDialog, ColorsFitTheTokensPastWideCharactersAndLineBreaks) {
    editAction(R"({"do": "Label.set-text", "text": "\"one\n😀\" & 12"})", {[](QWidget& dialog) {
                   const QTextBlock line = fieldIn(dialog, "text").document()->lastBlock();
                   EXPECT_TRUE(waitUntil([&] { return !line.layout()->formats().isEmpty(); }));
                   QStringList colored;
                   for (const QTextLayout::FormatRange& range : line.layout()->formats())
                       colored.append(line.text().mid(range.start, range.length));
                   EXPECT_EQ(colored, (QStringList{"😀\"", "&", "12"}));
                   clickButton(dialog, "Cancel");
               }});
}

TEST_F(ThreeStepDialog, NamesAreCompletedAndACallShowsItsParameters) {
    addAction({[](QWidget& dialog) {
        enter("ball set position");
        enter("ab");
        EXPECT_THAT(textIn(dialog, "instruction.help"), HasSubstr("abs("));
        type("bal");
        press(Qt::Key_Tab);
        enter("vlx");
        enter(")");
    }});
    EXPECT_EQ(event(0).actions.at(0).arguments["x"].text(), "abs(Ball.Physics.VelocityX)");
}

TEST_F(ThreeStepDialog, AButtonListsWhatCanBeInsertedAndEscClosesOnlyTheList) {
    addAction({[](QWidget& dialog) {
        enter("ball set position");
        clickButton(rowIn(dialog, "x"), "list-names");
        auto& popup = childNamed<QWidget>(dialog, "completions");
        press(Qt::Key_Escape);
        EXPECT_TRUE(dialog.isVisible() && !popup.isVisible());
        clickButton(rowIn(dialog, "x"), "list-names");
        clickRow(childNamed<QAbstractItemView>(popup, "completions.list"), "Score");
        clickButton(dialog, "Done");
    }});
    EXPECT_EQ(event(0).actions.at(0).arguments["x"].text(), "Score");
}

TEST_F(ThreeStepDialog, PlainWordsArePutInQuotesWithOneClick) {
    addAction({[](QWidget& dialog) {
        enter("label set text");
        type("You win!");
        clickButton(dialog, "put-in-quotes");
        press(Qt::Key_Return);
    }});
    EXPECT_EQ(event(0).actions.at(0).arguments["text"].text(), "\"You win!\"");
}

TEST_F(ThreeStepDialog, FaultyTextWithoutQuotesIsToldOnceThatItNeedsThem) {
    editAction(R"({"do": "Label.set-text", "text": "1"})", {[](QWidget& dialog) {
                   const auto remindersFor = [&](const QString& source) {
                       fieldIn(dialog, "text").setPlainText(source);
                       return toQt(textIn(rowIn(dialog, "text"), "message")).count("between double quotes");
                   };
                   EXPECT_EQ(remindersFor("Score: 5"), 1);
                   EXPECT_THAT(textIn(rowIn(dialog, "text"), "message"), HasSubstr("cannot stand here"));
                   EXPECT_EQ(remindersFor("Congratulations"), 1);
                   EXPECT_EQ(remindersFor("\"Score\": 5"), 0);
                   EXPECT_EQ(remindersFor("Score"), 0);
                   clickButton(dialog, "Cancel");
               }});
}

TEST_F(ThreeStepDialog, EditingKeepsTheIdAndUnknownKeysEvenThroughBack) {
    editAction(R"({"do": "Ball.set-position", "x": 5, "y": "6", "$note": 1, "later": 2, "disabled": true, "id": 9})",
               {[](QWidget& dialog) {
                   EXPECT_EQ(stepOf(dialog), Step::Parameters);
                   clickButton(dialog, "Back");
                   EXPECT_EQ(offersIn(dialog).currentOffer()->descriptor->id, "set-position");
                   clickButton(dialog, "Back");
                   doubleClickRow(offersIn(dialog), "Floor");
                   enter("set position");
                   clickButton(dialog, "Done");
               }});
    EXPECT_EQ(savedAction(),
              R"({"do": "Floor.set-position", "x": 5, "y": "6", "$note": 1, "later": 2, "disabled": true, "id": 9})");
    const InstructionId id = event(0).actions[0].id;
    workspace.document().undo();
    EXPECT_EQ(event(0).actions[0].id, id);
}

TEST_F(ThreeStepDialog, AnActionOfADeletedObjectIsGivenToAnotherWithItsValues) {
    editAction(R"({"do": "Gone.set-position", "x": "1", "y": "2"})", {[](QWidget& dialog) {
                   EXPECT_EQ(stepOf(dialog), Step::Object);
                   enter("ball set position");
                   press(Qt::Key_Return);
               }});
    EXPECT_EQ(savedAction(), R"({"do": "Ball.set-position", "x": "1", "y": "2"})");
}

TEST_F(ThreeStepDialog, TheDefaultLayerIsLeftOutAndCanBeComputed) {
    addAction({[](QWidget& dialog) {
        enter("system create");
        EXPECT_FALSE(childNamed<QPushButton>(dialog, "instruction.done").isEnabled());
        enter("Floor");
    }});
    EXPECT_EQ(savedAction(), R"({"do": "System.create", "object": "Floor", "x": "0", "y": "0"})");
    pressAndAnswer(Qt::Key_Return, {[](QWidget& dialog) {
                       clickButton(rowIn(dialog, "layer"), "computed");
                       enter(R"("Ma" & "in")");
                   }});
    EXPECT_EQ(event(0).actions[0].arguments["layer"], computedArgument(R"("Ma" & "in")"));
}

TEST_F(ThreeStepDialog, AMissingVariableIsMadeOnTheSpot) {
    editAction(R"({"do": "System.set", "variable": "Score", "value": "3"})",
               {[](QWidget& dialog) {
                    press(Qt::Key_End);
                    showAndActivate(dialog);
                    EXPECT_EQ(childNamed<QComboBox>(dialog).currentText(), "Lives");
                    clickButton(dialog, "Done");
                },
                [](QWidget&) {
                    press(Qt::Key_A, Qt::ControlModifier);
                    enter("Lives");
                }});
    EXPECT_EQ(savedAction(), R"({"do": "System.set", "variable": "Lives", "value": "3"})");
    EXPECT_EQ(workspace.project().variables.back().name, "Lives");
}

TEST_F(ThreeStepDialog, APushShowsTheSpeedThatItGivesWhileItsNumbersArePlain) {
    editAction(R"({"do": "Ball.Physics.apply-impulse", "x": "0.6", "y": "-0.8"})", {[](QWidget& dialog) {
                   EXPECT_THAT(textIn(dialog, "push-preview"), HasSubstr("122 px/s"));
                   type("Score");
                   EXPECT_EQ(textIn(dialog, "push-preview"), "");
                   clickButton(dialog, "Cancel");
               }});
}

TEST_F(ThreeStepDialog, APushOfNothingQuietlySaysWhatToTry) {
    editAction(R"({"do": "Ball.Physics.apply-impulse", "x": "0", "y": "0"})", {[](QWidget& dialog) {
                   const auto& preview = childNamed<QLabel>(dialog, "push-preview");
                   EXPECT_THAT(preview.text().toStdString(), HasSubstr("Try -5 for Y"));
                   EXPECT_EQ(preview.palette().color(QPalette::WindowText), theme().mutedText);
                   type("1");
                   EXPECT_EQ(preview.palette().color(QPalette::WindowText), theme().success);
                   clickButton(dialog, "Cancel");
               }});
}

TEST_F(ThreeStepDialog, EveryInstructionHasAFormWhoseOnlyFaultsAreChoicesLeftOpen) {
    open("");
    for (const ObjectSymbol& object : workspace.symbols().objects) {
        const ScopeSource scope = [&] { return Scope{&workspace.symbols(), &object}; };
        for (const bool isCondition : {true, false}) {
            for (const Offer& offer : instructionOffers(object, isCondition)) {
                const ParameterForm form(workspace, instructionFor(offer, {}, nullptr), *offer.descriptor, scope);
                const Instruction made = form.instruction();
                for (const CheckedArgument& argument : checkInstruction(made, isCondition, scope()).arguments)
                    EXPECT_TRUE(!hasErrors(argument.diagnostics) || argument.parameter->fallback.isNull())
                        << made.fullName() << " " << argument.parameter->id;
            }
        }
    }
}

} // namespace
} // namespace topple
