#include "editor/window/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QMap>
#include <QTranslator>

namespace topple {
namespace {

// Empty if there is none.
QString closestLanguage(QString code) {
    code.replace(u'-', u'_');
    const QLocale wish(code);
    // Another country will do, but not another script.
    for (const bool isExact : {true, false})
        for (const QString& available : availableLanguages())
            if (const QLocale offer(available);
                isExact ? available.compare(code, Qt::CaseInsensitive) == 0
                        : offer.language() == wish.language() && offer.script() == wish.script())
                return available;
    return {};
}

QString systemLanguage() {
    for (const QString& code : QLocale::system().uiLanguages())
        if (QString language = closestLanguage(code); !language.isEmpty())
            return language;
    return "en";
}

void installTranslationFile(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList availableLanguages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"topple_*.qm"}))
        codes.push_back(file.baseName().section(u'_', 1));
    codes.removeDuplicates();
    return codes;
}

QString nameOfLanguage(const QString& code) {
    // Qt's own names are regional: "American English", "español de España".
    static const QMap<QString, QString> names{{"en", "English"},
                                              {"de", "Deutsch"},
                                              {"es", "Español"},
                                              {"pt_BR", "Português (Brasil)"},
                                              {"zh_CN", "简体中文"}};
    return names.value(code, QLocale(code).nativeLanguageName());
}

bool installLanguage(const QString& code) {
    const QString wanted = closestLanguage(code);
    const QString language = wanted.isEmpty() ? systemLanguage() : wanted;
    installTranslationFile("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslationFile("topple_" + language, ":/translations");
    return code.isEmpty() || !wanted.isEmpty();
}

} // namespace topple
