#include "base/json.h"
#include "tests/model/saving/sample_folder.h"

namespace topple {
namespace {

using testing::HasSubstr;

void changeEachObject(Fields& project, void (*change)(Fields& object)) {
    Data::List objects;
    for (const Data& each : project["objects"].list()) {
        Fields object = each.fields();
        change(object);
        objects.emplace_back(std::move(object));
    }
    project.set("objects", std::move(objects));
}

// Two formats that never were: in -1, an object had a "radius", and in 0, a "side".
const Migrations& madeUpMigrations() {
    static const Migrations migrations{{.project =
                                            [](Fields& project) {
                                                changeEachObject(project, [](Fields& object) {
                                                    object.set("side", 2 * object["radius"].number());
                                                    object.erase("radius");
                                                });
                                            },
                                        .gameTest = [](Fields& test) { test.rename("moves", "steps"); }},
                                       {.project = [](Fields& project) {
                                           changeEachObject(project, [](Fields& object) {
                                               object.set("size",
                                                          Vec2{object["side"].number(), object["side"].number()});
                                               object.erase("side");
                                           });
                                       }}};
    return migrations;
}

class OlderFormat : public testing::Test, public SampleFolder {
protected:
    void writeIn(int format, const std::string& key) {
        folder.write("project.json", R"({"topple": )" + std::to_string(format) + R"(, "layouts": ["layouts/One.json"],
            "objects": ["objects/Ball.json", {"name": "Wall", ")" +
                                         key + R"(": 3}]})");
        folder.write("objects/Ball.json", "// Round.\n{\"name\": \"Ball\", \"" + key + R"(": 5, "mine": 7})");
    }

    ProjectStore older{folder.path(), builtInCatalogue(), madeUpMigrations()};
};

TEST_F(OlderFormat, TakesEachStepFromItsOwnVersionInOrder) {
    writeIn(-1, "radius");
    const Project fromFirst = valueOf(older.load());
    EXPECT_EQ(fromFirst.objects.at(0)->size, (Vec2{10, 10}));
    EXPECT_EQ(fromFirst.objects.at(1)->size, (Vec2{6, 6}));
    EXPECT_EQ(fromFirst.objects.at(0)->properties, (Fields{{"mine", 7}}));
    writeIn(0, "side");
    EXPECT_EQ(valueOf(older.load()).objects.at(0)->size, (Vec2{5, 5}));
    writeIn(1, "side");
    EXPECT_EQ(valueOf(older.load()).objects.at(0)->size, (Vec2{32, 32}));
}

TEST_F(OlderFormat, IsUntouchedUntilASaveUpgradesAllItsFilesTogether) {
    writeIn(-1, "radius");
    const auto before = contents();
    const Project project = valueOf(older.load());
    EXPECT_EQ(contents(), before);
    EXPECT_THAT(older.commentsAtRisk(project), testing::ElementsAre("objects/Ball.json"));
    valueOf(older.save(project));
    const Project reopened = valueOf(store.load());
    EXPECT_EQ(reopened.objects, project.objects);
    EXPECT_EQ(reopened.objects.at(0)->file.path, "objects/Ball.json");
}

TEST_F(OlderFormat, LeavesNoDamagedPartBehind) {
    writeIn(0, "side");
    folder.write("layouts/One.json", "{");
    EXPECT_THAT(errorOf(older.load(OnDamage::StandIn)), HasSubstr("layouts/One.json"));
}

TEST_F(OlderFormat, OfATestIsUpgradedAndAFormatThatNeverWasIsRefused) {
    const auto upgrade = [](std::string_view text) {
        return tryReading([&] {
            return jsonLine(upgraded({valueOf(parseJson(text)), {}}, &Migration::gameTest, madeUpMigrations()));
        });
    };
    EXPECT_EQ(valueOf(upgrade(R"({"topple": -1, "moves": []})")), R"({"topple": 1, "steps": []})");
    EXPECT_THAT(errorOf(upgrade(R"({"topple": -2})")), HasSubstr("Expected a format version"));
    EXPECT_THAT(errorOf(upgrade(R"({"topple": 2})")), HasSubstr("newer Topple"));
}

} // namespace
} // namespace topple
