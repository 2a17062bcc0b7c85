#include "engine/events/loops.h"
#include "engine/objects/data/data_kinds.h"
#include "engine/objects/kinds.h"

namespace topple {

namespace {

// Values by their keys, in the order in which the keys were added.
class Entries {
public:
    static constexpr size_t kMostKeys = 1'000'000;
    static constexpr size_t kBytesForOneKey = 80;

    size_t size() const { return entries_.size(); }
    size_t bytes() const { return bytes_; }
    size_t leastJsonBytes() const { return bytes_ - size() * (kBytesForOneKey + sizeof(NumberOrName)) + size() * 7; }

    // Null when there is none.
    const NumberOrName* find(const std::string& key) const {
        const auto found = entries_.find(key);
        return found != entries_.end() ? &found->second.value : nullptr;
    }

    void set(const std::string& key, NumberOrName value) {
        if (entries_.size() >= kMostKeys && !entries_.contains(key))
            throw GameHalt{{TR("Dictionary", "A dictionary would have more than {0} keys, so the game was stopped."),
                            std::to_string(kMostKeys)}};
        const auto [entry, isNew] = entries_.try_emplace(key, Entry{nextSerial_++, 0.0});
        bytes_ += bytesOf(value) + (isNew ? kBytesForOneKey + key.size() : 0 - bytesOf(entry->second.value));
        entry->second.value = std::move(value);
    }

    void erase(const std::string& key) {
        if (const auto entry = entries_.extract(key))
            bytes_ -= kBytesForOneKey + key.size() + bytesOf(entry.mapped().value);
    }

    std::vector<std::string> keys() const {
        std::vector<std::pair<std::uint64_t, const std::string*>> order;
        order.reserve(entries_.size());
        for (const auto& [key, entry] : entries_)
            order.emplace_back(entry.serial, &key);
        std::sort(order.begin(), order.end());
        std::vector<std::string> keys;
        keys.reserve(order.size());
        for (const auto& [serial, key] : order)
            keys.push_back(*key);
        return keys;
    }

    Data saved() const {
        Data::List all;
        for (const std::string& key : keys())
            all.insert(all.end(), {Data(key), savedValue(*find(key))});
        return all;
    }

    static Entries restored(const Data& saved) {
        Entries entries;
        for (size_t index = 0; index + 1 < saved.list().size(); index += 2)
            entries.set(saved.list()[index].text(), restoredValue(saved.list()[index + 1]));
        return entries;
    }

private:
    struct Entry {
        std::uint64_t serial = 0;
        NumberOrName value;
    };

