#include "views/publish/pdf/page_pieces.h"

#include "views/publish/pdf/arrangement.h"
#include "views/publish/post/prepared_blocks.h"

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

std::span<const Block> firstGroupOf(std::span<const Block> blocks) {
    return blocks.first(article::countInGroup(blocks));
}

bool leadsOn(const Block& block, const Block& next) {
    const bool leadsToFigure = next.isIn(Frame::Kind::Figure) && block.role == Block::Role::MainLine;
    return block.kind == Block::Kind::Heading || block.kind == Block::Kind::Label ||
           block.role == Block::Role::Byline || leadsToFigure || block.words().endsWith(u':');
}

ArticleDiagrams diagramsFor(const WholePost& post) {
    return {[&post](int index) { return post.diagrams.at(index).diagram; }};
}

void setUp(ArticleRenderer& renderer, const WholePost& post, const PostOptions& options, qreal points) {
    const PageGeometry page = options.geometry();
    const ImageOptions& image = options.image;
    const qreal unit = page.fontSize / PagePieces::em;
    const qreal pixelsPerUnit = paperPixels(1000 * unit * millimetresPerPoint) / 1000.0;
    renderer.setStyle({.width = points / unit,
                       .fontSize = PagePieces::em,
                       .family = options.textFont(),
                       .isPrinted = true,
                       .diagramScale = printedDiagramScale,
                       .ratio = pixelsPerUnit,
                       .text = Qt::black,
                       .link = Qt::black,
                       .tallestFigure = page.textSize().height() / unit - 6 * PagePieces::em,
                       .captions = false,
                       .coordinates = image.coordinates,
                       .shortNumbers = image.shortNumbers,
                       .chess = image.chess,
                       .cell = paperPixels(image.cellMillimetres),
                       .captionSize = paperPixels(image.captionPoints * millimetresPerPoint),
                       .captionFamily = image.captionFamily},
                      image.style);
    renderer.setPictures(post.pictures);
}

/// Neither the first nor the last line of a paragraph stands alone.
void addLineParts(std::vector<GroupPart>& parts, const PlacedBlock& placed) {
    const int lines = placed.text ? placed.text->lineCount() : 0;
    const qreal top = placed.rect.top();
    if (lines < 4)
        return parts.push_back({top, placed.rect.bottom()});
    const auto middleAbove = [&](int line) {
        return top +
               (placed.text->lineAt(line - 1).rect().center().y() + placed.text->lineAt(line).rect().center().y()) / 2;
    };
    for (int line = 1; line + 1 < lines; ++line)
        parts.push_back(
            {line == 1 ? top : middleAbove(line), line + 2 == lines ? placed.rect.bottom() : middleAbove(line + 1)});
}

std::vector<GroupPart> mergedParts(std::vector<GroupPart> parts) {
    std::ranges::sort(parts, {}, &GroupPart::from);
    std::vector<GroupPart> merged;
    for (const GroupPart part : parts) {
        if (!merged.empty() && part.from < merged.back().to)
            merged.back().to = std::max(merged.back().to, part.to);
        else
            merged.push_back(part);
    }
    return merged;
}

} // namespace

PagePieces::PagePieces(const WholePost& post, const PostOptions& options)
    : m_column(diagramsFor(post)), m_wide(diagramsFor(post)), m_hasColumns(options.geometry().columns > 1),
      m_height(options.geometry().textSize().height() / options.geometry().fontSize * em),
      m_blocks(preparedBlocks(post, options)) {
    setUp(m_column, post, options, options.geometry().columnWidth());
    setUp(m_wide, post, options, options.geometry().textSize().width());
    takeFootnotesOut();
    m_blocks = arrangedForPrint(std::move(m_blocks),
                                {m_column.style().width / em,
                                 [this](const Block& block) { return m_column.naturalWidthOf(block) / em; },
                                 options.layout->indentsParagraphs});
    m_rest = m_blocks;
}

void PagePieces::takeFootnotesOut() {
    // Print shows a mark as its number alone, and a comma between two.
    for (Block& block : m_blocks) {
        for (size_t index = 0; index < block.runs.size(); ++index) {
            const bool isFollowed = index + 1 < block.runs.size() && block.runs[index + 1].kind == Run::Kind::Footnote;
            if (Run& run = block.runs[index]; run.kind == Run::Kind::Footnote)
                run.text = run.text.sliced(1).chopped(1) + (isFollowed ? "," : "");
        }
    }
    const auto first =
        std::ranges::find_if(m_blocks, [](const Block& block) { return block.isIn(Frame::Kind::Footnotes); });
    if (first == m_blocks.end())
        return;
    for (Block& block : std::span(first, m_blocks.end())) {
        const QString number = QString::number(block.frames[1].number);
        article::Article& note = m_footnotes[number];
        block.frames.erase(block.frames.begin() + 1);
        block.sharedFrames = note.empty() ? 1 : block.sharedFrames - 1;
        block.joinsPrevious = !note.empty();
        if (note.empty()) {
            m_unplacedFootnotes += number;
            block.runs.insert(block.runs.begin(), {number + u' ', {.script = article::TextStyle::Script::Raised}});
        }
        note.push_back(std::move(block));
    }
    // With the rule above them.
    m_blocks.erase(first - 1, m_blocks.end());
}

const PagePiece* PagePieces::at(size_t index) {
    while (index >= m_pieces.size() && (!m_rest.empty() || !m_unplacedFootnotes.isEmpty())) {
        if (m_rest.empty())
            m_rest = m_footnotes[m_unplacedFootnotes.takeFirst()];
        addGroup();
    }
    return index < m_pieces.size() ? &m_pieces[index] : nullptr;
}

