#include "model/game_test.h"

#include "eventsheets/check_instruction.h"
#include "model/migrations.h"
#include "model/pad_names.h"
#include "model/project_json.h"

#include <array>
#include <charconv>

namespace topple {
namespace {

constexpr std::array<const char*, 3> kMouseButtonNames{"Mouse.Left", "Mouse.Middle", "Mouse.Right"};

// A test that skipped what it did not understand could pass for the wrong reason.
void rejectUnknownKeys(const FieldReader& reader, const Located& json, const std::vector<std::string>& known) {
    for (const Field& field : reader.rest())
        if (!field.name.starts_with('$') && !sameName(field.name, "comment"))
            json.reject(withSuggestion({TR("Files", "“{0}” cannot be used here."), field.name}, field.name, known));
}

double readWholeNumber(FieldReader& reader, std::string_view key, double largest) {
    const double number = reader.number(key, 0);
    if (number < 0 || number > largest || number != std::floor(number))
        reader.take(key).rejectAsNot(TR("Files", "a whole number that is neither negative nor huge"));
    return number;
}

size_t readPadNumber(FieldReader& reader) {
    return static_cast<size_t>(readWholeNumber(reader, "pad", kMaxGamepads - 1));
}

// As "Gamepad.A" or "Gamepad.LeftX".
std::vector<std::string> padNamesOf(const std::vector<Choice>& choices) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Choice& choice : choices)
        names.push_back("Gamepad." + choice.id);
    return names;
}

size_t placeAmong(const std::vector<std::string>& names, std::string_view name) {
    return static_cast<size_t>(
        std::find_if(names.begin(), names.end(), [&](const std::string& each) { return sameName(each, name); }) -
        names.begin());
}

InputEvent readButtonChange(FieldReader& reader, bool isDown) {
    const Located json = reader.take(isDown ? "press" : "release");
    const std::string name = expressionSource(json.data);
    if (const auto button = buttonNamed(name))
        return ButtonChange{*button, isDown};
    std::vector<std::string> known = padNamesOf(padButtonChoices());
    if (const size_t index = placeAmong(known, name); index < known.size())
        return PadButtonChange{readPadNumber(reader), static_cast<PadButton>(index), isDown};
    known.insert(known.end(), keyNames().begin(), keyNames().end());
    known.insert(known.end(), kMouseButtonNames.begin(), kMouseButtonNames.end());
    json.reject(withSuggestion({TR("Checker", "There is no key “{0}”."), name}, name, known));
}

void requireKey(const FieldReader& reader, const Located& json, const char* key) {
    if (!reader.has(key))
        json.reject({TR("Files", "“{0}” is missing."), std::string(key)});
}

PadAxisMove readAxisMove(FieldReader& reader, const Located& json) {
    const std::string name = reader.text("axis");
    const std::vector<std::string> known = padNamesOf(padAxisChoices());
    const size_t index = placeAmong(known, name);
    if (index == known.size())
        reader.take("axis").reject(
            withSuggestion({TR("Files", "There is no stick or trigger “{0}”."), name}, name, known));
    requireKey(reader, json, "value");
    const double percent = reader.number("value", 0);
    if (std::abs(percent) > 100)
        reader.take("value").rejectAsNot(TR("Files", "a number from -100 to 100"));
    return {readPadNumber(reader), static_cast<PadAxis>(index), percent / 100};
}

TouchChange readTouch(FieldReader& reader, const Located& json) {
    requireKey(reader, json, "at");
    return {static_cast<TouchChange::Stage>(reader.choice("touch", {"start", "move", "end"})),
            static_cast<int>(readWholeNumber(reader, "finger", 1e9)), reader.pair("at", {})};
}

Fields readStoredValues(FieldReader& reader) {
    const Fields& values = reader.fields("stored");
    for (const Field& field : values)
        if (!field.value.isText() && !field.value.isNumber() && !field.value.isFlag())
            Located{field.value, "stored." + field.name}.rejectAsNot(TR("Files", "a number, text, true or false"));
    return values;
}

PlayFrames readFrames(FieldReader& reader) {
    const PlayFrames frames{static_cast<int>(readWholeNumber(reader, "frames", 1e9)),
                            reader.number("frameTime", PlayFrames().seconds)};
    if (frames.seconds < 0)
        reader.take("frameTime").rejectAsNot(TR("Files", "a number that is not negative"));
    return frames;
}

Expectation readExpectation(FieldReader& reader) {
    Expectation expectation{expressionSource(reader.take("expect").data), reader.take("equals").data};
    if (expectation.equals.isList() || expectation.equals.isFields())
        reader.take("equals").rejectAsNot(TR("Files", "a number, text, true or false"));
    expectation.within = reader.number("within", expectation.within);
    return expectation;
}

Tweak readTweak(FieldReader& reader) {
    IdSource ids;
    Tweak tweak{readInstruction(reader.take("change"), false, {ids})};
    if (reader.has("instance"))
        tweak.instance = static_cast<std::uint64_t>(readWholeNumber(reader, "instance", 0x1p53));
    tweak.atStop = static_cast<size_t>(readWholeNumber(reader, "atStop", 1e9));
    return tweak;
}

