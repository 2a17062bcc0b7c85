#include "base/json.h"
#include "engine/events/loops.h"
#include "engine/objects/data/data_kinds.h"
#include "engine/objects/data/json_tree.h"
#include "engine/objects/kinds.h"

namespace topple {

namespace {

constexpr size_t kStepsToPut = 40;

// Warns if not.
bool canHold(Runtime& runtime, const Data& plain) {
    if (!plain.isNumber() || std::isfinite(plain.number()))
        return true;
    runtime.warn(TR("Engine", "JSON cannot hold a number that is infinite or not a number at all. It was ignored."));
    return false;
}

struct JsonFields {
    StateField<JsonTree> tree;
    TextField path; // What a path that starts with a dot counts from.
    TextField currentKey;

    std::string wholePath(Instance self, const std::string& given) const {
        if (!given.starts_with('.'))
            return given;
        if (given.size() == 1)
            return self[path];
        return self[path].empty() ? given.substr(1) : self[path] + given;
    }

    JsonTree* find(Runtime& runtime, Instance self, const std::string& given) const {
        return self[tree].find(runtime, JsonTree::parsePath(wholePath(self, given)));
    }

    NumberOrName read(Runtime& runtime, Instance self, const std::string& given,
                      const NumberOrName& otherwise = 0.0) const {
        const JsonTree* found = find(runtime, self, given);
        if (found != nullptr && found->form != JsonTree::Form::Plain) {
            constexpr size_t kStepsToWriteByte = 4;
            const size_t least = found->leastJsonBytes();
            Runtime::requireTextFits(least);
            runtime.spend(kStepsToWriteByte * least);
        }
        NumberOrName value = found != nullptr ? heldValueOf(found->asData()) : otherwise;
        runtime.spendOnText(bytesOf(value));
        return value;
    }

