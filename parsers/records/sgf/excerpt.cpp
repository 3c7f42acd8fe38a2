#include "parsers/records/sgf/excerpt.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/records/sgf/commentary.h"

#include <algorithm>
#include <map>

namespace boardmark::sgf {
namespace {

/// Walks down one variation and cuts it into passages.
class FigureSplitter {
public:
    FigureSplitter(const Tree& tree, const go::Diagram& board, const RecordSelection& selection, Excerpt& excerpt)
        : m_tree(tree), m_selection(selection), m_excerpt(excerpt), m_reader(tree, board),
          m_size(m_reader.replay().size()) {}

    void cutPosition(const std::vector<int>& line, int moveCount) {
        QString opening;
        QString prose;
        int last = 0;
        for (const int node : line) {
            const Value* move = m_tree.moveOf(node);
            if (move && m_reader.moveCount() == moveCount) {
                m_reader.stopBefore(node);
                break;
            }
            last = node;
            if (m_reader.skip(node) || move) {
                m_figure.annotated = GameTree::none;
                prose.clear();
            }
            if (hasValue(m_tree, node, isAnnotation))
                m_figure.annotated = node;
            if (m_selection.withComments)
                addParagraph(node == 0 && !move ? opening : prose, m_reader.commentOf(node));
        }
        if (m_excerpt.passages.empty() && (m_selection.withGameInfo || moveCount == 0))
            m_excerpt.introduction.add(opening);
        if (m_selection.withTerritory)
            m_figure.scored = last;
        lose(m_reader.moveCount(), lossOfTerritory(m_tree, last, m_size, m_selection.withTerritory));
        finishFigure(prose);
    }

    void cutMoves(const std::vector<int>& line, MoveRange range) {
        for (const int node : line) {
            const Value* move = m_tree.moveOf(node);
            const int played = m_reader.moveCount();
            if (played == range.last && (move || (played > 0 && m_selection.last && hasValue(m_tree, node, isSetup)))) {
                m_reader.stopBefore(node);
                break;
            }
            if (m_excerpt.passages.size() >= mostDiagrams) {
                lose(played, Tr::tr("The diagrams stop here: there are too many."));
                break;
            }
            if (range.first > 1 && played + (move ? 1 : 0) < range.first)
                m_reader.skip(node);
            else
                take(node);
        }
        if (m_unshown || m_excerpt.passages.empty())
            finishFigure({});
    }

    /// For each figure so far, how many moves have been played at its end.
    const std::vector<int>& lastMoves() const { return m_lastMoves; }

    /// Adds the figures of a variation, from the node `start` at which it branches.
    void cutBranch(const std::vector<int>& line, int start) {
        const auto branch = std::ranges::find(line, start);
        for (auto node = line.begin(); node != branch; ++node)
            m_reader.skip(*node);
        m_reader.name = m_tree.textOf(start, "N").simplified();
        if (m_reader.name.isEmpty())
            m_reader.name = m_generatedName = Tr::tr("Variation from move %1").arg(m_reader.nextNumber);
        for (auto node = branch; node != line.end() && m_excerpt.passages.size() < mostDiagrams; ++node)
            take(*node);
        if (m_unshown)
            finishFigure({});
    }

private:
    void lose(int move, const QString& message) {
        if (!message.isEmpty())
            m_excerpt.losses += lossAt(move, message);
    }

    void take(int node) {
        const Value* move = m_tree.moveOf(node);
        const bool setUp = m_reader.setUp(node);
        if (move && m_selection.numberFromOne && !std::exchange(m_renumbered, true))
            m_reader.nextNumber = 1;
        const bool newFigure = m_selection.moveLimit > 0 && m_tree.find(node, "FG");
        if (!m_figure.moves.empty() && (setUp || newFigure || (move && !continuesFigure(colorOf(*move)))))
            finishFigure({});

        const bool annotated = hasValue(m_tree, node, isAnnotation);
        if (setUp || move || annotated) {
            if (const int earlier = std::exchange(m_figure.annotated, GameTree::none); earlier != GameTree::none)
                lose(m_annotatedMove, lossOfMarks(m_tree, earlier, m_size));
            m_unshown = true;
        }
        if (move)
            addMove(node, *move);
        const bool dims = m_reader.play(node);
        m_unshown = m_unshown || dims;
        if (annotated) {
            m_figure.annotated = node;
            m_annotatedMove = m_reader.moveCount();
        }
        lose(m_reader.moveCount(), lossOfTerritory(m_tree, node, m_size, false));
        if (m_selection.withComments)
            placeComment(node, annotated || dims, setUp);
        const std::optional<std::vector<int>>& ticks = m_selection.ticks;
        if (move && m_unshown && ticks && std::binary_search(ticks->begin(), ticks->end(), m_reader.moveCount()))
            finishFigure({});
    }

