#include "tests/fuzz/samples.h"

#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/playback/replays.h"
#include "model/project_store.h"
#include "tests/support/construct_sketch.h"
#include "tests/support/paths.h"
#include "tests/support/projects.h"

namespace topple {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

Data bundled(const std::string& bytes) {
    if (Result<Data> json = parseJson(bytes); json && json->isFields())
        return std::move(*json);
    if (bytes.find('\0') == std::string::npos)
        return bytes;
    std::string hex;
    for (const char byte : bytes)
        hex += {kHexDigits[static_cast<unsigned char>(byte) / 16U], kHexDigits[static_cast<unsigned char>(byte) % 16U]};
    return Fields{{"$hex", hex}};
}

std::string unbundled(const Data& value) {
    const std::string& hex = value.fields()["$hex"].text();
    if (hex.empty())
        return value.isText() ? value.text() : jsonLine(value);
    std::string bytes;
    for (size_t at = 0; at + 1 < hex.size(); at += 2)
        bytes += static_cast<char>(kHexDigits.find(hex[at]) * 16 + kHexDigits.find(hex[at + 1]));
    return bytes;
}

std::vector<std::string> pinnedCases() {
    std::vector<std::string> texts;
    for (const Path& file : filesUnder(sourceFolder() / "tests/cases"))
        if (file.string().ends_with(kGameTestSuffix))
            texts.push_back(valueOf(readFile(file)));
    return texts;
}

std::string bundleOfProject(const Project& project) {
    std::map<std::string, std::string> files;
    for (const auto& [path, bytes] : filesOfProject(project, builtInCatalogue()))
        files.emplace(path, *bytes);
    return bundleOf(files);
}

// With input, a live edit and a changed value.
std::string sampleReplay() {
    const Project first = projectFrom({R"({"name": "A"})", R"({"object": "A"})", {}, R"("N": 1)"});
    Project second = first;
    second.variables.push_back({.name = "M", .value = 2});
    Playthrough play = valueOf(Playthrough::open({.project = first}, builtInCatalogue()));
    play.begin();
    play.input(PointerMove{{3, 4}});
    play.step();
    valueOf(play.edit(second));
    valueOf(play.tweak({.action = {.object = "A", .name = "destroy"}}));
    play.step();
    return gameTestText(valueOf(replayOf(play.recording(), second, builtInCatalogue())));
}

} // namespace

std::string bundleOf(const std::map<std::string, std::string>& files) {
    Fields bundle;
    for (const auto& [path, bytes] : files)
        bundle.append(path, bundled(bytes));
    return jsonLine(bundle);
}

std::map<std::string, std::string> filesInBundle(const Data& bundle) {
    std::map<std::string, std::string> files;
    for (const Field& file : bundle.fields())
        if (const std::optional<std::string> path = file.name.empty() ? "" : containedPath(file.name))
            files.emplace(*path, unbundled(file.value));
    return files;
}

const Project& projectWithEverything() {
    static const Project project = valueOf(
        ProjectStore(sourceFolder() / "tests/engine/language/saves/everything.json", builtInCatalogue()).load());
    return project;
}

std::vector<std::string> sampleExpressions() {
    std::vector<std::string> texts{"Score > 1 ? -Score ^ 2 % 3 : \"a\"\"b\" & (1.5e3 | 0)", "Ball(0).Physics.Mass"};
    for (const KindDescriptor& kind : builtInCatalogue().kinds) {
        const std::string object = kind.id == "Physics" || kind.id == "Sprite" ? "Ball" : kind.id;
        for (const ExpressionDescriptor& expression : kind.expressions) {
            std::string& text = texts.emplace_back(object + ".");
            text.append(kind.role == KindRole::Behavior ? kind.id + "." : "").append(expression.name);
            for (const ExpressionParameter& parameter : expression.parameters)
                text.append(&parameter == expression.parameters.data() ? "(" : ", ")
                    .append(parameter.type == ValueType::Text ? "\"a\"" : "1");
            text.append(expression.parameters.empty() ? "" : ")");
        }
    }
    return texts;
}

std::vector<std::string> sampleProjects() {
    std::vector<std::string> bundles{bundleOfProject(projectWithEverything())};
    for (const auto& folder : std::filesystem::directory_iterator(sourceFolder() / "templates"))
        bundles.push_back(bundleOfProject(valueOf(ProjectStore(folder, builtInCatalogue()).load())));
    for (const std::string& text : pinnedCases())
        if (const Data project = valueOf(parseJson(text)).fields()["project"]; project.isFields())
            bundles.push_back(jsonLine(Fields{{"", project}}));
    return bundles;
}

std::vector<std::string> sampleTests() {
    std::vector<std::string> texts = pinnedCases();
    texts.push_back(sampleReplay());
    return texts;
}

std::vector<std::string> sampleSavedGames() {
    const Path file = sourceFolder() / "tests/engine/language/saves/everything.format-1.save";
    const Data save = valueOf(loadJson(file)).fields()["game"];
    std::vector<std::string> texts{jsonLine(save)};
    // Small ones are tried more quickly.
    for (const Data& table : save.fields()["world"].fields()["tables"].list()) {
        Fields game = save.fields();
        Fields world = game["world"].fields();
        world.set("tables", Data::List{table});
        game.set("world", std::move(world));
        texts.push_back(jsonLine(game));
    }
    return texts;
}

std::vector<std::string> sampleImports() {
    const Construct3Sketch third{
        .events = R"({"eventType": "block", "conditions": [{"id": "on-start-of-layout", "objectClass": "System"}],
          "actions": [{"id": "set-x", "objectClass": "Ball", "parameters": {"x": "Self.X + len(T) + 1"}}]})",
        .instances = R"({"type": "Ball", "uid": 1, "world": {"x": 1, "y": 2, "width": 16, "height": 8}})"};
    const Construct2Sketch second{
        .events = R"(<event-block><conditions><condition id="-2" name="On start of layout" type="System"/></conditions>
          <actions><action id="-1" name="Set X" type="Ball"><param id="0" name="X">N + 1</param></action></actions></event-block>)",
        .instances = R"(<instance type="Ball"><world><x>1</x><width>16</width><height>8</height></world></instance>)"};
    return {bundleOf(third.files()), bundleOf(second.files())};
}

} // namespace topple
