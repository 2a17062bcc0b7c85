#pragma once

#include "editor/instruction/value_picker.h"
#include "eventsheets/check_instruction.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace topple {

bool isFallback(const ParameterDescriptor& parameter, const Data& value);

// The controls for one parameter, with whatever is wrong with its value below them. Its object name is the
// parameter's id, after "parameter.".
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    ParameterRow(Workspace& workspace, const ParameterDescriptor& parameter, Data initial, const ScopeSource& scope);

    // As it is saved.
    Data value() const;
    // Extras and empty names that are as they are by default are left out.
    void writeInto(Instruction& instruction) const;
    // Whether the value is an expression at present.
    bool isTyped() const;
    // `index` is that of its own parameter.
    void showCheck(const CheckedInstruction& instruction, size_t index);
    // Selects what the field holds, so that typing replaces it.
    void takeKeyboard();

signals:
    void changed();
    void callTipChanged(const QString& richText);

private:
    void addField(QBoxLayout& line, const QString& text, const ScopeSource& scope);
    void addSuggestions(QBoxLayout& line, Workspace& workspace, const ScopeSource& scope);
    void showSuggestions(const Workspace& workspace, const Scope& scope);
    void addSwitch(QBoxLayout& line, bool isOn);
    QLayout* makeMessageLine();
    void showMode();
    void putInQuotes();
    void replaceSource(const std::string& source);

    const ParameterDescriptor& parameter_;
    Data initial_;
    // A row has a picker, a field, or both and a switch between them.
    ValuePicker* picker_ = nullptr;
    ExpressionField* field_ = nullptr;
    QToolButton* listButton_ = nullptr;
    QToolButton* switch_ = nullptr;
    QLabel* message_ = nullptr;
    QPushButton* quoteButton_ = nullptr;
};

} // namespace topple
