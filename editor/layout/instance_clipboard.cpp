#include "editor/layout/instance_clipboard.h"

#include "base/json.h"
#include "editor/core/qt_text.h"
#include "model/project_json.h"

#include <QClipboard>
#include <QGuiApplication>

namespace topple {
namespace {

constexpr const char* kInstancesKey = "instances";
constexpr const char* kJointsKey = "joints";

Assembly readCopiedParts(const Data& json) {
    FieldReader reader({json, {}});
    requireKnownFormat(reader);
    IdSource ids;
    Assembly parts;
    for (const Located& item : reader.list(kInstancesKey))
        parts.instances.push_back(readInstance(item, {ids, "clipboard"}));
    for (const Located& item : reader.list(kJointsKey))
        parts.joints.push_back(readJoint(item, {ids, "clipboard"}));
    return parts;
}

} // namespace

void copyToClipboard(const Assembly& parts) {
    Data::List instances;
    for (const PlacedInstance& instance : parts.instances)
        instances.push_back(instanceData(instance));
    Data::List joints;
    for (const PlacedJoint& joint : parts.joints)
        joints.push_back(jointData(joint));
    Fields json{{"topple", kFormatVersion}, {kInstancesKey, std::move(instances)}};
    if (!joints.empty())
        json.append(kJointsKey, std::move(joints));
    QGuiApplication::clipboard()->setText(toQt(jsonDocument(json, {.oneLinePerItem = {kInstancesKey, kJointsKey}})));
}

Assembly partsOnClipboard() {
    return parseJson(QGuiApplication::clipboard()->text().toStdString())
        .and_then([](const Data& json) { return tryReading([&] { return readCopiedParts(json); }); })
        .value_or(Assembly());
}

} // namespace topple
