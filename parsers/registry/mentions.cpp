#include "parsers/registry/mentions.h"

#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/chess/playing.h"
#include "model/go/notes.h"
#include "model/post/article_reader.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/prose/plain/plain.h"
#include "parsers/registry/dialects.h"

namespace boardmark {
namespace {

/// Notes such as "7 at 1" are moves of the diagram, which edits keep right by themselves.
void blankNotes(MappedParagraph& caption, const go::Diagram& diagram) {
    for (const go::Note& note : go::notesForMoves(diagram)) {
        const QStringView words = note.range.in(diagram.caption);
        if (const qsizetype at = caption.text.lastIndexOf(words); at >= 0)
            caption.text.replace(at, words.size(), QString(words.size(), u'_'));
    }
}

Problem disagreementOf(const Post& post, const Mentions& mentions, int index) {
    const Span& span = post.spans[index];
    const int node = mentions.diagramNodes[index].node;
    const chess::Position& right = mentions.lines.positionOf(node);
    const chess::Position& before = mentions.lines.positionOf(mentions.lines.parentOf(node));
    const Parsed parsed = post.parse(index);
    const auto& diagram = std::get<chess::Diagram>(parsed.diagram);
    const std::vector<Cell> cells = chess::differingSquares(right, chess::Position::of(diagram).value_or(right));
    QStringList squares;
    for (const Cell cell : cells)
        squares += chess::squareText(cell);
    Problem problem{cells.empty() ? TextRange() : parsed.cells[cells.front()], Severity::Warning,
                    Tr::tr("This differs from the position after %1 at %2.")
                        .arg(numberPrefix(before) + mentions.style.textOf(before, mentions.lines.moveOf(node)),
                             squares.join(u", "))};
    const QStringView source = span.range.in(post.text);
    if (const Fitted fitted = fitInPlace(span.reader(), source, showing(diagram, right));
        parsed.editable && fitted.acceptable())
        problem.fix = {Tr::tr("Correct the pieces"), span.reader().patch(source, fitted.diagram)};
    return problem.shifted(span.range.begin);
}

} // namespace

std::vector<MappedParagraph> captionsIn(const Post& post, int index) {
    std::vector<MappedParagraph> paragraphs;
    const Span& span = post.spans[index];
    if (!span.reader().holdsCaptions())
        return paragraphs;
    const Parsed parsed = post.parse(index);
    const auto* go = std::get_if<go::Diagram>(&parsed.diagram);
    const Dialect& dialect =
        go || !span.format->nativeDialect() ? prose::plainDialect() : *span.format->nativeDialect();
    for (const TextRange range : parsed.captions) {
        const TextRange caption = trimmed(post.text, range.shifted(span.range.begin));
        if (caption.empty())
            continue;
        article::Footnotes footnotes;
        const SyntaxTree tree = dialect.parse({caption.in(post.text)});
        for (const article::Block& block :
             article::blocksOf({.tree = tree, .text = caption.in(post.text), .offset = caption.begin}, footnotes)) {
            MappedParagraph& paragraph = paragraphs.emplace_back(block, post.text);
            paragraph.kind = MappedParagraph::Kind::Caption;
            paragraph.diagramsBefore = index + 1;
            if (go)
                blankNotes(paragraph, *go);
        }
    }
    return paragraphs;
}

PostWords wordsOf(const Post& post) {
    PostWords words{.source = post.text, .diagramAt = [post](int index) { return post.parse(index).diagram; }};
    words.gameAt = [post](int index) {
        const Span& span = post.spans[index];
        const auto* games = span.reader().as<EmbeddedGames>();
        return games ? games->gameIn(span.range.in(post.text)) : std::nullopt;
    };
    for (const Span& span : post.spans)
        words.figures.push_back({span.format->game(), span.range.begin});
    std::vector<MappedParagraph>& paragraphs = words.paragraphs;
    for (const article::Block& block : articleOf(post)) {
        if (block.kind == article::Block::Kind::Diagram) {
            words.figures[block.number].isQuoted = block.isIn(article::Frame::Kind::Quote);
            for (MappedParagraph& caption : captionsIn(post, block.number))
                paragraphs.emplace_back(std::move(caption)).isQuoted = words.figures[block.number].isQuoted;
        } else if (!block.runs.empty() && block.kind != article::Block::Kind::Label) {
            MappedParagraph& paragraph = paragraphs.emplace_back(block, post.text);
            paragraph.diagramsBefore = static_cast<int>(
                std::ranges::upper_bound(words.figures, block.runs.front().position, {}, &PostWords::Figure::position) -
                words.figures.begin());
        }
    }
    // Footnotes go back to where they are written.
    std::ranges::stable_sort(paragraphs, {}, [](const MappedParagraph& paragraph) {
        return std::pair(paragraph.diagramsBefore, paragraph.positionOf(0));
    });
    int section = 0;
    auto figure = words.figures.begin();
    for (MappedParagraph& paragraph : paragraphs) {
        for (; figure - words.figures.begin() < paragraph.diagramsBefore; ++figure)
            figure->section = section;
        paragraph.section = section += paragraph.kind == MappedParagraph::Kind::Heading ? 1 : 0;
    }
    for (; figure != words.figures.end(); ++figure)
        figure->section = section;
    return words;
}

Mentions mentionsOf(const Post& post) {
    Mentions mentions = resolveMentions(wordsOf(post));
    for (int index = 0; index < post.count(); ++index) {
        if (mentions.diagramNodes[index].disagrees)
            mentions.problems.push_back(disagreementOf(post, mentions, index));
    }
    std::ranges::stable_sort(mentions.problems, {}, [](const Problem& problem) { return problem.range.begin; });
    return mentions;
}

chess::Diagram showing(const chess::Diagram& diagram, const chess::Position& position) {
    chess::Diagram shown = chess::withPosition(diagram, position);
    const qsizetype stated = diagram.fenFields.split(u' ', Qt::SkipEmptyParts).size();
    shown.fenFields = shown.fenFields.split(u' ').mid(0, stated).join(u' ');
    return shown;
}

} // namespace boardmark
