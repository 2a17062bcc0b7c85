#include "editor/instruction/late_icon.h"

#include "editor/core/icons.h"

#include <QIconEngine>

namespace topple {
namespace {

class LateObjectIcon final : public QIconEngine {
public:
    LateObjectIcon(Workspace& workspace, std::string name) : workspace_(workspace), name_(std::move(name)) {}

    QIconEngine* clone() const override { return new LateObjectIcon(workspace_, name_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        icon().paint(painter, rect, Qt::AlignCenter, mode, state);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return icon().pixmap(size, 1, mode, state);
    }

private:
    const QIcon& icon() {
        if (icon_.isNull())
            icon_ = objectIcon(workspace_, name_);
        return icon_;
    }

    Workspace& workspace_;
    std::string name_;
    QIcon icon_;
};

} // namespace

QIcon lateObjectIcon(Workspace& workspace, const std::string& objectName) {
    return QIcon(new LateObjectIcon(workspace, objectName));
}

} // namespace topple
