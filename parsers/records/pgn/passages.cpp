#include "parsers/records/pgn/passages.h"

#include "model/text/tr.h"
#include "parsers/notation/pgn/comments.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

/// Walks one variation, and writes it as diagrams and paragraphs.
class PassageWriter {
public:
    PassageWriter(Excerpt& excerpt, const PlayableGame& game, const RecordSelection& selection)
        : m_excerpt(excerpt), m_game(game), m_shape(game.movetext.shape), m_selection(selection),
          m_line(m_shape.line(selection.variation)), m_range(MoveRange::of(selection, game.moveCount)),
          m_ticks(selection.ticks.value_or(std::vector<int>())), m_replay(game.start) {
        const auto branch = std::ranges::find(m_line, m_shape.branchOf(selection.variation));
        if (selection.kind == SelectionKind::Branch)
            m_range = {std::max(1, static_cast<int>(branch - m_line.begin())), game.moveCount};
        else if (selection.kind == SelectionKind::Ticked && !m_ticks.empty())
            m_range = {m_ticks.front() + 1, std::clamp(m_ticks.back(), 0, game.moveCount)};
        else if (selection.kind == SelectionKind::Position)
            m_range.first = m_range.last + 1;
        m_range.first = std::clamp(m_range.first, 1, m_range.last + 1);
    }

    void run() {
        const GameInfo& info = m_game.info;
        if (m_selection.withComments && m_selection.withGameInfo && info.summary() != info.result) {
            if (isForPrint())
                m_excerpt.introduction = info.heading();
            else
                m_excerpt.introduction.add(info.summary(), Prose::Style::Heading);
        }
        if (m_selection.withComments && (m_selection.withGameInfo || m_range.first == 1))
            m_excerpt.introduction.add(commentaryOf(0).prose);
        for (int ply = 1; ply < m_range.first; ++ply)
            m_replay.enter(m_line[ply]);
        open();
        for (int ply = m_range.first; ply <= m_range.last; ++ply) {
            if (m_excerpt.passages.size() >= mostDiagrams) {
                m_excerpt.losses += m_replay.lastMove() + ": " + Tr::tr("The diagrams stop here: there are too many.");
                break;
            }
            tell(ply);
        }
    }

private:
    using SelectionKind = RecordSelection::Kind;

    Commentary commentaryOf(int node) const { return Commentary::of(m_game.text, m_game.movetext.nodes[node]); }

    bool isTicked(int ply, const Commentary& commentary) const {
        return m_selection.ticks ? std::binary_search(m_ticks.begin(), m_ticks.end(), ply) : commentary.ticked;
    }

    /// Adds the position before the first selected move, if it is needed.
    void open() {
        const int ply = m_range.first - 1;
        const Commentary commentary = commentaryOf(m_line[ply]);
        const bool marked = ply == 0 && !commentary.marks.isEmpty();
        // The reader cannot follow moves from a non-standard start position without a diagram.
        const bool needed = ply == 0 && m_selection.movesAsProse &&
                            m_replay.position().diagram().squares != chess::Position::start().diagram().squares;
        const bool ticked =
            m_selection.kind == SelectionKind::Ticked || (ply == 0 && isNarrated() && isTicked(0, commentary));
        if (ply == m_range.last || needed || ticked || (marked && m_selection.withComments)) {
            addDiagram(m_replay, commentary);
            if (ply > 0 && m_selection.withComments)
                addProse(commentary.prose);
        } else if (marked) {
            m_excerpt.losses += Tr::tr("The marks on the start position are not shown.");
        }
    }

    bool isNarrated() const { return m_selection.withComments || m_selection.movesAsProse; }

    bool isForPrint() const { return m_selection.kind == SelectionKind::Commentary; }

