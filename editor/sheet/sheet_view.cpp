#include "editor/sheet/sheet_view.h"

#include "editor/core/debugging.h"
#include "editor/core/labels.h"
#include "editor/core/workspace.h"
#include "editor/debugger/event_times.h"
#include "editor/debugger/value_text.h"
#include "editor/sheet/saved_folds.h"
#include "editor/sheet/sheet_accessible.h"
#include "editor/sheet/sheet_arrivals.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

// What is shown, and where it is scrolled to. The mouse and the keys are in sheet_view_input.cpp.
namespace topple {

SheetView::SheetView(Workspace& workspace, SheetId sheet, QWidget* parent)
    : QAbstractScrollArea(parent),
      workspace_(workspace),
      debugging_(&workspace.debugging()),
      sheet_(sheet),
      layout_(workspace.symbols(), workspace.catalogue()),
      cursor_(layout_),
      pictures_(workspace) {
    makeSheetsAccessible();
    setObjectName(QStringLiteral("sheet.view"));
    setAccessibleName(tr("Event sheet"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    dragScroll_.setInterval(30);
    connect(&dragScroll_, &QTimer::timeout, this, &SheetView::scrollWhileDragging);
    connect(&workspace, &Workspace::changed, this, &SheetView::readSheet);
    connect(&workspace, &Workspace::problemsChanged, this, &SheetView::readProblems);
    for (const auto signal : {&Debugging::reportChanged, &Debugging::wishesChanged})
        connect(debugging_, signal, this, &SheetView::readDebugReport);
    layout_.setLook(font(), widthForRows());
    readSheet();
    if (std::set<EventId> folded = savedFolds(workspace.project(), layout_.sheet()); !folded.empty())
        keepingPlace([&] { layout_.setFolded(std::move(folded)); });
    readProblems();
}

SheetView::~SheetView() {
    if (!debugging_)
        return;
    debugging_->disconnect(this);
    debugging_->setInterest(*this, Debugging::Interest::Trace, false);
}

void SheetView::showEvent(QShowEvent* /*event*/) {
    debugging_->setInterest(*this, Debugging::Interest::Trace, true);
}

void SheetView::hideEvent(QHideEvent* /*event*/) {
    if (debugging_)
        debugging_->setInterest(*this, Debugging::Interest::Trace, false);
}

void SheetView::readDebugReport() {
    if (!isVisible())
        return;
    const std::optional<FrameProfile>& profile = debugging_->report().profile;
    times_ = profile ? timesWithSubEvents(layout_.sheet(), *profile) : std::map<EventId, double>();
    // The room for verdicts stays until the game ends, or the rows would jump at each step.
    const DebugRoom room{profile ? fontMetrics().horizontalAdvance(millisecondsTextOf(0)) : 0,
                         debugging_->hasBeenStill() ? fontMetrics().horizontalAdvance(QStringLiteral("00 → 0")) + 18
                                                    : 0};
    if (room != layout_.metrics().room)
        keepingPlace([&] { layout_.setDebugRoom(room); });
    viewport()->update();
}

std::optional<ConditionVerdict> SheetView::verdictOf(SheetItem item) {
    if (const std::optional<size_t> row = layout_.rowOf(item.event))
        for (const InstructionLine& line : layout_.geometryOf(*row).conditions.lines)
            if (line.instruction->id == item.instruction)
                return verdictOn(line, layout_, *row, *debugging_);
    return std::nullopt;
}

void SheetView::select(SheetItem item) {
    unfoldDownTo({.events = {item.event}});
    cursor_.select(item);
    cursor_.dropMissing();
    scrollTo(cursor_.current());
    announceSelection();
}

void SheetView::select(SheetSelection selection) {
    unfoldDownTo(selection);
    cursor_.select(std::move(selection));
    scrollTo(cursor_.current());
    announceSelection();
}

void SheetView::selectAll() {
    cursor_.selectAll();
    announceSelection();
}

void SheetView::toggleFold() {
    std::set<EventId> folded = layout_.folded();
    if (folded.erase(cursor_.current().event) == 0)
        folded.insert(cursor_.current().event);
    setFolded(std::move(folded));
}

void SheetView::foldAll() {
    setFolded(namedBranchesOf(layout_.sheet()));
}

void SheetView::unfoldAll() {
    setFolded({});
}

void SheetView::setFolded(std::set<EventId> folded) {
    if (folded == layout_.folded())
        return;
    saveFolds(workspace_.project(), layout_.sheet(), folded);
    keepingPlace([&] { layout_.setFolded(std::move(folded)); });
    cursor_.dropMissing();
    announceSelection();
}

void SheetView::unfoldDownTo(const SheetSelection& selection) {
    std::set<EventId> folded = layout_.folded();
    if (folded.empty())
        return;
    const Sheet& sheet = layout_.sheet();
    for (EventPath& path : pathsOf(sheet, selection))
        for (path.pop_back(); !path.empty(); path.pop_back())
            folded.erase(siblingsAt(sheet, path)[path.back()]->id);
    setFolded(std::move(folded));
}

void SheetView::announceSelection() {
    viewport()->update();
    emit selectionChanged();
    announceCurrentRow(*this);
}

void SheetView::focusInEvent(QFocusEvent* event) {
    QAbstractScrollArea::focusInEvent(event);
    // After the announcement of the view itself, which is still to come.
    QTimer::singleShot(0, this, [this] { announceCurrentRow(*this); });
}

// The scroll bar's room is always kept free. Otherwise it would change the wrapping, and so the need for the bar.
int SheetView::widthForRows() const {
    return width() - verticalScrollBar()->sizeHint().width();
}

QRect SheetView::rectOfValue(SheetItem item, const QString& parameter) {
    for (const ValueBox& value : layout_.valuesOf(item))
        if (value.parameter == parameter)
            return value.box.translated(0, -verticalScrollBar()->value());
    return {};
}

QStringList SheetView::shownParameters(SheetItem item) {
    QStringList parameters;
    for (const ValueBox& value : layout_.valuesOf(item))
        parameters.append(value.parameter);
    parameters.removeDuplicates();
    return parameters;
}

SheetItem SheetView::itemAt(QPoint point) {
    return layout_.hitAt(inSheet(point)).item;
}

std::optional<ValueBox> SheetView::valueAt(QPoint point) {
    for (const ValueBox& value : layout_.valuesOf(itemAt(point)))
        if (value.box.contains(inSheet(point)))
            return value;
    return std::nullopt;
}

QStringList SheetView::faultsOf(SheetItem item) const {
    const SheetFault* fault = faults_.find(item);
    return fault != nullptr ? reasonsFor(*fault, workspace_.problems()) : QStringList();
}

QRect SheetView::rectOf(const SheetHit& target) {
    const QRect rect = layout_.rectOf(target);
    return rect.isNull() ? rect : rect.translated(0, -verticalScrollBar()->value());
}

QPoint SheetView::inSheet(QPoint point) const {
    return point + QPoint(0, verticalScrollBar()->value());
}

QString SheetView::toolTipAt(QPoint point) {
    const SheetItem item = layout_.hitAt(inSheet(point)).item;
    const SheetFault* fault = faults_.find(item);
    if (fault == nullptr)
        fault = faults_.find({item.event});
    if (const auto row = layout_.rowOf(item.event); fault == nullptr && row && !item.instruction)
        fault = faults_.hiddenBy(layout_.rows()[*row]);
    if (const auto breakpoint = debugging_->breakpoints().find(item.event);
        breakpoint != debugging_->breakpoints().end() && point.x() < layout_.metrics().gutter)
        return breakpoint->second.empty() ? tr("The game stops here (F3)")
                                          : plainTip(tr("The game stops here when %1").arg(toQt(breakpoint->second)));
    if (const std::optional<ConditionVerdict> verdict = verdictOf(item); verdict && fault == nullptr)
        return plainTip(verdict->explanation);
    if (fault == nullptr)
        return valueAt(point) ? tr("Double-click to change this value (F2)") : QString();
    QString text;
    for (const QString& reason : reasonsFor(*fault, workspace_.problems()))
        text += QStringLiteral("<p>%1</p>").arg(reason.toHtmlEscaped());
    return text;
}

void SheetView::readSheet() {
    endPress();
    pictures_.dropOutdated();
    const auto& sheets = workspace_.project().sheets;
    const auto found = std::find_if(sheets.begin(), sheets.end(), [&](const auto& each) { return each->id == sheet_; });
    const Shared<Sheet> latest = found != sheets.end() ? *found : Shared<Sheet>();
    // What undo or redo brings back is selected, or the next key would act on its neighbor.
    const bool isSame = &*latest == &layout_.sheet();
    SheetSelection arrivals =
        !isSame && layout_.sheet().id == sheet_ ? arrivalsIn(*latest, layout_.sheet()) : SheetSelection();
    // An edit elsewhere costs a sheet behind another tab nothing: its rows are measured when they are painted.
    if (isSame && !isVisible()) {
        layout_.setSheet(latest);
        return;
    }
    keepingPlace([&] { layout_.setSheet(latest); });
    if (arrivals.empty()) {
        cursor_.dropMissing();
        announceSelection();
    } else {
        select(std::move(arrivals));
    }
}

void SheetView::readProblems() {
    faults_ = SheetFaults(workspace_.problems(), sheet_);
    viewport()->update();
}

// The heights above the view are guessed afresh, so the place is kept by the event at the top, not in pixels.
void SheetView::keepingPlace(const std::function<void()>& changeLayout) {
    const int scrolled = verticalScrollBar()->value();
    const size_t topRow = layout_.rowAt(scrolled);
    const Event* topEvent = layout_.rows()[topRow].event;
    const EventId topId = topEvent != nullptr && scrolled > 0 ? topEvent->id : EventId();
    const int within = scrolled - layout_.topOf(topRow);
    changeLayout();

    // An event that was itself moved must not take the view along.
    const size_t sameRow = std::min(topRow, layout_.rows().size() - 1);
    const size_t row = cursor_.isSelected({topId}) ? sameRow : layout_.rowOf(topId).value_or(sameRow);
    layout_.measureFrom(row, within + viewport()->height());
    verticalScrollBar()->setMaximum(layout_.height());
    verticalScrollBar()->setValue(layout_.topOf(row) + within);
    updateScrollRange();
    viewport()->update();
}

void SheetView::updateScrollRange() {
    QScrollBar& bar = *verticalScrollBar();
    const size_t topRow = layout_.rowAt(bar.value());
    layout_.measureFrom(topRow, bar.value() - layout_.topOf(topRow) + viewport()->height());
    bar.setPageStep(viewport()->height());
    bar.setSingleStep(layout_.metrics().lineHeight());
    measurePageAbove(topRow);
}

// A row that got its true height only on coming into sight from above would push down all that is in sight.
void SheetView::measurePageAbove(size_t row) {
    QScrollBar& bar = *verticalScrollBar();
    const int page = viewport()->height();
    const size_t topRow = layout_.rowAt(bar.value());
    const int within = bar.value() - layout_.topOf(topRow);
    for (size_t above = row; above > 0 && layout_.topOf(row) - layout_.topOf(above) < page; --above)
        layout_.geometryOf(above - 1);
    const int samePlace = layout_.topOf(topRow) + within;
    bar.setMaximum(std::max(0, layout_.height() - page));
    bar.setValue(samePlace);
}

void SheetView::scrollTo(SheetItem item) {
    const std::optional<size_t> row = layout_.rowOf(item.event);
    if (!row)
        return;
    measurePageAbove(*row + 1); // The row itself, however high it is.
    measurePageAbove(*row);
    const QRect target = layout_.rectOf({item}).adjusted(0, -10, 0, 2 * layout_.metrics().lineHeight());
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(target.top(), std::max(bar.value(), target.bottom() - viewport()->height())));
}

bool SheetView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
    return true;
}

void SheetView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        pictures_.clear();
        keepingPlace([this] { layout_.setLook(font(), widthForRows()); });
    }
    QAbstractScrollArea::changeEvent(event);
}

void SheetView::resizeEvent(QResizeEvent* event) {
    // A page that is revealed as it opens has scrolled before it knew its size.
    const bool isFirstSize = !event->oldSize().isValid();
    if (std::exchange(rowsWidth_, widthForRows()) != widthForRows())
        keepingPlace([this] { layout_.setLook(font(), rowsWidth_); });
    else
        updateScrollRange();
    if (isFirstSize)
        scrollTo(cursor_.current());
}

void SheetView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    hoveredValue_ = {};
    updateScrollRange();
    viewport()->update();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QRect marker = press_ && press_->drop ? press_->drop->marker : QRect();
    paintSheet(painter, {layout_, cursor_, faults_, pictures_, {*debugging_, times_}, hovered_, marker, hoveredValue_},
               viewport()->rect().translated(inSheet({})));
}

} // namespace topple
