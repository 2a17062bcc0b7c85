#pragma once

#include "eventsheets/descriptors.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace topple {

// The kinds of objects or of behaviors under their categories, below a search box.
class KindList : public QWidget {
    Q_OBJECT

public:
    // `favorite` is chosen at first, and its category leads. The list is named `name`, and the box `name`.search.
    KindList(const Catalogue& catalogue, KindRole role, std::string_view favorite, int columns, const QString& name);

    // Null while the search finds nothing.
    const KindDescriptor* chosen() const;

signals:
    void choiceChanged();
    void clicked();
    void doubleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();
    void addRow(const KindDescriptor* kind, const QString& text);
    void stepChoice(int step);

    std::vector<const KindDescriptor*> kinds_;
    std::vector<const KindDescriptor*> rows_; // Null for a heading.
    int columns_;
    QLineEdit* search_;
    QListWidget* list_;
};

} // namespace topple
