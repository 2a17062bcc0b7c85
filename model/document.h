#pragma once

#include "base/result.h"
#include "model/project.h"

#include <deque>
#include <functional>

namespace topple {

// Edits that carry the same one, one after another, are a single undo step: a drag, or a held arrow key.
using GestureId = Id<struct GestureTag>;

// A project and its history. Every change goes through `apply`, and undo just goes back to an earlier value.
class Document {
public:
    // Changes a draft. An error discards the draft.
    using Edit = std::function<Status(Project& draft)>;

    explicit Document(Project project = {});

    const Project& project() const { return history_[position_].project; }

    // An edit that changes nothing leaves no undo step.
    Status apply(std::string label, const Edit& edit, GestureId gesture = {});
    // Takes the gesture back as if it had never happened, if it is the latest step.
    void cancel(GestureId gesture);

    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < history_.size(); }
    // Empty when there is no such step.
    std::string undoLabel() const;
    std::string redoLabel() const;
    void undo();
    void redo();

    bool isModified() const { return project() != saved_; }
    void markSaved();

    // Called after every change of the project, the history or the modified mark: the one route to the views.
    void setListener(std::function<void()> listener) { listener_ = std::move(listener); }

private:
    struct Step {
        Project project;
        std::string label;
        GestureId gesture;
    };

    bool isContinuing(GestureId gesture) const;
    void moveTo(size_t position);

    std::deque<Step> history_;
    size_t position_ = 0;
    Project saved_;
    std::function<void()> listener_;
};

} // namespace topple
