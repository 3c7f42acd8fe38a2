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

/// Puts stretches of blocks that follow each other into the cells of one row, at that depth among their frames.
size_t putInRow(const std::vector<std::span<Block>>& cells, size_t depth) {
    size_t count = 0;
    for (const std::span<Block>& cell : cells) {
        for (Block& block : cell) {
            block.frames.insert(block.frames.begin() + static_cast<qsizetype>(depth),
                                {{.kind = Frame::Kind::Table, .hasEqualColumns = true},
                                 {.kind = Frame::Kind::Row},
                                 {.kind = Frame::Kind::Cell, .number = 1}});
            block.joinsPrevious = count++ > 0;
            block.sharedFrames = &block != &cell.front() ? block.sharedFrames + 3
                                 : block.joinsPrevious   ? depth + 2
                                                         : std::min(block.sharedFrames, depth);
        }
    }
    return count;
}

/// The paragraphs from the start of `rest` and the figure that they lead to, among the moves of a game. Empty unless
/// the words are no taller than the figure, and both fit side by side.
std::vector<std::span<Block>> movesAndFigureAt(std::span<Block> rest, const ColumnRoom& room) {
    size_t count = 0;
    qreal lines = 0;
    for (; count < rest.size() && isRunningText(rest[count]) && !rest[count].joinsPrevious &&
           rest[count].role != Block::Role::Byline && lines < room.width;
         ++count)
        lines += 1.4 + static_cast<qreal>(rest[count].text().size()) / room.width;
    const FigurePassage figure = passageAt(rest.subspan(count), room);
    const auto isMoves = [](const Block& block) {
        return block.role == Block::Role::MainLine || block.role == Block::Role::SideLine;
    };
    const bool isAmongMoves = count > 0 && (isMoves(rest[count - 1]) || std::ranges::any_of(figure.blocks, isMoves));
    if (!isAmongMoves || figure.blocks.empty() || 1.3 * lines > figure.width + 3 ||
        2 * (figure.width + 1) > room.width || rest[count].isIn(Frame::Kind::Hidden))
        return {};
    return {rest.first(count), figure.blocks.first(figure.inFigure)};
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
        std::vector<std::span<Block>> cells;
        std::ranges::transform(rowAt(rest, room), std::back_inserter(cells), &FigurePassage::blocks);
        const FigurePassage passage = passageAt(rest, room);
        const bool isAboutNext =
            std::ranges::any_of(passage.blocks, [](const Block& block) { return block.role != Block::Role::Text; });
        size_t taken = std::max<size_t>(passage.inFigure, 1);
        if (cells.size() > 1) {
            taken = putInRow(cells, passage.depth);
            for (Block& block : rest.first(taken))
                block.kind = block.kind == Block::Kind::Paragraph ? Block::Kind::Caption : block.kind;
        } else if (cells = movesAndFigureAt(rest, room); !cells.empty()) {
            taken = putInRow(cells, 0);
        } else if (passage.letters > 0 && !passage.blocks.empty() && !isAboutNext &&
                   passage.width + narrowestText <= room.width) {
            putBesideText(passage);
            taken = passage.blocks.size();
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
