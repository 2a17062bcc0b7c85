#include "model/body_elements.h"
#include "model/object_size.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

TEST(ObjectSize, ElementsStayOnThePictureWhenItsSidesAreSetOneByOne) {
    ObjectType object = *projectFrom({.objects = R"({"name": "Ship", "behaviors": [{"kind": "Physics", "elements": [
        {"shape": "circle", "at": [8, 4], "radius": 5, "name": "pod"}, {"size": [32, 8]}, {"size": [20, 10], "angle": 90}]}]})"})
                             .objects[0];
    resizeObject(object, {64, 32});
    resizeObject(object, {64, 64});
    const std::vector<BodyElement> elements = bodyElementsOf(object.behaviors[0].properties["elements"]);
    EXPECT_EQ(elements.at(0),
              (BodyElement{.shape = BodyElement::Shape::Circle, .name = "pod", .at = {16, 8}, .radius = 10}));
    EXPECT_EQ(elements.at(1).size, (Vec2{64, 16}));
    EXPECT_EQ(signedArea(elements.at(2).outline()), 800);
}

} // namespace
} // namespace topple
