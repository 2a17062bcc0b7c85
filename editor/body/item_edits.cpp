#include "editor/body/item_edits.h"

#include "base/number_text.h"
#include "model/part_edits.h"

namespace topple {

Status renameItem(Data::List& items, size_t index, std::string_view name) {
    if (index >= items.size())
        return {};
    const std::string wish(trimmed(name));
    if (parseNumber(wish))
        return fail(TR("BodyEditor", "Events would take “{0}” for a number. Put a letter in the name."), wish);
    for (size_t other = 0; other < items.size() && !wish.empty(); ++other)
        if (other != index && sameName(items[other].fields()["name"].text(), wish))
            return fail(TR("BodyEditor", "Number {0} is already called “{1}”. Choose another name."),
                        std::to_string(other + 1), wish);
    Fields fields = items[index].fields();
    fields.set("name", wish);
    items[index] = std::move(fields);
    return {};
}

void duplicateItem(Data::List& items, size_t index, Vec2 offset) {
    if (index >= items.size())
        return;
    Fields copy = items[index].fields();
    copy.set("at", copy["at"].pair() + offset);
    if (const std::string name = copy["name"].text(); !name.empty()) {
        std::vector<std::string> taken;
        taken.reserve(items.size());
        for (const Data& item : items)
            taken.push_back(item.fields()["name"].text());
        copy.set("name", unusedName(name, taken, ""));
    }
    items.emplace_back(std::move(copy));
}

void moveItem(Data::List& items, size_t from, size_t to) {
    if (from >= items.size() || to >= items.size())
        return;
    Data moved = std::move(items[from]);
    removeItem(items, from);
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
}

void removeItem(Data::List& items, size_t index) {
    if (index < items.size())
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace topple
