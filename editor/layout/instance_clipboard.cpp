#include "editor/layout/instance_clipboard.h"

#include "base/json.h"
#include "editor/core/qt_text.h"
#include "model/project_json.h"

#include <QClipboard>
#include <QGuiApplication>

namespace topple {
namespace {

constexpr const char* kInstancesKey = "instances";

std::vector<PlacedInstance> readCopiedInstances(const Data& json) {
    FieldReader reader({json, {}});
    requireKnownFormat(reader);
    IdSource ids;
    std::vector<PlacedInstance> instances;
    for (const Located& item : reader.list(kInstancesKey))
        instances.push_back(readInstance(item, {ids, "clipboard"}));
    return instances;
}

} // namespace

void copyToClipboard(const std::vector<PlacedInstance>& instances) {
    Data::List items;
    for (const PlacedInstance& instance : instances)
        items.push_back(instanceData(instance));
    const Data json = Fields{{"topple", kFormatVersion}, {kInstancesKey, std::move(items)}};
    QGuiApplication::clipboard()->setText(toQt(jsonDocument(json, {.oneLinePerItem = {kInstancesKey}})));
}

std::vector<PlacedInstance> instancesOnClipboard() {
    return parseJson(QGuiApplication::clipboard()->text().toStdString())
        .and_then([](const Data& json) { return tryReading([&] { return readCopiedInstances(json); }); })
        .value_or(std::vector<PlacedInstance>());
}

} // namespace topple
