#include "editor/debugger/log_panel.h"

#include "editor/core/commands.h"
#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace topple {
namespace {

constexpr size_t kMostLogRows = 1000;

} // namespace

LogPanel::LogPanel(Workspace& workspace) : ReportTree("log", {tr("Frame"), tr("Message")}) {
    setAccessibleName(tr("Log"));
    setRootIsDecorated(false);
    setSelectionMode(ExtendedSelection);
    header()->setSectionResizeMode(0, QHeaderView::Fixed);
    header()->resizeSection(0, std::max(header()->sectionSizeHint(0), 70));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommand(*this, {"log.copy", tr("Copy"), "files", {QKeySequence::Copy}}, [this] {
        QString text;
        for (QTreeWidgetItemIterator each(this, QTreeWidgetItemIterator::Selected); *each != nullptr; ++each)
            text += (*each)->text(0) + u'\t' + (*each)->text(1) + u'\n';
        QGuiApplication::clipboard()->setText(text);
    });
    addCommand(*this, {"log.clear", tr("Clear"), "trash"}, [this] { forget(); });
    // A game may log thousands of texts a second.
    listing_.setSingleShot(true);
    listing_.setInterval(100);
    connect(&listing_, &QTimer::timeout, this, &LogPanel::listNewEntries);
    connect(&workspace.debugging(), &Debugging::noticed, this, &LogPanel::add);
    connect(&workspace, &Workspace::replaced, this, &LogPanel::forget);
    connect(&workspace.debugging(), &Debugging::gameBegan, this, [this] {
        forget();
        hasLogged_ = false;
    });
    connect(this, &QTreeWidget::activated, this, [this, &workspace](const QModelIndex& row) {
        if (const Place place = places_.at(static_cast<size_t>(row.row())); place.sheet || place.object)
            emit workspace.revealRequested(place);
    });
}

void LogPanel::add(const GameNotice& notice, std::uint64_t frame) {
    new_.push_back({notice, frame});
    if (new_.size() > kMostLogRows)
        new_.pop_front();
    if (!listing_.isActive())
        listing_.start();
    if (notice.isLogged && !std::exchange(hasLogged_, true))
        emit wanted();
}

void LogPanel::listNewEntries() {
    const bool followsEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QList<QTreeWidgetItem*> items;
    for (const Entry& entry : std::exchange(new_, {})) {
        items.push_back(
            new QTreeWidgetItem({QString::number(entry.frame), translated(entry.notice.message).replace(u'\n', u'↵')}));
        if (!entry.notice.isLogged)
            items.back()->setIcon(1, namedIcon("exclamation-triangle-fill", theme().warning));
        places_.push_back(entry.notice.place);
    }
    addTopLevelItems(items);
    if (const size_t surplus = places_.size() - std::min(places_.size(), kMostLogRows); surplus > 0) {
        model()->removeRows(0, static_cast<int>(surplus));
        places_.erase(places_.begin(), places_.begin() + static_cast<std::ptrdiff_t>(surplus));
    }
    if (followsEnd)
        scrollToBottom();
}

void LogPanel::forget() {
    new_.clear();
    places_.clear();
    clear();
}

void LogPanel::paintEvent(QPaintEvent* event) {
    ReportTree::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().mutedText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("The System action Log writes here, and so do the game's warnings."));
}

} // namespace topple
