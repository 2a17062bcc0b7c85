#pragma once

#include "eventsheets/symbols.h"

#include <QColor>
#include <QList>
#include <QString>

namespace topple {

// What a row of a sheet says, in the editor's language.
struct Sentence {
    enum class Style { Plain, Value, Name, Quiet, Notice, Negation, Swatch };
    struct Run {
        QString text;
        Style style = Style::Plain;
        QColor swatch;
        QString parameter; // The id of the one whose value it shows, if any.
    };

    QList<Run> runs;

    QString text() const;
};

// What leaving a name empty stands for, such as "the world". Empty if it may not be left so.
QString meaningOfEmpty(const ParameterDescriptor& parameter);

// For an instruction whose object or behavior is gone: one with the same id, of any kind. Null when there is none.
const InstructionDescriptor* namesakeOf(const Instruction& instruction, bool isCondition, const Catalogue& catalogue);

// With no descriptor, it lists the name and the values that are saved.
Sentence sentenceOf(const Instruction& instruction, const InstructionDescriptor* descriptor);
// All that an event says apart from its conditions and actions.
Sentence sentenceOf(const Event& event, bool isTopLevel);

} // namespace topple
