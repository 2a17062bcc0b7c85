#include "editor/window/pending_input.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace topple {

void commitPendingInput() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (field != nullptr)
        field->clearFocus();
    // A field may put its edit off until it has left its own event handler.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (field != nullptr && field->isVisible())
        field->setFocus();
}

} // namespace topple
