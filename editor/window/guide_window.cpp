#include "editor/window/guide_window.h"

#include <QFile>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace topple {
namespace {

constexpr int kGuideWidth = 400;

class GuideBrowser : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        const double ratio = devicePixelRatioF();
        // Qt would dither a picture that has a palette.
        QImage picture = QImage(":/docs/" + name.path())
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                             .scaledToWidth(qRound((kGuideWidth - 60) * ratio), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
        return picture;
    }
};

// The rest of the manual is not built in, so links to it are left as plain words.
QString readGuide(const QString& name) {
    QFile file(":/docs/" + name);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QString::fromUtf8(file.readAll()).replace(QRegularExpression(R"((?<!!)\[([^\]]*)\]\([^)]*\))"), "\\1");
}

void spaceOutParagraphs(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? 20 : 8);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

GuideWindow::GuideWindow(QWidget& window) : QDialog(&window) {
    setObjectName("guide");
    setWindowTitle(tr("Your first game"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = new GuideBrowser;
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(18);
    browser->document()->setIndentWidth(28);
    browser->setMarkdown(readGuide(tr("first-game.md", "The file in docs/ that has the guide in this language")));
    spaceOutParagraphs(*browser->document());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(browser);
    resize(kGuideWidth, window.height() * 2 / 3);
    // Left of the window if there is room. Otherwise over its lower left corner, which the steps never use.
    const QRect frame = window.geometry();
    move(std::max(window.screen()->availableGeometry().left(), frame.left() - kGuideWidth),
         frame.bottom() - height() - 40);
}

} // namespace topple
