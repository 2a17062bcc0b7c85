#pragma once

#include "base/result.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace topple {

class Note;

// Asks for something that events refer to by name. A hint is above its form, and what is wrong below.
class DeclarationDialog : public QDialog {
protected:
    // The object names of the dialog and its parts start with `topic`: "variable-dialog", "variable-fault".
    DeclarationDialog(QWidget* parent, QString topic, const QString& title, const QString& hint);

    QFormLayout& form() const { return *form_; }
    QLineEdit* addTextRow(const char* part, const QString& label, const std::string& text, const QString& placeholder);
    // OK works only while there is none.
    void showFault(const QString& reason);
    void showFault(const Status& status);

private:
    QString topic_;
    QFormLayout* form_;
    Note* fault_;
    QDialogButtonBox* buttons_;
};

std::string trimmedText(const QLineEdit& field);

} // namespace topple
