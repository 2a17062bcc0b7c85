#include "base/number_text.h"
#include "importer/source/source_values.h"

#include <pugixml.hpp>

namespace topple {
namespace {

using Xml = pugi::xml_node;

double numberOfXml(Xml node, const char* name, double fallback = 0) {
    const pugi::xml_attribute attribute = node.attribute(name);
    return parseNumber(attribute.empty() ? node.child_value(name) : attribute.value()).value_or(fallback);
}

bool flagOfXml(Xml node, const char* name, bool fallback = false) {
    return numberOfXml(node, name, fallback ? 1 : 0) != 0;
}

Vec2 pairOfXml(Xml node, const char* x, const char* y, double fallback = 0) {
    return {numberOfXml(node, x, fallback), numberOfXml(node, y, fallback)};
}

std::vector<std::string> splitAt(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text)
        letter == separator ? void(parts.emplace_back()) : parts.back().push_back(letter);
    return parts;
}

Color colorOfList(std::string_view text) {
    std::vector<std::string> parts = splitAt(text, ',');
    parts.resize(3);
    const auto channel = [&](size_t index) {
        return static_cast<std::uint8_t>(std::clamp(parseNumber(parts[index]).value_or(0), 0.0, 255.0));
    };
    return {channel(0), channel(1), channel(2)};
}

Fields fieldsOfXml(Xml parent) {
    Fields fields;
    for (const Xml child : parent.children())
        if (child.type() == pugi::node_element)
            fields.append(child.name(), child.child_value());
    return fields;
}

Polygon polygonOfXml(Xml owner) {
    Polygon points;
    for (const Xml point : owner.child("collision-poly").children("point"))
        points.push_back(pairOfXml(point, "x", "y"));
    return points;
}

std::vector<std::string> effectsOfXml(Xml owner) {
    std::vector<std::string> names;
    for (const Xml effect : owner.child("effects").children())
        names.emplace_back(effect.attribute("name").as_string(effect.name()));
    return names;
}

// Gives them the form that they have in Construct 3.
void unpackProperties(Fields& properties) {
    if (const Data* color = properties.find("color"))
        properties.set("color", colorText(colorOfList(color->text())));
    if (const Data* items = properties.find("items")) {
        std::string lines = items->text();
        std::replace(lines.begin(), lines.end(), ';', '\n');
        properties.set("items", lines);
    }
    if (const Data* font = properties.find("font")) {
        constexpr double kBoldWeight = 600;
        std::vector<std::string> parts = splitAt(font->text(), ',');
        parts.resize(4);
        properties.set("font", parts[0]);
        properties.set("size", std::round(std::abs(parseNumber(parts[1]).value_or(16)) * 3 / 4));
        properties.set("bold", parseNumber(parts[2]).value_or(0) >= kBoldWeight);
        properties.set("italic", parseNumber(parts[3]).value_or(0) != 0);
    }
}

SourceInstance instanceOfXml(Xml node) {
    const Xml world = node.child("world");
    const double blend = numberOfXml(node, "blend-mode");
    SourceInstance instance{.object = node.attribute("type").value(),
                            .uid = node.attribute("uid").value(),
                            .isInWorld = !world.empty(),
                            .position = pairOfXml(world, "x", "y"),
                            .size = pairOfXml(world, "width", "height"),
                            .origin = pairOfXml(world, "hotspotX", "hotspotY"),
                            .angle = degreesOfRadians(numberOfXml(world, "angle")),
                            .opacity = numberOfXml(world, "opacity", 1) * 100,
                            .properties = fieldsOfXml(node.child("properties")),
                            .variables = fieldsOfXml(node.child("instance-variables"))};
    if (blend != 0)
        instance.blend = blend == 1 ? "additive" : numberText(blend);
    unpackProperties(instance.properties);
    for (const Xml behavior : node.child("behavior-instances").children())
        instance.behaviors.append(behavior.attribute("type").value(), fieldsOfXml(behavior.child("properties")));
    const Xml map = node.child("tilemap-data");
    instance.tiles =
        readTileCells(map.child_value("data"), numberOfXml(map, "max-height", numberOfXml(map, "height")), 0);
    return instance;
}

SourceLayer layerOfXml(Xml node) {
    SourceLayer layer{.settings = {.name = node.attribute("name").value(),
                                   .isVisible = flagOfXml(node, "initially-visible", true),
                                   .parallax = pairOfXml(node.child("parallax"), "x", "y", 1),
                                   .opacity = numberOfXml(node, "opacity", 1) * 100,
                                   .isGlobal = flagOfXml(node, "global")},
                      .scaleRate = numberOfXml(node, "zoom-rate", 1),
                      .isTransparent = flagOfXml(node, "transparent", true),
                      .background = colorOfList(node.child_value("background-color")),
                      .isBlended = flagOfXml(node, "blend-mode"),
                      .effects = effectsOfXml(node)};
    for (const Xml instance : node.child("instances").children("instance"))
        layer.instances.push_back(instanceOfXml(instance));
    return layer;
}

std::vector<SourceInstruction> instructionsOfXml(Xml list) {
    std::vector<SourceInstruction> instructions;
    for (const Xml node : list.children()) {
        if (node.type() != pugi::node_element)
            continue;
        SourceInstruction& instruction =
            instructions.emplace_back(SourceInstruction{.object = node.attribute("type").value(),
                                                        .behavior = node.attribute("behavior").value(),
                                                        .id = node.attribute("name").value(),
                                                        .number = node.attribute("id").value(),
                                                        .isInverted = flagOfXml(node, "inverted"),
                                                        .isDisabled = flagOfXml(node, "disabled")});
        for (const Xml parameter : node.children("param"))
            instruction.parameters.append(parameter.attribute("name").value(), parameter.child_value());
    }
    return instructions;
}

SourceEvent::Kind kindOfXmlEvent(std::string_view tag) {
    using Kind = SourceEvent::Kind;
    static const std::map<std::string_view, Kind> kinds{{"event-block", Kind::Block},
                                                        {"event-group", Kind::Group},
                                                        {"include", Kind::Include},
                                                        {"variable", Kind::Variable},
                                                        {"comment", Kind::Comment}};
    return kinds.contains(tag) ? kinds.at(tag) : Kind::Unknown;
}

std::vector<SourceEvent> eventsOfXml(Xml list, const std::string& file, int depth) {
    using Kind = SourceEvent::Kind;
    requireShallow(depth, file);
    std::vector<SourceEvent> events;
    for (const Xml node : list.children()) {
        if (node.type() != pugi::node_element)
            continue;
        SourceEvent event{.kind = kindOfXmlEvent(node.name()),
                          .isDisabled = flagOfXml(node, "disabled"),
                          .isAny = flagOfXml(node, "any"),
                          .isActive = !flagOfXml(node, "inactive"),
                          .isStatic = flagOfXml(node, "static"),
                          .isBookmarked = flagOfXml(node, "bookmark"),
                          .conditions = instructionsOfXml(node.child("conditions")),
                          .actions = instructionsOfXml(node.child("actions"))};
        event.name = event.kind == Kind::Include ? node.child_value() : node.attribute("title").as_string(node.name());
        event.text = event.kind == Kind::Comment ? node.child_value() : node.attribute("description").value();
        if (event.kind == Kind::Variable)
            event.variable = {.name = node.attribute("name").value(),
                              .value = variableValueOf(node.attribute("type").value(), node.child_value()),
                              .isConstant = flagOfXml(node, "constant"),
                              .description = node.attribute("comment").value()};
        if (const Xml children = node.child("sub-events"); !children.first_child().empty())
            event.children = eventsOfXml(children, file, depth + 1);
        events.push_back(std::move(event));
    }
    return events;
}

class Construct2Reader {
public:
    Construct2Reader(SourceFiles& files, const std::function<void()>& tick) : files_(files), tick_(tick) {}

