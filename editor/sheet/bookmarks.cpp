#include "editor/sheet/bookmarks.h"

#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/sheet/row_names.h"
#include "eventsheets/sheet_marks.h"

#include <QCoreApplication>
#include <QMenu>

namespace topple {
namespace {

struct Bookmark {
    size_t sheet = 0; // Among the project's.
    EventPath path;
    const Event* event = nullptr;
    int number = 0; // 0 for comments and variables.
};

// `at` is where the walk stands. Its number is the last that was given out.
void collectBookmarks(const EventList& events, Bookmark& at, std::vector<Bookmark>& found) {
    at.path.push_back(0);
    for (const Shared<Event>& event : events) {
        const bool isNumbered = event->kind != EventKind::Comment && event->kind != EventKind::Variable;
        at.number += isNumbered ? 1 : 0;
        if (isBookmarked(*event))
            found.push_back({at.sheet, at.path, &*event, isNumbered ? at.number : 0});
        collectBookmarks(event->children, at, found);
        ++at.path.back();
    }
    at.path.pop_back();
}

std::vector<Bookmark> bookmarksOf(const Project& project) {
    std::vector<Bookmark> found;
    for (size_t index = 0; index < project.sheets.size(); ++index) {
        Bookmark at{index};
        collectBookmarks(project.sheets[index]->events, at, found);
    }
    return found;
}

Place placeOfBookmark(const Project& project, const Bookmark& bookmark) {
    return {.sheet = project.sheets[bookmark.sheet]->id, .event = bookmark.event->id};
}

} // namespace

std::optional<Place> bookmarkBeside(const Project& project, const Place& from, bool isAfter) {
    std::vector<Bookmark> all = bookmarksOf(project);
    if (all.empty())
        return std::nullopt;
    std::pair<size_t, EventPath> here;
    for (size_t index = 0; index < project.sheets.size(); ++index)
        if (project.sheets[index]->id == from.sheet)
            here = {index, pathOfEvent(*project.sheets[index], from.event)};
    if (!isAfter)
        std::reverse(all.begin(), all.end());
    const auto next = std::find_if(all.begin(), all.end(), [&](const Bookmark& each) {
        const std::pair<size_t, EventPath> there{each.sheet, each.path};
        return isAfter ? here < there : there < here;
    });
    return placeOfBookmark(project, next != all.end() ? *next : all.front());
}

void listBookmarks(QMenu& menu, const Workspace& workspace, const std::function<void(const Place&)>& goTo) {
    constexpr int kWidestEntry = 420;
    const Project& project = workspace.project();
    const std::vector<Bookmark> all = bookmarksOf(project);
    if (all.empty())
        menu.addAction(QCoreApplication::translate("Bookmarks", "No bookmarks yet. Select an event, and press M."))
            ->setEnabled(false);
    for (const Bookmark& bookmark : all) {
        const QString sheet = toQt(project.sheets[bookmark.sheet]->name);
        const QString where =
            bookmark.number == 0
                ? sheet
                : translated(TR("Removal", "%1, event %2")).arg(sheet, QString::number(bookmark.number));
        const QString text = QStringLiteral("%1 — %2").arg(
            where, plainTextOf(*bookmark.event, bookmark.path.size() == 1, workspace.symbols()));
        menu.addAction(withoutMnemonics(menu.fontMetrics().elidedText(text, Qt::ElideRight, kWidestEntry)), &menu,
                       [goTo, place = placeOfBookmark(project, bookmark)] { goTo(place); });
    }
}

} // namespace topple
