#include "editor/body/edited_list.h"

#include "editor/body/item_edits.h"
#include "engine/layout_picture.h"
#include "eventsheets/lexer.h"
#include "model/properties.h"
#include "model/rename.h"

namespace topple {
namespace {

Status storeList(ObjectType& object, const ValueSlot& slot, const Data& value) {
    return normalizedProperty(slot.property, value).map([&](const Data& valid) { slot.setOnObject(object, valid); });
}

Placement frameOfObject(const ObjectType& object, const DrawList& picture) {
    Placement frame{.size = {std::clamp(std::abs(object.size.x), 1.0, kMaxLayoutSize),
                             std::clamp(std::abs(object.size.y), 1.0, kMaxLayoutSize)}};
    for (const DrawLayer& layer : picture.layers)
        for (const DrawItem& item : layer.items)
            frame.origin = item.placement.origin;
    return frame;
}

} // namespace

EditedList::EditedList(Workspace& workspace, const ObjectType& object, const PropertyDescriptor& property)
    : workspace_(workspace),
      opened_(workspace.project()),
      object_(object),
      owner_(workspace.catalogue().find(KindRole::Object, object.kind)),
      slot_(propertySlot(property)) {
    for (const Behavior& behavior : object.behaviors) {
        const KindDescriptor* kind = workspace.catalogue().find(KindRole::Behavior, behavior.kind);
        const PropertyDescriptor* found = kind != nullptr ? kind->findProperty(property.id) : nullptr;
        if (found != nullptr && found->kind == property.kind && behavior_.empty()) {
            owner_ = kind;
            behavior_ = behavior.name;
            slot_ = behaviorSlot(behavior_, property);
        }
    }
    connect(&workspace, &Workspace::changed, this, &EditedList::refresh);
    refresh();
}

std::pair<PropertyDescriptor, Data> EditedList::sibling(std::string_view id) const {
    const PropertyDescriptor* property = owner_ != nullptr ? owner_->findProperty(id) : nullptr;
    if (property == nullptr)
        return {};
    return {*property,
            (behavior_.empty() ? propertySlot(*property) : behaviorSlot(behavior_, *property)).valueFor(object_)};
}

void EditedList::turnTo(ValueSlot slot, Pictured pictured) {
    slot_ = std::move(slot);
    pictured_ = std::move(pictured);
    refresh();
}

void EditedList::refresh() {
    if (const ObjectType* found = findById(workspace_.project().objects, object_.id))
        object_ = *found;
    value_ = slot_.valueFor(object_);
    const ObjectType pictured = pictured_ ? pictured_(object_) : object_;
    picture_ = pictureOfObject(pictured, workspace_.catalogue(), workspace_.project().files);
    picture_.isPixelArt = workspace_.project().isPixelArt;
    frame_ = frameOfObject(pictured, picture_);
    wasEdited_ = wasEdited_ || canUndo();
    if (pick_.item >= size())
        pick_ = {};
    emit changed();
}

void EditedList::setPick(Pick pick) {
    if (!pick.item || *pick.item >= size())
        pick = {};
    if (std::exchange(pick_, pick) != pick)
        emit picked();
}

void EditedList::set(const QString& label, const Data& value, GestureId gesture) {
    workspace_.editObject(
        label, object_.id, [&](ObjectType& draft) { return storeList(draft, slot_, value); }, gesture);
}

FormRow EditedList::row(const PropertyDescriptor& property, Data shown, ItemsEdit edit) const {
    FormRow row =
        fieldRow(workspace_, "item", property,
                 [id = object_.id, slot = slot_, edit = std::move(edit)](Project& draft, const Change& change) {
                     ObjectType* object = editById(draft.objects, id);
                     if (object == nullptr)
                         return Status();
                     Data::List items = slot.valueFor(*object).list();
                     return edit(items, change).and_then([&] { return storeList(*object, slot, items); });
                 });
    row.values = {std::move(shown)};
    return row;
}

FormRow EditedList::nameRow() const {
    const PropertyDescriptor property{
        .id = "name",
        .label = TR("Properties", "Name"),
        .help = TR("BodyEditor", "Events can use it instead of the number, which changes with the order."),
        .kind = PropertyKind::Text};
    const size_t index = pick_.item.value();
    const std::string oldName = value_.list()[index].fields()["name"].text();
    FormRow named = row(property, oldName, [index](Data::List& items, const Change& change) {
        return renameItem(items, index, change({}).text());
    });
    const Referent item{slot_.property.kind == PropertyKind::Elements ? Referent::Kind::Element
                                                                      : Referent::Kind::ImagePoint,
                        oldName, object_.name};
    named.setter.edit = [rename = named.setter.edit, &catalogue = workspace_.catalogue(), item,
                         index](Project& draft, const Change& change) {
        const std::string name(trimmed(change({}).text()));
        if (!item.name.empty() && name.empty())
            numberItemUses(draft, catalogue, item, index + 1);
        else if (!item.name.empty() && name != item.name)
            rewriteUses(draft, catalogue, item, name);
        return rename(draft, change);
    };
    named.flavor = FormRow::Flavor::Name;
    return named;
}

void EditedList::duplicatePicked(Vec2 offset) {
    if (!pick_.item)
        return;
    Data::List items = value_.list();
    duplicateItem(items, *pick_.item, offset);
    set(tr("Duplicate"), items);
    setPick({items.size() - 1});
}

void EditedList::movePicked(size_t to) {
    if (!pick_.item || to >= size())
        return;
    Data::List items = value_.list();
    moveItem(items, *pick_.item, to);
    set(tr("Reorder"), items);
    setPick({to});
}

void EditedList::removePicked() {
    if (!pick_.item)
        return;
    Data::List items = value_.list();
    removeItem(items, *pick_.item);
    setPick({});
    set(tr("Delete"), items);
}

// Edits can lead back to an equal project, but never to the very same copy of the object.
bool EditedList::canUndo() const {
    const Project& project = workspace_.project();
    return workspace_.document().canUndo() &&
           (findById(project.objects, object_.id) != findById(opened_.objects, object_.id) || project != opened_);
}

// Until the first edit, what could be redone was undone outside the dialog.
bool EditedList::canRedo() const {
    return wasEdited_ && workspace_.document().canRedo();
}

void EditedList::undo() {
    if (canUndo())
        workspace_.document().undo();
}

void EditedList::redo() {
    if (canRedo())
        workspace_.document().redo();
}

} // namespace topple
