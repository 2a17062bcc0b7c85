#include "editor/families/members_dialog.h"

#include "editor/core/icons.h"
#include "editor/properties/name_validator.h"
#include "editor/properties/note.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace topple {
namespace {

// A click anywhere on a row ticks it, and not only one on its small box.
class TickList : public QListWidget {
public:
    TickList() {
        connect(this, &QListWidget::itemPressed, this,
                [this](QListWidgetItem* item) { pressed_ = item->checkState(); });
        connect(this, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
            item->setCheckState(pressed_ == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
    }

protected:
    // A quick second click unticks, as a slow one does.
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    Qt::CheckState pressed_ = Qt::Unchecked;
};

class MembersDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MembersDialog)

public:
    MembersDialog(Workspace& workspace, QWidget* parent, const MembersQuestion& question)
        : QDialog(parent), workspace_(workspace), question_(question) {
        setObjectName("members-dialog");
        setWindowTitle(question.title);
        resize(420, 520);
        arrange();
        listCandidates();
        connect(name_, &QLineEdit::textChanged, this, &MembersDialog::review);
        connect(list_, &QListWidget::itemChanged, this, &MembersDialog::review);
        connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
            for (int row = 0; row < list_->count(); ++row)
                list_->setRowHidden(row, !list_->item(row)->text().contains(text.trimmed(), Qt::CaseInsensitive));
        });
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        review();
        name_->selectAll();
        (question.asksForName ? name_ : search_)->setFocus();
    }

    MembersChoice choice() const {
        MembersChoice chosen{name_->text().trimmed().toStdString(), {}};
        for (int row = 0; row < list_->count(); ++row)
            if (list_->item(row)->checkState() == Qt::Checked)
                chosen.members.push_back(list_->item(row)->text().toStdString());
        std::stable_sort(chosen.members.begin(), chosen.members.end(),
                         [this](const std::string& a, const std::string& b) { return oldPlaceOf(a) < oldPlaceOf(b); });
        return chosen;
    }

private:
    // Past the end for one that was no member.
    size_t oldPlaceOf(const std::string& name) const {
        const std::vector<std::string>& old = question_.initial.members;
        const auto isIt = [&](const std::string& each) { return sameName(each, name); };
        return static_cast<size_t>(std::find_if(old.begin(), old.end(), isIt) - old.begin());
    }

    void arrange() {
        name_->setObjectName("members.name");
        name_->setValidator(new NameValidator(name_));
        name_->setText(toQt(question_.initial.name));
        search_->setObjectName("members.search");
        search_->setPlaceholderText(tr("Search"));
        search_->addAction(namedIcon("search"), QLineEdit::LeadingPosition);
        list_->setObjectName("members.list");
        list_->setIconSize({20, 20});
        fault_->setObjectName("members.fault");
        fault_->setMinimumHeight(2 * fontMetrics().lineSpacing());

        auto* form = new QFormLayout(this);
        form->setContentsMargins(16, 16, 16, 16);
        form->setSpacing(10);
        form->addRow(new Note(Note::Tone::Hint, question_.explanation));
        form->addRow(tr("Name"), name_);
        form->setRowVisible(name_, question_.asksForName);
        for (QWidget* row : std::initializer_list<QWidget*>{search_, list_, fault_, buttons_})
            form->addRow(row);
    }

    // A member that no longer exists is listed too, so that it can be taken out.
    void listCandidates() {
        std::set<std::string> seen;
        for (const auto* names : {&question_.candidates, &question_.initial.members}) {
            for (const std::string& name : *names) {
                if (!seen.insert(nameKey(name)).second)
                    continue;
                auto* item = new QListWidgetItem(objectIcon(workspace_, name), toQt(name), list_);
                item->setCheckState(oldPlaceOf(name) < question_.initial.members.size() ? Qt::Checked : Qt::Unchecked);
            }
        }
    }

    void review() {
        Project trial = workspace_.project();
        const Status status = question_.edit(trial, choice());
        const QString advice = list_->count() == 0 ? tr("There are no objects to choose from yet.") : QString();
        fault_->setTone(status ? Note::Tone::Hint : Note::Tone::Fault);
        fault_->setText(status ? advice : translated(status.error()));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(status.has_value());
    }

    Workspace& workspace_;
    const MembersQuestion& question_;
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* search_ = new QLineEdit;
    QListWidget* list_ = new TickList;
    Note* fault_ = new Note(Note::Tone::Fault);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

bool askForMembers(Workspace& workspace, QWidget* parent, const MembersQuestion& question) {
    MembersDialog dialog(workspace, parent, question);
    return dialog.exec() == QDialog::Accepted &&
           workspace.apply(question.title, [&](Project& draft) { return question.edit(draft, dialog.choice()); });
}

} // namespace topple
