#include "base/json.h"
#include "base/number_text.h"
#include "importer/source/source_values.h"

namespace topple {
namespace {

double numberOr(const Data& value, double fallback) {
    return value.isNull() ? fallback : value.number();
}

bool flagOr(const Data& value, bool fallback) {
    return value.isNull() ? fallback : value.flag();
}

Vec2 pairOfKeys(const Fields& json, const char* x, const char* y, double fallback = 0) {
    return {numberOr(json[x], fallback), numberOr(json[y], fallback)};
}

// Four fractions, of which the last is left out.
Color colorOfFractions(const Data& value, Color fallback) {
    const Data::List& parts = value.list();
    const auto channel = [&](size_t index) {
        return static_cast<std::uint8_t>(std::round(std::clamp(parts[index].number(), 0.0, 1.0) * 255));
    };
    return parts.size() >= 3 ? Color{channel(0), channel(1), channel(2)} : fallback;
}

double opacityOfColor(const Data& value) {
    return value.list().size() >= 4 ? value.list()[3].number() * 100 : 100;
}

Polygon polygonOfJson(const Fields& owner) {
    const Data::List& numbers = owner["collisionPoly"].fields()["points"].list();
    Polygon points;
    for (size_t index = 0; index + 1 < numbers.size(); index += 2)
        points.push_back({numbers[index].number(), numbers[index + 1].number()});
    return points;
}

std::vector<std::string> effectsOfJson(const Fields& owner) {
    std::vector<std::string> names;
    for (const Data& effect : owner["effectTypes"].list())
        names.push_back(effect.fields()["name"].text());
    return names;
}

std::vector<std::string> textsOfJson(const Data& list) {
    std::vector<std::string> texts;
    for (const Data& item : list.list())
        texts.push_back(item.text());
    return texts;
}

// Newer releases keep a list of lines.
std::string scriptOfJson(const Fields& json) {
    std::string script = json["script"].text();
    for (const Data& line : json["script"].list())
        script += line.text() + '\n';
    return script;
}

Variable variableOfJson(const Fields& json) {
    return {.name = json["name"].text(),
            .value = variableValueOf(json["type"].text(), json["initialValue"]),
            .isConstant = json["isConstant"].flag(),
            .description = json["comment"].text() + json["desc"].text()};
}

// From [[6, "il"], [8, " "]], as text, to the lines that a Sprite Font has.
void unpackSpacing(Fields& properties) {
    const Result<Data> spacing = parseJson(properties["spacing-data"].text());
    if (!spacing)
        return;
    std::string lines;
    for (const Data& entry : spacing->list()) {
        if (entry.list().size() < 2)
            continue;
        std::string characters = entry.list()[1].text();
        if (std::erase(characters, ' ') > 0)
            properties.set("space-width", entry.list()[0]);
        if (!characters.empty())
            lines += numberText(entry.list()[0].number()) + ' ' + characters + '\n';
    }
    properties.set("character-widths", std::string(trimmed(lines)));
}

SourceInstance instanceOfJson(const Fields& json) {
    const Fields& world = json["world"].fields();
    SourceInstance instance{.object = json["type"].text(),
                            .uid = jsonLine(json["uid"]),
                            .isInWorld = json["world"].isFields(),
                            .position = pairOfKeys(world, "x", "y"),
                            .size = pairOfKeys(world, "width", "height"),
                            .origin = pairOfKeys(world, "originX", "originY"),
                            .angle = degreesOfRadians(world["angle"].number()),
                            .elevation = world["zElevation"].number() + world["z"].number(),
                            .opacity = opacityOfColor(world["color"]) * numberOr(world["opacity"], 1),
                            .tint = colorOfFractions(world["color"], {255, 255, 255}),
                            .tags = json["tags"].text(),
                            .properties = json["properties"].fields(),
                            .variables = json["instanceVariables"].fields()};
    if (world["blendMode"].isText())
        instance.blend = world["blendMode"].text();
    if (const Data* color = instance.properties.find("color"))
        instance.properties.set("color", colorText(colorOfFractions(*color, {})));
    if (!instance.properties["spacing-data"].text().empty())
        unpackSpacing(instance.properties);
    for (const Field& behavior : json["behaviors"].fields())
        instance.behaviors.append(behavior.name, behavior.value.fields()["properties"]);
    const Fields& map = json["ownData"].fields()["tilemapData"].fields();
    instance.tiles = readTileCells(map["data"].text(), numberOr(map["max-height"], map["height"].number()), 1);
    for (const Data& child : json["sceneGraphData"].fields()["children"].list())
        instance.children.push_back({jsonLine(child.fields()["uid"]), child.fields()["flags"].fields()});
    return instance;
}

void readLayersOfJson(const Data& list, const Layer* parent, SourceLayout& layout) {
    for (const Data& entry : list.list()) {
        const Fields& json = entry.fields();
        SourceLayer layer{.settings = {.name = json["name"].text(),
                                       .isVisible = flagOr(json["isInitiallyVisible"], true) &&
                                                    (parent == nullptr || parent->isVisible),
                                       .parallax = pairOfKeys(json, "parallaxX", "parallaxY", 1),
                                       .opacity = opacityOfColor(json["color"]) * numberOr(json["opacity"], 1),
                                       .isInteractive = flagOr(json["isInitiallyInteractive"], true),
                                       .isGlobal = json["global"].flag() && !json["overriden"].flag()},
                          .parent = parent != nullptr ? parent->name : std::string(),
                          .isOwnVisible = flagOr(json["isInitiallyVisible"], true),
                          .scaleRate = numberOr(json["scaleRate"], 1),
                          .isTransparent = flagOr(json["isTransparent"], true),
                          .background = colorOfFractions(json["backgroundColor"], {255, 255, 255}),
                          .isBlended = json["blendMode"].isText() && json["blendMode"].text() != "normal",
                          .effects = effectsOfJson(json)};
        const size_t first = layout.layers.size();
        readLayersOfJson(json["subLayers"], &layer.settings, layout);
        // Its background lies under its sub-layers, and its instances over them.
        if (first < layout.layers.size() && !std::exchange(layer.isTransparent, true) &&
            layout.layers[first].isTransparent) {
            layout.layers[first].isTransparent = false;
            layout.layers[first].background = layer.background;
        }
        for (const Data& instance : json["instances"].list())
            layer.instances.push_back(instanceOfJson(instance.fields()));
        layout.layers.push_back(std::move(layer));
    }
}

SourceInstruction instructionOfJson(const Fields& json) {
    using Form = SourceInstruction::Form;
    SourceInstruction instruction{.object = json["objectClass"].text(),
                                  .behavior = json["behaviorType"].text() + json["behavior-type"].text(),
                                  .id = json["id"].text(),
                                  .family = json["customActionObjectClass"].text(),
                                  .parameters = json["parameters"].fields(),
                                  .isInverted = json["isInverted"].flag(),
                                  .isDisabled = json["disabled"].flag()};
    for (const Data& argument : json["parameters"].list())
        instruction.parameters.append({}, argument);
    if (json["callFunction"].isText())
        std::tie(instruction.form, instruction.id) = std::pair(Form::Call, json["callFunction"].text());
    else if (json["customAction"].isText())
        std::tie(instruction.form, instruction.id) = std::pair(Form::CustomAction, json["customAction"].text());
    else if (json["type"].text() == "comment")
        std::tie(instruction.form, instruction.id) = std::pair(Form::Comment, json["text"].text());
    else if (json["type"].text() == "script")
        std::tie(instruction.form, instruction.id) = std::pair(Form::Script, scriptOfJson(json));
    return instruction;
}

SourceEvent::Kind kindOfJsonEvent(std::string_view type) {
    using Kind = SourceEvent::Kind;
    static const std::map<std::string_view, Kind> kinds{{"block", Kind::Block},
                                                        {"group", Kind::Group},
                                                        {"include", Kind::Include},
                                                        {"variable", Kind::Variable},
                                                        {"comment", Kind::Comment},
                                                        {"function-block", Kind::Function},
                                                        {"custom-ace-block", Kind::CustomAction},
                                                        {"script", Kind::Script}};
    return kinds.contains(type) ? kinds.at(type) : Kind::Unknown;
}

std::vector<SourceEvent> eventsOfJson(const Data& list, const std::string& file, int depth) {
    std::vector<SourceEvent> events;
    for (const Data& entry : list.list()) {
        requireShallow(depth, file);
        const Fields& json = entry.fields();
        SourceEvent event{.kind = kindOfJsonEvent(json["eventType"].text()),
                          .name = json["title"].text() + json["includeSheet"].text() + json["functionName"].text() +
                                  json["aceName"].text(),
                          .text = json["text"].text() + json["description"].text() +
                                  json["functionDescription"].text() + scriptOfJson(json),
                          .object = json["objectClass"].text(),
                          .returnType = json["functionReturnType"].text(),
                          .isDisabled = json["disabled"].flag(),
                          .isAny = json["isOrBlock"].flag(),
                          .isActive = flagOr(json["isActiveOnStart"], true),
                          .isStatic = json["isStatic"].flag(),
                          .copiesPicks = json["functionCopyPicked"].flag(),
                          .isBookmarked = json["bookmark"].flag(),
                          .children = eventsOfJson(json["children"], file, depth + 1)};
        if (event.kind == SourceEvent::Kind::Variable)
            event.variable = variableOfJson(json);
        if (event.kind == SourceEvent::Kind::Unknown)
            event.name = json["eventType"].text();
        for (const Data& parameter : json["functionParameters"].list())
            event.parameters.push_back(variableOfJson(parameter.fields()));
        for (const Data& condition : json["conditions"].list())
            event.conditions.push_back(instructionOfJson(condition.fields()));
        for (const Data& action : json["actions"].list())
            event.actions.push_back(instructionOfJson(action.fields()));
        events.push_back(std::move(event));
    }
    return events;
}

std::string imageEndingOf(const Fields& image) {
    const std::string& type = image["fileType"].text();
    if (type == "image/jpeg")
        return ".jpg";
    return type == "image/webp" ? ".webp" : ".png";
}

class Construct3Reader {
public:
    Construct3Reader(SourceFiles& files, const std::function<void()>& tick) : files_(files), tick_(tick) {}

