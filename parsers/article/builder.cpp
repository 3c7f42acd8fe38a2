#include "parsers/article/builder.h"

#include "model/post/lines.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::article {
namespace {

constexpr size_t deepestFrames = 24;

bool isList(const Frame& frame) {
    return frame.kind == Frame::Kind::Bullets || frame.kind == Frame::Kind::Numbers;
}

} // namespace

Builder::Builder(const Source& source, int start)
    : m_source(source), m_section{{start, start}}, m_lastFrame(start - 1) {
    for (int after = source.diagramCount; m_next + 1 < after;) {
        const int middle = (m_next + after) / 2;
        (source.diagram(middle).end <= start ? m_next : after) = middle;
    }
    advanceDiagram();
}

void Builder::advanceDiagram() {
    const int size = static_cast<int>(text().size());
    m_nextRange = ++m_next < m_source.diagramCount ? m_source.diagram(m_next) : TextRange{size, size};
    m_nextRange.begin = std::min(prefixFrom(text(), m_nextRange.begin).end, m_nextRange.end);
}

void Builder::append(QStringView words, int position, const TextStyle& style) {
    std::vector<Run>& runs = m_block.runs;
    if (!runs.empty() && !style.placeholder && words != u"\n" && runs.back().text != u"\n" &&
        runs.back().style == style && runs.back().position + runs.back().text.size() == position)
        runs.back().text += words;
    else
        runs.push_back({words.toString(), style, position});
}

void Builder::add(QStringView words, int position) {
    if (m_block.kind == Block::Kind::Code)
        return append(withLineFeeds(words.toString()), position, {.code = true});
    const auto isBlankOrControl = [](QChar character) { return character.unicode() <= u' '; };
    for (const QChar* at = words.begin(); at != words.end();) {
        const int place = position + static_cast<int>(at - words.begin());
        const QChar* end = std::find_if(at, words.end(), isBlankOrControl);
        if (end == at && !m_blank && !isBetweenBlocks() && m_block.runs.back().text != u"\n")
            m_blank = {QStringLiteral(" "), style, place};
        if (const std::optional<Run> blank = end == at ? std::nullopt : std::exchange(m_blank, std::nullopt))
            append(blank->text, blank->position, blank->style);
        if (end != at)
            append({at, end}, place, style);
        at = end == at ? at + 1 : end;
    }
}

void Builder::addVerbatim(TextRange range) {
    queueDiagramsBefore(range.begin);
    while (range.begin < range.end) {
        const int stop = std::min(range.end, nextDiagram().begin);
        add(TextRange{range.begin, stop}.in(text()), range.begin);
        range.begin = stop < range.end ? takeDiagram() : stop;
    }
}

void Builder::breakLine(int position) {
    m_blank.reset();
    if (!isBetweenBlocks())
        append(u"\n", position, {});
}

void Builder::addPlaceholder(const QString& name, int position, const std::optional<QString>& link) {
    constexpr int longest = 28;
    if (!m_showsPlaceholders)
        return;
    if (const std::optional<Run> blank = std::exchange(m_blank, std::nullopt))
        append(blank->text, blank->position, {});
    const QString words = name.simplified();
    // The no-break spaces make room for the chip's rounded ends.
    append(u'\u00a0' + (words.size() > longest ? words.first(longest) + u'…' : words) + u'\u00a0', position,
           {.placeholder = true, .link = link});
}

void Builder::separateCells(int position) {
    m_blank.reset();
    if (!isBetweenBlocks())
        m_blank = {QStringLiteral("  ·  "), {}, position};
}

void Builder::push(Block block) {
    const Block* previous = m_section.blocks.empty() ? nullptr : &m_section.blocks.back();
    block.frames = m_frames;
    block.position = std::max(block.position, previous ? previous->position + 1 : m_section.range.begin);
    if (previous) {
        block.sharedFrames =
            std::mismatch(m_frames.begin(), m_frames.end(), previous->frames.begin(), previous->frames.end()).first -
            m_frames.begin();
    }
    m_section.blocks.push_back(std::move(block));
}

