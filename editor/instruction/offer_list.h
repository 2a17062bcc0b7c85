#pragma once

#include "editor/instruction/offers.h"

#include <QListWidget>

namespace topple {

class Workspace;

// The dialog's first two steps and its search results. It leaves the keyboard to the search box.
class OfferList : public QListWidget {
    Q_OBJECT

public:
    // What is not usable is dimmed.
    OfferList(Workspace& workspace, OfferTest isUsable);

    void showObjects(const std::vector<Offer>& offers);
    void showByHeading(const std::vector<Offer>& offers);
    void showMatches(const std::vector<Offer>& offers);

    // Does nothing if it is not listed.
    void setCurrentOffer(const Offer& offer);
    std::optional<Offer> currentOffer() const;
    std::vector<int> headingRows() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void startOver();
    QListWidgetItem& addOffer(const Offer& offer, const QIcon& icon, const QString& text, int columns);
    const QIcon& pictureOf(const std::string& object);

    Workspace& workspace_;
    OfferTest isUsable_;
    std::map<int, Offer> offers_; // By row. Headings have none.
    std::map<std::string, QIcon> pictures_;
};

} // namespace topple
