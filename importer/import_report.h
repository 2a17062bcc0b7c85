#pragma once

#include "base/message.h"

#include <map>
#include <set>

namespace topple {

// In the order in which a report lists them.
enum class ImportTopic {
    JavaScript,
    AddOns,
    Effects,
    Adverts,
    Networking,
    OtherRows,
    Files,
    Differences,
    Names,
    Needless
};

struct ImportNote {
    Message cause;
    std::vector<Message> places; // Each once.
};

// All that did not come over exactly as it was, grouped by cause.
class ImportReport {
public:
    size_t instructionCount = 0; // The source's conditions and actions.
    size_t markedCount = 0;      // Those of them that stay as marked rows.
    std::map<ImportTopic, std::vector<ImportNote>> notes;

    void add(ImportTopic topic, Message cause, Message place = {});
    // "412 of 415 conditions and actions were converted."
    Message summary() const;

private:
    struct KnownNote {
        size_t index = 0;
        std::set<std::string> places;
    };
    std::map<std::pair<ImportTopic, std::string>, KnownNote> known_;
};

Phrase headingOf(ImportTopic topic);
// For programs: "javascript", "add-ons".
const char* idOf(ImportTopic topic);

} // namespace topple
