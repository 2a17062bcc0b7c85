#include "editor/arrange/instance_actions.h"

#include "editor/arrange/partners.h"
#include "editor/layout/layout_marks.h"

namespace topple {

InstanceIds InstanceActions::removable() const {
    return layout() != nullptr ? withPartners(workspace_.project(), *layout(), editable()) : InstanceIds();
}

void InstanceActions::remove(const QString& label) {
    const InstanceIds ids = removable();
    const bool hasPartners = ids.size() > editable().size();
    edit(label, [&](Layout& edited) { removeInstances(edited, ids); });
    if (ids.empty())
        emit workspace_.hintChanged(tr("What is locked or hidden cannot be deleted."));
    else if (hasPartners)
        emit workspace_.hintChanged(tr("Its partners in the container went with it."));
}

void InstanceActions::duplicate(Vec2 distance) {
    InstanceIds copies;
    edit(tr("Duplicate instances"), [&](Layout& edited) {
        for (const auto& [original, copy] :
             duplicateWithPartners(workspace_.project(), edited, workspace_.selection().instancesIn(layout_), distance))
            copies.push_back(copy);
    });
    workspace_.selection().selectInstances(layout_, std::move(copies));
}

// Partners go along, because their order is what pairs them.
void InstanceActions::sendTo(ZEnd end) {
    edit(end == ZEnd::Front ? tr("Bring to front") : tr("Send to back"),
         [&](Layout& edited) { sendInstancesTo(edited, removable(), end); });
}

void InstanceActions::step(ZEnd end) {
    edit(end == ZEnd::Front ? tr("Bring forward") : tr("Send backward"),
         [&](Layout& edited) { stepInstancesToward(edited, editable(), end); });
}

void InstanceActions::moveToLayer(LayerId layer) {
    edit(tr("Move to layer"), [&](Layout& edited) { moveInstancesToLayer(edited, editable(), layer); });
}

bool InstanceActions::areLocked(const InstanceIds& ids) const {
    if (layout() == nullptr || ids.empty())
        return false;
    const IsAmong isAmong(ids);
    for (const Shared<Layer>& layer : layout()->layers)
        for (const PlacedInstance& instance : layer->instances)
            if (isAmong(instance) && !isLocked(instance))
                return false;
    return true;
}

void InstanceActions::toggleLock(const InstanceIds& ids) {
    const bool locks = !areLocked(ids);
    edit(locks ? tr("Lock instances") : tr("Unlock instances"),
         [&](Layout& edited) { lockInstances(edited, ids, locks); });
    emit workspace_.hintChanged(locks ? tr("Locked: clicks pass through it. Unlock it in the Instances panel.")
                                      : QString());
}

void InstanceActions::unlockAll() {
    edit(tr("Unlock everything"), [](Layout& edited) {
        for (Shared<Layer>& layer : edited.layers) {
            setLocked(layer.edit(), false);
            for (PlacedInstance* instance :
                 layer.edit().instances.editWhere([](const PlacedInstance& each) { return isLocked(each); }))
                setLocked(*instance, false);
        }
    });
}

void InstanceActions::edit(const QString& label, const std::function<void(Layout&)>& change, GestureId gesture) {
    const auto edit = [&](Layout& edited) {
        change(edited);
        tellOfNewPartners(edited);
        return Status();
    };
    workspace_.editLayout(label, layout_, edit, gesture);
}

void InstanceActions::tellOfNewPartners(const Layout& draft) const {
    if (layout() != nullptr && havePartnersChanged(workspace_.project(), *layout(), draft))
        emit workspace_.hintChanged(
            tr("Some instances have other partners now: a container pairs them from back to front."));
}

InstanceIds InstanceActions::editable() const {
    InstanceIds ids;
    if (layout() == nullptr)
        return ids;
    const IsAmong isSelected(workspace_.selection().instancesIn(layout_));
    for (const Shared<Layer>& layer : layout()->layers) {
        if (isLocked(*layer) || isHiddenInEditor(settingsOf(workspace_.project(), *layer)))
            continue;
        for (const PlacedInstance& instance : layer->instances)
            if (isSelected(instance) && !isLocked(instance))
                ids.push_back(instance.id);
    }
    return ids;
}

} // namespace topple
