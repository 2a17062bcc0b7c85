#pragma once

#include "editor/properties/form.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace topple {

// The widgets that edit one property. The main one takes the row's key as its object name.
class PropertyField : public QWidget {
public:
    // `row` must outlive the field. It may come to describe another subject, but keeps its key and its kind.
    explicit PropertyField(const FormRow& row);

    virtual void showValue() = 0;

protected:
    const FormRow& row() const { return row_; }
    // It shares whatever width there is, and never asks for more.
    void addEditor(QWidget* editor, const std::string& keySuffix = {});
    // A button that sets the value to `nothing`.
    QToolButton* addClearButton(const Data& nothing);

private:
    const FormRow& row_;
    QHBoxLayout* layout_;
};

// The one place that knows which widget edits which kind of property.
PropertyField* makeField(Workspace& workspace, const FormRow& row);

// Tiles are edited on the layout. A sprite has either an image, or animations and one of them to start with.
bool hasRow(const PropertyDescriptor& property, const ObjectType& object);

// What a field shows when the selected instances differ.
QString mixedText();

QToolButton* makeIconButton(const char* icon, const QString& toolTip);

} // namespace topple
