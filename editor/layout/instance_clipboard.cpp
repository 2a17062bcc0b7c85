#include "editor/layout/instance_clipboard.h"

#include "base/json.h"
#include "editor/core/qt_text.h"
#include "editor/instances/object_transfer.h"
#include "model/project_json.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace topple {
namespace {

constexpr const char* kInstancesKey = "instances";
constexpr const char* kJointsKey = "joints";
constexpr const char* kSourceKey = "from";
constexpr const char* kCopiedFilesType = "application/x-topple-files";

QByteArray packedFiles(const ProjectFiles& files) {
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    for (const auto& [path, bytes] : files)
        stream << toQt(path) << QByteArray::fromStdString(*bytes);
    return packed;
}

ProjectFiles unpackedFiles(const QByteArray& packed) {
    ProjectFiles files;
    QDataStream stream(packed);
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        QString path;
        QByteArray bytes;
        stream >> path >> bytes;
        if (stream.status() == QDataStream::Ok)
            files.emplace(path.toStdString(), bytes.toStdString());
    }
    return files;
}

CopiedInstances readCopiedParts(const Data& json) {
    FieldReader reader({json, {}});
    formatOf({json, {}}); // Refuses what a newer Topple has copied.
    IdSource ids;
    Assembly parts;
    for (const Located& item : reader.list(kInstancesKey))
        parts.instances.push_back(readInstance(item, {ids, "clipboard"}));
    for (const Located& item : reader.list(kJointsKey))
        parts.joints.push_back(readJoint(item, {ids, "clipboard"}));
    return {std::move(parts), readProject(reader.take(kSourceKey)).value_or(Project())};
}

} // namespace

void copyToClipboard(const Project& project, const Catalogue& catalogue, const Assembly& parts) {
    Data::List instances;
    for (const PlacedInstance& instance : parts.instances)
        instances.push_back(instanceData(instance));
    Data::List joints;
    for (const PlacedJoint& joint : parts.joints)
        joints.push_back(jointData(joint));
    Fields json{{"topple", kFormatVersion}, {kInstancesKey, std::move(instances)}};
    if (!joints.empty())
        json.append(kJointsKey, std::move(joints));
    const Project source = excerptFor(project, catalogue, parts);
    const auto isTaken = [](const std::string& /*path*/) { return false; };
    json.append(kSourceKey, parseJson(projectTexts(source, catalogue, isTaken).back().text).value_or(Data()));
    auto* data = new QMimeData;
    data->setText(toQt(jsonDocument(json, {.oneLinePerItem = {kInstancesKey, kJointsKey}})));
    data->setData(kCopiedFilesType, packedFiles(*source.files));
    QGuiApplication::clipboard()->setMimeData(data);
}

CopiedInstances instancesOnClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return {};
    CopiedInstances copied =
        parseJson(data->text().toStdString())
            .and_then([](const Data& json) { return tryReading([&] { return readCopiedParts(json); }); })
            .value_or(CopiedInstances());
    copied.source.files = unpackedFiles(data->data(kCopiedFilesType));
    return copied;
}

} // namespace topple