void Builder::startBlock(Block::Kind kind, int number) {
    Block block = std::exchange(m_block, {.kind = kind, .number = number});
    m_blank.reset();
    std::vector<Run>& runs = block.runs;
    while (!runs.empty() && runs.back().text.trimmed().isEmpty())
        runs.pop_back();
    if (!runs.empty()) {
        while (runs.back().text.endsWith(u'\n'))
            runs.back().text.chop(1);
        for (; runs.front().text.startsWith(u'\n'); ++runs.front().position)
            runs.front().text.remove(0, 1);
        block.position = runs.front().position;
        push(std::move(block));
    }
    for (Block& diagram : std::exchange(m_passed, {}))
        push(std::move(diagram));
}

void Builder::addRule(int position) {
    endBlock();
    push({.kind = Block::Kind::Rule, .position = position});
}

void Builder::open(Frame::Kind kind, int position, const QString& title) {
    endBlock();
    if (m_frames.size() >= deepestFrames)
        return;
    m_lastFrame = std::max(position, m_lastFrame + 1);
    m_frames.push_back({kind, m_lastFrame});
    QString label = title.simplified();
    if (kind == Frame::Kind::Hidden && label.isEmpty())
        label = Tr::tr("Hidden");
    else if (kind == Frame::Kind::Quote && !label.isEmpty())
        label = Tr::tr("%1 wrote:").arg(label);
    if (!label.isEmpty())
        push({.kind = Block::Kind::Label, .position = position, .runs = {{label, {}, position}}});
}

void Builder::openItem(int position, std::optional<int> number) {
    const auto list = std::find_if(m_frames.rbegin(), m_frames.rend(), isList);
    int previous = 0;
    if (list == m_frames.rend()) {
        open(Frame::Kind::Bullets, position);
    } else {
        previous = list == m_frames.rbegin() ? 0 : list[-1].number;
        closeDownTo(m_frames.rend() - list);
    }
    const bool numbered = m_frames.back().kind == Frame::Kind::Numbers;
    open(Frame::Kind::Item, position);
    if (m_frames.back().kind == Frame::Kind::Item)
        m_frames.back().number = numbered ? number.value_or(previous + 1) : 0;
}

void Builder::startSpoilerTitle() {
    if (!isBetweenBlocks() || m_section.blocks.empty() || !m_section.blocks.back().isSpoilerTitle() ||
        m_section.blocks.back().frames != m_frames)
        return;
    m_section.blocks.pop_back();
    m_block = {.kind = Block::Kind::Label};
}

void Builder::close(Frame::Kind kind) {
    const auto frame = std::find_if(m_frames.rbegin(), m_frames.rend(), [&](const Frame& open) {
        return open.kind == kind || (kind == Frame::Kind::Bullets && isList(open));
    });
    if (frame != m_frames.rend())
        closeDownTo(m_frames.rend() - frame - 1);
}

void Builder::closeDownTo(size_t depth) {
    if (depth >= m_frames.size())
        return;
    endBlock();
    m_frames.resize(depth);
}

int Builder::takeDiagram() {
    const int end = m_nextRange.end;
    const Block::Kind kind = m_block.kind;
    queueDiagramsBefore(m_nextRange.begin + 1);
    startBlock(kind == Block::Kind::Code ? kind : Block::Kind::Paragraph);
    return end;
}

void Builder::queueDiagramsBefore(int position) {
    for (; m_next < m_source.diagramCount && m_nextRange.begin < position; advanceDiagram()) {
        m_passed.push_back({.kind = Block::Kind::Diagram, .position = m_nextRange.begin, .number = m_next});
        m_section.range.end = std::max(m_section.range.end, m_nextRange.end);
    }
}

Section Builder::finish(int end) {
    // Where a section ends can depend on the lines just after it.
    constexpr int nextLines = 400;
    queueDiagramsBefore(end);
    endBlock();
    m_section.range.end = std::max(m_section.range.end, end);
    dependOnTextUpTo(m_section.range.end + nextLines);
    return std::move(m_section);
}

} // namespace boardmark::article
