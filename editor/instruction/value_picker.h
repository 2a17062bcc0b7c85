#pragma once

#include "editor/instruction/expression_field.h"

#include <QWidget>

namespace topple {

class Workspace;

// Chooses the value of a parameter that is not typed as an expression.
class ValuePicker : public QWidget {
    Q_OBJECT

public:
    // As it is saved. Null while nothing is chosen.
    const Data& value() const { return value_; }

signals:
    void changed();

protected:
    explicit ValuePicker(Data initial);

    // The first one gets the keyboard.
    void addControl(QWidget* control);
    void pick(Data value);

private:
    Data value_;
};

// Null for the kinds that are always expressions. A value that is not among the choices is kept, and listed too.
ValuePicker* makeValuePicker(Workspace& workspace, const ParameterDescriptor& parameter, const Data& initial,
                             const ScopeSource& scope);

} // namespace topple
