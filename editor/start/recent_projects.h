#pragma once

#include <QObject>

namespace topple {

// The project files that were last opened or saved, the latest first. They are kept in the user's settings.
class RecentProjects : public QObject {
    Q_OBJECT

public:
    static QStringList paths();
    // The name of its folder, or of the file if that is not project.json.
    static QString titleOf(const QString& path);

    void add(const QString& path);
    void remove(const QString& path);
    void clear();

signals:
    void changed();

private:
    void store(const QStringList& files);
};

} // namespace topple
