#include "editor/sheet/debug_painter.h"

#include "editor/core/debugging.h"
#include "editor/core/icons.h"
#include "editor/core/rounded_box.h"
#include "editor/core/theme.h"
#include "editor/debugger/value_text.h"

#include <QCoreApplication>
#include <QPainter>

namespace topple {
namespace {

struct DebugTexts {
    Q_DECLARE_TR_FUNCTIONS(DebugTexts)
};

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

bool hasJustRun(const Event& event, const FrameTrace& trace) {
    const auto found = trace.framesSinceRun.find(event.id);
    return found != trace.framesSinceRun.end() && found->second == 0;
}

ConditionVerdict verdictOf(const ConditionTrace& trace) {
    const bool hasStopped = trace.passes == 0;
    const QString repeats =
        trace.tests > 1 ? u' ' + DebugTexts::tr("It was tested %1 times in this frame.").arg(trace.tests) : QString();
    if (trace.picks)
        return {QStringLiteral("%1 → %2").arg(trace.pickedBefore).arg(trace.pickedAfter),
                DebugTexts::tr("Of %1 instances, it kept %2.").arg(trace.pickedBefore).arg(trace.pickedAfter) + repeats,
                hasStopped};
    if (hasStopped)
        return {DebugTexts::tr("no"), DebugTexts::tr("It did not hold, so the event stopped here.") + repeats, true};
    return {trace.passes > 1 ? QStringLiteral("× %1").arg(trace.passes) : DebugTexts::tr("yes"),
            (trace.passes > 1 ? DebugTexts::tr("It let the event go on %1 times.").arg(trace.passes)
                              : DebugTexts::tr("It held.")) +
                repeats};
}

class DebugRowPainter {
public:
    DebugRowPainter(QPainter& painter, SheetLayout& layout, size_t row, const SheetDebugging& state)
        : painter_(painter),
          layout_(layout),
          index_(row),
          row_(layout.rows()[row]),
          geometry_(layout.geometryOf(row)),
          state_(state),
          line_(0, geometry_.card.top() + 3, layout.metrics().gutter, layout.metrics().lineHeight()) {}

    void paint() {
        paintBreakpoint();
        paintTime();
        paintRun();
        for (const InstructionLine& line : geometry_.conditions.lines)
            if (const auto verdict = verdictOn(line, layout_, index_, state_.debugging))
                paintVerdict(line, *verdict);
        paintStop();
    }

private:
    void paintBreakpoint() {
        const auto found = state_.debugging.breakpoints().find(row_.event->id);
        if (found == state_.debugging.breakpoints().end())
            return;
        const QString text = (found->second.empty() ? "" : "?") + QString::number(row_.number);
        const int width = std::max(painter_.fontMetrics().horizontalAdvance(text) + 8, line_.height() - 2);
        const QRect badge(line_.right() - 4 - width, line_.top() + 1, width, line_.height() - 2);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor(0xd9363c));
        painter_.drawRoundedRect(badge, badge.height() / 2.0, badge.height() / 2.0);
        painter_.setPen(Qt::white);
        painter_.drawText(badge, Qt::AlignCenter, text);
    }

