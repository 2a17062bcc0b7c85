#include "engine/world/saved_tables.h"

#include "engine/world/time_scale.h"
#include "engine/world/world.h"

#include <span>

namespace topple {

namespace {

// What the numbers in a column stand for. Empty when they are just numbers.
std::vector<std::string> meaningsOf(const Blueprint& blueprint, const Component& component, size_t field,
                                    const std::vector<std::string>& layers) {
    if (component.base.component == 0 && field == static_cast<size_t>(Column::Layer))
        return layers;
    std::vector<std::string> names;
    const PropertyDescriptor* property = component.kind->findProperty(codeOf(*component.kind).numbers[field].name);
    if (property != nullptr && property->kind == PropertyKind::Choice)
        for (const Choice& choice : property->choices)
            names.push_back(choice.id);
    if (property != nullptr && property->kind == PropertyKind::Filter)
        while (names.size() < blueprint.filters->size())
            names.push_back(blueprint.filters->nameAt(static_cast<double>(names.size())));
    return names;
}

template <class Save>
Data savedColumn(const Table& table, Save save) {
    Data::List list;
    list.reserve(table.size());
    for (Row row = 0; row < table.size(); ++row)
        list.push_back(save(row));
    return list;
}

template <class Cell, class Restore>
void restoreColumn(Cell* cells, size_t count, const Data& saved, Restore restore) {
    for (size_t row = 0; row < std::min(count, saved.list().size()); ++row)
        restore(cells[row], saved.list()[row]);
}

Data savedNumbers(const Table& table, size_t column, const std::vector<std::string>& meanings = {}) {
    return savedColumn(table, [&](Row row) {
        const double number = table.numbers(column)[row];
        return number >= 0 && number < static_cast<double>(meanings.size())
                   ? Data(meanings[static_cast<size_t>(number)])
                   : Data(number);
    });
}

void restoreNumbers(Table& table, size_t column, const Data& saved, const std::vector<std::string>& meanings = {}) {
    restoreColumn(table.numbers(column), table.size(), saved, [&](double& cell, const Data& value) {
        const auto meant = std::find_if(meanings.begin(), meanings.end(),
                                        [&](const std::string& each) { return sameName(each, value.text()); });
        if (meanings.empty())
            cell = savedNumberIn(value);
        else if (meant != meanings.end())
            cell = static_cast<double>(meant - meanings.begin());
    });
}

Data savedTexts(const Table& table, size_t column) {
    return savedColumn(table, [&](Row row) { return Data(table.text(column, row)); });
}

void restoreTexts(Table& table, size_t column, const Data& saved) {
    restoreColumn(table.texts(column), table.size(), saved,
                  [](std::string& cell, const Data& value) { cell = value.isText() ? value.text() : cell; });
}

Data savedComponent(const Table& table, const Component& component, const std::vector<std::string>& layers) {
    const KindCode& code = codeOf(*component.kind);
    const FieldBase base = component.base;
    Fields fields{{"kind", component.kind->id}};
    for (size_t field = 0; field < code.numbers.size(); ++field)
        fields.append(code.numbers[field].name, savedNumbers(table, base.numbers + field,
                                                             meaningsOf(table.blueprint(), component, field, layers)));
    for (size_t field = 0; field < code.texts.size(); ++field)
        fields.append(code.texts[field].name, savedTexts(table, base.texts + field));
    for (size_t field = 0; field < code.lists.size(); ++field)
        fields.append(code.lists[field].name, savedColumn(table, [&](Row row) {
                          const NumberList& list = table.list(base.lists + field, row);
                          return Data(Data::List(list.begin(), list.end()));
                      }));
    for (size_t field = 0; field < code.states.size(); ++field)
        fields.append(code.states[field].name, savedColumn(table, [&](Row row) {
                          return code.states[field].save(table.states(base.states + field)[row]);
                      }));
    return fields;
}

void restoreComponent(Table& table, const Component& component, const Fields& saved,
                      const std::vector<std::string>& layers) {
    const KindCode& code = codeOf(*component.kind);
    const FieldBase base = component.base;
    // An object that has changed its kind still has the common columns.
    const bool isSameKind = saved["kind"].text() == component.kind->id;
    const size_t common = base.component == 0 ? kColumnNames.size() : 0;
    for (size_t field = 0; field < (isSameKind ? code.numbers.size() : common); ++field)
        restoreNumbers(table, base.numbers + field, saved[code.numbers[field].name],
                       meaningsOf(table.blueprint(), component, field, layers));
    if (!isSameKind) {
        for (Row row = 0; code.initialize && row < table.size(); ++row)
            code.initialize({table, row, base});
        return;
    }
    for (size_t field = 0; field < code.texts.size(); ++field)
        restoreTexts(table, base.texts + field, saved[code.texts[field].name]);
    for (size_t field = 0; field < code.lists.size(); ++field) {
        restoreColumn(table.lists(base.lists + field), table.size(), saved[code.lists[field].name],
                      [](NumberList& cell, const Data& value) {
                          cell.resize(value.list().size());
                          std::transform(value.list().begin(), value.list().end(), cell.begin(), savedNumberIn);
                      });
    }
    for (size_t field = 0; field < code.states.size(); ++field)
        restoreColumn(table.states(base.states + field), table.size(), saved[code.states[field].name],
                      [&](std::any& cell, const Data& value) { cell = code.states[field].restore(value); });
}

// The rows up to the first whose UID is out of order, since instances are found by it.
size_t countOfSoundRows(const Data::List& uids) {
    size_t count = 0;
    for (double last = -1; count < std::min(uids.size(), World::kMaxInstances); last = uids[count++].number())
        if (const double uid = uids[count].number();
            !uids[count].isNumber() || uid <= last || uid != static_cast<double>(savedWhole<Uid>(uid)))
            break;
    return count;
}

// To what a game can hold.
void repairCommonColumns(Table& table) {
    const auto keepWithin = [&](Column column, double least, double most) {
        for (double& cell : std::span(table.numbers(column), table.size()))
            cell = std::clamp(std::isnan(cell) ? 0 : cell, least, most);
    };
    for (size_t column = 0; column < kColumnNames.size(); ++column)
        keepWithin(static_cast<Column>(column), -0x1p53, 0x1p53);
    keepWithin(Column::Opacity, 0, 100);
    keepWithin(Column::Blend, 0, static_cast<double>(Blend::Screen));
    keepWithin(Column::TimeScale, -1, kFastestTime);
    keepWithin(Column::Destroyed, 0, 0);
    const auto contourCount = static_cast<double>(table.blueprint().contours.size());
    for (double& index : std::span(table.numbers(Column::Contour), table.size()))
        index = index >= 0 && index < contourCount ? index : 0;
}

void repairComponent(Table& table, const Component& component) {
    for (Row row = 0; codeOf(*component.kind).repair && row < table.size(); ++row)
        codeOf(*component.kind).repair({table, row, component.base});
}

} // namespace

double savedNumberIn(const Data& saved) {
    if (!saved.isText())
        return saved.number();
    if (saved.text().ends_with("Infinity"))
        return saved.text().starts_with('-') ? -HUGE_VAL : HUGE_VAL;
    return saved.text() == "NaN" ? std::nan("") : 0;
}

Data savedTable(const Table& table, const std::vector<std::string>& layers) {
    const Blueprint& blueprint = table.blueprint();
    Fields behaviors;
    for (const Component& behavior : blueprint.behaviors)
        if (behavior.kind != nullptr)
            behaviors.set(behavior.name, savedComponent(table, behavior, layers));
    Fields variables;
    for (size_t index = 0; index < blueprint.object.variables.size(); ++index) {
        const Variable& variable = blueprint.object.variables[index];
        const size_t column = blueprint.variableColumns[index];
        variables.set(variable.name, variable.value.isText() ? savedTexts(table, column) : savedNumbers(table, column));
    }
    Fields fields{{"object", blueprint.object.name}};
    fields.append("fields", savedComponent(table, blueprint.kind, layers));
    fields.append("behaviors", std::move(behaviors));
    fields.append("variables", std::move(variables));
    return fields;
}

size_t leastSavedBytes(const Table& table) {
    constexpr size_t kShortestCell = 3; // "0, "
    const Blueprint& blueprint = table.blueprint();
    size_t bytes = kShortestCell * table.size() * (blueprint.newRow.numbers.size() + blueprint.newRow.texts.size());
    for (size_t column = 0; column < blueprint.newRow.texts.size(); ++column)
        for (Row row = 0; row < table.size(); ++row)
            bytes += table.text(column, row).size();
    for (size_t column = 0; column < blueprint.newRow.lists.size(); ++column)
        for (Row row = 0; row < table.size(); ++row)
            bytes += kShortestCell * table.list(column, row).size();
    const auto addStates = [&](const Component& component) {
        for (size_t field = 0; component.kind != nullptr && field < codeOf(*component.kind).states.size(); ++field)
            if (const auto least = codeOf(*component.kind).states[field].leastJsonBytes)
                std::for_each_n(table.states(component.base.states + field), table.size(),
                                [&](const std::any& state) { bytes += least(state); });
    };
    addStates(blueprint.kind);
    std::for_each(blueprint.behaviors.begin(), blueprint.behaviors.end(), addStates);
    return bytes;
}

void restoreTable(Table& table, const Data& saved, const std::vector<std::string>& layers) {
    const Blueprint& blueprint = table.blueprint();
    const Fields& own = saved.fields()["fields"].fields();
    for (const size_t count = countOfSoundRows(own["uid"].list()); table.size() < count;)
        table.add(blueprint.newRow);
    restoreComponent(table, blueprint.kind, own, layers);
    repairCommonColumns(table);
    repairComponent(table, blueprint.kind);
    for (const Component& behavior : blueprint.behaviors) {
        if (behavior.kind == nullptr)
            continue;
        restoreComponent(table, behavior, saved.fields()["behaviors"].fields()[behavior.name].fields(), layers);
        repairComponent(table, behavior);
    }
    for (size_t index = 0; index < blueprint.object.variables.size(); ++index) {
        const Variable& variable = blueprint.object.variables[index];
        const Data& values = saved.fields()["variables"].fields()[variable.name];
        if (variable.value.isText())
            restoreTexts(table, blueprint.variableColumns[index], values);
        else
            restoreNumbers(table, blueprint.variableColumns[index], values);
    }
    table.settle();
}

void addTable(Hasher& hasher, const Table& table) {
    const Blueprint& blueprint = table.blueprint();
    hasher.addBits(table.size());
    if (table.size() == 0)
        return;
    for (size_t column = 0; column < blueprint.newRow.numbers.size(); ++column)
        std::for_each_n(table.numbers(column), table.size(), [&](double number) { hasher.addNumber(number); });
    for (size_t column = 0; column < blueprint.newRow.texts.size(); ++column)
        for (Row row = 0; row < table.size(); ++row)
            hasher.addText(table.text(column, row));
    for (size_t column = 0; column < blueprint.newRow.lists.size(); ++column) {
        for (Row row = 0; row < table.size(); ++row) {
            hasher.addBits(table.list(column, row).size());
            for (const double number : table.list(column, row))
                hasher.addNumber(number);
        }
    }
    const auto addStates = [&](const Component& component) {
        for (size_t field = 0; component.kind != nullptr && field < codeOf(*component.kind).states.size(); ++field)
            std::for_each_n(table.states(component.base.states + field), table.size(), [&](const std::any& state) {
                hasher.addData(codeOf(*component.kind).states[field].save(state));
            });
    };
    addStates(blueprint.kind);
    std::for_each(blueprint.behaviors.begin(), blueprint.behaviors.end(), addStates);
}

} // namespace topple
