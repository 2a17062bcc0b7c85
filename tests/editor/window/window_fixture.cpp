#include "tests/editor/window/window_fixture.h"

#include "editor/window/project_session.h"
#include "engine/catalogue.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTextDocumentFragment>
#include <gmock/gmock.h>

namespace topple {

WindowTest::WindowTest() {
    QSettings().clear();
    restart();
}

QString WindowTest::pathOf(const QString& relative) const {
    return toQt((folder.path() / relative.toStdString()).string());
}

void WindowTest::restart() {
    if (window)
        window->close();
    window.reset();
    window = std::make_unique<MainWindow>(builtInCatalogue());
    showAndActivate(*window);
}

void WindowTest::openSample(const std::string& events) {
    folder.write("Sample/project.json", R"({"topple": 1, "name": "Sample",
      "objects": [{"name": "Ball"}, {"name": "Crate"}],
      "layouts": [{"name": "One", "eventSheet": "Main", "layers": [{"name": "Main", "instances": [
                     {"object": "Ball", "x": 50, "y": 50}, {"object": "Ball", "x": 150, "y": 50}]}]},
                  {"name": "Two", "eventSheet": "Main", "layers": [{"name": "Main", "instances": [
                     {"object": "Ball", "x": 70, "y": 70}]}]}],
      "eventSheets": [{"name": "Main", "events": [)" +
                                            events + "]}]}");
    ASSERT_TRUE(window->session().open(pathOf("Sample")));
}

void WindowTest::changeGravity() const {
    workspace().apply("Change gravity", [](Project& draft) {
        draft.physics.gravity.y += 100;
        return Status();
    });
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    showAndActivate(*window);
    QWidget* focused = QApplication::focusWidget();
    QTest::keyClick(focused != nullptr ? focused : window.get(), key, modifiers);
}

QAbstractItemView& WindowTest::tree() const {
    return childNamed<QAbstractItemView>(*window, "project.tree");
}

QStringList WindowTest::tabTitles() const {
    const auto& bar = childNamed<QTabBar>(*window, "tabs");
    QStringList titles;
    for (int index = 0; index < bar.count(); ++index)
        titles.push_back(bar.tabText(index));
    return titles;
}

QString WindowTest::frontTab() const {
    return tabTitles().value(childNamed<QTabBar>(*window, "tabs").currentIndex());
}

QString WindowTest::notice() const {
    const auto* label = window->findChild<QLabel*>("notice");
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

DialogAnswers::Answer saying(const QStringList& phrases, const QString& button) {
    return [=](QWidget& dialog) {
        const QString text = QTextDocumentFragment::fromHtml(dynamic_cast<QMessageBox&>(dialog).text()).toPlainText();
        for (const QString& phrase : phrases)
            EXPECT_THAT(text.toStdString(), testing::HasSubstr(phrase.toStdString()));
        clickButton(dialog, button);
    };
}

DialogAnswers::Answer savingAs(const QString& name, const QString& place) {
    return [=](QWidget& dialog) {
        typeInto(childNamed<QLineEdit>(dialog, "name"), name);
        typeInto(childNamed<QLineEdit>(dialog, "place"), place);
        clickButton(dialog, "Save");
    };
}

} // namespace topple
