#include "engine/objects/controls/control_input.h"

#include "engine/behaviors/effects/stored.h"
#include "engine/objects/controls/control.h"

namespace topple::controls {
namespace {

constexpr double kSecondsBeforeRepeat = 0.45;
constexpr double kSecondsBetweenRepeats = 0.035;
constexpr double kDoubleClickSeconds = 0.4;
constexpr double kDoubleClickReach = 8;

const Control& controlOf(Instance self) {
    return *Control::of(self.table.blueprint());
}

bool isShown(const World& world, Instance self) {
    return !self.isDestroyed() && self[Column::Visible] != 0 && world.layers()[self.layer()].takesPointer();
}

bool isUsable(const World& world, Instance self) {
    return isShown(world, self) && self[controlOf(self).enabled] != 0;
}

std::optional<Instance> findControl(World& world, const InstanceLink& link) {
    const auto found = link.find(world);
    return found && Control::of(found->table.blueprint()) != nullptr ? found : std::nullopt;
}

Vec2 pointOn(const World& world, Instance self, Vec2 inViewport) {
    const Vec2 point = toControl(self, world.view().toLayer(self.layer(), inViewport));
    return isFinite(point) ? point : Vec2{-1, -1};
}

bool isKeyHeld(const Runtime& runtime, const char* name) {
    return runtime.input.held.contains(keyNamed(name).value());
}

// As a page is read: row by row, where a row is all that start above the middle of its first.
std::vector<size_t> readingOrder(const World& world, const std::vector<Instance>& controls) {
    struct Stop {
        size_t index;
        Vec2 corner;
        double middle;
    };
    std::vector<Stop> stops;
    for (const Instance& self : controls) {
        const Vec2 corner = world.view().toViewport(self.layer(), self.placement().bounds().min);
        const double height = self.placement().bounds().size().y;
        stops.push_back(isFinite(corner) ? Stop{stops.size(), corner, corner.y + height / 2}
                                         : Stop{stops.size(), {}, 0});
    }
    std::stable_sort(stops.begin(), stops.end(), [](const Stop& a, const Stop& b) { return a.corner.y < b.corner.y; });
    for (auto row = stops.begin(); row != stops.end();) {
        const auto end =
            std::find_if(row + 1, stops.end(), [&](const Stop& stop) { return stop.corner.y > row->middle; });
        std::stable_sort(row, end, [](const Stop& a, const Stop& b) { return a.corner.x < b.corner.x; });
        row = end;
    }
    std::vector<size_t> order;
    order.reserve(stops.size());
    for (const Stop& stop : stops)
        order.push_back(stop.index);
    return order;
}

} // namespace

bool ControlInput::isHeld(Instance self) const {
    return std::any_of(holds_.begin(), holds_.end(), [&](const Hold& hold) { return hold.control.uid == self.uid(); });
}

void ControlInput::focus(Runtime& runtime, Instance self) {
    if (hasFocus(self) || !isUsable(runtime.world, self))
        return;
    dropFocus(runtime);
    // The events that this has run may have given it to another.
    if (focused_ || self.isDestroyed())
        return;
    focused_ = InstanceLink::to(self);
    controlOf(self).focusChanged(runtime, self, true);
    runtime.fire(kFocusGained, self);
}

void ControlInput::dropFocus(Runtime& runtime) {
    repeatingKey_.reset();
    const std::optional<InstanceLink> link = std::exchange(focused_, std::nullopt);
    if (const auto self = link ? findControl(runtime.world, *link) : std::nullopt) {
        controlOf(*self).focusChanged(runtime, *self, false);
        runtime.fire(kFocusLost, *self);
    }
}

std::vector<Instance> ControlInput::allControls(Runtime& runtime) {
    if (!types_) {
        types_.emplace();
        for (const Table& table : runtime.world.tables())
            if (Control::of(table.blueprint()) != nullptr)
                types_->push_back(table.blueprint().type);
    }
    std::vector<Instance> all;
    for (const TypeIndex type : *types_)
        for (Row row = 0; row < runtime.world.table(type).size(); ++row)
            all.push_back(runtime.world.instance(type, row));
    runtime.spend(20 * all.size());
    return all;
}

// Takes the focus from one that can no longer have it.
std::optional<Instance> ControlInput::focusedControl(Runtime& runtime) {
    const auto self = focused_ ? findControl(runtime.world, *focused_) : std::nullopt;
    if (self && isUsable(runtime.world, *self))
        return self;
    dropFocus(runtime);
    return std::nullopt;
}

std::optional<Instance> ControlInput::controlAt(Runtime& runtime, Vec2 inViewport) {
    std::optional<Instance> top;
    bool isOnPopup = false;
    for (const Instance& self : allControls(runtime)) {
        if (!isShown(runtime.world, self))
            continue;
        const Vec2 point = pointOn(runtime.world, self, inViewport);
        const std::optional<Bounds> popup = controlOf(self).popup(self);
        const bool isItsPopup = popup && isWithin(point, *popup);
        if (!isItsPopup && !isWithin(point, frameOf(self)))
            continue;
        if (!top || (self.layer() == top->layer() && isItsPopup != isOnPopup ? isItsPopup : isDrawnOver(self, *top))) {
            top.emplace(self);
            isOnPopup = isItsPopup;
        }
    }
    return top;
}

bool ControlInput::covers(Runtime& runtime, Instance instance, Vec2 inViewport) {
    const std::optional<Instance> control = controlAt(runtime, inViewport);
    return control && (isDrawnOver(*control, instance) ||
                       (controlOf(*control).popup(*control) && control->layer() == instance.layer()));
}

void ControlInput::take(Runtime& runtime, const InputEvent& event) {
    const auto* change = std::get_if<ButtonChange>(&event);
    if (const auto pointing = Pointing::in(runtime, event)) {
        point(runtime, *pointing);
    } else if (change != nullptr && std::holds_alternative<Key>(change->button)) {
        changeKey(runtime, std::get<Key>(change->button), change->isDown);
    } else if (const auto* typed = std::get_if<TypedText>(&event)) {
        if (const auto self = focusedControl(runtime))
            controlOf(*self).type(runtime, *self, typed->text);
    } else if (const auto* turn = std::get_if<WheelTurn>(&event); turn != nullptr && isUsableMeasure(turn->notches)) {
        if (const auto self = controlAt(runtime, runtime.input.pointer); self && isUsable(runtime.world, *self))
            controlOf(*self).turnWheel(*self, turn->notches);
    }
}

void ControlInput::point(Runtime& runtime, const Pointing& pointing) {
    isMouseInUse_ = !pointing.finger;
    const auto isIts = [&](const Hold& hold) { return hold.finger == pointing.finger; };
    const auto hold = std::find_if(holds_.begin(), holds_.end(), isIts);
    const auto self = hold != holds_.end() ? findControl(runtime.world, hold->control) : std::nullopt;
    const bool isHolding = self && isUsable(runtime.world, *self);
    if (isHolding && pointing.stage == TouchChange::Stage::Move) {
        hold->position = pointing.position;
        return controlOf(*self).drag(runtime, *self, pointOn(runtime.world, *self, pointing.position));
    }
    std::erase_if(holds_, isIts);
    if (pointing.stage == TouchChange::Stage::Start)
        press(runtime, pointing);
    else if (isHolding)
        release(runtime, *self, pointing.position);
}

void ControlInput::press(Runtime& runtime, const Pointing& pointing) {
    const std::optional<Instance> self = controlAt(runtime, pointing.position);
    if (const auto focused = focusedControl(runtime); focused && !(self && hasFocus(*self))) {
        const bool closesPopup = controlOf(*focused).popup(*focused).has_value();
        dropFocus(runtime);
        if (closesPopup)
            return;
    }
    if (!self || !isUsable(runtime.world, *self) || isHeld(*self))
        return;
    holds_.push_back({InstanceLink::to(*self), pointing.finger, pointing.position});
    if (controlOf(*self).isFocusedByPress())
        focus(runtime, *self);
    controlOf(*self).press(runtime, *self, pointOn(runtime.world, *self, pointing.position));
}

void ControlInput::release(Runtime& runtime, Instance self, Vec2 inViewport) {
    const Vec2 point = pointOn(runtime.world, self, inViewport);
    if (!controlOf(self).release(runtime, self, point) || self.isDestroyed())
        return;
    const Click click{self.uid(), runtime.clock.unscaledTime, inViewport};
    const bool isDouble = lastClick_ && lastClick_->control == click.control &&
                          click.time - lastClick_->time <= kDoubleClickSeconds &&
                          length(click.position - lastClick_->position) <= kDoubleClickReach;
    lastClick_ = isDouble ? std::nullopt : std::optional(click);
    runtime.fire(kClicked, self);
    if (isDouble && !self.isDestroyed()) {
        controlOf(self).doubleClick(runtime, self, point);
        runtime.fire(kDoubleClicked, self);
    }
}

void ControlInput::changeKey(Runtime& runtime, Key key, bool isDown) {
    if (isDown && repeatingKey_ != key) {
        const std::optional<InstanceLink> before = focused_;
        strike(runtime, key, false);
        // A key that has moved the focus does not go on to work the next control.
        const bool hasStayed = before && focused_ && before->uid == focused_->uid;
        repeatingKey_ = hasStayed ? std::optional(key) : std::nullopt;
        nextRepeatTime_ = runtime.clock.unscaledTime + kSecondsBeforeRepeat;
    } else if (!isDown && repeatingKey_ == key) {
        repeatingKey_.reset();
    }
}

void ControlInput::strike(Runtime& runtime, Key key, bool isRepeat) {
    const std::string& name = nameOf(key);
    if (name == "Tab" && !isRepeat && !isKeyHeld(runtime, "Alt"))
        return moveFocus(runtime, !isKeyHeld(runtime, "Shift"));
    const std::optional<Instance> self = focusedControl(runtime);
    if (!self)
        return;
    // Control with Alt is how some keyboards type a third character.
    const bool withControl =
        (isKeyHeld(runtime, "Control") || isKeyHeld(runtime, "Meta")) && !isKeyHeld(runtime, "Alt");
    if (controlOf(*self).pressKey(runtime, *self, {name, isKeyHeld(runtime, "Shift"), withControl, isRepeat}) ||
        isRepeat)
        return;
    if (name == "Escape")
        dropFocus(runtime);
    else if (name == "Up" || name == "Left" || name == "Down" || name == "Right")
        moveFocus(runtime, name == "Down" || name == "Right");
}

void ControlInput::moveFocus(Runtime& runtime, bool isForward) {
    std::vector<Instance> stops;
    for (const Instance& self : allControls(runtime))
        if (isUsable(runtime.world, self) && (self[controlOf(self).tabStop] != 0 || hasFocus(self)))
            stops.push_back(self);
    if (stops.empty())
        return;
    std::vector<size_t> order = readingOrder(runtime.world, stops);
    if (!isForward)
        std::reverse(order.begin(), order.end());
    const auto current = std::find_if(order.begin(), order.end(), [&](size_t index) { return hasFocus(stops[index]); });
    focus(runtime, stops[order.end() - current > 1 ? *(current + 1) : order.front()]);
}

void ControlInput::findHovered(Runtime& runtime) {
    const auto self = isMouseInUse_ ? controlAt(runtime, runtime.input.pointer) : std::nullopt;
    hovered_ = self && isUsable(runtime.world, *self) ? std::optional(self->uid()) : std::nullopt;
}

void ControlInput::before(Runtime& runtime, Phase phase) {
    if (phase != Phase::React)
        return;
    if (repeatingKey_ && !runtime.input.held.contains(*repeatingKey_))
        repeatingKey_.reset();
    if (repeatingKey_ && runtime.clock.unscaledTime >= nextRepeatTime_) {
        nextRepeatTime_ += kSecondsBetweenRepeats;
        strike(runtime, *repeatingKey_, true);
    }
    findHovered(runtime);
}

void ControlInput::after(Runtime& runtime, Phase phase) {
    if (phase != Phase::Look)
        return;
    World& world = runtime.world;
    focusedControl(runtime);
    std::erase_if(holds_, [&](const Hold& hold) {
        const auto self = findControl(world, hold.control);
        return !self || !isUsable(world, *self);
    });
    findHovered(runtime);
    for (const Instance& self : allControls(runtime)) {
        const Control& control = controlOf(self);
        const auto isOnIt = [&](const Hold& hold) {
            return hold.control.uid == self.uid() && isWithin(pointOn(world, self, hold.position), frameOf(self));
        };
        self[control.style.isHovered] = isHovered(self) ? 1 : 0;
        self[control.style.isPressed] = std::any_of(holds_.begin(), holds_.end(), isOnIt) ? 1 : 0;
        self[control.style.isFocused] = hasFocus(self) ? 1 : 0;
        control.hover(self,
                      isHovered(self) ? std::optional(pointOn(world, self, runtime.input.pointer)) : std::nullopt);
        control.prepareToDraw(runtime, self);
    }
}

Data ControlInput::saved() const {
    return storedForm(focused_);
}

void ControlInput::restore(Runtime& /*runtime*/, const Data& saved) {
    focused_ = fromStoredForm<std::optional<InstanceLink>>(saved);
    holds_.clear();
    lastClick_.reset();
    repeatingKey_.reset();
}

} // namespace topple::controls
