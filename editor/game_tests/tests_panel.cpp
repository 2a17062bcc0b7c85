#include "editor/game_tests/tests_panel.h"

#include "base/json.h"
#include "editor/core/commands.h"
#include "editor/core/icons.h"
#include "editor/core/labels.h"
#include "editor/core/progress_strip.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "model/project_store.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>
#include <QTreeWidget>

namespace topple {

Result<Project> projectToTest(const GameTest& test, const Project& open, const Path& file, const Catalogue& catalogue) {
    const Path named = (Path(kTestsFolder) / test.project.text() / "").lexically_normal();
    const bool namesItsOwn = test.project.isText() && (named == "." || named == Path(kProjectFileName) / "");
    return test.project.isNull() || namesItsOwn ? open : projectOfTest(test, file, catalogue);
}

TestsPanel::TestsPanel(Workspace& workspace)
    : workspace_(workspace),
      list_(new QTreeWidget),
      summary_(newMutedLabel({}, Qt::AlignVCenter)),
      runAll_(addCommand(*this, {"tests.run-all", tr("Run all"), "play-fill"}, [this] { runAll(); })) {
    needOne_ = {
        addCommand(*list_, {"tests.run", tr("Run this one"), "play"}, [this] { run({*currentEntry()}); }),
        addCommand(*list_, {"tests.open", tr("Show in the preview"), "eye"}, [this] { open(*list_->currentItem()); }),
        addCommand(*list_, {"tests.delete", tr("Delete"), "trash", {Qt::Key_Delete}}, [this] { removeCurrent(); })};
    list_->setObjectName("tests");
    list_->setAccessibleName(tr("Game tests"));
    list_->setHeaderHidden(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setExpandsOnDoubleClick(false);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    summary_->setObjectName("tests.summary");
    summary_->setWordWrap(false);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({runAll_, needOne_[1]});
    auto* running = new ProgressStrip("tests.running", tr("Running…"));
    running->follow(work_);
    auto* top = new QHBoxLayout;
    top->addWidget(bar);
    top->addSpacing(8);
    top->addWidget(summary_, 1);
    top->addWidget(running, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(list_, 1);

    connect(list_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) { open(*item); });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        for (QAction* command : needOne_)
            command->setEnabled(item != nullptr);
    });
    connect(&work_, &BackgroundWork::failed, &workspace, &Workspace::refused);
    connect(&workspace, &Workspace::replaced, this, [this] {
        work_.cancel();
        entries_.clear();
        tested_.reset();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (isVisible())
            readTests();
    });
}

void TestsPanel::showEvent(QShowEvent* /*event*/) {
    readTests();
}

void TestsPanel::readTests() {
    std::vector<Entry> entries;
    for (const auto& [path, bytes] : *workspace_.project().files) {
        if (!path.starts_with(kTestsFolder) || !path.ends_with(kGameTestSuffix))
            continue;
        const auto known = std::ranges::find(entries_, path, &Entry::path);
        if (known != entries_.end() && known->bytes == bytes)
            entries.push_back(std::move(*known));
        else
            entries.push_back({path, bytes, parseJson(*bytes).and_then(readGameTest)});
    }
    entries_ = std::move(entries);
    refresh();
}

void TestsPanel::refresh() {
    const int count = static_cast<int>(entries_.size());
    while (list_->topLevelItemCount() > count)
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    int passed = 0;
    int failed = 0;
    for (int row = 0; row < count; ++row) {
        const Entry& entry = entries_[static_cast<size_t>(row)];
        describe(row < list_->topLevelItemCount() ? *list_->topLevelItem(row) : *new QTreeWidgetItem(list_), entry);
        if (entry.faults)
            ++(entry.faults->empty() ? passed : failed);
    }
    runAll_->setEnabled(count > 0);
    for (QAction* command : needOne_)
        command->setEnabled(list_->currentItem() != nullptr);
    QString text = passed + failed > 0 ? tr("%1 passed, %2 failed.").arg(passed).arg(failed) : QString();
    if (count == 0)
        text = tr("No tests yet. Play, and then choose Play › Save as a game test.");
    else if (!text.isEmpty() && !areSameGame(*tested_, workspace_.project()))
        text += u' ' + tr("The project has changed since.");
    summary_->setText(text);
}

