#include "base/number_text.h"
#include "engine/events/capped_product.h"
#include "engine/events/loops.h"
#include "engine/events/values.h"
#include "engine/objects/data/data_kinds.h"
#include "engine/objects/data/grid.h"
#include "engine/objects/kinds.h"

#include <numeric>

namespace topple {

namespace {

struct ArrayFields {
    StateField<ValueGrid> grid;
    std::array<NumberField, 3> current;
};

using Held = const NumberOrName&;

Parameter<size_t> axisParameter() {
    return parameter::extra(
        parameter::choice("axis", TR("Array", "Along"),
                          {{"x", TR("Parameters", "X")}, {"y", TR("Parameters", "Y")}, {"z", TR("Array", "Z")}}));
}

Parameter<double> zParameter(const char* fallback = "0") {
    return parameter::number("z", TR("Array", "Z"), fallback);
}

// Reading copies it, which takes as long as it is.
NumberOrName readAt(InstanceInGame self, const ArrayFields& fields, double x, double y = 0, double z = 0) {
    const NumberOrName* value = self[fields.grid].at(x, y, z);
    if (value == nullptr)
        return 0.0;
    self.runtime.spendOnCopy(bytesOf(*value));
    return *value;
}

// Only texts of the same length are compared byte by byte.
void spendOnFinding(Runtime& runtime, const ValueGrid& grid, size_t count, Held wanted) {
    runtime.spend(count / 2);
    runtime.spendOnCopy(std::min(grid.textBytes(), count * (bytesOf(wanted) - sizeof(wanted))));
}

constexpr size_t kStepsToRebuildOne = 3;

// Along X, the values from that slice on are shifted in place. Along the others, all are laid out anew.
void spendOnShifting(Runtime& runtime, const ValueGrid& grid, size_t axis, size_t firstShifted) {
    if (axis != 0)
        return runtime.spend(kStepsToRebuildOne * grid.values().size());
    const size_t shifted = (grid.size()[0] - firstShifted) * grid.size()[1] * grid.size()[2];
    runtime.spend(1 + shifted / (grid.textBytes() > 0 ? 2 : 8));
}

void setAt(Runtime& runtime, Instance self, const ArrayFields& fields, const std::array<double, 3>& place, Held value) {
    runtime.noteGrowth(bytesOf(value));
    if (!self[fields.grid].set(place[0], place[1], place[2], value))
        runtime.warn(
            TR("Array", "That place is outside {0}, so nothing was set. Use “Set size” or “Push” to make room."),
            self.table.blueprint().object.name);
}

ValueGrid::Size sizeFrom(const std::array<double, 3>& wanted) {
    ValueGrid::requireAllowed(wanted);
    ValueGrid::Size size{};
    std::transform(wanted.begin(), wanted.end(), size.begin(),
                   [](double length) { return static_cast<size_t>(std::max(length, 0.0)); });
    return size;
}

void insertSlice(Runtime& runtime, ValueGrid& grid, size_t axis, double index, Held value) {
    std::array<double, 3> size{};
    std::transform(grid.size().begin(), grid.size().end(), size.begin(),
                   [](size_t length) { return static_cast<double>(length); });
    const auto at = static_cast<size_t>(std::clamp(index, 0.0, size.at(axis)));
    size.at(axis) += 1;
    ValueGrid::requireAllowed(size);
    runtime.noteGrowth(cappedProduct(static_cast<size_t>(size[0] * size[1] * size[2] / size.at(axis)), bytesOf(value)));
    spendOnShifting(runtime, grid, axis, at);
    grid.insert(axis, at, value);
}

void eraseSlice(Runtime& runtime, ValueGrid& grid, size_t axis, double index) {
    const auto length = static_cast<double>(grid.size().at(axis));
    if (index < 0 || index >= length)
        return;
    spendOnShifting(runtime, grid, axis, static_cast<size_t>(index) + 1);
    grid.erase(axis, static_cast<size_t>(index));
}

void declareArrayValues(KindBuilder& kind, const ArrayFields& fields) {
    const auto value = parameter::anyValue("value", kHeldValue);
    const Phrase setHelp = TR("Array", "Puts a number or a text at a place. Places count from 0.");
    kind.category(TR("Array", "Values"));
    kind.action({"set-at", TR("Array", "Set at X"), TR("Array", "Set the value at {x} to {value}"), setHelp},
                Parameters(parameter::x(), value), [fields](Runtime& runtime, Instance self, double x, Held held) {
                    setAt(runtime, self, fields, {x}, held);
                });
    kind.action(
        {"set-at-xy", TR("Array", "Set at X and Y"), TR("Array", "Set the value at ({x}, {y}) to {value}"), setHelp},
        Parameters(parameter::x(), parameter::y(), value),
        [fields](Runtime& runtime, Instance self, double x, double y, Held held) {
            setAt(runtime, self, fields, {x, y}, held);
        });
    kind.action({"set-at-xyz", TR("Array", "Set at X, Y and Z"),
                 TR("Array", "Set the value at ({x}, {y}, {z}) to {value}"), setHelp},
                Parameters(parameter::x(), parameter::y(), zParameter(), value),
                [fields](Runtime& runtime, Instance self, double x, double y, double z, Held held) {
                    setAt(runtime, self, fields, {x, y, z}, held);
                });
    kind.action({"fill", TR("Array", "Fill"), TR("Array", "Set every value to {value}"),
                 TR("Array", "Its size stays the same. To empty it, set its width to 0.")},
                Parameters(value), [fields](Runtime& runtime, Instance self, Held held) {
                    runtime.noteGrowth(cappedProduct(self[fields.grid].values().size(), bytesOf(held)));
                    self[fields.grid].fill(held);
                });

    const Phrase testHelp = TR("Array", "Tests the value at a place. Outside the array, that is 0.");
    kind.condition(
        {"compare-at", TR("Array", "Compare at X"), TR("Array", "The value at {x} is {op} {value}"), testHelp},
        Parameters(parameter::x(), comparisonParameter(), value),
        [fields](Runtime& runtime, Instance self, double x, size_t op, Held held) {
            return compareValues(readAt({self, runtime}, fields, x), op, held);
        });
    kind.condition({"compare-at-xy", TR("Array", "Compare at X and Y"),
                    TR("Array", "The value at ({x}, {y}) is {op} {value}"), testHelp},
                   Parameters(parameter::x(), parameter::y(), comparisonParameter(), value),
                   [fields](Runtime& runtime, Instance self, double x, double y, size_t op, Held held) {
                       return compareValues(readAt({self, runtime}, fields, x, y), op, held);
                   });
    kind.condition({"compare-at-xyz", TR("Array", "Compare at X, Y and Z"),
                    TR("Array", "The value at ({x}, {y}, {z}) is {op} {value}"), testHelp},
                   Parameters(parameter::x(), parameter::y(), zParameter(), comparisonParameter(), value),
                   [fields](Runtime& runtime, Instance self, double x, double y, double z, size_t op, Held held) {
                       return compareValues(readAt({self, runtime}, fields, x, y, z), op, held);
                   });
    kind.condition({"contains", TR("Array", "Contains value"), TR("Array", "Contains {value}"),
                    TR("Array", "True if the value is anywhere in it. Capitals count.")},
                   Parameters(value), [fields](Runtime& runtime, Instance self, Held held) {
                       const std::vector<NumberOrName>& all = self[fields.grid].values();
                       spendOnFinding(runtime, self[fields.grid], all.size(), held);
                       return std::find(all.begin(), all.end(), held) != all.end();
                   });
}

void declareArrayReading(KindBuilder& kind, const ArrayFields& fields) {
    constexpr Phrase kX = TR("Parameters", "X");
    constexpr Phrase kY = TR("Parameters", "Y");
    const Phrase help = TR("Array", "The value at a place, counting from 0. Outside the array, 0.");
    kind.expression("At", help, [fields](InstanceInGame self, double x) { return readAt(self, fields, x); }, kX);
    kind.expression(
        "At", help, [fields](InstanceInGame self, double x, double y) { return readAt(self, fields, x, y); }, kX, kY);
    kind.expression(
        "At", help,
        [fields](InstanceInGame self, double x, double y, double z) { return readAt(self, fields, x, y, z); }, kX, kY,
        TR("Array", "Z"));
    kind.expression("Front", TR("Array", "Its first value."),
                    [fields](InstanceInGame self) { return readAt(self, fields, 0); });
    kind.expression("Back", TR("Array", "Its last value along X."), [fields](InstanceInGame self) {
        return readAt(self, fields, static_cast<double>(self[fields.grid].size()[0]) - 1);
    });
    for (const bool isLast : {false, true}) {
        const auto find = [fields, isLast](InstanceInGame self, Held wanted) {
            const ValueGrid& grid = self[fields.grid];
            const size_t width = grid.values().empty() ? 0 : grid.size()[0];
            spendOnFinding(self.runtime, grid, width, wanted);
            for (size_t step = 0; step < width; ++step)
                if (const size_t x = isLast ? width - 1 - step : step; grid.firstOf(0, x) == wanted)
                    return static_cast<double>(x);
            return -1.0;
        };
        kind.expression(isLast ? "LastIndexOf" : "IndexOf",
                        isLast ? TR("Array", "The last X at which it has this value, or -1.")
                               : TR("Array", "The first X at which it has this value, or -1."),
                        find, TR("Parameters", "value"));
    }
    kind.expression(
        "Join", TR("Array", "All its values in one text, with this between them."),
        [fields](InstanceInGame self, const std::string& separator) {
            std::string text;
            for (const NumberOrName& value : self[fields.grid].values()) {
                text.append(&value == self[fields.grid].values().data() ? std::string_view() : separator)
                    .append(textIn(value));
                if (text.size() > Runtime::kMaxTextBytes)
                    break;
            }
            self.runtime.spend(20 * self[fields.grid].values().size());
            self.runtime.spendOnText(text.size());
            return text;
        },
        TR("Parameters", "separator"));
}

void declareArraySize(KindBuilder& kind, const ArrayFields& fields) {
    const auto value = parameter::anyValue("value", kHeldValue);
    const auto end =
        parameter::choice("end", TR("Array", "End"), {{"back", TR("Array", "back")}, {"front", TR("Array", "front")}});
    const auto index = parameter::number("index", TR("Array", "Place"));
    kind.category(TR("Objects", "Size"));
    kind.expression("Width", TR("Array", "How many values it has along X."),
                    [fields](Instance self) { return self[fields.grid].size()[0]; });
    kind.expression("Height", TR("Array", "How many values it has along Y."),
                    [fields](Instance self) { return self[fields.grid].size()[1]; });
    kind.expression("Depth", TR("Array", "How many values it has along Z."),
                    [fields](Instance self) { return self[fields.grid].size()[2]; });
    kind.condition({"is-empty", TR("Array", "Is empty"), TR("Array", "Is empty"),
                    TR("Array", "True while it holds no value at all.")},
                   Parameters(), [fields](Instance self) { return self[fields.grid].values().empty(); });
    kind.condition({"compare-size", TR("Array", "Compare size"), TR("Array", "Size is {op} {value}"),
                    TR("Array", "Tests how many values it has along X, or another axis.")},
                   Parameters(comparisonParameter(), parameter::number("value", kHeldValue), axisParameter()),
                   [fields](Instance self, size_t op, double length, size_t axis) {
                       return compareValues(static_cast<double>(self[fields.grid].size().at(axis)), op, length);
                   });
    kind.action({"set-size", TR("Objects", "Set size"), TR("Array", "Set size to {width} by {height} by {depth}"),
                 TR("Array", "For a plain list, leave the height and depth at 1. New values are 0.")},
                Parameters(parameter::number("width", TR("Objects", "Width"), "10"),
                           parameter::number("height", TR("Objects", "Height"), "1"),
                           parameter::number("depth", TR("Array", "Depth"), "1")),
                [fields](Runtime& runtime, Instance self, double width, double height, double depth) {
                    const ValueGrid::Size size = sizeFrom({width, height, depth});
                    runtime.noteGrowth(size[0] * size[1] * size[2] * sizeof(NumberOrName));
                    runtime.spend(kStepsToRebuildOne * size[0] * size[1] * size[2]);
                    self[fields.grid].resize(size);
                });
    kind.action({"push", TR("Array", "Push"), TR("Array", "Push {value} onto the {end}"),
                 TR("Array", "Makes it longer by one value, or by a whole row of that value.")},
                Parameters(value, end, axisParameter()),
                [fields](Runtime& runtime, Instance self, Held held, size_t which, size_t axis) {
                    insertSlice(runtime, self[fields.grid], axis, which == 0 ? HUGE_VAL : 0, held);
                });
    kind.action({"pop", TR("Array", "Pop"), TR("Array", "Remove the value at the {end}"),
                 TR("Array", "Makes it shorter by one value or row. Read Back or Front first.")},
                Parameters(end, axisParameter()), [fields](Runtime& runtime, Instance self, size_t which, size_t axis) {
                    eraseSlice(runtime, self[fields.grid], axis,
                               which == 0 ? static_cast<double>(self[fields.grid].size().at(axis)) - 1 : 0);
                });
    kind.action({"insert", TR("Array", "Insert"), TR("Array", "Insert {value} at {index}"),
                 TR("Array", "The values from that place on move up by one.")},
                Parameters(value, index, axisParameter()),
                [fields](Runtime& runtime, Instance self, Held held, double at, size_t axis) {
                    insertSlice(runtime, self[fields.grid], axis, at, held);
                });
    kind.action({"delete", TR("Array", "Delete"), TR("Array", "Delete the value at {index}"),
                 TR("Array", "The values after that place move down by one.")},
                Parameters(index, axisParameter()), [fields](Runtime& runtime, Instance self, double at, size_t axis) {
                    eraseSlice(runtime, self[fields.grid], axis, at);
                });
}

template <class Arrange>
void rearrange(Runtime& runtime, ValueGrid& grid, size_t axis, Arrange arrange) {
    constexpr size_t kStepsToArrangeOne = 20;
    if (grid.values().empty())
        return;
    runtime.spend(kStepsToArrangeOne * grid.size().at(axis) + 2 * grid.values().size());
    std::vector<size_t> order(grid.size().at(axis));
    std::iota(order.begin(), order.end(), 0);
    arrange(order);
    grid.reorder(axis, order);
}

void declareArrayOrder(KindBuilder& kind, const ArrayFields& fields) {
    kind.category(TR("System", "Order"));
    kind.action({"sort", TR("Array", "Sort"), TR("Array", "Sort, {order}"),
                 TR("Array", "Numbers come before texts. Rows move whole, and are sorted by their first value.")},
                Parameters(parameter::choice("order", TR("System", "Order"),
                                             {{"ascending", TR("System", "lowest first")},
                                              {"descending", TR("System", "highest first")}}),
                           axisParameter()),
                [fields](Runtime& runtime, Instance self, size_t direction, size_t axis) {
                    ValueGrid& grid = self[fields.grid];
                    runtime.spend(grid.textBytes() / Runtime::kBytesScannedPerStep);
                    rearrange(runtime, grid, axis, [&](std::vector<size_t>& order) {
                        std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
                            return sortsBefore(grid.firstOf(axis, direction == 0 ? a : b),
                                               grid.firstOf(axis, direction == 0 ? b : a));
                        });
                    });
                });
    kind.action({"reverse", TR("Array", "Reverse"), TR("Array", "Reverse"),
                 TR("Array", "Puts the last value first, and so on.")},
                Parameters(axisParameter()), [fields](Runtime& runtime, Instance self, size_t axis) {
                    rearrange(runtime, self[fields.grid], axis,
                              [](std::vector<size_t>& order) { std::reverse(order.begin(), order.end()); });
                });
    kind.action({"shuffle", TR("Array", "Shuffle"), TR("Array", "Shuffle"),
                 TR("Array", "Puts the values in a random order, as with a deck of cards.")},
                Parameters(axisParameter()), [fields](Runtime& runtime, Instance self, size_t axis) {
                    rearrange(runtime, self[fields.grid], axis, [&](std::vector<size_t>& order) {
                        for (size_t count = order.size(); count > 1; --count)
                            std::swap(order[count - 1], order[runtime.random.index(count)]);
                    });
                });
}

