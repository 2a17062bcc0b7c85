#include "editor/filters/filter_editor.h"

#include "editor/core/commands.h"
#include "editor/core/workspace.h"
#include "editor/filters/filter_form.h"
#include "editor/filters/filter_list.h"
#include "editor/filters/filter_matrix.h"
#include "editor/filters/pair_marks.h"
#include "editor/filters/pane_parts.h"
#include "editor/properties/note.h"
#include "editor/window/pending_input.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace topple {
namespace {

class FilterEditor : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FilterEditor)

public:
    FilterEditor(Workspace& workspace, QWidget* parent, const std::string& filter)
        : QDialog(parent), workspace_(workspace), list_(new FilterList(workspace)), form_(new FilterForm(workspace)) {
        setObjectName("filter-editor");
        setWindowTitle(tr("Collision filters"));
        list_->setFixedWidth(std::max(210, list_->minimumSizeHint().width()));
        form_->setFixedWidth(350);
        auto* panes = new QHBoxLayout;
        panes->setSpacing(18);
        panes->addWidget(list_);
        panes->addWidget(form_);
        panes->addLayout(makeMatrixPane(), 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(12);
        column->addLayout(panes, 1);
        column->addLayout(makeFooter());
        resize(QSize(1280, 660).boundedTo(screen()->availableSize() - QSize(24, 60)));

        connect(&workspace, &Workspace::changed, this, &FilterEditor::noteChange);
        connect(list_, &FilterList::currentChanged, this, &FilterEditor::showCurrent);
        connect(matrix_, &FilterMatrix::filterChosen, list_, &FilterList::choose);
        connect(matrix_, &FilterMatrix::interestChanged, this, &FilterEditor::explain);
        noteChange();
        list_->choose(static_cast<int>(indexOfName(workspace.project().collisionFilters, filter).value_or(0)));
        list_->setFocus();
    }

    std::string currentName() const {
        const int index = list_->current();
        return index >= 0 ? workspace_.project().collisionFilters.at(static_cast<size_t>(index)).name : std::string();
    }

    void done(int result) override {
        commitPendingInput();
        QDialog::done(result);
    }

private:
    QLayout* makeMatrixPane() {
        headline_->setObjectName("filters.headline");
        QFont bold;
        bold.setBold(true);
        headline_->setFont(bold);
        reasons_->setObjectName("filters.reasons");
        reasons_->setAlignment(Qt::AlignTop);
        auto* explanation = new QWidget;
        // Always as high, so that the cells stay put under the pointer.
        explanation->setFixedHeight(6 * fontMetrics().lineSpacing() + 4);
        auto* lines = new QVBoxLayout(explanation);
        lines->setContentsMargins({});
        lines->setSpacing(4);
        lines->addWidget(headline_);
        lines->addWidget(reasons_, 1);

        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(newPaneTitle(tr("What happens when two bodies meet")));
        column->addWidget(matrix_, 1);
        column->addWidget(newPairLegend());
        column->addSpacing(8);
        column->addWidget(explanation);
        return column;
    }

    QLayout* makeFooter() {
        undo_ = addCommand(*this, {"filters.undo", tr("Undo"), "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}},
                           [this] { stepHistory(-1); });
        redo_ = addCommand(
            *this,
            {"filters.redo", tr("Redo"), "arrow-clockwise", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
            [this] { stepHistory(1); });
        auto* line = new QHBoxLayout;
        line->setSpacing(2);
        for (QAction* command : {undo_, redo_}) {
            auto* button = new QToolButton;
            button->setDefaultAction(command);
            button->setAutoRaise(true);
            line->addWidget(button);
        }
        line->addSpacing(12);
        line->addWidget(new Note(Note::Tone::Hint,
                                 tr("A sensor collides with nothing, whatever its filter says. With nothing ticked "
                                    "under Notify, it is notified of everything.")),
                        1);
        // Not the default button: Enter ends the typing of a name.
        auto* close = new QPushButton(tr("Close"));
        close->setAutoDefault(false);
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        line->addWidget(close);
        return line;
    }

    // Undo goes back no further than the opening of this dialog: whoever opened it relies on what was there then.
    void stepHistory(int way) {
        commitPendingInput();
        if (position_ + way < 0 || position_ + way > stepCount_)
            return;
        position_ += way;
        isStepping_ = true;
        (workspace_.document().*(way < 0 ? &Document::undo : &Document::redo))();
        isStepping_ = false;
    }

    void noteChange() {
        if (std::exchange(seen_, workspace_.project()) != workspace_.project() && !isStepping_)
            stepCount_ = ++position_;
        undo_->setEnabled(position_ > 0);
        redo_->setEnabled(position_ < stepCount_);
        list_->refresh();
    }

    void showCurrent() {
        form_->showFilter(list_->current());
        matrix_->showFilters(filtersToCompare(workspace_.project()), list_->current());
    }

    void explain() {
        const QModelIndex pair = matrix_->pairOfInterest();
        if (!pair.isValid())
            return;
        const PairExplanation why = explainPair(matrix_->filterAt(pair.row()), matrix_->filterAt(pair.column()),
                                                workspace_.project().collisionGroups);
        headline_->setText(why.headline);
        reasons_->setText(why.collision + u'\n' + why.notice);
        matrix_->setAccessibleDescription(why.headline);
    }

    Workspace& workspace_;
    FilterList* list_;
    FilterForm* form_;
    FilterMatrix* matrix_ = new FilterMatrix;
    QLabel* headline_ = new Note(Note::Tone::Plain);
    QLabel* reasons_ = new Note(Note::Tone::Plain);
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    Project seen_ = workspace_.project();
    int stepCount_ = 0; // Of the undo steps that were made here.
    int position_ = 0;  // How many of them are in force.
    bool isStepping_ = false;
};

} // namespace

void showFilterEditor(Workspace& workspace, QWidget* parent) {
    showFilterEditorAt(workspace, parent, {});
}

std::string showFilterEditorAt(Workspace& workspace, QWidget* parent, const std::string& filter) {
    FilterEditor editor(workspace, parent, filter);
    editor.exec();
    return editor.currentName();
}

} // namespace topple
