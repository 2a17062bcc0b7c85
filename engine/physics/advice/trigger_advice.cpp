#include "engine/physics/advice/trigger_advice.h"

#include "engine/events/binding.h"
#include "engine/physics/physics_causes.h"

namespace topple {
namespace {

class PossiblePair {
public:
    PossiblePair(const ObjectSymbol& self, const ObjectSymbol& other, const BodySurvey& survey)
        : self_(survey.of(self)),
          other_(survey.of(other)),
          ours_(survey.surfacesOf(self)),
          theirs_(survey.surfacesOf(other)) {}

    std::optional<Phrase> whyNoCollision() const {
        if (!self_.types.contains(BodyType::Dynamic) && !other_.types.contains(BodyType::Dynamic))
            return TR(
                "Physics",
                "This can never fire: a contact needs a dynamic body, and neither {0} nor {1} is one. Use “On overlap start”.");
        if (!self_.sensors.contains(false) || !other_.sensors.contains(false))
            return TR(
                "Physics",
                "This can never fire: one of {0} and {1} is a sensor, which collides with nothing. Use “On overlap start”.");
        if (!any([](const Surface& a, const Surface& b) { return collides(a, b); }))
            return TR("Physics", "This can never fire: the collision filters of {0} and {1} keep them from colliding.");
        return std::nullopt;
    }

    std::optional<Phrase> whyNoContact() const {
        if (const std::optional<Phrase> reason = whyNoCollision())
            return reason;
        return any([](const Surface& a, const Surface& b) { return collides(a, b) && a.isNotifiedOf(b); })
                   ? std::nullopt
                   : std::optional(kNotNotified);
    }

    std::optional<Phrase> whyNoOverlap() const {
        if (self_.types == std::set{BodyType::Fixed} && other_.types == std::set{BodyType::Fixed})
            return TR("Physics", "This can never fire: {0} and {1} are both fixed. Make the one that moves kinematic.");
        if (!any([](const Surface& a, const Surface& b) { return a.isNotifiedOf(b); }))
            return kNotNotified;
        const bool mayPass =
            self_.mayPassThrough || other_.mayPassThrough || (mayNotBeDynamic(self_) && mayNotBeDynamic(other_));
        if (!mayPass && !any([](const Surface& a, const Surface& b) { return !collides(a, b) && a.isNotifiedOf(b); }))
            return TR(
                "Physics",
                "This can never fire: {0} and {1} collide, so they do not overlap. Use “On contact start”, or make one a sensor.");
        return std::nullopt;
    }

    std::optional<Phrase> whyNeverInside() const {
        if (other_.sensors.contains(true))
            return std::nullopt;
        return TR("Physics", "This can never fire: {0} can only be inside a sensor, and {1} has none.");
    }

private:
    static constexpr Phrase kNotNotified = TR(
        "Physics",
        "This can never fire: {0} is not notified of {1}. Give {0} a collision filter with that group under Notify.");

    static bool mayNotBeDynamic(const PossibleBody& body) { return body.types != std::set{BodyType::Dynamic}; }

    template <class Test>
    bool any(Test test) const {
        return std::any_of(ours_.begin(), ours_.end(), [&](const Surface& a) {
            return std::any_of(theirs_.begin(), theirs_.end(), [&](const Surface& b) { return test(a, b); });
        });
    }

    const PossibleBody& self_;
    const PossibleBody& other_;
    std::vector<Surface> ours_;
    std::vector<Surface> theirs_;
};

using PairQuestion = std::optional<Phrase> (PossiblePair::*)() const;

PairQuestion questionFor(const Cause* given) {
    using namespace cause;
    if (given == &kAboutToCollide)
        return &PossiblePair::whyNoCollision;
    if (given == &kContactStarted || given == &kContactLasted || given == &kContactLost)
        return &PossiblePair::whyNoContact;
    if (given == &kOverlapStarted || given == &kOverlapEnded)
        return &PossiblePair::whyNoOverlap;
    return given == &kWentInside || given == &kWentOutside ? &PossiblePair::whyNeverInside : nullptr;
}

} // namespace

std::optional<Message> whyItCannotFire(const CheckedInstruction& trigger, const BodySurvey& survey) {
    const PairQuestion question =
        questionFor(static_cast<const InstructionCode&>(*trigger.descriptor->implementation).cause);
    if (question == nullptr)
        return std::nullopt;
    const ObjectSymbol& other = *trigger.arguments[0].object;
    if (survey.of(other).types.empty())
        return Message(
            TR("Physics", "This can never fire, because {0} has no Physics. Give it that, or use “On collision”."),
            other.name);
    const std::optional<Phrase> reason = (PossiblePair(*trigger.object, other, survey).*question)();
    return reason ? std::optional(Message(*reason, trigger.object->name, other.name)) : std::nullopt;
}

} // namespace topple
