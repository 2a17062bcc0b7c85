#include "importer/events/hierarchies.h"

#include "base/number_text.h"
#include "importer/convert/convert_properties.h"
#include "importer/events/imported_functions.h"
#include "importer/mapping/patterns.h"
#include "model/families.h"

namespace topple {
namespace {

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

    bool arePartners(const KnownObject& a, const KnownObject& b) const {
        const std::vector<size_t> container = containerOf(conversion_.project, a.name);
        return !container.empty() && container == containerOf(conversion_.project, b.name);
    }

    void addCreation(const SourceInstance& model, std::vector<const KnownObject*> ancestors) {
        const std::vector<Link> links = linksOf(model);
        if (links.empty() || !conversion_.taggedPlaced.insert(links.front().parent->name).second)
            return;
        const KnownObject& parent = *links.front().parent;
        ancestors.push_back(&parent);
        Event created = madeEvent({madeInstruction(parent.name, "on-created"), hasTag(parent, kPlacedTag)});
        created.conditions.back().isInverted = true;
        // Each of these has brought the rest of its container along, so creating that again would never end.
        std::vector<const KnownObject*> present = ancestors;
        for (const Link& link : links) {
            if (std::count(ancestors.begin(), ancestors.end(), link.child) > 0)
                continue;
            const bool isThere = std::any_of(present.begin(), present.end(), [&](const KnownObject* each) {
                return each != link.child && arePartners(*each, *link.child);
            });
            addPlacing(link, model, isThere, created.actions);
            addOwnValues(link, created.actions);
            created.actions.push_back(addChildAction(parent.name, link.child->name, *link.follows));
            present.push_back(link.child);
            addCreation(*link.placed, ancestors);
        }
        events_.emplace_back(std::move(created));
    }

    static void addPlacing(const Link& link, const SourceInstance& model, bool isThere,
                           std::vector<Instruction>& actions) {
        const std::string& parent = link.parent->name;
        const std::string& child = link.child->name;
        const auto number = [](double value) { return roundedNumberText(value, 2); };
        const auto plus = [&](const std::string& place, double shift) {
            return shift == 0 ? place : place + (shift > 0 ? " + " : " - ") + number(std::abs(shift));
        };
        const Vec2 offset = link.placed->position - model.position;
        Fields place{{"x", plus(parent + ".X", offset.x)}, {"y", plus(parent + ".Y", offset.y)}};
        if (!isThere)
            place.appendAll({{"object", child}, {"layer", Fields{{"expression", parent + ".LayerNumber"}}}});
        actions.push_back(isThere ? madeInstruction(child, "set-position", place)
                                  : madeInstruction("System", "create", place));
        if (link.placed->size != link.child->model->size)
            actions.push_back(madeInstruction(
                child, "set-size", {{"width", number(link.placed->size.x)}, {"height", number(link.placed->size.y)}}));
        if (link.placed->angle != 0)
            actions.push_back(madeInstruction(child, "set-angle", {{"angle", number(link.placed->angle)}}));
    }

    // Where the child is not like the first of its object.
    void addOwnValues(const Link& link, std::vector<Instruction>& actions) {
        const InstanceValues own = valuesOfInstance(conversion_, *link.child, *link.placed);
        const InstanceValues usual = valuesOfInstance(conversion_, *link.child, *link.child->model);
        const auto asExpression = [](const Data& value) {
            return value.isText() ? quotedText(value.text()) : plainTextOf(value);
        };
        for (const Field& variable : own.variables)
            if (variable.value != usual.variables[variable.name])
                actions.push_back(madeInstruction(
                    link.child->name, "set", {{"variable", variable.name}, {"value", asExpression(variable.value)}}));
        for (const std::string property : {"animation", "frame", "text", "opacity", "visible"})
            if (const Data& value = own.properties[property]; !value.isNull() && value != usual.properties[property])
                actions.push_back(
                    madeInstruction(link.child->name, "set-" + property, {{property, asExpression(value)}}));
    }

    Conversion& conversion_;
    EventList events_;
};

} // namespace

EventList hierarchyEvents(Conversion& conversion) {
    return HierarchyWriter(conversion).events();
}

} // namespace topple
