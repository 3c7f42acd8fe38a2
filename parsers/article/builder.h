// Collects the output of a dialect's reader into blocks, and ensures that every diagram is included.
#pragma once

#include "parsers/article/reading.h"

namespace boardmark::article {

class Builder {
public:
    /// `source` must outlive it.
    Builder(const Source& source, int start);

    const Source& source() const { return m_source; }
    QStringView text() const { return m_source.text; }
    void leaveOutPlaceholders() { m_showsPlaceholders = false; }
    /// The style of the text that is added next.
    TextStyle style;

    /// White space collapses, except in a block of code.
    void add(QStringView words, int position);
    /// Adds a range without interpreting markup, except for its diagrams.
    void addVerbatim(TextRange range);
    void breakLine(int position);
    void addPlaceholder(const QString& name, int position, const std::optional<QString>& link = {});
    /// Separates the cells of a table row, which is laid out as one paragraph.
    void separateCells(int position);
    /// Ends the previous block. Text outside any block starts a paragraph.
    void startBlock(Block::Kind kind, int number = 0);
    void endBlock() { startBlock(Block::Kind::Paragraph); }
    void addRule(int position);
    bool isBetweenBlocks() const { return m_block.runs.empty(); }

    /// A quotation's `title` is its author.
    void open(Frame::Kind kind, int position, const QString& title = {});
    /// Starts an item of the innermost list, or of a new one.
    void openItem(int position, std::optional<int> number = {});
    /// Makes the text that is added next the title of the spoiler that was just opened.
    void startSpoilerTitle();
    /// Closes the innermost frame of that kind, and all within it. `Bullets` stands for any list.
    void close(Frame::Kind kind);
    void closeDownTo(size_t depth);
    const std::vector<Frame>& frames() const { return m_frames; }

    /// The next diagram not yet added, without its quote prefix. An empty range at the end if there is none.
    TextRange nextDiagram() const { return m_nextRange; }
    /// Adds that diagram here, and returns its end.
    int takeDiagram();
    /// Queues the diagrams before `position`, which were inside undisplayed markup, to follow the current block.
    void queueDiagramsBefore(int position);
    /// Records that an edit up to `position` may change this section, as after a failed search for a closing tag.
    void dependOnTextUpTo(int position) { m_section.reach = std::max(m_section.reach, position); }

    Section finish(int end);

private:
    void append(QStringView words, int position, const TextStyle& style);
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
    /// A pending blank, added only if a word follows.
    std::optional<Run> m_blank;
    bool m_showsPlaceholders = true;
};

} // namespace boardmark::article
