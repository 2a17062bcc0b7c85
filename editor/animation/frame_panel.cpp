#include "editor/animation/frame_panel.h"

#include "editor/animation/animation_forms.h"
#include "editor/animation/frame_parts.h"
#include "editor/body/image_point_editing.h"
#include "editor/core/icons.h"
#include "editor/properties/form_view.h"
#include "editor/properties/note.h"

#include <QBoxLayout>
#include <QPushButton>

namespace topple {

FramePanel::FramePanel(EditedAnimations& animations, EditedList& part, const std::function<void()>& trace)
    : animations_(animations),
      part_(part),
      column_(new QVBoxLayout(this)),
      buttons_(new QVBoxLayout),
      form_(new FormView(animations.workspace())),
      caption_(new Note(Note::Tone::Hint)) {
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(form_, 2);
    buttons_->setContentsMargins(10, 4, 0, 0);
    buttons_->setSpacing(4);
    column_->addLayout(buttons_);
    trace_ = addButton("part.trace", "magic", tr("Trace the image"), trace);
    buttons_->addWidget(caption_);
    addPartButton("part.to-animation", "check2", tr("Apply to all frames"), applyPartToAnimation);
    addPartButton("part.to-all", "check2-all", tr("Apply to all animations"), applyPartToAllAnimations);
    reset_ = addPartButton("part.reset", "arrow-counterclockwise", tr("Reset to the sprite's"), dropOwnPart);
    connect(&animations, &EditedAnimations::changed, this, &FramePanel::refresh);
}

QPushButton* FramePanel::addButton(const char* name, const char* icon, const QString& text,
                                   const std::function<void()>& run) {
    auto* button = new QPushButton(namedIcon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button);
    return button;
}

QPushButton* FramePanel::addPartButton(const char* name, const char* icon, const QString& text, PartEdit edit) {
    return addButton(name, icon, text, [this, text, edit] {
        animations_.workspace().editObject(text, animations_.object().id, [&](ObjectType& object) {
            edit(object, *property_, animations_.place());
            return Status();
        });
    });
}

void FramePanel::showPart(const PropertyDescriptor* property) {
    property_ = property;
    delete std::exchange(points_, nullptr);
    if (property != nullptr && property->kind == PropertyKind::ImagePoints) {
        points_ = newImagePointsPanel(part_, ItemPanel::Place::BesideOtherLists);
        column_->insertWidget(1, points_, 3);
    }
    refresh();
}

void FramePanel::refresh() {
    const AnimationFrame* frame = animations_.frame();
    if (property_ == nullptr)
        return;
    setVisible(frame != nullptr);
    if (frame == nullptr)
        return;
    std::vector<FormRow> rows = frameRows(animations_);
    const bool isOwn = hasOwnPart(*frame, *property_);
    if (property_->kind == PropertyKind::Pair) {
        const std::vector<FormRow> more = frameOriginRows(animations_);
        rows.insert(rows.end(), more.begin(), more.end());
        caption_->setText(tr("This frame's origin:"));
    } else if (property_->kind == PropertyKind::Polygon) {
        rows.push_back(headingRow("polygon", tr("Collision polygon")));
        rows.push_back(
            hintRow("polygon:whose", isOwn ? tr("This frame has a polygon of its own.")
                                           : tr("This frame collides as the sprite does, until you move a point.")));
        caption_->setText(tr("This frame's polygon:"));
    } else {
        caption_->setText(tr("This frame's image points:"));
    }
    form_->showRows(rows);
    trace_->setVisible(property_->kind == PropertyKind::Polygon);
    reset_->setEnabled(isOwn);
}

} // namespace topple
