#include "exporter/system_libraries.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace topple {
namespace {

// Empty if there is no such program.
QString outputOfProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAllStandardOutput());
}

auto linesMatching(const char* pattern, const QString& text) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
}

// /lib is /usr/lib, and a package may list a file under either.
QString withoutUsr(const QString& path) {
    return path.startsWith("/usr/") ? path.mid(4) : path;
}

QString realPathOf(const Path& file) {
    return withoutUsr(QFileInfo(QString::fromStdString(file.string())).canonicalFilePath());
}

// By realPathOf.
std::map<QString, QString> packagesOf(const std::vector<Path>& files) {
    QStringList arguments{"--search"};
    for (const Path& file : files)
        arguments << realPathOf(file) << "/usr" + realPathOf(file);
    std::map<QString, QString> packages;
    for (const QRegularExpressionMatch& line :
         linesMatching(R"(^([a-z0-9.+-]+(?::\w+)?): (/.+)$)", outputOfProgram("dpkg-query", arguments)))
        packages.emplace(withoutUsr(line.captured(2)), line.captured(1));
    return packages;
}

} // namespace

Result<std::map<std::string, Path>> librariesNeededBy(const std::vector<Path>& programs) {
    static const QRegularExpression ofCLibrary(R"(^(lib(c|m|mvec|dl|rt|pthread|resolv|util|anl)\.so|.*ld-linux))");
    QStringList arguments;
    for (const Path& program : programs)
        arguments << QString::fromStdString(program.string());
    std::map<std::string, Path> libraries;
    for (const QRegularExpressionMatch& line :
         linesMatching(R"(^\t(\S+) => (?:not found|(.+) \(0x\w+\))$)", outputOfProgram("ldd", arguments))) {
        if (line.captured(2).isEmpty())
            return fail(TR("Export", "{0} is missing. Build or install Topple again."), line.captured(1).toStdString());
        if (!ofCLibrary.match(line.captured(1)).hasMatch())
            libraries.emplace(line.captured(1).toStdString(), line.captured(2).toStdString());
    }
    if (libraries.empty())
        return fail(TR("Export", "The program ldd could not say which libraries {0} needs."),
                    programs.front().string());
    return libraries;
}

ExportFiles licensesOf(const std::vector<Path>& files) {
    const std::map<QString, QString> packages = packagesOf(files);
    ExportFiles made;
    QStringList found;
    QStringList unknown;
    for (const Path& file : files) {
        const auto package = packages.find(realPathOf(file));
        const std::string name = package != packages.end() ? package->second.section(u':', 0, 0).toStdString() : "";
        if (Result<std::string> terms = readFile(Path("/usr/share/doc") / name / "copyright"); terms && !name.empty()) {
            made.files.emplace("licenses/" + name + ".txt", std::move(*terms));
            found << package->second;
        } else {
            unknown << QString::fromStdString(file.filename().string());
        }
    }
    if (!unknown.isEmpty())
        made.warnings.emplace_back(
            TR("Export", "No license was found for these files. Add theirs before you give the game away: {0}"),
            unknown.join(", ").toStdString());
    if (found.isEmpty())
        return made;

    // The packages' terms only refer to these.
    for (const Path& file : filesUnder("/usr/share/common-licenses"))
        made.files.emplace("licenses/common/" + file.filename().string(), readFile(file).value_or(""));
    found.removeDuplicates();
    const QString sources = outputOfProgram(
        "dpkg-query", QStringList{"--show", "--showformat=${Package}: ${source:Package} ${source:Version}\n"} + found);
    made.files.emplace(
        "licenses/SOURCES.txt",
        ("These packages of " + QSysInfo::prettyProductName() +
         " are included unchanged. After each come the name and version of its source package, which `apt-get source NAME=VERSION` fetches.\n\n" +
         sources)
            .toStdString());
    return made;
}

} // namespace topple