    SourceProject read() {
        const Data manifest = load(files_.manifestName(), "objectTypes");
        const Fields& root = manifest.fields();
        readSettings(root);
        for (const char* list : {"objectTypes", "families"})
            forEachFile(root, list, "plugin-id",
                        [this](const Fields& json, const std::string& folder, const std::string& /*path*/) {
                            readObject(json, folder);
                        });
        forEachFile(root, "layouts", "layers",
                    [this](const Fields& json, const std::string& folder, const std::string& /*path*/) {
                        readLayout(json, folder);
                    });
        forEachFile(root, "eventSheets", "events",
                    [this](const Fields& json, const std::string& folder, const std::string& path) {
                        project_.sheets.push_back({json["name"].text(), folder, eventsOfJson(json["events"], path, 0)});
                    });
        using Kind = SourceAsset::Kind;
        for (const auto& [list, home, kind] :
             {std::tuple("sound", "sounds", Kind::Sound), std::tuple("music", "music", Kind::Sound),
              std::tuple("font", "fonts", Kind::Font), std::tuple("general", "files", Kind::File),
              std::tuple("script", "scripts", Kind::Script)})
            readAssets(root["rootFileFolders"].fields()[list], home, kind);
        return std::move(project_);
    }

private:
    using VisitItem = std::function<void(const Data& item, const std::string& folder)>;

