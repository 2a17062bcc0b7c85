#include "engine/catalogue.h"
#include "model/assembly_edits.h"
#include "model/joint_edits.h"
#include "model/joint_following.h"
#include "model/part_edits.h"
#include "model/project_json.h"
#include "model/rename.h"
#include "tests/support/joined_project.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;

// A bob that hangs from the world, hinged to a beam, which hangs with a second bob on a pulley.
class JointEditsTest : public testing::Test {
protected:
    const Layout& layout() const { return *project.layouts.front(); }
    Layout& draft() { return project.layouts.front().edit(); }
    PlacedInstance& instance(size_t index) { return draft().layers.front().edit().instances.edit(index); }
    InstanceId idOf(size_t index) const { return layout().layers.front()->instances.at(index).id; }
    const PlacedJoint& joint(size_t index) const { return layout().joints.at(index); }
    Vec2 place(size_t index, const char* key) const { return joint(index).properties[key].pair(); }
    const KindDescriptor& kindOf(size_t index) const {
        return *builtInCatalogue().find(KindRole::Joint, joint(index).kind);
    }

    static std::vector<std::string> kindsIn(const std::vector<PlacedJoint>& joints) {
        std::vector<std::string> kinds;
        kinds.reserve(joints.size());
        for (const PlacedJoint& each : joints)
            kinds.push_back(each.kind);
        return kinds;
    }

    static std::string savedText(const Project& saved) {
        return projectTexts(saved, builtInCatalogue(), [](const std::string&) { return false; }).back().text;
    }

    void followed(const std::function<void()>& edit) {
        const Project before = project;
        edit();
        makeJointsFollow(before, project);
    }

    Project project = joinedProject(
        R"({"object": "Bob", "x": 100, "y": 200, "id": "bob"}, {"object": "Beam", "x": 200, "y": 200, "id": 7},
           {"object": "Bob", "x": 400, "y": 200, "id": "far"}, {"object": "Post", "x": 600, "y": 200})",
        R"({"kind": "rope", "body": "bob", "anchor": [10, -20], "otherAnchor": [100, 50], "future": 1},
           {"kind": "revolute", "body": "bob", "other": 7, "anchor": [20, 0]},
           {"kind": "pulley", "body": 7, "other": "far", "anchor": [100, 0], "otherAnchor": [0, -20],
            "pulley": [300, 100], "otherPulley": [400, 100], "ratio": 2})");
};

TEST_F(JointEditsTest, AnInstanceGetsASavedIdOnlyWhenItIsFirstJoined) {
    placeJoint(draft(), "weld", idOf(3), idOf(0), {});
    const Data given = instance(3).savedId;
    EXPECT_THAT(given.text(), testing::MatchesRegex("[0-9a-f]{12}"));
    EXPECT_EQ(joint(3).body, given);
    EXPECT_EQ(joint(3).other, Data("bob"));
    placeJoint(draft(), "weld", idOf(3), {}, {});
    EXPECT_EQ(joint(4).body, given);
    EXPECT_TRUE(joint(4).other.isNull());
    EXPECT_FALSE(placeJoint(draft(), "weld", idOf(3), idOf(3), {}));
}

TEST_F(JointEditsTest, AnIdThatAMergeLeftOnTwoInstancesMisleadsNoEdit) {
    instance(3).savedId = "bob";
    const InstanceId twin = idOf(3);
    Layout without = layout();
    removeInstancesIf(without, [&](const PlacedInstance& each) { return each.id == twin; });
    EXPECT_EQ(without.joints.size(), 3U);
    EXPECT_TRUE(assemblyOf(layout(), {twin}).joints.empty());
    placeJoint(draft(), "weld", twin, {}, {});
    EXPECT_EQ(JoinedInstances(layout()).find(joint(3).body)->id, twin);
}

TEST_F(JointEditsTest, RemovingAnObjectOrALayerRemovesItsJointsAndNoOthers) {
    draft().joints.push_back({JointId::random(), "weld", "lost in a merge"});
    removeObject(project, project.objects[1]->id);
    EXPECT_THAT(kindsIn(layout().joints), ElementsAre("rope", "weld"));
    addLayer(draft(), "Front");
    ASSERT_TRUE(removeLayer(draft(), layout().layers.front()->id));
    EXPECT_THAT(kindsIn(layout().joints), ElementsAre("weld"));
}

