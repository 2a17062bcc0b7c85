#include "editor/window/help_menu.h"

#include "base/version.h"
#include "editor/core/commands.h"

#include <QMessageBox>

namespace topple {

HelpMenu::HelpMenu(QWidget& window) : QMenu(tr("&Help"), &window) {
    addAction(addCommand(window, {"help.first-steps", tr("First steps"), "signpost", {Qt::Key_F1}},
                         [this] { showFirstSteps(); }));
    addAction(addCommand(window, {"help.about", tr("About Topple")}, [this] { showAbout(); }));
}

// Not modal, so that it can stay open while its steps are followed.
void HelpMenu::showFirstSteps() {
    const QStringList steps{
        tr("In a new project, double-click near the top of the layout. Name the sprite Ball, and make it a circle."),
        tr("In Properties, click Add behavior, and add Physics."),
        tr("Make a wide sprite Floor under it. Add Physics to that too, and set its Type to Fixed."),
        tr("Open the event sheet and click Add event. Choose Keyboard, then On key pressed, and press Space."),
        tr("Click Add action. Choose Ball, then Apply impulse, and set Y to -6."),
        tr("Press F5 to play, and Space to jump.")};
    const QString text = QStringLiteral("<h3>%1</h3><ol><li>%2</li></ol>")
                             .arg(tr("A ball that jumps"), steps.join("</li><li style='margin-top: 6px'>"));
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("First steps"), text, QMessageBox::Close, parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->show();
}

void HelpMenu::showAbout() {
    QMessageBox::about(parentWidget(), tr("About Topple"),
                       tr("<h3>Topple %1</h3><p>Make physics games without programming.</p>"
                          "<p>Built with Qt %2, Box2D and Bootstrap Icons.</p>")
                           .arg(programVersion(), qVersion()));
}

} // namespace topple
