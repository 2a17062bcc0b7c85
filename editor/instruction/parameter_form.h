#pragma once

#include "editor/instruction/parameter_row.h"

namespace topple {

// The dialog's third step: a row for each parameter, checked as it changes.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(Workspace& workspace, Instruction start, const InstructionDescriptor& descriptor, ScopeSource scope);

    // With every parameter written out, except for a default layer.
    Instruction instruction() const;
    bool hasError() const { return firstFaulty_ != nullptr; }
    // Goes to the first faulty value, or else to the first.
    void takeKeyboard();

signals:
    void checked();
    // Empty when there is none.
    void callTipChanged(const QString& richText);

private:
    void check();

    Workspace& workspace_;
    Instruction start_;
    const InstructionDescriptor& descriptor_;
    ScopeSource scope_;
    std::vector<ParameterRow*> rows_;
    ParameterRow* firstFaulty_ = nullptr;
    QLabel* push_;
};

} // namespace topple
