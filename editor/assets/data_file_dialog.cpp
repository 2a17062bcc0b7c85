#include "editor/assets/data_file_dialog.h"

#include "base/json.h"
#include "editor/core/questions.h"
#include "editor/properties/note.h"
#include "model/asset_edits.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace topple {
namespace {

// Qt's text editor lays out a whole line at once, and a data file can be one line.
constexpr size_t kLargestEditedFile = 1'000'000;

bool isPlainText(const std::string& bytes) {
    return bytes.find('\0') == std::string::npos && QByteArrayView(bytes).isValidUtf8();
}

class DataFileDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DataFileDialog)

public:
    // With no path, the file is a new one.
    DataFileDialog(Workspace& workspace, QWidget* parent, std::string path, std::string bytes)
        : QDialog(parent), workspace_(workspace), path_(std::move(path)), original_(std::move(bytes)) {
        setObjectName("data-file");
        setWindowTitle(path_.empty() ? tr("New data file") : tr("Edit data file"));
        resize(680, 540);
        arrange();
        name_->setText(toQt(path_.empty() ? std::string() : nameOfAsset(path_)));
        text_->setPlainText(toQt(original_));
        text_->document()->setModified(false);

        // Not on every key, because the whole text is parsed.
        auto* pause = new QTimer(this);
        pause->setSingleShot(true);
        pause->setInterval(300);
        connect(pause, &QTimer::timeout, this, &DataFileDialog::review);
        connect(text_, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
        connect(name_, &QLineEdit::textChanged, this, &DataFileDialog::review);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &DataFileDialog::reject);
        review();
        (path_.empty() ? static_cast<QWidget*>(name_) : text_)->setFocus();
    }

    void run() {
        std::string path;
        const auto edit = [&](Project& draft) {
            return placeIn(draft).map([&](const std::string& placed) {
                path = placed;
                draft.files.edit()[path] = bytes();
            });
        };
        if (exec() == Accepted && workspace_.apply(windowTitle(), edit))
            workspace_.selection().select({.kind = Subject::Kind::Asset, .asset = path});
    }

    void reject() override {
        if (bytes() == original_ || ask(*this, {.headline = tr("Throw away what you have typed?"),
                                                .accept = tr("Throw away")}) == Answer::Accept)
            QDialog::reject();
    }

private:
    void arrange() {
        name_->setObjectName("data-file.name");
        name_->setPlaceholderText(tr("Such as levels.json or words.txt"));
        text_->setObjectName("data-file.text");
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text_->setTabStopDistance(4 * text_->fontMetrics().horizontalAdvance(u' '));
        fault_->setObjectName("data-file.fault");
        fault_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        auto* form = new QFormLayout(this);
        form->setContentsMargins(16, 16, 16, 16);
        form->setSpacing(10);
        form->addRow(tr("Name"), name_);
        for (QWidget* row : std::initializer_list<QWidget*>{text_, fault_, buttons_})
            form->addRow(row);
    }

    Result<std::string> placeIn(Project& draft) const {
        const std::string name = name_->text().trimmed().toStdString();
        return path_.empty() ? addDataFile(draft, name) : renameAsset(draft, workspace_.catalogue(), path_, name);
    }

    // The file keeps its kind of line ending. toPlainText would turn no-break spaces into plain ones.
    std::string bytes() const {
        if (!text_->document()->isModified())
            return original_;
        const QString ending = original_.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        return text_->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, ending)
            .replace(QChar::LineSeparator, ending)
            .toStdString();
    }

    // Faulty JSON can be kept, to be mended later.
    void review() {
        Project trial = workspace_.project();
        const Result<std::string> path = placeIn(trial);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(path.has_value());
        fault_->setText(path || name_->text().isEmpty() ? QString() : translated(path.error()));
        if (!path || !lowerCase(*path).ends_with(".json") || text_->document()->isEmpty())
            return;
        if (const Result<Data> json = parseJson(bytes()); !json)
            fault_->setText(tr("Line %1: %2").arg(QString::number(json.error().line), translated(json.error().cause)));
    }

    Workspace& workspace_;
    std::string path_;
    std::string original_;
    QLineEdit* name_ = new QLineEdit;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    Note* fault_ = new Note(Note::Tone::Fault);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void askForNewDataFile(Workspace& workspace, QWidget* parent) {
    DataFileDialog(workspace, parent, {}, {}).run();
}

void editDataFile(Workspace& workspace, QWidget* parent, const std::string& path) {
    const Shared<std::string>* bytes = findFile(*workspace.project().files, path);
    if (bytes == nullptr)
        return;
    if ((*bytes)->size() > kLargestEditedFile || !isPlainText(**bytes))
        emit workspace.refused(
            DataFileDialog::tr("“%1” cannot be edited here. Only plain UTF-8 text of up to 1 MB can.")
                .arg(toQt(nameOfAsset(path))));
    else
        DataFileDialog(workspace, parent, path, **bytes).run();
}

} // namespace topple
