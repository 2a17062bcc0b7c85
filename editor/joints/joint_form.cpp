#include "editor/joints/joint_form.h"

#include "base/number_text.h"
#include "editor/joints/joint_commands.h"
#include "editor/joints/new_joint.h"
#include "model/joint_edits.h"
#include "model/properties.h"

#include <QCoreApplication>
#include <unordered_map>

namespace topple {
namespace {

constexpr const char* kWorldOption = "0";

// False for a property that does nothing while another is off.
bool mattersNow(const std::string& property, const Fields& values) {
    if (property == "lower" || property == "upper")
        return values["limited"].flag();
    if (property == "motorSpeed" || (property == "strength" && values.find("motor") != nullptr))
        return values["motor"].flag();
    return property != "dampingRatio" || values["frequency"].number() > 0;
}

class JointFormBuilder {
    Q_DECLARE_TR_FUNCTIONS(JointForm)

public:
    JointFormBuilder(Workspace& workspace, const Layout& layout, const PlacedJoint& joint)
        : workspace_(workspace),
          layout_(layout),
          joint_(joint),
          joined_(layout),
          kind_(workspace.catalogue().find(KindRole::Joint, joint.kind)) {}

    Form build() {
        if (kind_ == nullptr) {
            form_ = {.title = toQt(joint_.kind), .subtitle = tr("Unknown kind of joint"), .icon = "question-square"};
            addEndsHeading();
            return std::move(form_);
        }
        form_ = {.title = translated(kind_->name),
                 .subtitle = tr("%1 to %2").arg(nameOf(joint_.body), nameOf(joint_.other)),
                 .icon = kind_->icon.c_str()};
        form_.rows.push_back(hintRow("joint-help", translated(kind_->help)));
        addEndsHeading();
        addEnd(JointSide::Body, {.id = "body",
                                 .label = TR("JointForm", "Body"),
                                 .help = TR("JointForm", "The instance that turns, slides or hangs."),
                                 .kind = PropertyKind::Choice});
        if (kind_->id != "mouse")
            addEnd(JointSide::Other,
                   {.id = "other",
                    .label = TR("JointForm", "Other"),
                    .help = TR("JointForm", "The instance that holds the body, or the world, which never moves."),
                    .kind = PropertyKind::Choice});
        form_.rows.push_back(headingRow("joint-settings", tr("Settings")));
        const Fields values = jointValues(joint_, *kind_);
        for (const PropertyDescriptor& property : kind_->properties)
            if (mattersNow(property.id, values))
                addProperty(property, values[property.id]);
        return std::move(form_);
    }

private:
    QString nameOf(const Data& end) const {
        if (const PlacedInstance* instance = joined_.find(end))
            return toQt(instance->object);
        return end.isNull() ? tr("the world") : tr("a missing instance");
    }

    void addEndsHeading() {
        const bool canSwap = kind_ != nullptr && canSwapEnds(joint_);
        // A heading's buttons are made once for each key.
        FormRow heading = headingRow(canSwap ? "joint-pair" : "joint-ends", tr("Joins"));
        const auto offer = [&](const char* id, const QString& text, const char* icon, auto command) {
            heading.actions.push_back(
                {id, text, icon, [&workspace = workspace_, layout = layout_.id, joint = joint_.id, command](QWidget*) {
                     command(workspace, layout, joint);
                 }});
        };
        if (canSwap)
            offer("swap", tr("Swap the joint's ends"), "arrow-left-right", swapEnds);
        offer("delete", tr("Delete joint"), "trash", deleteJoint);
        QStringList faults;
        for (const Problem& problem : workspace_.problems())
            if (problem.place.joint == joint_.id)
                faults << translated(problem.cause);
        heading.fault = faults.join(u'\n');
        form_.rows.push_back(std::move(heading));
    }

