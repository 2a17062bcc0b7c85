#pragma once

#include "editor/body/edited_list.h"

#include <QIcon>
#include <QWidget>

class QListWidget;

namespace topple {

class FormView;

// The numbered list of a body's elements or a sprite's image points, with a form for the one that is picked.
class ItemPanel : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        QIcon icon;
        QString toolTip;
    };
    // Beside other lists, its shortcuts work only while it has the keyboard.
    enum class Place { Alone, BesideOtherLists };
    struct Content {
        QString title;
        std::function<std::vector<Entry>()> entries;
        std::function<std::vector<FormRow>()> rowsOfPicked;
        Vec2 offsetOfCopy;
        QWidget* advice = nullptr; // Shown while there are none.
        Place place = Place::Alone;
    };

    ItemPanel(EditedList& edited, Content content);

private:
    void addCommands();
    void startRenaming();
    void refresh();

    EditedList& edited_;
    Content content_;
    QListWidget* list_;
    FormView* form_;
    QAction* raise_ = nullptr;
    QAction* lower_ = nullptr;
    bool isShowing_ = false;
};

} // namespace topple
