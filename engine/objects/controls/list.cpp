#include "engine/objects/controls/control_kinds.h"
#include "engine/objects/controls/list_control.h"
#include "engine/objects/kinds.h"

namespace topple::controls {
namespace {

using SharedList = std::shared_ptr<const ListControl>;

Parameter<double> itemIndex() {
    return parameter::number("index", TR("List", "Item number, from 0"));
}

Parameter<std::string> itemText() {
    return parameter::text("text", TR("Text", "Text"));
}

std::string itemFrom(Runtime& runtime, const std::string& text) {
    std::string item = firstCharacters(runtime, text, kMaxLabelCharacters);
    std::replace(item.begin(), item.end(), '\n', ' ');
    return item;
}

[[noreturn]] void haltForTooManyItems() {
    throw GameHalt{
        {TR("List", "A list grew to more than {0} items, so the game was stopped."), std::to_string(ListItems::kMost)}};
}

// The same item stays selected. A drop-down shows its first as soon as it has one.
void insertItem(Runtime& runtime, Instance self, const ListControl& list, double index, const std::string& text) {
    std::vector<std::string>& texts = self[list.items].texts;
    if (texts.size() >= ListItems::kMost)
        haltForTooManyItems();
    const size_t at = list.itemAt(self, std::max(0.0, index)).value_or(texts.size());
    runtime.spend(texts.size() - at);
    runtime.noteGrowth(sizeof(std::string));
    if (const auto selection = list.selectionOf(self))
        self[list.selected] += *selection >= at ? 1 : 0;
    else
        self[list.selected] = texts.empty() && self[list.isListBox] == 0 ? 0 : -1;
    texts.insert(texts.begin() + static_cast<std::ptrdiff_t>(at), itemFrom(runtime, text));
}

void removeItem(Runtime& runtime, Instance self, const ListControl& list, double index) {
    const std::optional<size_t> at = list.itemAt(self, index);
    if (!at)
        return;
    std::vector<std::string>& texts = self[list.items].texts;
    runtime.spend(texts.size() - *at);
    const std::optional<size_t> selection = list.selectionOf(self);
    texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(*at));
    if (selection == at)
        list.select(self, self[list.isListBox] != 0 ? -1 : std::min(index, static_cast<double>(texts.size()) - 1));
    else if (selection > at)
        self[list.selected] -= 1;
}

void replaceItems(Runtime& runtime, Instance self, const ListControl& list, const std::string& lines) {
    runtime.spendOnText(lines.size());
    const auto breaks = static_cast<size_t>(std::count(lines.begin(), lines.end(), '\n'));
    if (breaks + (lines.ends_with('\n') ? 0 : 1) > ListItems::kMost)
        haltForTooManyItems();
    runtime.noteGrowth(breaks * sizeof(std::string));
    self[list.items] = ListItems::restored(lines);
    list.select(self, self[list.isListBox] != 0 ? -1 : 0);
}

void declareListActions(KindBuilder& kind, const SharedList& list) {
    kind.action({"set-selection", TR("List", "Select item"), TR("List", "Select item {index}"),
                 TR("List", "Selects it and scrolls to it, without running On selection changed. -1 selects nothing.")},
                Parameters(itemIndex()), [list](Instance self, double index) { list->select(self, index); });
    kind.action({"add-item", TR("List", "Add item"), TR("List", "Add item {text}"), TR("List", "Adds it at the end.")},
                Parameters(itemText()), [list](Runtime& runtime, Instance self, const std::string& text) {
                    insertItem(runtime, self, *list, HUGE_VAL, text);
                });
    kind.action({"insert-item", TR("List", "Insert item"), TR("List", "Insert item {text} at {index}"),
                 TR("List", "Adds it before the item that has this number now.")},
                Parameters(itemIndex(), itemText()),
                [list](Runtime& runtime, Instance self, double index, const std::string& text) {
                    insertItem(runtime, self, *list, index, text);
                });
    kind.action({"set-item-text", TR("List", "Set item text"), TR("List", "Set item {index} to {text}"),
                 TR("List", "Changes what one item says.")},
                Parameters(itemIndex(), itemText()),
                [list](Runtime& runtime, Instance self, double index, const std::string& text) {
                    if (const auto at = list->itemAt(self, index))
                        self[list->items].texts[*at] = itemFrom(runtime, text);
                });
    kind.action({"remove-item", TR("List", "Remove item"), TR("List", "Remove item {index}"),
                 TR("List", "Those after it move up.")},
                Parameters(itemIndex()),
                [list](Runtime& runtime, Instance self, double index) { removeItem(runtime, self, *list, index); });
    kind.action({"set-items", TR("List", "Set all items"), TR("List", "Set the items to the lines of {text}"),
                 TR("List", "Replaces its items with one for each line of a text.")},
                Parameters(itemText()), [list](Runtime& runtime, Instance self, const std::string& lines) {
                    replaceItems(runtime, self, *list, lines);
                });
    kind.action({"clear", TR("List", "Clear"), TR("List", "Remove all items"), TR("List", "Leaves it empty.")},
                Parameters(), [list](Runtime& runtime, Instance self) { replaceItems(runtime, self, *list, {}); });
}

void declareListReadings(KindBuilder& kind, const SharedList& list) {
    const auto textAt = [list](Instance self, double index) {
        const auto at = list->itemAt(self, index);
        return at ? self[list->items].texts[*at] : std::string();
    };
    kind.expression("SelectedIndex", TR("List", "The number of the selected item, from 0. -1 when there is none."),
                    [list](Instance self) { return list->selectionOf(self) ? std::floor(self[list->selected]) : -1; });
    kind.expression("SelectedText", TR("List", "What the selected item says."),
                    [list, textAt](Instance self) { return textAt(self, self[list->selected]); });
    kind.expression("ItemCount", TR("List", "How many items it has."),
                    [list](Instance self) { return self[list->items].texts.size(); });
    kind.expression("ItemText", TR("List", "What the item with this number, from 0, says."), textAt,
                    TR("List", "number"));
    kind.expression(
        "IndexOf", TR("List", "The number of the first item that says just this, or -1."),
        [list](InstanceInGame self, const std::string& text) {
            const std::vector<std::string>& texts = self[list->items].texts;
            self.runtime.spend(texts.size());
            const auto found = std::find(texts.begin(), texts.end(), text);
            return found != texts.end() ? found - texts.begin() : -1;
        },
        TR("List", "text"));

    kind.trigger(kSelectionChanged,
                 {"on-selection-changed", TR("List", "On selection changed"), TR("List", "On selection changed"),
                  TR("List", "Runs when the player has chosen another item.")});
    kind.comparison({"compare-selection", TR("List", "Compare selected number"),
                     TR("List", "The selected number is {op} {value}"),
                     TR("List", "Keeps the instances whose selected item has such a number. The first is 0.")},
                    "SelectedIndex");
    kind.comparison({"compare-selected-text", TR("List", "Compare selected text"),
                     TR("List", "The selected text is {op} {value}"),
                     TR("List", "Keeps the instances whose selected item passes the test. Capitals count.")},
                    "SelectedText");
    kind.condition({"is-open", TR("List", "Is open"), TR("List", "Is open"),
                    TR("List", "Keeps a drop-down that is showing its items.")},
                   Parameters(), [list](Instance self) { return list->popup(self).has_value(); });
}

} // namespace

