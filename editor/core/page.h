#pragma once

#include "model/check_project.h"

#include <QWidget>

namespace topple {

// A tab in the middle of the window. It brings its own tool bar and commands.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    // Listed in the Edit menu while the page is in front. A null is a separator.
    virtual QList<QAction*> editCommands() const { return {}; }
    // Scrolls to the place and selects it.
    virtual void reveal(const Place& /*place*/) {}
    // What is selected on it, if that is not what Properties shows.
    virtual std::optional<Place> selectedPlace() const { return std::nullopt; }
};

} // namespace topple
