#include "views/publish/pdf/arrangement.h"

#include "model/post/block_builder.h"

namespace boardmark {
namespace {

using article::Block;
using article::Frame;

/// A figure that the author has not placed, and the paragraphs between it and whatever else comes next.
struct FigurePassage {
    std::span<Block> blocks;
    /// How many of them are the figure's.
    size_t inFigure = 0;
    /// The depth of the figure's frame.
    size_t depth = 0;
    qreal width = 0;
    qsizetype letters = 0;
};

bool isRunningText(const Block& block) {
    return block.kind == Block::Kind::Paragraph &&
           std::ranges::all_of(block.frames, [](const Frame& frame) { return frame.kind == Frame::Kind::Indent; });
}

/// Its `blocks` are empty unless `rest` starts with such a figure.
FigurePassage passageAt(std::span<Block> rest, const ColumnRoom& room) {
    if (rest.empty() || rest.front().frames.empty() || rest.front().joinsPrevious)
        return {};
    const std::vector<Frame>& frames = rest.front().frames;
    const size_t depth = frames.size() - 1;
    const bool isFree = std::all_of(frames.begin(), frames.end() - 1, [](const Frame& frame) {
        return frame.kind == Frame::Kind::Indent || frame.kind == Frame::Kind::Hidden;
    });
    if (!isFree || frames.back().kind != Frame::Kind::Figure || frames.back().side != Float::None)
        return {};
    FigurePassage passage{.inFigure = article::countInFrame(rest, depth), .depth = depth};
    for (const Block& block : rest.first(passage.inFigure))
        passage.width = std::max(passage.width, block.kind == Block::Kind::Diagram ? room.widthOf(block) : 0);
    size_t end = passage.inFigure;
    for (; end < rest.size() &&
           (isRunningText(rest[end]) || (rest[end].kind == Block::Kind::Paragraph && rest[end].sharedFrames == depth &&
                                         rest[end].frames.size() == depth));
         ++end)
        passage.letters += rest[end].text().size();
    passage.blocks = rest.first(passage.width > 0 ? end : 0);
    return passage;
}

/// Whether it can stand in a cell with its words below it, which must then be few, and about that diagram alone.
bool suitsCell(const FigurePassage& passage) {
    constexpr qsizetype mostLetters = 240;
    const auto isRemark = [&](const Block& block) {
        return block.role == Block::Role::Text && block.frames.size() == passage.depth &&
               passage.depth == block.sharedFrames;
    };
    return !passage.blocks.empty() && passage.letters <= mostLetters &&
           std::ranges::all_of(passage.blocks.subspan(passage.inFigure), isRemark) &&
           !passage.blocks.back().words().endsWith(u':');
}

/// The passages from the start of `rest` that fit side by side.
std::vector<FigurePassage> rowAt(std::span<Block> rest, const ColumnRoom& room) {
    constexpr qreal gap = 1;
    constexpr qreal narrowestCell = 11;
    std::vector<FigurePassage> row;
    qreal widest = narrowestCell;
    for (FigurePassage next = passageAt(rest, room); suitsCell(next); next = passageAt(rest, room)) {
        widest = std::max(widest, next.width + gap);
        const bool isAlike =
            row.empty() || (next.depth == row.front().depth && rest.front().sharedFrames == next.depth);
        if (!isAlike || widest * static_cast<qreal>(row.size() + 1) > room.width - static_cast<qreal>(next.depth))
            break;
        row.push_back(next);
        rest = rest.subspan(next.blocks.size());
    }
    return row;
}

void putInTable(const std::vector<FigurePassage>& row) {
    const size_t depth = row.front().depth;
    for (const FigurePassage& passage : row) {
        for (Block& block : passage.blocks) {
            block.frames.insert(block.frames.begin() + static_cast<qsizetype>(depth),
                                {{.kind = Frame::Kind::Table, .hasEqualColumns = true},
                                 {.kind = Frame::Kind::Row},
                                 {.kind = Frame::Kind::Cell, .number = 1}});
            block.sharedFrames += &block != &passage.blocks.front() ? 3 : &passage != &row.front() ? 2 : 0;
        }
    }
}

void putBesideText(const FigurePassage& passage) {
    for (Block& block : passage.blocks.first(passage.inFigure))
        block.frames[passage.depth].side = Float::Left;
    for (Block& block : passage.blocks.subspan(1))
        block.joinsPrevious = true;
}

} // namespace

article::Article arrangedForPrint(article::Article blocks, const ColumnRoom& room) {
    constexpr qreal narrowestText = 16;
    for (std::span<Block> rest = blocks; !rest.empty();) {
        const std::vector<FigurePassage> row = rowAt(rest, room);
        const FigurePassage passage = passageAt(rest, room);
        size_t taken = std::max<size_t>(passage.blocks.size(), 1);
        if (row.size() > 1) {
            putInTable(row);
            taken = row.back().blocks.data() + row.back().blocks.size() - rest.data();
            for (Block& block : rest.subspan(1, taken - 1))
                block.joinsPrevious = true;
        } else if (passage.letters > 0 && !passage.blocks.empty() && passage.width + narrowestText <= room.width) {
            putBesideText(passage);
        }
        rest = rest.subspan(taken);
    }
    const auto isPlain = [](const Block& block) {
        return block.kind == Block::Kind::Paragraph && block.role == Block::Role::Text && block.frames.empty();
    };
    for (size_t index = 1; room.indentsParagraphs && index < blocks.size(); ++index)
        blocks[index].startsIndented = isPlain(blocks[index]) && isPlain(blocks[index - 1]) &&
                                       blocks[index].runs.front().kind != article::Run::Kind::Stone;
    return blocks;
}

} // namespace boardmark
