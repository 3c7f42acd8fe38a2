// A text as its readers see it: blocks of styled text and diagrams, independent of the markup.
#pragma once

#include "model/text/text.h"

#include <vector>

namespace boardmark::article {

struct TextStyle {
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool struck = false;
    bool code = false;
    /// The text is a placeholder for something that is not rendered, such as a template or an image.
    bool placeholder = false;
    /// The URL. An empty string for a link within the text's own site, whose address is unknown.
    std::optional<QString> link;

    bool operator==(const TextStyle&) const = default;
};

struct Run {
    /// A line feed breaks the line.
    QString text;
    TextStyle style;
    /// The source position of its first character.
    int position = 0;
};

/// A container of blocks, such as a quote or a list item.
struct Frame {
    enum class Kind { Quote, Hidden, Bullets, Numbers, Item, Indent };

    Kind kind = Kind::Quote;
    /// Its approximate source position, which is unique and so identifies it.
    int position = 0;
    /// The number of an item in a numbered list.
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
    /// Its source position, which increases from block to block.
    int position = 0;
    /// The level of a heading from 1, or the index of a diagram.
    int number = 0;
    /// The containers of the block, outermost first.
    std::vector<Frame> frames;
    /// How many of `frames` also contain the previous block.
    size_t sharedFrames = 0;
    std::vector<Run> runs;

    QString text() const;
    /// The runs, with adjacent ones of the same style merged.
    std::vector<Run> mergedRuns() const;
    /// The source position of an offset in `text()`.
    int positionAt(int offset) const;
    /// Whether it is the title of a spoiler, which folds and unfolds it.
    bool isSpoilerTitle() const { return kind == Kind::Label && frames.back().kind == Frame::Kind::Hidden; }
};

/// A range of the source that can be parsed without knowing what came before.
struct Section {
    TextRange range;
    /// How far the parser looked ahead. An edit after this position cannot change the section.
    int reach = 0;
    std::vector<Block> blocks;
};

using Article = std::vector<Block>;

} // namespace boardmark::article
