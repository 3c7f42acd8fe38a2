// Collects words and frames into blocks.
#pragma once

#include "model/post/article.h"

namespace boardmark::article {

/// It keeps tables whole: their blocks are all in cells, and each cell has one.
class BlockBuilder {
public:
    /// White space collapses, except in a block of code.
    void addWords(QStringView words, int position, const TextStyle& style);
    void add(Run run);
    /// Adds what an entity or the like shows.
    void addSymbol(const QString& shown, TextRange source, const TextStyle& style);
    void breakLine(TextRange source);
    /// Puts `text` before the next words, unless they start a line. After a line feed it is the label of a new block.
    void separate(const QString& text, int position, TextStyle style);

    /// Ends the block that is being written. Words after this start a block of that kind.
    void startBlock(Block::Kind kind, int number = 0, Block::Role role = Block::Role::Text);
    /// Adds a block that is complete.
    void add(Block block);
    /// The same, but after the block that is being written.
    void addLater(Block block, std::optional<Frame> around);
    bool isBetweenBlocks() const { return m_block.runs.empty(); }
    Block::Kind kind() const { return m_block.kind; }

    /// False if the nesting is too deep. A label is shown at the top of the frame.
    bool open(Frame frame, const QString& label = {});
    void closeTo(size_t depth);
    const std::vector<Frame>& frames() const { return m_frames; }

    Article finish() &&;

private:
    void push(Block block);
    void enterCell();

    Article m_blocks;
    Block m_block;
    std::vector<Frame> m_frames;
    /// How many of `m_frames` hold the last block.
    size_t m_sharedFrames = 0;
    int m_lastFrame = -1;
    std::vector<std::pair<Block, std::optional<Frame>>> m_later;
    /// What goes before the next word, if one comes.
    std::optional<Run> m_pending;
};

/// Sets `Block::joinsPrevious`.
void markGroups(Article& blocks);

} // namespace boardmark::article
