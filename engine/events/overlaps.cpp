#include "engine/events/overlaps.h"

#include "engine/vector_loop.h"

#include <bit>

namespace topple {
namespace {

// The picked instances of one of the two objects.
struct OverlapSide {
    Runtime& runtime;
    Pickable type;
    Pick pick = runtime.picks.of(type);

    Instance at(Row position) const { return runtime.world.instance(type, runtime.picks.rowAt(pick, position)); }
};

// The columns of one table that say where its instances are.
struct PlaceColumns {
    const double* x;
    const double* y;
    const double* width;
    const double* height;
    const double* angle;
    const double* contour;
    const double* collides;

    explicit PlaceColumns(const Table& table)
        : x(table.numbers(Column::X)),
          y(table.numbers(Column::Y)),
          width(table.numbers(Column::Width)),
          height(table.numbers(Column::Height)),
          angle(table.numbers(Column::Angle)),
          contour(table.numbers(Column::Contour)),
          collides(table.numbers(Column::Collides)) {}
};

// More than any rounding of a turned corner.
constexpr double kRoundingRoom = 1.000001;

// How far the outline reaches from the origin, in fractions of the size.
Vec2 reachOf(const Contour& contour) {
    const Vec2 before = contour.origin - contour.outline.extent.min;
    const Vec2 after = contour.outline.extent.max - contour.origin;
    return Vec2{std::max(std::abs(before.x), std::abs(after.x)), std::max(std::abs(before.y), std::abs(after.y))} *
           kRoundingRoom;
}

// Holds boundsOf, and needs no sine unless the instance is long and thin. Empty for one that does not collide.
[[gnu::always_inline]] inline Bounds roughBoundsOf(Table& table, const PlaceColumns& columns, Row row) {
    constexpr double kMostOblong = 3;
    if (columns.collides[row] == 0)
        return {};
    const Contour& contour = table.blueprint().contours[static_cast<size_t>(static_cast<int>(columns.contour[row]))];
    const Vec2 position{columns.x[row], columns.y[row]};
    const Vec2 size{columns.width[row], columns.height[row]};
    if (columns.angle[row] == 0 && contour.outline.form < Outline::Form::Custom) {
        const Vec2 corner = position - scaled(contour.origin, size);
        const Vec2 opposite = corner + size;
        return {{std::min(corner.x, opposite.x), std::min(corner.y, opposite.y)},
                {std::max(corner.x, opposite.x), std::max(corner.y, opposite.y)}};
    }
    const Vec2 reach = scaled(reachOf(contour), {std::abs(size.x), std::abs(size.y)});
    if (contour.outline.form == Outline::Form::Own || reach.x > kMostOblong * reach.y ||
        reach.y > kMostOblong * reach.x)
        return boundsOf({table, row, {}});
    const double radius = length(reach);
    return {position - Vec2{radius, radius}, position + Vec2{radius, radius}};
}

void fillRoughBounds(const OverlapSide& side, std::vector<Bounds>& boxes) {
    boxes.resize(side.pick.count);
    const std::vector<Table*>& members = side.runtime.world.roster(side.type).members;
    const Row* rows = side.runtime.picks.rowsOf(side.pick);
    if (members.size() == 1) {
        const PlaceColumns columns(*members.front());
        for (Row position = 0; position < side.pick.count; ++position)
            boxes[position] = roughBoundsOf(*members.front(), columns, rows != nullptr ? rows[position] : position);
    } else {
        for (Row position = 0; position < side.pick.count; ++position) {
            Table& table = *members[memberOfRow(rows[position])];
            boxes[position] = roughBoundsOf(table, PlaceColumns(table), rowInMember(rows[position]));
        }
    }
    side.runtime.spend(2 * size_t{side.pick.count});
}

// The most that an instance of the table can reach from its position, for each pixel of its width and height together.
double reachOf(const Table& table) {
    double most = 0;
    for (const Contour& contour : table.blueprint().contours)
        most = contour.outline.form == Outline::Form::Own ? HUGE_VAL
                                                          : std::max({most, reachOf(contour).x, reachOf(contour).y});
    return most;
}

// A bit for each of up to 64 rows that may touch the box.
TOPPLE_VECTOR_LOOP std::uint64_t rowsNear(const PlaceColumns& columns, size_t first, size_t count, double reach,
                                          Bounds box) {
    std::uint64_t far = 0;
    for (std::uint64_t lane = 0; lane < count; ++lane) {
        const auto row = static_cast<size_t>(first + lane);
        const double radius = reach * (std::abs(columns.width[row]) + std::abs(columns.height[row]));
        const double x = columns.x[row];
        const double y = columns.y[row];
        const double across = std::max(box.min.x - (x + radius), (x - radius) - box.max.x);
        const double down = std::max(box.min.y - (y + radius), (y - radius) - box.max.y);
        far |= static_cast<std::uint64_t>(std::max(across, down) > 1) << lane;
    }
    return ~far & (~std::uint64_t{0} >> (64 - count));
}

class OverlapSearch {
public:
    OverlapSearch(Runtime& runtime, PickablePair types)
        : runtime_(runtime),
          scratch_(runtime.scratch),
          isFewA_(runtime.picks.of(types.a).count < runtime.picks.of(types.b).count),
          few_{runtime, isFewA_ ? types.a : types.b},
          many_{runtime, isFewA_ ? types.b : types.a} {}

