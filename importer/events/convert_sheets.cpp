#include "eventsheets/sheet_marks.h"
#include "importer/events/made_sheets.h"
#include "importer/events/restructuring.h"
#include "importer/events/row_context.h"
#include "importer/events/sheet_mending.h"
#include "importer/mapping/patterns.h"
#include "importer/source/source_values.h"
#include "model/project_symbols.h"

namespace topple {
namespace {

void findLayoutsOfSheets(Conversion& conversion) {
    const SourceProject& project = conversion.source;
    std::map<const SourceSheet*, std::vector<const SourceSheet*>> includes;
    for (const SourceSheet& sheet : project.sheets)
        forEachSourceEvent(sheet.events, [&](const SourceEvent& event) {
            if (event.kind == SourceEvent::Kind::Include)
                includes[&sheet].push_back(findNamed(project.sheets, event.name));
        });
    for (const SourceLayout& layout : project.layouts) {
        for (std::vector waiting{findNamed(project.sheets, layout.sheet)}; !waiting.empty();) {
            const SourceSheet* sheet = waiting.back();
            waiting.pop_back();
            if (std::vector<const SourceLayout*>& layouts = conversion.layoutsOfSheet[sheet];
                layouts.empty() || layouts.back() != &layout) {
                layouts.push_back(&layout);
                waiting.insert(waiting.end(), includes[sheet].begin(), includes[sheet].end());
            }
        }
    }
}

void appendRemark(std::string& comment, const std::string& remark) {
    comment.append(comment.empty() || remark.empty() ? "" : " ").append(remark);
}

class SheetConverter {
public:
    SheetConverter(RowContext context, const SourceSheet& sheet, RowOrigins& origins)
        : context_(std::move(context)), sheet_(sheet), origins_(origins) {
        context_.layouts = context_.conversion.layoutsOfSheet[&sheet];
    }

    Sheet convert() {
        Sheet sheet{SheetId::random(), sheet_.name, convert(sheet_.events)};
        if (!sheet_.folder.empty())
            sheet.unknown.set("$folder", sheet_.folder);
        return sheet;
    }

private:
    EventList convert(const std::vector<SourceEvent>& sources) {
        EventList events;
        for (const SourceEvent& source : sources)
            events.emplace_back(convert(source));
        return events;
    }

    Event convert(const SourceEvent& source) {
        using Kind = SourceEvent::Kind;
        Event event{.id = EventId::random(), .isDisabled = source.isDisabled, .comment = source.text};
        setBookmarked(event, source.isBookmarked);
        if (source.kind == Kind::Comment) {
            event.kind = EventKind::Comment;
        } else if (source.kind == Kind::Variable) {
            event.kind = EventKind::Variable;
            event.variable = source.variable;
            event.variable.name = context_.conversion.variableNames.known(source.variable.name);
            event.isStatic = source.isStatic;
        } else if (source.kind == Kind::Group) {
            event.kind = EventKind::Group;
            event.name = source.name;
            event.isActive = source.isActive;
            event.children = convert(source.children);
        } else if (source.kind == Kind::Include &&
                   findNamed(context_.conversion.source.sheets, source.name) != nullptr) {
            event.kind = EventKind::Include;
            event.name = source.name;
        } else if (source.kind == Kind::Include) {
            event.actions.push_back(
                marked(false, source.name, nullptr,
                       {ImportTopic::OtherRows, {TR("Checker", "There is no event sheet “{0}”."), source.name}}));
        } else if (source.kind == Kind::Script) {
            event.actions.push_back(marked(false, std::exchange(event.comment, {}), nullptr, lackOf("javascript")));
        } else {
            convertBlock(source, event);
        }
        return event;
    }

    void convertBlock(const SourceEvent& source, Event& event) {
        const ImportedFunction* function = context_.functions.declaredBy(source);
        const ImportedFunction* outer = context_.function;
        event.isAny = source.isAny;
        if (function != nullptr)
            beginFunction(source, *function, event);
        else if (source.kind != SourceEvent::Kind::Block)
            event.conditions.push_back(
                marked(true, source.name, nullptr,
                       {ImportTopic::OtherRows, {TR("Import", "The event “{0}” has no counterpart."), source.name}}));
        for (const SourceInstruction& condition : source.conditions)
            if (function == nullptr || !context_.functions.isOnFunction(condition))
                addRows(condition, true, event.conditions);
        std::string remark;
        for (const SourceInstruction& action : source.actions) {
            const size_t first = event.actions.size();
            if (action.form != SourceInstruction::Form::Comment)
                addRows(action, false, event.actions);
            if (first < event.actions.size())
                appendRemark(event.actions[first].comment, std::exchange(remark, {}));
            else if (action.form == SourceInstruction::Form::Comment)
                appendRemark(remark, action.id);
        }
        appendRemark(event.actions.empty() ? event.comment : event.actions.back().comment, remark);
        event.children = convert(source.children);
        context_.function = outer;
    }