    void paintTime() {
        const auto found = state_.times.find(row_.event->id);
        const std::optional<FrameProfile>& profile = state_.debugging.report().profile;
        if (found == state_.times.end() || !profile)
            return;
        const QRect box(2, line_.top() + 2, layout_.metrics().room.forTimes - 2, line_.height() - 4);
        const double share = std::min(1.0, found->second / profile->events);
        painter_.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())),
                          faded(theme().warning, 0.35));
        painter_.setPen(share > 0.1 ? theme().text : theme().mutedText);
        painter_.drawText(box, Qt::AlignRight | Qt::AlignVCenter, millisecondsTextOf(found->second));
    }

    // What ran only once must still be seen, so the mark fades.
    void paintRun() {
        const std::optional<FrameTrace>& trace = state_.debugging.report().trace;
        if (!trace || !trace->framesSinceRun.contains(row_.event->id))
            return;
        const std::uint64_t age = trace->framesSinceRun.at(row_.event->id);
        if (age > 0 && state_.debugging.isStill())
            return;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(theme().success, 1 - static_cast<double>(age) / FrameTrace::kFramesRemembered));
        painter_.drawRoundedRect(QRectF(geometry_.card.left(), geometry_.card.top(), 4, geometry_.card.height()), 2, 2);
    }

    void paintVerdict(const InstructionLine& line, const ConditionVerdict& verdict) {
        const QColor tone = verdict.hasStopped ? theme().error : theme().success;
        const int width = painter_.fontMetrics().horizontalAdvance(verdict.text) + 12;
        const QRect badge(line.box.right() - 4 - width, line.box.top() + 2, width, line_.height() - 4);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(mixed(theme().raised, tone, 0.25));
        painter_.drawRoundedRect(badge, 4, 4);
        painter_.setPen(mixed(tone, theme().text, 0.45));
        painter_.drawText(badge, Qt::AlignCenter, verdict.text);
    }

    void paintStop() {
        const std::optional<DebugStop>& stop = state_.debugging.stop();
        if (!stop || stop->event != row_.event->id)
            return;
        outlineRoundedBox(painter_, geometry_.card, kCardRadius, theme().warning, 2);
        const std::vector<InstructionLine>& actions = geometry_.actions.lines;
        const auto next = std::ranges::find_if(actions, [&](const InstructionLine& line) {
            return stop->action ? line.instruction->id == stop->action : !line.instruction->isDisabled;
        });
        if (next == actions.end())
            return;
        outlineRoundedBox(painter_, next->box.adjusted(0, 0, -3, 0), 3, theme().warning, 2);
        namedIcon("caret-right-fill", theme().warning)
            .paint(&painter_, {next->box.left() - 8, next->box.top(), 15, line_.height()});
    }

    QPainter& painter_;
    const SheetLayout& layout_;
    size_t index_;
    const SheetRow& row_;
    const RowGeometry& geometry_;
    const SheetDebugging& state_;
    QRect line_; // The first, within the gutter.
};

} // namespace

std::optional<ConditionVerdict> verdictOn(const InstructionLine& line, const SheetLayout& layout, size_t row,
                                          const Debugging& debugging) {
    const std::optional<FrameTrace>& trace = debugging.report().trace;
    if (!trace || !debugging.isStill())
        return std::nullopt;
    if (const auto found = trace->conditions.find(line.instruction->id); found != trace->conditions.end())
        return verdictOf(found->second);
    // Neither of these two is tested when it does not hold. At a stop, their turn may be yet to come.
    const SheetRow& own = layout.rows()[row];
    const bool wasReached = own.depth == 0 || hasJustRun(*layout.rows()[own.parent].event, *trace);
    if (!wasReached || debugging.stop() || own.isDisabled || line.instruction->isDisabled || line.descriptor == nullptr)
        return std::nullopt;
    if (line.descriptor->role == InstructionRole::Trigger)
        return ConditionVerdict{DebugTexts::tr("no"), DebugTexts::tr("It did not happen in this frame."), true};
    if (line.descriptor->role == InstructionRole::Else)
        return ConditionVerdict{DebugTexts::tr("no"), DebugTexts::tr("An event above it ran in this frame."), true};
    return std::nullopt;
}

void paintDebugMarks(QPainter& painter, SheetLayout& layout, size_t row, const SheetDebugging& state) {
    if (layout.rows()[row].number == 0 || (!state.debugging.hasGame() && state.debugging.breakpoints().empty()))
        return;
    painter.save();
    painter.setOpacity(1);
    QFont font = layout.metrics().font;
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter.setFont(font);
    DebugRowPainter(painter, layout, row, state).paint();
    painter.restore();
}

} // namespace topple
