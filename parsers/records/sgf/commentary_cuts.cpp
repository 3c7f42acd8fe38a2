#include "parsers/records/sgf/commentary_cuts.h"

#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/records/sgf/figure_marks.h"

namespace boardmark::sgf {
namespace {

/// Where a stretch is still to be cut.
struct Start {
    int node = 0;
    LineReader reader;
    /// With its place among the others.
    Stretch stretch;
    /// The parent's remark that refers to it.
    int remark = Stretch::none;
};

/// What a stretch holds while it grows.
struct Progress {
    FigureMarks marks;
    qsizetype letters = 0;
    std::vector<Start> branches;
};

class CommentaryCutter {
public:
    CommentaryCutter(const Tree& tree, const std::vector<int>& line, MoveRange range, const RecordSelection& selection,
                     QStringList& losses)
        : m_tree(tree), m_shape(tree.shape()), m_range(range), m_selection(selection), m_losses(losses),
          m_nextInMainLine(m_shape.size(), GameTree::none) {
        for (size_t index = 1; index < line.size(); ++index)
            m_nextInMainLine[line[index - 1]] = line[index];
    }

    std::vector<Stretch> cut(const go::Diagram& board) && {
        Start first{0, {m_tree, board}};
        for (; m_range.first > 1 && m_nextInMainLine[first.node] != GameTree::none &&
               first.reader.moveCount() + (m_tree.moveOf(first.node) ? 1 : 0) < m_range.first;
             first.node = m_nextInMainLine[first.node])
            first.reader.skip(first.node);
        m_renumbers = m_selection.numberFromOne;
        m_waiting.push_back(std::move(first));
        while (!m_waiting.empty() && m_stretches.size() < mostDiagrams) {
            Start start = std::move(m_waiting.back());
            m_waiting.pop_back();
            cutStretch(std::move(start));
        }
        if (!m_waiting.empty() || m_hasLeftOut)
            m_losses += Tr::tr("The diagrams stop here: there are too many.");
        return std::move(m_stretches);
    }

private:
    /// Figures of a fixed length end nowhere else, unless stones are set up.
    bool followsComments() const { return m_selection.kind == RecordSelection::Kind::Commentary; }

    int nextOf(int node, const Start& start) const {
        return start.stretch.isVariation ? m_shape.next(node) : m_nextInMainLine[node];
    }

    bool endsLine(int node, const Start& start) const {
        const Value* move = node == GameTree::none ? nullptr : m_tree.moveOf(node);
        const QSize size = start.reader.replay().size();
        if (!move)
            return node == GameTree::none;
        return (!pointOn(size, m_tree.raw(*move)) && !isPass(size, m_tree.raw(*move))) ||
               (!start.stretch.isVariation && start.reader.moveCount() == m_range.last);
    }

    QString commentOf(int node, const Start& start) const {
        return m_selection.withComments ? start.reader.commentOf(node).trimmed() : QString();
    }

    /// Marks that no words explain are shown only on a position that is set up, or at the end of a line.
    FigureMarks marksToShow(int node, const Start& start) const {
        const bool matters =
            !m_tree.moveOf(node) || nextOf(node, start) == GameTree::none || !commentOf(node, start).isEmpty();
        return matters ? FigureMarks(m_tree, node, start.reader.replay().size()) : FigureMarks();
    }

    /// A book numbers a variation from 1, which is safe unless its comments use the game's numbers.
    bool mayNumberFromOne(const Start& start) const {
        static const Pattern number(QStringLiteral(R"((?<![A-Ta-t\d.])\d{1,4}(?![\d%])|(?<=B)\d+)"));
        QString comments;
        int end = start.reader.moveCount() + 1;
        for (int node = start.node; node != GameTree::none; node = m_shape.next(node)) {
            comments += commentOf(node, start) + u' ';
            end += m_tree.moveOf(node) ? 1 : 0;
        }
        for (const QRegularExpressionMatch& match : number.globalMatch(comments)) {
            if (const int named = match.capturedView().toInt(); named > start.reader.moveCount() && named < end)
                return false;
        }
        return true;
    }

