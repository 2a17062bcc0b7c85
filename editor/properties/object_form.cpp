#include "editor/properties/object_form.h"

#include "editor/animation/animation_forms.h"
#include "editor/arrange/instance_actions.h"
#include "editor/families/family_form.h"
#include "editor/layout/instance_edits.h"
#include "editor/layout/layout_marks.h"
#include "editor/layout/object_edits.h"
#include "editor/layout/object_finder.h"
#include "editor/properties/member_commands.h"
#include "editor/properties/property_field.h"
#include "editor/properties/setting.h"
#include "editor/properties/trait_rows.h"
#include "model/families.h"
#include "model/properties.h"

#include <QCoreApplication>

namespace topple {
namespace {

Setting<PlacedInstance> positionSetting() {
    return {{.id = "position",
             .label = TR("Properties", "Position"),
             .help = TR("Properties", "In pixels from the layout's top left corner. X runs right and Y down."),
             .kind = PropertyKind::Pair},
            [](const PlacedInstance& instance) -> Data { return instance.position; },
            [](PlacedInstance& instance, const Data& value) { instance.position = value.pair(); }};
}

Setting<PlacedInstance> angleSetting() {
    return {{.id = "angle", .label = TR("Properties", "Angle"), .help = TR("Properties", "In degrees, clockwise.")},
            [](const PlacedInstance& instance) -> Data { return instance.angle; },
            [](PlacedInstance& instance, const Data& value) { instance.angle = value.number(); }};
}

Setting<PlacedInstance> lockSetting() {
    return {{.id = "locked",
             .label = TR("Properties", "Locked"),
             .help = TR("Properties", "In the editor, clicks pass through it, so it cannot be moved by mistake."),
             .kind = PropertyKind::Flag},
            [](const PlacedInstance& instance) -> Data { return isLocked(instance); },
            [](PlacedInstance& instance, const Data& value) { setLocked(instance, value.flag()); }};
}

Setting<PlacedInstance> objectSetting() {
    return {{.id = "object", .label = TR("Properties", "Object"), .kind = PropertyKind::Choice},
            [](const PlacedInstance& instance) -> Data { return instance.object; },
            [](PlacedInstance& instance, const Data& value) { instance.object = value.text(); }};
}

Setting<ObjectType> kindSetting() {
    return {{.id = "kind", .label = TR("Properties", "Kind"), .kind = PropertyKind::Choice},
            [](const ObjectType& object) -> Data { return object.kind; },
            [](ObjectType& object, const Data& value) { object.kind = value.text(); }};
}

// Every placed object has these, and most games leave them alone.
bool isSeldomSet(const PropertyDescriptor& property) {
    constexpr std::array kIds{"tint", "blend", "elevation", "collides", "tags", "global"};
    return std::find(kIds.begin(), kIds.end(), property.id) != kIds.end();
}

class ObjectFormBuilder {
    Q_DECLARE_TR_FUNCTIONS(ObjectForm)

public:
    ObjectFormBuilder(Workspace& workspace, const Subject& subject)
        : workspace_(workspace),
          project_(workspace.project()),
          layout_(findById(project_.layouts, subject.layout)),
          object_(findById(project_.objects, subject.object)),
          target_{{}, subject.layout, std::set(subject.instances.begin(), subject.instances.end())} {
        if (layout_ != nullptr)
            gatherInstances(subject.instances);
        if (object_ == nullptr)
            return;
        target_.object = object_->id;
        whole_ = withInherited(project_, *object_);
        object_ = &whole_;
    }

    Form build(const ChosenReaches& chosen) {
        form_.object = target_.object;
        form_.instanceCount = instances_.size();
        if (object_ != nullptr)
            describeObject(chosen);
        else if (!instances_.empty())
            describeStrangers();
        return std::move(form_);
    }

private:
    void gatherInstances(const InstanceIds& selectedIds) {
        const IsAmong isSelected(selectedIds);
        for (const Shared<Layer>& layer : layout_->layers) {
            for (const PlacedInstance& instance : layer->instances) {
                if (!isSelected(instance))
                    continue;
                isOneName_ = isOneName_ && (instances_.empty() || sameName(instance.object, instances_[0]->object));
                instances_.push_back(&instance);
                layers_.insert(layer->id);
            }
        }
        if (!instances_.empty())
            object_ = isOneName_ ? findNamed(project_.objects, instances_.front()->object) : nullptr;
    }

    void add(FormRow row) { form_.rows.push_back(std::move(row)); }

    Parts<PlacedInstance> selected() const {
        return {"instance", instances_, [target = target_](Project& draft) { return target.editInstances(draft); }};
    }

    // Instances of several objects, or of one that does not exist.
    void describeStrangers() {
        form_.icon = isOneName_ ? "question-square" : "collection";
        form_.title = isOneName_ ? toQt(instances_.front()->object) : tr("%1 instances").arg(instances_.size());
        form_.subtitle = isOneName_ ? tr("Unknown object") : tr("Of different objects");
        if (isOneName_) {
            FormRow row = settingRow(workspace_, selected(), objectSetting());
            for (const Shared<ObjectType>& object : project_.objects)
                if (isPlaceable(*object, workspace_.catalogue()))
                    row.options.push_back({object->name, toQt(object->name)});
            row.fault = tr("There is no object “%1”. Choose another, or delete this from the layout.").arg(form_.title);
            add(std::move(row));
        }
        addPlacement();
        if (isOneName_)
            return;
        addSharedProperties();
        add(hintRow("mixed", tr("Select instances of just one object to see its other properties.")));
    }