    std::map<std::string, Entry> entries_;
    std::uint64_t nextSerial_ = 0;
    size_t bytes_ = 0;
};

struct DictionaryFields {
    StateField<Entries> entries;
    TextField currentKey;
};

constexpr size_t kStepsToLookUp = 10;

NumberOrName lookUp(Runtime& runtime, const Entries& entries, const std::string& key,
                    const NumberOrName& otherwise = 0.0) {
    const NumberOrName* found = entries.find(key);
    runtime.spend(kStepsToLookUp);
    runtime.spendOnCopy(key.size() + (found != nullptr ? bytesOf(*found) : 0));
    return found != nullptr ? *found : otherwise;
}

void put(Runtime& runtime, Entries& entries, const std::string& key, NumberOrName value) {
    runtime.spend(3 * kStepsToLookUp);
    runtime.noteGrowth(Entries::kBytesForOneKey + key.size() + bytesOf(value));
    entries.set(key, std::move(value));
}

void declareKeys(KindBuilder& kind, const DictionaryFields& fields) {
    auto key = parameter::text("key", TR("Dictionary", "Key"));
    key.descriptor.suggestions = Suggestions::Tags;
    const auto value = parameter::anyValue("value", kHeldValue);
    kind.action({"set-value", TR("Dictionary", "Set key"), TR("Dictionary", "Set key {key} to {value}"),
                 TR("Dictionary", "Adds the key if it is new. Capitals count in keys.")},
                Parameters(key, value),
                [fields](Runtime& runtime, Instance self, const std::string& name, const NumberOrName& held) {
                    put(runtime, self[fields.entries], name, held);
                });
    kind.action({"change-value", TR("Dictionary", "Change key"), TR("Dictionary", "Change key {key} to {value}"),
                 TR("Dictionary", "Does nothing unless the dictionary has the key already.")},
                Parameters(key, value),
                [fields](Runtime& runtime, Instance self, const std::string& name, const NumberOrName& held) {
                    if (self[fields.entries].find(name) != nullptr)
                        put(runtime, self[fields.entries], name, held);
                });
    kind.action({"add-to-value", TR("Dictionary", "Add to key"), TR("Dictionary", "Add {value} to key {key}"),
                 TR("Dictionary", "Makes a number bigger. A new key starts at 0.")},
                Parameters(key, parameter::number("value", kHeldValue, "1")),
                [fields](Runtime& runtime, Instance self, const std::string& name, double more) {
                    put(runtime, self[fields.entries], name,
                        numberIn(lookUp(runtime, self[fields.entries], name)) + more);
                });
    kind.action({"delete", TR("Dictionary", "Delete key"), TR("Dictionary", "Delete key {key}"),
                 TR("Dictionary", "Removes the key and its value.")},
                Parameters(key),
                [fields](Instance self, const std::string& name) { self[fields.entries].erase(name); });
    kind.action({"clear", TR("Dictionary", "Clear"), TR("Dictionary", "Clear"), TR("Dictionary", "Removes every key.")},
                Parameters(), [fields](Instance self) { self[fields.entries] = {}; });
    kind.condition({"has-key", TR("Dictionary", "Has key"), TR("Dictionary", "Has key {key}"),
                    TR("Dictionary", "True if the key has been set. Capitals count.")},
                   Parameters(key), [fields](Instance self, const std::string& name) {
                       return self[fields.entries].find(name) != nullptr;
                   });
    kind.condition(
        {"compare-value", TR("Dictionary", "Compare value"), TR("Dictionary", "Key {key} is {op} {value}"),
         TR("Dictionary", "Tests the value of a key. One that is not there reads as 0.")},
        Parameters(key, comparisonParameter(), value),
        [fields](Runtime& runtime, Instance self, const std::string& name, size_t op, const NumberOrName& held) {
            return compareValues(lookUp(runtime, self[fields.entries], name), op, held);
        });
    kind.condition({"is-empty", TR("Array", "Is empty"), TR("Array", "Is empty"),
                    TR("Array", "True while it holds no value at all.")},
                   Parameters(), [fields](Instance self) { return self[fields.entries].size() == 0; });

    constexpr Phrase kKey = TR("Parameters", "key");
    kind.expression(
        "Get", TR("Dictionary", "The value of a key, or 0 if it is not there."),
        [fields](InstanceInGame self, const std::string& name) {
            return lookUp(self.runtime, self[fields.entries], name);
        },
        kKey);
    kind.expression(
        "Get", TR("Dictionary", "The value of a key, or the second value if it is not there."),
        [fields](InstanceInGame self, const std::string& name, const NumberOrName& otherwise) {
            return lookUp(self.runtime, self[fields.entries], name, otherwise);
        },
        kKey, TR("Parameters", "otherwise"));
    kind.expression("KeyCount", TR("Dictionary", "How many keys it has."),
                    [fields](Instance self) { return self[fields.entries].size(); });
}

void declareKeyLoop(KindBuilder& kind, const DictionaryFields& fields) {
    const auto passes = [fields](Runtime& runtime, Instance self, const RestOfEvent& rest) {
        runtime.spend(kStepsToLookUp * self[fields.entries].size() +
                      self[fields.entries].bytes() / sizeof(NumberOrName));
        const std::vector<std::string> keys = self[fields.entries].keys();
        std::string outer = self[fields.currentKey];
        runPasses(runtime, {}, [&](double number) {
            const auto index = static_cast<size_t>(number);
            if (index < keys.size() && self[fields.entries].find(keys[index]) != nullptr) {
                self[fields.currentKey] = keys[index];
                rest.run(runtime);
            }
            return index < keys.size();
        });
        self[fields.currentKey] = std::move(outer);
    };
    kind.category(TR("System", "Loops"));
    kind.custom(
        InstructionRole::Loop,
        {"for-each", TR("Dictionary", "For each key"), TR("Dictionary", "For each key"),
         TR("Dictionary",
            "Runs the rest of the event for each key, oldest first. CurrentKey and CurrentValue say which, but not after a Wait.")},
        Parameters(), [passes](const InstructionBinding& binding) { return loopOverInstances(binding.self, passes); });
    kind.fieldExpression("CurrentKey", TR("Dictionary", "In a “For each” of this object: the key that it has come to."),
                         fields.currentKey);
    kind.expression(
        "CurrentValue", TR("Dictionary", "In a “For each” of this object: the value that it has come to."),
        [fields](InstanceInGame self) { return lookUp(self.runtime, self[fields.entries], self[fields.currentKey]); });
    kind.comparison({"compare-current", TR("Array", "Compare current value"),
                     TR("Array", "The current value is {op} {value}"),
                     TR("Array", "In a “For each” of this object: tests the value that it has come to.")},
                    "CurrentValue");
}

} // namespace

KindDescriptor dictionaryKind() {
    KindBuilder kind(
        {.id = "Dictionary",
         .name = TR("Dictionary", "Dictionary"),
         .help = TR("Dictionary", "Numbers and texts that are looked up by a name: prices, settings, translations."),
         .icon = "book",
         .category = category::kData,
         .isPlaced = false});
    const DictionaryFields fields{kind.stateField<Entries>("entries"), kind.textField("currentKey")};
    declareKeys(kind, fields);
    declareKeyLoop(kind, fields);
    const auto load = [fields](Runtime& runtime, Instance self, const Data& json) -> std::optional<Message> {
        // As Construct writes them, the keys stand under "data".
        const Data& object = json.fields()["c2dictionary"].flag() ? json.fields()["data"] : json;
        if (!object.isFields())
            return TR("Engine", "A dictionary needs keys and values in braces.");
        self[fields.entries] = {};
        for (const Field& field : object.fields())
            put(runtime, self[fields.entries], field.name, heldValueOf(field.value));
        return std::nullopt;
    };
    const auto write = [fields](Instance self) {
        Fields all;
        for (const std::string& key : self[fields.entries].keys())
            all.append(key, dataFrom(*self[fields.entries].find(key)));
        return Data(std::move(all));
    };
    declareJsonForm(kind, {load, write, [fields](Instance self) { return self[fields.entries].leastJsonBytes(); }});
    declareCommonToUnplaced(kind);
    return kind.finish();
}

} // namespace topple
