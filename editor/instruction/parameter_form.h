#pragma once

#include "editor/instruction/parameter_row.h"

class QFormLayout;

namespace topple {

// The dialog's third step: a row for each parameter, checked as it changes.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    ParameterForm(Workspace& workspace, Instruction start, const InstructionDescriptor& descriptor, ScopeSource scope);

    // With every parameter written out, except for extras and empty names that were left as they are by default.
    Instruction instruction() const;
    bool hasError() const { return firstFaulty_ != nullptr; }
    // Goes to the first faulty value, or else to the first.
    void takeKeyboard();

signals:
    void checked();
    // Empty when there is none.
    void callTipChanged(const QString& richText);

private:
    void addRows(bool areExtra);
    void addFold();
    void showFolded();
    void showHint();
    void check();

    Workspace& workspace_;
    Instruction start_;
    const InstructionDescriptor& descriptor_;
    ScopeSource scope_;
    std::vector<ParameterRow*> rows_; // In the order of the parameters. On screen, the extras come last.
    QFormLayout* form_;
    QToolButton* fold_ = nullptr; // Only where there are several extras.
    bool isUnfolded_ = false;
    ParameterRow* firstRow_ = nullptr;
    ParameterRow* firstFaulty_ = nullptr;
    QLabel* push_;
    QLabel* hint_;
};

} // namespace topple
