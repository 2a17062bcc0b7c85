#include "editor/window/help_menu.h"

#include "base/version.h"
#include "editor/core/commands.h"
#include "editor/window/guide_window.h"

#include <QMessageBox>

namespace topple {

HelpMenu::HelpMenu(QWidget& window) : QMenu(tr("&Help"), &window) {
    addAction(addCommand(window, {"help.first-steps", tr("Your first game"), "signpost", {Qt::Key_F1}},
                         [this] { showFirstSteps(); }));
    addAction(addCommand(window, {"help.about", tr("About Topple")}, [this] { showAbout(); }));
}

void HelpMenu::showFirstSteps() {
    auto* guide = parentWidget()->findChild<GuideWindow*>();
    if (guide == nullptr)
        guide = new GuideWindow(*parentWidget());
    guide->show();
    guide->activateWindow();
}

void HelpMenu::showAbout() {
    QMessageBox::about(parentWidget(), tr("About Topple"),
                       tr("<h3>Topple %1</h3><p>Make physics games without programming.</p>"
                          "<p>Built with Qt %2, Box2D and Bootstrap Icons.</p>")
                           .arg(programVersion(), qVersion()));
}

} // namespace topple
