#pragma once

#include "model/project.h"

#include <QTcpServer>
#include <QUrl>

namespace topple {

// Serves an export from memory, to this machine alone, and under a path that no other page can guess.
class PreviewServer final : public QObject {
public:
    explicit PreviewServer(QObject* parent = nullptr);

    // In place of what it served before, at the same address.
    Result<QUrl> serve(ProjectFiles files);
    void stop();

private:
    void accept();
    QByteArray answerTo(const QByteArray& requestLine) const;

    QTcpServer server_;
    QByteArray folder_;
    ProjectFiles files_;
};

} // namespace topple
