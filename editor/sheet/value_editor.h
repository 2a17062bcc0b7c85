#pragma once

#include "editor/sheet/sheet_layout.h"

#include <QFrame>

class QLabel;

namespace topple {

class ParameterRow;
class SheetView;
class Workspace;

// Edits one value of a condition or action where it stands in the sheet. It makes the edit, and deletes itself.
class ValueEditor : public QFrame {
    Q_OBJECT

public:
    // Null if the item has no such parameter.
    static ValueEditor* open(Workspace& workspace, SheetView& view, SheetItem item, const QString& parameter);
    ~ValueEditor() override;

    // If the value is one of a list, drops that down, and finishes with the choice.
    void showChoices();

signals:
    // `step` is 1 or -1 if the next or previous value should be edited now, and otherwise 0.
    void finished(int step);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Subject {
        SheetItem item;
        Instruction instruction;
        // A copy, since that of a function lasts only until the next edit, such as "New variable…".
        InstructionDescriptor descriptor;
        size_t parameter = 0;
    };

    ValueEditor(Workspace& workspace, SheetView& view, Subject subject);

    const ParameterDescriptor& parameter() const { return subject_.descriptor.parameters[subject_.parameter]; }
    Scope scope() const;
    Instruction edited() const;
    void check();
    void showTip(const QString& callTip);
    void place();
    void keep(int step);
    void leave();
    void finish(int step);
    void giveUpIfOutdated();

    Workspace& workspace_;
    SheetView& view_;
    Subject subject_;
    ParameterRow* row_ = nullptr;
    QLabel* tip_;
    Data firstValue_;
    QString fault_; // Empty when there is none.
    bool isFinished_ = false;
};

} // namespace topple
