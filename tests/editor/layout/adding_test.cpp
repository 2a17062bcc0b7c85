#include "editor/layout/new_object_dialog.h"
#include "editor/layout/object_drag.h"
#include "model/animations.h"
#include "tests/editor/layout/canvas_fixture.h"
#include "tests/support/temp_folder.h"

#include <QTest>
#include <QtWidgets>

namespace topple {
namespace {

class AddingObjects : public CanvasFixture {
protected:
    const ObjectType& newest() const { return *workspace.project().objects.back(); }

    QString writeImage(const char* name, QSize size) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        const QString path = toQt((folder.path() / name).string());
        EXPECT_TRUE(image.save(path));
        return path;
    }
    static QLineEdit* nameField(QWidget& dialog) { return dialog.findChild<QLineEdit*>("new-object.name"); }
    static void pressEnter(QWidget& dialog) { QTest::keyClick(nameField(dialog), Qt::Key_Return); }
    static void chooseFile(QWidget& chooser, const QString& path) {
        auto* field = chooser.findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    }

    TempFolder folder;
};

TEST_F(AddingObjects, DoubleClickMakesAnObjectThereInOneUndoStep) {
    open("");
    answering([&] { doubleClick({300, 150}); },
              [](QWidget& dialog) {
                  clickButton(dialog, "new-object.shape.circle");
                  clickButton(dialog, "new-object.color.#8e4ec6");
                  QTest::keyClicks(nameField(dialog), "ball");
                  pressEnter(dialog);
              });
    EXPECT_EQ(newest().name, "ball");
    EXPECT_EQ(newest().properties["shape"].text(), "circle");
    EXPECT_EQ(newest().properties["color"].text(), "#8e4ec6");
    ASSERT_EQ(placed().size(), 1U);
    EXPECT_EQ(placed()[0].position, (Vec2{300, 150}));
    EXPECT_THAT(selection(), testing::ElementsAre(0));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(AddingObjects, EnterAloneGivesEachSpriteItsOwnNameColorAndPlace) {
    openProject(projectFrom({}));
    answering([&] { trigger("layout.add-object"); }, pressEnter);
    answering([&] { trigger("layout.add-object"); }, pressEnter);
    ASSERT_EQ(placed().size(), 2U);
    EXPECT_EQ(placed()[0].object, "Sprite");
    EXPECT_EQ(placed()[1].object, "Sprite2");
    EXPECT_EQ(placed()[0].position, workspace.project().viewport / 2);
    EXPECT_NE(placed()[1].position, placed()[0].position);
    const std::vector<DrawItem>& items = canvas->scene().drawingOf(canvas->view().visible()).layers.at(0).items;
    EXPECT_NE(items.at(0).color, items.at(1).color);
}

TEST_F(AddingObjects, EveryKindInTheCatalogueCanBeMade) {
    openProject(projectFrom({}));
    for (const KindDescriptor& kind : workspace.catalogue().kinds) {
        if (kind.role != KindRole::Object)
            continue;
        answering([&] { trigger("layout.add-object"); },
                  [&](QWidget& dialog) {
                      clickRow(childNamed<QListWidget>(dialog, "new-object.kinds"), translated(kind.name));
                      pressEnter(dialog);
                  });
        EXPECT_EQ(newest().kind, kind.id);
    }
    EXPECT_GE(placed().size(), 3U);
    EXPECT_TRUE(checkProject(workspace.project(), workspace.catalogue()).empty());
}

TEST_F(AddingObjects, ATextOnADarkLayoutStartsWhite) {
    openProject(projectFromJson(R"({"topple": 1, "layouts": [{"name": "Night", "background": "#1b2440"}]})"));
    answering([&] { trigger("layout.add-object"); },
              [](QWidget& dialog) {
                  clickRow(childNamed<QListWidget>(dialog), "Text");
                  pressEnter(dialog);
              });
    EXPECT_EQ(newest().properties["color"].text(), "#ffffff");
}

TEST_F(AddingObjects, ANameThatCannotBeUsedIsRefusedWithAReason) {
    open("");
    answering([&] { trigger("layout.add-object"); },
              [](QWidget& dialog) {
                  for (const char* name : {"box", "two-words", "System", " "}) {
                      nameField(dialog)->selectAll();
                      QTest::keyClicks(nameField(dialog), name);
                      pressEnter(dialog);
                      EXPECT_TRUE(dialog.isVisible()) << name;
                      EXPECT_FALSE(dialog.findChild<QLabel*>("new-object.fault")->text().isEmpty()) << name;
                  }
                  QTest::keyClick(&dialog, Qt::Key_Escape);
              });
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(AddingObjects, ASpaceTypedInANameBecomesAnUnderscore) {
    open("");
    answering([&] { trigger("layout.add-object"); },
              [](QWidget& dialog) {
                  QTest::keyClicks(nameField(dialog), "Score Text");
                  pressEnter(dialog);
              });
    EXPECT_EQ(newest().name, "Score_Text");
}

TEST_F(AddingObjects, OnlyARoundImageMakesARoundSprite) {
    open("");
    const auto shapeFor = [&](const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        EXPECT_TRUE(drop(data, {300, 200}));
        return std::string(newest().properties["shape"].text());
    };
    const auto drawing = [&](const std::string& figure) {
        const std::string start = R"(<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">)";
        return toQt(folder.write("figure.svg", start + figure + "</svg>").string());
    };
    EXPECT_EQ(shapeFor(drawing(R"(<circle cx="20" cy="20" r="18"/>)")), "circle");
    for (const char* figure : {R"(<circle cx="20" cy="20" r="8"/>)", R"(<rect width="40" height="40" rx="8"/>)",
                               R"(<polygon points="20,0 40,20 20,40 0,20"/>)", ""})
        EXPECT_EQ(shapeFor(drawing(figure)), "") << figure;

    const QString path = writeImage("coin.png", {16, 16});
    EXPECT_EQ(shapeFor(path), "");
    QImage coin(16, 16, QImage::Format_ARGB32);
    coin.fill(Qt::transparent);
    QPainter painter(&coin);
    painter.setBrush(Qt::yellow);
    painter.drawEllipse(0, 0, 15, 15);
    painter.end();
    ASSERT_TRUE(coin.save(path));
    EXPECT_EQ(shapeFor(path), "circle");
    EXPECT_EQ(refusals, QStringList());
}

TEST_F(AddingObjects, AnImageChosenInTheDialogGivesTheNameAndTheSize) {
    open("");
    const QString path = writeImage("space ship.png", {48, 24});
    const DialogAnswers answers{[](QWidget& dialog) {
                                    clickButton(dialog, "new-object.image");
                                    pressEnter(dialog);
                                },
                                [&](QWidget& chooser) { chooseFile(chooser, path); }};
    trigger("layout.add-object");
    EXPECT_EQ(newest().name, "SpaceShip");
    EXPECT_EQ(newest().size, (Vec2{48, 24}));
    EXPECT_NE(findFile(*workspace.project().files, newest().properties["image"].text()), nullptr);
}

TEST_F(AddingObjects, AProjectWithoutLayoutsStillGetsTheObject) {
    const DialogAnswers answers{pressEnter};
    EXPECT_TRUE(askForNewObject(workspace, nullptr));
    EXPECT_EQ(workspace.project().objects.size(), 1U);
}

TEST_F(AddingObjects, AnObjectDroppedFromTheTreeIsCentredOnTheMouse) {
    open("");
    QMimeData data;
    data.setData(kObjectMimeType, "Plank");
    EXPECT_TRUE(drop(data, {300, 200}));
    data.setData(kObjectMimeType, "Keyboard");
    drop(data, {100, 100});
    ASSERT_EQ(placed().size(), 1U);
    EXPECT_EQ(placementOf(0).pointAt({0.5, 0.5}), (Vec2{300, 200}));
}

TEST_F(AddingObjects, AnObjectPlacedNearTheCornerStaysInsideTheLayout) {
    open("");
    QMimeData data;
    data.setData(kObjectMimeType, "Plank");
    drop(data, {10, 30});
    EXPECT_EQ(placementOf(0).pointAt({0, 0}), (Vec2{0, 20}));
}

TEST_F(AddingObjects, DroppedImagesBecomeSpritesThatFitTheViewportAndOtherFilesAreRefused) {
    open("");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(writeImage("box.png", {30, 50})),
                  QUrl::fromLocalFile(toQt(folder.write("notes.txt", "not an image").string())),
                  QUrl::fromLocalFile(writeImage("sky.png", {1708, 400}))});
    EXPECT_TRUE(drop(data, {400, 200}));
    ASSERT_EQ(placed().size(), 2U);
    EXPECT_EQ(placed()[0].object, "Box2");
    EXPECT_EQ(placementOf(0).size, (Vec2{30, 50}));
    EXPECT_EQ(placementOf(1).size, (Vec2{854, 200}));
    EXPECT_FALSE(placementOf(0).bounds().touches(placementOf(1).bounds()));
    EXPECT_EQ(colorAt(placed()[1].position + Vec2{40, 40}), QColor(Qt::blue));
    ASSERT_EQ(refusals.size(), 1);
    EXPECT_TRUE(refusals[0].contains("notes.txt"));
    workspace.document().undo();
    EXPECT_TRUE(workspace.project().files->empty());
}

TEST_F(AddingObjects, NumberedImagesOfOneSizeBecomeOneAnimation) {
    open("");
    QList<QUrl> urls;
    for (const std::string number : {"10", "2"}) {
        const std::string svg =
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect height="1" width=")";
        urls << QUrl::fromLocalFile(toQt(
            folder.write(std::string("run_").append(number).append(".svg"), svg + number + "\"/></svg>").string()));
    }
    QMimeData data;
    data.setUrls(urls);
    EXPECT_TRUE(drop(data, {400, 200}));
    ASSERT_EQ(placed().size(), 1U);
    EXPECT_EQ(newest().name, "Run");
    EXPECT_THAT(imagesOfAnimations(animationsOf(newest())),
                testing::ElementsAre("assets/run_2.svg", "assets/run_10.svg"));
}

TEST_F(AddingObjects, ImportImagesPlacesASprite) {
    open("");
    const QString path = writeImage("coin.png", {16, 16});
    answering([&] { trigger("layout.import-images"); }, [&](QWidget& chooser) { chooseFile(chooser, path); });
    ASSERT_EQ(placed().size(), 1U);
    EXPECT_EQ(placed()[0].object, "Coin");
}

} // namespace
} // namespace topple
