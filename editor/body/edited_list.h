#pragma once

#include "editor/properties/form.h"
#include "editor/properties/value_slot.h"
#include "engine/draw_list.h"

namespace topple {

// A list that an object keeps in a property, while a dialog edits it over the object's picture: elements, image points
// or the points of a polygon. Edits go straight to the project, and undo reaches back only to the dialog's opening.
class EditedList : public QObject {
    Q_OBJECT

public:
    struct Pick {
        std::optional<size_t> item;
        std::optional<size_t> corner; // Of an element that is a polygon.

        bool operator==(const Pick&) const = default;
    };
    using ItemsEdit = std::function<Status(Data::List& items, const Change& change)>;

    using Pictured = std::function<ObjectType(const ObjectType& object)>;

    // The property belongs to the object's kind, or to one of its behaviors.
    EditedList(Workspace& workspace, const ObjectType& object, const PropertyDescriptor& property);

    // From now on edits this slot, over the picture of what `pictured` makes of the object: one frame of it.
    void turnTo(ValueSlot slot, Pictured pictured);

    Workspace& workspace() const { return workspace_; }
    const ObjectType& object() const { return object_; }
    const Data& value() const { return value_; }
    size_t size() const { return value_.list().size(); }
    // Another property of the same kind or behavior, and the value that the object gives it.
    std::pair<PropertyDescriptor, Data> sibling(std::string_view id) const;

    // The object's rectangle, with its origin at (0, 0).
    const Placement& frame() const { return frame_; }
    const DrawList& picture() const { return picture_; }
    bool hasImage() const { return !picture_.images.empty(); }

    const Pick& pick() const { return pick_; }
    void setPick(Pick pick);

    void set(const QString& label, const Data& value, GestureId gesture = {});
    // A field of a form. It holds only ids, so what was typed can still be applied when the dialog is gone.
    FormRow row(const PropertyDescriptor& property, Data shown, ItemsEdit edit) const;
    // The name of the picked item.
    FormRow nameRow() const;
    void duplicatePicked(Vec2 offset);
    void movePicked(size_t to);
    void removePicked();

    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();

signals:
    void changed();
    void picked();

private:
    void refresh();

    Workspace& workspace_;
    const Project opened_;
    ObjectType object_;
    const KindDescriptor* owner_ = nullptr;
    std::string behavior_; // Empty when the property belongs to the kind.
    ValueSlot slot_;
    Pictured pictured_;
    Data value_;
    Placement frame_;
    DrawList picture_;
    Pick pick_;
    bool wasEdited_ = false;
};

} // namespace topple
