#include "model/post/block_builder.h"

#include <algorithm>

namespace boardmark::article {
namespace {

constexpr size_t deepestFrames = 24;

/// The outermost frame that is laid out as a whole.
std::optional<size_t> outermostBox(const Block& block) {
    const auto box = std::ranges::find_if(block.frames, [](const Frame& frame) {
        return frame.kind == Frame::Kind::Table || frame.kind == Frame::Kind::Figure;
    });
    return box == block.frames.end() ? std::nullopt : std::optional<size_t>(box - block.frames.begin());
}

} // namespace

void BlockBuilder::add(Run run) {
    if (std::optional<Run> pending = std::exchange(m_pending, std::nullopt)) {
        if (pending->text.startsWith(u'\n')) {
            startBlock(m_block.kind, m_block.number);
            m_block.isArgument = true;
        }
        const bool startsLine = isBetweenBlocks() || m_block.runs.back().text == u"\n";
        pending->text = pending->text.startsWith(u'\n') ? pending->text.sliced(1)
                        : startsLine                    ? QString()
                                                        : pending->text;
        if (!pending->text.isEmpty())
            add(std::move(*pending));
    }
    Run* last = m_block.runs.empty() ? nullptr : &m_block.runs.back();
    if (last && run.kind == Run::Kind::Words && last->kind == run.kind && run.text != u"\n" && last->text != u"\n" &&
        !last->sourceLength && !run.sourceLength && last->style == run.style &&
        last->position + last->text.size() == run.position)
        last->text += run.text;
    else
        m_block.runs.push_back(std::move(run));
}

void BlockBuilder::addWords(QStringView words, int position, const TextStyle& style) {
    if (m_block.kind == Block::Kind::Code)
        return add({withLineFeeds(words.toString()), {.code = true}, position});
    const auto isBlankAt = [&](qsizetype at) { return at == words.size() || words[at].unicode() <= u' '; };
    for (qsizetype at = 0, end = 0; at < words.size(); at = std::max(end, at + 1)) {
        // Single spaces stay inside a run.
        for (end = at;
             !isBlankAt(end) || (end > at && end < words.size() && words[end] == u' ' && !isBlankAt(end + 1));)
            ++end;
        if (end > at)
            add({words.sliced(at, end - at).toString(), style, position + static_cast<int>(at)});
        else if (!m_pending)
            m_pending = {QStringLiteral(" "), style, position + static_cast<int>(at)};
    }
}

void BlockBuilder::addSymbol(const QString& shown, TextRange source, const TextStyle& style) {
    if (shown.trimmed().isEmpty() || m_block.kind == Block::Kind::Code)
        addWords(shown, source.begin, style);
    else
        add({shown, style, source.begin, Run::Kind::Words, source.length()});
}

void BlockBuilder::breakLine(TextRange source) {
    m_pending.reset();
    if (!isBetweenBlocks())
        add({QStringLiteral("\n"), {}, source.begin, Run::Kind::Words, source.length()});
}

void BlockBuilder::separate(const QString& text, int position, TextStyle style) {
    style.bold = style.bold || text.startsWith(u'\n');
    if (!text.isEmpty())
        m_pending = {text, style, position, Run::Kind::Words, 0};
}

void BlockBuilder::enterCell() {
    if (!m_frames.empty() && m_frames.back().kind == Frame::Kind::Table)
        m_frames.push_back({.kind = Frame::Kind::Row, .position = ++m_lastFrame});
    if (!m_frames.empty() && m_frames.back().kind == Frame::Kind::Row)
        m_frames.push_back({.kind = Frame::Kind::Cell, .position = ++m_lastFrame, .number = 1});
}

void BlockBuilder::push(Block block) {
    enterCell();
    block.frames = m_frames;
    block.sharedFrames = std::exchange(m_sharedFrames, m_frames.size());
    block.position = m_blocks.empty() ? block.position : std::max(block.position, m_blocks.back().position + 1);
    m_blocks.push_back(std::move(block));
}

void BlockBuilder::startBlock(Block::Kind kind, int number, Block::Role role) {
    Block block = std::exchange(m_block, {.kind = kind, .number = number, .role = role});
    if (m_pending && !m_pending->text.startsWith(u'\n'))
        m_pending.reset();
    std::vector<Run>& runs = block.runs;
    while (!runs.empty() && runs.back().text.trimmed().isEmpty() && runs.back().kind != Run::Kind::Caret)
        runs.pop_back();
    if (!runs.empty()) {
        while (runs.back().text.endsWith(u'\n'))
            runs.back().text.chop(1);
        for (; runs.front().text.startsWith(u'\n'); ++runs.front().position)
            runs.front().text.remove(0, 1);
        block.position = runs.front().position;
        push(std::move(block));
    }
    for (auto& [later, around] : std::exchange(m_later, {})) {
        const size_t depth = m_frames.size();
        if (around)
            open(*around);
        push(std::move(later));
        closeTo(around ? depth : m_frames.size());
    }
}

void BlockBuilder::add(Block block) {
    startBlock(m_block.kind, m_block.number);
    m_pending.reset();
    push(std::move(block));
}

void BlockBuilder::addLater(Block block, std::optional<Frame> around) {
    m_later.emplace_back(std::move(block), around);
}

bool BlockBuilder::open(Frame frame, const QString& label) {
    startBlock(m_block.kind, m_block.number);
    const auto isDirectlyIn = [&](Frame::Kind kind) { return !m_frames.empty() && m_frames.back().kind == kind; };
    if (frame.kind == Frame::Kind::Row    ? !isDirectlyIn(Frame::Kind::Table)
        : frame.kind == Frame::Kind::Cell ? !isDirectlyIn(Frame::Kind::Row)
                                          : m_frames.size() >= deepestFrames)
        return false;
    if (frame.kind != Frame::Kind::Row && frame.kind != Frame::Kind::Cell)
        enterCell();
    const int position = frame.position;
    m_lastFrame = frame.position = std::max(position, m_lastFrame + 1);
    m_frames.push_back(frame);
    if (!label.isEmpty())
        push({.kind = Block::Kind::Label, .position = position, .runs = {{label, {}, position, Run::Kind::Words, 0}}});
    return true;
}

void BlockBuilder::closeTo(size_t depth) {
    if (depth < m_frames.size())
        startBlock(m_block.kind, m_block.number);
    for (; m_frames.size() > depth; m_frames.pop_back()) {
        const Frame& frame = m_frames.back();
        if (m_sharedFrames < m_frames.size() && (frame.kind == Frame::Kind::Cell || frame.kind == Frame::Kind::Item))
            push({.position = frame.position});
        m_sharedFrames = std::min(m_sharedFrames, m_frames.size() - 1);
    }
}

Article BlockBuilder::finish() && {
    closeTo(0);
    startBlock(Block::Kind::Paragraph);
    return std::move(m_blocks);
}

void markGroups(Article& blocks) {
    // More blocks than this are taller than any figure.
    constexpr int mostBeside = 30;
    int room = 0;
    for (Block& block : blocks) {
        const std::optional<size_t> box = outermostBox(block);
        if (box && block.sharedFrames > *box) {
            block.joinsPrevious = true;
        } else if (box && block.frames[*box].side != Float::None) {
            block.joinsPrevious = std::exchange(room, mostBeside) == mostBeside;
        } else {
            // Wikis often put a figure just above the heading of its section.
            room = block.kind == Block::Kind::Heading && room < mostBeside ? 0 : room;
            block.joinsPrevious = room-- > 0;
        }
    }
}

} // namespace boardmark::article
