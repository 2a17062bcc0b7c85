#include "engine/catalogue.h"
#include "model/check_project.h"
#include "model/global_layers.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GlobalLayerEdits : public testing::Test {
protected:
    const Layout& layout(size_t index) const { return *project.layouts.at(index); }
    LayerId hud() const { return layout(0).layers[2]->id; }

    Project project = projectFromJson(R"({"topple": 1, "objects": [{"name": "Heart"}],
        "eventSheets": [{"name": "Main", "events": [{"then": [{"do": "System.create", "object": "Heart", "layer": "HUD"}]}]}],
        "layouts": [
          {"name": "One", "eventSheet": "Main", "layers": [{"name": "Sky", "global": true}, {"name": "Main"},
                                     {"name": "HUD", "global": true, "instances": [{"object": "Heart"}]}]},
          {"name": "Two", "layers": [{"name": "Cave"}]}]})");
};

TEST_F(GlobalLayerEdits, ANewLayoutGetsThemOnTheSameSideOfItsOwnLayer) {
    addLayout(project, "Three", "Main", "");
    EXPECT_THAT(namesOf(layout(2).layers), ElementsAre("Sky", "Main", "HUD"));
    EXPECT_THAT(layoutsBorrowing(project, *layout(0).layers[2]), ElementsAre("Three"));
}

TEST_F(GlobalLayerEdits, RenamingOneRenamesItsBorrowersAndItsUses) {
    addToEveryLayout(project, hud());
    EXPECT_THAT(errorOf(renameLayer(project, builtInCatalogue(), layout(0).id, hud(), "cave")), HasSubstr("in use"));
    valueOf(renameLayer(project, builtInCatalogue(), layout(0).id, hud(), "Score"));
    EXPECT_THAT(namesOf(layout(1).layers), ElementsAre("Cave", "Score"));
    EXPECT_EQ(project.sheets[0]->events[0]->actions[0].arguments["layer"].text(), "Score");
}

TEST_F(GlobalLayerEdits, ACopiedLayoutBorrowsThemInsteadOfRepeatingThem) {
    Layout copy = layout(0);
    turnGlobalLayersIntoBorrowed(copy);
    EXPECT_FALSE(copy.layers[2]->isGlobal);
    EXPECT_TRUE(copy.layers[2]->instances.empty());
}

TEST_F(GlobalLayerEdits, TwoOfOneNameAreMarked) {
    addToEveryLayout(project, hud());
    EXPECT_TRUE(checkProject(project, builtInCatalogue()).empty());
    project.layouts[1].edit().layers[1].edit().isGlobal = true;
    const std::vector<Problem> problems = checkProject(project, builtInCatalogue());
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].where.english(), "Two, HUD");
}

TEST(NewProject, HasAPlaceOfItsOwnForWhatItStores) {
    const Project first = newProject("Game", "Level", "Main", "Main");
    EXPECT_EQ(first.storageId.size(), 16U);
    EXPECT_NE(first.storageId, newProject("Game", "Level", "Main", "Main").storageId);
}

} // namespace
} // namespace topple