    // Every placed kind has these.
    void addSharedProperties() {
        add(headingRow("shared", tr("What they all have")));
        const KindDescriptor& kind = *workspace_.catalogue().find(KindRole::Object, ObjectType().kind);
        for (const char* id : {"visible", "opacity", "tint"})
            if (const PropertyDescriptor* property = kind.findProperty(id))
                add(slotRows().row("object", propertySlot(*property), Reach::Instances));
    }

    void describeObject(const ChosenReaches& chosen) {
        const KindDescriptor* kind = workspace_.catalogue().find(KindRole::Object, object_->kind);
        form_.title = toQt(object_->name);
        form_.takesVariables = true;
        const bool isPlaced = isPlaceable(*object_, workspace_.catalogue());
        form_.takesBehaviors = isPlaced;
        if (instances_.empty()) {
            form_.subtitle = tr("Editing the object");
        } else {
            const bool hasOthers = hasMoreInstancesThan(project_, *object_, instances_.size());
            const auto choice = chosen.find(object_->id);
            form_.reach = choice != chosen.end() ? choice->second : hasOthers ? Reach::Instances : Reach::Object;
        }
        addName();
        if (!instances_.empty())
            addPlacement();
        else if (isPlaced)
            add(sizeRow(Reach::Object));
        add(headingRow("kind", kind != nullptr ? translated(kind->name) : tr("Unknown kind")));
        if (kind == nullptr)
            addKindChoice();
        else
            addKindProperties(*kind, false);
        if (isPlaced || !object_->behaviors.empty())
            addBehaviorRows(slotRows(), form_);
        addVariableRows(slotRows(), form_);
        if (kind != nullptr && isPlaced) {
            add(headingRow("seldom", tr("More options")));
            addKindProperties(*kind, true);
        }
        addMembershipRows(workspace_, *object_, form_);
    }

    SlotRows slotRows() const {
        return {workspace_, object_, target_, instances_, form_.reach.value_or(Reach::Object)};
    }

    void addName() {
        add(holderNameRow(workspace_, object_->id));
        if (form_.reach == Reach::Instances)
            form_.rows.back().mark = FormRow::Mark::ObjectOnly;
    }

    void addKindProperties(const KindDescriptor& kind, bool areSeldomSet) {
        if (!kind.isPlaced)
            add(hintRow("unplaced",
                        tr("It has no place in a layout. The game makes one by itself, for events to use.")));
        const SlotRows rows = slotRows();
        for (const PropertyDescriptor& property : kind.properties) {
            if ((kind.isPlaced && isSeldomSet(property)) != areSeldomSet || !hasRow(property, *object_))
                continue;
            rows.addProperty("object", propertySlot(property), form_);
            fitRowToAnimations(form_.rows.back(), *object_);
        }
    }

    void addKindChoice() {
        const Parts<ObjectType> parts{"object", {object_}, [id = object_->id](Project& draft) {
                                          return std::vector{editById(draft.objects, id)};
                                      }};
        FormRow row = settingRow(workspace_, parts, kindSetting());
        for (const KindDescriptor& kind : workspace_.catalogue().kinds)
            if (kind.role == KindRole::Object)
                row.options.push_back({kind.id, translated(kind.name)});
        row.fault = tr("This version of Topple does not know the kind “%1”. Choose another, or update Topple.")
                        .arg(toQt(object_->kind));
        add(std::move(row));
    }

    void addPlacement() {
        add(headingRow("placement",
                       instances_.size() == 1 ? tr("Placement of this instance") : tr("Placement of these instances")));
        add(settingRow(workspace_, selected(), positionSetting()));
        add(sizeRow(Reach::Instances));
        add(settingRow(workspace_, selected(), angleSetting()));
        add(layerRow());
        add(settingRow(workspace_, selected(), lockSetting()));
    }

    FormRow sizeRow(Reach reach) const {
        FormRow row = slotRows().row(reach == Reach::Object ? "object" : "instance", sizeSlot(), reach);
        row.flavor = FormRow::Flavor::Size;
        return row;
    }

    FormRow layerRow() const {
        const PropertyDescriptor property{.id = "layer",
                                          .label = TR("Properties", "Layer"),
                                          .help = TR("Properties", "Layers higher in the list are drawn in front."),
                                          .kind = PropertyKind::Choice};
        const auto move = [&workspace = workspace_, target = target_](Project& draft, const Change& change) {
            moveInstancesToLayer(draft, target, {std::stoull(change({}).text())});
            if (const Layout* layout = findById(draft.layouts, target.layout))
                InstanceActions(workspace, target.layout).tellOfNewPartners(*layout);
            return Status();
        };
        FormRow row = fieldRow(workspace_, "instance", property, move);
        for (const Shared<Layer>& layer : layout_->layers)
            row.options.insert(row.options.begin(), {std::to_string(layer->id.bits), toQt(layer->name)});
        for (const LayerId layer : layers_)
            row.addValue(std::to_string(layer.bits));
        return row;
    }

    Workspace& workspace_;
    const Project& project_;
    const Layout* layout_;
    const ObjectType* object_; // Points to `whole_`, if there is one object.
    ObjectType whole_;         // With what it inherits.
    EditTarget target_;
    std::vector<const PlacedInstance*> instances_;
    std::set<LayerId> layers_;
    bool isOneName_ = true;
    Form form_;
};

} // namespace

Form objectForm(Workspace& workspace, const Subject& subject, const ChosenReaches& chosen) {
    return ObjectFormBuilder(workspace, subject).build(chosen);
}

} // namespace topple
