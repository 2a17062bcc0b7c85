#include "editor/body/trace_bar.h"

#include "editor/body/outline_tracing.h"
#include "editor/layout/grid.h"
#include "player/desktop/painter_backend.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>

namespace topple {
namespace {

// A power of two, so that the edges of the picture's pixels fall on those of the samples.
double samplesPerPixel(Vec2 size) {
    constexpr double kMostSamples = 512;
    return std::exp2(std::floor(std::log2(kMostSamples / std::max(size.x, size.y))));
}

bool canBeDrawn(const ProjectFiles& files, const std::string& path) {
    const Shared<std::string>* bytes = findFile(files, path);
    return bytes != nullptr && probeImage(**bytes);
}

} // namespace

TraceBar::TraceBar(EditedList& edited, bool canAdd, MakeItems makeItems)
    : edited_(edited),
      canAdd_(canAdd),
      makeItems_(std::move(makeItems)),
      detail_(new QSlider(Qt::Horizontal)),
      count_(new QLabel),
      replaces_(new QCheckBox(tr("Replace the other elements"))) {
    detail_->setObjectName("trace-detail");
    detail_->setRange(kLeastTraceDetail, kMostTraceDetail);
    detail_->setValue(kUsualTraceDetail);
    detail_->setPageStep(1);
    detail_->setFixedWidth(180);
    detail_->setToolTip(tr("More points follow the image more closely. Fewer are faster, and snag less."));
    count_->setObjectName("trace-count");
    count_->setForegroundRole(QPalette::PlaceholderText);
    replaces_->setObjectName("trace-replaces");
    auto* label = new QLabel(tr("Detail of the trace"));
    label->setBuddy(detail_);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(8, 0, 8, 2);
    line->setSpacing(12);
    line->addWidget(label);
    line->addWidget(detail_);
    line->addWidget(count_, 1);
    line->addWidget(replaces_);
    hide();
    connect(detail_, &QSlider::valueChanged, this, &TraceBar::trace);
    connect(replaces_, &QCheckBox::clicked, this, &TraceBar::trace);
    connect(&edited, &EditedList::changed, this, [this] {
        if (!isTracing_)
            hide();
    });
}

Command TraceBar::command() {
    return {"picture.trace", tr("Trace image"), "magic", {Qt::Key_T}};
}

void TraceBar::start() {
    if (isVisible())
        return;
    Workspace& workspace = edited_.workspace();
    const DrawList& picture = edited_.picture();
    if (!edited_.hasImage() || !canBeDrawn(*workspace.project().files, picture.images.front())) {
        emit workspace.refused(tr("There is no image to trace. Give the object one in Properties first."));
        return;
    }
    image_ = renderDrawList(picture, workspace.images(), samplesPerPixel(picture.viewport));
    before_ = canAdd_ ? edited_.value().list() : Data::List();
    gesture_ = GestureId::random();
    replaces_->setChecked(false);
    replaces_->setVisible(!before_.empty());
    trace();
}

void TraceBar::trace() {
    std::vector<Polygon> outlines = traceOutlines(image_, detail_->value());
    if (outlines.empty()) {
        emit edited_.workspace().refused(tr("The image is completely clear, so there is nothing to trace."));
        return;
    }
    if (!canAdd_)
        outlines.resize(1);
    size_t pointCount = 0;
    for (Polygon& outline : outlines) {
        pointCount += outline.size();
        for (Vec2& point : outline)
            point = tidy(edited_.frame().pointAt({point.x / image_.width(), point.y / image_.height()}));
    }
    Data::List items = replaces_->isChecked() ? Data::List() : before_;
    const size_t first = items.size();
    for (Data& item : makeItems_(outlines))
        items.push_back(std::move(item));
    const QScopedValueRollback tracing(isTracing_, true);
    edited_.set(tr("Trace image"), items, gesture_);
    edited_.setPick({canAdd_ ? std::optional(first) : std::nullopt});
    count_->setText(tr("%1 points").arg(pointCount));
    show();
}

} // namespace topple
