#pragma once

#include "base/data.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace topple {

// The value that a variable or a parameter starts with, which also fixes its type.
class InitialValueField : public QWidget {
    Q_OBJECT

public:
    // The object names of its parts start with `topic`: "variable-type", "variable-value", "variable-flag".
    InitialValueField(const QString& topic, const Data& initial, QWidget* parent);

    // It belongs to the same parent, who gives it a place.
    QComboBox* typeBox() const { return type_; }
    // Nothing while a number is wanted and none is typed.
    std::optional<Data> value() const;
    // In the order of the Tab key.
    QWidgetList controls() const;

signals:
    void changed();

private:
    enum Type { Number, Text, YesOrNo };

    void adaptToType();
    void showType();

    QComboBox* type_;
    QLineEdit* text_;
    QComboBox* flag_;
};

} // namespace topple