void runOverValues(Runtime& runtime, Instance self, const ArrayFields& fields, size_t dimensions,
                   const RestOfEvent& rest) {
    ValueGrid::Size size = self[fields.grid].size();
    std::fill(size.begin() + static_cast<std::ptrdiff_t>(dimensions), size.end(), 1);
    const std::array outer{self[fields.current[0]], self[fields.current[1]], self[fields.current[2]]};
    runPasses(runtime, {}, [&](double number) {
        const auto index = static_cast<size_t>(number);
        if (index >= size[0] * size[1] * size[2])
            return false;
        const ValueGrid::Size place{index / size[2] / size[1], index / size[2] % size[1], index % size[2]};
        for (size_t axis = 0; axis < place.size(); ++axis)
            self[fields.current.at(axis)] = static_cast<double>(place.at(axis));
        // The passes may have made it shorter.
        if (place[0] < self[fields.grid].size()[0])
            rest.run(runtime);
        return place[0] < self[fields.grid].size()[0];
    });
    for (size_t axis = 0; axis < outer.size(); ++axis)
        self[fields.current.at(axis)] = outer.at(axis);
}

void declareArrayLoop(KindBuilder& kind, const ArrayFields& fields) {
    kind.category(TR("System", "Loops"));
    kind.custom(
        InstructionRole::Loop,
        {"for-each", TR("Array", "For each value"), TR("Array", "For each value along {axes}"),
         TR("Array",
            "Runs the rest of the event for each place. CurX, CurY, CurZ and CurValue say which, but not after a Wait.")},
        Parameters(parameter::choice(
            "axes", TR("Array", "Along"),
            {{"x", TR("Parameters", "X")}, {"xy", TR("Array", "X and Y")}, {"xyz", TR("Array", "X, Y and Z")}})),
        [fields](const InstructionBinding& binding) {
            return loopOverInstances(binding.self, [fields, axes = binding.arguments[0]](
                                                       Runtime& runtime, Instance self, const RestOfEvent& rest) {
                runOverValues(runtime, self, fields, argumentValue<size_t>(axes, runtime) + 1, rest);
            });
        });
    kind.fieldExpression("CurX", TR("Array", "In “For each value”: the X of the place."), fields.current[0]);
    kind.fieldExpression("CurY", TR("Array", "In “For each value”: the Y of the place."), fields.current[1]);
    kind.fieldExpression("CurZ", TR("Array", "In “For each value”: the Z of the place."), fields.current[2]);
    kind.expression(
        "CurValue", TR("Array", "In “For each value”: the value at the place."), [fields](InstanceInGame self) {
            return readAt(self, fields, self[fields.current[0]], self[fields.current[1]], self[fields.current[2]]);
        });
    kind.comparison({"compare-current", TR("Array", "Compare current value"),
                     TR("Array", "The current value is {op} {value}"),
                     TR("Array", "In a “For each” of this object: tests the value that it has come to.")},
                    "CurValue");
}

