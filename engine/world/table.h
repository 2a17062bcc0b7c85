#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace topple {

struct Blueprint;

// An instance's place in its table. It shifts when earlier ones are removed; the UID never does.
using Row = std::uint32_t;
using Uid = std::uint64_t;
// Among the project's objects.
enum class TypeIndex : std::uint32_t {};

// Names an instance for as long as it lives.
struct InstanceKey {
    TypeIndex type{};
    Uid uid = 0;

    bool operator==(const InstanceKey&) const = default;
};

// The columns that every table starts with.
enum class Column : size_t { X, Y, Width, Height, Angle, Opacity, Visible, Layer, Depth, Uid, Destroyed, Count };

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

// For state of no fixed length, such as the points of a line.
using NumberList = std::vector<double>;

// Where the columns of one kind or behavior start in a table.
struct FieldBase {
    size_t numbers = 0;
    size_t texts = 0;
    size_t lists = 0;
};

// A value for each column.
struct RowValues {
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<NumberList> lists;

    double& operator[](Column column) { return numbers[static_cast<size_t>(column)]; }
};

// All the instances of one object, in creation order, a column for each piece of their state.
class Table {
public:
    explicit Table(const Blueprint& blueprint);

    const Blueprint& blueprint() const { return *blueprint_; }
    Row size() const { return size_; }
    // The rows after these were created during the current top-level event, and "all" leaves them out.
    Row joinedCount() const { return joinedCount_; }

    // Good until a row is added.
    double* numbers(size_t column) { return numbers_[column].data(); }
    const double* numbers(size_t column) const { return numbers_[column].data(); }
    double* numbers(Column column) { return numbers(static_cast<size_t>(column)); }
    const double* numbers(Column column) const { return numbers(static_cast<size_t>(column)); }
    std::string* texts(size_t column) { return texts_[column].data(); }
    const std::string* texts(size_t column) const { return texts_[column].data(); }
    NumberList* lists(size_t column) { return lists_[column].data(); }
    const NumberList* lists(size_t column) const { return lists_[column].data(); }

    Row add(const RowValues& values);
    // False if it was already. The row stays until `settle`.
    bool markDestroyed(Row row);
    bool isSettled() const { return joinedCount_ == size_ && firstDestroyed_ == kNoRow; }
    // Lets the new rows join, and removes the destroyed ones, keeping the order.
    void settle();
    void clear();

    std::optional<Row> rowOf(Uid uid) const;

private:
    static constexpr Row kNoRow = ~Row{0};

    const Blueprint* blueprint_;
    std::vector<std::vector<double>> numbers_;
    std::vector<std::vector<std::string>> texts_;
    std::vector<std::vector<NumberList>> lists_;
    std::vector<Row> survivors_;
    Row size_ = 0;
    Row joinedCount_ = 0;
    Row firstDestroyed_ = kNoRow;
};

// One row, as a kind or behavior sees it. Good until its table settles.
struct Instance {
    Table& table;
    Row row;
    FieldBase base;

    double& operator[](Column column) const { return table.numbers(column)[row]; }
    double& operator[](NumberField field) const { return table.numbers(base.numbers + field.index)[row]; }
    std::string& operator[](TextField field) const { return table.texts(base.texts + field.index)[row]; }
    NumberList& operator[](ListField field) const { return table.lists(base.lists + field.index)[row]; }

    Uid uid() const { return static_cast<Uid>((*this)[Column::Uid]); }
    InstanceKey key() const;
    bool isDestroyed() const { return (*this)[Column::Destroyed] != 0; }
    size_t layer() const { return static_cast<size_t>((*this)[Column::Layer]); }
    Vec2 position() const { return {(*this)[Column::X], (*this)[Column::Y]}; }
    Vec2 size() const { return {(*this)[Column::Width], (*this)[Column::Height]}; }
    Placement placement() const;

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