    /// Whether the figure shows a stone that is gone by now, where a letter or mark belongs.
    static bool hidesMarks(const Start& start, const FigureMarks& marks) {
        const Figure& figure = start.stretch.figure;
        return !figure.moves.empty() && std::ranges::any_of(marks.cells(), [&](Cell cell) {
            const auto move = std::ranges::find(figure.moves, cell, &go::Move::cell);
            const go::Stone shown = move == figure.moves.end() || figure.start.points[cell].stone != go::Stone::None
                                        ? figure.start.points[cell].stone
                                        : move->color;
            return shown != start.reader.replay().stones()[cell];
        });
    }

    bool endsBefore(const Start& start, const Progress& progress) const {
        // Beyond these, a figure would be pages away from its last comment or variation.
        constexpr qsizetype mostLetters = 2000;
        constexpr size_t mostVariations = 4;
        constexpr size_t fewestMoves = 8;
        const Figure& figure = start.stretch.figure;
        const Value* move = m_tree.moveOf(start.node);
        const bool hasContent = !figure.moves.empty() || !progress.marks.isEmpty() ||
                                (!start.stretch.remarks.empty() && start.reader.replay().stones() != m_emptyBoard);
        if (hasContent && (hasValue(m_tree, start.node, isSetup) || start.reader.replay().stoneUnderMove(start.node)))
            return true;
        if (move && m_selection.moveLimit > 0 && std::ssize(figure.moves) >= m_selection.moveLimit)
            return true;
        if (!followsComments())
            return false;
        const FigureMarks marks = marksToShow(start.node, start);
        const std::optional<Cell> cell = move ? start.reader.moveOf(*move).cell : std::nullopt;
        const bool isLong = progress.letters > mostLetters || progress.branches.size() >= mostVariations;
        return progress.marks.endsFigure() || progress.marks.conflictsWith(marks) || hidesMarks(start, marks) ||
               (cell && !progress.marks.nameAt(*cell).isEmpty()) ||
               (move && m_stretches.empty() && figure.moves.empty() && isSetUpPosition(start.reader)) ||
               (move && isLong && figure.moves.size() >= fewestMoves) ||
               (!figure.moves.empty() && (m_tree.find(start.node, "FG") || m_tree.find(start.node, "MN")));
    }

    /// A problem or study, unlike a handicap game, is first shown without moves.
    bool isSetUpPosition(const LineReader& reader) const {
        return m_range.first <= 1 && std::ranges::count(reader.replay().stones(), go::Stone::White) > 0;
    }

    void lose(const Start& start, const QString& loss) {
        if (!loss.isEmpty())
            m_losses += lossAt(start.reader.moveCount(), loss);
    }

    /// The first node from `node` on that has something to show, or a branch. Servers leave empty nodes in a review.
    int firstWithContent(int node) const {
        const auto hasContent = [](const Value& value) {
            return isSetup(value) || isAnnotation(value) || value.key == key("C") || value.key == key("N");
        };
        while (node != GameTree::none && !m_tree.moveOf(node) && !hasValue(m_tree, node, hasContent) &&
               (m_shape.next(node) == GameTree::none || m_shape.sibling(m_shape.next(node)) == GameTree::none))
            node = m_shape.next(node);
        return node;
    }

    void addBranches(const Start& start, Progress& progress) {
        const bool isFirstChild = start.node > 0 && m_shape.next(m_shape.parent(start.node)) == start.node;
        if (!isFirstChild || m_selection.variation != RecordSelection::allVariations)
            return;
        const Value* replaced = m_tree.moveOf(start.node);
        for (int other = m_shape.sibling(start.node); other != GameTree::none; other = m_shape.sibling(other)) {
            m_hasLeftOut = m_waiting.size() + progress.branches.size() >= mostDiagrams;
            if (m_hasLeftOut)
                return;
            const int first = firstWithContent(other);
            if (first == GameTree::none)
                continue;
            const Value* move = m_tree.moveOf(first);
            const bool replaces = replaced && move && colorOf(*move) == colorOf(*replaced);
            Start branch{other,
                         start.reader,
                         {.isVariation = true, .parent = static_cast<int>(m_stretches.size())},
                         static_cast<int>(start.stretch.remarks.size())};
            branch.stretch.after = static_cast<int>(start.stretch.figure.moves.size());
            branch.stretch.replacesMove = replaces;
            branch.reader.name = m_tree.textOf(other, "N").simplified();
            branch.reader.nextNumber = mayNumberFromOne(branch) ? 1 : branch.reader.moveCount() + 1;
            if (!endsLine(other, branch))
                progress.branches.push_back(std::move(branch));
        }
    }

