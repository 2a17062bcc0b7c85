#include "editor/exporting/preview_server.h"

#include <QMimeDatabase>
#include <QTcpSocket>
#include <QUuid>

namespace topple {
namespace {

// A browser keeps a game's storage by port, so the same one is tried first.
constexpr quint16 kUsualPort = 47615;
constexpr qint64 kLongestRequest = 65536;

QByteArray httpAnswer(const char* status, const QString& type, const std::string& body) {
    return QStringLiteral(
               "HTTP/1.1 %1\r\nContent-Type: %2\r\nContent-Length: %3\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n")
               .arg(status, type, QString::number(body.size()))
               .toLatin1() +
           QByteArray::fromStdString(body);
}

} // namespace

PreviewServer::PreviewServer(QObject* parent)
    : QObject(parent), folder_('/' + QUuid::createUuid().toByteArray(QUuid::Id128) + '/') {
    connect(&server_, &QTcpServer::newConnection, this, &PreviewServer::accept);
}

Result<QUrl> PreviewServer::serve(ProjectFiles files) {
    if (!server_.isListening() && !server_.listen(QHostAddress::LocalHost, kUsualPort) &&
        !server_.listen(QHostAddress::LocalHost))
        return fail({.cause = server_.errorString().toStdString()});
    files_ = std::move(files);
    return QUrl(QStringLiteral("http://%1:%2%3")
                    .arg(server_.serverAddress().toString(), QString::number(server_.serverPort()),
                         QString::fromLatin1(folder_)));
}

void PreviewServer::stop() {
    server_.close();
    files_.clear();
}

void PreviewServer::accept() {
    while (QTcpSocket* socket = server_.nextPendingConnection()) {
        socket->setReadBufferSize(kLongestRequest);
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            if (!socket->peek(kLongestRequest).contains("\r\n\r\n") && socket->bytesAvailable() < kLongestRequest)
                return;
            socket->disconnect(this);
            socket->write(answerTo(socket->readLine()));
            socket->disconnectFromHost();
        });
    }
}

QByteArray PreviewServer::answerTo(const QByteArray& requestLine) const {
    const QList<QByteArray> words = requestLine.split(' ');
    const QByteArray path = words.value(1).split('?').value(0);
    const QByteArray name = path == folder_ ? "index.html" : path.mid(folder_.size());
    const auto file = files_.find(name.toStdString());
    if (words.value(0) != "GET" || !path.startsWith(folder_) || file == files_.end())
        return httpAnswer("404 Not Found", "text/plain", "Not found. In Topple, choose Preview in browser again.\n");
    return httpAnswer("200 OK", QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name(),
                      *file->second);
}

} // namespace topple
