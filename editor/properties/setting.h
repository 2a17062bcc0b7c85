#pragma once

#include "editor/properties/form.h"

namespace topple {

// A member of a project, layout, layer or instance, described like a property of the catalogue.
template <class Part>
struct Setting {
    PropertyDescriptor property;
    Data (*get)(const Part&);
    void (*set)(Part&, const Data&);
    FormRow::Flavor flavor = FormRow::Flavor::Usual;
};

// The parts that a form is about: as they are now, and how to find them again in a draft.
template <class Part>
struct Parts {
    std::string key;
    std::vector<const Part*> current;
    std::function<std::vector<Part*>(Project& draft)> inDraft;
};

template <class Part>
FormRow settingRow(Workspace& workspace, const Parts<Part>& parts, const Setting<Part>& setting) {
    FormRow row =
        fieldRow(workspace, parts.key, setting.property,
                 [find = parts.inDraft, get = setting.get, set = setting.set](Project& draft, const Change& change) {
                     for (Part* part : find(draft))
                         if (part != nullptr)
                             set(*part, change(get(*part)));
                     return Status();
                 });
    row.flavor = setting.flavor;
    for (const Part* part : parts.current)
        row.addValue(setting.get(*part));
    return row;
}

template <class Part>
void addSettings(Workspace& workspace, Form& form, const Parts<Part>& parts,
                 const std::vector<Setting<Part>>& settings) {
    for (const Setting<Part>& setting : settings)
        form.rows.push_back(settingRow(workspace, parts, setting));
}

template <class Part, bool Part::* flag>
Setting<Part> flagSetting(const char* id, Phrase label, Phrase help) {
    return {{.id = id, .label = label, .help = help, .kind = PropertyKind::Flag},
            [](const Part& part) -> Data { return part.*flag; },
            [](Part& part, const Data& value) { part.*flag = value.flag(); }};
}

} // namespace topple
