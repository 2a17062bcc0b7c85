#pragma once

#include "editor/core/workspace.h"
#include "editor/window/main_window.h"
#include "tests/gui_support/widgets.h"
#include "tests/support/temp_folder.h"

#include <gtest/gtest.h>

namespace topple {

// The whole window, on the start page, with fresh settings and a folder to save in.
class WindowTest : public testing::Test {
protected:
    WindowTest();

    Workspace& workspace() const { return window->workspace(); }
    const Project& project() const { return workspace().project(); }
    QString pathOf(const QString& relative) const;

    // Quits and starts again.
    void restart();
    // Opens a project in the folder "Sample": the objects Ball and Crate, the layouts One and Two, the sheet Main.
    void openSample(const std::string& events = "");
    // An edit like any other, for tests that only need the project modified.
    void changeGravity() const;

    // To the widget that has the keyboard, so that shortcuts work as they do for a user.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    QAbstractItemView& tree() const;
    QStringList tabTitles() const;
    QString frontTab() const;
    // Empty while none is showing.
    QString notice() const;

    TempFolder folder;
    std::unique_ptr<MainWindow> window;
};

// Checks that the message box says all of these, then clicks the button.
DialogAnswers::Answer saying(const QStringList& phrases, const QString& button);
// Fills in the Save Project dialog and confirms it.
DialogAnswers::Answer savingAs(const QString& name, const QString& place);

} // namespace topple