    SourceProject read() {
        pugi::xml_document document;
        const Xml root = load(document, files_.manifestName(), "c2project");
        readSettings(root);
        walk(root.child("object-folder"), [this](Xml node, const std::string& folder) { readObject(node, folder); });
        walk(root.child("families"), [this](Xml node, const std::string& folder) { readObject(node, folder); });
        walk(root.child("layout-folder"), [this](Xml node, const std::string& folder) { readLayout(node, folder); });
        walk(root.child("event-folder"), [this](Xml node, const std::string& folder) { readSheet(node, folder); });
        for (const char* list : {"sounds-folder", "music-folder"})
            walk(root.child(list),
                 [this](Xml node, const std::string& /*folder*/) { readAsset(node, SourceAsset::Kind::Sound); });
        walk(root.child("files-folder"), [this](Xml node, const std::string& folder) {
            if (folder != "Icons")
                readAsset(node, SourceAsset::Kind::File);
        });
        return std::move(project_);
    }

private:
    Xml load(pugi::xml_document& document, const std::string& path, const char* rootName) {
        const std::string bytes = files_.require(path);
        const pugi::xml_parse_result result =
            document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        if (!result) {
            const auto end = bytes.begin() + std::clamp<ptrdiff_t>(result.offset, 0, std::ssize(bytes));
            throw ImportFailure{
                {.cause = {TR("Import", "This is not valid XML: {0}."), std::string(result.description())},
                 .file = path,
                 .line = static_cast<int>(std::count(bytes.begin(), end, '\n')) + 1}};
        }
        if (document.child(rootName).empty())
            throw ImportFailure{
                {.cause = TR("Import", "This is not the kind of file that Construct keeps under this name."),
                 .file = path}};
        tick_();
        return document.child(rootName);
    }

    void walk(Xml list, const std::function<void(Xml, const std::string&)>& visit, const std::string& folder = {},
              int depth = 0) const {
        requireShallow(depth, files_.manifestName());
        for (const Xml node : list.children()) {
            if (std::string_view(node.name()).ends_with("-folder"))
                walk(node, visit, joinedFolder(folder, node.attribute("name").value()), depth + 1);
            else if (node.type() == pugi::node_element)
                visit(node, folder);
        }
    }

