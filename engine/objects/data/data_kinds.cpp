#include "engine/objects/data/data_kinds.h"

#include "base/json.h"
#include "engine/catalogue_parts.h"
#include "engine/devices/data_files.h"
#include "engine/world/saved_tables.h"

namespace topple {

namespace {

constexpr Cause kJsonRefused;

void loadJsonText(Runtime& runtime, Instance self, const JsonForm& form, const std::string& text,
                  const std::string& file = {}) {
    constexpr size_t kStepsForOneByte = 8;
    runtime.spend(kStepsForOneByte * text.size());
    const Result<Data> json = parseJson(text);
    const std::optional<Message> misfit = json ? form.load(runtime, self, *json) : std::nullopt;
    if (json && !misfit)
        return;
    Error fault = json ? Error{.cause = *misfit} : json.error();
    fault.file = file;
    runtime.warn(TR("Data", "{0} could not load this, and is unchanged. {1}"), self.table.blueprint().object.name,
                 fault.message());
    runtime.fire(kJsonRefused, self);
}

void loadJsonFile(Runtime& runtime, Instance self, const JsonForm& form, const std::string& path) {
    if (const std::optional<std::string> text = readDataFile(runtime, path))
        loadJsonText(runtime, self, form, *text, path);
    else
        runtime.fire(kJsonRefused, self);
}

} // namespace

std::vector<KindDescriptor> dataKinds() {
    return {arrayKind(), dictionaryKind(), jsonKind()};
}

Data dataFrom(const NumberOrName& value) {
    return std::visit([](const auto& each) { return Data(each); }, value);
}

NumberOrName heldValueOf(const Data& data) {
    if (data.isList() || data.isFields())
        return jsonLine(data);
    return data.isText() ? NumberOrName(data.text()) : NumberOrName(data.number());
}

Data savedValue(const NumberOrName& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr && !std::isfinite(*number) ? Data(Data::List{Data(*number)}) : dataFrom(value);
}

NumberOrName restoredValue(const Data& saved) {
    return saved.list().empty() ? heldValueOf(saved) : NumberOrName(savedNumberIn(saved.list().front()));
}

size_t bytesOf(const NumberOrName& value) {
    const auto* text = std::get_if<std::string>(&value);
    return sizeof(value) + (text != nullptr ? text->size() : 0);
}

bool compareValues(const NumberOrName& a, size_t op, const NumberOrName& b) {
    const bool areAlike = a.index() == b.index();
    const std::array results{
        a == b, a != b, areAlike && a < b, areAlike && a <= b, areAlike && a > b, areAlike && a >= b};
    return results.at(op);
}

Parameter<size_t> comparisonParameter() {
    return {parameter::comparison().descriptor};
}

void declareJsonForm(KindBuilder& kind, const JsonForm& form) {
    kind.property({.id = "file",
                   .label = TR("Parameters", "File"),
                   .help = TR("Data", "A JSON file of the project that it is filled from at the start."),
                   .kind = PropertyKind::File,
                   .fallback = "",
                   .perInstance = false});
    kind.code().begin = [form](Runtime& runtime, Instance self) {
        if (const std::string& path = self.component().properties["file"].text(); !path.empty())
            loadJsonFile(runtime, self, form, path);
    };
    kind.category(TR("Data", "Loading and saving"));
    kind.action(
        {"load-json", TR("Data", "Load JSON"), TR("Data", "Load the JSON {json}"),
         TR("Data", "Replaces all that it holds, from a text such as AsJSON gives.")},
        Parameters(parameter::text("json", TR("Data", "JSON"))),
        [form](Runtime& runtime, Instance self, const std::string& text) { loadJsonText(runtime, self, form, text); });
    kind.action({"load-file", TR("Data", "Load file"), TR("Data", "Load the file {file}"),
                 TR("Data", "Replaces all that it holds, at once, from a JSON file of the project.")},
                Parameters(parameter::file()), [form](Runtime& runtime, Instance self, const std::string& path) {
                    loadJsonFile(runtime, self, form, path);
                });
    kind.trigger(kJsonRefused, {"on-load-failed", TR("System", "On load failed"), TR("System", "On load failed"),
                                TR("Data", "Runs when a text or a file could not be loaded into it.")});
    kind.expression("AsJSON", TR("Data", "All that it holds, as one text: to keep in Storage, say."),
                    [form](InstanceInGame self) {
                        Runtime::requireTextFits(form.leastBytes(self));
                        std::string text = jsonLine(form.write(self));
                        self.runtime.spendOnText(text.size());
                        self.runtime.spend(4 * text.size());
                        return text;
                    });
}

CompiledInstruction loopOverInstances(InstanceSource self,
                                      std::function<void(Runtime&, Instance, const RestOfEvent&)> passes) {
    return loopFrom([self = std::move(self), passes = std::move(passes)](Runtime& runtime, const RestOfEvent& rest) {
        const Pick pick = runtime.picks.of(self.type);
        for (size_t position = 0; position < pick.count && !runtime.isReturning; ++position) {
            const Picks::Mark mark = runtime.picks.mark();
            const Row row = runtime.picks.rowAt(pick, position);
            runtime.picks.setOne(self.type, row);
            runtime.cursor = 0;
            passes(runtime, self.at(row), rest);
            runtime.picks.restore(mark);
        }
    });
}

} // namespace topple
