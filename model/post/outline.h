// Where each diagram stands in a text, and which prose belongs to it. Derived from the text and never stored.
#pragma once

#include "model/post/nesting.h"

namespace boardmark {

/// The surroundings of one diagram.
struct DiagramContext {
    enum class Placement { Block, Inline };

    /// The diagram's own characters, without the indentation or quoting before them.
    TextRange markup;
    /// The markup together with any link or code fence that contains nothing else.
    TextRange wrapper;
    /// The indentation and quoting that each further line of the diagram needs.
    QString prefix;
    Placement placement = Placement::Block;
    /// The wrapper's parent, as an index into the nesting.
    int enclosure = Nesting::root;
    /// The diagram must fit on one line.
    bool oneLine = false;
};

/// A diagram with its prose: all that follows it up to the next diagram or heading, the start of the sentence it is in,
/// and a preceding paragraph that ends in a colon. It never includes only part of an enclosure.
struct Passage {
    TextRange range;
    /// Its parent, as an index into the nesting.
    int enclosure = Nesting::root;
};

class Outline {
public:
    /// `text` must outlive the outline. `diagrams` are their `DiagramContext::markup`, in order.
    Outline(QStringView text, std::vector<TextRange> diagrams, Nesting nesting);

    QStringView text() const { return m_text; }
    const Nesting& nesting() const { return m_nesting; }
    int count() const { return static_cast<int>(m_diagrams.size()); }
    TextRange markupOf(int diagram) const { return m_diagrams[diagram]; }

    /// The first diagram that starts at or after a position; `count()` if there is none.
    int firstFrom(int position) const;
    int countIn(TextRange range) const { return firstFrom(range.end) - firstFrom(range.begin); }

    DiagramContext contextOf(int diagram) const;

    /// Includes an enclosing quote, infobox or table that holds no other diagram.
    Passage passageOf(int diagram) const;
    /// The passage as a direct child of `enclosure`, which must be an ancestor of the diagram.
    Passage passageIn(int enclosure, int diagram) const;

    /// The indentation and quoting of the line on which a range starts, as far as further lines need it.
    QString prefixOf(TextRange range) const;

    /// Widens `range` to the child of `enclosure` that contains it, if there is one.
    TextRange widenedToChildOf(int enclosure, TextRange range) const;

private:
    /// The start of the passage whose diagram is, or is inside, `unit`.
    int startOf(int enclosure, TextRange unit) const;
    /// Where the last paragraph of `prose` starts if it ends in a colon, and otherwise the end of `prose`.
    int leadInStart(int enclosure, TextRange prose, bool afterDiagram) const;
    int lineStartIn(TextRange prose, int at) const;

    QStringView m_text;
    std::vector<TextRange> m_diagrams;
    Nesting m_nesting;
};

} // namespace boardmark
