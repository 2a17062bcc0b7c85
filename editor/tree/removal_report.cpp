#include "editor/tree/removal_report.h"

#include "editor/core/qt_text.h"
#include "model/rename.h"

namespace topple {
namespace {

QString bulleted(const QStringList& lines) {
    constexpr qsizetype kMostListed = 8;
    QStringList shown = lines.mid(0, kMostListed);
    if (lines.size() > kMostListed)
        shown.push_back(translated(TR("Removal", "and %1 more")).arg(lines.size() - kMostListed));
    return "\n• " + shown.join("\n• ");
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
    QStringList events;
    for (const Use& use : findUses(project, catalogue, referent))
        events.push_back(
            translated(TR("Removal", "%1, event %2"))
                .arg(toQt(findById(project.sheets, use.sheet)->name), QString::number(use.reference.eventNumber)));
    events.removeDuplicates();
    if (events.isEmpty())
        return {};
    return translated(TR("Removal", "These events use it. They stay, and are marked as problems:")) + bulleted(events);
}

QString reportOnAssemblies(const Project& project, const ObjectType& object) {
    const auto isOne = [&](const PlacedInstance& instance) { return sameName(instance.object, object.name); };
    QStringList names;
    for (const Shared<Assembly>& assembly : project.assemblies)
        if (std::any_of(assembly->instances.begin(), assembly->instances.end(), isOne))
            names.push_back(toQt(assembly->name));
    return names.isEmpty() ? QString()
                           : translated(TR("Removal", "It is taken out of these assemblies:")) + bulleted(names);
}

QStringList reportOnSheet(const Project& project, const Sheet& sheet) {
    QStringList paragraphs;
    if (!sheet.events.empty())
        paragraphs.push_back(translated(TR("Removal", "All its events are deleted with it.")));
    QStringList layouts;
    for (const Shared<Layout>& layout : project.layouts)
        if (sameName(layout->eventSheet, sheet.name))
            layouts.push_back(toQt(layout->name));
    if (!layouts.isEmpty())
        paragraphs.push_back(translated(TR("Removal", "These layouts are left without an event sheet:")) +
                             bulleted(layouts));
    return paragraphs;
}

} // namespace

QString removalReport(const Project& project, const Catalogue& catalogue, const Subject& part) {
    QStringList paragraphs;
    if (const ObjectType* object = findById(project.objects, part.object)) {
        qsizetype count = 0;
        for (const Shared<Layout>& layout : project.layouts)
            count += instanceCount(*layout, object->name);
        paragraphs << reportOnInstances(count) << reportOnAssemblies(project, *object)
                   << reportOnUses(project, catalogue, {Referent::Kind::Object, object->name});
    } else if (const Layout* layout = findById(project.layouts, part.layout)) {
        paragraphs << reportOnInstances(instanceCount(*layout))
                   << reportOnUses(project, catalogue, {Referent::Kind::Layout, layout->name});
    } else if (const Assembly* assembly = findById(project.assemblies, part.assembly)) {
        paragraphs << reportOnUses(project, catalogue, {Referent::Kind::Assembly, assembly->name});
    } else if (const Sheet* sheet = findById(project.sheets, part.sheet)) {
        paragraphs = reportOnSheet(project, *sheet);
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace topple
