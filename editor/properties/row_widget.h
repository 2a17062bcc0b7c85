#pragma once

#include "editor/properties/form.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace topple {

class Note;
class PropertyField;

// One row of a form: a heading with its buttons, a hint, or a label, a field and a menu.
class RowWidget : public QWidget {
    Q_OBJECT

public:
    RowWidget(Workspace& workspace, FormRow row, QWidget* parent);
    ~RowWidget() override;

    const std::string& key() const { return row_.key; }
    bool canShow(const FormRow& row) const;
    void showRow(const FormRow& row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void arrangeHeading(QHBoxLayout& line);
    void arrangeLink(QHBoxLayout& line);
    void runAction(size_t index);
    void arrangeField(Workspace& workspace, QHBoxLayout& line);
    void showMark();
    QString markText() const;
    void showMenu(QPoint place);

    FormRow row_;
    QColor markColor_; // That of the theme in which the mark was last shown.
    Note* label_;
    Note* fault_;
    PropertyField* field_ = nullptr;
    QToolButton* menuButton_ = nullptr;
    QToolButton* link_ = nullptr;
};

} // namespace topple
