#include "editor/core/theme.h"
#include "tests/support/temp_folder.h"

#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>
#include <gtest/gtest.h>

namespace {

// Labels are plain unless they ask for HTML, so every test also looks for one that forgot to.
class RawMarkupWatch final : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        static const QRegularExpression editorsOwnMarkup("</(span|b|p|u|a)>|&nbsp;");
        const auto* label = event->type() == QEvent::Paint ? qobject_cast<const QLabel*>(watched) : nullptr;
        if (label != nullptr && label->textFormat() == Qt::PlainText && label->text().contains(editorsOwnMarkup))
            ADD_FAILURE() << "A label shows its HTML as text: " << label->text().toStdString();
        return false;
    }
};

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests))
        return RUN_ALL_TESTS();
    // Tests must neither read nor change the settings and stored games of whoever runs them, nor be heard.
    const topple::TempFolder settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QString::fromStdString(settings.path().string()));
    qputenv("XDG_DATA_HOME", (settings.path() / "data").c_str());
    qputenv("SDL_AUDIODRIVER", "dummy");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication application(argc, argv);
    RawMarkupWatch watch;
    application.installEventFilter(&watch);
    QApplication::setOrganizationName("Topple");
    topple::applyTheme(topple::ThemeKind::Dark);
    return RUN_ALL_TESTS();
}
