#pragma once

#include "editor/animation/edited_animations.h"

#include <QCoreApplication>
#include <QWidget>

namespace topple {

class OrderedList;

// The frames of the picked animation, side by side.
class FrameStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FrameStrip)

public:
    explicit FrameStrip(EditedAnimations& edited);

private:
    void addCommands();
    void move(size_t to, GestureId gesture);
    void refresh();

    EditedAnimations& edited_;
    OrderedList* list_;
    QAction* earlier_ = nullptr;
    QAction* later_ = nullptr;
};

// Buttons that add frames, named `prefix`.add-clear, `prefix`.add-images and `prefix`.slice-sheet.
std::array<QWidget*, 3> newFrameAddingButtons(EditedAnimations& edited, const QString& prefix);

} // namespace topple
