#include "editor/find/text_search.h"

#include "editor/core/qt_text.h"
#include "editor/core/workspace.h"
#include "editor/sheet/sentence.h"
#include "eventsheets/check_instruction.h"

#include <QRegularExpression>

namespace topple {
namespace {

class TextSearch {
public:
    TextSearch(const Workspace& workspace, const TextQuery& query) : workspace_(workspace) {
        for (const QString& word : query.text.simplified().split(' ', Qt::SkipEmptyParts)) {
            const QString pattern = QRegularExpression::escape(word);
            words_.emplace_back(query.isWholeWords ? QStringLiteral(R"((?<!\w)%1(?!\w))").arg(pattern) : pattern,
                                QRegularExpression::CaseInsensitiveOption |
                                    QRegularExpression::UseUnicodePropertiesOption);
        }
    }

    Findings found;

    void searchSheet(const Sheet& sheet) {
        eventNumber_ = 0;
        searchEvents(sheet, sheet.events, true);
    }

    void searchNames(const Project& project) {
        const auto search = [&](const std::string& name, const Place& place, Phrase where) {
            if (matches(toQt(name)))
                found.add(
                    [&] { return Finding{place, translated(where), toQt(name), place.object ? name : std::string()}; });
        };
        for (const Shared<ObjectType>& object : project.objects)
            search(object->name, {.object = object->id}, TR("Find", "Object"));
        for (const Shared<Family>& family : project.families)
            search(family->name, {.object = family->id}, TR("Find", "Family"));
        for (const Shared<Layout>& layout : project.layouts)
            search(layout->name, {.layout = layout->id}, TR("Find", "Layout"));
        for (const Shared<Sheet>& sheet : project.sheets)
            search(sheet->name, {.sheet = sheet->id}, TR("Find", "Event sheet"));
        for (const Variable& variable : project.variables)
            search(variable.name, {}, TR("Find", "Global variable"));
    }

private:
    bool matches(const QString& text) const {
        return !words_.empty() &&
               std::ranges::all_of(words_, [&](const QRegularExpression& word) { return text.contains(word); });
    }

    void searchEvents(const Sheet& sheet, const EventList& events, bool areAtTop) {
        for (const Shared<Event>& event : events) {
            const bool isNumbered = event->kind != EventKind::Comment && event->kind != EventKind::Variable;
            const int number = isNumbered ? ++eventNumber_ : 0;
            const QString heading =
                event->kind == EventKind::Block ? toQt(event->comment) : sentenceOf(*event, areAtTop).text();
            if (matches(heading))
                found.add([&] {
                    return Finding{
                        {.sheet = sheet.id, .event = event->id}, whereInSheet(sheet, number), heading.simplified()};
                });
            for (const Instruction& condition : event->conditions)
                searchInstruction(sheet, *event, condition, true);
            for (const Instruction& action : event->actions)
                searchInstruction(sheet, *event, action, false);
            searchEvents(sheet, event->children, false);
        }
    }

    void searchInstruction(const Sheet& sheet, const Event& event, const Instruction& instruction, bool isCondition) {
        const QString text = rowText(workspace_, instruction, isCondition);
        std::string unseen = instruction.comment;
        for (const Field& argument : instruction.arguments)
            unseen.append(" ").append(expressionSource(argument.value));
        if (matches(text + ' ' + toQt(unseen)))
            found.add([&] {
                return Finding{{.sheet = sheet.id, .event = event.id, .instruction = instruction.id},
                               whereInSheet(sheet, eventNumber_),
                               text,
                               instruction.object};
            });
    }

    const Workspace& workspace_;
    std::vector<QRegularExpression> words_;
    int eventNumber_ = 0;
};

} // namespace

Findings findText(const Workspace& workspace, const TextQuery& query) {
    if (query.text.trimmed().isEmpty())
        return {};
    TextSearch search(workspace, query);
    if (!query.sheet)
        search.searchNames(workspace.project());
    for (const Shared<Sheet>& sheet : workspace.project().sheets)
        if (!query.sheet || query.sheet == sheet->id)
            search.searchSheet(*sheet);
    return std::move(search.found);
}

} // namespace topple
