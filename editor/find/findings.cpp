#include "editor/find/findings.h"

#include "editor/core/qt_text.h"
#include "editor/core/workspace.h"
#include "editor/sheet/sentence.h"
#include "eventsheets/check_instruction.h"

namespace topple {

QString rowText(const Workspace& workspace, const Instruction& instruction, bool isCondition) {
    const InstructionDescriptor* descriptor = descriptorOf(instruction, isCondition, workspace.symbols());
    QStringList parts{toQt(instruction.object), toQt(instruction.behavior), sentenceOf(instruction, descriptor).text()};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString whereInSheet(const Sheet& sheet, int eventNumber) {
    return eventNumber > 0
               ? translated(TR("Removal", "%1, event %2")).arg(toQt(sheet.name), QString::number(eventNumber))
               : toQt(sheet.name);
}

} // namespace topple
