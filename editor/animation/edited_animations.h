#pragma once

#include <QObject>

#include "editor/animation/animation_edits.h"
#include "editor/properties/form.h"

namespace topple {

// A sprite's animations while the dialog edits them, and the frame that is picked. Edits go straight to the project.
class EditedAnimations : public QObject {
    Q_OBJECT

public:
    EditedAnimations(Workspace& workspace, const ObjectType& object, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    const ObjectType& object() const { return object_; }
    // Never empty.
    const Animations& all() const { return animations_; }
    FramePlace place() const { return place_; }
    const Animation& animation() const { return animations_[place_.animation]; }
    // Null when the animation has none.
    const AnimationFrame* frame() const { return frameAt(animations_, place_); }
    // It has neither animations nor an image.
    bool isPlainShape() const { return frame() == nullptr && object_.properties["animations"].list().empty(); }
    Vec2 originOf(const AnimationFrame& frame) const;
    // In pixels. The object's, for a frame that has no picture.
    Vec2 sizeOf(const AnimationFrame& frame) const;

    // The nearest that there is.
    void pick(FramePlace place);
    // Then picks that frame.
    void apply(const QString& label, const AnimationsEdit& edit, FramePlace then, GestureId gesture = {});
    // The same, for the picked animation's frames.
    using FramesEdit = std::function<void(Project& draft, std::vector<AnimationFrame>& frames)>;
    void applyToFrames(const QString& label, const FramesEdit& edit, size_t then, GestureId gesture = {});
    // Pictures that were drawn for what it removes go too, unless something else shows them.
    using Removal = std::function<void(Animations& animations, size_t picked)>;
    void applyRemoval(const QString& label, const Removal& remove, FramePlace then);

signals:
    void changed();
    // There is a new frame to draw on.
    void drawingWanted();

private:
    void refresh();

    Workspace& workspace_;
    ObjectType object_;
    Animations animations_;
    FramePlace place_;
};

} // namespace topple