TEST_F(JointEditsTest, AnchorsScaleAndMirrorWithAnInstanceOrItsObject) {
    followed([&] { instance(0).size = Vec2{-80, 20}; });
    EXPECT_EQ(place(0, "anchor"), (Vec2{-20, -10}));
    EXPECT_EQ(place(0, "otherAnchor"), (Vec2{100, 50}));
    EXPECT_EQ(place(1, "anchor"), (Vec2{-40, 0}));
    followed([&] { project.objects[0].edit().size = {40, 80}; });
    EXPECT_EQ(place(0, "anchor"), (Vec2{-20, -10}));
    EXPECT_EQ(place(2, "otherAnchor"), (Vec2{0, -40}));
}

TEST_F(JointEditsTest, AnAnchorComesBackFromASizeOfZero) {
    followed([&] { instance(0).size = Vec2{}; });
    followed([&] { instance(0).size.reset(); });
    EXPECT_EQ(place(0, "anchor"), (Vec2{10, -20}));
}

TEST_F(JointEditsTest, PointsOfTheLayoutGoAlongOnlyWithAllOfAJointsInstances) {
    followed([&] { instance(1).position.x += 30; });
    EXPECT_EQ(place(2, "pulley"), (Vec2{300, 100}));
    followed([&] {
        for (const size_t index : {0U, 1U, 2U})
            instance(index).position.y += 5;
    });
    EXPECT_EQ(place(0, "otherAnchor"), (Vec2{100, 55}));
    EXPECT_EQ(place(2, "pulley"), (Vec2{300, 105}));
    EXPECT_EQ(place(2, "otherAnchor"), (Vec2{0, -20}));
    EXPECT_EQ(joint(0).properties["future"], Data(1));
}

TEST_F(JointEditsTest, APivotSwingsWithAGroupButNotWithABobTurnedOnTheSpot) {
    followed([&] { instance(0).angle = 30; });
    EXPECT_EQ(place(0, "otherAnchor"), (Vec2{100, 50}));
    followed([&] {
        instance(0).angle = 120;
        instance(0).position = {-200, 100};
    });
    EXPECT_EQ(place(0, "otherAnchor"), (Vec2{-50, 100}));
}

TEST_F(JointEditsTest, FollowingTwiceIsFollowingOnce) {
    const Project before = project;
    instance(0).size = Vec2{80, 80};
    makeJointsFollow(before, project);
    const Project once = project;
    makeJointsFollow(before, project);
    EXPECT_EQ(project, once);
}

TEST_F(JointEditsTest, SwappingEndsLeavesEveryPlaceWhereItWas) {
    instance(1).angle = 90;
    swapJointEnds(draft(), joint(1).id, kindOf(1));
    EXPECT_EQ(joint(1).body, Data(7));
    EXPECT_EQ(joint(1).other, Data("bob"));
    EXPECT_EQ(place(1, "anchor"), (Vec2{0, 80}));
    swapJointEnds(draft(), joint(2).id, kindOf(2));
    EXPECT_EQ(place(2, "anchor"), (Vec2{0, -20}));
    EXPECT_EQ(place(2, "pulley"), (Vec2{400, 100}));
    EXPECT_EQ(joint(2).properties["ratio"], Data(0.5));
    const PlacedJoint toWorld = joint(0);
    swapJointEnds(draft(), toWorld.id, kindOf(0));
    EXPECT_EQ(joint(0), toWorld);
}

TEST_F(JointEditsTest, AnEndCanBeFastenedToSomethingElseButNeverToItself) {
    rejoin(draft(), joint(0).id, kindOf(0), JointSide::Other, idOf(1));
    EXPECT_EQ(joint(0).other, Data(7));
    rejoin(draft(), joint(0).id, kindOf(0), JointSide::Other, {});
    EXPECT_EQ(place(0, "otherAnchor"), (Vec2{200, 200}));
    rejoin(draft(), joint(0).id, kindOf(0), JointSide::Other, idOf(0));
    rejoin(draft(), joint(0).id, kindOf(0), JointSide::Body, {});
    EXPECT_EQ(joint(0).body, Data("bob"));
    EXPECT_TRUE(joint(0).other.isNull());
}

