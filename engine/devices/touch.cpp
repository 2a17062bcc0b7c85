#include "engine/devices/device_kinds.h"
#include "engine/devices/fingers.h"
#include "engine/devices/pointing.h"

namespace topple {
namespace {

const Fingers& fingersOf(Runtime& runtime) {
    return runtime.service<Fingers>();
}

Parameter<double> touchIndex() {
    return parameter::number("index", TR("Touch", "Touch number"));
}

Vec2 velocityOfTouch(Runtime& runtime, double index) {
    const Finger* finger = fingersOf(runtime).at(index);
    return finger != nullptr ? finger->velocity() : Vec2{};
}

std::vector<Vec2> touchedPoints(Runtime& runtime) {
    std::vector<Vec2> points;
    for (const Finger& finger : fingersOf(runtime).all())
        points.push_back(finger.position);
    return points;
}

void declareOnObject(KindBuilder& touch, const Cause& cause, const About& about) {
    touch.trigger(cause, about, Parameters(parameter::object()), [](Runtime& runtime, Pickable type) {
        return pickUnder(runtime, type, {&fingersOf(runtime).current().position, 1});
    });
}

void declareTouching(KindBuilder& touch) {
    touch.trigger(kTouchStarted,
                  {"on-touch-start", TR("Touch", "On any touch start"), TR("Touch", "On any touch start"),
                   TR("Touch", "Runs once for each finger that comes down, anywhere.")});
    touch.trigger(kTouchEnded,
                  {"on-touch-end", TR("Touch", "On any touch end"), TR("Touch", "On any touch end"),
                   TR("Touch", "Runs once for each finger that is lifted. Its place and speed can still be read.")});
    declareOnObject(
        touch, kTouchStarted,
        {"on-object-touched", TR("Touch", "On object touched"), TR("Touch", "On {object} touched"),
         TR("Touch", "Runs once when a finger comes down on the object, and picks the instances under it.")});
    touch.condition({"is-in-touch", TR("Touch", "Is in touch"), TR("Touch", "The screen is being touched"),
                     TR("Touch", "True for as long as any finger is down.")},
                    Parameters(), [](Runtime& runtime) { return !fingersOf(runtime).all().empty(); });
    touch.custom(
        InstructionRole::Test,
        {"is-touching-object", TR("Touch", "Is touching object"), TR("Touch", "Is touching {object}"),
         TR("Touch",
            "True while any finger is on the object, and picks the instances that are touched: for buttons that steer.")},
        Parameters(parameter::object()), pointingTest(touchedPoints));
    declarePoint(
        touch,
        {.x =
             {"X",
              TR("Touch",
                 "The X in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended."),
              TR("Touch", "The touch's X on a layer that scrolls in its own way.")},
         .y =
             {"Y",
              TR("Touch",
                 "The Y in the layout of the touch that a trigger is about, or else of the first. With none, where the last one ended."),
              TR("Touch", "The touch's Y on a layer that scrolls in its own way.")},
         .point = [](Runtime& runtime, double /*index*/) {
             return std::optional(fingersOf(runtime).current().position);
         }});
    touch.expression(
        "ViewportX",
        TR("Touch", "How far the touch is from the left edge of the view, however that is scrolled or zoomed."),
        [](Runtime& runtime) { return fingersOf(runtime).current().position.x; });
    touch.expression(
        "ViewportY",
        TR("Touch", "How far the touch is from the top edge of the view, however that is scrolled or zoomed."),
        [](Runtime& runtime) { return fingersOf(runtime).current().position.y; });
}

void declareGestures(KindBuilder& touch) {
    touch.category(TR("Touch", "Gestures"));
    touch.trigger(kTapped, {"on-tap", TR("Touch", "On tap"), TR("Touch", "On tap"),
                            TR("Touch", "Runs when a finger is lifted within 0.35 seconds, and has hardly moved.")});
    declareOnObject(touch, kTapped,
                    {"on-object-tapped", TR("Touch", "On object tapped"), TR("Touch", "On {object} tapped"),
                     TR("Touch", "Runs on a tap on the object, and picks the instances under it.")});
    touch.trigger(
        kDoubleTapped,
        {"on-double-tap", TR("Touch", "On double tap"), TR("Touch", "On double tap"),
         TR("Touch", "Runs on a second tap in the same place within half a second. Both count as taps too.")});
    declareOnObject(touch, kDoubleTapped,
                    {"on-object-double-tapped", TR("Touch", "On object double-tapped"),
                     TR("Touch", "On {object} double-tapped"),
                     TR("Touch", "Runs on a double tap on the object, and picks the instances under it.")});
    touch.trigger(kTouchHeld, {"on-hold", TR("Touch", "On hold"), TR("Touch", "On hold"),
                               TR("Touch", "Runs once when a finger has stayed in its place for half a second.")});
    declareOnObject(
        touch, kTouchHeld,
        {"on-object-held", TR("Touch", "On object held"), TR("Touch", "On {object} held"),
         TR("Touch",
            "Runs once when a finger has stayed on the object for half a second, and picks the instances under it.")});
    touch.custom(
        InstructionRole::Test,
        {"compare-speed", TR("Touch", "Compare speed"), TR("Touch", "The speed of touch {index} {op} {value}"),
         TR("Touch",
            "Compares how fast a finger moves, in pixels of the view per second: to tell a swipe. The first touch is number 0.")},
        Parameters(touchIndex(), parameter::comparison(), parameter::number("value", TR("Touch", "Speed"), "300")),
        [](const InstructionBinding& binding) {
            const Operand speed =
                functionNode([](Runtime& runtime, double index) { return length(velocityOfTouch(runtime, index)); },
                             {binding.arguments[0].value});
            return testStep(compared(speed, binding.number(1), binding.arguments[2].value), binding.isInverted);
        });
    touch.expression("Speed", TR("Touch", "How fast the touch moves, in pixels of the view per second."),
                     [](Runtime& runtime) { return length(fingersOf(runtime).current().velocity()); });
    touch.expression(
        "Angle",
        TR("Touch", "The direction in which the touch moves, from 0 to 360 degrees: 0 is right and 90 is down."),
        [](Runtime& runtime) { return normalized(angleOf(fingersOf(runtime).current().velocity())); });
}

void declareSeveralFingers(KindBuilder& touch) {
    touch.category(TR("Touch", "Several fingers"));
    const auto isThatTouch = [](Runtime& runtime, double index) {
        return std::floor(index) == static_cast<double>(fingersOf(runtime).currentIndex());
    };
    const Phrase index = TR("Touch", "number");
    touch.trigger(
        kTouchStarted,
        {"on-nth-touch-start", TR("Touch", "On numbered touch start"), TR("Touch", "On touch {index} start"),
         TR("Touch",
            "Runs when a finger comes down while this many others are down: 0 is the first finger, and 1 the second.")},
        Parameters(touchIndex()), isThatTouch);
    touch.trigger(kTouchEnded,
                  {"on-nth-touch-end", TR("Touch", "On numbered touch end"), TR("Touch", "On touch {index} end"),
                   TR("Touch", "Runs when the finger with this number is lifted. The later ones then move up by one.")},
                  Parameters(touchIndex()), isThatTouch);
    touch.condition(
        {"has-nth-touch", TR("Touch", "Has numbered touch"), TR("Touch", "Has touch {index}"),
         TR("Touch", "True while there is a touch with this number: 1 means that at least two fingers are down.")},
        Parameters(touchIndex()),
        [](Runtime& runtime, double number) { return fingersOf(runtime).at(number) != nullptr; });
    touch.expression("Count", TR("Touch", "How many fingers are down."),
                     [](Runtime& runtime) { return fingersOf(runtime).all().size(); });
    touch.expression("Index", TR("Touch", "The number of the touch that a trigger is about, from 0."),
                     [](Runtime& runtime) { return fingersOf(runtime).currentIndex(); });
    touch.expression(
        "ID",
        TR("Touch",
           "A number for the touch that stays the same from its start to its end, and that no other touch has."),
        [](Runtime& runtime) { return fingersOf(runtime).current().id; });
    touch.expression(
        "IndexOf", TR("Touch", "The number that the touch with this ID has now, or -1 once it has ended."),
        [](Runtime& runtime, double id) {
            const std::vector<Finger>& all = fingersOf(runtime).all();
            const auto found =
                std::find_if(all.begin(), all.end(), [id](const Finger& finger) { return finger.id == id; });
            return found != all.end() ? found - all.begin() : -1;
        },
        TR("Touch", "ID"));
    declarePoint(touch,
                 {.x = {"XAt", TR("Touch", "The X in the layout of the touch with this number, or 0 if there is none."),
                        TR("Touch", "That touch's X on a layer that scrolls in its own way.")},
                  .y = {"YAt", TR("Touch", "The Y in the layout of the touch with this number, or 0 if there is none."),
                        TR("Touch", "That touch's Y on a layer that scrolls in its own way.")},
                  .index = index,
                  .point = [](Runtime& runtime, double number) {
                      const Finger* finger = fingersOf(runtime).at(number);
                      return finger != nullptr ? std::optional(finger->position) : std::nullopt;
                  }});
    touch.expression(
        "SpeedAt", TR("Touch", "How fast the touch with this number moves, in pixels of the view per second."),
        [](Runtime& runtime, double number) { return length(velocityOfTouch(runtime, number)); }, index);
    touch.expression(
        "AngleAt", TR("Touch", "The direction in which the touch with this number moves, from 0 to 360 degrees."),
        [](Runtime& runtime, double number) { return normalized(angleOf(velocityOfTouch(runtime, number))); }, index);
}

} // namespace

KindDescriptor touchKind() {
    KindBuilder touch(
        {.id = "Touch",
         .name = TR("Touch", "Touch"),
         .help =
             TR("Touch",
                "Fingers on a touch screen. The left mouse button counts as a finger, so these events work with both."),
         .icon = "hand-index-thumb",
         .role = KindRole::AlwaysThere});
    touch.service<Fingers>("touch");
    declareTouching(touch);
    declareGestures(touch);
    declareSeveralFingers(touch);
    return touch.finish();
}

} // namespace topple
