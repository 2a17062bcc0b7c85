#pragma once

#include "editor/core/workspace.h"

// What the Properties panel shows, as plain data. It is described afresh after every change, and the widgets are
// matched to it by key. Its functions hold ids, so they stay safe to call whatever has happened to the project.
namespace topple {

// Makes a new value from the old, so that one width can be given to instances of different heights.
using Change = std::function<Data(const Data& old)>;
Change changeTo(Data value);

// The way to edit one property of one subject.
struct Setter {
    Workspace* workspace = nullptr;
    QString label; // For undo.
    std::function<Status(Project& draft, const Change& change)> edit;

    void apply(const Change& change, GestureId gesture = {}) const;
};

struct RowAction {
    const char* id; // The object name of its button or menu entry.
    QString text;
    const char* icon;
    std::function<void(QWidget* window)> run;
};

struct Option {
    std::string id;
    QString label;

    bool operator==(const Option&) const = default;
};

struct FormRow {
    enum class Kind { Heading, Field, Hint, Link }; // A link runs its one action.
    enum class Flavor { Usual, Name, Size };        // A name has one line, and a size is a width and a height.
    enum class Mark { None, OwnValue, ObjectOnly, ObjectsOwnValue }; // The last is in place of a family's.

    Kind kind = Kind::Field;
    std::string key; // Unique within a form, and the widget's object name.
    QString label;
    QString help;
    QString fault;
    std::vector<RowAction> actions;

    // The rest is for a field.
    PropertyDescriptor property;
    Flavor flavor = Flavor::Usual;
    Mark mark = Mark::None;
    std::vector<Option> options; // For a choice.
    std::vector<Data> values;    // At least one. More only when the selected instances differ.
    Setter setter;
    ObjectId object; // Whose picture a polygon is drawn over.

    const Data& value() const { return values.front(); }
    bool isMixed() const { return values.size() > 1; }
    void addValue(Data value);
};

// Where an edit goes while instances are selected.
enum class Reach { Instances, Object };

struct Form {
    QString title;
    QString subtitle;
    const char* icon = nullptr; // Null for the object's picture.
    ObjectId object;            // Or a family. None unless all that is selected is of one object.
    std::optional<Reach> reach; // Set when the user has that choice.
    size_t instanceCount = 0;
    bool takesVariables = false;
    bool takesBehaviors = false;
    std::vector<FormRow> rows;
};

FormRow headingRow(std::string key, QString label);
FormRow hintRow(std::string key, QString text);
// `text` has {0} for the names. With none, nothing is added.
void addListHint(Form& form, std::string key, Phrase text, const std::vector<std::string>& names);
FormRow linkRow(std::string key, RowAction action);
// Makes the edit as one undo step.
RowAction editAction(Workspace& workspace, const char* id, Phrase text, const char* icon, Document::Edit edit);
// With no values yet.
FormRow fieldRow(Workspace& workspace, const std::string& keyPrefix, const PropertyDescriptor& property,
                 decltype(Setter::edit) edit);
// `rename` is given the typed name, without the spaces around it.
FormRow nameRow(Workspace& workspace, const std::string& name,
                std::function<Status(Project& draft, const std::string& name)> rename);

} // namespace topple
