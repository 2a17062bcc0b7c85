#include "editor/properties/slot_rows.h"

#include "editor/layout/object_finder.h"
#include "model/properties.h"

#include <unordered_set>

namespace topple {
namespace {

QString faultInValue(const PropertyDescriptor& property, const Data& saved) {
    const Result<Data> value = normalizedProperty(property, saved);
    return value ? QString()
                 : translated(Message(TR("Properties", "The saved value cannot be used: {0} Set it again."),
                                      value.error().cause));
}

QString faultInFile(const Project& project, PropertyKind kind, const std::string& path) {
    if (path.empty() || (kind != PropertyKind::Image && kind != PropertyKind::Font && kind != PropertyKind::File))
        return {};
    const Shared<std::string>* bytes = findFile(*project.files, path);
    if (kind != PropertyKind::Image)
        return bytes != nullptr ? QString()
                                : translated(Message(TR("Properties", "“{0}” is missing. Choose another file."), path));
    if (bytes == nullptr)
        return translated(Message(TR("Properties", "“{0}” is missing. Choose another image."), path));
    return probeImage(**bytes) ? QString()
                               : translated(Message(TR("Properties", "“{0}” is damaged. Choose another image."), path));
}

void offerToShare(const SlotRows& rows, FormRow& row, const ValueSlot& slot) {
    row.actions.push_back(editAction(rows.workspace, "reset", TR("ObjectForm", "Reset to the object's value"),
                                     "arrow-counterclockwise", [target = rows.target, slot](Project& draft) {
                                         resetOnInstances(draft, target, slot);
                                         return Status();
                                     }));
    if (rows.object != nullptr && !row.isMixed())
        row.actions.push_back(editAction(rows.workspace, "apply-to-object", TR("ObjectForm", "Apply to object"),
                                         "check2-all", [target = rows.target, slot](Project& draft) {
                                             return changeOnObject(draft, target, slot,
                                                                   [](const Data& own) { return own; });
                                         }));
}

} // namespace

FormRow SlotRows::row(const std::string& keyPrefix, const ValueSlot& slot, Reach editReach) const {
    const auto edit = editReach == Reach::Object ? changeOnObject : changeOnInstances;
    FormRow row = fieldRow(workspace, keyPrefix, slot.property,
                           [edit, edited = target, slot](Project& draft, const Change& change) {
                               return edit(draft, edited, slot, change);
                           });
    row.object = target.object;
    const Data shared = object != nullptr ? slot.valueFor(*object) : Data();
    if (object != nullptr && editReach == Reach::Object)
        row.fault = faultInValue(slot.property, slot.ofObject(*object));
    if (instances.empty())
        row.addValue(shared);
    ObjectFinder objects(workspace.project());
    std::unordered_set<std::string_view> objectsShown;
    for (const PlacedInstance* instance : instances) {
        const Data own = slot.ofInstance(*instance);
        // All that have no value of their own show their object's.
        if (own.isNull() && !objectsShown.insert(instance->object).second)
            continue;
        const ObjectType& its = object != nullptr ? *object : objectOrBlank(objects.find(instance->object));
        row.addValue(own.isNull() && object != nullptr ? shared : slot.valueFor(its, instance));
        if (own.isNull())
            continue;
        row.mark = FormRow::Mark::OwnValue;
        if (row.fault.isEmpty())
            row.fault = faultInValue(slot.property, own);
    }
    if (row.mark == FormRow::Mark::OwnValue)
        offerToShare(*this, row, slot);
    return row;
}

void SlotRows::addProperty(const std::string& keyPrefix, const ValueSlot& slot, Form& form) const {
    const bool isShared = reach == Reach::Instances && !slot.property.perInstance;
    FormRow added = row(keyPrefix, slot, isShared ? Reach::Object : reach);
    if (isShared && added.mark == FormRow::Mark::None)
        added.mark = FormRow::Mark::ObjectOnly;
    if (added.fault.isEmpty())
        added.fault = faultInFile(workspace.project(), slot.property.kind, added.value().text());
    const std::string key = added.key;
    form.rows.push_back(std::move(added));
    if (slot.property.kind == PropertyKind::Curve)
        form.rows.push_back(
            hintRow(key + ":how",
                    translated(TR("ObjectForm", "To edit the points, double-click the instance on the layout."))));
}

} // namespace topple
