#include "editor/find/replace_dialog.h"

#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/qt_text.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QStringListModel>

namespace topple {
namespace {

// Pictures are made only for the rows that are shown.
class ObjectNames : public QStringListModel {
public:
    ObjectNames(Workspace& workspace, QObject* parent) : QStringListModel(parent), workspace_(workspace) {}

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DecorationRole || !index.isValid())
            return QStringListModel::data(index, role);
        const QString name = QStringListModel::data(index, Qt::DisplayRole).toString();
        if (!icons_.contains(name))
            icons_.insert(name, objectIcon(workspace_, name.toStdString()));
        return icons_.value(name);
    }

private:
    Workspace& workspace_;
    mutable QHash<QString, QIcon> icons_;
};

class ReplaceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReplaceDialog)

public:
    ReplaceDialog(Workspace& workspace, QWidget* parent, const EventRange& start)
        : QDialog(parent),
          workspace_(workspace),
          where_(new QComboBox),
          from_(newObjectBox("replace.from")),
          to_(newObjectBox("replace.to")),
          verdict_(newMutedLabel({}, Qt::AlignTop)) {
        setObjectName("replace");
        setWindowTitle(tr("Replace object"));
        offerRanges(start);
        verdict_->setObjectName("replace.verdict");
        verdict_->setMinimumSize(380, fontMetrics().lineSpacing() * 3);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("Replace"), QDialogButtonBox::AcceptRole);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Replace"), from_);
        form->addRow(tr("With"), to_);
        form->addRow(tr("In"), where_);
        form->addRow(verdict_);
        form->addRow(buttons);
        accept_->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        listUsedObjects();
        listCandidates();
        judge();
        connect(where_, &QComboBox::currentIndexChanged, this, [this] {
            listUsedObjects();
            listCandidates();
            judge();
        });
        connect(from_, &QComboBox::currentIndexChanged, this, [this] {
            listCandidates();
            judge();
        });
        connect(to_, &QComboBox::currentIndexChanged, this, [this] { judge(); });
        (from_->count() == 1 ? to_ : from_)->setFocus();
    }

    Result<size_t> replaceIn(Project& draft) const {
        return replaceObject(draft, workspace_.symbols(), range(), from_->currentText().toStdString(),
                             to_->currentText().toStdString());
    }

private:
    QComboBox* newObjectBox(const char* name) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setModel(new ObjectNames(workspace_, box));
        return box;
    }

    static void showNames(QComboBox& box, const QStringList& names) {
        const QSignalBlocker blocker(box);
        const QString chosen = box.currentText();
        static_cast<QStringListModel*>(box.model())->setStringList(names);
        box.setCurrentIndex(std::max(0, box.findText(chosen)));
    }

    void offerRanges(const EventRange& start) {
        const auto offer = [this](const QString& label, EventRange range) {
            where_->addItem(label);
            ranges_.push_back(std::move(range));
        };
        where_->setObjectName("replace.range");
        where_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (!start.selection.empty() && !objectsUsedIn(workspace_.project(), workspace_.symbols(), start).empty())
            offer(tr("The selected rows"), start);
        if (const Sheet* sheet = findById(workspace_.project().sheets, start.sheet))
            offer(tr("All of %1").arg(toQt(sheet->name)), {start.sheet});
        offer(tr("Every event sheet"), {});
    }

    const EventRange& range() const { return ranges_.at(static_cast<size_t>(where_->currentIndex())); }

    void listUsedObjects() {
        showNames(*from_, toQtList(objectsUsedIn(workspace_.project(), workspace_.symbols(), range())));
    }

    // Those of the same kind come first, as the likeliest to fit.
    void listCandidates() {
        const ObjectSymbol* replaced = workspace_.symbols().findObject(from_->currentText().toStdString());
        QStringList alike;
        QStringList others;
        for (const ObjectSymbol& object : workspace_.symbols().objects)
            if (object.hasInstances() && &object != replaced)
                (replaced != nullptr && object.kind == replaced->kind ? alike : others) << toQt(object.name);
        showNames(*to_, alike + others);
    }

    void judge() {
        Project trial = workspace_.project();
        Result<size_t> count = fail(TR("Find", "These events use no object."));
        if (from_->count() > 0)
            count = to_->count() > 0 ? replaceIn(trial) : fail(TR("Find", "The project has no other object."));
        verdict_->setText(count
                              ? tr("Conditions and actions that will change: %1. Layouts stay as they are.").arg(*count)
                              : translated(count.error()));
        QPalette colors = palette();
        if (!count)
            colors.setColor(QPalette::PlaceholderText, theme().error);
        verdict_->setPalette(colors);
        accept_->setEnabled(count.has_value());
    }

    Workspace& workspace_;
    QComboBox* where_;
    QComboBox* from_;
    QComboBox* to_;
    QLabel* verdict_;
    QPushButton* accept_ = nullptr;
    std::vector<EventRange> ranges_;
};

} // namespace

void offerToReplaceObject(Workspace& workspace, QWidget* parent, const EventRange& start) {
    ReplaceDialog dialog(workspace, parent, start);
    if (dialog.exec() == QDialog::Accepted)
        workspace.apply(dialog.windowTitle(),
                        [&](Project& draft) { return dialog.replaceIn(draft).map([](size_t) {}); });
}

} // namespace topple
