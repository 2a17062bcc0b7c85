#include "editor/joints/joint_placer.h"

#include "editor/core/questions.h"
#include "editor/joints/anchor_snapping.h"
#include "model/families.h"

namespace topple {
namespace {

Question physicsQuestion(const QString& object) {
    return {.headline = JointPlacer::tr("“%1” has no Physics behavior.").arg(object),
            .details = JointPlacer::tr("A joint can only hold a body. Physics makes every %1 a body, which falls and "
                                       "collides unless you set its type to Fixed.")
                           .arg(object),
            .accept = JointPlacer::tr("Add Physics")};
}

} // namespace

class JointPlacer::Tool final : public CanvasTool {
public:
    Tool(JointPlacer& placer, const Pointer& press) : placer_(placer), press_(press), last_(press) {}

    void drag(const Pointer& pointer) override {
        constexpr double kShortestDrag = 16; // On the screen.
        last_ = pointer;
        if (!placer_.isActive() || placer_.body() || QLineF(press_.onScreen, pointer.onScreen).length() < kShortestDrag)
            return;
        // No question may be asked while the button is down.
        if (const PointedEnd end = placer_.endAt(press_); end.instance && placer_.isReady(*end.instance))
            placer_.take(press_);
    }
    void click() override { placer_.take(press_); }
    void finish() override { placer_.take(placer_.body() ? last_ : press_); }
    void cancel() override { placer_.end(); }
    QString hint() const override { return placer_.isActive() ? placer_.hintAt(last_) : QString(); }

private:
    JointPlacer& placer_;
    Pointer press_;
    Pointer last_;
};

void JointPlacer::begin(const KindDescriptor& kind) {
    if (scene_.layout() == nullptr)
        return;
    end();
    const std::vector<PicturedInstance> selected = scene_.selected();
    if (selected.size() == 2 && selected[0].isKnown && selected[1].isKnown && kind.id != "mouse") {
        joinSelected(kind, selected);
    } else {
        scene_.select({});
        kind_ = &kind;
    }
    canvas_.refresh();
}

void JointPlacer::end() {
    kind_ = nullptr;
    body_ = {};
    canvas_.refresh();
}

QString JointPlacer::instruction() const {
    return tr("%1: %2 Esc cancels.").arg(translated(kind_->name), nextStep());
}

QString JointPlacer::nextStep() const {
    if (!body()) {
        if (is("wheel") || is("gear"))
            return tr("click the wheel.");
        if (is("revolute"))
            return tr("click the body that turns, on the point that it turns about.");
        return is("prismatic") ? tr("click the body that slides.") : tr("click a body where the joint should hold it.");
    }
    if (is("gear"))
        return tr("now click the wheel that it meshes with.");
    if (is("mouse"))
        return tr("now click the point that it is pulled toward.");
    if (is("wheel"))
        return tr("now click the vehicle.");
    return tr("now click the other body, or empty space to join it to the world.");
}

QString JointPlacer::hintAt(const Pointer& pointer) const {
    const PointedEnd end = endAt(pointer);
    const QString name = end.instance ? toQt(placed(*end.instance).object) : QString();
    const std::optional<PicturedInstance> chosen = body();
    if (!end.instance && (!chosen || is("gear")))
        return tr("Point at an instance that has the Physics behavior.");
    if (!chosen)
        return tr("Click to start the joint on %1. Alt ignores snapping.").arg(name);
    const QString bodyName = toQt(placed(*chosen).object);
    return end.instance ? tr("Click to join %1 to %2. Hold Shift to add another afterward.").arg(bodyName, name)
                        : tr("Click to join %1 to the world. Hold Shift to add another afterward.").arg(bodyName);
}

std::optional<JointFigure> JointPlacer::previewAt(const Pointer& pointer) const {
    const PointedEnd end = endAt(pointer);
    if (const std::optional<PicturedInstance> chosen = body())
        return newJoint(*kind_, *chosen, chosen->placement.position + rotated(anchor_, chosen->placement.angle), end);
    if (end.instance)
        return newJoint(*kind_, *end.instance, end.point, {std::nullopt, end.point});
    return std::nullopt;
}

std::unique_ptr<CanvasTool> JointPlacer::toolFor(const Pointer& press) {
    return std::make_unique<Tool>(*this, press);
}

// Nothing also when an undo has taken it away.
std::optional<PicturedInstance> JointPlacer::body() const {
    for (const PicturedInstance& instance : scene_.picture().instances)
        if (instance.id == body_)
            return instance;
    return std::nullopt;
}

const PlacedInstance& JointPlacer::placed(const PicturedInstance& instance) const {
    return *findInstance(*scene_.layout(), instance.id);
}

bool JointPlacer::isReady(const PicturedInstance& instance) const {
    return hasPhysics(scene_.workspace().project(), placed(instance));
}

// A body is meant rather than the scenery in front of it, and a backdrop counts as empty space.
PointedEnd JointPlacer::endAt(const Pointer& pointer) const {
    const double zoom = canvas_.view().zoom();
    const auto frontmost = [&](const std::function<bool(const PicturedInstance&)>& suits) {
        return instanceAt(scene_.picture(), pointer.point, zoom, [&](const PicturedInstance& each, const Bounds& area) {
            return each.id == body_ || !each.isKnown || !suits(each) || scene_.hollowTest()(each, area);
        });
    };
    std::optional<PicturedInstance> instance = frontmost([&](const PicturedInstance& each) { return isReady(each); });
    if (!instance)
        instance = frontmost([&](const PicturedInstance& each) { return !scene_.isBackdrop(each); });
    if (is("mouse") && body())
        instance.reset();
    const std::vector<Placement> attractions = instance ? std::vector{instance->placement} : std::vector<Placement>();
    return {instance, snappedAnchor(pointer, attractions, canvas_.options().grid, zoom)};
}

void JointPlacer::take(const Pointer& pointer) {
    if (!isActive())
        return;
    const PointedEnd end = endAt(pointer);
    if (std::optional<JointFigure> joint = body() ? previewAt(pointer) : std::nullopt) {
        if (end.instance || !is("gear"))
            finish(std::move(*joint), pointer.has(Qt::ShiftModifier));
    } else if (end.instance && agreesToPhysics(*end.instance)) {
        body_ = end.instance->id;
        anchor_ = anchorOn(end.instance->placement, end.point);
    }
    canvas_.refresh();
}

void JointPlacer::joinSelected(const KindDescriptor& kind, std::vector<PicturedInstance> pair) {
    // The body is the one that can move, or else the smaller: a wheel on a car, a door on a wall.
    const auto bulkOf = [&](const PicturedInstance& instance) {
        const Workspace& workspace = scene_.workspace();
        const ObjectType& object = *findNamed(workspace.project().objects, placed(instance).object);
        const bool isFixed =
            massOf(withInherited(workspace.project(), object), workspace.catalogue(), &placed(instance)) == 0;
        return std::pair(isFixed, std::abs(instance.placement.size.x * instance.placement.size.y));
    };
    if (bulkOf(pair[1]) <= bulkOf(pair[0]))
        std::swap(pair[0], pair[1]);
    if (agreesToPhysics(pair[0]))
        finish(newJointBetween(kind, pair[0], pair[1]), false);
}

void JointPlacer::finish(JointFigure joint, bool goesOn) {
    if (joint.other && !isReady(*joint.other) && !sameName(placed(*joint.other).object, placed(joint.body).object)) {
        Question question = physicsQuestion(toQt(placed(*joint.other).object));
        if (!joint.is("gear"))
            question.decline = tr("Join to the world instead");
        const Answer answer = ask(canvas_, question);
        if (answer == Answer::Cancel)
            return;
        if (answer == Answer::Decline)
            joint = newJoint(*joint.descriptor, joint.body, joint.anchor(), {std::nullopt, joint.otherAnchor()});
    }
    if (joint.is("gear") && !agreesToAxles(joint))
        return;
    Workspace& workspace = scene_.workspace();
    JointId made;
    workspace.apply(tr("Add joint"), [&](Project& draft) {
        made = addNewJoint(draft, workspace.catalogue(), scene_.id(), joint);
        return Status();
    });
    if (made)
        workspace.selection().select({.kind = Subject::Kind::Joint, .layout = scene_.id(), .joint = made});
    kind_ = goesOn ? joint.descriptor : nullptr;
    body_ = {};
}

bool JointPlacer::agreesToPhysics(const PicturedInstance& instance) {
    return isReady(instance) || ask(canvas_, physicsQuestion(toQt(placed(instance).object))) == Answer::Accept;
}

bool JointPlacer::agreesToAxles(const JointFigure& gear) {
    if (isMounted(*scene_.layout(), gear.body.id) && gear.other && isMounted(*scene_.layout(), gear.other->id))
        return true;
    return ask(canvas_,
               {.headline = tr("Each wheel of a gear needs an axle."),
                .details = tr("A wheel that has no revolute or prismatic joint yet will be pinned to the world "
                              "at its origin, so that it can turn."),
                .accept = tr("Add axles")}) == Answer::Accept;
}

} // namespace topple
