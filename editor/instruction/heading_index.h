#pragma once

#include <QListWidget>

namespace topple {

class OfferList;

// The headings of a long list of offers, beside it: a click goes to one, and scrolling shows which is at the top.
class HeadingIndex : public QListWidget {
public:
    explicit HeadingIndex(OfferList& offers);

    // Hides itself unless there are enough headings to get lost among.
    void refresh();

private:
    void followScrolling();

    OfferList& offers_;
    std::vector<int> rows_; // Of the headings, among the offers.
};

} // namespace topple
