// A text as its readers see it: blocks of styled words and diagrams, whichever markup wrote them.
#pragma once

#include "model/text/text.h"

#include <vector>

namespace boardmark::article {

struct Look {
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool struck = false;
    bool code = false;
    /// It stands for something that is not shown, such as a template or a picture.
    bool chip = false;
    /// Empty for a link to a page of the text's own site, whose address is unknown.
    std::optional<QString> link;

    bool operator==(const Look&) const = default;
};

struct Run {
    /// A line feed breaks the line.
    QString text;
    Look look;
    /// Where its first character stands in the source.
    int position = 0;
};

/// Something that holds blocks.
struct Frame {
    enum class Kind { Quote, Hidden, Bullets, Numbers, Item, Indent };

    Kind kind = Kind::Quote;
    /// About where it opens in the source. No two frames share one.
    int position = 0;
    /// Of an item in a numbered list.
    int number = 0;

    bool operator==(const Frame&) const = default;
};

struct Block {
    enum class Kind {
        Paragraph,
        Heading,
        Code,
        Rule,
        Diagram,
        Label, ///< the author of a quotation, or the title of a hidden part
    };

    Kind kind = Kind::Paragraph;
    /// Where it starts in the source. These rise from block to block.
    int position = 0;
    /// The level of a heading from 1, or the index of a diagram.
    int number = 0;
    /// From the outside in.
    std::vector<Frame> frames;
    /// How many of them held the block before too.
    size_t continued = 0;
    std::vector<Run> runs;

    QString text() const;
    /// Neighbouring runs that look alike as one.
    std::vector<Run> mergedRuns() const;
    /// The source position of a place in `text()`.
    int positionAt(int offset) const;
    /// Whether it is the title of a hidden part.
    bool folds() const { return kind == Kind::Label && frames.back().kind == Frame::Kind::Hidden; }
};

/// A stretch of the source that can be read without knowing what came before.
struct Section {
    TextRange range;
    /// A change from here on cannot alter it.
    int reach = 0;
    std::vector<Block> blocks;
};

using Article = std::vector<Block>;

} // namespace boardmark::article