    void readSettings(Xml root) {
        const auto setting = [&](const char* name) {
            return std::string_view(
                root.child("configuration-settings").find_child_by_attribute("name", name).child_value());
        };
        project_.name = root.child_value("name");
        project_.version = root.child_value("version");
        project_.firstLayout = root.child_value("first-layout");
        project_.viewport = pairOfXml(root.child("window-size"), "width", "height");
        project_.isPixelArt = setting("Sampling") == "Point";
        project_.roundsPixels = root.child("pixel-rounding").text().as_bool();
        project_.hasLoaderLayout = root.child("use-loader-layout").text().as_bool();
        project_.fillsWindow =
            setting("Fullscreen in browser").starts_with("Scale") || setting("Fullscreen in browser") == "Crop";
    }

    static Animation animationOf(Xml node, const std::string& object) {
        Animation animation{
            .name = node.attribute("name").value(),
            .speed = numberOfXml(node, "speed", 5),
            .loops = flagOfXml(node, "loop"),
            .repeatCount = static_cast<size_t>(std::clamp(numberOfXml(node, "repeatcount"), 1.0, kMostRepeats)),
            .repeatTo = static_cast<size_t>(std::clamp(numberOfXml(node, "repeatto"), 0.0, kMostRepeats)),
            .isPingPong = flagOfXml(node, "pingpong")};
        for (const Xml each : node.children("frame")) {
            AnimationFrame frame{.image = "Animations/" + object + '/' + animation.name + '/' +
                                          frameFileNumber(animation.frames.size()) + ".png",
                                 .duration = numberOfXml(each, "duration", 1),
                                 .origin = pairOfXml(each, "hotspotX", "hotspotY", 0.5),
                                 .collisionPolygon = polygonOfXml(each)};
            for (const Xml point : each.children("image-point"))
                frame.imagePoints.push_back({point.attribute("name").value(), pairOfXml(point, "x", "y")});
            animation.frames.push_back(std::move(frame));
        }
        return animation;
    }

    void readObject(Xml node, const std::string& folder) {
        SourceObject object{.name = node.attribute("name").value(),
                            .folder = folder,
                            .plugin =
                                node.attribute("plugin-id").as_string(node.child("plugin").attribute("id").value()),
                            .isGlobal = flagOfXml(node, "global"),
                            .isFamily = std::string_view(node.name()) == "family",
                            .effects = effectsOfXml(node)};
        for (const Xml member : node.child("members").children("member"))
            object.members.emplace_back(member.child_value());
        for (const Xml variable : node.child("instance-variables").children("instance-variable"))
            object.variables.push_back({.name = variable.attribute("name").value(),
                                        .value = variableValueOf(variable.attribute("type").value(), {}),
                                        .description = variable.attribute("comment").value()});
        for (const Xml behavior : node.child("behaviors").children("behavior-type"))
            object.behaviors.push_back(
                {behavior.attribute("name").value(), behavior.child("behavior").attribute("id").value()});
        walk(node.child("animation-folder"), [&](Xml each, const std::string& /*folder*/) {
            object.animations.push_back(animationOf(each, object.name));
        });
        if (!node.child("texture").empty())
            object.image = "Textures/" + object.name + ".png";
        for (const Xml tile : node.child("tiles").children("tile"))
            object.tileShapes[tile.attribute("id").as_int()] = {polygonOfXml(tile)};
        if (const Xml container = node.child("container")) {
            Container& members = project_.containers.emplace_back(1, object.name);
            for (const Xml member : container.children("type"))
                members.emplace_back(member.child_value());
        }
        project_.objects.push_back(std::move(object));
    }

    void readLayout(Xml entry, const std::string& folder) {
        pugi::xml_document document;
        const Xml root = load(document, std::string("Layouts/") + entry.child_value(), "c2layout");
        SourceLayout layout{.name = root.child_value("name"),
                            .folder = folder,
                            .sheet = root.child_value("event-sheet"),
                            .size = pairOfXml(root.child("size"), "width", "height"),
                            .isUnbounded = flagOfXml(root, "unbounded-scrolling"),
                            .effects = effectsOfXml(root)};
        for (const Xml layer : root.child("layers").children("layer"))
            layout.layers.push_back(layerOfXml(layer));
        for (const Xml instance : root.child("nonworld-instances").children("instance"))
            layout.unplaced.push_back(instanceOfXml(instance));
        project_.layouts.push_back(std::move(layout));
    }

    void readSheet(Xml entry, const std::string& folder) {
        pugi::xml_document document;
        const std::string path = std::string("Event sheets/") + entry.child_value();
        const Xml root = load(document, path, "c2eventsheet");
        project_.sheets.push_back({root.child_value("name"), folder, eventsOfXml(root.child("events"), path, 0)});
    }

    void readAsset(Xml node, SourceAsset::Kind kind) {
        const std::string name = node.attribute("name").value();
        project_.assets.push_back({kind, name, files_.locate("Files", {}, name)});
    }

    SourceFiles& files_;
    const std::function<void()>& tick_;
    SourceProject project_;
};

} // namespace

SourceProject readConstruct2(SourceFiles& files, const std::function<void()>& tick) {
    return Construct2Reader(files, tick).read();
}

} // namespace topple
