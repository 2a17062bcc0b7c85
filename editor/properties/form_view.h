#pragma once

#include "editor/properties/form.h"

#include <QScrollArea>

class QVBoxLayout;

namespace topple {

class RowWidget;

// Shows a form's rows. A row that was there before keeps its widgets, and with them the focus and the scrolling.
class FormView : public QScrollArea {
public:
    explicit FormView(Workspace& workspace);

    void showRows(const std::vector<FormRow>& rows);
    // Brings the row as near the top as it can get.
    void scrollToRow(const std::string& key);

private:
    RowWidget* takeWidgetFor(const FormRow& row, std::vector<RowWidget*>& unused);
    void arrange();

    Workspace& workspace_;
    QVBoxLayout* column_;
    std::vector<RowWidget*> widgets_;
    std::vector<RowWidget*> spare_; // Hidden, the oldest first. Making rows is a large part of what a selection costs.
};

} // namespace topple
