#pragma once

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace topple {

// The user's own choices, for every project. Nothing changes before OK.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget& window);

    void accept() override;

private:
    void addHeading(const QString& text);
    QComboBox* addChoices(const char* id, const QString& label, const QList<std::pair<QString, QVariant>>& choices,
                          const QVariant& chosen);
    QCheckBox* addSwitch(const char* id, const QString& text, bool isOn);
    void addLookRows();
    void addGridRows();
    void addProjectRows();

    QFormLayout* form_;
    QComboBox* theme_ = nullptr;
    QComboBox* language_ = nullptr;
    QComboBox* textSize_ = nullptr;
    QCheckBox* showsGrid_ = nullptr;
    QCheckBox* snaps_ = nullptr;
    QSpinBox* gridSize_ = nullptr;
    QLineEdit* folder_ = nullptr;
    QCheckBox* reopens_ = nullptr;
};

} // namespace topple
