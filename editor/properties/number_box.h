#pragma once

#include "editor/properties/form.h"

#include <QAbstractSpinBox>

namespace topple {

class Typing;

// Edits a number, or one half of a pair. It keeps no value of its own, so showing a number never rounds it.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    enum class Part { Whole, X, Y };

    // `row` must outlive the box.
    NumberBox(Workspace& workspace, const FormRow& row, Part part);

    // Unless the user is typing.
    void showValue();
    void stepBy(int steps) override;

protected:
    StepEnabled stepEnabled() const override;
    void focusInEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    // Nothing when the selected instances differ.
    std::optional<double> number() const;
    QString caption() const;

    const FormRow& row_;
    Part part_;
    Typing* typing_ = nullptr;
    GestureId steps_ = GestureId::random();
};

} // namespace topple