void TestsPanel::describe(QTreeWidgetItem& item, const Entry& entry) const {
    item.setText(0, toQt(entry.test && !entry.test->name.empty() ? entry.test->name : entry.path));
    item.setToolTip(0, plainTip(toQt(entry.path)));
    if (!entry.faults)
        item.setIcon(0, namedIcon("circle", theme().mutedText));
    else
        item.setIcon(0, entry.faults->empty() ? namedIcon("check-circle-fill", theme().success)
                                              : namedIcon("x-circle-fill", theme().error));
    const std::vector<TestFault> faults = entry.faults.value_or(std::vector<TestFault>());
    while (static_cast<size_t>(item.childCount()) > faults.size())
        delete item.takeChild(item.childCount() - 1);
    for (int row = 0; static_cast<size_t>(row) < faults.size(); ++row) {
        QTreeWidgetItem& child = row < item.childCount() ? *item.child(row) : *new QTreeWidgetItem(&item);
        child.setText(0, translated(faults[static_cast<size_t>(row)].message));
        child.setToolTip(0, plainTip(child.text(0)));
    }
    item.setExpanded(true);
}

void TestsPanel::select(const std::string& path) {
    readTests();
    if (const auto found = std::ranges::find(entries_, path, &Entry::path); found != entries_.end())
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(found - entries_.begin())));
}

void TestsPanel::runAll() {
    readTests();
    run(entries_);
}

void TestsPanel::run(std::vector<Entry> entries) {
    work_.cancel();
    const bool areOthersStale = tested_ && !areSameGame(*tested_, workspace_.project());
    for (Entry& entry : entries_)
        if (areOthersStale || std::ranges::count(entries, entry.path, &Entry::path) > 0)
            entry.faults.reset();
    tested_ = workspace_.project();
    refresh();
    work_.run([this, entries = std::move(entries), open = *tested_, folder = folder_(),
               &catalogue = workspace_.catalogue()](const BackgroundWork::Control& control) {
        for (size_t index = 0; index < entries.size() && !control.isCanceled; ++index) {
            const Entry& entry = entries[index];
            const auto goesOn = [&](double done) {
                return control.goesOn((static_cast<double>(index) + done) / static_cast<double>(entries.size()));
            };
            const Result<Project> project = entry.test.and_then(
                [&](const GameTest& test) { return projectToTest(test, open, folder / entry.path, catalogue); });
            std::vector<TestFault> faults = project ? runGameTest(*entry.test, *project, catalogue, goesOn)
                                                    : std::vector{TestFault{project.error().message()}};
            control.deliver([this, path = entry.path, bytes = entry.bytes, faults = std::move(faults)] {
                for (Entry& each : entries_)
                    if (each.path == path && each.bytes == bytes)
                        each.faults = faults;
                refresh();
            });
        }
    });
}

const TestsPanel::Entry* TestsPanel::currentEntry() const {
    const QModelIndex index = list_->currentIndex();
    return &entries_.at(static_cast<size_t>((index.parent().isValid() ? index.parent() : index).row()));
}

void TestsPanel::open(const QTreeWidgetItem& item) {
    const Entry entry = *currentEntry();
    const Result<Project> project = entry.test.and_then([&](const GameTest& test) {
        return projectToTest(test, workspace_.project(), folder_() / entry.path, workspace_.catalogue());
    });
    if (!project)
        return emit workspace_.refused(translated(project.error()));
    const auto fault = static_cast<size_t>(item.parent() != nullptr ? list_->currentIndex().row() : 0);
    const bool hasFailed = entry.faults && fault < entry.faults->size();
    emit openRequested(*entry.test, *project, hasFailed ? (*entry.faults)[fault].frame.value_or(0) : 0);
}

void TestsPanel::removeCurrent() {
    workspace_.apply(tr("Delete game test"), [path = currentEntry()->path](Project& draft) {
        draft.files.edit().erase(path);
        return Status();
    });
}

} // namespace topple