TEST_F(JointEditsTest, NeitherLimitIsLeftBeyondTheOther) {
    setJointValue(draft().joints[1], kindOf(1), "lower", 60);
    EXPECT_EQ(joint(1).properties["upper"], Data(60));
    setJointValue(draft().joints[1], kindOf(1), "lower", -45);
    EXPECT_EQ(joint(1).properties.find("lower"), nullptr);
}

TEST_F(JointEditsTest, CopiesKeepTheJointsAmongThemUnderFreshIds) {
    const Assembly copy = withFreshIds(assemblyOf(layout(), {idOf(0), idOf(1), idOf(3)}));
    ASSERT_THAT(kindsIn(copy.joints), ElementsAre("rope", "revolute"));
    EXPECT_NE(copy.instances[0].savedId, Data("bob"));
    EXPECT_EQ(copy.joints[1].body, copy.instances[0].savedId);
    EXPECT_EQ(copy.joints[1].other, copy.instances[1].savedId);
    EXPECT_NE(copy.joints[1].id, joint(1).id);
    EXPECT_TRUE(withFreshIds(assemblyOf(layout(), {idOf(2)})).instances[0].savedId.isNull());

    const Layout twin = withFreshIds(layout());
    EXPECT_EQ(JoinedInstances(twin).find(twin.joints[2].other), &twin.layers[0]->instances[2]);
    EXPECT_NE(twin.joints[2].id, joint(2).id);
}

TEST_F(JointEditsTest, AnAssemblyIsReplacedInPlace) {
    const AssemblyId id = saveAssembly(project, "Rig", assemblyOf(layout(), {idOf(0), idOf(1)}));
    project.assemblies[0].edit().unknown.set("future", 1);
    EXPECT_EQ(saveAssembly(project, "RIG", assemblyOf(layout(), {idOf(0)})), id);
    ASSERT_EQ(project.assemblies.size(), 1U);
    EXPECT_EQ(project.assemblies[0]->name, "Rig");
    EXPECT_EQ(project.assemblies[0]->instances.size(), 1U);
    EXPECT_EQ(project.assemblies[0]->unknown["future"], Data(1));
}

TEST_F(JointEditsTest, RenamingResizingAndRemovingReachAssemblies) {
    instance(0).variables.set("hp", 5);
    instance(0).behaviors.set("Physics", Fields{{"density", 2}});
    saveAssembly(project, "Rig", assemblyOf(layout(), {idOf(0), idOf(1)}));
    const auto rig = [&]() -> const Assembly& { return *project.assemblies[0]; };
    ASSERT_TRUE(rename(project, builtInCatalogue(), {Referent::Kind::Object, "Bob"}, "Ball"));
    ASSERT_TRUE(rename(project, builtInCatalogue(), {Referent::Kind::InstanceVariable, "hp", "Ball"}, "health"));
    EXPECT_EQ(rig().instances[0].object, "Ball");
    EXPECT_EQ(rig().instances[0].variables, (Fields{{"health", 5}}));
    removeBehavior(project, project.objects[0]->id, "Physics");
    EXPECT_TRUE(rig().instances[0].behaviors.empty());
    followed([&] { project.objects[0].edit().size = {80, 80}; });
    EXPECT_EQ(rig().joints[1].properties["anchor"].pair(), (Vec2{40, 0}));
    removeObject(project, project.objects[1]->id);
    EXPECT_EQ(rig().instances.size(), 1U);
    EXPECT_THAT(kindsIn(rig().joints), ElementsAre("rope"));
}

TEST_F(JointEditsTest, JointsAndAssembliesAreSavedAgainByteForByte) {
    project.embedsNewParts = true;
    placeJoint(draft(), "wheel", idOf(3), idOf(1), {{"motor", true}, {"anchor", Vec2{1.5, 2}}});
    Assembly parts = assemblyOf(layout(), {idOf(0), idOf(1), idOf(2)});
    moveAssembly(parts, {-0.1, -0.2});
    saveAssembly(project, "Rig", parts);
    const std::string text = savedText(project);
    EXPECT_THAT(text, testing::HasSubstr("[99.9, 49.8]"));
    EXPECT_THAT(text, testing::HasSubstr(R"("future": 1)"));
    const Project loaded = projectFromJson(text);
    EXPECT_EQ(loaded.assemblies.at(0)->joints.size(), 3U);
    EXPECT_EQ(savedText(loaded), text);
}

} // namespace
} // namespace topple
