#include "editor/body/item_edits.h"
#include "editor/body/shape_geometry.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>

namespace topple {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

BodyElement outlineElement(Polygon points) {
    return {.shape = BodyElement::Shape::Outline, .points = std::move(points)};
}

std::string faultText(const BodyElement& element) {
    return faultOfElement(element).value_or(Message()).english();
}

const Polygon kCup{{0, 0}, {10, 0}, {10, 30}, {40, 30}, {40, 0}, {60, 0}, {60, 40}, {0, 40}};

TEST(ElementFaults, EachHasItsOwnReason) {
    EXPECT_EQ(faultText(outlineElement(kCup)), "");
    EXPECT_THAT(faultText(outlineElement({{0, 0}, {10, 10}, {10, 0}, {0, 10}})), HasSubstr("crosses itself"));
    EXPECT_THAT(faultText(outlineElement({{0, 0}, {10, 10}, {30, 30}})), HasSubstr("flat"));
    EXPECT_THAT(faultText(outlineElement({{0, 0}, {0.2, 0}, {0, 0.2}})), HasSubstr("too small"));
    EXPECT_THAT(faultText(outlineElement({})), HasSubstr("flat"));
    EXPECT_THAT(faultText({.size = {0.5, 20}}), HasSubstr("too small"));
    EXPECT_THAT(faultText({.shape = BodyElement::Shape::Circle, .radius = 1e300}), HasSubstr("1,000,000"));
}

TEST(ElementPicking, FindsTheSmallestAndMissesTheHollowOfAConcaveOne) {
    const std::vector<BodyElement> elements{
        {.shape = BodyElement::Shape::Circle, .at = {50, 20}, .radius = 4}, outlineElement(kCup), outlineElement(kCup)};

    EXPECT_EQ(elementAt(elements, {50, 20}, 1), 0U);
    EXPECT_EQ(elementAt(elements, {25, 10}, 1), std::nullopt);
    EXPECT_EQ(elementAt(elements, {5, 10}, 1), 2U);
    EXPECT_EQ(elementAt(elements, {5, 10}, 1, 1), 1U);
    EXPECT_EQ(heartOf(elements[1]), (Vec2{50, 20}));
}

TEST(ElementResizing, TheOppositeSideOfATurnedBoxStaysAndItNeverTurnsInsideOut) {
    BodyElement box{.size = {40, 20}, .angle = 90};
    pullBox(box, {1, 0.5}, {3, 10}, false);
    EXPECT_EQ(box.size, (Vec2{50, 20}));
    EXPECT_EQ(box.at, (Vec2{0, 5}));

    pullBox(box, {1, 1}, {0, 50}, true);
    EXPECT_EQ(box.size, (Vec2{100, 40}));
    pullBox(box, {1, 0.5}, {0, -500}, false);
    EXPECT_EQ(box.size, (Vec2{1, 40}));
}

TEST(ElementResizing, APolygonGrowsAboutItsMiddle) {
    BodyElement triangle = outlineElement({{0, 0}, {10, 0}, {0, 10}});
    resizeOutline(triangle, {20, 10});
    EXPECT_THAT(triangle.points, ElementsAre(Vec2{-5, 0}, Vec2{15, 0}, Vec2{-5, 10}));
}

TEST(ItemEdits, NamesStayUniqueAndUnknownKeysSurvive) {
    Data::List items = bodyElementsData({{.name = "pod", .unknown = {{"glow", 3}}}, {}}).list();
    EXPECT_THAT(errorOf(renameItem(items, 1, " POD ")), HasSubstr("Number 1 is already called"));
    EXPECT_THAT(errorOf(renameItem(items, 1, "1")), HasSubstr("number"));
    valueOf(renameItem(items, 1, " hull "));
    duplicateItem(items, 0, {4, 4});
    moveItem(items, 0, 1);
    moveItem(items, 0, 9);
    removeItem(items, 9);

    const std::vector<BodyElement> elements = bodyElementsOf(items);
    EXPECT_THAT(namesOf(elements), ElementsAre("hull", "pod", "pod2"));
    EXPECT_EQ(elements[2].at, (Vec2{4, 4}));
    EXPECT_EQ(elements[2].unknown["glow"].number(), 3);
}

} // namespace
} // namespace topple
