// Finds and rewrites the uses of a name, in events and game tests. Declared in rename.h.
#include "base/json.h"
#include "eventsheets/sheet_json.h"
#include "model/animations.h"
#include "model/families.h"
#include "model/game_test.h"
#include "model/project_symbols.h"
#include "model/rename.h"
#include "model/traits.h"

#include <set>

namespace topple {

namespace {

// Whether the object has an animation or an image point of that name itself.
bool hasPictureItem(const ObjectType& object, const Referent& item) {
    const Animations animations = animationsOf(object);
    if (item.kind == Referent::Kind::Animation)
        return indexOfName(animations, item.name).has_value();
    const auto isIt = [&](const Data& point) { return sameName(point.fields()["name"].text(), item.name); };
    const Data::List& points = object.properties["imagePoints"].list();
    return std::any_of(points.begin(), points.end(), isIt) ||
           std::any_of(animations.begin(), animations.end(), [&](const Animation& animation) {
               return std::any_of(animation.frames.begin(), animation.frames.end(), [&](const AnimationFrame& frame) {
                   return indexOfName(frame.imagePoints, item.name).has_value();
               });
           });
}

// A family's events keep the old name while another member still answers to it.
std::vector<Referent> aliasesOfPictureItem(const Project& project, const Referent& item) {
    const auto stillHasIt = [&](size_t member) {
        return !sameName(project.objects[member]->name, item.object) && hasPictureItem(*project.objects[member], item);
    };
    std::vector<Referent> aliases{item};
    for (const Family* family : familiesOf(project, item.object))
        if (const std::vector<size_t> members = objectsIn(project, *family);
            std::none_of(members.begin(), members.end(), stillHasIt))
            aliases.push_back({item.kind, item.name, family->name});
    return aliases;
}

// A family's elements are those of its members too, unless they have Physics of their own.
std::vector<Referent> aliasesOfElement(const Project& project, const Referent& element) {
    std::vector<Referent> aliases;
    for (const std::string& name : holdersWithin(project, element.object)) {
        const std::vector<Behavior> own = findHolder(project, name).value_or(ObjectType()).behaviors;
        const auto isPhysics = [](const Behavior& behavior) { return sameName(behavior.kind, "Physics"); };
        if (sameName(name, element.object) || std::none_of(own.begin(), own.end(), isPhysics))
            aliases.push_back({element.kind, element.name, name});
    }
    return aliases;
}

// The test has been read without a fault, so this action can be too.
Data renamedInAction(const Data& action, const Symbols& symbols, const Referent& referent, const std::string& newName) {
    IdSource ids;
    Sheet sheet{.events = {Event{.id = EventId::random(), .actions = {readInstruction({action, {}}, false, {ids})}}}};
    const std::vector<Reference> references = findReferences(sheet, symbols, referent);
    if (references.empty())
        return action;
    rewriteReferences(sheet, references, newName);
    return instructionData(sheet.events.front()->actions.front(), false);
}

Data renamedInTest(const Data& test, const Scope& scope, const Referent& referent, const std::string& newName) {
    Fields renamed = test.fields();
    if (referent.kind == Referent::Kind::Layout && sameName(renamed["layout"].text(), referent.name))
        renamed.set("layout", newName);
    Data::List steps = renamed["steps"].list();
    for (Data& step : steps) {
        Fields fields = step.fields();
        if (fields["equals"].isText() && sameName(fields["equals"].text(), referent.name) &&
            givesNameLike(fields["expect"].text(), scope, referent))
            fields.set("equals", newName);
        if (fields["expect"].isText())
            fields.set("expect", renamedInExpression(fields["expect"].text(), scope, referent, newName));
        if (fields["change"].isFields())
            fields.set("change", renamedInAction(fields["change"], *scope.symbols, referent, newName));
        step = std::move(fields);
    }
    renamed.set("steps", std::move(steps));
    return renamed;
}

// A trait is referred to through each of the outermost holders that declare it.
std::vector<Referent> aliasesOf(const Project& project, const Referent& referent) {
    if (referent.kind == Referent::Kind::Animation || referent.kind == Referent::Kind::ImagePoint)
        return aliasesOfPictureItem(project, referent);
    if (referent.kind == Referent::Kind::Element)
        return aliasesOfElement(project, referent);
    const Trait trait = referent.kind == Referent::Kind::Behavior ? Trait::Behavior : Trait::Variable;
    std::vector<Referent> aliases;
    if (referent.kind == Referent::Kind::Behavior || referent.kind == Referent::Kind::InstanceVariable)
        for (const std::string& holder : holdersSharing(project, referent.object, trait, referent.name))
            if (familyGiving(project, holder, trait, referent.name) == nullptr)
                aliases.push_back({referent.kind, referent.name, holder});
    return aliases.empty() ? std::vector{referent} : aliases;
}

std::vector<Reference> referencesToAny(const Sheet& sheet, const Symbols& symbols,
                                       const std::vector<Referent>& aliases) {
    std::vector<Reference> references;
    std::set<std::tuple<EventId, InstructionId, Reference::Site, std::string, size_t>> seen;
    for (const Referent& alias : aliases)
        for (const Reference& each : findReferences(sheet, symbols, alias))
            if (seen.emplace(each.event, each.instruction, each.site, each.parameter, each.span.begin).second)
                references.push_back(each);
    return references;
}

void rewriteUsesInTests(Project& draft, const Symbols& symbols, const Referent& referent, const std::string& newName) {
    const Shared<ProjectFiles> before = draft.files;
    for (const auto& [path, bytes] : *before) {
        const Data json = path.ends_with(kGameTestSuffix) ? parseJson(*bytes).value_or(Data()) : Data();
        const Result<GameTest> test = readGameTest(json);
        // A test that brings its own project has its own names.
        if (!test || test->project.isFields())
            continue;
        if (const Data renamed = renamedInTest(json, {&symbols}, referent, newName); renamed != json)
            draft.files.edit()[path] = jsonDocument(renamed, {.oneLinePerItem = {"steps"}});
    }
}

} // namespace

void rewriteUses(Project& draft, const Catalogue& catalogue, const Referent& referent, const std::string& newName) {
    const Symbols symbols = symbolsOf(draft, catalogue);
    const std::vector<Referent> aliases = aliasesOf(draft, referent);
    for (Shared<Sheet>& sheet : draft.sheets)
        if (const auto references = referencesToAny(*sheet, symbols, aliases); !references.empty())
            rewriteReferences(sheet.edit(), references, newName);
    for (const Referent& alias : aliases)
        rewriteUsesInTests(draft, symbols, alias, newName);
}

std::vector<Use> findUses(const Project& project, const Catalogue& catalogue, const Referent& referent) {
    const Symbols symbols = symbolsOf(project, catalogue);
    const std::vector<Referent> aliases = aliasesOf(project, referent);
    std::vector<Use> uses;
    for (const Shared<Sheet>& sheet : project.sheets)
        for (Reference& reference : referencesToAny(*sheet, symbols, aliases))
            uses.push_back({sheet->id, std::move(reference)});
    return uses;
}

std::vector<std::string> testsUsing(const Project& project, const Catalogue& catalogue, const Referent& referent) {
    const Symbols symbols = symbolsOf(project, catalogue);
    Project renamed = project;
    for (const Referent& alias : aliasesOf(project, referent))
        rewriteUsesInTests(renamed, symbols, alias, referent.name + "_");
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : *project.files)
        if (!bytes.sharesWith(renamed.files->at(path)))
            paths.push_back(path);
    return paths;
}

void numberItemUses(Project& draft, const Catalogue& catalogue, const Referent& item, size_t number) {
    const Symbols symbols = symbolsOf(draft, catalogue);
    const std::vector<Referent> aliases = aliasesOf(draft, item);
    for (Shared<Sheet>& sheet : draft.sheets) {
        std::vector<Reference> references = referencesToAny(*sheet, symbols, aliases);
        for (Reference& reference : references)
            reference.site = Reference::Site::InExpression;
        if (!references.empty())
            rewriteReferences(sheet.edit(), references, std::to_string(number));
    }
}

} // namespace topple
