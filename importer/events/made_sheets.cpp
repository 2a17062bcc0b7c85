#include "importer/events/made_sheets.h"

#include "base/json.h"
#include "base/number_text.h"
#include "eventsheets/sheet_json.h"
#include "importer/mapping/patterns.h"

namespace topple {
namespace {

std::string addMadeSheet(Conversion& conversion, const std::string& wish, EventList events) {
    if (events.empty())
        return {};
    std::vector<Shared<Sheet>>& sheets = conversion.project.sheets;
    return sheets.emplace_back(Sheet{SheetId::random(), freePartName(sheets, wish), std::move(events)})->name;
}

std::string nameOfStorage(const Conversion& conversion) {
    for (const auto& [key, object] : conversion.objects)
        if (object.plugin == "LocalStorage")
            return object.name;
    return {};
}

Instruction addChildAction(const std::string& parent, const std::string& child, const Fields& follows) {
    Fields arguments{{"object", child}};
    for (const auto& [id, key] : {std::pair("x", "x"),
                                  {"y", "y"},
                                  {"angle", "a"},
                                  {"size", "w"},
                                  {"opacity", "o"},
                                  {"visibility", "v"},
                                  {"destroy", "d"}})
        arguments.append(id, follows[key].flag());
    return madeInstruction(parent, "add-child", std::move(arguments));
}

class HierarchyWriter {
public:
    explicit HierarchyWriter(Conversion& conversion) : conversion_(conversion) {}

    EventList events() {
        Event start = madeEvent({madeInstruction("System", "on-start-of-layout")});
        for (const auto& [uid, parent] : conversion_.instancesByUid)
            for (const Link& link : linksOf(*parent))
                start.children.emplace_back(
                    madeEvent({hasTag(*link.parent, conversion_.tagOfUid(uid)),
                               hasTag(*link.child, conversion_.tagOfUid(link.placed->uid))},
                              {addChildAction(link.parent->name, link.child->name, *link.follows)}));
        if (start.children.empty())
            return {};
        events_.emplace_back(std::move(start));
        for (const SourceSheet& sheet : conversion_.source.sheets)
            forEachSourceEvent(sheet.events, [this](const SourceEvent& event) {
                for (const SourceInstruction& action : event.actions)
                    if (action.parameters["create-hierarchy"].flag())
                        addCreation(action.parameters.begin()->value.text());
            });
        return std::move(events_);
    }

private:
    struct Link {
        const KnownObject* parent;
        const KnownObject* child;
        const SourceInstance* placed;
        const Fields* follows;
    };

    static Instruction hasTag(const KnownObject& object, const std::string& tag) {
        return madeInstruction(object.name, "has-tags", {{"tags", quotedText(tag)}});
    }

    std::vector<Link> linksOf(const SourceInstance& instance) {
        std::vector<Link> links;
        const KnownObject* parent = conversion_.object(instance.object);
        for (const SourceChild& each : instance.children) {
            const auto placed = conversion_.instancesByUid.find(each.uid);
            const KnownObject* child =
                placed != conversion_.instancesByUid.end() ? conversion_.object(placed->second->object) : nullptr;
            if (parent != nullptr && child != nullptr && parent != child && parent->hasInstances() &&
                child->hasInstances())
                links.push_back({parent, child, placed->second, &each.follows});
            else
                conversion_.report.add(ImportTopic::Differences,
                                       TR("Import", "A child of its own object is not joined to its parent."),
                                       instance.object);
        }
        return links;
    }

    // `name` is an object's or a family's, or an expression that may give any.
    void addCreation(const std::string& name) {
        const KnownObject* named = conversion_.object(name);
        for (const auto& [key, object] : conversion_.objects) {
            if (object.model == nullptr)
                continue;
            if (named == nullptr || named == &object ||
                (named->source != nullptr &&
                 std::count(named->source->members.begin(), named->source->members.end(), object.source->name) > 0))
                addCreation(*object.model, {});
        }
    }

    void addCreation(const SourceInstance& model, std::set<const KnownObject*> ancestors) {
        const std::vector<Link> links = linksOf(model);
        if (links.empty() || !conversion_.taggedPlaced.insert(links.front().parent->name).second)
            return;
        const std::string& parent = links.front().parent->name;
        ancestors.insert(links.front().parent);
        Event created = madeEvent({madeInstruction(parent, "on-created"), hasTag(*links.front().parent, kPlacedTag)});
        created.conditions.back().isInverted = true;
        for (const Link& link : links) {
            if (ancestors.contains(link.child))
                continue;
            created.children.emplace_back(creationOf(link, model));
            addCreation(*link.placed, ancestors);
        }
        events_.emplace_back(std::move(created));
    }

    static Event creationOf(const Link& link, const SourceInstance& model) {
        const std::string& parent = link.parent->name;
        const std::string& child = link.child->name;
        const auto number = [](double value) { return roundedNumberText(value, 2); };
        const auto plus = [&](const std::string& place, double shift) {
            return shift == 0 ? place : place + (shift > 0 ? " + " : " - ") + number(std::abs(shift));
        };
        const Vec2 offset = link.placed->position - model.position;
        return madeEvent(
            {}, {madeInstruction("System", "create",
                                 {{"object", child},
                                  {"layer", Fields{{"expression", parent + ".LayerNumber"}}},
                                  {"x", plus(parent + ".X", offset.x)},
                                  {"y", plus(parent + ".Y", offset.y)}}),
                 madeInstruction(child, "set-size",
                                 {{"width", number(link.placed->size.x)}, {"height", number(link.placed->size.y)}}),
                 madeInstruction(child, "set-angle", {{"angle", number(link.placed->angle)}}),
                 addChildAction(parent, child, *link.follows)});
    }

    Conversion& conversion_;
    EventList events_;
};

} // namespace

void addHelperSheet(Conversion& conversion, const ImportedFunctions& functions) {
    const Data helpers = parseJson(kHelperEventsText).value();
    const auto textOf = [&](const Field& helper) {
        return filledPattern(jsonLine(helper.value), [&](const PatternReference& reference) {
            return reference.name == "Storage" ? nameOfStorage(conversion) : conversion.helper(reference.name);
        });
    };
    // A function brings the variables that it names into use.
    for (const Field& helper : helpers.fields())
        if (conversion.helperNames.contains(helper.name))
            textOf(helper);
    EventList events;
    IdSource ids;
    for (const Field& helper : helpers.fields()) {
        if (!conversion.helperNames.contains(helper.name))
            continue;
        const Data json = parseJson(textOf(helper)).value();
        events.emplace_back(readEvent({json, helper.name}, {ids, "helpers"}));
    }
    events.insert(events.end(), functions.relays().begin(), functions.relays().end());
    addMadeSheet(conversion, "Helpers", std::move(events));
}

std::string addHierarchySheet(Conversion& conversion) {
    return addMadeSheet(conversion, "Hierarchies", HierarchyWriter(conversion).events());
}

} // namespace topple
