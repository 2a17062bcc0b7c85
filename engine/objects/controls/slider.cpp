#include "engine/objects/controls/control.h"
#include "engine/objects/controls/control_kinds.h"
#include "engine/objects/kinds.h"

namespace topple::controls {
namespace {

constexpr Cause kSliding;
constexpr Cause kSlid;

// Along the longer side. An upright one has its minimum at the bottom.
struct SliderTrack {
    Vec2 start;
    Vec2 end;
    double knob = 0;

    explicit SliderTrack(Instance self) {
        const Vec2 size = frameOf(self).max;
        knob = std::min(size.x, size.y);
        const bool isUpright = size.y > size.x;
        start = isUpright ? Vec2{size.x / 2, size.y - knob / 2} : Vec2{knob / 2, size.y / 2};
        end = size - start;
    }

    Vec2 at(double share) const { return start + (end - start) * share; }
    double shareAt(Vec2 point) const {
        const Vec2 along = end - start;
        return along != Vec2{} ? std::clamp(dot(point - start, along) / dot(along, along), 0.0, 1.0) : 0;
    }
    Bounds upTo(double share) const {
        Bounds line;
        line.include(start);
        line.include(at(share));
        return inset(line, -std::max(1.0, knob / 7));
    }
};

class SliderControl final : public Control {
public:
    NumberField wanted; // Kept as it was given, so that the range can be set after the value.
    NumberField minimum;
    NumberField maximum;
    NumberField step;
    NumberField valueAtPress;

    double valueOf(Instance self) const {
        const double least = self[minimum];
        if (self[wanted] >= self[maximum])
            return std::max(least, self[maximum]);
        double value = self[wanted];
        if (const double steps = std::round((value - least) / self[step]); self[step] > 0 && std::isfinite(steps))
            value = least + steps * self[step];
        // Three steps of 0.1 must equal 0.3.
        if (std::abs(value) < 1e5)
            value = std::round(value * 1e10) / 1e10;
        return std::max(least, std::min(value, self[maximum]));
    }

    void draw(Instance self, Painter& painter) const override {
        Style look = style.of(self);
        const SliderTrack track(self);
        const double share = rangeOf(self) > 0 ? (valueOf(self) - self[minimum]) / rangeOf(self) : 0;
        const Bounds knob = squareAround(track.at(share), track.knob);
        painter.box(Style::kFirstFreePart, track.upTo(1), mixed(look.fill, look.ink, 0.22), look.radius);
        painter.box(Style::kFirstFreePart + 1, track.upTo(share), look.accent, look.radius);
        painter.box(Style::kFirstFreePart + 2, moved(knob, {0, 1.5}), {0, 0, 0, 36}, look.radius);
        look.panel(painter, knob, look.fill);
        const double rim = look.isPressed ? 0.32 : (look.isHovered ? 0.2 : 0.27);
        painter.box(Style::kFirstFreePart + 3, inset(knob, track.knob * rim), look.accent, look.radius / 2);
    }

    void press(Runtime& runtime, Instance self, Vec2 point) const override {
        self[valueAtPress] = valueOf(self);
        drag(runtime, self, point);
    }

    void drag(Runtime& runtime, Instance self, Vec2 point) const override {
        slideTo(runtime, self, self[minimum] + SliderTrack(self).shareAt(point) * rangeOf(self));
    }

    bool release(Runtime& runtime, Instance self, Vec2 point) const override {
        drag(runtime, self, point);
        if (valueOf(self) != self[valueAtPress])
            runtime.fire(kSlid, self);
        return Control::release(runtime, self, point);
    }

    bool pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const override {
        const std::optional<double> change = changeFor(self, stroke.key);
        if (change && slideTo(runtime, self, valueOf(self) + *change))
            runtime.fire(kSlid, self);
        return change.has_value();
    }

private:
    double rangeOf(Instance self) const { return std::max(0.0, self[maximum] - self[minimum]); }

