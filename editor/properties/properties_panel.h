#pragma once

#include "editor/properties/object_form.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace topple {

class FormView;
class SubjectHeader;

// Shows and edits whatever is selected.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QPushButton* addFooterButton(const char* name, const QString& text, void (PropertiesPanel::*run)());
    Form describeSelection();
    void refresh();
    void askToAddBehavior();
    void askToAddVariable();

    Workspace& workspace_;
    ChosenReaches reaches_;
    ObjectId shownObject_;
    SubjectHeader* header_;
    FormView* view_;
    QWidget* footer_;
    QBoxLayout* footerLayout_;
    QPushButton* addBehavior_;
    QPushButton* addVariable_;
};

} // namespace topple
