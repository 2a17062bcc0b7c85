#include "importer/import_report.h"

#include <algorithm>
#include <array>

namespace topple {
namespace {

constexpr std::array<std::pair<const char*, Phrase>, 10> kTopics{{
    {"javascript", TR("Import", "JavaScript")},
    {"add-ons", TR("Import", "Add-ons, and objects and behaviors that Topple lacks")},
    {"effects", TR("Import", "Effects")},
    {"adverts", TR("Import", "Adverts and purchases")},
    {"networking", TR("Import", "Networking")},
    {"other-rows", TR("Import", "Other conditions and actions")},
    {"files", TR("Import", "Images, sounds and fonts")},
    {"differences", TR("Import", "What plays or looks a little differently")},
    {"names", TR("Import", "Names that were changed")},
    {"needless", TR("Import", "Actions that Topple does not need")},
}};

} // namespace

void ImportReport::add(ImportTopic topic, Message cause, Message place) {
    std::vector<ImportNote>& list = notes[topic];
    const auto [known, isNew] = known_.try_emplace({topic, cause.english()}, KnownNote{list.size()});
    if (isNew)
        list.push_back({std::move(cause)});
    if (const std::string text = place.english(); !text.empty() && known->second.places.insert(text).second)
        list[known->second.index].places.push_back(std::move(place));
}

Message ImportReport::summary() const {
    return {TR("Import", "{0} of {1} conditions and actions were converted."),
            std::to_string(instructionCount - std::min(markedCount, instructionCount)),
            std::to_string(instructionCount)};
}

Phrase headingOf(ImportTopic topic) {
    return kTopics.at(static_cast<size_t>(topic)).second;
}

const char* idOf(ImportTopic topic) {
    return kTopics.at(static_cast<size_t>(topic)).first;
}

} // namespace topple
