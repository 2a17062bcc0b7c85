#pragma once

#include "base/geometry.h"

#include <any>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace topple {

struct Blueprint;
struct Component;
struct Contour;

// An instance's place in its table. It shifts when earlier ones are removed; the UID never does.
using Row = std::uint32_t;
using Uid = std::uint64_t;
// Among the project's objects.
enum class TypeIndex : std::uint32_t {};

// What events pick instances of: an object, or a family. Families are numbered after the objects.
struct Pickable {
    std::uint32_t index = 0;

    constexpr Pickable() = default;
    constexpr Pickable(TypeIndex type) : index(static_cast<std::uint32_t>(type)) {}
    constexpr explicit Pickable(size_t number) : index(static_cast<std::uint32_t>(number)) {}
    auto operator<=>(const Pickable&) const = default;
};

// A family's rows say which member they are of, above these bits. So a family is picked just as an object is.
inline constexpr unsigned kRowBits = 20;
constexpr Row familyRow(size_t member, Row row) {
    return static_cast<Row>(member << kRowBits) | row;
}
constexpr size_t memberOfRow(Row row) {
    return row >> kRowBits;
}
constexpr Row rowInMember(Row row) {
    return row & ((1U << kRowBits) - 1);
}

// Names an instance for as long as it lives.
struct InstanceKey {
    TypeIndex type{};
    Uid uid = 0;

    bool operator==(const InstanceKey&) const = default;
};

// The columns that every table starts with.
enum class Column : size_t {
    X,
    Y,
    Width,
    Height,
    Angle,
    Opacity,
    Visible,
    Layer,
    Depth,
    Uid,
    Destroyed,
    Contour,  // Which of its blueprint's it has now.
    Collides, // 0 while it overlaps nothing.
    Tint,     // As colorNumber gives it.
    Blend,
    Elevation, // Toward the viewer: the higher is drawn in front.
    TimeScale, // Below 0 while it follows the game's.
    Count
};
inline constexpr std::array<const char*, static_cast<size_t>(Column::Count)> kColumnNames{
    "x",   "y",         "width",   "height",   "angle", "opacity", "visible",   "layer",    "depth",
    "uid", "destroyed", "contour", "collides", "tint",  "blend",   "elevation", "timeScale"};

// A column that a kind or a behavior declared, counted from its first.
struct NumberField {
    size_t index = 0;
};
struct TextField {
    size_t index = 0;
};
struct ListField {
    size_t index = 0;
};

// For state with a shape of its own, such as a dictionary. See KindBuilder::stateField.
template <class State>
struct StateField {
    size_t index = 0;
};
// For state of no fixed length, such as the points of a line.
using NumberList = std::vector<double>;

// Where the columns of one kind or behavior start in a table.
struct FieldBase {
    std::uint32_t numbers = 0;
    std::uint32_t texts = 0;
    std::uint32_t lists = 0;
    std::uint32_t states = 0;
    std::uint32_t component = 0; // 0 for the kind, and from 1 for the behaviors.
};

// A value for each column.
struct RowValues {
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<NumberList> lists;
    std::vector<std::any> states;

    double& operator[](Column column) { return numbers[static_cast<size_t>(column)]; }
};

// All the instances of one object, in creation order, a column for each piece of their state.
class Table {
public:
    explicit Table(const Blueprint& blueprint);
    // A copy for another game. It never looks at the blueprint of `rows`, which may be gone.
    Table(const Blueprint& blueprint, Table rows) : Table(std::move(rows)) { blueprint_ = &blueprint; }

    const Blueprint& blueprint() const { return *blueprint_; }
    Row size() const { return size_; }
    // The rows after these were created during the current top-level event, and "all" leaves them out.
    Row joinedCount() const { return joinedCount_; }

    // All of these are good until a row is added.
    double* numbers(size_t column) { return numbers_.data() + column * stride_ + front_; }
    const double* numbers(size_t column) const { return numbers_.data() + column * stride_ + front_; }
    double* numbers(Column column) { return numbers(static_cast<size_t>(column)); }
    const double* numbers(Column column) const { return numbers(static_cast<size_t>(column)); }
    std::any* states(size_t column) { return states_[column].data() + front_; }
    const std::any* states(size_t column) const { return states_[column].data() + front_; }
    // A column of texts or lists takes no room until one of these two is asked for it, or a new row has a value for it.
    std::string* texts(size_t column) { return filled(texts_[column]); }
    NumberList* lists(size_t column) { return filled(lists_[column]); }
    bool mayHaveTexts(size_t column) const { return !texts_[column].empty(); }
    const std::string& text(size_t column, Row row) const { return cellOf(texts_[column], row); }
    const NumberList& list(size_t column, Row row) const { return cellOf(lists_[column], row); }

