#pragma once

#include <QMessageBox>

namespace topple {

// Its texts are plain, so a name with < in it is shown as it is.
struct Question {
    QMessageBox::Icon icon = QMessageBox::Question;
    QString headline;
    QString details;
    QString accept;  // The default button. Without one, the box only tells, and has OK in place of Cancel.
    QString decline; // A way to go on without accepting, if there is one.
};

enum class Answer { Accept, Decline, Cancel };

// The first few, for a question's details.
QString listOfFiles(const std::vector<std::string>& paths);

Answer ask(QWidget& parent, const Question& question);

} // namespace topple
