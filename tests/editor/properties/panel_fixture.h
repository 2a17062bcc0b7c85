#pragma once

#include "editor/core/workspace.h"
#include "editor/properties/properties_panel.h"
#include "engine/catalogue.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/projects.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <gmock/gmock.h>

namespace topple {

// The panel on its own, over a ball and two floors unless a test opens something else.
class PanelFixture : public testing::Test {
protected:
    PanelFixture() {
        QObject::connect(&workspace, &Workspace::refused, &panel,
                         [this](const QString& reason) { refusals += reason.toStdString(); });
        open({.objects = R"({"name": "Ball", "variables": {"hp": 10}, "behaviors": [{"kind": "Physics"}]},
                            {"name": "Floor", "size": [200, 20], "behaviors": [{"kind": "Physics"}]})",
              .instances = R"({"object": "Ball", "x": 10.123456789, "y": 20},
                              {"object": "Floor", "x": 100, "y": 300},
                              {"object": "Floor", "x": 400, "y": 350, "size": [50, 60]})",
              .events = R"({"then": [{"do": "Ball.Physics.apply-impulse", "x": "Ball.hp", "y": "Score"}]})",
              .variables = R"("Score": 0)"});
        panel.resize(290, 600);
        showAndActivate(panel);
    }

    void open(const ProjectSketch& sketch) { workspace.replaceProject(projectFrom(sketch)); }

    const Project& project() const { return workspace.project(); }
    const Layout& layout() const { return *project().layouts.at(0); }
    const ObjectType& object(size_t index) const { return *project().objects.at(index); }
    const PlacedInstance& instance(size_t index) const { return layout().layers.at(0)->instances.at(index); }

    void selectInstances(std::initializer_list<size_t> indices) {
        std::vector<InstanceId> ids;
        for (const size_t index : indices)
            ids.push_back(instance(index).id);
        workspace.selection().selectInstances(layout().id, ids);
    }

    void selectObject(size_t index) {
        workspace.selection().select({.kind = Subject::Kind::Object, .object = object(index).id});
    }

    // Rows that were dropped linger, hidden, until the event loop runs. Null when none is shown.
    template <class T = QWidget>
    T* shown(const QString& name) const {
        for (T* widget : panel.findChildren<T*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    template <class T = QWidget>
    T& field(const QString& name) const {
        if (T* widget = shown<T>(name))
            return *widget;
        throw std::runtime_error("The panel does not show " + name.toStdString());
    }

    std::string textOf(const QString& name) const { return field(name).property("text").toString().toStdString(); }

    void enter(const QString& name, const QString& text) const {
        typeInto(field(name), text);
        QTest::keyClick(&field(name), Qt::Key_Return);
    }

    void choose(const QString& name, const QString& textStart) const {
        auto& box = field<QComboBox>(name);
        const int index = box.findText(textStart, Qt::MatchStartsWith);
        if (index < 0)
            throw std::runtime_error("There is no choice " + textStart.toStdString());
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(index, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    static void pickFromOpenMenu(const QString& entry) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr)
            throw std::runtime_error("No menu is open");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&childNamed<QAction>(*menu, entry)).center());
    }

    void pickFromRowMenu(const QString& row, const QString& entry) const {
        clickButton(panel, row + ".menu");
        pickFromOpenMenu(entry);
    }

    Workspace workspace{builtInCatalogue()};
    PropertiesPanel panel{workspace};
    std::string refusals;
};

} // namespace topple
