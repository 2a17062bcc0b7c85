#include "editor/properties/trait_rows.h"

#include "base/number_text.h"
#include "editor/properties/member_commands.h"
#include "editor/properties/physics_sections.h"
#include "engine/layout_picture.h"
#include "model/families.h"
#include "model/traits.h"

#include <QCoreApplication>

namespace topple {
namespace {

class TraitRows {
    Q_DECLARE_TR_FUNCTIONS(ObjectForm)

public:
    TraitRows(const SlotRows& rows, Form& form)
        : rows_(rows),
          workspace_(rows.workspace),
          holder_(*rows.object),
          declared_(findById(workspace_.project().objects, holder_.id)),
          form_(form) {}

    void addBehaviors() {
        for (const Behavior& behavior : holder_.behaviors)
            addBehavior(behavior);
        if (!holder_.behaviors.empty())
            return;
        add(headingRow("behaviors", tr("Behaviors")));
        add(hintRow("no-behaviors", isFamily() ? tr("Add a behavior to give it to every member.")
                                               : tr("Add a behavior to make it run, fall, fade or block the way.")));
    }

    void addVariables() {
        add(headingRow("variables", tr("Variables")));
        const size_t before = form_.rows.size();
        for (const Variable& variable : holder_.variables)
            if (giverOf(Trait::Variable, variable.name) == nullptr)
                add(asVariableRow(variableRow(variable), holder_.name, variable));
        if (holder_.variables.empty())
            add(hintRow(
                "no-variables",
                isFamily()
                    ? tr("Add a variable to give each member a value of its own, such as its health.")
                    : tr("Add a variable to give each %1 a value of its own, such as its health.").arg(form_.title)));
        else if (form_.rows.size() == before)
            form_.rows.pop_back();
        for (const Family* family : familiesOf(workspace_.project(), holder_.name))
            addVariablesFrom(*family);
    }

private:
    bool isFamily() const { return declared_ == nullptr; }
    void add(FormRow row) { form_.rows.push_back(std::move(row)); }

    // A family's form has only what the family declares.
    const Family* giverOf(Trait trait, const std::string& name) const {
        return isFamily() ? nullptr : familyGiving(workspace_.project(), holder_.name, trait, name);
    }

    RowAction backToFamilyAction(Phrase text, Trait trait, const std::string& name) const {
        return editAction(workspace_, "reset-to-family", text, "arrow-counterclockwise",
                          [holder = holder_.name, trait, name](Project& draft) {
                              removeTrait(draft, holder, trait, name);
                              return Status();
                          });
    }

    void addBehavior(const Behavior& behavior) {
        const KindDescriptor* kind = workspace_.catalogue().find(KindRole::Behavior, behavior.kind);
        const std::string key = "behavior." + behavior.name;
        const bool hasUsualName = kind != nullptr && behavior.name == kind->id;
        FormRow heading = headingRow(key, hasUsualName ? translated(kind->name) : toQt(behavior.name));
        if (kind == nullptr)
            heading.fault = tr("This version of Topple does not know the behavior “%1”. Remove it, or update Topple.")
                                .arg(toQt(behavior.kind));
        else
            heading.help = translated(kind->help);
        if (const Family* giver = giverOf(Trait::Behavior, behavior.name)) {
            addInheritedHeading(std::move(heading), behavior, *giver);
        } else {
            heading.actions = behaviorActions(workspace_, holder_, behavior);
            add(std::move(heading));
        }
        if (kind == nullptr)
            return;
        addMass(key, behavior);
        addSections(key, behavior, *kind);
    }

    void addInheritedHeading(FormRow heading, const Behavior& behavior, const Family& giver) {
        const bool isChanged = declares(*declared_, Trait::Behavior, behavior.name);
        const std::string key = heading.key + ":from";
        if (isChanged)
            heading.actions.push_back(backToFamilyAction(TR("ObjectForm", "Go back to the family's settings"),
                                                         Trait::Behavior, behavior.name));
        heading.actions.push_back(showHolderAction(workspace_, giver.id));
        add(std::move(heading));
        const QString text = isChanged ? tr("From the family %1, but %2 has settings of its own.")
                             : rows_.reach == Reach::Object
                                 ? tr("From the family %1. A change here gives %2 settings of its own.")
                                 : tr("From the family %1, which %2 is in.");
        add(hintRow(key, text.arg(toQt(giver.name), form_.title)));
    }

