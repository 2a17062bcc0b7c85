#include "editor/variables/declaration_dialog.h"

#include "editor/core/qt_text.h"
#include "editor/properties/note.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace topple {

DeclarationDialog::DeclarationDialog(QWidget* parent, QString topic, const QString& title, const QString& hint)
    : QDialog(parent != nullptr ? parent->window() : nullptr),
      topic_(std::move(topic)),
      form_(new QFormLayout),
      fault_(new Note(Note::Tone::Fault)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setObjectName(topic_ + "-dialog");
    setWindowTitle(title);
    setMinimumWidth(440);
    fault_->setObjectName(topic_ + "-fault");
    fault_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addWidget(new Note(Note::Tone::Hint, hint));
    column->addLayout(form_, 1);
    column->addWidget(fault_);
    column->addWidget(buttons_);
}

QLineEdit* DeclarationDialog::addTextRow(const char* part, const QString& label, const std::string& text,
                                         const QString& placeholder) {
    auto* field = new QLineEdit(toQt(text));
    field->setObjectName(topic_ + u'-' + QString::fromLatin1(part));
    field->setPlaceholderText(placeholder);
    form_->addRow(label, field);
    if (form_->rowCount() == 1) {
        field->selectAll();
        field->setFocus();
    }
    return field;
}

void DeclarationDialog::showFault(const QString& reason) {
    fault_->setText(reason);
    // What has not been filled in yet is no mistake, and should not look like one.
    const auto* field = qobject_cast<QLineEdit*>(focusWidget());
    fault_->setTone(field != nullptr && field->text().isEmpty() ? Note::Tone::Hint : Note::Tone::Fault);
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(reason.isEmpty());
}

void DeclarationDialog::showFault(const Status& status) {
    showFault(status ? QString() : translated(status.error()));
}

std::string trimmedText(const QLineEdit& field) {
    return field.text().trimmed().toStdString();
}

} // namespace topple