    Data load(const std::string& path, const char* tellingKey) {
        Result<Data> json = parseJson(files_.require(path));
        if (!json)
            throw ImportFailure{{.cause = json.error().cause, .file = path, .line = json.error().line}};
        if (json->fields().find(tellingKey) == nullptr)
            throw ImportFailure{
                {.cause = TR("Import", "This is not the kind of file that Construct keeps under this name."),
                 .file = path}};
        tick_();
        return std::move(*json);
    }

    static void walk(const Data& tree, const VisitItem& visit, const std::string& folder = {}) {
        for (const Data& item : tree.fields()["items"].list())
            visit(item, folder);
        for (const Data& inner : tree.fields()["subfolders"].list())
            walk(inner, visit, joinedFolder(folder, inner.fields()["name"].text()));
    }

    template <class Visit>
    void forEachFile(const Fields& root, const char* list, const char* tellingKey, Visit visit) {
        walk(root[list], [&](const Data& item, const std::string& folder) {
            const std::string name = item.text() + ".json";
            std::string path = files_.locate(list, folder, name);
            if (path.empty())
                path = list + ('/' + name);
            // Others call it what the manifest does.
            Fields json = load(path, tellingKey).fields();
            json.set("name", item.text());
            visit(json, folder, path);
        });
    }

    void readSettings(const Fields& root) {
        const Fields& properties = root["properties"].fields();
        const std::string& scaling = properties["fullscreenMode"].text();
        project_.name = root["name"].text();
        project_.version = properties["version"].text();
        project_.firstLayout = root["firstLayout"].text();
        if (root["functionsName"].isText())
            project_.functionsName = root["functionsName"].text();
        project_.viewport = pairOfKeys(root, "viewportWidth", "viewportHeight");
        project_.background = colorOfFractions(properties["backgroundColor"], {0, 0, 0});
        project_.isPixelArt = properties["sampling"].text() == "nearest" || properties["sampling"].text() == "point";
        project_.fillsWindow = scaling.ends_with("inner") || scaling.ends_with("outer");
        project_.roundsPixels = properties["pixelRounding"].flag();
        project_.hasLoaderLayout = properties["useLoaderLayout"].flag();
        for (const char* list : {"timelines", "flowcharts"})
            walk(root[list],
                 [&](const Data& item, const std::string& /*folder*/) { project_.timelines.push_back(item.text()); });
        for (const Data& container : root["containers"].list())
            project_.containers.push_back(textsOfJson(container.fields()["members"]));
    }

