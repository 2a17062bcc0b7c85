// Times all that the processor does for a picture, up to where OpenGL takes it.
#include "engine/catalogue.h"
#include "engine/game.h"
#include "player/render/batcher.h"
#include "player/render/interpolation.h"
#include "player/render/texture_cache.h"
#include "tests/bench/engine/parts.h"
#include "tests/support/projects.h"
#include "tests/support/sheet_text.h"

#include <chrono>
#include <cstdio>

namespace topple {
namespace {

// Every image is 64 pixels square, and no pixel goes anywhere.
class BlindScreen final : public PictureSource, public TextureDevice {
public:
    size_t textsSet = 0;

    void takeSnapshotsOf(const DrawList& /*list*/) override {}
    Vec2 naturalSize(const std::string& /*path*/) override { return {kSide, kSide}; }
    std::uint64_t imageVersion(const std::string& path, Vec2 /*shownSize*/) override {
        return std::hash<std::string>()(path);
    }
    Bitmap image(const std::string& /*path*/, Vec2 /*shownSize*/) override {
        return {kSide, kSide, std::vector<std::uint8_t>(size_t{4} * kSide * kSide)};
    }
    std::uint64_t fontVersion(const std::string& /*path*/) override { return 0; }
    Bounds textExtent(const TextBlock& /*block*/, Vec2 boxSize) override { return {{}, boxSize}; }
    Bitmap text(const TextBlock& /*block*/, Color /*color*/, Vec2 /*boxSize*/, const Bounds& /*area*/,
                double /*scale*/) override {
        ++textsSet;
        return image({}, {});
    }
    TextureId upload(const Bitmap& /*bitmap*/) override { return ++lastTexture_; }
    void write(TextureId /*texture*/, int /*left*/, int /*top*/, const Bitmap& /*bitmap*/) override {}
    void release(TextureId /*texture*/) override {}

private:
    static constexpr int kSide = 64;
    TextureId lastTexture_ = 0;
};

Project withImages(Project project) {
    ProjectFiles files;
    for (int kind = 0; kind < 20; ++kind)
        files.emplace("assets/" + std::to_string(kind) + ".svg", std::string(R"(<svg width="64" height="64"/>)"));
    project.files = files;
    project.viewport = {1920, 1080};
    return project;
}

// The kinds take turns from back to front.
Project spritesWithin(const std::string& size, bool areTurned) {
    std::vector<std::string> objects;
    std::vector<std::string> names;
    for (int kind = 0; kind < 20; ++kind) {
        names.push_back("\"Kind" + std::to_string(kind) + '"');
        objects.push_back(R"({"kind": "Sprite", "size": [32, 32], "name": )" + names.back() + R"(, "image": "assets/)" +
                          std::to_string(kind) + R"(.svg"})");
    }
    std::vector<std::string> moves{"All.set-x x=All.X + sin(time * 100 + All.UID)"};
    if (areTurned)
        moves.insert(moves.end(), {"All.rotate angle=1 + All.UID % 7", "All.set-scale scale=0.6 + All.UID % 50 / 100"});
    return withImages(
        projectFrom({.objects = commaSeparated(objects),
                     .events = when({"System.on-start-of-layout", "System.repeat count=10000"},
                                    {"System.create object=All x=random(" + size + ") y=random(" + size + ")"}) +
                               ", " + when({}, moves),
                     .settings = R"("families": [{"name": "All", "members": [)" + commaSeparated(names) + "]}]"}));
}

Project tilemapOf(int side) {
    const std::vector<std::string> rows(static_cast<size_t>(side),
                                        '"' + std::to_string(side / 2) + "x1 " + std::to_string(side / 2) + "x2\"");
    const std::string pixels = std::to_string(side * 32);
    return withImages(
        projectFrom({.objects = R"({"name": "Map", "kind": "Tilemap", "image": "assets/0.svg", "tileSize": [32, 32]})",
                     .instances = R"({"object": "Map", "x": 0, "y": 0, "origin": [0, 0], "size": [)" + pixels + ", " +
                                  pixels + R"(], "tiles": [)" + commaSeparated(rows) + "]}",
                     .events = when({}, {"System.scroll-to-x x=1200 + 200 * sin(time * 90)"})}));
}

Project movingTexts() {
    return withImages(
        projectFrom({.objects = R"({"name": "Label", "kind": "Text"})",
                     .events = when({"System.on-start-of-layout", "System.repeat count=100"},
                                    {"System.create object=Label x=100 y=loopindex * 10"}) +
                               ", " + when({}, {"Label.set-x x=Label.X + 1", "Label.set-text text=Label.UID"})}));
}

template <class Work>
void addTime(std::vector<double>& times, Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
}

double medianOf(std::vector<double> times) {
    std::nth_element(times.begin(), times.begin() + std::ssize(times) / 2, times.end());
    return times[times.size() / 2];
}

void measureScene(const char* name, const Project& project) {
    constexpr int kRounds = 60;
    constexpr int kFrames = 21;
    Game game = valueOf(Game::start(project, builtInCatalogue()));
    BlindScreen screen;
    TextureCache textures(screen, screen);
    Mesh mesh;
    DrawList latest = game.draw();
    std::array<double, 3> best{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < kRounds; ++round) {
        std::array<std::vector<double>, 3> times;
        for (int frame = 0; frame < kFrames; ++frame) {
            game.step();
            const DrawList previous = std::exchange(latest, {});
            DrawList shown;
            addTime(times[0], [&] { latest = game.draw(); });
            addTime(times[1], [&] { shown = interpolated(previous, latest, 0.5); });
            addTime(times[2], [&] {
                buildMesh(shown, {}, textures, mesh);
                textures.endFrame();
            });
        }
        for (size_t part = 0; part < best.size(); ++part)
            best.at(part) = std::min(best.at(part), medianOf(times.at(part)));
    }
    if (mesh.vertices.empty())
        throw std::runtime_error(std::string(name) + " shows nothing");
    std::printf("%-30s%8.3f%8.3f%8.3f%8.3f%7zu%7zu%11zu\n", name, best[0], best[1], best[2],
                best[0] + best[1] + best[2], mesh.vertices.size() / 4, mesh.batches.size(), screen.textsSet);
}

} // namespace

void measureDrawing() {
    std::printf("%-30s%8s%8s%8s%8s%7s%7s%11s\n", "drawing, ms", "list", "between", "mesh", "all", "quads", "calls",
                "texts set");
    measureScene("10,000 sprites of 20 kinds", spritesWithin("1000", false));
    measureScene("the same, turned and scaled", spritesWithin("1000", true));
    measureScene("the same, mostly out of sight", spritesWithin("4000", true));
    Project pixelArt = spritesWithin("1000", false);
    pixelArt.isPixelArt = true;
    measureScene("upright, as pixel art", pixelArt);
    measureScene("80 x 80 tiles", tilemapOf(80));
    measureScene("1,000 x 1,000 tiles", tilemapOf(1000));
    measureScene("100 moving texts", movingTexts());
}

} // namespace topple
