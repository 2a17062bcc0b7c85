#include "editor/sheet/row_names.h"

#include "editor/core/qt_text.h"
#include "editor/sheet/sentence.h"
#include "eventsheets/check_instruction.h"

#include <QCoreApplication>

namespace topple {

QString plainTextOf(const Instruction& instruction, bool isCondition, const Symbols& symbols) {
    const Sentence sentence = sentenceOf(instruction, descriptorOf(instruction, isCondition, symbols));
    return QStringLiteral("%1: %2").arg(toQt(instruction.object), sentence.text().simplified());
}

QString plainTextOf(const Event& event, bool isTopLevel, const Symbols& symbols) {
    if (event.kind != EventKind::Block)
        return sentenceOf(event, isTopLevel).text().simplified();
    if (event.conditions.empty())
        return QCoreApplication::translate("RowNames", "No conditions");
    QStringList conditions;
    for (const Instruction& condition : event.conditions)
        conditions.append(plainTextOf(condition, true, symbols));
    return conditions.join(event.isAny ? QCoreApplication::translate("RowNames", ", or ")
                                       : QCoreApplication::translate("RowNames", ", and "));
}

} // namespace topple
