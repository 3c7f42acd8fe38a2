// Makes seeded posts that mix every markup with every way of placing, quoting and enclosing a diagram.
#pragma once

#include "model/games/diagram.h"

#include <QRandomGenerator>

namespace boardmark::testing {

/// Where a diagram was put, in terms that a plain search of the text can confirm.
enum class Home { Open, QuoteTags, QuotedLines, Hidden, Link, Template, Table };

struct PlacedDiagram {
    /// No two of a post share their occupied cells.
    Diagram diagram;
    Home home = Home::Open;
    /// A word of the prose that follows it and is its own, or an empty string.
    QString comment;
};

struct RandomPost {
    /// Its prose is words like "w12", each used once.
    QString text;
    std::vector<PlacedDiagram> diagrams;
};

RandomPost randomPost(QRandomGenerator& random);

/// A diagram whose occupied cells spell `number`.
Diagram numberedDiagram(Game game, int number);

/// Whether the diagram that takes up `range` stands in such a place.
bool standsIn(Home home, const QString& text, int begin, int end);

} // namespace boardmark::testing
