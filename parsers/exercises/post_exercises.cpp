#include "parsers/exercises/post_exercises.h"

#include "model/exercises/grouping.h"
#include "model/exercises/question.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/post/footnotes.h"
#include "model/text/tr.h"
#include "model/tree/post_tree.h"
#include "parsers/api/capabilities.h"
#include "parsers/exercises/record_exercises.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

#include <QHash>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using exercises::Part;

Words wordsIn(MappedParagraph paragraph, bool isInPost) {
    const TextRange all{0, static_cast<int>(paragraph.text.size())};
    return {std::make_shared<const MappedParagraph>(std::move(paragraph)), all, isInPost};
}

Part partAt(const Block& block) {
    Part part{.range = {block.position, block.position}};
    for (size_t depth = 0; depth < block.frames.size(); ++depth) {
        const Frame& frame = block.frames[depth];
        if (frame.kind == Frame::Kind::Hidden)
            part.hidden.push_back(frame.position);
        else if (frame.kind == Frame::Kind::Cell || frame.kind == Frame::Kind::Item ||
                 frame.kind == Frame::Kind::Figure)
            part.unit = frame.position;
        if (frame.kind == Frame::Kind::Item && frame.counter == '1' && depth >= block.sharedFrames)
            part.itemNumber = frame.number;
    }
    return part;
}

/// Where diagrams stand side by side in a table, puts each with the words above and below it, as if in one cell.
void readByColumns(std::span<Block> table, size_t depth) {
    std::vector<article::TableCell> cells = article::cellsOf(table, depth);
    std::map<int, int> diagramsInRow;
    for (const article::TableCell& cell : cells) {
        if (std::ranges::count(cell.blocks, Block::Kind::Diagram, &Block::kind) > 0)
            ++diagramsInRow[cell.row];
    }
    if (std::ranges::none_of(diagramsInRow, [](const auto& row) { return row.second > 1; }))
        return;
    const auto placeOf = [&](const article::TableCell& cell) {
        const auto below = diagramsInRow.upper_bound(cell.row);
        return std::pair((below == diagramsInRow.begin() ? below : std::prev(below))->first, cell.column);
    };
    std::ranges::stable_sort(cells, {}, placeOf);
    std::map<std::pair<int, int>, int> units;
    std::vector<Block> sorted;
    for (const article::TableCell& cell : cells) {
        const int unit = units.try_emplace(placeOf(cell), cell.frame.position).first->second;
        for (Block block : cell.blocks) {
            std::ranges::find(block.frames, cell.frame)->position = unit;
            sorted.push_back(std::move(block));
        }
    }
    if (sorted.size() == table.size())
        std::ranges::move(sorted, table.begin());
}

article::Article blocksInReadingOrder(const Post& post) {
    article::Article blocks = articleOf(post);
    for (std::span<Block> rest = blocks; !rest.empty();) {
        const std::vector<Frame>& frames = rest.front().frames;
        const size_t depth = std::ranges::find(frames, Frame::Kind::Table, &Frame::kind) - frames.begin();
        const size_t count = depth < frames.size() ? article::countInFrame(rest, depth) : 1;
        if (count > 1)
            readByColumns(rest.first(count), depth);
        rest = rest.subspan(count);
    }
    return blocks;
}

QHash<QString, QStringList> footnotesByMark(const article::Article& blocks) {
    QHash<QString, QStringList> footnotes;
    for (const Block& block : blocks) {
        if (block.isIn(Frame::Kind::Footnotes))
            footnotes[article::footnoteMark(block.frames[1].number)] += block.words();
    }
    return footnotes;
}

class PartReader {
public:
    explicit PartReader(const Post& post) : m_post(post) {
        if (std::ranges::any_of(post.spans, [](const Span& span) { return span.format->game() == Game::Chess; }))
            m_chessTree = mentionsOf(post).chessDiagrams;
    }

