#include "editor/core/qt_text.h"
#include "editor/properties/note.h"
#include "editor/window/languages.h"
#include "engine/catalogue.h"
#include "tests/editor/window/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>
#include <QToolBar>
#include <QTranslator>
#include <gmock/gmock.h>

namespace topple {
namespace {

TEST(EditorLanguage, EachTranslatesToppleAndQtsOwnButtonsAndServesOtherCountries) {
    for (const auto& [code, save, cancel] : std::vector<std::array<QString, 3>>{{"de-AT", "Speichern", "Abbrechen"},
                                                                                {"pt", "Salvar", "Cancelar"},
                                                                                {"zh-Hans-CN", "保存", "取消"},
                                                                                {"es_MX", "Guardar", "Cancelar"}}) {
        EXPECT_TRUE(installLanguage(code)) << code.toStdString();
        EXPECT_EQ(QCoreApplication::translate("topple::FileMenu", "Save"), save);
        EXPECT_EQ(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove(u'&'), cancel);
        qDeleteAll(qApp->findChildren<QTranslator*>());
    }
    EXPECT_FALSE(installLanguage("zh_TW"));
    qDeleteAll(qApp->findChildren<QTranslator*>());
}

TEST(EditorLanguage, NoneHasAPropertyWhoseLabelOrHelpIsCutInAPanelOfTheFirstWidth) {
    constexpr int kLabelWidth = 94;
    constexpr int kHintWidth = 250;
    QStringList cut;
    const auto tryIn = [&](int width, const QString& text) {
        Note note(Note::Tone::Plain, text);
        note.resize(width, 40);
        if (note.lettering().text != text)
            cut << text;
    };
    for (const char* code : {"en", "de", "es", "pt_BR", "zh_CN"}) {
        installLanguage(code);
        for (const KindDescriptor& kind : builtInCatalogue().kinds) {
            for (const PropertyDescriptor& property : kind.properties) {
                tryIn(kLabelWidth, translated(property.label));
                tryIn(kHintWidth, translated(property.help));
            }
        }
        qDeleteAll(qApp->findChildren<QTranslator*>());
    }
    cut.removeDuplicates();
    EXPECT_EQ(cut.join('\n').toStdString(), "");
    tryIn(kLabelWidth, QString(40, u'w'));
    EXPECT_TRUE(cut.contains(QString(40, u'w')));
}

using NarrowWindow = WindowTest;

TEST_F(NarrowWindow, KeepsTheZoomButtonsOfALayoutInSightInGerman) {
    installLanguage("de");
    openSample();
    const auto& bar = childNamed<QToolBar>(*window, "layout.tool-bar");
    const auto* last = bar.widgetForAction(bar.actions().last());
    window->resize(1366, 700);
    EXPECT_TRUE(waitUntil([&] { return window->width() == 1366 && last->isVisible(); }));
    EXPECT_LE(bar.sizeHint().width(), bar.width());
    qDeleteAll(qApp->findChildren<QTranslator*>());
}

} // namespace
} // namespace topple