    std::optional<double> changeFor(Instance self, std::string_view key) const {
        const double small = self[step] > 0 ? self[step] : rangeOf(self) / 100;
        const double sign = key == "Left" || key == "Down" || key == "PageDown" || key == "Home" ? -1 : 1;
        if (key == "Left" || key == "Right" || key == "Up" || key == "Down")
            return sign * small;
        if (key == "PageUp" || key == "PageDown")
            return sign * std::max(small, rangeOf(self) / 10);
        return key == "Home" || key == "End" ? std::optional(sign * 2 * rangeOf(self)) : std::nullopt;
    }

    // False if that changes nothing.
    bool slideTo(Runtime& runtime, Instance self, double value) const {
        const double before = valueOf(self);
        self[wanted] = value;
        self[wanted] = valueOf(self);
        if (valueOf(self) == before)
            return false;
        runtime.fire(kSliding, self);
        return true;
    }
};

NumberField declareSliderNumber(KindBuilder& kind, const char* id, Phrase label, int fallback, const About& setter) {
    const NumberField field =
        kind.numberProperty({.id = id, .label = label, .help = setter.help, .fallback = fallback});
    const std::string written = std::to_string(fallback);
    kind.action(setter, Parameters(parameter::number("value", label, written.c_str())),
                [field](Instance self, double value) { self[field] = value; });
    return field;
}

} // namespace

KindDescriptor sliderKind() {
    KindBuilder kind(
        {.id = "Slider",
         .name = TR("Slider", "Slider"),
         .help =
             TR("Slider",
                "A knob that the player drags to choose a number, such as the volume. A tall one slides up and down."),
         .icon = "sliders",
         .category = category::kControls,
         .suggestedSize = {200, 24}});
    const auto slider = std::make_shared<SliderControl>();
    const Phrase valueHelp = TR("Slider", "The number that the knob stands at. It keeps to the range and the steps.");
    const Phrase minimumHelp = TR("Slider", "The value at the left end, or at the bottom.");
    const Phrase maximumHelp = TR("Slider", "The value at the right end, or at the top.");
    const Phrase stepHelp = TR("Slider", "How far apart the values are that it stops at. With 0 it stops anywhere.");
    slider->wanted =
        declareSliderNumber(kind, "value", TR("Parameters", "Value"), 50,
                            {"set-value", TR("Slider", "Set value"), TR("Slider", "Set value to {value}"), valueHelp});
    slider->minimum = declareSliderNumber(
        kind, "minimum", TR("Slider", "Minimum"), 0,
        {"set-minimum", TR("Slider", "Set minimum"), TR("Slider", "Set minimum to {value}"), minimumHelp});
    slider->maximum = declareSliderNumber(
        kind, "maximum", TR("Slider", "Maximum"), 100,
        {"set-maximum", TR("Slider", "Set maximum"), TR("Slider", "Set maximum to {value}"), maximumHelp});
    slider->step =
        declareSliderNumber(kind, "step", TR("Slider", "Step"), 1,
                            {"set-step", TR("Slider", "Set step"), TR("Slider", "Set step to {value}"), stepHelp});
    slider->valueAtPress = kind.numberField("valueAtPress");

    kind.expression("Value", valueHelp, [slider](Instance self) { return slider->valueOf(self); });
    kind.fieldExpression("Minimum", minimumHelp, slider->minimum);
    kind.fieldExpression("Maximum", maximumHelp, slider->maximum);
    kind.fieldExpression("Step", stepHelp, slider->step);
    kind.trigger(kSliding, {"on-changing", TR("Slider", "On changing"), TR("Slider", "On changing"),
                            TR("Slider", "Runs for each new value while the player moves the knob.")});
    kind.trigger(kSlid,
                 {"on-changed", TR("Slider", "On changed"), TR("Slider", "On changed"),
                  TR("Slider", "Runs when the player lets go of the knob at a new value, or moves it with a key.")});
    kind.comparison({"compare-value", TR("Slider", "Compare value"), TR("Slider", "Value is {op} {value}"),
                     TR("Slider", "Keeps the instances whose value passes the test.")},
                    "Value");
    return finishControl(kind, slider, ShowsText::No);
}

} // namespace topple::controls
