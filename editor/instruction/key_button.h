#pragma once

#include "base/keys.h"

#include <QPushButton>

namespace topple {

// Takes the key that is pressed while it has the keyboard. The keys that work a dialog (Enter, Esc, Tab and the
// modifiers) it takes only after a click.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton();

signals:
    void keyPicked(topple::Key key);

protected:
    bool event(QEvent* event) override;

private:
    bool wants(const QKeyEvent& press) const;
    void showState();
};

} // namespace topple
