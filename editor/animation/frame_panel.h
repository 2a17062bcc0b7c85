#pragma once

#include "editor/animation/edited_animations.h"
#include "editor/body/edited_list.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace topple {

class FormView;
class Note;

// The settings of the picked frame, and of the part of it that the canvas edits.
class FramePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FramePanel)

public:
    FramePanel(EditedAnimations& animations, EditedList& part, const std::function<void()>& trace);

    // The sprite's "origin", "imagePoints" or "collisionPolygon". Null before the list is turned to another.
    void showPart(const PropertyDescriptor* property);

private:
    using PartEdit = void (*)(ObjectType& object, const PropertyDescriptor& property, FramePlace place);

    QPushButton* addButton(const char* name, const char* icon, const QString& text, const std::function<void()>& run);
    QPushButton* addPartButton(const char* name, const char* icon, const QString& text, PartEdit edit);
    void refresh();

    EditedAnimations& animations_;
    EditedList& part_;
    const PropertyDescriptor* property_ = nullptr;
    QBoxLayout* column_;
    QBoxLayout* buttons_;
    FormView* form_;
    Note* caption_;
    QWidget* points_ = nullptr;
    QPushButton* trace_ = nullptr;
    QPushButton* reset_ = nullptr;
};

} // namespace topple
