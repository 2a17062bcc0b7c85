#include "editor/properties/member_commands.h"

#include "editor/families/family_commands.h"
#include "editor/filters/filter_users.h"
#include "editor/tree/removal_report.h"
#include "editor/variables/variable_dialog.h"
#include "editor/variables/variable_edits.h"
#include "model/part_edits.h"
#include "model/rename.h"
#include "model/traits.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace topple {
namespace {

// Asks only when events would break.
bool mayRemove(const Workspace& workspace, QWidget* window, const Referent& referent) {
    const QStringList events = firstFew(eventsUsing(workspace.project(), workspace.catalogue(), referent));
    if (events.isEmpty())
        return true;
    QMessageBox box(
        QMessageBox::Warning, translated(Message(TR("Properties", "Remove {0}"), referent.name)),
        translated(Message(TR("Properties", "These events use {0}, and will not work without it:"), referent.name)) +
            QStringLiteral("\n\n") + events.join(u'\n'),
        QMessageBox::Cancel, window);
    box.setObjectName("confirm-removal");
    box.setTextFormat(Qt::PlainText);
    QPushButton* remove = box.addButton(translated(TR("Properties", "Remove")), QMessageBox::DestructiveRole);
    remove->setObjectName("remove");
    box.exec();
    return box.clickedButton() == remove;
}

RowAction findUsesAction(Workspace& workspace, const Referent& referent) {
    return {"find-uses", translated(TR("Properties", "Find all references")), "search",
            [&workspace, referent](QWidget* /*window*/) {
                const ObjectType* object = findNamed(workspace.project().objects, referent.object);
                const Family* family = findNamed(workspace.project().families, referent.object);
                const ObjectId holder = object != nullptr ? object->id : family != nullptr ? family->id : ObjectId();
                emit workspace.usesRequested({.object = holder, .parameter = referent.name});
            }};
}

void askToRenameBehavior(Workspace& workspace, QWidget* window, const Referent& referent) {
    const QString title = translated(TR("Properties", "Rename behavior"));
    bool isAccepted = false;
    const QString name = QInputDialog::getText(window, title, translated(TR("Properties", "Name")), QLineEdit::Normal,
                                               toQt(referent.name), &isAccepted);
    if (isAccepted)
        workspace.apply(title, [&](Project& draft) {
            return rename(draft, workspace.catalogue(), referent, name.trimmed().toStdString());
        });
}

} // namespace

FormRow holderNameRow(Workspace& workspace, ObjectId holder) {
    return nameRow(workspace, nameOfHolder(workspace.project(), holder),
                   [&workspace, holder](Project& draft, const std::string& name) {
                       const std::string oldName = nameOfHolder(draft, holder);
                       return !oldName.empty()
                                  ? rename(draft, workspace.catalogue(), {Referent::Kind::Object, oldName}, name)
                                  : Status();
                   });
}

RowAction showHolderAction(Workspace& workspace, ObjectId holder) {
    return {"show", translated(Message(TR("Properties", "Go to {0}"), nameOfHolder(workspace.project(), holder))),
            "box-arrow-up-right",
            [&workspace, holder](QWidget* /*window*/) { emit workspace.revealRequested({.object = holder}); }};
}

std::vector<RowAction> behaviorActions(Workspace& workspace, const ObjectType& object, const Behavior& behavior) {
    const Referent referent{Referent::Kind::Behavior, behavior.name, object.name};
    const QString removal = translated(TR("Properties", "Remove behavior"));
    return {findUsesAction(workspace, referent),
            {"rename-behavior", translated(TR("Properties", "Rename behavior")), "pencil",
             [&workspace, referent](QWidget* window) { askToRenameBehavior(workspace, window, referent); }},
            {"remove-behavior", removal, "trash", [&workspace, referent, removal, id = object.id](QWidget* window) {
                 if (mayRemove(workspace, window, referent))
                     workspace.apply(removal, [&](Project& draft) {
                         removeBehavior(draft, id, referent.name);
                         return Status();
                     });
             }}};
}

PropertyDescriptor variableProperty(const Variable& variable) {
    constexpr double kLargest = std::numeric_limits<double>::max();
    return {.id = variable.name,
            .kind = variable.value.isFlag()   ? PropertyKind::Flag
                    : variable.value.isText() ? PropertyKind::Text
                                              : PropertyKind::Number,
            .minimum = -kLargest,
            .maximum = kLargest};
}

void describeVariable(FormRow& row, const Variable& variable) {
    row.label = toQt(variable.name);
    row.setter.label = translated(Message(TR("Properties", "Change {0}"), variable.name));
    row.help = !variable.description.empty() ? toQt(variable.description)
               : variable.isConstant         ? translated(TR("Properties", "A constant: events cannot change it."))
                                             : translated(TR("Properties", "The value that it starts with."));
}

FormRow asVariableRow(FormRow row, const std::string& objectName, const Variable& variable) {
    Workspace& workspace = *row.setter.workspace;
    const Referent referent = variableReferent(objectName, variable.name);
    const QString removal = translated(TR("Properties", "Remove variable"));
    describeVariable(row, variable);
    row.actions.push_back({"edit-variable", translated(TR("Properties", "Edit variable…")), "pencil",
                           [&workspace, referent](QWidget* window) {
                               const auto edit = indexOfName(workspace.project().families, referent.object)
                                                     ? askToEditFamilyVariable
                                                     : editVariable;
                               edit(workspace, window, referent.object, referent.name);
                           }});
    row.actions.push_back(findUsesAction(workspace, referent));
    row.actions.push_back({"remove-variable", removal, "trash", [&workspace, referent, removal](QWidget* window) {
                               if (mayRemove(workspace, window, referent))
                                   workspace.apply(removal, [&](Project& draft) {
                                       if (referent.object.empty())
                                           removeVariable(draft, referent);
                                       else
                                           removeTrait(draft, referent.object, Trait::Variable, referent.name);
                                       return Status();
                                   });
                           }});
    return row;
}

} // namespace topple
