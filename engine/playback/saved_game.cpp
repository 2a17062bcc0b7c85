#include "engine/playback/saved_game.h"

#include "base/json.h"
#include "engine/events/causes.h"
#include "engine/world/saved_tables.h"
#include "engine/world/time_scale.h"
#include "model/project_json.h"

#include <charconv>

namespace topple {

namespace {

// A save that has been damaged would load as a game that nobody played.
std::string sealed(std::string_view body) {
    std::string text = R"({"checksum": ")";
    return text.append(hexText(Hasher().addText(body).value())).append(R"(", "game": )").append(body).append("}");
}

Data savedClock(const GameClock& clock) {
    return Fields{{"dt", clock.dt},
                  {"time", clock.time},
                  {"frame", static_cast<double>(clock.frame)},
                  {"firstFrameOfLayout", static_cast<double>(clock.firstFrameOfLayout)},
                  {"timeScale", clock.timeScale},
                  {"unscaledDt", clock.unscaledDt},
                  {"unscaledTime", clock.unscaledTime}};
}

GameClock restoredClock(const Fields& saved) {
    return {std::clamp(saved["dt"].number(), 0.0, kFastestTime),
            saved["time"].number(),
            savedWhole<std::int64_t>(saved["frame"].number()),
            savedWhole<std::int64_t>(saved["firstFrameOfLayout"].number()),
            std::clamp(saved["timeScale"].number(), 0.0, kFastestTime),
            std::clamp(saved["unscaledDt"].number(), 0.0, 1.0),
            saved["unscaledTime"].number()};
}

Data savedState(const Runtime& runtime, bool withChangeOfLayout) {
    Fields services;
    for (const auto& [spec, service] : runtime.services)
        if (Data saved = service->saved(); !saved.isNull())
            services.append(spec->name, std::move(saved));
    Data::List simulations;
    for (const auto& simulation : runtime.simulations)
        simulations.push_back(simulation->saved(runtime.world));

    Fields game{{"topple", kFormatVersion},
                {"layout", runtime.world.layoutName()},
                {"clock", savedClock(runtime.clock)},
                {"random", hexText(runtime.random.state())}};
    if (const std::optional<size_t> next = runtime.requested.layout; next && withChangeOfLayout)
        game.appendAll(
            {{"nextLayout", runtime.world.project().layouts[*next]->name}, {"restarts", runtime.requested.isRestart}});
    game.append("world", runtime.world.saved());
    game.append("events", runtime.state.saved(runtime.world));
    game.append("services", std::move(services));
    game.append("simulations", std::move(simulations));
    return game;
}

// JSON with a checksum.
std::string savedGameText(const Runtime& runtime, bool withChangeOfLayout) {
    return sealed(jsonLine(savedState(runtime, withChangeOfLayout)));
}

Result<SavedGame> readSavedGame(const std::string& text, const Project& project) {
    const size_t start = sealed("").size() - 1;
    const std::string_view body =
        text.size() > start ? std::string_view(text).substr(start, text.size() - start - 1) : std::string_view();
    if (sealed(body) != text)
        return fail(TR("Engine", "It is damaged."));
    return parseJson(body).and_then([&](const Data& written) {
        return tryReading([&] {
            Data state = upgraded({written, {}}, &Migration::savedGame);
            const Located root{state, {}};
            FieldReader reader(root);
            const std::string name = reader.text("layout");
            const std::optional<size_t> layout = indexOfName(project.layouts, name);
            if (!layout)
                root.reject({TR("Checker", "There is no layout “{0}”."), name});
            return SavedGame{*layout, std::move(state)};
        });
    });
}

// Writing out a game of hundreds of megabytes would take many seconds, only to be refused.
bool mightFitInStorage(const Runtime& runtime) {
    size_t bytes = 0;
    runtime.world.forEachKeptTable([&](const Table& table) { bytes += leastSavedBytes(table); });
    for (const std::string& text : runtime.state.texts)
        bytes += text.size();
    return bytes <= HostLink::kMaxStoredBytes;
}

} // namespace

std::string keyOfSaveSlot(std::string_view slot) {
    return std::string("save/").append(nameKey(slot));
}

Data wholeStateOf(const Runtime& runtime) {
    return savedState(runtime, false);
}

void saveRequestedGames(Runtime& runtime) {
    if (runtime.requested.saveSlots.empty())
        return;
    const std::map<std::string, bool> slots = std::exchange(runtime.requested.saveSlots, {});
    // Both are written before any trigger can change the game.
    std::map<bool, std::optional<std::string>> texts;
    for (const auto& [slot, withChangeOfLayout] : slots)
        if (!texts.contains(withChangeOfLayout))
            texts[withChangeOfLayout] =
                mightFitInStorage(runtime) ? std::optional(savedGameText(runtime, withChangeOfLayout)) : std::nullopt;
    for (const auto& [slot, withChangeOfLayout] : slots) {
        const std::optional<std::string>& text = texts[withChangeOfLayout];
        runtime.spendOnCopy(text ? text->size() : 0);
        if (text && runtime.host.store(keyOfSaveSlot(slot), text))
            runtime.fire(cause::kSaved, slot);
        else
            runtime.warn(TR("Engine", "The game was not saved, because its storage holds at most {0} bytes."),
                         std::to_string(HostLink::kMaxStoredBytes));
    }
}

std::optional<SavedGame> savedGameIn(Runtime& runtime, const std::string& slot) {
    const auto stored = runtime.host.stored().find(keyOfSaveSlot(slot));
    if (stored == runtime.host.stored().end())
        return std::nullopt;
    Result<SavedGame> saved = readSavedGame(stored->second, runtime.world.project());
    if (saved)
        return std::move(*saved);
    runtime.warn(TR("Engine", "The saved game “{0}” cannot be loaded. {1}"), slot, saved.error().cause);
    return std::nullopt;
}

void restoreGame(Runtime& runtime, const SavedGame& saved) {
    constexpr int kBase = 16;
    const Fields& game = saved.state.fields();
    runtime.clock = restoredClock(game["clock"].fields());
    std::uint64_t random = 0;
    const std::string& digits = game["random"].text();
    std::from_chars(digits.data(), digits.data() + digits.size(), random, kBase);
    runtime.random = Random(random);
    runtime.requested.layout = game["nextLayout"].isText()
                                   ? indexOfName(runtime.world.project().layouts, game["nextLayout"].text())
                                   : std::nullopt;
    runtime.requested.isRestart = runtime.requested.layout && game["restarts"].flag();

    runtime.world.restore(*runtime.world.project().layouts[saved.layout], game["world"]);
    runtime.state.restore(runtime.world, game["events"]);
    const Data::List& simulations = game["simulations"].list();
    for (size_t index = 0; index < std::min(simulations.size(), runtime.simulations.size()); ++index)
        runtime.simulations[index]->restore(runtime.world, simulations[index]);
    for (const auto& [spec, service] : runtime.services)
        service->restore(runtime, game["services"].fields()[spec->name]);
    // Those that the project has gained since, such as a new array or wall.
    runtime.welcome(runtime.world.instancesFrom(savedWhole<Uid>(game["world"].fields()["nextUid"].number())));
}

} // namespace topple
