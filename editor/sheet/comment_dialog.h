#pragma once

#include "eventsheets/sheet.h"

#include <QDialog>
#include <optional>

class QButtonGroup;
class QPlainTextEdit;

namespace topple {

class CommentDialog : public QDialog {
    Q_OBJECT

public:
    // Nothing if it is canceled.
    static std::optional<Event> ask(QWidget* parent, Event comment);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    CommentDialog(QWidget* parent, const Event& initial);
    QLayout* makeColorLine(const std::string& chosen);

    QPlainTextEdit* text_;
    QButtonGroup* colors_;
};

} // namespace topple
