// What the page can ask of the engine. Texts go both ways as JSON, and an answer lasts until the next call.

#include "base/hash.h"
#include "base/image_size.h"
#include "base/json.h"
#include "engine/catalogue.h"
#include "engine/playback/replays.h"
#include "model/assets.h"
#include "model/game_pack.h"
#include "player/runner/plain_play.h"
#include "player/storage/storage_name.h"
#include "player/web/bridge.h"
#include "player/web/requests_json.h"
#include "player/web/web_pictures.h"

namespace topple {
namespace {

Fields reportWithHash(const Game& game) {
    Fields report{{"frames", static_cast<double>(game.frameCount())}, {"hash", hexText(game.hash())}};
    report.appendAll(game.report());
    return report;
}

// Live edits and changed values are refused: their code would add much to every player's download.
Result<Data> playInputOf(const GameTest& test, Game& game, bool readsExpectations) {
    Data::List values;
    bool hasQuit = false;
    // As in topple-cli, a test plays on after Quit, and a replay does not.
    const auto isOver = [&] {
        for (const HostRequest& request : game.takeRequests())
            hasQuit = hasQuit || std::holds_alternative<QuitRequest>(request);
        return game.halt() != nullptr || (hasQuit && !readsExpectations);
    };
    for (const TestStep& step : test.steps) {
        if (const auto* event = std::get_if<InputEvent>(&step)) {
            game.input(*event);
        } else if (const auto* frames = std::get_if<PlayFrames>(&step)) {
            for (int frame = 0; frame < frames->count && !isOver(); ++frame)
                game.step(frames->seconds);
        } else if (const auto* expectation = std::get_if<Expectation>(&step); expectation == nullptr) {
            return fail({.cause = std::string("A browser plays only replays without live edits or changed values.")});
        } else if (readsExpectations) {
            values.push_back(game.evaluate(expectation->expression).value_or(Data()));
        }
    }
    return readsExpectations ? Data(std::move(values)) : Data(reportWithHash(game));
}

// Enough for the page to decode each. It never learns of the rest.
Data::List assetsForPage(const ProjectFiles& files) {
    Data::List assets;
    for (const auto& [path, bytes] : files) {
        const AssetKind kind = assetKindOf(path);
        if (kind == AssetKind::Sound || kind == AssetKind::Font)
            assets.emplace_back(Fields{{"path", path}, {"kind", kind == AssetKind::Sound ? "sound" : "font"}});
        else if (const std::optional<Vec2> size = imageSizeOf(*bytes); size || kind == AssetKind::Image)
            assets.emplace_back(Fields{{"path", path}, {"kind", "image"}, {"size", size ? Data(*size) : Data()}});
    }
    return assets;
}

class WebGame {
public:
    explicit WebGame(Project project) : project_(std::move(project)), pictures_(project_.files) {}

    const Project& project() const { return project_; }

    Result<Data> start(const Data& stored, double seed, double now) {
        GameOptions options{
            .seed = static_cast<std::uint64_t>(seed),
            .measureText = [this](const TextBlock& block, double width) { return pictures_.sizeOfText(block, width); }};
        for (const Data& entry : stored.list())
            options.stored[entry.fields()["key"].text()] = entry.fields()["text"].text();
        return Game::start(project_, builtInCatalogue(), options).and_then([&](Game game) {
            play_.emplace(std::move(game), now);
            return renewGraphics();
        });
    }

    Result<Data> renewGraphics() {
        renderer_.reset();
        pictures_ = WebPictures(project_.files);
        renderer_ = GlRenderer::create(
            [](const char* name) { return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name)); },
            pictures_);
        if (!renderer_)
            return fail(TR("Export", "This game needs a browser with JavaScript, WebAssembly and WebGL 2."));
        return Data();
    }

