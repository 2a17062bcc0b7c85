#include "tests/support/construct_sketch.h"

#include "base/text.h"

namespace topple {

std::string pngHeaderOf(int width, int height) {
    std::string bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    for (const int side : {width, height})
        bytes.append(2, '\0').append(1, static_cast<char>(side / 256)).append(1, static_cast<char>(side % 256));
    return bytes.append("\x08\x06\0\0\0\0\0\0\0", 9);
}

SketchedFiles Construct3Sketch::files() const {
    const std::string sprite = R"("plugin-id": "Sprite", "instanceVariables": [{"name": "hp", "type": "number"}],
      "animations": {"items": [{"name": "Idle", "speed": 5, "frames": [{"originX": 0.5, "originY": 1,
        "imagePoints": [{"name": "Tip", "x": 1, "y": 0}]}]}]})";
    std::map<std::string, std::string> all = objects;
    all.insert({{"Ball", sprite},
                {"Box", sprite},
                {"Wall", sprite},
                {"Label", R"("plugin-id": "Text")"},
                {"List", R"("plugin-id": "Arr")"},
                {"LocalStorage", R"("plugin-id": "LocalStorage")"},
                {"AJAX", R"("plugin-id": "AJAX")"},
                {"Keys", R"("plugin-id": "Keyboard")"}});
    SketchedFiles files;
    std::string names;
    for (const auto& [name, keys] : all) {
        names.append(names.empty() ? "\"" : ", \"").append(name).append("\"");
        files["objectTypes/" + lowerCase(name) + ".json"]
            .append(R"({"name": ")")
            .append(name)
            .append("\", ")
            .append(keys)
            .append("}");
        files["images/" + lowerCase(name) + "-idle-000.png"] = pngHeaderOf(16, 8);
    }
    files["project.c3proj"] = "{" + manifest + R"("name": "Sketch", "viewportWidth": 320, "viewportHeight": 200,
      "objectTypes": {"items": [)" +
                              names + R"(]}, "families": {"items": ["Things"]},
      "layouts": {"subfolders": [{"name": "World", "items": ["Level"]}]}, "eventSheets": {"items": ["Main"]}})";
    files["families/Things.json"] = R"({"name": "Things", "plugin-id": "Sprite", "members": ["Ball", "Box"]})";
    files["layouts/World/Level.json"] = R"({"name": "Level", "width": 640, "height": 400, "eventSheet": "Main",
      "layers": [{"name": "Game", "subLayers": [{"name": "Under"}], "instances": [)" +
                                        instances + "]}]}";
    files["eventSheets/main.json"] = R"({"name": "Main", "events": [
      {"eventType": "variable", "name": "N", "type": "number", "initialValue": "0"},
      {"eventType": "variable", "name": "T", "type": "string", "initialValue": ""})" +
                                     (events.empty() ? "" : ", " + events) + "]}";
    return files;
}

SketchedFiles Construct2Sketch::files() const {
    const auto layout = [](const std::string& name, const std::string& placed) {
        return "<c2layout><name>" + name + "</name><event-sheet>" + name +
               R"(</event-sheet><size><width>640</width><height>400</height></size>
          <layers><layer name="Game"><instances>)" +
               placed + "</instances></layer></layers></c2layout>";
    };
    return {
        {"Sketch.caproj",
         "\xEF\xBB\xBF"
         R"(<c2project><name>Sketch</name><window-size><width>320</width><height>200</height></window-size>
              <object-folder>
                <object-type name="Ball"><plugin id="Sprite"/>
                  <behaviors><behavior-type name="8Direction"><behavior id="EightDir"/></behavior-type></behaviors>
                  <animation-folder><animation name="Idle" speed="5"><frame hotspotX="0" hotspotY="0"/></animation></animation-folder></object-type>
                <object-type name="Map"><plugin id="Tilemap"/><texture/></object-type>
                <object-type name="Function"><plugin id="Function"/></object-type></object-folder>
              <layout-folder><layout>One.xml</layout><layout>Two.xml</layout></layout-folder>
              <event-folder><event-sheet>One.xml</event-sheet><event-sheet>Two.xml</event-sheet></event-folder></c2project>)"},
        {"Animations/ball/Idle/000.png", pngHeaderOf(16, 8)},
        {"Textures/Map.png", pngHeaderOf(64, 64)},
        {"Layouts/One.xml", layout("One", instances)},
        {"Layouts/Two.xml", layout("Two", {})},
        {"Event sheets/One.xml", R"(<c2eventsheet><name>One</name><events><variable name="N" type="number">0</variable>
              <variable name="T" type="text"/>)" +
                                     events + "</events></c2eventsheet>"},
        {"Event sheets/Two.xml", "<c2eventsheet><name>Two</name><events>" + otherEvents + "</events></c2eventsheet>"}};
}

} // namespace topple
