#pragma once

#include <QObject>
#include <functional>

class QKeyEvent;
class QLineEdit;

namespace topple {

class Workspace;

// Decides when what is typed into a field becomes an edit: on Enter, on leaving, and before any click or shortcut,
// so that Save and Play never miss it. Passing through without typing is no edit, and Esc takes the typing back.
class Typing : public QObject {
public:
    using Commit = std::function<void(const QString& text)>;

    struct Hooks {
        // Asked at the first keystroke, so that the text goes to the subject that it was typed for.
        std::function<Commit()> begin;
        // Shows the project's value again.
        std::function<void()> restore;
    };

    // `field` is the widget that has the focus: `edit` itself, or the spin box around it.
    Typing(Workspace& workspace, QWidget& field, QLineEdit& edit, Hooks hooks);

    bool isPending() const { return static_cast<bool>(commit_); }
    void commit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QKeyEvent& event);
    // For moments when an edit is not safe, because the views may be hearing of another.
    void commitSoon();
    std::function<void()> finish();

    Workspace& workspace_;
    QWidget& field_;
    QLineEdit& edit_;
    Hooks hooks_;
    Commit commit_;
};

} // namespace topple
