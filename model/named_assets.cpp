#include "model/named_assets.h"

#include "base/files.h"
#include "eventsheets/lexer.h"
#include "model/assets.h"

#include <set>

namespace topple {
namespace {

// The texts that a project's events hold, any of which may name a file.
class EventTexts {
public:
    explicit EventTexts(const Project& project) {
        for (const Variable& variable : project.variables)
            whole_.insert(variable.value.text());
        for (const Shared<Sheet>& sheet : project.sheets)
            addEvents(sheet->events);
    }

    bool mayName(const std::string& path) const {
        const AssetKind kind = assetKindOf(path);
        if (kind != AssetKind::Sound && kind != AssetKind::Data)
            return false;
        const std::string key = nameKey(path);
        const auto isItsName = [&](const std::string& text) {
            return isCalled(path, text, true) || isCalled(path, text, false);
        };
        const auto beginsItsName = [&](const std::string& text) {
            return key.starts_with(text) || key.find('/' + text) != std::string::npos;
        };
        return computed_.contains(kind) || std::any_of(whole_.begin(), whole_.end(), isItsName) ||
               std::any_of(beginnings_.begin(), beginnings_.end(), beginsItsName);
    }

private:
    void addEvents(const EventList& events) {
        for (const Shared<Event>& event : events) {
            whole_.insert(event->variable.value.text());
            for (const auto* instructions : {&event->conditions, &event->actions})
                for (const Instruction& instruction : *instructions)
                    for (const Field& argument : instruction.arguments)
                        addArgument(argument);
            addEvents(event->children);
        }
    }

    void addArgument(const Field& argument) {
        const bool isSound = sameName(argument.name, "sound");
        if (!isSound && !sameName(argument.name, "file"))
            addExpression(argument.value.isFields() ? argument.value.fields()["expression"].text()
                                                    : argument.value.text());
        else if (argument.value.isFields())
            computed_.insert(isSound ? AssetKind::Sound : AssetKind::Data);
        else
            whole_.insert(argument.value.text());
    }

    void addExpression(std::string_view source) {
        const std::vector<Token> tokens = tokenize(source);
        for (size_t index = 0; index + 1 < tokens.size(); ++index) {
            if (tokens[index].kind != TokenKind::Text || tokens[index].text.empty())
                continue;
            whole_.insert(tokens[index].text);
            if (tokens[index + 1].is("&") && (index == 0 || !tokens[index - 1].is("&")))
                beginnings_.insert(nameKey(tokens[index].text));
        }
    }

    std::set<std::string> whole_;
    std::set<std::string> beginnings_; // As in "level" & Number.
    std::set<AssetKind> computed_;     // Any of these could be meant.
};

void addFilesIn(const Fields& properties, const KindDescriptor* kind, std::vector<std::string>& paths) {
    if (kind == nullptr)
        return;
    for (const Field& field : properties)
        if (const PropertyDescriptor* property = kind->findProperty(field.name))
            if (property->kind == PropertyKind::Font || property->kind == PropertyKind::File)
                paths.push_back(field.value.text());
}

} // namespace

bool isCalled(std::string_view path, std::string_view name, bool withEnding) {
    if (!withEnding)
        path.remove_suffix(Path(path).extension().string().size());
    const std::string key = nameKey(path);
    const std::string wanted = nameKey(name);
    return key == wanted || key.ends_with('/' + wanted);
}

std::vector<std::string> filesInProperties(const Project& project, const Catalogue& catalogue) {
    std::vector<std::string> paths;
    const auto addInstances = [&](const auto& instances) {
        for (const PlacedInstance& instance : instances)
            if (const ObjectType* object =
                    instance.properties.empty() ? nullptr : findNamed(project.objects, instance.object))
                addFilesIn(instance.properties, catalogue.find(KindRole::Object, object->kind), paths);
    };
    for (const Shared<ObjectType>& object : project.objects)
        addFilesIn(object->properties, catalogue.find(KindRole::Object, object->kind), paths);
    for (const Shared<Layout>& layout : project.layouts)
        for (const Shared<Layer>& layer : layout->layers)
            addInstances(layer->instances);
    for (const Shared<Assembly>& assembly : project.assemblies)
        addInstances(assembly->instances);
    return paths;
}

std::vector<std::string> assetsInEvents(const Project& project, const std::vector<std::string>& paths) {
    std::vector<std::string> named;
    if (paths.empty())
        return named;
    const EventTexts texts(project);
    std::copy_if(paths.begin(), paths.end(), std::back_inserter(named),
                 [&](const std::string& path) { return texts.mayName(path); });
    return named;
}

} // namespace topple
