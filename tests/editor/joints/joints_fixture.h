#pragma once

#include "editor/properties/properties_panel.h"
#include "editor/tree/project_tree.h"
#include "model/joint_edits.h"
#include "tests/editor/layout/canvas_fixture.h"
#include "tests/support/joined_project.h"

#include <QApplication>
#include <QLayout>
#include <QListWidget>
#include <QTest>

namespace topple {

// The canvas at 100%, with the project tree and Properties beside it.
class JointsFixture : public CanvasFixture {
protected:
    void openJoined(const std::string& instances, const std::string& joints = {}, const std::string& events = {}) {
        openProject(joinedProject(instances, joints, events));
        window.layout()->addWidget(tree = new ProjectTree(workspace));
        window.layout()->addWidget(panel = new PropertiesPanel(workspace));
        layers->hide();
        QApplication::processEvents();
        key(Qt::Key_0, Qt::ControlModifier);
        canvas->changeView([](ViewTransform& view) { view.centreOn({300, 240}); });
    }

    void chooseKind(const QString& name) {
        runCommand(*page, "joints.add");
        clickRow(childNamed<QListWidget>(*QApplication::activePopupWidget(), "joints.kinds"), name);
        QApplication::processEvents();
        showAndActivate(window);
    }

    const PlacedJoint& joint(size_t index = 0) const { return layout().joints.at(index); }
    Data value(const char* property, size_t index = 0) const {
        return jointValues(joint(index), *workspace.catalogue().find(KindRole::Joint, joint(index).kind))[property];
    }
    // Indices into `placed()` of the body and the other, with -1 for the world.
    std::pair<int, int> endsOf(size_t index = 0) const {
        const auto indexOf = [&](const Data& end) {
            const PlacedInstance* instance = JoinedInstances(layout()).find(end);
            if (instance == nullptr)
                return end.isNull() ? -1 : -2;
            return static_cast<int>(
                std::distance(placed().begin(), std::find(placed().begin(), placed().end(), *instance)));
        };
        return {indexOf(joint(index).body), indexOf(joint(index).other)};
    }
    JointId selectedJoint() { return workspace.selection().subject().joint; }

    // Null when Properties does not show it.
    QWidget* shownField(const QString& name) const {
        for (QWidget* widget : panel->findChildren<QWidget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }
    void enterInField(const QString& name, const QString& text) const {
        QWidget* field = shownField(name);
        ASSERT_NE(field, nullptr) << name.toStdString();
        typeInto(*field, text);
        QTest::keyClick(field, Qt::Key_Return);
        canvas->setFocus();
    }

    ProjectTree* tree = nullptr;
    PropertiesPanel* panel = nullptr;
};

} // namespace topple