KindDescriptor listKind() {
    KindBuilder kind(
        {.id = "List",
         .name = TR("List", "List"),
         .help = TR("List", "Items for the player to choose one from, in a drop-down or in a box that scrolls."),
         .icon = "menu-button-wide",
         .category = category::kControls,
         .suggestedSize = {200, 40}});
    const auto list = std::make_shared<ListControl>();
    kind.property({.id = "items",
                   .label = TR("List", "Items"),
                   .help = TR("List", "One on each line."),
                   .kind = PropertyKind::LongText,
                   .fallback = ""});
    list->items = kind.stateField<ListItems>("items");
    list->isListBox = kind.numberProperty(
        {.id = "type",
         .label = TR("Controls", "Type"),
         .help = TR("List", "A drop-down shows only the selected item until it is clicked."),
         .kind = PropertyKind::Choice,
         .fallback = "drop-down",
         .choices = {{"drop-down", TR("List", "Drop-down")}, {"list-box", TR("List", "List box")}}});
    list->selected = kind.numberProperty(
        {.id = "selected",
         .label = TR("List", "Selected item"),
         .help = TR("List", "The number of the item that is selected at the start, from 0. -1 for none."),
         .fallback = 0,
         .minimum = -1});
    list->declareWorkingFields(kind);
    declareListReadings(kind, list);
    declareListActions(kind, list);
    kind.code().initialize = [list](Instance self) { list->select(self, self[list->selected]); };
    return finishControl(kind, list);
}

} // namespace topple::controls
