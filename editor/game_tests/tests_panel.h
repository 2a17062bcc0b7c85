#pragma once

#include "editor/core/background_work.h"
#include "engine/playback/test_runner.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace topple {

class Workspace;

// The project's game tests. It runs them on the project as it is in the editor, and leads to the frame of a failure.
class TestsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestsPanel(Workspace& workspace);

    // For a test that names another project. Empty while this one has not been saved.
    void setFolderSource(std::function<Path()> folder) { folder_ = std::move(folder); }
    void runAll();
    void select(const std::string& path);
    bool isRunning() const { return work_.isBusy(); }

signals:
    void openRequested(const topple::GameTest& test, const topple::Project& project, std::uint64_t frame);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        std::string path;
        Shared<std::string> bytes;
        Result<GameTest> test;
        std::optional<std::vector<TestFault>> faults; // Nothing until it has been run.
    };

    void readTests();
    void refresh();
    void describe(QTreeWidgetItem& item, const Entry& entry) const;
    void run(std::vector<Entry> entries);
    void open(const QTreeWidgetItem& item);
    const Entry* currentEntry() const;
    void removeCurrent();

    Workspace& workspace_;
    std::function<Path()> folder_ = [] { return Path(); };
    std::vector<Entry> entries_;
    std::optional<Project> tested_; // As it was for the results.
    QTreeWidget* list_;
    QLabel* summary_;
    QList<QAction*> needOne_;
    QAction* runAll_;
    BackgroundWork work_;
};

// The project that a test plays, given the one that is open and the test's own file.
Result<Project> projectToTest(const GameTest& test, const Project& open, const Path& file, const Catalogue& catalogue);

} // namespace topple
