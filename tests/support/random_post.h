// Makes seeded posts that mix every markup with every way that a dialect has of placing, quoting and enclosing a
// diagram.
#pragma once

#include "model/games/diagram.h"
#include "tests/support/spellings.h"

#include <QRandomGenerator>

namespace boardmark::testing {

/// The construct that encloses a diagram. A plain text search can verify each.
enum class HostMarkup { Open, QuoteTags, QuotedLines, Hidden, Link, Template, Table };

struct PlacedDiagram {
    /// The set of occupied cells is unique within the post.
    Diagram diagram;
    HostMarkup hostMarkup = HostMarkup::Open;
    /// A unique word in the prose that follows the diagram and belongs to it. May be empty.
    QString comment;
};

struct RandomPost {
    /// Its prose is words like "w12", each used once.
    QString text;
    std::vector<PlacedDiagram> diagrams;
};

RandomPost randomPost(QRandomGenerator& random, const Spellings& spellings);

/// A diagram whose occupied cells encode `number`.
Diagram numberedDiagram(Game game, int number);

/// Whether the diagram at [begin, end) is enclosed by that construct.
bool isEnclosedBy(HostMarkup hostMarkup, const Spellings& spellings, const QString& text, int begin, int end);

} // namespace boardmark::testing