    exercises::Parts run() && {
        const article::Article blocks = blocksInReadingOrder(m_post);
        QHash<QString, QStringList> footnotes = footnotesByMark(blocks);
        for (const Block& block : blocks) {
            Part part = partAt(block);
            if (block.kind == Block::Kind::Diagram) {
                takeDiagram(block.number, std::move(part));
            } else if (block.kind == Block::Kind::Rule) {
                part.kind = Part::Kind::Rule;
                m_parts.push_back(std::move(part));
            } else if (isProse(block)) {
                part.kind = block.kind == Block::Kind::Heading ? Part::Kind::Heading
                            : block.kind == Block::Kind::Label ? Part::Kind::Title
                                                               : Part::Kind::Prose;
                part.level = block.kind == Block::Kind::Heading ? block.number : 0;
                addText(m_parts, wordsIn({block, m_post.text}, block.takesCaret()), part);
            }
            for (const article::Run& run : block.runs) {
                if (run.kind == article::Run::Kind::Footnote && !m_parts.empty())
                    m_parts.back().footnotes += footnotes.take(run.text);
            }
        }
        return std::move(m_parts);
    }

private:
    /// A game's text is read from its record, and a hidden part without a title is given one for the page alone.
    static bool isProse(const Block& block) {
        if (block.kind == Block::Kind::Label)
            return block.isSpoilerTitle() && (block.takesCaret() || block.text() != Tr::tr("Hidden"));
        return !block.isGame && block.kind != Block::Kind::Picture && !block.isIn(Frame::Kind::Footnotes);
    }

    void takeDiagram(int index, Part part) {
        const Span& span = m_post.spans[index];
        const Diagram diagram = m_post.parse(index).diagram;
        while (m_tree.count() <= index)
            m_tree.append(historyOf(m_tree.count() == index ? diagram : m_post.parse(m_tree.count()).diagram));
        const MoveTree& tree = gameOf(diagram) == Game::Chess ? m_chessTree : m_tree;
        part.index = index;
        part.range = markupRangeOf(m_post, index);
        part.link = tree.parentLinkOf(index);
        part.isFollowUp = tree.previousOf(index).has_value();
        if (takeRecord(span, diagram, part))
            return;

        const Puzzle puzzle = puzzleIn(*span.format, span.range.in(m_post.text));
        const Part caption{.kind = Part::Kind::Caption, .range = part.range, .hidden = part.hidden, .unit = part.unit};
        std::vector<MappedParagraph> captions = captionsIn(m_post, index);
        const bool isMapped = !captions.empty() && withoutCaptions(diagram) == withCaption(diagram, {});
        part.name = puzzle.name;
        addDiagram(m_parts, diagram, part, !isMapped);
        for (MappedParagraph& paragraph : isMapped ? std::span(captions) : std::span<MappedParagraph>())
            addText(m_parts, wordsIn(std::move(paragraph), true), caption);
        addText(m_parts, Words::plain(puzzle.question), caption);
        addText(m_parts,
                Words::plain(puzzle.solution.isEmpty() ? QString() : Tr::tr("Solution") + ": " + puzzle.solution),
                caption);
    }

    /// A diagram's source may be a whole record, with more than the diagram shows.
    bool takeRecord(const Span& span, const Diagram& diagram, const Part& part) {
        const QStringView source = span.range.in(m_post.text);
        const QString text = recordIn(*span.format, source);
        if (text.isEmpty() || (moveCount(diagram) > 0 && !hasVariations(*span.format, source)))
            return false;
        const Result<Input> input = classifyText(text);
        exercises::Parts parts = input && input->record ? problemPartsOf(*input->record, {}, {}) : exercises::Parts();
        for (Part& own : parts) {
            if (own.kind == Part::Kind::Diagram) {
                own.index = part.index;
                own.link = part.link;
            }
            for (AnswerLine& line : own.lines)
                line.source = AnswerLine::none;
            own.range = part.range;
            own.hidden = part.hidden;
            own.unit = part.unit;
            m_parts.push_back(std::move(own));
        }
        return !parts.empty();
    }

    const Post& m_post;
    PostTree m_tree;
    MoveTree m_chessTree;
    exercises::Parts m_parts;
};

} // namespace

std::vector<exercises::ProblemPassage> problemPassagesIn(const Post& post) {
    return passagesOf(PartReader(post).run());
}

std::vector<Exercise> exercisesIn(const Post& post) {
    std::vector<Exercise> all;
    for (const exercises::ProblemPassage& passage : problemPassagesIn(post))
        all.push_back(exerciseOf(passage));
    return all;
}

std::vector<Exercise> exercisesIn(const Post& post, const Selection& chosen) {
    const auto isChosen = [&](const Part& part) {
        return std::binary_search(chosen.begin(), chosen.end(), part.index);
    };
    std::vector<Exercise> some;
    for (const exercises::ProblemPassage& passage : problemPassagesIn(post)) {
        if (std::ranges::any_of(passage.parts, isChosen))
            some.push_back(exerciseOf(passage));
    }
    return some;
}

Exercise exerciseOf(const Diagram& diagram, int index) {
    exercises::ProblemPassage passage;
    addDiagram(passage.parts, diagram, {.index = index}, true);
    return exerciseOf(passage);
}

} // namespace boardmark
