#include "editor/families/family_form.h"

#include "editor/core/icons.h"
#include "editor/families/family_commands.h"
#include "editor/properties/member_commands.h"
#include "editor/properties/trait_rows.h"
#include "model/families.h"
#include "model/family_edits.h"
#include "model/traits.h"

namespace topple {
namespace {

FormRow headingWithPencil(const char* key, Phrase label, Phrase actionText, std::function<void(QWidget*)> run) {
    FormRow heading = headingRow(key, translated(label));
    heading.actions.push_back({"edit", translated(actionText), "pencil", std::move(run)});
    return heading;
}

// A row for each, which leads to its properties.
void addLinksTo(Workspace& workspace, const std::string& key, const std::vector<std::string>& names, Form& form) {
    std::set<std::string> seen;
    for (const std::string& name : names) {
        if (!seen.insert(nameKey(name)).second)
            continue;
        const std::string rowKey = std::string(key).append(".").append(name);
        const ObjectSymbol* symbol = findNamed(workspace.symbols().objects, name);
        if (symbol == nullptr || !symbol->hasInstances()) {
            form.rows.push_back(hintRow(rowKey + ":missing", toQt(name)));
            form.rows.back().fault =
                translated(TR("Families", "This does not exist. Click the pencil to take it out."));
            continue;
        }
        RowAction action = showHolderAction(workspace, symbol->id);
        action.text = toQt(name);
        action.icon = symbol->isFamily || symbol->kind == nullptr ? kFamilyIcon : symbol->kind->icon.c_str();
        form.rows.push_back(linkRow(rowKey, std::move(action)));
    }
}

void addFamiliesOf(Workspace& workspace, const std::string& member, Form& form) {
    form.rows.push_back(
        headingWithPencil("families", TR("Families", "Families"), TR("Families", "Choose families…"),
                          [&workspace, member](QWidget* window) { askForFamiliesOf(workspace, window, member); }));
    std::vector<std::string> names;
    for (const Family* family : familiesOf(workspace.project(), member))
        names.push_back(family->name);
    addLinksTo(workspace, "family", names, form);
    if (names.empty())
        form.rows.push_back(hintRow(
            "no-families",
            translated(TR("Families", "A family lets one event work for several objects, such as all enemies."))));
}

void addWhatIsInherited(const Project& project, const Family& family, Form& form) {
    for (const Family* outer : familiesOf(project, family.name)) {
        const QStringList traits = toQtList(namesOf(outer->behaviors)) + toQtList(namesOf(outer->variables));
        if (!traits.isEmpty())
            form.rows.push_back(hintRow("inherited." + outer->name,
                                        translated(Message(TR("Families", "From {0} it has: {1}"), outer->name,
                                                           traits.join(u", ").toStdString()))));
    }
}

} // namespace

Form familyForm(Workspace& workspace, const Family& family) {
    const ObjectId id = family.id;
    Form form{.title = toQt(family.name),
              .subtitle = translated(TR("Families", "Family")),
              .icon = kFamilyIcon,
              .object = id,
              .takesVariables = true,
              .takesBehaviors = true};
    form.rows.push_back(holderNameRow(workspace, id));
    form.rows.push_back(
        headingWithPencil("members", TR("Families", "Members"), TR("Families", "Choose members…"),
                          [&workspace, id](QWidget* window) { askForFamilyMembers(workspace, window, id); }));
    addLinksTo(workspace, "member", family.members, form);
    if (family.members.empty())
        form.rows.push_back(hintRow(
            "no-members", translated(TR("Families", "Click the pencil to choose the objects that belong to it."))));

    const ObjectType holder = familyAsObject(family);
    const SlotRows rows{workspace, &holder, {.object = id}};
    addBehaviorRows(rows, form);
    addVariableRows(rows, form);
    if (workspace.project().families.size() > 1) {
        addFamiliesOf(workspace, family.name, form);
        addWhatIsInherited(workspace.project(), family, form);
    }
    return form;
}

void addMembershipRows(Workspace& workspace, const ObjectType& object, Form& form) {
    addFamiliesOf(workspace, object.name, form);
    form.rows.push_back(headingWithPencil(
        "container", TR("Families", "Container"), TR("Families", "Choose what comes with it…"),
        [&workspace, name = object.name](QWidget* window) { askForContainer(workspace, window, name); }));
    const std::vector<std::string> partners = partnersOf(workspace.project(), object.name);
    const Phrase hint =
        partners.empty() ? TR("Families", "A container gives each instance partners of its own, such as a health bar.")
                         : TR("Families", "It is created, picked and destroyed together with:");
    form.rows.push_back(hintRow("container:how", translated(hint)));
    addLinksTo(workspace, "partner", partners, form);
}

} // namespace topple
