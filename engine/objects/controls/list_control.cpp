#include "engine/objects/controls/list_control.h"

namespace topple::controls {
namespace {

constexpr double kRowsInPopup = 8;
constexpr double kListMargin = 4;
constexpr double kSwipeDistance = 8;

// The parts of a list, after those of its panel.
enum ListPart : size_t { HeadText = Style::kFirstFreePart, Chevron, Shadow, PopupEdge, PopupFill, Thumb, FirstRow };

} // namespace

ListItems ListItems::restored(const Data& saved) {
    ListItems made;
    const auto add = [&made](std::string_view text) {
        if (made.texts.size() < kMost)
            made.texts.emplace_back(text.substr(0, byteOfCharacter(text, kMaxLabelCharacters)));
    };
    for (const Data& item : saved.list())
        add(item.text());
    for (std::string_view rest = saved.text(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        add(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line);
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    return made;
}

size_t ListItems::bytes() const {
    size_t total = texts.size() * sizeof(std::string);
    for (const std::string& text : texts)
        total += text.size();
    return total;
}

void ListControl::declareWorkingFields(KindBuilder& kind) {
    scroll_ = kind.numberField("scroll");
    openHeight_ = kind.numberField("openHeight");
    highlighted_ = kind.numberField("highlighted");
    hoveredRow_ = kind.numberField("hoveredRow");
    gesture_ = kind.numberField("gesture");
    grip_ = kind.numberField("grip");
}

std::optional<size_t> ListControl::itemAt(Instance self, double index) const {
    return index >= 0 && index < countOf(self) ? std::optional(static_cast<size_t>(index)) : std::nullopt;
}

void ListControl::select(Instance self, double index) const {
    self[selected] = itemAt(self, index) ? std::floor(index) : -1;
    reveal(self, self[selected]);
}

double ListControl::rowHeightOf(Instance self) const {
    return std::round(style.of(self).font.fontSize * 1.75);
}

std::optional<Bounds> ListControl::popup(Instance self) const {
    const double height = self[openHeight_];
    if (height == 0)
        return std::nullopt;
    const Vec2 size = frameOf(self).max;
    const double top = height > 0 ? size.y + kListMargin : height - kListMargin;
    return Bounds{{0, top}, {size.x, top + std::abs(height)}};
}

std::optional<ScrollBar> ListControl::rowsOf(Instance self) const {
    const std::optional<Bounds> area = self[isListBox] != 0 ? frameOf(self) : popup(self);
    if (!area)
        return std::nullopt;
    return ScrollBar{inset(*area, kListMargin), countOf(self) * rowHeightOf(self)};
}

double ListControl::rowAt(Instance self, Vec2 point) const {
    const std::optional<ScrollBar> rows = rowsOf(self);
    if (!rows || !isWithin(point, rows->area) || rows->holds(point))
        return -1;
    const double row = std::floor((point.y - rows->area.min.y + rows->clamped(self[scroll_])) / rowHeightOf(self));
    return itemAt(self, row) ? row : -1;
}

void ListControl::reveal(Instance self, double index) const {
    if (const std::optional<ScrollBar> rows = rowsOf(self); rows && itemAt(self, index))
        self[scroll_] = rows->revealing(self[scroll_], index * rowHeightOf(self), (index + 1) * rowHeightOf(self));
}

void ListControl::draw(Instance self, Painter& painter) const {
    const Style look = style.of(self);
    const Bounds frame = frameOf(self);
    look.panel(painter, frame, look.fill);
    if (self[isListBox] != 0)
        return drawRows(self, painter, look);
    const double arm = look.font.fontSize * 0.28;
    const Vec2 middle{frame.max.x - look.padding() - arm, frame.max.y / 2};
    const double dip = popup(self) ? -arm / 2 : arm / 2;
    painter.line(Chevron, {middle + Vec2{-arm, -dip}, middle + Vec2{0, dip}, middle + Vec2{arm, -dip}},
                 mixed(look.ink, look.fill, 0.25), arm / 2.5);
    Bounds label = inset(frame, look.padding(), 1);
    label.max.x = std::max(label.min.x, label.max.x - 3 * arm);
    if (const auto index = selectionOf(self))
        painter.text(HeadText, label, look.ink, look.block(self[items].texts[*index]));
}

void ListControl::drawPopup(Instance self, Painter& painter) const {
    const Style look = style.of(self);
    const Bounds area = popup(self).value();
    painter.box(Shadow, moved(inset(area, -2), {0, 2}), {0, 0, 0, 30}, look.radius + 2);
    painter.box(PopupEdge, area, mixed(look.fill, look.ink, 0.28), look.radius);
    painter.box(PopupFill, inset(area, 1), look.fill, look.radius - 1);
    drawRows(self, painter, look);
}

void ListControl::drawRows(Instance self, Painter& painter, const Style& look) const {
    const ScrollBar rows = rowsOf(self).value();
    const double scroll = rows.clamped(self[scroll_]);
    const double height = rowHeightOf(self);
    const double right =
        std::max(rows.area.min.x, rows.area.max.x - (rows.most() > 0 ? ScrollBar::kWidth - kListMargin : 0));
    for (auto index = itemAt(self, scroll / height); index; index = itemAt(self, static_cast<double>(*index + 1))) {
        const double top = rows.area.min.y + static_cast<double>(*index) * height - scroll;
        if (top >= rows.area.max.y)
            break;
        const Bounds shown{{rows.area.min.x, std::max(top, rows.area.min.y)},
                           {right, std::min(top + height, rows.area.max.y)}};
        const bool isSelected = index == selectionOf(self);
        if (isSelected || index == itemAt(self, self[highlighted_] - 1))
            painter.box(FirstRow + 2 * *index, shown, isSelected ? look.accent : faded(look.accent, 0.16),
                        look.radius - 2);
        TextBlock block = look.block(self[items].texts[*index]);
        // A row that is cut off keeps its text in the middle of its whole height.
        block.scroll.y = (shown.min.y + shown.max.y) / 2 - (top + height / 2);
        painter.text(FirstRow + 2 * *index + 1, inset(shown, std::max(0.0, look.padding() - kListMargin), 0),
                     isSelected ? legibleOn(look.accent) : look.ink, std::move(block));
    }
    rows.draw(painter, Thumb, scroll, look);
}

void ListControl::focusChanged(Runtime& /*runtime*/, Instance self, bool /*hasFocus*/) const {
    self[openHeight_] = 0;
}

void ListControl::prepareToDraw(Runtime& /*runtime*/, Instance self) const {
    // As when it has come back with its layout.
    if (self[style.isFocused] == 0)
        self[openHeight_] = 0;
}

// A mouse that rests on a row leaves the highlight to the keys.
void ListControl::hover(Instance self, std::optional<Vec2> point) const {
    const double row = (point ? rowAt(self, *point) : -1) + 1;
    if (std::exchange(self[hoveredRow_], row) != row && (row > 0 || !popup(self)))
        self[highlighted_] = row;
}

// Downward, unless it does not fit there and there is more room above.
void ListControl::open(Runtime& runtime, Instance self) const {
    const Bounds view = runtime.world.view().visibleArea(self.layer());
    const Bounds own = self.placement().bounds();
    const double below = view.max.y - own.max.y;
    const double above = own.min.y - view.min.y;
    const double row = rowHeightOf(self);
    const double wanted = std::min(countOf(self), kRowsInPopup);
    const auto rowsIn = [&](double room) { return std::min(wanted, std::floor((room - 3 * kListMargin) / row)); };
    const bool isUpward = rowsIn(above) > rowsIn(below);
    const double height = std::max(1.0, rowsIn(isUpward ? above : below)) * row + 2 * kListMargin;
    self[openHeight_] = isUpward ? -height : height;
    self[highlighted_] = self[selected] + 1;
    reveal(self, self[selected]);
}

void ListControl::choose(Runtime& runtime, Instance self, double index) const {
    const std::optional<size_t> before = selectionOf(self);
    self[openHeight_] = 0;
    if (itemAt(self, index))
        select(self, index);
    if (selectionOf(self) != before)
        runtime.fire(kSelectionChanged, self);
}

void ListControl::press(Runtime& runtime, Instance self, Vec2 point) const {
    if (self[isListBox] == 0 && isWithin(point, frameOf(self))) {
        begin(self, Gesture::OnHead);
        if (std::exchange(self[openHeight_], 0) == 0)
            open(runtime, self);
    } else if (const std::optional<ScrollBar> rows = rowsOf(self)) {
        begin(self, rows->holds(point) ? Gesture::OnScrollBar : Gesture::OnRow);
        self[grip_] = point.y + rows->clamped(self[scroll_]);
        drag(runtime, self, point);
    }
}

void ListControl::drag(Runtime& /*runtime*/, Instance self, Vec2 point) const {
    const std::optional<ScrollBar> rows = rowsOf(self);
    if (!rows || rows->most() <= 0)
        return;
    if (isIn(self, Gesture::OnRow) && std::abs(self[grip_] - point.y - rows->clamped(self[scroll_])) > kSwipeDistance)
        begin(self, Gesture::Swiping);
    if (isIn(self, Gesture::Swiping))
        self[scroll_] = rows->clamped(self[grip_] - point.y);
    else if (isIn(self, Gesture::OnScrollBar))
        self[scroll_] = rows->scrollAt(point);
}

bool ListControl::release(Runtime& runtime, Instance self, Vec2 point) const {
    if (isIn(self, Gesture::Swiping) || isIn(self, Gesture::OnScrollBar))
        return false;
    const double row = rowAt(self, point);
    if (row >= 0)
        choose(runtime, self, row);
    return row >= 0 || isWithin(point, frameOf(self));
}

void ListControl::turnWheel(Instance self, double notches) const {
    if (const std::optional<ScrollBar> rows = rowsOf(self))
        self[scroll_] = rows->clamped(rows->clamped(self[scroll_]) - notches * 2 * rowHeightOf(self));
}

double ListControl::cursorOf(Instance self) const {
    const double cursor = popup(self) ? self[highlighted_] - 1 : self[selected];
    return itemAt(self, cursor) ? std::floor(cursor) : -1;
}

void ListControl::moveCursor(Runtime& runtime, Instance self, double index) const {
    const double row = std::min(std::max(index, 0.0), countOf(self) - 1);
    if (!popup(self))
        return choose(runtime, self, row);
    self[highlighted_] = row + 1;
    reveal(self, row);
}

bool ListControl::pressKey(Runtime& runtime, Instance self, const KeyStroke& stroke) const {
    const std::string_view key = stroke.key;
    const std::optional<ScrollBar> rows = rowsOf(self);
    const double page = rows ? std::max(1.0, std::floor(rows->area.size().y / rowHeightOf(self))) : kRowsInPopup;
    if (key == "Up" || key == "Down")
        moveCursor(runtime, self, cursorOf(self) + (key == "Up" ? -1 : 1));
    else if (key == "PageUp" || key == "PageDown")
        moveCursor(runtime, self, cursorOf(self) + (key == "PageUp" ? -page : page));
    else if (key == "Home" || key == "End")
        moveCursor(runtime, self, key == "Home" ? 0 : countOf(self));
    else if (popup(self) && (stroke.confirms() || key == "Escape"))
        choose(runtime, self, key == "Escape" ? -1 : cursorOf(self));
    else if (stroke.confirms() && self[isListBox] == 0)
        open(runtime, self);
    else
        return false;
    return true;
}

// A letter goes to the next item that starts with it.
void ListControl::type(Runtime& runtime, Instance self, const std::string& text) const {
    const auto initialOf = [](std::string_view words) { return lowerCase(words.substr(0, byteOfCharacter(words, 1))); };
    const std::string typed = initialOf(trimmed(text));
    const size_t count = self[items].texts.size();
    runtime.spend(10 * count);
    for (size_t step = 0; step < count && !typed.empty(); ++step) {
        const size_t index = (static_cast<size_t>(cursorOf(self) + 1) + step) % count;
        if (initialOf(self[items].texts[index]) == typed)
            return moveCursor(runtime, self, static_cast<double>(index));
    }
}

} // namespace topple::controls
