#pragma once

#include "editor/animation/edited_animations.h"

#include <QCoreApplication>
#include <QWidget>

namespace topple {

class FormView;
class OrderedList;

// A sprite's animations, with the settings of the one that is picked.
class AnimationList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AnimationList)

public:
    explicit AnimationList(EditedAnimations& edited);

private:
    void addCommands();
    void insert(const QString& label, Animation animation, size_t index);
    void move(size_t to, GestureId gesture);
    void remove();
    void startRenaming();
    void refresh();

    EditedAnimations& edited_;
    OrderedList* list_;
    FormView* form_;
    QAction* raise_ = nullptr;
    QAction* lower_ = nullptr;
};

} // namespace topple
