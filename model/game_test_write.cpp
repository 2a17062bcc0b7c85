#include "base/hash.h"
#include "base/json.h"
#include "model/game_test.h"
#include "model/pad_names.h"
#include "model/project_json.h"

namespace topple {
namespace {

Fields withPad(Fields fields, size_t pad) {
    appendUnless(fields, "pad", static_cast<double>(pad), 0);
    return fields;
}

struct StepWriter {
    Fields operator()(const InputEvent& event) const { return std::visit(*this, event); }
    Fields operator()(const ButtonChange& change) const {
        return {{change.isDown ? "press" : "release", nameOf(change.button)}};
    }
    Fields operator()(const PointerMove& move) const { return {{"pointer", move.position}}; }
    Fields operator()(const WheelTurn& turn) const { return {{"wheel", turn.notches}}; }
    Fields operator()(const TouchChange& touch) const {
        constexpr std::array kStages{"start", "move", "end"};
        Fields fields{{"touch", kStages.at(static_cast<size_t>(touch.stage))}, {"at", touch.position}};
        appendUnless(fields, "finger", touch.finger, 0);
        return fields;
    }
    Fields operator()(const PadButtonChange& change) const {
        const std::string& name = padButtonChoices().at(static_cast<size_t>(change.button)).id;
        return withPad({{change.isDown ? "press" : "release", "Gamepad." + name}}, change.pad);
    }
    Fields operator()(const PadAxisMove& move) const {
        const double rounded = std::round(move.value * 10'000) / 100;
        return withPad({{"axis", "Gamepad." + padAxisChoices().at(static_cast<size_t>(move.axis)).id},
                        {"value", rounded / 100 == move.value ? rounded : move.value * 100}},
                       move.pad);
    }
    Fields operator()(const PadConnection& connection) const {
        Fields fields{{"connected", connection.isConnected}};
        appendUnless(fields, "name", connection.name, "");
        return withPad(std::move(fields), connection.pad);
    }
    Fields operator()(const TypedText& typed) const { return {{"type", typed.text}}; }
    Fields operator()(const FullscreenChange& change) const { return {{"fullscreen", change.isFullscreen}}; }
    Fields operator()(const PlayFrames& frames) const {
        Fields fields{{"frames", frames.count}};
        appendUnless(fields, "frameTime", frames.seconds, PlayFrames().seconds);
        return fields;
    }
    Fields operator()(const Expectation& expectation) const {
        Fields fields{{"expect", expectation.expression}};
        appendUnless(fields, "equals", expectation.equals, {});
        appendUnless(fields, "within", expectation.within, Expectation().within);
        return fields;
    }
    Fields operator()(const Tweak& tweak) const {
        Fields fields{{"change", instructionData(tweak.action, false)}};
        if (tweak.instance)
            fields.append("instance", static_cast<double>(*tweak.instance));
        appendUnless(fields, "atStop", static_cast<double>(tweak.atStop), 0);
        return fields;
    }
    Fields operator()(const ChangeOfVersion& change) const {
        return {{"version", static_cast<double>(change.version)}};
    }
};

template <class Items, class Write>
void appendEach(Fields& fields, const char* key, const Items& items, Write write) {
    Data::List list;
    for (const auto& item : items)
        list.emplace_back(write(item));
    appendUnless(fields, key, std::move(list), Data::List());
}

} // namespace

std::string gameTestText(const GameTest& test) {
    Fields fields{{"topple", kFormatVersion}};
    appendUnless(fields, "name", test.name, "");
    appendUnless(fields, "project", test.project, {});
    appendUnless(fields, "layout", test.layout, "");
    appendUnless(fields, "seed", static_cast<double>(test.seed), 0);
    appendUnless(fields, "preview", test.isPreview, false);
    appendUnless(fields, "stored", test.stored, Fields());
    appendEach(fields, "storage", test.storage,
               [](const auto& entry) { return Fields{{"key", entry.first}, {"text", entry.second}}; });
    appendEach(fields, "changesAtStart", test.tweaksAtStart, StepWriter());
    Data::List steps;
    for (const TestStep& step : test.steps)
        steps.emplace_back(std::visit(StepWriter(), step));
    fields.append("steps", std::move(steps));
    appendEach(fields, "textSizes", test.textSizes,
               [](const auto& entry) { return Fields{{"of", hexText(entry.first)}, {"size", entry.second}}; });
    appendUnless(fields, "versions", test.versions, {});
    appendUnless(fields, "recordedWith", test.recordedWith, "");
    std::string hashes;
    for (const std::uint32_t hash : test.hashes)
        hashes.append(hexText(hash), 8, 8);
    appendUnless(fields, "hashes", std::move(hashes), "");
    return jsonDocument(fields, {.oneLinePerItem = {"storage", "changesAtStart", "steps", "textSizes", "versions"}});
}

} // namespace topple
