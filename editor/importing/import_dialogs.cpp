#include "editor/importing/import_dialogs.h"

#include "editor/core/background_work.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTextEdit>
#include <QVBoxLayout>

namespace topple {
namespace {

struct ImportTexts {
    Q_DECLARE_TR_FUNCTIONS(ImportDialogs)
};

QLabel* newImportHeadline(const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName("import.headline");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString htmlOfImportReport(const ImportReport& report) {
    constexpr size_t kMostPlaces = 12;
    QString html;
    for (const auto& [topic, notes] : report.notes) {
        html += "<h4>" + translated(headingOf(topic)).toHtmlEscaped() + "</h4><ul>";
        for (const ImportNote& note : notes) {
            QStringList places;
            for (size_t index = 0; index < std::min(note.places.size(), kMostPlaces); ++index)
                places.append(translated(note.places[index]).toHtmlEscaped());
            if (note.places.size() > kMostPlaces)
                places.append(ImportTexts::tr("and %1 more").arg(note.places.size() - kMostPlaces));
            html += "<li>" + translated(note.cause).toHtmlEscaped();
            html += places.isEmpty() ? QString("</li>") : "<br><i>" + places.join("; ") + "</i></li>";
        }
        html += "</ul>";
    }
    return html;
}

} // namespace

std::optional<Result<ImportedProject>> importWithProgress(QWidget& window, const Path& source,
                                                          const Catalogue& catalogue) {
    QDialog dialog(&window);
    dialog.setObjectName("import.progress");
    dialog.setWindowTitle(ImportTexts::tr("Import from Construct"));
    dialog.setMinimumWidth(380);
    auto* bar = new QProgressBar;
    bar->setValue(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(newImportHeadline(ImportTexts::tr("Converting “%1”…").arg(toQt(source.filename().string()))));
    column->addWidget(bar);
    column->addWidget(buttons);

    std::optional<Result<ImportedProject>> result;
    BackgroundWork work;
    const auto finish = [&](Result<ImportedProject> outcome) {
        result = std::move(outcome);
        dialog.accept();
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(&dialog, &QDialog::rejected, &work, &BackgroundWork::cancel);
    QObject::connect(&work, &BackgroundWork::progressed, bar,
                     [&] { bar->setValue(qRound(work.progress().value_or(0) * 100)); });
    QObject::connect(&work, &BackgroundWork::failed, &dialog,
                     [&](const QString& reason) { finish(fail({.cause = reason.toStdString()})); });
    work.run([&finish, source, &catalogue](const BackgroundWork::Control& control) {
        const ImportOptions options{control.goesOn, [](Phrase phrase) { return translated(phrase).toStdString(); }};
        control.deliver([&finish, outcome = importConstruct(source, catalogue, options)] { finish(outcome); });
    });
    dialog.exec();
    return result;
}

void showImportReport(QWidget& window, const ImportReport& report) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("import.report");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ImportTexts::tr("Import from Construct"));
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(newImportHeadline(translated(report.summary())));
    QString advice = ImportTexts::tr("Your Construct project has not been changed. Save this one to keep it.");
    if (report.markedCount > 0)
        advice +=
            u' ' +
            ImportTexts::tr(
                "Rows that could not be converted are marked “Not converted”, and the Problems panel leads to each.");
    if (!report.notes.empty())
        advice += u' ' + ImportTexts::tr("This report is also the project's last event sheet.");
    column->addWidget(newMutedLabel(advice, Qt::AlignLeft));
    if (!report.notes.empty()) {
        auto* notes = new QTextEdit(htmlOfImportReport(report));
        notes->setAccessibleName(ImportTexts::tr("Import report"));
        notes->setReadOnly(true);
        notes->document()->setIndentWidth(18);
        notes->document()->setDocumentMargin(10);
        notes->setMinimumSize(600, 340);
        column->addWidget(notes, 1);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    column->addWidget(buttons);
    dialog->setMinimumWidth(440);
    dialog->show();
}

} // namespace topple