    void addMove(Start& start, const Value& value) {
        Figure& figure = start.stretch.figure;
        if (std::exchange(m_renumbers, false))
            start.reader.nextNumber = 1;
        if (figure.moves.empty())
            figure.start = start.reader.board();
        // Within one figure the numbers are the only record of the order of play.
        if (!figure.moves.empty() && start.reader.nextNumber <= figure.moves.back().number) {
            lose(start,
                 Tr::tr("The move numbers cannot restart from %1 within one diagram.").arg(start.reader.nextNumber));
            start.reader.nextNumber = figure.moves.back().number + 1;
        }
        figure.moves.push_back(start.reader.moveOf(value));
    }

    void take(Start& start, Progress& progress) {
        const int node = start.node;
        Stretch& stretch = start.stretch;
        Figure& figure = stretch.figure;
        const size_t branches = progress.branches.size();
        addBranches(start, progress);
        start.reader.setUp(node);
        if (const Value* move = m_tree.moveOf(node))
            addMove(start, *move);
        start.reader.play(node);

        const QSize size = start.reader.replay().size();
        const int last = static_cast<int>(figure.moves.size()) - 1;
        if (const FigureMarks marks = marksToShow(node, start); !marks.isEmpty()) {
            if (const int earlier = std::exchange(figure.annotated, node); earlier != GameTree::none)
                figure.earlier.push_back(earlier);
            for (const Cell cell : marks.cells()) {
                const auto move = std::ranges::find(figure.moves, cell, &go::Move::cell);
                if (move != figure.moves.end() && !marks.letterAt(cell).isEmpty() &&
                    progress.marks.letterAt(cell).isEmpty())
                    stretch.hiddenLetters.emplace_back(marks.letterAt(cell),
                                                       static_cast<int>(move - figure.moves.begin()));
            }
            progress.marks.add(marks);
        } else if (!FigureMarks(m_tree, node, size).isEmpty()) {
            lose(start, lossOfMarks(m_tree, node, size));
        }
        lose(start, lossOfTerritory(m_tree, node, size, false));
        const QString comment = commentOf(node, start);
        if (!comment.isEmpty() || progress.branches.size() > branches)
            stretch.remarks.push_back({last, comment});
        progress.letters += comment.size();
    }

    void cutStretch(Start start) {
        const int index = static_cast<int>(m_stretches.size());
        const QSize size = start.reader.replay().size();
        m_emptyBoard = {size.width(), size.height()};
        if (start.remark != Stretch::none)
            m_stretches[start.stretch.parent].remarks[start.remark].variations.push_back(index);
        Progress progress;
        for (const int first = start.node; !endsLine(start.node, start); start.node = nextOf(start.node, start)) {
            if (start.node != first && endsBefore(start, progress))
                break;
            take(start, progress);
        }
        const bool goesOn = !endsLine(start.node, start);
        if (start.node != GameTree::none && start.stretch.figure.moves.empty())
            start.reader.stopBefore(start.node);
        start.reader.applySettings(start.stretch.figure);
        start.stretch.moveCount = start.reader.moveCount();
        const Stretch next{.isVariation = start.stretch.isVariation,
                           .parent = index,
                           .after = static_cast<int>(start.stretch.figure.moves.size()),
                           .continuesParent = true};
        m_stretches.push_back(std::move(start.stretch));
        if (goesOn)
            m_waiting.push_back({start.node, std::move(start.reader), next});
        std::move(progress.branches.rbegin(), progress.branches.rend(), std::back_inserter(m_waiting));
    }

    const Tree& m_tree;
    const GameTree& m_shape;
    MoveRange m_range;
    const RecordSelection& m_selection;
    QStringList& m_losses;
    std::vector<int> m_nextInMainLine;
    Grid<go::Stone> m_emptyBoard;
    /// The next move gets the number 1.
    bool m_renumbers = false;
    bool m_hasLeftOut = false;
    /// A stack, with the next to be printed on top.
    std::vector<Start> m_waiting;
    std::vector<Stretch> m_stretches;
};

} // namespace

std::vector<Stretch> cutCommentary(const Tree& tree, const go::Diagram& board, const std::vector<int>& line,
                                   MoveRange range, const RecordSelection& selection, QStringList& losses) {
    return CommentaryCutter(tree, line, range, selection, losses).cut(board);
}

} // namespace boardmark::sgf
