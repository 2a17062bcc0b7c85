#include "base/number_text.h"
#include "engine/catalogue_parts.h"
#include "engine/devices/stored_values.h"
#include "engine/events/declare.h"
#include "engine/objects/kinds.h"

namespace topple {
namespace {

// Saved games are kept beside these, under keys of another form.
constexpr const char* kValuePrefix = "value/";
constexpr const char* kAfterAllValues = "value0";

// A text is put in quotes, so that "12" does not come back as a number.
std::string storedForm(const NumberOrName& value) {
    if (const double* number = std::get_if<double>(&value))
        return numberText(*number);
    return '"' + std::get<std::string>(value) + '"';
}

NumberOrName fromStoredForm(const std::string& form) {
    if (form.size() >= 2 && form.starts_with('"') && form.ends_with('"'))
        return form.substr(1, form.size() - 2);
    for (const double special : {HUGE_VAL, -HUGE_VAL, std::nan("")})
        if (form == numberText(special))
            return special;
    if (const std::optional<double> number = parseNumber(form))
        return *number;
    return form;
}

// Null when there is none.
const std::string* findStored(Runtime& runtime, const std::string& key) {
    runtime.spend(20 + key.size() / 4);
    const auto found = runtime.host.stored().find(kValuePrefix + key);
    return found != runtime.host.stored().end() ? &found->second : nullptr;
}

NumberOrName storedOr(Runtime& runtime, const std::string& key, const NumberOrName& fallback) {
    const std::string* form = findStored(runtime, key);
    if (form == nullptr)
        return fallback;
    runtime.spend(form->size() / 4);
    return fromStoredForm(*form);
}

void storeValue(Runtime& runtime, const std::string& key, const NumberOrName& value) {
    std::string form = storedForm(value);
    runtime.spend(40 + (key.size() + form.size()) / 4);
    if (!runtime.host.store(kValuePrefix + key, std::move(form)))
        runtime.warn(
            TR("Storage",
               "The storage is full, so the value was not kept. A game can keep {0} keys, and {1} MB with its saved games."),
            std::to_string(HostLink::kMaxStoredKeys), std::to_string(HostLink::kMaxStoredBytes / 1'000'000));
}

double countStored(Runtime& runtime) {
    const StoredTexts& stored = runtime.host.stored();
    const auto count = std::distance(stored.lower_bound(kValuePrefix), stored.lower_bound(kAfterAllValues));
    runtime.spend(20 + static_cast<size_t>(count));
    return static_cast<double>(count);
}

std::string storedKeyAt(Runtime& runtime, double index) {
    if (!(index >= 0 && index < countStored(runtime)))
        return {};
    const std::string& key =
        std::next(runtime.host.stored().lower_bound(kValuePrefix), static_cast<std::ptrdiff_t>(index))->first;
    runtime.spend(key.size() / 4);
    return key.substr(std::string_view(kValuePrefix).size());
}

void clearStored(Runtime& runtime) {
    const StoredTexts& stored = runtime.host.stored();
    for (auto left = static_cast<size_t>(countStored(runtime)); left > 0; --left) {
        const std::string key = stored.lower_bound(kValuePrefix)->first;
        runtime.host.store(key, std::nullopt);
    }
}

Parameter<std::string> storageKey() {
    Parameter<std::string> key = parameter::text("key", TR("Storage", "Key"), "\"HighScore\"");
    key.descriptor.suggestions = Suggestions::Tags;
    return key;
}

CompiledInstruction compileStoredComparison(const InstructionBinding& binding) {
    const Operand& value = binding.arguments[2].value;
    const NumberOrName whenMissing = value.text ? NumberOrName("") : NumberOrName(0.0);
    const Operand stored = functionNode(
        [whenMissing](Runtime& runtime, const std::string& key) { return storedOr(runtime, key, whenMissing); },
        {binding.arguments[0].value});
    return testStep(compared(stored, binding.number(1), value), binding.isInverted);
}

void declareStorageInstructions(KindBuilder& storage) {
    storage.action(
        {"set-value", TR("Storage", "Store value"), TR("Storage", "Store {value} under {key}"),
         TR("Storage",
            "Keeps a number or a text until the game is next played, and for good. It can be read back at once. Capital letters count in a key.")},
        Parameters(storageKey(), parameter::anyValue("value", TR("Parameters", "Value"))),
        [](Runtime& runtime, const std::string& key, const NumberOrName& value) { storeValue(runtime, key, value); });
    storage.action({"delete", TR("Storage", "Remove value"), TR("Storage", "Remove {key}"),
                    TR("Storage", "Forgets what is stored under this key.")},
                   Parameters(storageKey()), [](Runtime& runtime, const std::string& key) {
                       if (findStored(runtime, key) != nullptr)
                           runtime.host.store(kValuePrefix + key, std::nullopt);
                   });
    storage.action({"clear", TR("Storage", "Clear"), TR("Storage", "Remove all stored values"),
                    TR("Storage", "Forgets every value that this game has stored. Its saved games stay.")},
                   Parameters(), [](Runtime& runtime) { clearStored(runtime); });
    storage.condition({"has-key", TR("Storage", "Has key"), TR("Storage", "Has a value under {key}"),
                       TR("Storage", "True if something is stored under this key, from this run or an earlier one.")},
                      Parameters(storageKey()),
                      [](Runtime& runtime, const std::string& key) { return findStored(runtime, key) != nullptr; });
    storage.custom(
        InstructionRole::Test,
        {"compare-value", TR("Storage", "Compare value"), TR("Storage", "The value under {key} {op} {value}"),
         TR("Storage", "Compares what is stored under a key. If nothing is, that counts as 0, or as empty text.")},
        Parameters(storageKey(), parameter::comparison(), parameter::numberOrText("value", TR("Parameters", "Value"))),
        compileStoredComparison);
}

void declareStorageExpressions(KindBuilder& storage) {
    storage.expression(
        "Get", TR("Storage", "The number or text that is stored under a key, or 0 if there is none."),
        [](Runtime& runtime, const std::string& key) { return storedOr(runtime, key, 0.0); }, TR("Storage", "key"));
    storage.expression(
        "Get", TR("Storage", "The number or text that is stored under a key, or the default if there is none."),
        [](Runtime& runtime, const std::string& key, const NumberOrName& fallback) {
            return storedOr(runtime, key, fallback);
        },
        TR("Storage", "key"), TR("Storage", "default"));
    storage.expression("KeyCount", TR("Storage", "How many values are stored."),
                       [](Runtime& runtime) { return countStored(runtime); });
    storage.expression(
        "KeyAt", TR("Storage", "One of the keys, which are sorted and count from 0. Empty past the last."),
        [](Runtime& runtime, double index) { return storedKeyAt(runtime, index); }, TR("Storage", "index"));
}

} // namespace

StoredTexts storedTextsOf(const Fields& values) {
    StoredTexts texts;
    for (const Field& field : values)
        texts[kValuePrefix + field.name] =
            field.value.isText() ? storedForm(field.value.text()) : storedForm(field.value.number());
    return texts;
}

std::vector<KindDescriptor> storageKinds() {
    KindBuilder storage(
        {.id = "Storage",
         .name = TR("Storage", "Storage"),
         .help = TR(
             "Storage",
             "Keeps numbers and texts from one run of the game to the next: a high score, the settings, the levels that are open."),
         .icon = "hdd",
         .category = category::kData,
         .isPlaced = false});
    declareStorageInstructions(storage);
    declareStorageExpressions(storage);
    declareCommonToUnplaced(storage);
    return {storage.finish()};
}

} // namespace topple
