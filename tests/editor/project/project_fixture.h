#pragma once

#include "editor/window/project_session.h"
#include "tests/editor/window/window_fixture.h"
#include "tests/support/projects.h"

#include <QTest>
#include <QtWidgets>
#include <gmock/gmock.h>

namespace topple {

// The whole window, over a project given as JSON.
class ProjectWindow : public WindowTest {
protected:
    void open(const std::string& keys) {
        folder.write("game.json", std::string(R"({"topple": 1, "name": "Game", )").append(keys).append("}"));
        ASSERT_TRUE(window->session().open(pathOf("game.json")));
    }

    const Subject& subject() const { return workspace().selection().subject(); }
    const ObjectType& object(const char* name) const { return *findNamed(project().objects, name); }

    // Rows that were dropped linger, hidden, until the event loop runs. Null when none is shown.
    QWidget* shown(const QString& name) const {
        for (QWidget* widget : window->findChildren<QWidget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    QWidget& field(const QString& name) const {
        if (QWidget* widget = shown(name))
            return *widget;
        throw std::runtime_error("The window does not show " + name.toStdString());
    }

    std::string textOf(const QString& name) const { return field(name).property("text").toString().toStdString(); }

    void enter(const QString& name, const QString& text) const {
        showAndActivate(*window);
        typeInto(field(name), text);
        QTest::keyClick(&field(name), Qt::Key_Return);
    }
};

} // namespace topple
