#include "editor/instances/instance_opener.h"

#include "editor/animation/animation_dialog.h"
#include "editor/core/commands.h"
#include "editor/layout/object_edits.h"
#include "editor/properties/slot_edits.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace topple {
namespace {

// Enter or a click elsewhere keeps what was typed, and Esc does not.
class TextOverlay : public QPlainTextEdit {
public:
    TextOverlay(QWidget& canvas, const QString& text, bool hasLines, std::function<void(const QString&)> commit)
        : QPlainTextEdit(text, &canvas), hasLines_(hasLines), commit_(std::move(commit)) {
        setObjectName(QStringLiteral("layout.text-editor"));
        setTabChangesFocus(true);
        selectAll();
    }

    void finish(bool keeps) {
        const auto commit = std::exchange(commit_, {});
        if (!commit)
            return;
        if (hasFocus())
            parentWidget()->setFocus();
        hide();
        deleteLater();
        if (keeps && document()->isModified())
            commit(toPlainText());
    }

protected:
    bool event(QEvent* event) override {
        // So that saving or playing takes the text, and the page's own shortcuts stay out of the typing.
        if (event->type() == QEvent::ShortcutOverride) {
            const auto& key = static_cast<const QKeyEvent&>(*event);
            if (key.matches(QKeySequence::Save) || key.key() == Qt::Key_F4 || key.key() == Qt::Key_F5) {
                finish(true);
                return false;
            }
            event->accept();
            return true;
        }
        return QPlainTextEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && hasLines_ && event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText(QStringLiteral("\n"));
        else if (isEnter || event->key() == Qt::Key_Escape)
            finish(isEnter);
        else
            QPlainTextEdit::keyPressEvent(event);
        // Or the canvas would get the keys that mean nothing here.
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
            finish(true);
    }

private:
    bool hasLines_;
    std::function<void(const QString&)> commit_;
};

// Over the instance, large enough to type in, and within the canvas.
QRect placeForTyping(const LayoutCanvas& canvas, const Bounds& bounds) {
    const QRectF room = QRectF(canvas.rect()).adjusted(4, 4, -4, -4);
    QRectF place = canvas.view().toScreen(bounds) & room;
    place.setSize(place.size().expandedTo({220, 3.5 * canvas.fontMetrics().height()}).boundedTo(room.size()));
    place.moveTo(std::max(room.left(), std::min(place.x(), room.right() - place.width())),
                 std::max(room.top(), std::min(place.y(), room.bottom() - place.height())));
    return place.toRect();
}

} // namespace

InstanceOpener::InstanceOpener(QWidget& page, LayoutCanvas& canvas)
    : QObject(&page),
      canvas_(canvas),
      scene_(canvas.scene()),
      command_(addCommand(page, {"layout.open-instance", tr("Edit animations…"), "pencil"}, [this] { open(); })) {
    connect(&canvas, &LayoutCanvas::instanceOpened, this, &InstanceOpener::open);
    connect(&scene_, &LayoutScene::changed, this, &InstanceOpener::updateCommand);
    updateCommand();
}

std::optional<InstanceOpener::Content> InstanceOpener::selectedContent() const {
    const std::vector<PicturedInstance> selected = scene_.selected();
    if (selected.size() != 1 || !selected.front().isKnown)
        return std::nullopt;
    const PlacedInstance* instance = findInstance(*scene_.layout(), selected.front().id);
    const ObjectType* object =
        instance != nullptr ? findNamed(scene_.workspace().project().objects, instance->object) : nullptr;
    if (object == nullptr)
        return std::nullopt;
    const KindDescriptor& kind = *scene_.workspace().catalogue().find(KindRole::Object, object->kind);
    const PropertyDescriptor* property = firstPropertyOf(kind, PropertyKind::Animations);
    if (property == nullptr)
        property = kind.findProperty("text");
    return property != nullptr ? std::optional(Content{object, instance, property}) : std::nullopt;
}

void InstanceOpener::updateCommand() {
    const std::optional<Content> content = selectedContent();
    command_->setEnabled(content.has_value());
    command_->setText(content && content->property->kind != PropertyKind::Animations ? tr("Edit text")
                                                                                     : tr("Edit animations…"));
}

void InstanceOpener::open() {
    const std::optional<Content> content = selectedContent();
    if (!content)
        return;
    if (content->property->kind != PropertyKind::Animations) {
        editText(*content);
        return;
    }
    editAnimationsOf(scene_.workspace(), canvas_.window(), *content->object, *content->property);
    canvas_.setFocus();
}

void InstanceOpener::editText(const Content& content) {
    Workspace& workspace = scene_.workspace();
    const ValueSlot slot = propertySlot(*content.property);
    const EditTarget target{content.object->id, scene_.id(), std::set{content.instance->id}};
    // As in Properties: an object's only instance stands for the object.
    const auto change =
        hasMoreInstancesThan(workspace.project(), *content.object, 1) ? changeOnInstances : changeOnObject;
    const auto commit = [&workspace, slot, target, change](const QString& text) {
        workspace.apply(tr("Edit text"),
                        [&](Project& draft) { return change(draft, target, slot, changeTo(text.toStdString())); });
    };
    const bool hasLines = content.property->kind == PropertyKind::LongText;
    auto* overlay =
        new TextOverlay(canvas_, toQt(slot.valueFor(*content.object, content.instance).text()), hasLines, commit);
    overlay->setAccessibleName(tr("Edit text"));
    overlay->setGeometry(placeForTyping(canvas_, scene_.selected().front().bounds));
    overlay->show();
    overlay->setFocus();
    connect(&canvas_, &LayoutCanvas::viewChanged, overlay, [overlay] { overlay->finish(true); });
    emit workspace.hintChanged(hasLines ? tr("Enter keeps the text, Shift+Enter starts a new line, and Esc cancels.")
                                        : tr("Enter keeps the text, and Esc cancels."));
}

} // namespace topple
