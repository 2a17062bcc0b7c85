#pragma once

#include <QCoreApplication>
#include <QIcon>
#include <functional>

namespace topple {

class Page;
class Workspace;

struct PaletteEntry {
    QString text;
    QString detail; // What it is, or where.
    QString shortcut;
    std::function<QIcon()> icon;
    std::function<void()> run;
};

// What the command palette offers.
class PaletteEntries {
    Q_DECLARE_TR_FUNCTIONS(topple::PaletteEntries)

public:
    // Every enabled action with an id, in the window's menus and panels and on the front page, which may be null.
    static std::vector<PaletteEntry> commandsOf(const QWidget& window, Page* front);
    // The layouts, sheets, objects, families, functions and groups.
    static std::vector<PaletteEntry> placesIn(Workspace& workspace);
};

} // namespace topple
