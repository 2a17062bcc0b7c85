#pragma once

#include "editor/body/edited_list.h"
#include "editor/core/commands.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;

namespace topple {

// Traces the object's image, and then shows the controls that do it over, until anything else is edited.
// The trace and its adjustments are one undo step.
class TraceBar : public QWidget {
    Q_OBJECT

public:
    // Gives the items for these outlines, which are in px from the origin: at least one, and the largest first.
    using MakeItems = std::function<Data::List(const std::vector<Polygon>& outlines)>;

    // With `canAdd`, the items that are there stay, unless the user asks otherwise.
    TraceBar(EditedList& edited, bool canAdd, MakeItems makeItems);

    static Command command();
    void start();

private:
    void trace();

    EditedList& edited_;
    bool canAdd_;
    MakeItems makeItems_;
    QSlider* detail_;
    QLabel* count_;
    QCheckBox* replaces_;
    QImage image_;
    Data::List before_;
    GestureId gesture_;
    bool isTracing_ = false;
};

} // namespace topple
