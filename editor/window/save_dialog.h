#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace topple {

// Asks for a project's name and for the place in which to make its folder. Accepts only a new or empty folder.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    SaveDialog(const QString& suggestedName, QWidget* parent);

    QString projectName() const;
    QString projectFolder() const;

    void accept() override;

private:
    QString place() const;
    // Empty when there is none.
    QString fault() const;
    void browse();
    void showOutcome();

    QLineEdit* name_;
    QLineEdit* place_;
    QLabel* outcome_;
    QPushButton* save_;
};

// The folder itself if it exists, else the nearest one above it that does.
QString nearestExistingFolder(const QString& folder);

} // namespace topple