void split(Runtime& runtime, ValueGrid& grid, std::string_view text, std::string_view separator) {
    constexpr size_t kStepsToReadPart = 10;
    // The break at the end of a file ends its last line, and begins no other.
    if (separator == "\n" && text.ends_with('\n'))
        text.remove_suffix(1);
    grid = {};
    TextParts parts(runtime, text, separator);
    while (const std::optional<std::string_view> part = parts.next()) {
        runtime.spend(kStepsToReadPart);
        const std::optional<double> number = parseNumber(*part);
        insertSlice(runtime, grid, 0, HUGE_VAL, number ? NumberOrName(*number) : NumberOrName(std::string(*part)));
    }
}

void declareArrayLoading(KindBuilder& kind, const ArrayFields& fields) {
    const auto load = [fields](Runtime& runtime, Instance self, const Data& json) -> std::optional<Message> {
        // As Construct writes them, the lists stand under "data".
        const Data& lists = json.fields()["c2array"].flag() ? json.fields()["data"] : json;
        if (!lists.isList())
            return TR("Engine", "An array needs a list in square brackets, such as [1, 2, 3].");
        self[fields.grid] = ValueGrid::fromLists(lists.list());
        runtime.noteGrowth(self[fields.grid].bytes());
        runtime.spend(kStepsToRebuildOne * self[fields.grid].values().size());
        return std::nullopt;
    };
    declareJsonForm(kind, {load, [fields](Instance self) { return self[fields.grid].asLists(); },
                           [fields](Instance self) { return self[fields.grid].leastJsonBytes(); }});
    kind.action({"split", TR("Array", "Split text"), TR("Array", "Set to the parts of {text} between {separator}"),
                 TR("Array", "Makes it a plain list of the parts. Those that are numbers become numbers.")},
                Parameters(parameter::text("text", TR("Text", "Text")),
                           parameter::text("separator", TR("Array", "Separator"), "\",\"")),
                [fields](Runtime& runtime, Instance self, const std::string& text, const std::string& separator) {
                    split(runtime, self[fields.grid], text, separator);
                });
}

} // namespace

