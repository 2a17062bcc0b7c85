#include "editor/sheet/declaration_uses.h"

#include "base/text.h"
#include "editor/core/qt_text.h"
#include "eventsheets/check_instruction.h"
#include "model/rename.h"

#include <QCoreApplication>
#include <unordered_set>

namespace topple {
namespace {

struct RemovedEvents {
    std::set<EventId> ids;
    std::vector<Referent> declared;
};

// A variable within a removed event has no users outside it.
void collectRemoved(const EventList& events, bool areOutermost, RemovedEvents& removed) {
    for (const Shared<Event>& event : events) {
        removed.ids.insert(event->id);
        if (event->kind == EventKind::Variable && areOutermost)
            removed.declared.push_back(
                {.kind = Referent::Kind::Variable, .name = event->variable.name, .declaration = event->id});
        else if (event->kind == EventKind::Function)
            removed.declared.push_back({Referent::Kind::Function, event->name});
        else if (event->kind == EventKind::Group)
            removed.declared.push_back({Referent::Kind::Group, event->name});
        collectRemoved(event->children, false, removed);
    }
}

using WordSet = std::unordered_set<std::string>;

void collectWords(std::string_view text, WordSet& words) {
    size_t start = 0;
    for (size_t at = 0; at < text.size();) {
        const size_t end = at;
        if (isNameCharacter(nextCharacter(text, at)))
            continue;
        if (end > start)
            words.insert(nameKey(text.substr(start, end - start)));
        start = at;
    }
    if (start < text.size())
        words.insert(nameKey(text.substr(start)));
}

void collectWords(const Instruction& instruction, WordSet& words) {
    if (instruction.isCall())
        collectWords(instruction.name, words);
    for (const Field& argument : instruction.arguments)
        if (!argument.value.isNumber())
            collectWords(expressionSource(argument.value), words);
}

void collectWords(const EventList& events, const std::set<EventId>& skipped, WordSet& words) {
    for (const Shared<Event>& event : events) {
        if (skipped.contains(event->id))
            continue;
        for (const auto* list : {&event->conditions, &event->actions})
            for (const Instruction& instruction : *list)
                collectWords(instruction, words);
        collectWords(event->children, skipped, words);
    }
}

// Finding the true uses takes a check of the whole project for each name, which this spares most names.
void dropUnmentioned(const Project& project, RemovedEvents& removed) {
    WordSet mentioned;
    for (const Shared<Sheet>& sheet : project.sheets)
        collectWords(sheet->events, removed.ids, mentioned);
    std::erase_if(removed.declared, [&](const Referent& referent) {
        WordSet words;
        collectWords(referent.name, words);
        return std::any_of(words.begin(), words.end(),
                           [&](const std::string& word) { return !mentioned.contains(word); });
    });
}

QStringList usersThatStay(const Project& project, const Catalogue& catalogue, const Referent& referent,
                          const std::set<EventId>& removed) {
    QStringList events;
    for (const Use& use : findUses(project, catalogue, referent))
        if (!removed.contains(use.reference.event))
            events << translated(TR("Removal", "%1, event %2"))
                          .arg(toQt(findById(project.sheets, use.sheet)->name),
                               QString::number(use.reference.eventNumber));
    events.removeDuplicates();
    return events;
}

QString paragraphOnUsers(const Referent& referent, QStringList users) {
    constexpr qsizetype kMostUsersListed = 5;
    if (const qsizetype more = users.size() - kMostUsersListed; more > 0)
        users = users.mid(0, kMostUsersListed) << translated(TR("Removal", "and %1 more")).arg(more);
    QString heading = QCoreApplication::translate("DeclarationUses", "The variable “%1” is used by:");
    if (referent.kind == Referent::Kind::Function)
        heading = QCoreApplication::translate("DeclarationUses", "The function “%1” is used by:");
    else if (referent.kind == Referent::Kind::Group)
        heading = QCoreApplication::translate("DeclarationUses", "The group “%1” is used by:");
    users.prepend(heading.arg(toQt(referent.name)));
    return users.join(QStringLiteral("\n• "));
}

} // namespace

QString reportOnDeclarations(const Project& project, const Catalogue& catalogue, const EventList& removed) {
    constexpr qsizetype kMostParagraphs = 3;
    RemovedEvents going;
    collectRemoved(removed, true, going);
    if (going.declared.empty())
        return {};
    dropUnmentioned(project, going);
    QStringList paragraphs;
    for (const Referent& referent : going.declared) {
        const QStringList users = usersThatStay(project, catalogue, referent, going.ids);
        if (users.isEmpty())
            continue;
        if (paragraphs.size() == kMostParagraphs) {
            paragraphs << QCoreApplication::translate("DeclarationUses", "More of what you selected is in use too.");
            break;
        }
        paragraphs << paragraphOnUsers(referent, users);
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

} // namespace topple
