#include "model/check_project.h"

#include "base/number_text.h"
#include "eventsheets/check_sheet.h"
#include "model/body_elements.h"
#include "model/project_symbols.h"
#include "model/properties.h"

namespace topple {
namespace {

// Adds problems about one place.
struct Reporter {
    std::vector<Problem>& problems;
    Problem about;

    Reporter within(Message detail) const {
        Reporter inner = *this;
        inner.about.where = {TR("Checker", "{0}, {1}"), about.where, std::move(detail)};
        return inner;
    }

    void add(Severity severity, Message cause, bool breaksPlay = true) const {
        problems.push_back(about);
        problems.back().severity = severity;
        problems.back().cause = std::move(cause);
        problems.back().breaksPlay = breaksPlay && severity == Severity::Error;
    }

    void addAll(const std::vector<Diagnostic>& diagnostics) const {
        for (const Diagnostic& diagnostic : diagnostics)
            add(diagnostic.severity, diagnostic.message);
    }

    void unknownKey(const std::string& key, const std::vector<std::string>& known) const {
        if (!key.starts_with('$'))
            add(Severity::Warning,
                withSuggestion({TR("Checker", "“{0}” is not known here, and is ignored."), key}, key, known));
    }

    void unknownKeys(const Fields& fields, const std::vector<std::string>& known) const {
        for (const Field& field : fields)
            unknownKey(field.name, known);
    }

    void repeatedNames(const std::vector<std::string>& names) const {
        std::set<std::string> seen;
        for (const std::string& name : names)
            if (!seen.insert(nameKey(name)).second)
                add(Severity::Error, {TR("Checker", "The name “{0}” is used twice."), name});
    }

    void badNames(const std::vector<std::string>& names) const {
        for (const std::string& name : names)
            if (auto fault = faultInName(name))
                add(Severity::Error, std::move(*fault));
    }
};

void checkShapes(const Reporter& report, const PropertyDescriptor& property, const Data& value) {
    const auto checkOutline = [&](const Polygon& points) {
        if (!points.empty() && !isSimple(points))
            report.add(Severity::Warning,
                       TR("Checker", "The polygon crosses itself, so its outer boundary is used instead."));
    };
    if (property.kind == PropertyKind::Polygon)
        checkOutline(value.points());
    if (property.kind != PropertyKind::Elements)
        return;
    for (const BodyElement& element : bodyElementsOf(value)) {
        checkOutline(element.outline());
        report.unknownKeys(element.unknown, {"shape", "at", "size", "angle", "radius", "points"});
    }
}

void checkProperties(const Reporter& report, const Fields& values, const KindDescriptor& kind,
                     std::vector<std::string> otherKeys) {
    const bool isInstance = static_cast<bool>(report.about.place.instance);
    for (const PropertyDescriptor& property : kind.properties)
        otherKeys.push_back(property.id);
    for (const Field& field : values) {
        const PropertyDescriptor* property = kind.findProperty(field.name);
        if (property == nullptr)
            report.unknownKey(field.name, otherKeys);
        else if (isInstance && !property->perInstance)
            report.add(Severity::Warning,
                       {TR("Checker", "“{0}” belongs to the object, and is ignored on one instance."), field.name});
        else if (const Result<Data> value = normalizedProperty(*property, field.value); !value)
            report.add(isOnlyOutOfRange(*property, field.value) ? Severity::Warning : Severity::Error,
                       value.error().message());
        else
            checkShapes(report, *property, *value);
    }
}

void checkInstructions(const Reporter& event, const std::vector<CheckedInstruction>& instructions) {
    for (const CheckedInstruction& instruction : instructions) {
        if (instruction.source->isDisabled)
            continue;
        Reporter report = instruction.descriptor != nullptr ? event.within(instruction.descriptor->name) : event;
        report.about.place.instruction = instruction.source->id;
        report.addAll(instruction.diagnostics);
        for (const CheckedArgument& argument : instruction.arguments) {
            if (argument.diagnostics.empty())
                continue;
            Reporter ofArgument = report.within(argument.parameter->label);
            ofArgument.about.place.parameter = argument.parameter->id;
            ofArgument.addAll(argument.diagnostics);
        }
    }
}

void checkEvents(const Reporter& sheet, const std::vector<CheckedEvent>& events) {
    for (const CheckedEvent& event : events) {
        if (event.source->isDisabled)
            continue;
        Reporter report =
            event.number > 0 ? sheet.within({TR("Checker", "event {0}"), std::to_string(event.number)}) : sheet;
        report.about.place.event = event.source->id;
        report.addAll(event.diagnostics);
        checkInstructions(report, event.conditions);
        checkInstructions(report, event.actions);
        checkEvents(sheet, event.children);
    }
}

class ProjectChecker {
public:
    ProjectChecker(const Project& project, const Catalogue& catalogue, const ImageTest& isImage)
        : project_(project), catalogue_(catalogue), isImage_(isImage), symbols_(symbolsOf(project, catalogue)) {}

