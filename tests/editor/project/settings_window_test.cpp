#include "editor/layout/layer_list.h"
#include "editor/layout/layout_marks.h"
#include "tests/editor/project/project_fixture.h"

namespace topple {
namespace {

class SettingsWindow : public ProjectWindow {
protected:
    void SetUp() override {
        open(R"("objects": [{"name": "Heart"}], "layouts": [
            {"name": "One", "layers": [{"name": "Main"}, {"name": "HUD", "instances": [{"object": "Heart"}]}]}, {"name": "Two"}])");
    }

    const Layout& layout(size_t index) const { return *project().layouts.at(index); }
    LayerList& layers() const { return childNamed<LayerList>(*window); }
};

TEST_F(SettingsWindow, AGlobalLayerIsOfferedToEveryLayoutAndABorrowerLeadsBackToIt) {
    clickRow(layers(), "HUD");
    clickButton(*window, "layer.global");
    EXPECT_THAT(textOf("layer.without.label"), testing::EndsWith("Two"));
    clickButton(*window, "layer.add-everywhere");
    EXPECT_THAT(namesOf(layout(1).layers), testing::ElementsAre("Main", "HUD"));

    doubleClickRow(tree(), "Two");
    EXPECT_EQ(workspace().selection().activeLayer(layout(1)), layout(1).layers[0]->id);
    QTest::mouseClick(layers().viewport(), Qt::LeftButton, {},
                      layers().visualRect(layers().model()->index(0, LayerList::EyeColumn)).center());
    EXPECT_TRUE(isHiddenInEditor(*layout(0).layers[1]));
    clickRow(layers(), "HUD");
    EXPECT_EQ(shown("layer.zoom"), nullptr);
    clickButton(*window, "layer.go-to-source");
    EXPECT_EQ(frontTab(), "One");
    EXPECT_EQ(subject().layer, layout(0).layers[1]->id);
}

TEST_F(SettingsWindow, WhatIsSetIsKeptWithinWhatAFileMayHold) {
    clickRow(layers(), "HUD");
    enter("layer.zoom", "0");
    enter("layer.opacity", "150");
    enter("layer.angle", "30");
    clickButton(*window, "layer.interactive");
    clickRow(tree(), "One");
    clickButton(*window, "layout.unbounded");
    clickRow(tree(), "Game");
    enter("project.version", "1.2");
    clickButton(*window, "project.pixelArt");

    ASSERT_TRUE(window->session().save());
    ASSERT_TRUE(window->session().open(pathOf("game.json")));
    const Layer& hud = *layout(0).layers[1];
    EXPECT_EQ(std::tuple(hud.zoom, hud.opacity, hud.angle, hud.isInteractive),
              std::tuple(kLeastZoom, 100.0, 30.0, false));
    EXPECT_TRUE(layout(0).isUnbounded);
    EXPECT_TRUE(project().isPixelArt);
    EXPECT_EQ(project().version, "1.2");
}

TEST_F(SettingsWindow, ALongProblemTakesSeveralLines) {
    workspace().apply("Misspell", [](Project& draft) {
        draft.unknown = {{"x", 1}, {QString("many words ").repeated(40).toStdString(), 1}};
        return Status();
    });
    auto& list = childNamed<QTreeWidget>(*window, "problems");
    ASSERT_TRUE(waitUntil([&] { return list.topLevelItemCount() == 2; }));
    const auto heightOf = [&](int row) { return list.visualItemRect(list.topLevelItem(row)).height(); };
    EXPECT_TRUE(waitUntil([&] { return heightOf(1) > heightOf(0) + list.fontMetrics().height(); }));
}

} // namespace
} // namespace topple
