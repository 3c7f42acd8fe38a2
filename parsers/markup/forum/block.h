// Finds runs of `$$` lines and the tags round them.
#pragma once

#include "model/text/text.h"

#include <array>

namespace boardmark::forum {

struct Wrapper {
    QStringView open;
    QStringView close;
};

inline constexpr std::array<Wrapper, 4> wrappers{
    {{u"[go]", u"[/go]"}, {u"[diagram]", u"[/diagram]"}, {u"[baduk]", u"[/baduk]"}, {u"<go>", u"</go>"}}};

/// A line with `$$`.
struct BlockLine {
    /// Where its indentation or quoting starts.
    int begin = 0;
    /// What follows the `$$`, up to the line end or the closing tag.
    TextRange body;

    int dollars() const { return body.begin - 2; }
};

/// A run of `$$` lines with its tags, if it has any.
struct Block {
    TextRange range;
    TextRange openTag;
    TextRange closeTag;
    /// The closing tag that matches the opening one.
    QStringView expectedClose;
    std::vector<BlockLine> lines;
    /// Rows between the tags that lack their `$$`.
    std::vector<TextRange> strayLines;

    bool tagged() const { return !openTag.empty(); }
};

struct FoundBlock {
    TextRange range;
    /// One of `wrappers`. Null for a bare run.
    const Wrapper* wrapper = nullptr;
};

std::vector<FoundBlock> findBlocks(QStringView text);

/// Reads the block at the start of `source`.
Block readBlock(QStringView source);

} // namespace boardmark::forum