    std::vector<Problem> check() {
        checkSettings({problems_, {.where = TR("Checker", "Project")}});
        for (const Shared<ObjectType>& object : project_.objects)
            checkObject(reporterFor(*object, {.object = object->id}), *object);
        for (const Shared<Layout>& layout : project_.layouts)
            checkLayout(reporterFor(*layout, {.layout = layout->id}), *layout);
        for (const Shared<Sheet>& sheet : project_.sheets)
            checkEventSheet(reporterFor(*sheet, {.sheet = sheet->id}), *sheet);
        return std::move(problems_);
    }

private:
    template <class Part>
    Reporter reporterFor(const Part& part, const Place& place) {
        return {problems_, {.place = place, .where = part.name, .file = part.file.path}};
    }

    void checkSettings(const Reporter& report) const {
        report.unknownKeys(project_.unknown, {"name", "viewport", "stepping", "physics", "firstLayout", "variables",
                                              "objects", "layouts", "eventSheets"});
        report.unknownKeys(project_.physics.unknown, {"gravity", "velocityIterations", "positionIterations"});
        if (project_.layouts.empty())
            report.add(Severity::Error, TR("Checker", "The project has no layout to play."));
        else if (!project_.firstLayout.empty() && findNamed(project_.layouts, project_.firstLayout) == nullptr)
            report.add(Severity::Error,
                       withSuggestion({TR("Checker", "There is no layout “{0}”."), project_.firstLayout},
                                      project_.firstLayout, symbols_.layouts));
        report.badNames(namesOf(project_.variables));
        for (const auto& names : {namesOf(project_.variables), namesOf(project_.objects), namesOf(project_.layouts),
                                  namesOf(project_.sheets)})
            report.repeatedNames(names);
    }

    const KindDescriptor* findKind(const Reporter& report, KindRole role, const std::string& id) const {
        const KindDescriptor* kind = catalogue_.find(role, id);
        if (kind != nullptr)
            return kind;
        std::vector<std::string> known;
        for (const KindDescriptor& each : catalogue_.kinds)
            if (each.role == role)
                known.push_back(each.id);
        report.add(
            Severity::Error,
            withSuggestion({TR("Checker", "This version of Topple does not know the kind “{0}”."), id}, id, known));
        return nullptr;
    }

    void checkObject(const Reporter& report, const ObjectType& object) const {
        for (const auto& names : {std::vector{object.name}, namesOf(object.variables), namesOf(object.behaviors)}) {
            report.badNames(names);
            report.repeatedNames(names);
        }
        if (const KindDescriptor* kind = findKind(report, KindRole::Object, object.kind))
            checkProperties(report, object.properties, *kind, {"kind", "size", "variables", "behaviors"});
        std::set<const KindDescriptor*> seen;
        for (const Behavior& behavior : object.behaviors) {
            const KindDescriptor* kind = findKind(report, KindRole::Behavior, behavior.kind);
            if (kind == nullptr)
                continue;
            checkProperties(report.within(behavior.name), behavior.properties, *kind, {"name"});
            if (!seen.insert(kind).second && kind->isOnePerObject)
                report.add(Severity::Error, {TR("Checker", "An object can have only one {0} behavior."), kind->name});
        }
        for (const std::string& image : imagesOf(object, catalogue_)) {
            const Shared<std::string>* bytes = findFile(*project_.files, image);
            if (bytes == nullptr)
                report.add(Severity::Error,
                           {TR("Checker", "The image “{0}” is missing from the project's folder."), image}, false);
            else if (isImage_ && !isImage_(**bytes))
                report.add(Severity::Error,
                           {TR("Checker", "“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image."), image},
                           false);
        }
    }

