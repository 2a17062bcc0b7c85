#include "editor/timeline/test_dialog.h"

#include "editor/core/debugging.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace topple {
namespace {

class TestDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TestDialog)

public:
    TestDialog(QWidget& parent, const Workspace& workspace, const Recording& recording, RecordingPoint end)
        : QDialog(&parent), name_(new QLineEdit), expected_(new QListWidget) {
        setObjectName("test-dialog");
        setWindowTitle(tr("Save as a game test"));
        name_->setObjectName("test.name");
        name_->setPlaceholderText(tr("Such as: The first shot knocks the tower over"));
        expected_->setObjectName("test.expected");
        listExpressions(workspace);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        QPushButton* save = buttons->button(QDialogButtonBox::Save);
        save->setObjectName("test.save");
        const auto enable = [this, save] { save->setEnabled(!wish().name.empty() && !wish().expressions.empty()); };
        connect(name_, &QLineEdit::textChanged, this, enable);
        connect(expected_, &QListWidget::itemChanged, this, enable);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        enable();

        auto* column = new QVBoxLayout(this);
        const auto addField = [column](const QString& text, QWidget* field) {
            auto* label = new QLabel(text);
            label->setBuddy(field);
            column->addWidget(label);
            column->addWidget(field);
        };
        addField(tr("What does it show?"), name_);
        addField(tr("It repeats your input up to frame %1, and then expects these to be as they are:").arg(end.frame),
                 expected_);
        column->addWidget(newMutedLabel(tr("To expect anything else, first watch it in the Debugger panel.")));
        if (!areSameGame(recording.project, workspace.project()))
            column->addWidget(
                newMutedLabel(tr("You have changed the project since this game began. The test plays it as "
                                 "it is now from the start, so it may end otherwise than you saw.")));
        column->addWidget(buttons);
    }

    TestWish wish() const {
        TestWish wish{name_->text().trimmed().toStdString()};
        for (int row = 0; row < expected_->count(); ++row)
            if (expected_->item(row)->checkState() == Qt::Checked)
                wish.expressions.push_back(expected_->item(row)->text().toStdString());
        return wish;
    }

private:
    void listExpressions(const Workspace& workspace) {
        const auto add = [this](const std::string& expression, bool isChecked) {
            if (expected_->findItems(toQt(expression), Qt::MatchFixedString).isEmpty())
                (new QListWidgetItem(toQt(expression), expected_))
                    ->setCheckState(isChecked ? Qt::Checked : Qt::Unchecked);
        };
        const Debugging& debugging = workspace.debugging();
        for (const auto& watch : debugging.watches())
            if (const auto value = debugging.report().watches.find(watch);
                value == debugging.report().watches.end() || value->second)
                add(watch, true);
        const bool hasNoWatches = expected_->count() == 0;
        for (const VariableSymbol& global : workspace.symbols().globals)
            if (!global.isConstant)
                add(global.name, hasNoWatches);
        add("LayoutName", hasNoWatches);
    }

    QLineEdit* name_;
    QListWidget* expected_;
};

} // namespace

std::optional<TestWish> askForTest(QWidget& parent, Workspace& workspace, const Recording& recording,
                                   RecordingPoint end) {
    TestDialog dialog(parent, workspace, recording, end);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.wish()) : std::nullopt;
}

} // namespace topple