    void placeComment(int node, bool annotated, bool setUp) {
        QString comment = m_reader.commentOf(node);
        std::vector<CommentedDiagram>& passages = m_excerpt.passages;
        if (m_reader.moveCount() == 0 && passages.empty() && (node == 0 || !(annotated || setUp)))
            m_excerpt.introduction.add(std::exchange(comment, {}));
        if (m_unshown && (annotated || !comment.isEmpty()))
            finishFigure(comment);
        else if (!passages.empty())
            passages.back().prose.add(comment);
    }

    bool continuesFigure(go::Stone color) const {
        const go::Move& last = m_figure.moves.back();
        const bool follows = color != last.color && m_reader.nextNumber == last.number + 1;
        return m_selection.moveLimit <= 0 || (std::ssize(m_figure.moves) < m_selection.moveLimit && follows);
    }

    void addMove(int node, const Value& value) {
        go::Move move = m_reader.moveOf(value);
        if (m_figure.moves.empty()) {
            m_figure.start = m_reader.board();
        } else if (const int previous = m_figure.moves.back().number; move.number < previous) {
            // Within one figure the numbers are the only record of the order of play.
            if (m_tree.find(node, "MN"))
                lose(m_reader.moveCount() + 1,
                     Tr::tr("The move numbers cannot restart from %1 within one diagram.").arg(move.number));
            move.number = previous + 1;
        }
        m_figure.moves.push_back(move);
    }

    void finishFigure(const QString& prose) {
        Figure figure = std::exchange(m_figure, {});
        const bool isGenerated = m_reader.name == m_generatedName;
        m_reader.applySettings(figure);
        QStringList losses;
        m_excerpt.passages.push_back(
            {.diagram = draw(m_tree, std::move(figure), losses), .prose = prose, .hasGeneratedCaption = isGenerated});
        for (const QString& loss : losses)
            lose(m_reader.moveCount(), loss);
        m_unshown = false;
        m_lastMoves.push_back(m_reader.moveCount());
    }

    const Tree& m_tree;
    const RecordSelection& m_selection;
    Excerpt& m_excerpt;
    LineReader m_reader;
    QSize m_size;