    void write(Runtime& runtime, Instance self, const std::string& given, JsonTree value) const {
        if (!canHold(runtime, value.plain))
            return;
        runtime.spend(kStepsToPut);
        const JsonTree::Path keys = JsonTree::parsePath(wholePath(self, given));
        runtime.noteGrowth(value.bytes() + keys.size() * sizeof(JsonTree) + given.size());
        JsonTree* place = keys.size() + value.depth() <= JsonTree::kDeepest ? self[tree].make(runtime, keys) : nullptr;
        if (place != nullptr)
            *place = std::move(value);
        else
            runtime.warn(
                TR("JSON",
                   "Nothing can be put at “{0}”: the way leads through a plain value, past the end of a list, or more than {1} deep."),
                given, std::to_string(JsonTree::kDeepest));
    }
};

Parameter<std::string> pathParameter() {
    Parameter<std::string> path = parameter::text("path", TR("JSON", "Path, such as \"items.0.name\""));
    path.descriptor.suggestions = Suggestions::Tags;
    return path;
}

void declareJsonChanges(KindBuilder& kind, const JsonFields& fields) {
    using Text = const std::string&;
    const auto value = parameter::anyValue("value", kHeldValue);
    kind.action({"set-value", TR("JSON", "Set value"), TR("JSON", "Set {path} to {value}"),
                 TR("JSON", "Puts a number or a text there, and adds the keys on the way.")},
                Parameters(pathParameter(), value),
                [fields](Runtime& runtime, Instance self, Text path, const NumberOrName& held) {
                    fields.write(runtime, self, path, JsonTree::from(dataFrom(held)));
                });
    kind.action({"set-flag", TR("JSON", "Set yes or no"), TR("JSON", "Set {path} to {value}"),
                 TR("JSON", "Puts true or false there.")},
                Parameters(pathParameter(), parameter::flag("value", kHeldValue)),
                [fields](Runtime& runtime, Instance self, Text path, bool flag) {
                    fields.write(runtime, self, path, JsonTree::from(flag));
                });
    kind.action({"set-json", TR("JSON", "Set JSON"), TR("JSON", "Set {path} to the JSON {json}"),
                 TR("JSON", "Puts a whole list or object there. \"[]\" is an empty list.")},
                Parameters(pathParameter(), parameter::text("json", TR("Data", "JSON"), "\"[]\"")),
                [fields](Runtime& runtime, Instance self, Text path, Text text) {
                    runtime.spend(8 * text.size());
                    if (const Result<Data> json = parseJson(text))
                        fields.write(runtime, self, path, JsonTree::from(*json));
                    else
                        runtime.warn(TR("Data", "{0} could not load this, and is unchanged. {1}"),
                                     self.table.blueprint().object.name, json.error().message());
                });
    kind.action({"add-to-value", TR("JSON", "Add to value"), TR("JSON", "Add {value} to {path}"),
                 TR("Dictionary", "Makes a number bigger. A new key starts at 0.")},
                Parameters(pathParameter(), parameter::number("value", kHeldValue, "1")),
                [fields](Runtime& runtime, Instance self, Text path, double more) {
                    fields.write(runtime, self, path,
                                 JsonTree::from(numberIn(fields.read(runtime, self, path)) + more));
                });
    kind.action({"push", TR("Array", "Push"), TR("JSON", "Push {value} onto the list {path}"),
                 TR("JSON", "Adds a value at the end of a list, which it makes if there is none.")},
                Parameters(pathParameter(), value),
                [fields](Runtime& runtime, Instance self, Text path, const NumberOrName& held) {
                    if (!canHold(runtime, dataFrom(held)))
                        return;
                    runtime.spend(kStepsToPut);
                    if (fields.find(runtime, self, path) == nullptr)
                        fields.write(runtime, self, path, {JsonTree::Form::List});
                    runtime.noteGrowth(sizeof(JsonTree) + bytesOf(held));
                    if (JsonTree* list = fields.find(runtime, self, path);
                        list != nullptr && list->form == JsonTree::Form::List)
                        list->items.push_back(JsonTree::from(dataFrom(held)));
                    else
                        runtime.warn(TR("JSON", "“{0}” is not a list."), path);
                });
    kind.action({"delete", TR("Array", "Delete"), TR("JSON", "Delete {path}"),
                 TR("JSON", "Removes a key, or a value from a list.")},
                Parameters(pathParameter()), [fields](Runtime& runtime, Instance self, Text path) {
                    self[fields.tree].erase(runtime, JsonTree::parsePath(fields.wholePath(self, path)));
                });
    kind.action({"set-path", TR("JSON", "Set path"), TR("JSON", "Count paths from {path}"),
                 TR("JSON", "From now on, a path that starts with a dot goes on from here.")},
                Parameters(pathParameter()), [fields](Runtime& runtime, Instance self, Text path) {
                    runtime.spendOnText(self[fields.path].size() + path.size());
                    self[fields.path] = fields.wholePath(self, path);
                });
}

std::string typeOfJson(const JsonTree* value) {
    if (value == nullptr)
        return "none";
    if (value->form != JsonTree::Form::Plain)
        return value->form == JsonTree::Form::List ? "list" : "object";
    if (value->plain.isNull() || value->plain.isFlag())
        return value->plain.isFlag() ? "boolean" : "null";
    return value->plain.isText() ? "text" : "number";
}

void declareJsonReading(KindBuilder& kind, const JsonFields& fields) {
    using Text = const std::string&;
    constexpr Phrase kPath = TR("Parameters", "path");
    kind.condition({"has-key", TR("Dictionary", "Has key"), TR("JSON", "Has {path}"),
                    TR("JSON", "True if there is anything at the path. Capitals count.")},
                   Parameters(pathParameter()), [fields](Runtime& runtime, Instance self, Text path) {
                       return fields.find(runtime, self, path) != nullptr;
                   });
    kind.condition({"compare-value", TR("Dictionary", "Compare value"), TR("JSON", "{path} is {op} {value}"),
                    TR("JSON", "Tests the value at a path. True reads as 1; false, null and nothing at all as 0.")},
                   Parameters(pathParameter(), comparisonParameter(), parameter::anyValue("value", kHeldValue)),
                   [fields](Runtime& runtime, Instance self, Text path, size_t op, const NumberOrName& held) {
                       return compareValues(fields.read(runtime, self, path), op, held);
                   });
    kind.expression(
        "Get", TR("JSON", "The value at a path, such as \"items.0.name\", or 0. A list or an object comes as JSON."),
        [fields](InstanceInGame self, Text path) { return fields.read(self.runtime, self, path); }, kPath);
    kind.expression(
        "Get", TR("JSON", "The value at a path, or the second value if there is none."),
        [fields](InstanceInGame self, Text path, const NumberOrName& otherwise) {
            return fields.read(self.runtime, self, path, otherwise);
        },
        kPath, TR("Parameters", "otherwise"));
    kind.expression(
        "Size", TR("JSON", "How many values the list or object at a path has."),
        [fields](InstanceInGame self, Text path) {
            const JsonTree* found = fields.find(self.runtime, self, path);
            return found != nullptr ? found->items.size() : 0;
        },
        kPath);
    kind.expression(
        "Type",
        TR("JSON", "What is at a path: \"number\", \"text\", \"boolean\", \"list\", \"object\", \"null\" or \"none\"."),
        [fields](InstanceInGame self, Text path) { return typeOfJson(fields.find(self.runtime, self, path)); }, kPath);
    kind.fieldExpression("Path", TR("JSON", "Where paths that start with a dot count from."), fields.path);
}

void runOverEntries(Runtime& runtime, Instance self, const JsonFields& fields, const std::string& given,
                    const RestOfEvent& rest) {
    const JsonTree* parent = fields.find(runtime, self, given);
    if (parent == nullptr)
        return;
    runtime.spend(4 * parent->items.size());
    std::vector<std::string> keys = parent->keys;
    while (keys.size() < parent->items.size())
        keys.push_back(std::to_string(keys.size()));
    std::string prefix = fields.wholePath(self, given);
    prefix.append(prefix.empty() ? "" : ".");
    std::pair outer{self[fields.path], self[fields.currentKey]};
    runPasses(runtime, {}, [&](double number) {
        const auto index = static_cast<size_t>(number);
        if (index >= keys.size())
            return false;
        self[fields.path] = prefix + JsonTree::escaped(keys[index]);
        self[fields.currentKey] = keys[index];
        runtime.spendOnText(self[fields.path].size());
        rest.run(runtime);
        return true;
    });
    std::tie(self[fields.path], self[fields.currentKey]) = std::move(outer);
}

void declareJsonLoop(KindBuilder& kind, const JsonFields& fields) {
    kind.category(TR("System", "Loops"));
    kind.custom(
        InstructionRole::Loop,
        {"for-each", TR("JSON", "For each entry"), TR("JSON", "For each entry of {path}"),
         TR("JSON",
            "Runs the rest of the event for each value of a list or object. There, a path such as \".name\" counts from that value, but not after a Wait.")},
        Parameters(pathParameter()), [fields](const InstructionBinding& binding) {
            return loopOverInstances(binding.self, [fields, path = binding.arguments[0].value.text](
                                                       Runtime& runtime, Instance self, const RestOfEvent& rest) {
                runOverEntries(runtime, self, fields, path->value(runtime), rest);
            });
        });
    kind.fieldExpression("CurrentKey", TR("Dictionary", "In a “For each” of this object: the key that it has come to."),
                         fields.currentKey);
    kind.expression("CurrentValue", TR("Dictionary", "In a “For each” of this object: the value that it has come to."),
                    [fields](InstanceInGame self) { return fields.read(self.runtime, self, "."); });
}

} // namespace

KindDescriptor jsonKind() {
    KindBuilder kind(
        {.id = "JSON",
         .name = TR("Data", "JSON"),
         .help = TR("JSON", "Lists and named values within each other, as in a JSON file: levels, dialogue, items."),
         .icon = "braces",
         .category = category::kData,
         .isPlaced = false});
    const JsonFields fields{kind.stateField<JsonTree>("tree"), kind.textField("path"), kind.textField("currentKey")};
    declareJsonChanges(kind, fields);
    declareJsonReading(kind, fields);
    declareJsonLoop(kind, fields);
    const auto load = [fields](Runtime& runtime, Instance self, const Data& json) -> std::optional<Message> {
        JsonTree tree = JsonTree::from(json);
        if (tree.depth() > JsonTree::kDeepest)
            return Message(TR("Files", "The file nests more than {0} levels deep."),
                           std::to_string(JsonTree::kDeepest));
        runtime.noteGrowth(tree.bytes());
        self[fields.tree] = std::move(tree);
        return std::nullopt;
    };
    declareJsonForm(kind, {load, [fields](Instance self) { return self[fields.tree].asData(); },
                           [fields](Instance self) { return self[fields.tree].leastJsonBytes(); }});
    declareCommonToUnplaced(kind);
    return kind.finish();
}

} // namespace topple