    // A step of a game test, but with its points in the canvas's pixels.
    Result<Data> input(const Data& step) {
        return readGameTest(Fields{{"steps", Data::List{step}}}).map([&](GameTest test) {
            auto& event = std::get<InputEvent>(test.steps.front());
            if (auto* move = std::get_if<PointerMove>(&event))
                move->position = box_.toViewport(move->position);
            if (auto* touch = std::get_if<TouchChange>(&event))
                touch->position = box_.toViewport(touch->position);
            play_->game().input(event);
            return Data();
        });
    }

    Data frame(double now, Vec2 surface, double pixelRatio) {
        Data::List requests;
        for (const HostRequest& request : play_->advanceTo(now))
            requests.push_back(requestData(request));
        for (const GameNotice& notice : play_->game().takeWarnings())
            requests.emplace_back(Fields{{"do", "log"}, {"text", notice.message.english()}});
        if (const GameNotice* halt = play_->game().halt())
            requests.emplace_back(Fields{{"do", "halt"}, {"text", halt->message.english()}});
        const DrawList picture = play_->pictureAt(now);
        pictures_.drawSnapshotsOf(picture, *renderer_);
        pageResizeCanvas(static_cast<int>(surface.x), static_cast<int>(surface.y));
        box_ = letterboxOf(picture.viewport, surface, project_.scaling);
        renderer_->draw(picture, box_, {0, 0, 0}, pixelRatio);
        return requests;
    }

    Data report() { return reportWithHash(play_->game()); }

    // Apart from the game that is showing.
    Result<Data> playReplay(const Data& json, bool readsExpectations) const {
        return readGameTest(json).and_then([&](const GameTest& test) {
            return (test.project.isFields() ? readProject({test.project, "project"}) : project_)
                .and_then(
                    [&](const Project& played) { return Game::start(played, builtInCatalogue(), optionsOf(test)); })
                .and_then([&](Game game) { return playInputOf(test, game, readsExpectations); });
        });
    }

private:
    Project project_;
    WebPictures pictures_;
    std::unique_ptr<GlRenderer> renderer_;
    std::optional<PlainPlay> play_;
    Letterbox box_;
};

std::optional<WebGame>& theGame() {
    static std::optional<WebGame> game;
    return game;
}

const char* answerWith(const std::function<Result<Data>()>& work) {
    static std::string answer;
    try {
        const Result<Data> outcome = work();
        answer =
            jsonLine(outcome ? Fields{{"value", *outcome}} : Fields{{"error", outcome.error().message().english()}});
    } catch (const std::exception& error) {
        answer = jsonLine(Fields{{"error", error.what()}});
    }
    return answer.c_str();
}

} // namespace

extern "C" {

const char* toppleLoad(const char* pack, size_t length) {
    return answerWith([&] {
        return filesInPack({pack, length})
            .and_then([](const ProjectFiles& files) { return projectOfFiles(files); })
            .map([](Project read) {
                const Project& project = theGame().emplace(std::move(read)).project();
                return Data(Fields{{"storage", storageFileNameOf(project)},
                                   {"fullscreen", project.startsFullscreen},
                                   {"assets", assetsForPage(*project.files)}});
            });
    });
}

const char* toppleStart(const char* stored, double seed, double now) {
    return answerWith([&] { return theGame()->start(parseJson(stored).value_or(Data()), seed, now); });
}

const char* toppleInput(const char* step) {
    return answerWith(
        [&] { return parseJson(step).and_then([](const Data& json) { return theGame()->input(json); }); });
}

const char* toppleFrame(double now, double width, double height, double pixelRatio) {
    return answerWith([&] { return theGame()->frame(now, {width, height}, pixelRatio); });
}

const char* toppleRenewGraphics() {
    return answerWith([] { return theGame()->renewGraphics(); });
}

const char* toppleReport() {
    return answerWith([] { return theGame()->report(); });
}

const char* topplePlayReplay(const char* replay, bool readsExpectations) {
    return answerWith([&] {
        return parseJson(replay).and_then(
            [&](const Data& json) { return theGame()->playReplay(json, readsExpectations); });
    });
}
}

} // namespace topple
