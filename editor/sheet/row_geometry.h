#pragma once

#include "eventsheets/symbols.h"

#include <QRect>
#include <QTextLayout>
#include <map>
#include <memory>

namespace topple {

// One event without its sub-events. The last row of a sheet has no event: it holds the "Add event" link.
struct SheetRow {
    const Event* event = nullptr;
    int depth = 0;
    int number = 0;          // 0 for comments and variables.
    bool isDisabled = false; // Itself, or by an event that it is under.
    size_t parent = 0;       // The index of its parent's row, if its depth is above 0.
    bool isUnderGroupsOnly = true;
    bool isFolded = false;
    int hiddenCount = 0; // Of the numbered events that it has folded away.
};

enum class SheetLink { AddEvent, AddCondition, AddAction, AddToGroup, OpenSheet, Fold };
QString textOf(SheetLink link);

// The room for a bookmark, at the left of the event numbers.
inline constexpr int kBookmarkWidth = 16;
inline constexpr int kCardRadius = 5;

struct WrappedText {
    struct Value {
        QString parameter;
        int start = 0;
        int end = 0;
    };

    QPoint origin;
    int height = 0;
    std::unique_ptr<QTextLayout> layout; // Null for no text.
    std::vector<Value> values;
};

// Where the value of a parameter is written. One that wraps has a box for each line.
struct ValueBox {
    QString parameter;
    QRect box;
};
std::vector<ValueBox> valueBoxesOf(const WrappedText& text);

struct InstructionLine {
    const Instruction* instruction = nullptr;
    const InstructionDescriptor* descriptor = nullptr; // Or else a namesake. Null if no kind has one.
    QRect box;
    QRect picture;
    QRect objectName;
    WrappedText sentence;
};

struct InstructionColumn {
    QRect box;
    std::vector<InstructionLine> lines;
    std::vector<QRect> orLines; // Between the conditions of an OR block.
    int end = 0;                // The y below the last line.
};

// Where the parts of a row are. Y counts from the row's top.
struct RowGeometry {
    int height = 0;
    QRect card;
    QRect handle; // The strip at the card's left that holds the marks, and by which the event is selected.
    InstructionColumn conditions;
    InstructionColumn actions;
    QRect header;      // The top of a function's card. For what has no columns, all of its card.
    WrappedText title; // In the header.
    WrappedText note;  // Above the conditions: a comment, or what stands in for them.
    std::map<SheetLink, QRect> links;
    QRect foldedNote; // Says how much is folded away.
};

// In px, for what a running game has to say.
struct DebugRoom {
    int forTimes = 0;    // At the left of the gutter.
    int forVerdicts = 0; // At the right of the conditions.

    bool operator==(const DebugRoom&) const = default;
};

struct RowMetrics {
    QFont font;
    int width = 0;
    int gutter = 0; // For the event numbers.
    DebugRoom room;

    int lineHeight() const;
    int leftOf(int depth) const;
};

QString foldedNoteOf(const SheetRow& row);

// Right unless a sentence wraps.
int guessRowHeight(const SheetRow& row, int lineHeight);
RowGeometry measureRow(const SheetRow& row, const RowMetrics& metrics, const Symbols& symbols,
                       const Catalogue& catalogue);

} // namespace topple
