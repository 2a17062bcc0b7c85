#include "model/check_project.h"

#include "base/number_text.h"
#include "eventsheets/check_sheet.h"
#include "model/check_assets.h"
#include "model/check_families.h"
#include "model/check_filters.h"
#include "model/check_joints.h"
#include "model/check_picking.h"
#include "model/check_properties.h"
#include "model/families.h"
#include "model/joints.h"
#include "model/project_symbols.h"
#include "model/properties.h"
#include "model/repeated_ids.h"
#include "model/sheet_uses.h"

namespace topple {
namespace {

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
        : project_(project), catalogue_(catalogue), isImage_(isImage), symbols_(symbolsOf(project, catalogue)) {
        for (const Shared<ObjectType>& object : project.objects)
            wholeObjects_.emplace(nameKey(object->name), withInherited(project, *object));
    }

    std::vector<Problem> check() {
        reportDamage(project_.objects, &Place::object);
        reportDamage(project_.assemblies, &Place::assembly);
        reportDamage(project_.layouts, &Place::layout);
        reportDamage(project_.sheets, &Place::sheet);
        checkSettings({problems_, {.where = TR("Checker", "Project")}});
        for (const Shared<ObjectType>& object : project_.objects)
            checkObject(reporterFor(*object, {.object = object->id}), *object);
        for (const Shared<Family>& family : project_.families)
            checkFamily({problems_, {.place = {.object = family->id}, .where = family->name}}, *family);
        for (Problem& problem : checkFamilies(project_, catalogue_))
            problems_.push_back(std::move(problem));
        for (const Shared<Assembly>& assembly : project_.assemblies)
            checkAssembly(reporterFor(*assembly, {.assembly = assembly->id}), *assembly);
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

    // First, since it may be the cause of many others.
    template <class Part, class IdType>
    void reportDamage(const std::vector<Shared<Part>>& parts, IdType Place::* field) {
        for (const Shared<Part>& part : parts) {
            Place place;
            place.*field = part->id;
            if (part->file.damage)
                reporterFor(*part, place)
                    .add(Severity::Error, {TR("Checker", "It could not be read, and its file is left as it is. {0}"),
                                           part->file.damage->error.message()});
        }
    }

    void checkSettings(const Reporter& report) const {
        report.unknownKeys(project_.unknown,
                           {"name",      "viewport",        "stepping",         "physics", "firstLayout",
                            "variables", "collisionGroups", "collisionFilters", "version", "storageId",
                            "pixelArt",  "scaling",         "fullscreen",       "icon",    "objects",
                            "families",  "containers",      "assemblies",       "layouts", "eventSheets"});
        report.unknownKeys(project_.physics.unknown,
                           {"gravity", "velocityIterations", "positionIterations", "subSteps", "compatibility"});
        if (project_.layouts.empty())
            report.add(Severity::Error, TR("Checker", "The project has no layout to play."));
        else if (!project_.firstLayout.empty())
            report.unknownName(project_.firstLayout, symbols_.layouts, TR("Checker", "There is no layout “{0}”."));
        report.badNames(namesOf(project_.variables));
        for (const auto& names : {namesOf(project_.variables), namesOf(project_.objects), namesOf(project_.families),
                                  namesOf(project_.layouts), namesOf(project_.sheets), symbols_.assemblies})
            report.repeatedNames(names);
        report.emptyNames(symbols_.assemblies, TR("Checker", "An assembly has no name."));
        checkFilters(report, project_);
        checkSoundNames(report, project_);
        if (!project_.icon.empty())
            checkImage(report, project_.icon);
    }

    template <class Holder>
    static void checkNamesIn(const Reporter& report, const Holder& holder) {
        for (const auto& names : {std::vector{holder.name}, namesOf(holder.variables), namesOf(holder.behaviors)}) {
            report.badNames(names);
            report.repeatedNames(names);
        }
    }

    void checkBehaviors(const Reporter& report, const std::vector<Behavior>& behaviors, Vec2 size) const {
        for (const Behavior& behavior : behaviors)
            if (const KindDescriptor* kind = checkedKind(report, catalogue_, KindRole::Behavior, behavior.kind))
                checkProperties(report.within(behavior.name), behavior.properties, *kind, {project_, size, {"name"}});
    }

    void checkFamily(const Reporter& report, const Family& family) const {
        report.unknownKeys(family.unknown, {"name", "members", "variables", "behaviors"});
        checkNamesIn(report, family);
        if (indexOfName(project_.objects, family.name))
            report.add(Severity::Error, {TR("Checker", "An object and a family are both called “{0}”."), family.name});
        checkBehaviors(report, family.behaviors, ObjectType().size);
    }

    void checkObject(const Reporter& report, const ObjectType& object) const {
        checkNamesIn(report, object);
        if (const KindDescriptor* kind = checkedKind(report, catalogue_, KindRole::Object, object.kind)) {
            checkProperties(report, object.properties, *kind,
                            {project_, object.size, {"kind", "size", "variables", "behaviors"}, &object});
            checkNamedFiles(report, object.properties, *kind, *project_.files);
        }
        checkBehaviors(report, object.behaviors, object.size);
        for (const std::string& image : imagesOf(object, catalogue_))
            checkImage(report, image);
    }

    void checkImage(const Reporter& report, const std::string& image) const {
        const Shared<std::string>* bytes = findFile(*project_.files, image);
        if (bytes == nullptr)
            report.add(Severity::Error, {TR("Checker", "The image “{0}” is missing from the project's folder."), image},
                       false);
        else if (isImage_ && !isImage_(**bytes))
            report.add(Severity::Error,
                       {TR("Checker", "“{0}” is damaged, or is not a PNG, JPEG, WebP or SVG image."), image}, false);
    }

    void checkLayout(const Reporter& report, const Layout& layout) const {
        report.unknownKeys(layout.unknown, {"size", "background", "eventSheet", "unbounded", "layers", "joints"});
        report.repeatedNames(namesOf(layout.layers));
        if (!layout.eventSheet.empty())
            report.unknownName(layout.eventSheet, namesOf(project_.sheets),
                               TR("Checker", "There is no event sheet “{0}”."));
        JointEnds ends;
        for (const Shared<Layer>& layer : layout.layers) {
            checkLayer(report.within(layer->name), *layer);
            checkInstances(report, layer->instances, ends);
        }
        checkJoints(report, layout.joints, ends, project_, catalogue_);
    }

    void checkLayer(const Reporter& report, const Layer& layer) const {
        report.unknownKeys(layer.unknown, {"name", "visible", "parallax", "zoom", "angle", "opacity", "background",
                                           "interactive", "global", "instances"});
        for (const Shared<Layout>& earlier : project_.layouts) {
            if (!layer.isGlobal || earlier->id == report.about.place.layout)
                return;
            if (const Layer* namesake = findNamed(earlier->layers, layer.name);
                namesake != nullptr && namesake->isGlobal) {
                report.add(
                    Severity::Error,
                    {TR("Checker",
                        "“{0}” has a global layer of this name too. Turn off Global here, and this layer shows that one."),
                     earlier->name},
                    false);
                return;
            }
        }
    }

    void checkAssembly(const Reporter& report, const Assembly& assembly) const {
        report.unknownKeys(assembly.unknown, {"name", "instances", "joints"});
        JointEnds ends;
        checkInstances(report, assembly.instances, ends);
        checkJoints(report, assembly.joints, ends, project_, catalogue_);
    }

    // Adds them to `ends`.
    void checkInstances(const Reporter& ofPart, const auto& instances, JointEnds& ends) const {
        for (const PlacedInstance& instance : instances) {
            Reporter report =
                ofPart.within({TR("Checker", "{0} at ({1}, {2})"), instance.object,
                               roundedNumberText(instance.position.x, 1), roundedNumberText(instance.position.y, 1)});
            report.about.place.instance = instance.id;
            checkInstance(report, instance);
            if (const std::string key = savedIdKey(instance.savedId); !key.empty())
                ends.emplace(key, &instance);
            if (const Data* old = instance.properties.find(kRepeatedIdKey)) {
                report.about.remedy = {TR("Checker", "It needs no joint"), [id = instance.id](Project& draft) {
                                           forgetRepeatedId(draft, id);
                                           return Status();
                                       }};
                report.add(Severity::Warning,
                           {TR("Checker", "Another instance had the id “{0}” too, and the joints hold that one."),
                            old->text()});
            }
        }
    }

    void checkInstance(const Reporter& report, const PlacedInstance& instance) const {
        const auto found = wholeObjects_.find(nameKey(instance.object));
        const ObjectType* object = found != wholeObjects_.end() ? &found->second : nullptr;
        if (object == nullptr) {
            report.unknownName(instance.object, namesOf(project_.objects), TR("Checker", "There is no object “{0}”."));
            return;
        }
        const Vec2 size = instance.size.value_or(object->size);
        if (const KindDescriptor* kind = catalogue_.find(KindRole::Object, object->kind);
            kind != nullptr && !instance.properties.empty()) {
            checkProperties(report, instance.properties, *kind,
                            {project_, size, {"id", "angle", "size", "variables", "behaviors"}, object});
            checkNamedFiles(report, instance.properties, *kind, *project_.files);
        }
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
                checkProperties(report.within(behavior->name), field.value.fields(), *kind, {project_, size});
        }
    }

    void checkEventSheet(const Reporter& report, const Sheet& sheet) const {
        report.unknownKeys(sheet.unknown, {"events"});
        if (needsToBeRun(sheet) && layoutsRunning(project_, sheet).empty() && sheetsIncluding(project_, sheet).empty())
            report.add(
                Severity::Warning,
                TR("Checker",
                   "No layout uses this event sheet, so its events never run. Choose it in a layout's properties, or include it in another sheet."));
        const std::vector<CheckedEvent> events = checkSheet(sheet, symbols_);
        checkEvents(report, events);
        checkPicking(report, events);
    }

    const Project& project_;
    const Catalogue& catalogue_;
    const ImageTest& isImage_;
    Symbols symbols_;
    std::map<std::string, ObjectType> wholeObjects_; // With what they inherit, by nameKey.
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkProject(const Project& project, const Catalogue& catalogue, const ImageTest& isImage) {
    return ProjectChecker(project, catalogue, isImage).check();
}

} // namespace topple