    void beginFunction(const SourceEvent& source, const ImportedFunction& function, Event& event) {
        context_.function = &function;
        event.kind = EventKind::Function;
        event.name = function.name;
        event.parameters = function.parameters;
        event.returns = function.returns;
        event.copiesPicks = source.copiesPicks || source.kind == SourceEvent::Kind::CustomAction;
        if (!function.testsLayout)
            return;
        std::string test;
        for (const SourceLayout* layout : context_.layouts)
            test.append(test.empty() ? "" : " | ").append("LayoutName = ").append(quotedText(layout->name));
        event.isAny = false;
        event.conditions.push_back(madeInstruction("System", "is-true", {{"value", test.empty() ? "false" : test}}));
    }

    Instruction marked(bool isCondition, std::string original, const SourceInstruction* source, NoCounterpart lack) {
        Instruction row = markedRow(std::move(original), isCondition, source != nullptr && source->isDisabled);
        origins_[row.id] = {source, std::move(lack)};
        return row;
    }

    void addRows(const SourceInstruction& source, bool isCondition, std::vector<Instruction>& rows) {
        ImportReport& report = context_.conversion.report;
        try {
            std::vector<Instruction> made = convertInstruction(context_, source, isCondition);
            if (made.empty())
                report.add(ImportTopic::Needless, originalTextOf(source), sheet_.name);
            for (Instruction& row : made) {
                row.isDisabled = source.isDisabled;
                origins_[row.id] = {&source};
                rows.push_back(std::move(row));
            }
        } catch (const NoCounterpart& lack) {
            rows.push_back(marked(isCondition, originalTextOf(source), &source, lack));
        }
    }

    RowContext context_;
    const SourceSheet& sheet_;
    RowOrigins& origins_;
};

void surveySheets(Conversion& conversion) {
    std::vector<std::string> variables;
    for (const SourceSheet& sheet : conversion.source.sheets) {
        forEachSourceEvent(sheet.events, [&](const SourceEvent& event) {
            for (const auto* list : {&event.conditions, &event.actions}) {
                for (const SourceInstruction& instruction : *list) {
                    conversion.idsInUse.insert(slugOf(instruction.id));
                    conversion.report.instructionCount += instruction.form != SourceInstruction::Form::Comment ? 1 : 0;
                }
            }
            if (event.kind == SourceEvent::Kind::Variable)
                variables.push_back(event.variable.name);
            for (const Variable& parameter : event.parameters)
                variables.push_back(parameter.name);
        });
    }
    for (const std::string& name : variables)
        conversion.variableNames.reserve(name);
    for (const std::string& name : variables)
        conversion.variableNames.nameFor(name, conversion.report);
}

void includeEverywhere(Project& project, const std::string& sheet) {
    std::set<std::string> done;
    for (Shared<Layout>& layout : project.layouts) {
        const auto own = indexOfName(project.sheets, layout->eventSheet);
        if (!own) {
            layout.edit().eventSheet = sheet;
        } else if (done.insert(layout->eventSheet).second) {
            EventList& events = project.sheets[*own].edit().events;
            events.emplace(events.begin(), Event{.id = EventId::random(), .kind = EventKind::Include, .name = sheet});
        }
    }
}

} // namespace

void convertSheetsAndLayouts(Conversion& conversion) {
    // Each round can pass a text on through one more function.
    constexpr int kMostRounds = 8;
    surveySheets(conversion);
    findLayoutsOfSheets(conversion);
    ImportedFunctions functions(conversion);
    const Symbols objects = symbolsOf(conversion.project, conversion.catalogue);
    RowOrigins origins;
    for (int round = 0; round == 0 || (std::exchange(functions.hasLearned, false) && round < kMostRounds); ++round) {
        origins.clear();
        conversion.project.sheets.clear();
        for (const SourceSheet& sheet : conversion.source.sheets) {
            Sheet converted = SheetConverter({conversion, functions}, sheet, origins).convert();
            converted.events = restructured(converted.events, objects);
            conversion.project.sheets.emplace_back(std::move(converted));
            conversion.tick();
        }
        addHelperSheet(conversion, functions);
        learnLooseTypes(conversion, functions);
    }
    const std::string hierarchies = addHierarchySheet(conversion);
    // Only now is it known which instances need a tag. The checker needs the layers.
    convertLayouts(conversion);
    if (!hierarchies.empty())
        includeEverywhere(conversion.project, hierarchies);
    mendRows(conversion, origins);
    reportMarkedRows(conversion, origins);
}

} // namespace topple