    Figure m_figure;
    /// Whether the board has changed since the last diagram.
    bool m_unshown = false;
    int m_annotatedMove = 0;
    QString m_generatedName;
    bool m_renumbered = false;
    std::vector<int> m_lastMoves;
};

/// `HA` places no stones, though some servers write it as if it did.
std::optional<Problem> missingHandicap(const Tree& tree, const std::vector<int>& line) {
    const int stones = tree.textOf(0, "HA").toInt();
    const auto first = std::ranges::find_if(line, [&](int node) { return tree.find(node, "AB") || tree.moveOf(node); });
    if (stones < 2 || (first != line.end() && (tree.find(*first, "AB") || tree.find(*first, "B"))))
        return std::nullopt;
    return Problem{
        tree.find(0, "HA")->range, Severity::Warning,
        Tr::tr("The handicap is %1, but the record does not place its stones, so they are missing.").arg(stones)};
}

/// For a game other than Go: its comments, under an empty board.
Excerpt textOnly(const Tree& tree, const RecordSelection& selection, const Problem& warning) {
    CommentedDiagram passage{go::emptyBoard({go::defaultSize, go::defaultSize}), {}};
    for (const int node : selection.withComments ? tree.shape().line(0) : std::vector<int>())
        passage.prose.add(tree.textOf(node, "C"));
    return {.passages = {passage}, .problems = {warning}};
}

/// The nodes of a variation, up to an illegal move. Adds the problems that the excerpt does not have yet.
std::vector<int> checkedLine(const Tree& tree, const go::Diagram& board, int variation, Excerpt& excerpt) {
    std::vector<int> line = tree.shape().line(variation);
    std::vector<Problem> problems;
    checkLine(tree, board, line, problems);
    for (const Problem& problem : problems) {
        if (std::ranges::find(excerpt.problems, problem) == excerpt.problems.end())
            excerpt.problems.push_back(problem);
    }
    if (!problems.empty() && problems.back().severity == Severity::Error)
        line.pop_back();
    return line;
}

/// A variation goes after the figure that has the move it replaces. `lastMoves` are the main line's.
void addBranches(const Tree& tree, const go::Diagram& board, const RecordSelection& selection,
                 const std::vector<int>& lastMoves, Excerpt& excerpt) {
    const std::vector<int> starts = tree.shape().branches();
    const std::vector<int> mainLine = tree.shape().line(0);
    // For each passage, the figure of the main line that it is or follows, and the moves that it shares with that line.
    using Place = std::pair<std::ptrdiff_t, std::ptrdiff_t>;
    std::vector<Place> figures;
    while (figures.size() < excerpt.passages.size())
        figures.emplace_back(std::ssize(figures), -1);
    for (int variation = 1; variation < std::ssize(starts); ++variation) {
        if (excerpt.passages.size() >= mostDiagrams) {
            excerpt.losses += Tr::tr("The diagrams stop here: there are too many.");
            break;
        }
        const std::vector<int> line = checkedLine(tree, board, variation, excerpt);
        FigureSplitter(tree, board, selection, excerpt).cutBranch(line, starts[variation]);
        const auto shared = std::count_if(line.begin(), std::ranges::mismatch(line, mainLine).in1,
                                          [&](int node) { return tree.moveOf(node) != nullptr; });
        figures.resize(excerpt.passages.size(),
                       {std::ranges::upper_bound(lastMoves, shared) - lastMoves.begin(), shared});
    }
    if (lastMoves.empty())
        return;
    std::multimap<Place, CommentedDiagram> sorted;
    for (size_t index = 0; index < figures.size(); ++index)
        sorted.emplace(figures[index], std::move(excerpt.passages[index]));
    std::ranges::transform(sorted, excerpt.passages.begin(), [](auto& entry) { return std::move(entry.second); });
}

} // namespace

GameInfo infoOf(const Tree& tree, const std::vector<int>& nodes) {
    const auto field = [&](std::string_view name) {
        const auto node = std::ranges::find_if(nodes, [&](int at) { return tree.find(at, name); });
        return node == nodes.end() ? QString() : tree.textOf(*node, name).simplified();
    };
    const auto player = [&](const QString& pattern, std::string_view nameKey, std::string_view rankKey) {
        const QString name = field(nameKey);
        // SGF editors fill in "Black" and "White" as default names.
        const bool isNameless = name.isEmpty() || name == (nameKey == "PB" ? u"Black" : u"White");
        return isNameless ? QString() : pattern.arg((name + u' ' + field(rankKey)).trimmed());
    };
    GameInfo info{player(Tr::tr("%1 (Black)"), "PB", "BR"),
                  player(Tr::tr("%1 (White)"), "PW", "WR"),
                  field("GN"),
                  field("EV"),
                  field("DT"),
                  field("RE"),
                  field("PC"),
                  field("AN")};
    if (field("HA").toInt() > 1)
        info.conditions += Tr::tr("handicap %1").arg(field("HA").toInt());
    if (field("KM").toDouble() != 0)
        info.conditions += Tr::tr("komi %L1").arg(field("KM").toDouble());
    return info;
}

Excerpt excerptOf(const Tree& tree, const RecordSelection& selection) {
    using Kind = RecordSelection::Kind;
    if (const std::optional<Problem> unplayable = unplayableReason(tree))
        return unplayable->severity == Severity::Error ? failedExcerpt(*unplayable)
                                                       : textOnly(tree, selection, *unplayable);
    const go::Diagram board = boardOf(tree);
    std::vector<int> line = tree.shape().line(selection.variation);
    Excerpt excerpt;
    if (const std::optional<Problem> handicap = missingHandicap(tree, line))
        excerpt.problems.push_back(*handicap);
    const int moveCount = checkLine(tree, board, line, excerpt.problems);
    const MoveRange range = MoveRange::of(selection, moveCount);
    excerpt.problems.insert(excerpt.problems.end(), tree.problems().begin(), tree.problems().end());
    if (selection.withComments && selection.withGameInfo) {
        const GameInfo info = infoOf(tree, line);
        excerpt.introduction = selection.kind == Kind::Commentary ? info.heading() : Prose(info.summary());
        excerpt.introduction.add(tree.textOf(0, "GC"));
    }
    if (selection.kind == Kind::Figures || selection.kind == Kind::Commentary) {
        const size_t checked =
            selection.variation == RecordSelection::allVariations ? tree.shape().branches().size() : 0;
        for (size_t variation = 1; variation < std::min(checked, mostDiagrams); ++variation)
            checkedLine(tree, board, static_cast<int>(variation), excerpt);
        addCommentary(excerpt, tree, cutCommentary(tree, board, line, range, selection, excerpt.losses));
        return excerpt;
    }
    const auto splitter = [&] { return FigureSplitter(tree, board, selection, excerpt); };
    std::vector<int> lastMoves;
    if (selection.kind == Kind::Position) {
        splitter().cutPosition(line, range.last);
    } else if (selection.kind == Kind::Ticked) {
        for (const int tick : selection.ticks.value_or(std::vector<int>()))
            splitter().cutPosition(line, std::clamp(tick, 0, moveCount));
    } else if (const int start = tree.shape().branchOf(selection.variation);
               selection.kind == Kind::Branch && start != 0) {
        splitter().cutBranch(line, start);
    } else {
        FigureSplitter main = splitter();
        main.cutMoves(line, range);
        lastMoves = main.lastMoves();
    }
    if (selection.variation == RecordSelection::allVariations)
        addBranches(tree, board, selection, lastMoves, excerpt);
    return excerpt;
}

} // namespace boardmark::sgf
