#include "editor/properties/form_view.h"

#include "editor/properties/row_widget.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QVBoxLayout>

namespace topple {

FormView::FormView(Workspace& workspace) : workspace_(workspace) {
    setObjectName("properties-form");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins(10, 8, 2, 10);
    column_->setSpacing(3);
    column_->addStretch(1);
    setWidget(content);
}

void FormView::showRows(const std::vector<FormRow>& rows) {
    const std::vector<RowWidget*> before = std::exchange(widgets_, {});
    std::vector<RowWidget*> unused = before;
    // Or showing each row would lay out all of them.
    column_->setEnabled(false);
    for (const FormRow& row : rows)
        widgets_.emplace_back(takeWidgetFor(row, unused))->showRow(row);
    for (RowWidget* widget : unused) {
        // Or the focus would move on to a neighbor, and scroll to it.
        if (widget->isAncestorOf(window()->focusWidget()))
            setFocus();
        column_->removeWidget(widget);
        widget->hide();
        spare_.push_back(widget);
    }
    constexpr size_t kMostSpareRows = 60;
    // Later, because one of its own signals may be the cause.
    for (; spare_.size() > kMostSpareRows; spare_.erase(spare_.begin()))
        spare_.front()->deleteLater();
    if (widgets_ != before)
        arrange();
    column_->setEnabled(true);
    // The scroll area lays them out before they are painted, once it knows how tall they are together.
    if (widgets_ != before)
        column_->invalidate();
}

RowWidget* FormView::takeWidgetFor(const FormRow& row, std::vector<RowWidget*>& unused) {
    for (std::vector<RowWidget*>* widgets : {&unused, &spare_}) {
        const auto found =
            std::ranges::find_if(*widgets, [&](const RowWidget* widget) { return widget->canShow(row); });
        if (found != widgets->end()) {
            RowWidget* kept = *found;
            widgets->erase(found);
            return kept;
        }
    }
    return new RowWidget(workspace_, row, widget());
}

void FormView::arrange() {
    QWidget* previous = this;
    int place = 0;
    for (RowWidget* widget : widgets_) {
        const bool isMoved = column_->indexOf(widget) != place;
        if (isMoved) {
            column_->removeWidget(widget);
            column_->insertWidget(place, widget);
            widget->show();
        }
        ++place;
        for (QWidget* child : widget->findChildren<QWidget*>()) {
            if ((child->focusPolicy() & Qt::TabFocus) == 0 || child->focusProxy() != nullptr ||
                child->window() != window())
                continue;
            // Each call walks all the window's widgets.
            if (isMoved)
                setTabOrder(previous, child);
            previous = child;
        }
    }
}

void FormView::scrollToRow(const std::string& key) {
    // New rows have no place until the layouts have run: first the column's, and then the scroll area's.
    for (int pass = 0; pass < 2; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (const RowWidget* widget : widgets_)
        if (widget->key() == key)
            verticalScrollBar()->setValue(widget->y());
}

} // namespace topple
