#pragma once

#include "editor/start/examples.h"

#include <QScrollArea>

class QVBoxLayout;

namespace topple {

class RecentProjects;

// What the window shows while no project is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const RecentProjects& recent, const QList<Example>& templates, const QList<Example>& examples);

signals:
    // The folder is empty for an empty project.
    void newRequested(const QString& templateFolder);
    void openRequested();
    void recentChosen(const QString& path);
    void exampleChosen(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newBanner();
    QWidget* newOwnProjectsColumn();
    QLayout* newTemplatesRow(const QList<Example>& templates);
    QLayout* newExamplesColumn(const QList<Example>& examples);
    void listRecent();

    QVBoxLayout* recentList_;
};

} // namespace topple