KindDescriptor arrayKind() {
    KindBuilder kind(
        {.id = "Array",
         .name = TR("Array", "Array"),
         .help = TR("Array", "A list or a table of numbers and texts: an inventory, a board, high scores."),
         .icon = "table",
         .category = category::kData,
         .isPlaced = false});
    const auto length = [&](const char* id, Phrase label, Phrase help, int fallback) {
        kind.property({.id = id,
                       .label = label,
                       .help = help,
                       .fallback = fallback,
                       .minimum = 0,
                       .maximum = ValueGrid::kMostValues,
                       .perInstance = false});
    };
    length(
        "sizeX", TR("Objects", "Width"),
        TR("Array", "How many values it has along X at the start. Leave it at 0 for a list that you push values onto."),
        0);
    length("sizeY", TR("Objects", "Height"), TR("Array", "How many values it has along Y."), 1);
    length("sizeZ", TR("Array", "Depth"), TR("Array", "How many values it has along Z."), 1);
    const ArrayFields fields{kind.stateField<ValueGrid>("values"),
                             {kind.numberField("curX"), kind.numberField("curY"), kind.numberField("curZ")}};
    for (const auto declare : {declareArrayValues, declareArrayReading, declareArraySize, declareArrayOrder,
                               declareArrayLoop, declareArrayLoading})
        declare(kind, fields);
    declareCommonToUnplaced(kind);
    // Not before the game runs, since the editor's pictures have no use for the values.
    kind.code().begin = [fields, loadFile = kind.code().begin](Runtime& runtime, Instance self) {
        const Fields& properties = self.component().properties;
        self[fields.grid].resize(
            sizeFrom({properties["sizeX"].number(), properties["sizeY"].number(), properties["sizeZ"].number()}));
        runtime.noteGrowth(self[fields.grid].bytes());
        runtime.spend(kStepsToRebuildOne * self[fields.grid].values().size());
        loadFile(runtime, self);
    };
    return kind.finish();
}

} // namespace topple
