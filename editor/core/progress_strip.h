#pragma once

#include <QWidget>
#include <optional>

class QProgressBar;

namespace topple {

class BackgroundWork;

// Says what long work is going on, and how far it is, with a button to cancel it. Hidden while there is none.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    ProgressStrip(const char* name, const QString& doing);

    void setDone(std::optional<double> done);
    // Shows its progress, and cancels it.
    void follow(BackgroundWork& work);

signals:
    void canceled();

private:
    QProgressBar* bar_;
};

} // namespace topple