    // In a crowded layout only the nearest, since no one could choose from thousands. `current` is among them.
    std::vector<const PlacedInstance*> bodiesNear(const PlacedInstance* middle, const PlacedInstance* current) const {
        constexpr size_t kMostListed = 200;
        std::unordered_map<std::string, bool> isBody;
        std::vector<const PlacedInstance*> bodies;
        for (const Shared<Layer>& layer : layout_.layers) {
            for (const PlacedInstance& instance : layer->instances) {
                const auto [known, isNew] = isBody.try_emplace(instance.object);
                if (isNew)
                    known->second = hasPhysics(workspace_.project(), instance);
                if (known->second || &instance == current)
                    bodies.push_back(&instance);
            }
        }
        if (bodies.size() <= kMostListed)
            return bodies;
        const Vec2 point = middle != nullptr ? middle->position : Vec2();
        std::ranges::partial_sort(bodies, bodies.begin() + kMostListed, {}, [&](const PlacedInstance* body) {
            return body == current ? -1 : length(body->position - point);
        });
        bodies.resize(kMostListed);
        return bodies;
    }

    void addEnd(JointSide side, const PropertyDescriptor& property) {
        const auto edit = [layout = layout_.id, joint = joint_.id, kind = kind_, side](Project& draft,
                                                                                       const Change& change) {
            if (Layout* edited = editById(draft.layouts, layout))
                rejoin(*edited, joint, *kind, side, {std::stoull(change({}).text())});
            return Status();
        };
        FormRow row = fieldRow(workspace_, "joint", property, edit);
        const Data& end = side == JointSide::Body ? joint_.body : joint_.other;
        const PlacedInstance* current = joined_.find(end);
        if (side == JointSide::Other)
            row.options.push_back({kWorldOption, tr("The world")});
        for (const PlacedInstance* instance :
             bodiesNear(current != nullptr ? current : joined_.find(joint_.body), current))
            row.options.push_back(optionFor(*instance));
        row.values = {current != nullptr ? optionFor(*current).id : end.isNull() ? kWorldOption : ""};
        if (current != nullptr)
            row.actions = actionsOn(*current);
        form_.rows.push_back(std::move(row));
    }

    static Option optionFor(const PlacedInstance& instance) {
        return {std::to_string(instance.id.bits),
                tr("%1 at %2, %3")
                    .arg(toQt(instance.object), toQt(roundedNumberText(instance.position.x, 0)),
                         toQt(roundedNumberText(instance.position.y, 0)))};
    }

    std::vector<RowAction> actionsOn(const PlacedInstance& instance) const {
        const Place place{.layout = layout_.id, .instance = instance.id};
        std::vector<RowAction> actions{
            {"select-end", tr("Select this instance"), "cursor",
             [&workspace = workspace_, place](QWidget*) { emit workspace.revealRequested(place); }}};
        if (hasPhysics(workspace_.project(), instance) ||
            findNamed(workspace_.project().objects, instance.object) == nullptr)
            return actions;
        actions.push_back({"add-physics", tr("Add Physics to %1").arg(toQt(instance.object)), "plus-lg",
                           [&workspace = workspace_, object = instance.object](QWidget*) {
                               workspace.apply(tr("Add behavior"), [&](Project& draft) {
                                   givePhysics(draft, workspace.catalogue(), object);
                                   return Status();
                               });
                           }});
        return actions;
    }

    void addProperty(const PropertyDescriptor& property, const Data& value) {
        const auto edit = [layout = layout_.id, id = joint_.id, kind = kind_,
                           &property](Project& draft, const Change& change) -> Status {
            Layout* edited = editById(draft.layouts, layout);
            PlacedJoint* joint = edited != nullptr ? editJoint(*edited, id) : nullptr;
            if (joint == nullptr)
                return {};
            return normalizedProperty(property, change(propertyValue(property, joint->properties)))
                .map([&](const Data& proper) { setJointValue(*joint, *kind, property.id, proper); });
        };
        FormRow row = fieldRow(workspace_, "joint", property, edit);
        row.values = {value};
        if (property.kind == PropertyKind::Text)
            row.flavor = FormRow::Flavor::Name;
        form_.rows.push_back(std::move(row));
    }

    Workspace& workspace_;
    const Layout& layout_;
    const PlacedJoint& joint_;
    JoinedInstances joined_;
    const KindDescriptor* kind_;
    Form form_;
};

} // namespace

Form jointForm(Workspace& workspace, const Layout& layout, const PlacedJoint& joint) {
    return JointFormBuilder(workspace, layout, joint).build();
}

} // namespace topple
