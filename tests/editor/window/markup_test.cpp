#include "editor/core/qt_text.h"
#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"

#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QTest>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QTreeWidget>
#include <gmock/gmock.h>

namespace topple {
namespace {

// Looks at all that the window shows, or would show as a tooltip.
class UsersText : public WindowTest {
protected:
    void look() {
        QTest::qWait(30);
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            note(widget->toolTip(), Qt::AutoText);
            if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->isVisible())
                note(label->text(), label->textFormat());
            if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                view != nullptr && view->model() != nullptr)
                lookAtRows(*view->model(), {});
        }
        for (const QAction* action : window->findChildren<QAction*>())
            note(action->toolTip(), Qt::AutoText);
    }

    QStringList asTyped;
    QStringList asMarkup;

private:
    void note(const QString& text, Qt::TextFormat format) {
        const bool isHtml = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
        const QString shown = isHtml ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
        if (shown.contains("mine"))
            (shown.count("<i>mine") == shown.count("mine") ? asTyped : asMarkup) << text;
    }

    void lookAtRows(const QAbstractItemModel& model, const QModelIndex& parent) {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (QModelIndex cell = model.index(row, 0, parent); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1))
                note(cell.data(Qt::ToolTipRole).toString(), Qt::AutoText);
            if (model.hasChildren(model.index(row, 0, parent)))
                lookAtRows(model, model.index(row, 0, parent));
        }
    }
};

TEST_F(UsersText, IsNeverShownAsMarkup) {
    QString json = R"({"topple": 1, "name": "@", "variables": {"@": {"value": "@", "description": "@"}},
      "collisionGroups": ["@"], "collisionFilters": [{"name": "@", "groups": ["@"]}],
      "objects": [{"name": "@", "@": 1, "image": "assets/@.png", "variables": {"@": "@"},
                   "behaviors": [{"kind": "Physics", "name": "@", "filter": "@", "elements": [{"name": "@"}]}]},
                  {"name": "Sign", "kind": "Text", "text": "@"}, {"name": "Odd", "kind": "@"}, "objects/@.json"],
      "families": [{"name": "@s", "members": ["@"]}], "assemblies": [{"name": "@"}],
      "layouts": [{"name": "@", "eventSheet": "@", "joints": [{"kind": "weld", "body": 1, "tag": "@"}],
                   "layers": [{"name": "@", "global": true, "instances": [{"object": "@", "id": 1}, {"object": "Sign"}]}]},
                  {"name": "Two", "layers": [{"name": "@"}]}],
      "eventSheets": [{"name": "@", "events": [{"group": "@"}, {"then": [{"do": "System.log", "text": "\"@\""}, {"do": "@.@"}]}]}]})";
    folder.write("<i>mine/project.json", json.replace("@", "<i>mine").toStdString());
    folder.write("<i>mine/assets/<i>mine.txt", "");
    folder.write("<i>mine/tests/<i>mine.test.json", R"({"name": "<i>mine", "steps": [{"expect": "<i>mine"}]})");
    {
        const DialogAnswers answers{saying({"<i>mine"}, "OK")};
        ASSERT_TRUE(window->session().open(pathOf("<i>mine")));
    }
    for (QDockWidget* panel : window->findChildren<QDockWidget*>())
        panel->show();
    ASSERT_TRUE(waitUntil([&] { return !workspace().problems().empty(); }));
    auto& rows = childNamed<QTreeWidget>(*window, tree().objectName());
    for (QTreeWidgetItemIterator row(&rows); *row != nullptr; ++row) {
        rows.setCurrentItem(*row);
        look();
    }
    for (const Problem& problem : std::vector(workspace().problems())) {
        emit workspace().revealRequested(problem.place);
        look();
    }
    ASSERT_TRUE(workspace().apply("<i>mine", [](Project& draft) {
        draft.version = "2";
        return Status();
    }));
    look();
    asMarkup.removeDuplicates();
    asTyped.removeDuplicates();
    EXPECT_EQ(asMarkup.join('\n').toStdString(), "");
    EXPECT_GT(asTyped.size(), 15);
}

} // namespace
} // namespace topple
