#include "editor/debugger/profiler_panel.h"

#include "editor/core/debugging.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/debugger/report_tree.h"
#include "editor/debugger/value_text.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace topple {
namespace {

constexpr int kShareRole = Qt::UserRole;

class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = option.rect.adjusted(2, 5, -6, -5);
        bar.setWidth(bar.width() * std::min(1.0, index.data(kShareRole).toDouble()));
        painter->fillRect(bar, theme().accent);
    }
};

struct TimedEvent {
    double seconds = 0;
    const Sheet* sheet = nullptr;
    EventId event;
    int number = 0;
};

void listTimedEvents(const EventList& events, const FrameProfile& profile, TimedEvent& last,
                     std::vector<TimedEvent>& all) {
    for (const Shared<Event>& event : events) {
        if (event->kind == EventKind::Comment || event->kind == EventKind::Variable)
            continue;
        ++last.number;
        if (const auto own = profile.ownTimes.find(event->id); own != profile.ownTimes.end())
            all.push_back({own->second, last.sheet, event->id, last.number});
        listTimedEvents(event->children, profile, last, all);
    }
}

} // namespace

class ProfileTree : public ReportTree {
public:
    ProfileTree(const char* name, const QStringList& headings) : ReportTree(name, headings) {
        setRootIsDecorated(false);
        setItemDelegateForColumn(2, new ShareBar(this));
    }

    void setRows(const std::vector<std::pair<QString, double>>& rows, double whole) {
        setChildCount(*invisibleRootItem(), rows.size());
        for (int row = 0; row < topLevelItemCount(); ++row) {
            const auto& [name, seconds] = rows[static_cast<size_t>(row)];
            topLevelItem(row)->setText(0, name);
            topLevelItem(row)->setText(1, whole > 0 ? millisecondsTextOf(seconds) : QStringLiteral("–"));
            topLevelItem(row)->setData(2, kShareRole, whole > 0 ? seconds / whole : 0);
        }
    }
};

ProfilerPanel::ProfilerPanel(Workspace& workspace)
    : workspace_(workspace),
      parts_(new ProfileTree("profiler.parts", {tr("Part of a frame"), tr("Time"), {}})),
      events_(new ProfileTree("profiler.events", {tr("Slowest events"), tr("Time"), {}})) {
    setChildrenCollapsible(false);
    addWidget(parts_);
    addWidget(events_);
    parts_->setSelectionMode(QAbstractItemView::NoSelection);
    parts_->setToolTip(tr("The mean of the last half second. At 60 frames a second, a frame may take 16.7 ms"));
    events_->setToolTip(tr("Without their sub-events. The sheets show each event and group with those"));
    const auto reveal = [this](const QModelIndex& row) {
        emit workspace_.revealRequested(Place(places_.at(static_cast<size_t>(row.row()))));
    };
    connect(events_, &QTreeWidget::clicked, this, reveal);
    connect(events_, &QTreeWidget::activated, this, reveal);
    connect(&workspace.debugging(), &Debugging::reportChanged, this, &ProfilerPanel::refresh);
    refresh();
}

void ProfilerPanel::refresh() {
    constexpr size_t kMostListed = 20;
    FrameProfile profile = workspace_.debugging().report().profile.value_or(FrameProfile());
    if (profile.drawing > 0)
        profile.drawing += workspace_.debugging().drawingSeconds();
    const double whole = profile.physics + profile.events + profile.behaviors + profile.drawing;
    parts_->setRows({{tr("Physics"), profile.physics},
                     {tr("Events"), profile.events},
                     {tr("Behaviors"), profile.behaviors},
                     {tr("Drawing"), profile.drawing},
                     {tr("In all"), whole}},
                    whole);
    std::vector<TimedEvent> timed;
    for (const Shared<Sheet>& sheet : workspace_.project().sheets)
        if (TimedEvent last{.sheet = &*sheet}; !profile.ownTimes.empty())
            listTimedEvents(sheet->events, profile, last, timed);
    std::ranges::stable_sort(timed, std::greater(), &TimedEvent::seconds);
    timed.resize(std::min(timed.size(), kMostListed));
    std::vector<std::pair<QString, double>> rows;
    places_.clear();
    for (const TimedEvent& each : timed) {
        rows.emplace_back(tr("%1, event %2").arg(toQt(each.sheet->name), QString::number(each.number)), each.seconds);
        places_.push_back({.sheet = each.sheet->id, .event = each.event});
    }
    events_->setRows(rows, profile.events);
}

} // namespace topple
