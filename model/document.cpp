#include "model/document.h"

#include "model/damaged_parts.h"

namespace topple {
namespace {

constexpr size_t kMaxUndoSteps = 1000;

} // namespace

Document::Document(Project project) : history_{{project}}, saved_(std::move(project)) {}

Status Document::apply(std::string label, const Edit& edit, GestureId gesture) {
    Project draft = project();
    if (Status status = edit(draft).and_then([&] { return requireStandInsUntouched(draft); }); !status)
        return status;
    if (draft == project())
        return {};
    history_.resize(isContinuing(gesture) ? position_ : position_ + 1);
    // A drag that ends where it began is no step at all.
    if (draft != history_.back().project)
        history_.push_back({std::move(draft), std::move(label), gesture});
    if (history_.size() > kMaxUndoSteps + 1)
        history_.pop_front();
    moveTo(history_.size() - 1);
    return {};
}

void Document::cancel(GestureId gesture) {
    if (!isContinuing(gesture))
        return;
    history_.pop_back();
    moveTo(position_ - 1);
}

std::string Document::undoLabel() const {
    return canUndo() ? history_[position_].label : std::string();
}

std::string Document::redoLabel() const {
    return canRedo() ? history_[position_ + 1].label : std::string();
}

void Document::undo() {
    if (canUndo())
        moveTo(position_ - 1);
}

void Document::redo() {
    if (canRedo())
        moveTo(position_ + 1);
}

void Document::markSaved() {
    saved_ = project();
    history_[position_].gesture = {};
    moveTo(position_);
}

bool Document::isContinuing(GestureId gesture) const {
    return gesture && canUndo() && !canRedo() && history_[position_].gesture == gesture;
}

void Document::moveTo(size_t position) {
    position_ = position;
    if (listener_)
        listener_();
}

} // namespace topple