void PagePieces::removeFirst(size_t count) {
    m_pieces.erase(m_pieces.begin(), m_pieces.begin() + static_cast<qsizetype>(count));
}

bool PagePieces::needsAllColumns(Group group) {
    const auto isFixedTable = [](const Frame& frame) {
        return frame.kind == Frame::Kind::Table && frame.side == Float::None;
    };
    return !group.empty() && !group.front().frames.empty() && isFixedTable(group.front().frames.front()) &&
           m_column.layOut(group)->isSqueezed;
}

void PagePieces::addGroup() {
    const Group blocks = firstGroupOf(m_rest);
    m_rest = m_rest.subspan(blocks.size());
    const bool keepsWithNext = !m_rest.empty() && leadsOn(blocks.back(), m_rest.front());
    const bool isTitle =
        m_blocks.size() > 1 && m_blocks[0].kind == Block::Kind::Heading && m_blocks[0].number == 1 &&
        (blocks.data() == &m_blocks[0] || (blocks.data() == &m_blocks[1] && m_blocks[1].role == Block::Role::Byline));
    SetGroup group{blocks,
                   {},
                   m_hasColumns && (isTitle || needsAllColumns(blocks) ||
                                    (keepsWithNext && needsAllColumns(firstGroupOf(m_rest))))};
    group.layout = rendererOf(group).layOut(blocks);
    qreal previous = -group.layout->gap - m_slack;
    for (const GroupPart part : partsOf(group))
        m_pieces.push_back(
            {group, part, part.from - std::exchange(previous, part.to), false, takeFootnotesOf(group, part)});
    m_pieces.back().keepsWithNext = keepsWithNext;
    m_slack = group.layout->height - previous;
}

std::vector<GroupPart> PagePieces::partsOf(const SetGroup& group) const {
    const GroupLayout& layout = *group.layout;
    std::vector<GroupPart> parts;
    for (size_t index = 0; index < layout.blocks.size(); ++index) {
        const Block& block = group.blocks[layout.blocks[index].index];
        const size_t first = parts.size();
        addLineParts(parts, layout.blocks[index]);
        // A figure stays whole, and a heading with what follows it.
        const bool isInFigure = !block.frames.empty() && block.frames.back().kind == Frame::Kind::Figure &&
                                block.sharedFrames == block.frames.size();
        if (index > 0 && (isInFigure || group.blocks[layout.blocks[index - 1].index].kind == Block::Kind::Heading))
            parts[first].from = std::min(parts[first].from, layout.blocks[index - 1].rect.bottom() - 1);
    }
    for (const Ornament& ornament : layout.ornaments) {
        const bool isShort = ornament.kind != Ornament::Kind::Bar && ornament.rect.height() < m_height / 4;
        // A table's header is not left alone at the foot of a column.
        if (isShort && ornament.kind != Ornament::Kind::ItemLabel)
            parts.push_back({ornament.rect.top(),
                             ornament.rect.bottom() +
                                 (ornament.kind == Ornament::Kind::Shade && ornament.rect.top() == 0 ? 1 : 0)});
    }
    const Block& first = group.blocks.front();
    if (std::ranges::any_of(first.frames, &Frame::hasEqualColumns) ||
        (first.isIn(Frame::Kind::Table) && layout.height < m_height / 3))
        parts.push_back({0, layout.height});
    // Text whose lines never line up with those beside it is cut anywhere but through a picture.
    std::vector<GroupPart> fitting;
    for (GroupPart part : mergedParts(std::move(parts))) {
        for (qreal cut = part.from + 2 * em; part.to - part.from > m_height * 0.95 && cut < part.to; cut += 2 * em) {
            const auto isCut = [&](const PlacedBlock& placed) {
                return !placed.text && placed.rect.top() - 3 * em < cut && cut < placed.rect.bottom() + 3 * em;
            };
            if (std::ranges::none_of(layout.blocks, isCut) || cut - part.from > m_height - 2 * em)
                fitting.push_back({std::exchange(part.from, cut), cut});
        }
        fitting.push_back(part);
    }
    return fitting.empty() ? std::vector<GroupPart>{{0, layout.height}} : fitting;
}

std::vector<SetGroup> PagePieces::takeFootnotesOf(const SetGroup& group, GroupPart part) {
    std::vector<SetGroup> notes;
    qreal room = std::min(m_height / 2, m_height - (part.to - part.from) - 2 * em);
    for (const PlacedBlock& placed :
         m_unplacedFootnotes.isEmpty() ? std::span<const PlacedBlock>() : group.layout->blocks) {
        int offset = 0;
        for (const Run& run : placed.text ? std::span(group.blocks[placed.index].runs) : std::span<const Run>()) {
            const int start = std::exchange(offset, offset + static_cast<int>(run.text.size()));
            if (run.kind != Run::Kind::Footnote)
                continue;
            const qreal y = placed.rect.top() + placed.text->lineForTextPosition(start).rect().center().y();
            const QString number = run.text.section(u',', 0, 0);
            if (y < part.from || y >= part.to || !m_unplacedFootnotes.contains(number))
                continue;
            const SetGroup note{m_footnotes[number], rendererOf(group).layOut(m_footnotes[number]), group.isWide};
            if (note.layout->height <= room) {
                room -= note.layout->height;
                notes.push_back(note);
                m_unplacedFootnotes.removeOne(number);
            }
        }
    }
    return notes;
}

} // namespace boardmark
