#include "editor/core/theme.h"
#include "tests/support/temp_folder.h"

#include <QApplication>
#include <QSettings>
#include <gtest/gtest.h>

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
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Topple");
    topple::applyTheme(topple::ThemeKind::Dark);
    return RUN_ALL_TESTS();
}