    void addSections(const std::string& key, const Behavior& behavior, const KindDescriptor& kind) {
        const bool hasElements = !behavior.properties["elements"].list().empty();
        for (const PropertySection& section : sectionsOf(kind)) {
            if (!section.id.empty())
                add(headingRow(key + ":" + section.id, translated(section.title)));
            for (const PropertyDescriptor* property : section.properties) {
                if (property->kind == PropertyKind::Elements &&
                    (isFamily() || !declares(*declared_, Trait::Behavior, behavior.name))) {
                    offerOwnBody(key, behavior);
                    continue;
                }
                rows_.addProperty(key, behaviorSlot(behavior.name, *property), form_);
                // Elements take the shape's place.
                if (hasElements && property->id == "shape" && form_.rows.back().fault.isEmpty())
                    form_.rows.pop_back();
            }
        }
    }

    // A body is drawn over one object's picture, so that object must have the behavior's settings to itself.
    void offerOwnBody(const std::string& key, const Behavior& behavior) {
        if (isFamily())
            return;
        add(linkRow(key + ":own", editAction(workspace_, "own-body", TR("ObjectForm", "Give it a body of its own"),
                                             "vector-pen", [holder = holder_.name, behavior](Project& draft) {
                                                 editHolder(draft, holder, [&](ObjectType& object) {
                                                     object.behaviors.push_back(behavior);
                                                 });
                                                 return Status();
                                             })));
    }

    void addMass(const std::string& key, const Behavior& behavior) {
        if (isFamily() || rows_.instances.size() > 1)
            return;
        // With only this behavior, so that the mass is shown under the one that gives it.
        ObjectType alone = holder_;
        alone.behaviors = {behavior};
        const auto mass =
            massOf(alone, workspace_.catalogue(), rows_.instances.empty() ? nullptr : rows_.instances.front());
        if (mass)
            add(hintRow(
                key + ":mass",
                *mass == 0 ? tr("Nothing can push a body of this type.")
                           : tr("This body has a mass of %1.").arg(toQt(roundedNumberText(*mass, *mass < 1 ? 6 : 2)))));
    }

    FormRow variableRow(const Variable& variable) const {
        return rows_.row("variable", variableSlot(variable), rows_.reach);
    }

    void addVariablesFrom(const Family& family) {
        std::optional<FormRow> heading =
            headingRow("variables." + family.name, tr("Variables from %1").arg(toQt(family.name)));
        heading->actions.push_back(showHolderAction(workspace_, family.id));
        for (const Variable& variable : holder_.variables) {
            if (giverOf(Trait::Variable, variable.name) != &family)
                continue;
            if (heading)
                add(*std::exchange(heading, std::nullopt));
            FormRow row = variableRow(variable);
            describeVariable(row, variable);
            if (row.mark == FormRow::Mark::None && declares(*declared_, Trait::Variable, variable.name)) {
                row.mark = FormRow::Mark::ObjectsOwnValue;
                row.actions.push_back(backToFamilyAction(TR("ObjectForm", "Reset to the family's value"),
                                                         Trait::Variable, variable.name));
            }
            add(std::move(row));
        }
    }

    const SlotRows& rows_;
    Workspace& workspace_;
    const ObjectType& holder_;
    const ObjectType* declared_; // Without what it inherits. Null for a family.
    Form& form_;
};

} // namespace

void addBehaviorRows(const SlotRows& rows, Form& form) {
    TraitRows(rows, form).addBehaviors();
}

void addVariableRows(const SlotRows& rows, Form& form) {
    TraitRows(rows, form).addVariables();
}

} // namespace topple
