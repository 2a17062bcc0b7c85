#pragma once

#include "eventsheets/symbols.h"

#include <QColor>
#include <QList>
#include <QString>

namespace topple {

// What a row of a sheet says, in the editor's language.
struct Sentence {
    enum class Style { Plain, Value, Quiet, Negation, Swatch };
    struct Run {
        QString text;
        Style style = Style::Plain;
        QColor swatch;
    };

    QList<Run> runs;

    QString text() const;
};

// With no descriptor, it shows the instruction as it is saved.
Sentence sentenceOf(const Instruction& instruction, const InstructionDescriptor* descriptor);
// For a comment, a variable, or an event that this version cannot run.
Sentence sentenceOf(const Event& event, bool isTopLevel);

} // namespace topple
