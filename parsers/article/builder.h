// Gathers what the reader of a dialect finds into blocks, and sees to it that no diagram is left out.
#pragma once

#include "parsers/article/reading.h"

namespace boardmark::article {

class Builder {
public:
    /// `source` must outlive it.
    Builder(const Source& source, int start);

    const Source& source() const { return m_source; }
    QStringView text() const { return m_source.text; }
    void leaveOutChips() { m_showsChips = false; }
    /// That of the words to come.
    Look look;

    /// White space collapses, except in a block of code.
    void add(QStringView words, int position);
    /// A range as it is written, apart from its diagrams.
    void addVerbatim(TextRange range);
    void breakLine(int position);
    void addChip(const QString& name, int position, const std::optional<QString>& link = {});
    /// Parts the cells of a table's row, which is set as one paragraph.
    void partCells(int position);
    /// Ends the block before. Words outside any block start a paragraph.
    void startBlock(Block::Kind kind, int number = 0);
    void endBlock() { startBlock(Block::Kind::Paragraph); }
    void addRule(int position);
    bool isBetweenBlocks() const { return m_block.runs.empty(); }

    /// A quotation's `title` is its author.
    void open(Frame::Kind kind, int position, const QString& title = {});
    /// Starts an item of the innermost list, or of a new one.
    void openItem(int position, std::optional<int> number = {});
    /// The words to come replace the title of the hidden part that has just opened.
    void retitle();
    /// Closes the innermost frame of that kind, and all within it. `Bullets` stands for any list.
    void close(Frame::Kind kind);
    void closeDownTo(size_t depth);
    const std::vector<Frame>& frames() const { return m_frames; }

    /// The next diagram that is not yet placed, without the quoting before it. Empty, at the end, if there is none.
    TextRange nextDiagram() const { return m_nextRange; }
    /// Places it here, and returns its end.
    int takeDiagram();
    /// The diagrams before `position` stood in markup that is not shown. They follow the current block.
    void passDiagrams(int position);
    /// A search for the end of some markup failed, so text up to `position` may change this section.
    void noteReach(int position) { m_section.reach = std::max(m_section.reach, position); }

    Section finish(int end);

private:
    void append(QStringView words, int position, const Look& style);
    void push(Block block);
    void advanceDiagram();

    const Source& m_source;
    Section m_section;
    Block m_block;
    std::vector<Frame> m_frames;
    int m_lastFrame = -1;
    int m_next = -1;
    TextRange m_nextRange;
    std::vector<Block> m_passed;
    /// A blank that waits for a word to follow it.
    std::optional<Run> m_blank;
    bool m_showsChips = true;
};

} // namespace boardmark::article
