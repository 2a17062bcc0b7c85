#pragma once

#include "editor/properties/form.h"

#include <QWidget>

class QPushButton;

namespace topple {

class Note;

// Says what the panel is editing, and offers the choice between the selected instances and their object.
class SubjectHeader : public QWidget {
    Q_OBJECT

public:
    explicit SubjectHeader(Workspace& workspace);

    void showForm(const Form& form);

signals:
    void reachChosen(topple::Reach reach);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addReachButton(const char* name, Reach reach);
    void showIcon(const Form& form);

    Workspace& workspace_;
    QIcon icon_;
    std::optional<std::pair<ObjectType, Shared<ProjectFiles>>> pictured_; // What `icon_` was drawn from.
    QWidget* iconPlace_;
    Note* title_;
    Note* subtitle_;
    QWidget* switch_;
    QPushButton* instancesButton_;
    QPushButton* objectButton_;
};

} // namespace topple