    void run() {
        constexpr Row kMostScans = 8;
        if (few_.pick.count == 0)
            return;
        if (!runtime_.options.runsInBatches)
            testAll();
        else if (few_.pick.count <= kMostScans && many_.pick.isAll && many_.pick.familyRows == nullptr)
            scanColumns();
        else
            searchGrid();
    }

private:
    void test(Row ofFew, Row ofMany) {
        runtime_.spend(4);
        const Instance one = few_.at(ofFew);
        const Instance other = many_.at(ofMany);
        if ((&one.table == &other.table && one.row == other.row) || one[Column::Collides] == 0 ||
            other[Column::Collides] == 0)
            return;
        // The older goes first, so that no rounding depends on how the pair was found.
        if (boundsOf(one).touches(boundsOf(other)) &&
            (one.uid() < other.uid() ? scratch_.tester.overlap(one, other) : scratch_.tester.overlap(other, one)))
            scratch_.pairs.push_back(isFewA_ ? PickedPair{ofFew, ofMany} : PickedPair{ofMany, ofFew});
        runtime_.spend(stepsToBound(one) + stepsToBound(other) + scratch_.tester.takeSteps());
    }

    void testAll() {
        for (Row ofFew = 0; ofFew < few_.pick.count; ++ofFew)
            for (Row ofMany = 0; ofMany < many_.pick.count; ++ofMany)
                test(ofFew, ofMany);
    }

    // Quicker than building anything, as within “For each”.
    void scanColumns() {
        constexpr Row kRowsInMask = 64;
        const Table& table = *runtime_.world.roster(many_.type).members.front();
        const PlaceColumns columns(table);
        const double reach = reachOf(table);
        for (Row ofFew = 0; ofFew < few_.pick.count; ++ofFew) {
            const Bounds box = boundsOf(few_.at(ofFew));
            runtime_.spend(10 + many_.pick.count / 8 + table.blueprint().contours.size());
            for (Row first = 0; first < many_.pick.count; first += kRowsInMask)
                for (auto near = rowsNear(columns, first, std::min(kRowsInMask, many_.pick.count - first), reach, box);
                     near != 0; near &= near - 1)
                    test(ofFew, first + static_cast<Row>(std::countr_zero(near)));
        }
    }

    // The smaller side goes into the grid, which costs more to build than to ask.
    void searchGrid() {
        BroadPhase& grid = scratch_.broadPhase;
        fillRoughBounds(few_, grid.boxes);
        fillRoughBounds(many_, scratch_.boxes);
        grid.forEachPair(scratch_.boxes, [&](Row ofMany, Row ofFew) { test(ofFew, ofMany); });
    }

    Runtime& runtime_;
    Scratch& scratch_;
    bool isFewA_;
    OverlapSide few_;
    OverlapSide many_;
};

} // namespace

void indexPicked(Runtime& runtime, Pickable type, size_t expectedQueries) {
    BroadPhase& broadPhase = runtime.scratch.broadPhase;
    const Pick pick = runtime.picks.of(type);
    size_t steps = 10;
    broadPhase.boxes.clear();
    for (Row position = 0; position < pick.count; ++position) {
        const Instance instance = runtime.world.instance(type, runtime.picks.rowAt(pick, position));
        broadPhase.boxes.push_back(boundsOf(instance));
        steps += stepsToBound(instance);
    }
    broadPhase.index(expectedQueries);
    runtime.spend(steps);
}

void findOverlaps(Runtime& runtime, PickablePair types) {
    OverlapSearch(runtime, types).run();
}

} // namespace topple
