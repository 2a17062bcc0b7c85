#include "editor/instruction/key_button.h"

#include "player/desktop/key_mapping.h"

#include <QKeyEvent>

namespace topple {

KeyButton::KeyButton() {
    setObjectName(QStringLiteral("key-button"));
    setToolTip(tr("For Enter, Esc, Tab, Shift, Ctrl or Alt, click here first."));
    setCheckable(true);
    setAutoDefault(false);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QPushButton::toggled, this, &KeyButton::showState);
    showState();
}

void KeyButton::showState() {
    setText(hasFocus() || isChecked() ? tr("Press the key now") : tr("Click, then press a key"));
}

bool KeyButton::wants(const QKeyEvent& press) const {
    static const QList<int> dialogKeys{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape,  Qt::Key_Tab, Qt::Key_Backtab,
                                       Qt::Key_Shift,  Qt::Key_Alt,   Qt::Key_Control, Qt::Key_Meta};
    const bool isChord = press.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
    return isChecked() || (!isChord && !dialogKeys.contains(press.key()));
}

bool KeyButton::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        showState();
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !wants(*static_cast<QKeyEvent*>(event)))
        return QPushButton::event(event);
    event->accept();
    const std::optional<Key> key = physicalKeyOf(*static_cast<QKeyEvent*>(event));
    if (key && event->type() == QEvent::KeyPress) {
        setChecked(false);
        emit keyPicked(*key);
    }
    return true;
}

} // namespace topple
