// Where each diagram stands in a text, and which prose belongs to it. Derived from the text and never stored.
#pragma once

#include "model/post/nesting.h"

namespace boardmark {

/// The surroundings of one diagram.
struct Setting {
    enum class Placement { Block, Inline };

    /// The diagram's own characters, without the indentation or quoting before them.
    TextRange markup;
    /// The same with any link or fence that holds nothing else.
    TextRange wrapper;
    /// The indentation and quoting that a further line of it needs.
    QString prefix;
    Placement placement = Placement::Block;
    /// What directly holds the wrapper, as an index in the nesting.
    int enclosure = Nesting::root;
    /// It cannot take more than one line.
    bool oneLine = false;
};

/// A diagram with its prose: all that follows it up to the next diagram or heading, the start of the sentence it stands
/// in, and a paragraph just before it that ends in a colon. It never takes half of an enclosure.
struct Passage {
    TextRange range;
    /// What directly holds it.
    int enclosure = Nesting::root;
};

class Outline {
public:
    /// `text` must outlive the outline. `diagrams` are their `Setting::markup`, in order.
    Outline(QStringView text, std::vector<TextRange> diagrams, Nesting nesting);

    QStringView text() const { return m_text; }
    const Nesting& nesting() const { return m_nesting; }
    int count() const { return static_cast<int>(m_diagrams.size()); }
    TextRange markupOf(int diagram) const { return m_diagrams[diagram]; }

    /// The first diagram that starts at or after a position; `count()` if there is none.
    int firstFrom(int position) const;
    int countIn(TextRange range) const { return firstFrom(range.end) - firstFrom(range.begin); }

    Setting settingOf(int diagram) const;

    /// It takes in a quote, infobox or table that holds no other diagram.
    Passage passageOf(int diagram) const;
    /// The passage as seen from one of the diagram's enclosures. It takes in all that encloses the diagram below that.
    Passage passageIn(int enclosure, int diagram) const;

    /// The indentation and quoting of the line on which a range starts, as far as further lines need it.
    QString prefixOf(TextRange range) const;

    /// `range` with the enclosures between it and `enclosure`.
    TextRange liftedTo(int enclosure, TextRange range) const;

private:
    /// Where the passage starts whose diagram is, or is in, `unit`.
    int startOf(int enclosure, TextRange unit) const;
    /// Where the last paragraph of `prose` starts if it ends in a colon, and otherwise the end of `prose`.
    int leadInStart(int enclosure, TextRange prose, bool afterDiagram) const;
    int lineStartIn(TextRange prose, int at) const;

    QStringView m_text;
    std::vector<TextRange> m_diagrams;
    Nesting m_nesting;
};

} // namespace boardmark
