#include "editor/tree/removal_report.h"

#include "editor/core/qt_text.h"
#include "model/asset_edits.h"
#include "model/family_edits.h"
#include "model/global_layers.h"
#include "model/rename.h"
#include "model/sheet_uses.h"

namespace topple {
namespace {

QString bulleted(const QStringList& lines) {
    constexpr qsizetype kMostListed = 8;
    QStringList shown = lines.mid(0, kMostListed);
    if (lines.size() > kMostListed)
        shown.push_back(translated(TR("Removal", "and %1 more")).arg(lines.size() - kMostListed));
    return "\n• " + shown.join("\n• ");
}

// Empty without lines.
QString reportListing(Phrase introduction, const QStringList& lines) {
    return lines.isEmpty() ? QString() : translated(introduction) + bulleted(lines);
}

// Of one object, or with no name, of all.
qsizetype instanceCount(const Layout& layout, std::string_view object = {}) {
    qsizetype count = 0;
    for (const Shared<Layer>& layer : layout.layers)
        for (const PlacedInstance& instance : layer->instances)
            count += object.empty() || sameName(instance.object, object) ? 1 : 0;
    return count;
}

QString reportOnInstances(qsizetype count) {
    if (count == 0)
        return {};
    return count == 1 ? translated(TR("Removal", "1 placed instance is deleted with it."))
                      : translated(TR("Removal", "%1 placed instances are deleted with it.")).arg(count);
}

QString reportOnUses(const Project& project, const Catalogue& catalogue, const Referent& referent) {
    return reportListing(TR("Removal", "These events use it. They stay, and are marked as problems:"),
                         eventsUsing(project, catalogue, referent));
}

QString reportOnAssemblies(const Project& project, const ObjectType& object) {
    const auto isOne = [&](const PlacedInstance& instance) { return sameName(instance.object, object.name); };
    QStringList names;
    for (const Shared<Assembly>& assembly : project.assemblies)
        if (std::any_of(assembly->instances.begin(), assembly->instances.end(), isOne))
            names.push_back(toQt(assembly->name));
    return reportListing(TR("Removal", "It is taken out of these assemblies:"), names);
}

QStringList reportOnSheet(const Project& project, const Sheet& sheet) {
    QStringList paragraphs;
    if (!sheet.events.empty())
        paragraphs.push_back(translated(TR("Removal", "All its events are deleted with it.")));
    return paragraphs << reportListing(TR("Removal", "These layouts are left without an event sheet:"),
                                       toQtList(layoutsRunning(project, sheet)))
                      << reportListing(TR("Removal", "These sheets include it, which is marked as a problem:"),
                                       toQtList(sheetsIncluding(project, sheet)));
}

QString reportOnGlobalLayers(const Project& project, const Layout& layout) {
    QStringList layers;
    for (const Shared<Layer>& layer : layout.layers)
        if (!layoutsBorrowing(project, *layer).empty())
            layers << toQt(layer->name);
    return reportListing(TR("Removal", "Other layouts lose what is on its global layers:"), layers);
}

QStringList reportOnFamily(const Project& project, const Catalogue& catalogue, const Family& family) {
    const QStringList traits = toQtList(namesOf(family.behaviors)) + toQtList(namesOf(family.variables));
    return {reportListing(TR("Removal", "Its members stay. Unless they have values of their own, they lose:"),
                          family.members.empty() ? QStringList() : traits),
            reportOnUses(project, catalogue, {Referent::Kind::Object, family.name})};
}

QStringList reportOnAsset(const Project& project, const Catalogue& catalogue, const std::string& path) {
    const std::optional<Referent> referent = referentOfAsset(path);
    return {reportListing(TR("Removal", "These objects use it, and are left without it:"),
                          toQtList(objectsUsingAsset(project, catalogue, path))),
            referent ? reportOnUses(project, catalogue, *referent) : QString()};
}

} // namespace

QString removalReport(const Project& project, const Catalogue& catalogue, const Subject& part) {
    QStringList paragraphs;
    if (const ObjectType* object = findById(project.objects, part.object)) {
        qsizetype count = 0;
        for (const Shared<Layout>& layout : project.layouts)
            count += instanceCount(*layout, object->name);
        paragraphs << reportOnInstances(count) << reportOnAssemblies(project, *object)
                   << reportListing(TR("Removal", "It leaves its container, where it is with:"),
                                    toQtList(partnersOf(project, object->name)))
                   << reportOnUses(project, catalogue, {Referent::Kind::Object, object->name});
    } else if (const Layout* layout = findById(project.layouts, part.layout)) {
        paragraphs << reportOnInstances(instanceCount(*layout)) << reportOnGlobalLayers(project, *layout)
                   << reportOnUses(project, catalogue, {Referent::Kind::Layout, layout->name});
    } else if (const Assembly* assembly = findById(project.assemblies, part.assembly)) {
        paragraphs << reportOnUses(project, catalogue, {Referent::Kind::Assembly, assembly->name});
    } else if (const Sheet* sheet = findById(project.sheets, part.sheet)) {
        paragraphs = reportOnSheet(project, *sheet);
    } else if (const Family* family = findById(project.families, part.object)) {
        paragraphs = reportOnFamily(project, catalogue, *family);
    } else if (part.kind == Subject::Kind::Asset) {
        paragraphs = reportOnAsset(project, catalogue, part.asset);
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

QStringList eventsUsing(const Project& project, const Catalogue& catalogue, const Referent& referent) {
    QStringList events;
    for (const Use& use : findUses(project, catalogue, referent))
        events.push_back(
            translated(TR("Removal", "%1, event %2"))
                .arg(toQt(findById(project.sheets, use.sheet)->name), QString::number(use.reference.eventNumber)));
    events.removeDuplicates();
    return events;
}

} // namespace topple