    static Animation animationOf(const Fields& json, const std::string& object) {
        Animation animation{.name = json["name"].text(),
                            .speed = numberOr(json["speed"], 5),
                            .loops = json["isLooping"].flag(),
                            .repeatCount =
                                static_cast<size_t>(std::clamp(json["repeatCount"].number(), 1.0, kMostRepeats)),
                            .repeatTo = static_cast<size_t>(std::clamp(json["repeatTo"].number(), 0.0, kMostRepeats)),
                            .isPingPong = json["isPingPong"].flag()};
        for (const Data& entry : json["frames"].list()) {
            const Fields& each = entry.fields();
            AnimationFrame frame{.image = "images/" + object + '-' + animation.name + '-' +
                                          frameFileNumber(animation.frames.size()) + imageEndingOf(each),
                                 .duration = numberOr(each["duration"], 1),
                                 .tag = each["tag"].text(),
                                 .origin = pairOfKeys(each, "originX", "originY", 0.5),
                                 .collisionPolygon = polygonOfJson(each)};
            for (const Data& point : each["imagePoints"].list())
                frame.imagePoints.push_back({point.fields()["name"].text(), pairOfKeys(point.fields(), "x", "y")});
            animation.frames.push_back(std::move(frame));
        }
        return animation;
    }

    void readObject(const Fields& json, const std::string& folder) {
        SourceObject object{.name = json["name"].text(),
                            .folder = folder,
                            .plugin = json["plugin-id"].text(),
                            .isGlobal = json["isGlobal"].flag(),
                            .isFamily = json["members"].isList(),
                            .members = textsOfJson(json["members"]),
                            .effects = effectsOfJson(json)};
        for (const Data& variable : json["instanceVariables"].list())
            object.variables.push_back(variableOfJson(variable.fields()));
        for (const Data& behavior : json["behaviorTypes"].list())
            object.behaviors.push_back({behavior.fields()["name"].text(), behavior.fields()["behaviorId"].text()});
        walk(json["animations"], [&](const Data& item, const std::string& /*folder*/) {
            object.animations.push_back(animationOf(item.fields(), object.name));
        });
        if (json["image"].isFields())
            object.image = "images/" + object.name + imageEndingOf(json["image"].fields());
        for (const Field& tile : json["tile-collision-polys"].fields()) {
            const Fields& shape = tile.value.fields();
            const double number = parseNumber(tile.name).value_or(-1);
            const Polygon points = polygonOfJson(shape);
            const bool isSolid = flagOr(shape["useCollisionPoly"], true);
            if (number >= 0 && number <= kLastTileNumber && (!isSolid || !points.empty()))
                object.tileShapes[static_cast<int>(number)] = {isSolid ? points : Polygon()};
        }
        project_.objects.push_back(std::move(object));
    }

    void readLayout(const Fields& json, const std::string& folder) {
        SourceLayout layout{.name = json["name"].text(),
                            .folder = folder,
                            .sheet = json["eventSheet"].text(),
                            .size = pairOfKeys(json, "width", "height"),
                            .isUnbounded = json["unboundedScrolling"].flag(),
                            .effects = effectsOfJson(json)};
        readLayersOfJson(json["layers"], nullptr, layout);
        for (const Data& instance : json["nonworld-instances"].list())
            layout.unplaced.push_back(instanceOfJson(instance.fields()));
        project_.layouts.push_back(std::move(layout));
    }

    void readAssets(const Data& tree, const char* home, SourceAsset::Kind kind) {
        walk(tree, [&](const Data& item, const std::string& folder) {
            const std::string& name = item.isText() ? item.text() : item.fields()["name"].text();
            project_.assets.push_back({kind, name, files_.locate(home, folder, name)});
        });
    }

    SourceFiles& files_;
    const std::function<void()>& tick_;
    SourceProject project_;
};

} // namespace

SourceProject readConstruct3(SourceFiles& files, const std::function<void()>& tick) {
    return Construct3Reader(files, tick).read();
}

} // namespace topple
