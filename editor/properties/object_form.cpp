#include "editor/properties/object_form.h"

#include "base/number_text.h"
#include "editor/properties/member_commands.h"
#include "editor/properties/physics_sections.h"
#include "editor/properties/setting.h"
#include "editor/properties/slot_edits.h"
#include "engine/layout_picture.h"
#include "model/properties.h"
#include "model/rename.h"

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

bool hasMoreInstancesThan(const Project& project, const ObjectType& object, size_t count) {
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            for (const PlacedInstance& instance : layer->instances)
                if (sameName(instance.object, object.name) && count-- == 0)
                    return true;
    return false;
}

QString faultInValue(const PropertyDescriptor& property, const Data& saved) {
    const Result<Data> value = normalizedProperty(property, saved);
    return value ? QString()
                 : translated(Message(TR("Properties", "The saved value cannot be used: {0} Set it again."),
                                      value.error().cause));
}

QString faultInImage(const Project& project, const std::string& path) {
    if (path.empty())
        return {};
    const Shared<std::string>* bytes = findFile(*project.files, path);
    if (bytes == nullptr)
        return translated(Message(TR("Properties", "“{0}” is missing. Choose another image."), path));
    return probeImage(**bytes) ? QString()
                               : translated(Message(TR("Properties", "“{0}” is damaged. Choose another image."), path));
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
            gatherInstances();
        if (object_ != nullptr)
            target_.object = object_->id;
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
    void gatherInstances() {
        for (const Shared<Layer>& layer : layout_->layers) {
            for (const PlacedInstance& instance : layer->instances) {
                if (!target_.holds(instance))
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
            for (const std::string& name : namesOf(project_.objects))
                row.options.push_back({name, toQt(name)});
            row.fault = tr("There is no object “%1”. Choose another, or delete this from the layout.").arg(form_.title);
            add(std::move(row));
        }
        addPlacement();
        if (!isOneName_)
            add(hintRow("mixed", tr("Select instances of just one object to see its other properties.")));
    }

    void describeObject(const ChosenReaches& chosen) {
        const KindDescriptor* kind = workspace_.catalogue().find(KindRole::Object, object_->kind);
        form_.title = toQt(object_->name);
        form_.takesVariables = true;
        if (instances_.empty()) {
            form_.subtitle = tr("Editing the object");
        } else {
            const bool hasOthers = hasMoreInstancesThan(project_, *object_, instances_.size());
            const auto choice = chosen.find(object_->id);
            form_.reach = choice != chosen.end() ? choice->second : hasOthers ? Reach::Instances : Reach::Object;
        }
        addName();
        if (instances_.empty())
            add(sizeRow(Reach::Object));
        else
            addPlacement();
        add(headingRow("kind", kind != nullptr ? translated(kind->name) : tr("Unknown kind")));
        if (kind == nullptr)
            addKindChoice();
        else
            for (const PropertyDescriptor& property : kind->properties)
                addProperty("object", propertySlot(property));
        addBehaviors();
        addVariables();
    }

    void addName() {
        const auto renameIt = [&workspace = workspace_, id = object_->id](Project& draft, const std::string& name) {
            const ObjectType* found = findById(draft.objects, id);
            return found != nullptr ? rename(draft, workspace.catalogue(), {Referent::Kind::Object, found->name}, name)
                                    : Status();
        };
        add(nameRow(workspace_, object_->name, renameIt));
        if (form_.reach == Reach::Instances)
            form_.rows.back().mark = FormRow::Mark::ObjectOnly;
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
    }

    FormRow sizeRow(Reach reach) const {
        FormRow row = slotRow(reach == Reach::Object ? "object" : "instance", sizeSlot(), reach);
        row.flavor = FormRow::Flavor::Size;
        return row;
    }

    FormRow layerRow() const {
        const PropertyDescriptor property{.id = "layer",
                                          .label = TR("Properties", "Layer"),
                                          .help = TR("Properties", "Layers higher in the list are drawn in front."),
                                          .kind = PropertyKind::Choice};
        FormRow row =
            fieldRow(workspace_, "instance", property, [target = target_](Project& draft, const Change& change) {
                moveInstancesToLayer(draft, target, {std::stoull(change({}).text())});
                return Status();
            });
        for (const Shared<Layer>& layer : layout_->layers)
            row.options.insert(row.options.begin(), {std::to_string(layer->id.bits), toQt(layer->name)});
        for (const LayerId layer : layers_)
            row.addValue(std::to_string(layer.bits));
        return row;
    }

    void addProperty(const std::string& keyPrefix, const ValueSlot& slot) {
        const bool isShared = form_.reach == Reach::Instances && !slot.property.perInstance;
        FormRow row = slotRow(keyPrefix, slot, isShared ? Reach::Object : form_.reach.value_or(Reach::Object));
        if (isShared && row.mark == FormRow::Mark::None)
            row.mark = FormRow::Mark::ObjectOnly;
        if (slot.property.kind == PropertyKind::Image && row.fault.isEmpty())
            row.fault = faultInImage(project_, row.value().text());
        const std::string key = row.key;
        add(std::move(row));
        if (slot.property.kind == PropertyKind::Curve)
            add(hintRow(key + ":how", tr("To edit the points, double-click the instance on the layout.")));
    }

    FormRow slotRow(const std::string& keyPrefix, const ValueSlot& slot, Reach reach) const {
        const auto edit = reach == Reach::Object ? changeOnObject : changeOnInstances;
        FormRow row = fieldRow(workspace_, keyPrefix, slot.property,
                               [edit, target = target_, slot](Project& draft, const Change& change) {
                                   return edit(draft, target, slot, change);
                               });
        row.object = target_.object;
        const Data shared = object_ != nullptr ? slot.valueFor(*object_) : Data();
        if (object_ != nullptr && reach == Reach::Object)
            row.fault = faultInValue(slot.property, slot.ofObject(*object_));
        if (instances_.empty())
            row.addValue(shared);
        for (const PlacedInstance* instance : instances_) {
            const Data own = slot.ofInstance(*instance);
            const bool isShared = own.isNull() && object_ != nullptr;
            row.addValue(isShared ? shared : slot.valueFor(objectOrBlank(project_, *instance), instance));
            if (own.isNull())
                continue;
            row.mark = FormRow::Mark::OwnValue;
            if (row.fault.isEmpty())
                row.fault = faultInValue(slot.property, own);
        }
        if (row.mark == FormRow::Mark::OwnValue)
            offerToShare(row, slot);
        return row;
    }

    void offerToShare(FormRow& row, const ValueSlot& slot) const {
        const auto offer = [&](const char* id, const QString& text, const char* icon, const Document::Edit& edit) {
            row.actions.push_back(
                {id, text, icon, [&workspace = workspace_, text, edit](QWidget*) { workspace.apply(text, edit); }});
        };
        offer("reset", tr("Reset to the object's value"), "arrow-counterclockwise",
              [target = target_, slot](Project& draft) {
                  resetOnInstances(draft, target, slot);
                  return Status();
              });
        if (object_ != nullptr && !row.isMixed())
            offer("apply-to-object", tr("Apply to object"), "check2-all", [target = target_, slot](Project& draft) {
                return changeOnObject(draft, target, slot, [](const Data& own) { return own; });
            });
    }

    void addBehaviors() {
        for (const Behavior& behavior : object_->behaviors) {
            const KindDescriptor* kind = workspace_.catalogue().find(KindRole::Behavior, behavior.kind);
            const std::string key = "behavior." + behavior.name;
            const bool hasUsualName = kind != nullptr && behavior.name == kind->id;
            FormRow heading = headingRow(key, hasUsualName ? translated(kind->name) : toQt(behavior.name));
            heading.actions = behaviorActions(workspace_, *object_, behavior);
            if (kind == nullptr)
                heading.fault =
                    tr("This version of Topple does not know the behavior “%1”. Remove it, or update Topple.")
                        .arg(toQt(behavior.kind));
            else
                heading.help = translated(kind->help);
            add(std::move(heading));
            if (kind == nullptr)
                continue;
            addMass(key, behavior);
            addSections(key, behavior, *kind);
        }
        if (!object_->behaviors.empty())
            return;
        add(headingRow("behaviors", tr("Behaviors")));
        add(hintRow("no-behaviors", tr("Add the Physics behavior to make it fall, bounce and collide.")));
    }

    void addSections(const std::string& key, const Behavior& behavior, const KindDescriptor& kind) {
        const bool hasElements = !behavior.properties["elements"].list().empty();
        for (const PropertySection& section : sectionsOf(kind)) {
            if (!section.id.empty())
                add(headingRow(key + ":" + section.id, translated(section.title)));
            for (const PropertyDescriptor* property : section.properties) {
                addProperty(key, behaviorSlot(behavior.name, *property));
                // Elements take the shape's place.
                if (hasElements && property->id == "shape" && form_.rows.back().fault.isEmpty())
                    form_.rows.pop_back();
            }
        }
    }

    void addMass(const std::string& key, const Behavior& behavior) {
        if (instances_.size() > 1)
            return;
        // With only this behavior, so that the mass is shown under the one that gives it.
        ObjectType alone = *object_;
        alone.behaviors = {behavior};
        const auto mass = massOf(alone, workspace_.catalogue(), instances_.empty() ? nullptr : instances_.front());
        if (mass)
            add(hintRow(
                key + ":mass",
                *mass == 0 ? tr("Nothing can push a body of this type.")
                           : tr("This body has a mass of %1.").arg(toQt(roundedNumberText(*mass, *mass < 1 ? 6 : 2)))));
    }

    void addVariables() {
        add(headingRow("variables", tr("Variables")));
        for (const Variable& variable : object_->variables)
            add(asVariableRow(slotRow("variable", variableSlot(variable), form_.reach.value_or(Reach::Object)),
                              object_->name, variable));
        if (object_->variables.empty())
            add(hintRow("no-variables",
                        tr("Add a variable to give each %1 a value of its own, such as its health.").arg(form_.title)));
    }

    Workspace& workspace_;
    const Project& project_;
    const Layout* layout_;
    const ObjectType* object_;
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
