#include "editor/properties/form.h"

#include "editor/filters/filter_users.h"
#include "model/joint_following.h"

namespace topple {

Change changeTo(Data value) {
    return [value = std::move(value)](const Data& /*old*/) { return value; };
}

void Setter::apply(const Change& change, GestureId gesture) const {
    // The edit refreshes the form, which replaces this setter.
    const Setter kept = *this;
    const auto editWithJoints = [&](Project& draft) {
        return kept.edit(draft, change).map([&] { makeJointsFollow(kept.workspace->project(), draft); });
    };
    kept.workspace->apply(kept.label, editWithJoints, gesture);
}

void FormRow::addValue(Data value) {
    if (values.empty() || values.back() != value)
        values.push_back(std::move(value));
}

FormRow headingRow(std::string key, QString label) {
    return {.kind = FormRow::Kind::Heading, .key = std::move(key), .label = std::move(label)};
}

FormRow hintRow(std::string key, QString text) {
    return {.kind = FormRow::Kind::Hint, .key = std::move(key), .label = std::move(text)};
}

void addListHint(Form& form, std::string key, Phrase text, const std::vector<std::string>& names) {
    if (!names.empty())
        form.rows.push_back(
            hintRow(std::move(key), translated(Message(text, firstFew(toQtList(names)).join(u", ").toStdString()))));
}

FormRow linkRow(std::string key, RowAction action) {
    return {.kind = FormRow::Kind::Link, .key = std::move(key), .actions = {std::move(action)}};
}

RowAction editAction(Workspace& workspace, const char* id, Phrase text, const char* icon, Document::Edit edit) {
    return {id, translated(text), icon, [&workspace, text, edit = std::move(edit)](QWidget* /*window*/) {
                workspace.apply(translated(text), edit);
            }};
}

FormRow fieldRow(Workspace& workspace, const std::string& keyPrefix, const PropertyDescriptor& property,
                 decltype(Setter::edit) edit) {
    FormRow row{
        .key = keyPrefix + "." + property.id,
        .label = translated(property.label),
        .help = translated(property.help),
        .property = property,
        .setter = {&workspace, translated(Message(TR("Properties", "Change {0}"), property.label)), std::move(edit)}};
    for (const Choice& choice : property.choices)
        row.options.push_back({choice.id, translated(choice.label)});
    return row;
}

FormRow nameRow(Workspace& workspace, const std::string& name,
                std::function<Status(Project& draft, const std::string& name)> rename) {
    const PropertyDescriptor property{.id = "name",
                                      .label = TR("Properties", "Name"),
                                      .help = TR("Properties", "When you change it, everything that uses it follows."),
                                      .kind = PropertyKind::Text};
    FormRow row =
        fieldRow(workspace, "subject", property, [rename = std::move(rename)](Project& draft, const Change& change) {
            const Data typed = change({});
            return rename(draft, std::string(trimmed(typed.text())));
        });
    row.flavor = FormRow::Flavor::Name;
    row.setter.label = translated(TR("Properties", "Rename"));
    row.values = {name};
    return row;
}

} // namespace topple
