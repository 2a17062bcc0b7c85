#include "editor/instances/rename_prompt.h"

#include "editor/core/qt_text.h"
#include "editor/core/workspace.h"
#include "model/rename.h"

#include <QInputDialog>

namespace topple {

void askToRenameSelectedObject(Workspace& workspace, QWidget& parent) {
    const Subject& subject = workspace.selection().subject();
    const Layout* layout = findById(workspace.project().layouts, subject.layout);
    const PlacedInstance* instance =
        layout != nullptr && !subject.instances.empty() ? findInstance(*layout, subject.instances.front()) : nullptr;
    if (instance == nullptr)
        return;
    const Referent object{Referent::Kind::Object, instance->object};
    const QString title = translated(TR("Instances", "Rename object"));
    bool isAccepted = false;
    const QString name = QInputDialog::getText(&parent, title, translated(TR("Properties", "Name")), QLineEdit::Normal,
                                               toQt(object.name), &isAccepted);
    if (isAccepted)
        workspace.apply(title, [&](Project& draft) {
            return rename(draft, workspace.catalogue(), object, name.trimmed().toStdString());
        });
}

} // namespace topple