std::optional<TestStep> readStepBody(FieldReader& reader, const Located& json) {
    if (reader.has("press") || reader.has("release"))
        return readButtonChange(reader, reader.has("press"));
    if (reader.has("pointer"))
        return PointerMove{reader.pair("pointer", {})};
    if (reader.has("wheel"))
        return WheelTurn{reader.number("wheel", 0)};
    if (reader.has("axis"))
        return readAxisMove(reader, json);
    if (reader.has("connected"))
        return PadConnection{readPadNumber(reader), reader.flag("connected", true), reader.text("name")};
    if (reader.has("touch"))
        return readTouch(reader, json);
    if (reader.has("type"))
        return TypedText{reader.text("type")};
    if (reader.has("fullscreen"))
        return FullscreenChange{reader.flag("fullscreen", true)};
    if (reader.has("frames"))
        return readFrames(reader);
    if (reader.has("expect"))
        return readExpectation(reader);
    if (reader.has("change"))
        return readTweak(reader);
    if (reader.has("version"))
        return ChangeOfVersion{static_cast<size_t>(readWholeNumber(reader, "version", 1e9))};
    return std::nullopt;
}

TestStep readStep(const Located& json) {
    FieldReader reader(json);
    std::optional<TestStep> step = readStepBody(reader, json);
    rejectUnknownKeys(reader, json,
                      {"press",  "release", "pointer", "wheel",    "axis",       "value",  "pad",       "connected",
                       "touch",  "at",      "finger",  "type",     "fullscreen", "frames", "frameTime", "expect",
                       "equals", "within",  "change",  "instance", "atStop",     "version"});
    if (!step)
        json.reject(TR(
            "Files",
            "A step needs one of: press, release, pointer, wheel, axis, connected, touch, type, fullscreen, frames, expect."));
    return std::move(*step);
}

template <class Bits>
Bits readHex(const Located& json, std::string_view digits) {
    constexpr int kBase = 16;
    Bits bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 2 * sizeof(Bits) || std::from_chars(&digits.front(), end, bits, kBase).ptr != end)
        json.reject(TR("Files", "This is damaged."));
    return bits;
}

std::vector<std::uint32_t> readHashes(FieldReader& reader, const std::vector<TestStep>& steps) {
    constexpr size_t kDigits = 8;
    const std::string digits = reader.text("hashes");
    const Located json = reader.take("hashes");
    std::vector<std::uint32_t> hashes;
    for (size_t at = 0; at < digits.size(); at += kDigits)
        hashes.push_back(readHex<std::uint32_t>(json, std::string_view(digits).substr(at, kDigits)));
    std::uint64_t frames = 0;
    for (const TestStep& step : steps)
        if (const auto* played = std::get_if<PlayFrames>(&step))
            frames += static_cast<std::uint64_t>(played->count);
    if (!hashes.empty() && hashes.size() != frames + 1)
        json.reject({TR("Files", "The replay is damaged: its steps play {0} frames, but {1} were recorded."),
                     std::to_string(frames), std::to_string(hashes.size() - 1)});
    return hashes;
}

void readRecorded(FieldReader& reader, GameTest& test) {
    for (const Located& entry : reader.list("storage")) {
        FieldReader pair(entry);
        std::string key = pair.requiredText("key");
        test.storage[std::move(key)] = pair.text("text");
    }
    test.isPreview = reader.flag("preview", false);
    for (const Located& entry : reader.list("textSizes")) {
        FieldReader measured(entry);
        test.textSizes[readHex<std::uint64_t>(entry, measured.text("of"))] = measured.pair("size", {});
    }
    for (const Located& entry : reader.list("changesAtStart")) {
        FieldReader change(entry);
        test.tweaksAtStart.push_back(readTweak(change));
        if (test.tweaksAtStart.back().atStop == 0)
            entry.reject({TR("Files", "“{0}” is missing."), std::string("atStop")});
    }
    test.versions = reader.take("versions").data;
    test.recordedWith = reader.text("recordedWith");
    test.hashes = readHashes(reader, test.steps);
    if (!test.recordedWith.empty() && test.hashes.empty())
        reader.take("hashes").reject(TR("Files", "This is damaged."));
}

} // namespace

std::optional<Button> buttonNamed(std::string_view name) {
    for (size_t index = 0; index < kMouseButtonNames.size(); ++index)
        if (sameName(kMouseButtonNames[index], name))
            return static_cast<MouseButton>(index);
    return keyNamed(name);
}

std::string nameOf(const Button& button) {
    const auto* mouse = std::get_if<MouseButton>(&button);
    return mouse != nullptr ? kMouseButtonNames.at(static_cast<size_t>(*mouse)) : nameOf(std::get<Key>(button));
}

Result<GameTest> readGameTest(const Data& json) {
    return tryReading([&] {
        const Data current = upgraded({json, {}}, &Migration::gameTest);
        const Located root{current, {}};
        FieldReader reader(root);
        GameTest test;
        test.name = reader.text("name");
        test.project = reader.take("project").data;
        test.layout = reader.text("layout");
        test.seed = static_cast<std::uint64_t>(readWholeNumber(reader, "seed", 0x1p53));
        test.stored = readStoredValues(reader);
        requireKey(reader, root, "steps");
        for (const Located& step : reader.list("steps"))
            test.steps.push_back(readStep(step));
        readRecorded(reader, test);
        return test;
    });
}

} // namespace topple