    void checkLayout(const Reporter& report, const Layout& layout) const {
        report.unknownKeys(layout.unknown, {"size", "background", "eventSheet", "layers"});
        report.repeatedNames(namesOf(layout.layers));
        if (!layout.eventSheet.empty() && findNamed(project_.sheets, layout.eventSheet) == nullptr)
            report.add(Severity::Error,
                       withSuggestion({TR("Checker", "There is no event sheet “{0}”."), layout.eventSheet},
                                      layout.eventSheet, namesOf(project_.sheets)));
        for (const Shared<Layer>& layer : layout.layers) {
            report.within(layer->name).unknownKeys(layer->unknown, {"name", "visible", "parallax", "instances"});
            for (const PlacedInstance& instance : layer->instances) {
                Reporter ofInstance = report.within({TR("Checker", "{0} at ({1}, {2})"), instance.object,
                                                     roundedNumberText(instance.position.x, 1),
                                                     roundedNumberText(instance.position.y, 1)});
                ofInstance.about.place.instance = instance.id;
                checkInstance(ofInstance, instance);
            }
        }
    }

    void checkInstance(const Reporter& report, const PlacedInstance& instance) const {
        const ObjectType* object = findNamed(project_.objects, instance.object);
        if (object == nullptr) {
            report.add(Severity::Error, withSuggestion({TR("Checker", "There is no object “{0}”."), instance.object},
                                                       instance.object, namesOf(project_.objects)));
            return;
        }
        if (const KindDescriptor* kind = catalogue_.find(KindRole::Object, object->kind);
            kind != nullptr && !instance.properties.empty())
            checkProperties(report, instance.properties, *kind, {"angle", "size", "variables", "behaviors"});
        for (const Field& field : instance.variables) {
            const Variable* variable = findNamed(object->variables, field.name);
            if (variable == nullptr)
                report.unknownKey(field.name, namesOf(object->variables));
            else if (!asValueOf(*variable, field.value))
                report.add(Severity::Error,
                           {TR("Checker", "The value of “{0}” is not of that variable's type."), field.name});
        }
        for (const Field& field : instance.behaviors) {
            const Behavior* behavior = findNamed(object->behaviors, field.name);
            if (behavior == nullptr)
                report.unknownKey(field.name, namesOf(object->behaviors));
            else if (const KindDescriptor* kind = catalogue_.find(KindRole::Behavior, behavior->kind))
                checkProperties(report.within(behavior->name), field.value.fields(), *kind, {});
        }
    }

    void checkEventSheet(const Reporter& report, const Sheet& sheet) const {
        report.unknownKeys(sheet.unknown, {"events"});
        const auto runsIt = [&](const Shared<Layout>& layout) { return sameName(layout->eventSheet, sheet.name); };
        const auto isBlock = [](const Shared<Event>& event) { return event->kind == EventKind::Block; };
        if (std::any_of(sheet.events.begin(), sheet.events.end(), isBlock) &&
            std::none_of(project_.layouts.begin(), project_.layouts.end(), runsIt))
            report.add(
                Severity::Warning,
                TR("Checker",
                   "No layout uses this event sheet, so its events never run. Choose it in a layout's properties."));
        checkEvents(report, checkSheet(sheet, symbols_));
    }

    const Project& project_;
    const Catalogue& catalogue_;
    const ImageTest& isImage_;
    Symbols symbols_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkProject(const Project& project, const Catalogue& catalogue, const ImageTest& isImage) {
    return ProjectChecker(project, catalogue, isImage).check();
}

} // namespace topple
