#include "editor/start/template_dialog.h"

#include "editor/core/labels.h"
#include "editor/start/start_cards.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {

std::optional<QString> askForTemplate(QWidget& parent, const QList<Example>& templates) {
    QDialog dialog(&parent);
    dialog.setObjectName("templates");
    dialog.setWindowTitle(QCoreApplication::translate("Templates", "New project"));
    std::optional<QString> chosen;
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(newMutedLabel(QCoreApplication::translate(
        "Templates", "Start with nothing, or with a small game that you can play at once and make your own.")));
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (const Example& each : templates) {
        auto* card = new ExampleCard(each, 208, 4);
        row->addWidget(card);
        QObject::connect(card, &ExampleCard::clicked, &dialog, [&, folder = each.folder] {
            chosen = folder;
            dialog.accept();
        });
        if (row->count() == 1)
            card->setFocus();
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    dialog.exec();
    return chosen;
}

} // namespace topple