    /// A reader can hold a few moves in mind, so a book has a diagram only where there is more to say or to see.
    bool helpsInPrint(int ply, const Commentary& commentary) const {
        constexpr int fewPlies = 4;
        constexpr int manyPlies = 8;
        constexpr int tooManyPlies = 30;
        const int unseen = ply - m_lastShown;
        if (ply == m_range.last)
            return m_excerpt.passages.empty() || unseen >= fewPlies;
        const bool isDiscussed = !commentary.prose.isEmpty() || m_shape.sibling(m_line[ply]) != GameTree::none;
        return m_ticks.empty() && m_range.last - ply >= fewPlies && unseen >= (isDiscussed ? manyPlies : tooManyPlies);
    }

    bool wantsDiagram(int ply, const Commentary& commentary) const {
        if (isForPrint())
            return isTicked(ply, commentary) || !commentary.marks.isEmpty() || helpsInPrint(ply, commentary);
        if (ply == m_range.last || isTicked(ply, commentary))
            return true;
        if (m_selection.kind == SelectionKind::Ticked)
            return false;
        const bool commented = !commentary.marks.isEmpty() || (!commentary.prose.isEmpty() && m_ticks.empty());
        return !isNarrated() || (m_selection.withComments && commented);
    }

    void tell(int ply) {
        const int node = m_line[ply];
        const Replay before = m_replay;
        m_replay.enter(node);
        const Commentary commentary = commentaryOf(node);
        if (m_selection.movesAsProse)
            addMove(m_moves, m_replay, commentary, !m_moves.isEmpty());
        if (m_selection.movesAsProse && m_shape.next(node) == GameTree::none && m_shape.endOfLine(0) == node)
            addWords(m_moves, m_game.info.result);
        if (wantsDiagram(ply, commentary)) {
            addDiagram(m_replay, commentary);
            m_lastShown = ply;
        }
        tellRemarks(node, before, 0);
        if (ply == m_range.last)
            endMoves();
    }

    static void addWords(QString& text, const QString& words) {
        text += text.isEmpty() || words.isEmpty() ? words : u' ' + words;
    }

    static void addMove(QString& text, const Replay& replay, const Commentary& commentary, bool followsOn) {
        addWords(text, replay.lastMove(followsOn) + commentary.signs);
    }

    /// The words of those comments of a move that start in a range.
    QString proseIn(int node, TextRange range) const {
        Movetext::Node part;
        std::ranges::copy_if(m_game.movetext.nodes[node].comments, std::back_inserter(part.comments),
                             [&](TextRange comment) { return range.touches(comment.begin); });
        return m_selection.withComments ? Commentary::of(m_game.text, part).prose : QString();
    }

    /// Tells a move's comments and alternatives in the author's order, and says whether there were any.
    bool tellRemarks(int node, const Replay& before, int depth) {
        constexpr int deepest = 12;
        const auto tellProse = [&](const QString& prose) {
            depth == 0 ? addProse(prose) : addWords(m_variation, prose.simplified());
            return !prose.isEmpty();
        };
        const bool hasAlternatives = m_selection.movesAsProse && m_shape.next(m_shape.parent(node)) == node;
        // A comment that opens a variation stands before its first move.
        int told = depth == 0 ? 0 : m_game.movetext.nodes[node].word.begin;
        bool hasAny = false;
        for (int other = hasAlternatives ? m_shape.sibling(node) : GameTree::none; other != GameTree::none;
             other = m_shape.sibling(other)) {
            const int start = m_game.movetext.nodes[other].word.begin;
            tellProse(proseIn(node, {std::exchange(told, start), start}));
            if (depth >= deepest)
                m_excerpt.losses += before.lastMove() + ": " + Tr::tr("Variations this deep are left out.");
            else
                tellVariation(other, before, depth + 1);
            hasAny = true;
        }
        return tellProse(proseIn(node, {told, static_cast<int>(m_game.text.size())})) || hasAny;
    }