    // Room for so many more rows.
    void reserve(size_t more);
    Row add(const RowValues& values);
    // False if it was already. The row stays until `settle`.
    bool markDestroyed(Row row);
    bool isSettled() const { return joinedCount_ == size_ && firstDestroyed_ == kNoRow; }
    bool hasDestroyed() const { return firstDestroyed_ != kNoRow; }
    // Lets the new rows join, and removes the destroyed ones, keeping the order.
    void settle();
    void clear();

    std::optional<Row> rowOf(Uid uid) const;

private:
    static constexpr Row kNoRow = ~Row{0};

    // Neighbours that stay.
    struct Run {
        Row first;
        Row count;
    };

    template <class Cell>
    Cell* filled(std::vector<Cell>& cells) {
        if (cells.size() < front_ + size_) [[unlikely]]
            cells.resize(front_ + size_);
        return cells.data() + front_;
    }
    template <class Cell>
    const Cell& cellOf(const std::vector<Cell>& cells, Row row) const {
        static const Cell empty;
        return front_ + row < cells.size() ? cells[front_ + row] : empty;
    }
    template <class Visit>
    void forEachOtherColumn(Visit visit);
    void makeRoom(size_t rows);
    void removeDestroyed();

    const Blueprint* blueprint_;
    std::vector<double> numbers_; // Column after column.
    size_t stride_ = 0;
    size_t front_ = 0; // Unused cells before the first row. With them, removing the oldest rows moves no others.
    Row size_ = 0;
    Row joinedCount_ = 0;
    Row firstDestroyed_ = kNoRow;
    Row lastDestroyed_ = 0;
    size_t numberColumns_;
    std::vector<std::vector<std::string>> texts_;
    std::vector<std::vector<NumberList>> lists_;
    std::vector<std::vector<std::any>> states_;
    std::vector<Run> runs_;
};

// Roughly, for the limits on memory.
size_t bytesHeldBy(const Table& table, Row first, Row count);

// One row, as a kind or behavior sees it. Good until its table settles. The references that it gives are good only
// until a row is added, which any trigger may do.
struct Instance {
    Table& table;
    Row row;
    FieldBase base;

    double& operator[](Column column) const { return table.numbers(column)[row]; }
    double& operator[](NumberField field) const { return table.numbers(base.numbers + field.index)[row]; }
    std::string& operator[](TextField field) const { return table.texts(base.texts + field.index)[row]; }
    NumberList& operator[](ListField field) const { return table.lists(base.lists + field.index)[row]; }

    // Unlike those two, these never make a column take room.
    const std::string& read(TextField field) const { return table.text(base.texts + field.index, row); }
    const NumberList& read(ListField field) const { return table.list(base.lists + field.index, row); }

    template <class State>
    State& operator[](StateField<State> field) const {
        return *std::any_cast<State>(&table.states(base.states + field.index)[row]);
    }

    // The kind or behavior that is looking.
    const Component& component() const;
    // The same instance, as another of its components sees it.
    Instance as(const Component& other) const;
    const Contour& contour() const;
    Uid uid() const { return static_cast<Uid>((*this)[Column::Uid]); }
    InstanceKey key() const;
    bool isDestroyed() const { return (*this)[Column::Destroyed] != 0; }
    size_t layer() const { return static_cast<size_t>((*this)[Column::Layer]); }
    Vec2 position() const { return {(*this)[Column::X], (*this)[Column::Y]}; }
    Vec2 size() const { return {(*this)[Column::Width], (*this)[Column::Height]}; }
    Placement placement() const;
    // Leaves out what the frame of its animation adds.
    Vec2 steadySize() const;

    void moveTo(Vec2 position) const {
        (*this)[Column::X] = position.x;
        (*this)[Column::Y] = position.y;
    }
    void resize(Vec2 size) const {
        (*this)[Column::Width] = size.x;
        (*this)[Column::Height] = size.y;
    }
    void turnTo(Degrees angle) const { (*this)[Column::Angle] = normalized(angle); }
};

} // namespace topple
