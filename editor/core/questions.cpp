#include "editor/core/questions.h"

#include <QPushButton>

namespace topple {

QString listOfFiles(const std::vector<std::string>& paths) {
    constexpr size_t kMostNamed = 5;
    QStringList names;
    for (size_t index = 0; index < std::min(paths.size(), kMostNamed + 1); ++index)
        names << (index < kMostNamed ? QString::fromStdString(paths[index]) : QStringLiteral("…"));
    return names.join(", ");
}

Answer ask(QWidget& parent, const Question& question) {
    const QString text = QStringLiteral("<p><b>%1</b></p><p style='white-space: pre-wrap'>%2</p>")
                             .arg(question.headline.toHtmlEscaped(), question.details.toHtmlEscaped());
    QMessageBox box(question.icon, QStringLiteral("Topple"), text,
                    question.accept.isEmpty() ? QMessageBox::Ok : QMessageBox::Cancel, &parent);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto addButton = [&](const QString& label, QMessageBox::ButtonRole role) {
        return label.isEmpty() ? nullptr : box.addButton(label, role);
    };
    QPushButton* accept = addButton(question.accept, QMessageBox::AcceptRole);
    const QPushButton* decline = addButton(question.decline, QMessageBox::DestructiveRole);
    box.setDefaultButton(accept);
    box.exec();
    const QAbstractButton* clicked = box.clickedButton();
    if (clicked == nullptr)
        return Answer::Cancel;
    if (clicked == accept)
        return Answer::Accept;
    return clicked == decline ? Answer::Decline : Answer::Cancel;
}

} // namespace topple