    /// In brackets, and with the diagrams that it asks for or needs for its marks.
    void tellVariation(int first, Replay replay, int depth) {
        bool followsOn = false;
        for (int node = first; node != GameTree::none; node = m_shape.next(node)) {
            const Replay before = replay;
            if (!replay.enter(node)) {
                m_excerpt.losses += replay.faultAt(node).message;
                if (node == first)
                    return;
                break;
            }
            const Commentary commentary = commentaryOf(node);
            QString words = proseIn(node, {0, m_game.movetext.nodes[node].word.begin}).simplified();
            addMove(words, replay, commentary, followsOn);
            addWords(m_variation, node == first ? u'(' + words : words);
            m_opensVariation = m_opensVariation || (node == first && depth == 1);
            const bool shows = m_selection.withComments && m_selection.kind != SelectionKind::Ticked &&
                               (commentary.ticked || !commentary.marks.isEmpty()) &&
                               m_excerpt.passages.size() < mostDiagrams;
            // The closing bracket never stands alone after a diagram.
            const bool isLast = m_shape.next(node) == GameTree::none && m_shape.sibling(node) == GameTree::none;
            if (shows && !isLast)
                addDiagram(replay, commentary, true);
            followsOn = !tellRemarks(node, before, depth) && !shows;
            if (shows && isLast) {
                closeVariation(depth);
                return addDiagram(replay, commentary, true);
            }
        }
        closeVariation(depth);
    }

    void closeVariation(int depth) {
        m_variation += u')';
        if (depth == 1)
            endVariationText(true);
    }

    void endVariationText(bool closes) {
        endMoves();
        lastProse().add({.text = std::exchange(m_variation, {}),
                         .style = Prose::Style::SideLine,
                         .opens = std::exchange(m_opensVariation, false),
                         .closes = closes});
    }

    Prose& lastProse() { return m_excerpt.passages.empty() ? m_excerpt.introduction : m_excerpt.passages.back().prose; }

    void endMoves() { lastProse().add(std::exchange(m_moves, {}), Prose::Style::MainLine); }

    void addProse(const QString& paragraph) {
        if (paragraph.isEmpty())
            return;
        endMoves();
        lastProse().add(paragraph);
    }

    void addDiagram(const Replay& replay, const Commentary& commentary, bool isSideLine = false) {
        // In pixels, where the usual size is 26.
        constexpr int printedSquare = 24;
        constexpr int analysisSquare = 20;
        endVariationText(false);
        chess::Diagram diagram = replay.position().diagram();
        diagram.reversed = m_game.isReversed;
        diagram.alignment = chess::usualAlignment;
        if (isForPrint()) {
            diagram.labels = Qt::LeftEdge | Qt::BottomEdge;
            diagram.size = isSideLine ? analysisSquare : printedSquare;
        }
        const QString move = replay.moveCount() > 0 ? replay.lastMove() : QString();
        if (!move.isEmpty())
            diagram.footer = Tr::tr("Position after %1").arg(move);
        else
            diagram.footer = replay.position().whiteToMove() ? Tr::tr("White to move") : Tr::tr("Black to move");
        for (const QString& loss : drawMarks(diagram, commentary.marks))
            m_excerpt.losses += (move.isEmpty() ? Tr::tr("Start position") : move) + ": " + loss;
        m_excerpt.passages.push_back(
            {.diagram = std::move(diagram), .hasGeneratedCaption = true, .isSideLine = isSideLine});
    }

    Excerpt& m_excerpt;
    const PlayableGame& m_game;
    const GameTree& m_shape;
    const RecordSelection& m_selection;
    std::vector<int> m_line;
    /// For a single position it is empty, with `first` just past `last`.
    MoveRange m_range;
    std::vector<int> m_ticks;
    Replay m_replay;
    /// The moves since the last diagram or paragraph.
    QString m_moves;
    /// The same for the variations that are open.
    QString m_variation;
    bool m_opensVariation = false;
    /// The ply of the main line's last diagram.
    int m_lastShown = 0;
};

} // namespace

void addPassages(Excerpt& excerpt, const PlayableGame& game, const RecordSelection& selection) {
    PassageWriter(excerpt, game, selection).run();
}

} // namespace boardmark::pgn
