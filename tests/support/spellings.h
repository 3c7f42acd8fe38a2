// How each dialect writes the constructs that random posts are made of.
#pragma once

#include <QStringList>

namespace boardmark::testing {

/// In each pattern, %1 is the content. A dialect that lacks a construct has an empty list for it.
struct Spellings {
    const char* dialect;
    /// Inline styles.
    QStringList styles;
    QStringList headings;
    /// %2 is the address.
    QStringList links;
    /// %2 is the author, if there is one.
    QStringList quotes;
    QStringList spoilers;
    QStringList code;
    /// Of two items.
    QStringList lists;
    /// Two rows: %1 and %2, then an empty cell and %3.
    QStringList tables;
    /// %1 is the text, and %2 the footnote's. %3 is a key.
    QStringList footnotes;
    QStringList comments;
    bool quotesLines = false;
};

const std::vector<Spellings>& allSpellings();

} // namespace boardmark::testing
