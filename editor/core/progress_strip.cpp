#include "editor/core/progress_strip.h"

#include "editor/core/background_work.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace topple {

ProgressStrip::ProgressStrip(const char* name, const QString& doing) : bar_(new QProgressBar) {
    setObjectName(name);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(8);
    bar_->setMinimumWidth(60);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel");
    cancel->setText(tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    connect(cancel, &QToolButton::clicked, this, &ProgressStrip::canceled);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 4, 0);
    row->addWidget(new QLabel(doing));
    row->addWidget(bar_, 1);
    row->addWidget(cancel);
    hide();
}

void ProgressStrip::setDone(std::optional<double> done) {
    setVisible(done.has_value());
    bar_->setValue(qRound(done.value_or(0) * bar_->maximum()));
}

void ProgressStrip::follow(BackgroundWork& work) {
    connect(&work, &BackgroundWork::progressed, this, [this, &work] { setDone(work.progress()); });
    connect(this, &ProgressStrip::canceled, &work, &BackgroundWork::cancel);
}

} // namespace topple
