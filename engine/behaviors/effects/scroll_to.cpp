#include "base/portable_math.h"
#include "engine/behaviors/effects/effect_kinds.h"
#include "engine/behaviors/effects/holders.h"
#include "engine/behaviors/effects/measures.h"
#include "engine/behaviors/effects/stored.h"
#include "engine/objects/kinds.h"

namespace topple::effects {
namespace {

constexpr const char* kScrollToId = "ScrollTo";

struct ScrollFields {
    NumberField smoothing;
    NumberField enabled;
};

struct Shake {
    double magnitude = 0;
    double seconds = 0;
    bool fades = true;
    double elapsed = 0;

    static void members(auto& self, auto visit) {
        visit("magnitude", self.magnitude);
        visit("seconds", self.seconds);
        visit("fades", self.fades);
        visit("elapsed", self.elapsed);
    }
};

class Camera final : public Service {
public:
    std::optional<Shake> shake;

    void beginLayout(Runtime& /*runtime*/) override { shake.reset(); }
    // Before the instances' turn, in which anchors take their places in the view.
    void before(Runtime& runtime, Phase phase) override {
        if (phase != Phase::Look)
            return;
        follow(runtime);
        if (shake && runtime.clock.isInFrame && runtime.clock.dt > 0)
            advanceShake(runtime);
    }
    Data saved() const override { return storedForm(shake); }
    void restore(Runtime& /*runtime*/, const Data& saved) override {
        shake = fromStoredForm<std::optional<Shake>>(saved);
    }

private:
    void follow(Runtime& runtime) {
        Vec2 sum;
        double count = 0;
        double lag = 0; // The share of the way that is left for later frames.
        for (const Instance self : targets_.in(runtime.world)) {
            const auto& fields = std::any_cast<const ScrollFields&>(self.component().prepared);
            if (self[fields.enabled] == 0)
                continue;
            sum = sum + self.position();
            ++count;
            if (self[fields.smoothing] > 0 && runtime.clock.isInFrame)
                lag = std::max(lag, portable::exp(-runtime.dtOf(self) / self[fields.smoothing]));
        }
        View& view = runtime.world.view();
        if (count > 0)
            view.scrollTo(usable(sum / count + (view.centre() - sum / count) * lag));
    }

    void advanceShake(Runtime& runtime) {
        Vec2& offset = runtime.world.view().shake;
        if (hasPassed(shake->elapsed, shake->seconds)) {
            offset = {};
            return shake.reset();
        }
        const double reach = shake->magnitude * (shake->fades ? 1 - shake->elapsed / shake->seconds : 1);
        const Vec2 direction = unitVector(360 * runtime.random.fraction());
        offset = usable(direction * (reach * runtime.random.fraction()));
        shake->elapsed += runtime.clock.dt;
    }

    Holders targets_{kScrollToId};
};

} // namespace

KindDescriptor scrollToKind() {
    KindBuilder kind(
        {.id = kScrollToId,
         .name = TR("ScrollTo", "Scroll to"),
         .help =
             TR("ScrollTo", "Makes the view follow it, and can shake the view. With several, it looks between them."),
         .icon = "camera-video",
         .role = KindRole::Behavior,
         .category = category::kPlacing,
         .isOnePerObject = true});
    kind.service<Camera>("camera");
    const Phrase smoothingHelp =
        TR("ScrollTo", "About how many seconds the view trails behind it. With 0 it keeps up exactly.");
    const ScrollFields fields{kind.numberProperty({.id = "smoothing",
                                                   .label = TR("ScrollTo", "Smoothing"),
                                                   .help = smoothingHelp,
                                                   .fallback = 0,
                                                   .minimum = 0,
                                                   .step = 0.05}),
                              kind.enabledSwitch(TR("ScrollTo", "Whether the view follows it."))};
    kind.code().prepare = [fields](Blueprint& /*blueprint*/, const Fields& /*properties*/) { return std::any(fields); };

    kind.fieldExpression("Smoothing", smoothingHelp, fields.smoothing);
    kind.action({"set-smoothing", TR("ScrollTo", "Set smoothing"), TR("ScrollTo", "Set smoothing to {value} seconds"),
                 smoothingHelp},
                Parameters(parameter::number("value", TR("Effects", "Seconds"), "0.2")),
                [fields](Instance self, double seconds) { self[fields.smoothing] = std::max(0.0, seconds); });
    kind.action(
        {"shake", TR("ScrollTo", "Shake"), TR("ScrollTo", "Shake the view by {magnitude} pixels for {seconds} seconds"),
         TR("ScrollTo", "Jolts the view about, as an explosion would. Layers with no parallax keep still.")},
        Parameters(parameter::number("magnitude", TR("ScrollTo", "Pixels, at most"), "20"), secondsParameter("0.4"),
                   parameter::extra(parameter::flag("fade", TR("ScrollTo", "Die down")))),
        [](Runtime& runtime, Instance /*self*/, double magnitude, double seconds, bool fades) {
            runtime.service<Camera>().shake = Shake{magnitude, seconds, fades};
        });
    kind.condition({"is-shaking", TR("ScrollTo", "Is shaking"), TR("ScrollTo", "The view is shaking"),
                    TR("ScrollTo", "True until a shake has ended.")},
                   Parameters(),
                   [](Runtime& runtime, Instance /*self*/) { return runtime.service<Camera>().shake.has_value(); });
    return kind.finish();
}

} // namespace topple::effects
