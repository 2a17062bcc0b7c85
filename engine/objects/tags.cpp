#include "engine/objects/common_parts.h"

namespace topple {
namespace {

// The members of a family may be of kinds that keep them in different columns. Null for an object with no place.
std::string* tagsOfInstance(Instance self) {
    const KindDescriptor* kind = self.table.blueprint().kind.kind;
    const std::optional<size_t> column = kind != nullptr ? indexOfName(codeOf(*kind).texts, "tags") : std::nullopt;
    return column ? &self.table.texts(*column)[self.row] : nullptr;
}

std::string_view tagTextOf(Instance self) {
    const std::string* tags = tagsOfInstance(self);
    return tags != nullptr ? std::string_view(*tags) : std::string_view();
}

std::vector<std::string_view> tagsIn(Runtime& runtime, std::string_view text) {
    runtime.spend(5 + text.size());
    std::vector<std::string_view> tags;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(" ,\t\n", start), text.size());
        if (end > start)
            tags.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return tags;
}

bool isAmongTags(Runtime& runtime, const std::vector<std::string_view>& tags, std::string_view tag) {
    runtime.spend(tags.size() * (1 + tag.size() / 4));
    return std::any_of(tags.begin(), tags.end(), [&](std::string_view each) { return sameName(each, tag); });
}

void setTagsOf(Runtime& runtime, Instance self, const std::vector<std::string_view>& tags) {
    std::string text;
    for (const std::string_view tag : tags)
        text.append(text.empty() ? "" : " ").append(tag);
    runtime.spendOnText(text.size());
    if (std::string* own = tagsOfInstance(self))
        *own = std::move(text);
}

} // namespace

void declareTags(KindBuilder& kind) {
    const Phrase label = TR("Objects", "Tags");
    kind.textProperty(
        {.id = "tags",
         .label = label,
         .help = TR("Objects", "Words, with spaces between them, by which events can pick it: “boss flying”."),
         .kind = PropertyKind::Text,
         .fallback = ""});
    Parameter<std::string> tags = parameter::text("tags", label);
    tags.descriptor.suggestions = Suggestions::Tags;
    kind.category(label);
    kind.expression("Tags", TR("Objects", "Its tags, with spaces between them."),
                    [](Instance self) { return std::string(tagTextOf(self)); });
    kind.condition({"has-tags", TR("Objects", "Has tags"), TR("Objects", "Has the tags {tags}"),
                    TR("Objects", "Keeps the instances that have all of these tags. Put spaces between them.")},
                   Parameters(tags), [](Runtime& runtime, Instance self, const std::string& text) {
                       const std::vector<std::string_view> own = tagsIn(runtime, tagTextOf(self));
                       const std::vector<std::string_view> wanted = tagsIn(runtime, text);
                       return std::all_of(wanted.begin(), wanted.end(),
                                          [&](std::string_view tag) { return isAmongTags(runtime, own, tag); });
                   });
    kind.action({"add-tags", TR("Objects", "Add tags"), TR("Objects", "Add the tags {tags}"),
                 TR("Objects", "Gives it these tags too. Put spaces between them.")},
                Parameters(tags), [](Runtime& runtime, Instance self, const std::string& text) {
                    std::vector<std::string_view> own = tagsIn(runtime, tagTextOf(self));
                    for (const std::string_view tag : tagsIn(runtime, text))
                        if (!isAmongTags(runtime, own, tag))
                            own.push_back(tag);
                    setTagsOf(runtime, self, own);
                });
    kind.action({"remove-tags", TR("Objects", "Remove tags"), TR("Objects", "Remove the tags {tags}"),
                 TR("Objects", "Takes these tags from it. Put spaces between them.")},
                Parameters(tags), [](Runtime& runtime, Instance self, const std::string& text) {
                    std::vector<std::string_view> own = tagsIn(runtime, tagTextOf(self));
                    const std::vector<std::string_view> unwanted = tagsIn(runtime, text);
                    std::erase_if(own, [&](std::string_view tag) { return isAmongTags(runtime, unwanted, tag); });
                    setTagsOf(runtime, self, own);
                });
}

} // namespace topple
