#pragma once

#include "editor/layout/layout_canvas.h"

namespace topple {

// Opens what the selected instance shows: a sprite's animations, or a text, right where it stands.
class InstanceOpener : public QObject {
    Q_OBJECT

public:
    InstanceOpener(QWidget& page, LayoutCanvas& canvas);

    QAction* command() const { return command_; }

private:
    struct Content {
        const ObjectType* object;
        const PlacedInstance* instance;
        const PropertyDescriptor* property;
    };

    // Nothing unless one instance is selected, and it has such a thing.
    std::optional<Content> selectedContent() const;
    void updateCommand();
    void open();
    void editText(const Content& content);

    LayoutCanvas& canvas_;
    LayoutScene& scene_;
    QAction* command_;
};

} // namespace topple
