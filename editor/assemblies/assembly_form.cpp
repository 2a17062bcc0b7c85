#include "editor/assemblies/assembly_form.h"

#include "editor/assemblies/assembly_picture.h"
#include "editor/layout/object_placer.h"
#include "model/rename.h"

namespace topple {
namespace {

// "Wheel × 2, Chassis × 1", in the order in which they first come.
QString tallyOf(QStringList names) {
    QStringList entries;
    while (!names.isEmpty()) {
        const QString name = names.front();
        entries << QStringLiteral("%1 × %2").arg(name, QString::number(names.removeAll(name)));
    }
    return entries.join(u'\n');
}

} // namespace

Form assemblyForm(Workspace& workspace, const Assembly& assembly) {
    const AssemblyId id = assembly.id;
    Form form{
        .title = toQt(assembly.name), .subtitle = translated(TR("Assemblies", "Assembly")), .icon = kAssemblyIcon};
    form.rows.push_back(nameRow(workspace, assembly.name, [&workspace, id](Project& draft, const std::string& name) {
        const Assembly* found = findById(draft.assemblies, id);
        return found != nullptr ? rename(draft, workspace.catalogue(), {Referent::Kind::Assembly, found->name}, name)
                                : Status();
    }));
    QStringList parts;
    for (const PlacedInstance& instance : assembly.instances)
        parts << toQt(instance.object);
    for (const PlacedJoint& joint : assembly.joints) {
        const KindDescriptor* kind = workspace.catalogue().find(KindRole::Joint, joint.kind);
        parts << (kind != nullptr ? translated(kind->name) : toQt(joint.kind));
    }
    form.rows.push_back(headingRow("assembly.contents", contentsOf(assembly)));
    form.rows.push_back(hintRow("assembly.parts", tallyOf(parts)));
    form.rows.push_back(headingRow("assembly.use", translated(TR("Assemblies", "Using it"))));
    form.rows.back().actions.push_back(
        {"place", translated(TR("Assemblies", "Place on the layout")), "box-arrow-in-down",
         [&workspace, id](QWidget* /*window*/) { placeOnCurrentLayout(workspace, id); }});
    form.rows.push_back(hintRow(
        "assembly.placing",
        translated(
            TR("Assemblies",
               "Drag it from the project onto a layout, or create it with the System action “Create assembly”."))));
    form.rows.push_back(hintRow(
        "assembly.changing",
        translated(TR("Assemblies",
                      "To change it, place it, edit the copy, and save that as an assembly under the same name."))));
    return form;
}

void placeOnCurrentLayout(Workspace& workspace, AssemblyId assembly) {
    const LayoutId layout = workspace.selection().currentLayout();
    if (!layout)
        return;
    ObjectPlacer(workspace, layout).placeAssembly(assembly, workspace.project().viewport / 2);
    const InstanceIds placed = workspace.selection().instancesIn(layout);
    if (placed.empty())
        return;
    emit workspace.revealRequested({.layout = layout, .instance = placed.front()});
    workspace.selection().selectInstances(layout, placed);
}

} // namespace topple
