#pragma once

#include <QDialog>
#include <optional>

class QPlainTextEdit;

namespace topple {

class CommentDialog : public QDialog {
    Q_OBJECT

public:
    // Nothing if it is canceled.
    static std::optional<QString> ask(QWidget* parent, const QString& initial);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    CommentDialog(QWidget* parent, const QString& initial);

    QPlainTextEdit* text_;
};

} // namespace topple
