#include "parsers/records/sgf/excerpt.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/notation/sgf/figure.h"
#include "parsers/notation/sgf/replay.h"

#include <algorithm>
#include <map>

namespace boardmark::sgf {
namespace {

/// Walks down one variation and cuts it into passages.
class FigureSplitter {
public:
    FigureSplitter(const Tree& tree, const go::Diagram& board, const RecordSelection& selection, Excerpt& excerpt)
        : m_tree(tree), m_board(board), m_selection(selection), m_excerpt(excerpt), m_replay(tree, board) {}

    void cutPosition(const std::vector<int>& line, int moveCount) {
        QString opening;
        QString prose;
        int last = 0;
        for (const int node : line) {
            const Value* move = m_tree.moveOf(node);
            if (move && m_replay.moveCount() == moveCount) {
                stopBefore(node);
                break;
            }
            last = node;
            if (skip(node) || move) {
                m_figure.annotated = GameTree::none;
                prose.clear();
            }
            if (has(node, isAnnotation))
                m_figure.annotated = node;
            if (m_selection.withComments)
                addParagraph(node == 0 && !move ? opening : prose, commentOf(node));
        }
        if (m_excerpt.passages.empty() && (m_selection.withGameInfo || moveCount == 0))
            m_excerpt.introduction.add(opening);
        if (m_selection.withTerritory)
            m_figure.scored = last;
        reportTerritory(last);
        finishFigure(prose);
    }

    void cutMoves(const std::vector<int>& line, MoveRange range) {
        for (const int node : line) {
            const Value* move = m_tree.moveOf(node);
            const int played = m_replay.moveCount();
            if (played == range.last && (move || (played > 0 && m_selection.last && has(node, isSetup)))) {
                stopBefore(node);
                break;
            }
            if (m_excerpt.passages.size() >= mostDiagrams) {
                lose(played, Tr::tr("The diagrams stop here: there are too many."));
                break;
            }
            if (range.first > 1 && played + (move ? 1 : 0) < range.first)
                skip(node);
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
            skip(*node);
        m_isBranch = true;
        m_name = m_tree.textOf(start, "N").simplified();
        if (m_name.isEmpty())
            m_name = m_generatedName = Tr::tr("Variation from move %1").arg(m_nextNumber);
        for (auto node = branch; node != line.end() && m_excerpt.passages.size() < mostDiagrams; ++node)
            take(*node);
        if (m_unshown)
            finishFigure({});
    }

private:
    template <typename Predicate>
    bool has(int node, Predicate matches) const {
        const std::span<const Value> values = m_tree.values(node);
        return std::ranges::any_of(values, matches);
    }

    void lose(int move, const QString& message) {
        m_excerpt.losses += (move == 0 ? Tr::tr("Start position") : Tr::tr("Move %1").arg(move)) + ": " + message;
    }

    QString commentOf(int node) const {
        // Our own files repeat a figure's name at the start of its comment.
        const QString comment = m_tree.textOf(node, "C");
        const bool repeats = comment == m_name || (!m_name.isEmpty() && comment.startsWith(m_name + "\n\n"));
        return repeats ? comment.sliced(m_name.size()).trimmed() : comment;
    }

    void stopBefore(int node) {
        // A root may hold the first move as well as the start position.
        if (node == 0) {
            m_replay.setUp(node);
            readSettings(node);
        }
        if (const Value* move = m_tree.moveOf(node))
            m_toPlay = colorOf(*move);
    }

    /// Plays a node without numbering its move. Returns whether it set up stones.
    bool skip(int node) {
        const bool changed = m_replay.setUp(node);
        readNumber(node);
        if (m_tree.moveOf(node))
            m_name.clear();
        play(node);
        readSettings(node);
        return changed;
    }

    void take(int node) {
        const Value* move = m_tree.moveOf(node);
        const bool setUp = m_replay.setUp(node);
        readNumber(node);
        if (move && m_selection.numberFromOne && !std::exchange(m_renumbered, true))
            m_nextNumber = 1;
        const bool newFigure = m_selection.moveLimit > 0 && !makesFigures() && m_tree.find(node, "FG");
        if (!m_figure.moves.empty() && (setUp || newFigure || (move && !continuesFigure(colorOf(*move)))))
            finishFigure({});

        const bool annotated = has(node, isAnnotation);
        if (setUp || move || annotated) {
            if (makesFigures() && m_selection.withComments && m_figure.annotated != GameTree::none && !setUp)
                m_figure.earlier.push_back(std::exchange(m_figure.annotated, GameTree::none));
            dropAnnotations();
            m_unshown = true;
        }
        if (move)
            addMove(node, *move);
        play(node);
        const bool dims = readSettings(node);
        m_unshown = m_unshown || dims;
        if (annotated) {
            m_figure.annotated = node;
            m_annotatedMove = m_replay.moveCount();
        }
        reportTerritory(node);
        if (m_selection.withComments && makesFigures())
            gatherComment(node);
        else if (m_selection.withComments)
            placeComment(node, annotated || dims, setUp);
        const std::optional<std::vector<int>>& ticks = m_selection.ticks;
        if (move && m_unshown && ticks && std::binary_search(ticks->begin(), ticks->end(), m_replay.moveCount()))
            finishFigure({});
    }

    bool makesFigures() const { return m_selection.kind == RecordSelection::Kind::Figures; }

    /// Collects a comment to print below the figure, after the number of its move.
    void gatherComment(int node) {
        const QString comment = commentOf(node);
        if (m_figure.moves.empty())
            m_excerpt.passages.empty() ? m_excerpt.introduction.add(comment) : addParagraph(m_gathered, comment);
        else if (!comment.isEmpty())
            addParagraph(m_gathered, QString::number(m_figure.moves.back().number) + ": " + comment);
    }

    void placeComment(int node, bool annotated, bool setUp) {
        QString comment = commentOf(node);
        std::vector<CommentedDiagram>& passages = m_excerpt.passages;
        if (m_replay.moveCount() == 0 && passages.empty() && (node == 0 || !(annotated || setUp)))
            m_excerpt.introduction.add(std::exchange(comment, {}));
        if (m_unshown && (annotated || !comment.isEmpty()))
            finishFigure(comment);
        else if (!passages.empty())
            passages.back().prose.add(comment);
    }

    bool continuesFigure(go::Stone color) const {
        const go::Move& last = m_figure.moves.back();
        const bool follows = makesFigures() || (color != last.color && m_nextNumber == last.number + 1);
        return m_selection.moveLimit <= 0 || (std::ssize(m_figure.moves) < m_selection.moveLimit && follows);
    }

    void addMove(int node, const Value& move) {
        int number = m_nextNumber;
        if (m_figure.moves.empty()) {
            m_figure.start = currentBoard();
        } else if (const int previous = m_figure.moves.back().number; number < previous) {
            // Within one figure the numbers are the only record of the order of play.
            if (m_tree.find(node, "MN"))
                lose(m_replay.moveCount() + 1,
                     Tr::tr("The move numbers cannot restart from %1 within one diagram.").arg(number));
            number = previous + 1;
        }
        m_figure.moves.push_back({number, colorOf(move), pointOn(m_replay.size(), m_tree.raw(move))});
    }

    void readNumber(int node) { m_nextNumber = moveNumberIn(m_tree, node).value_or(m_nextNumber); }

    void play(int node) {
        m_replay.play(node);
        if (const Value* move = m_tree.moveOf(node)) {
            m_toPlay = go::opposite(colorOf(*move));
            ++m_nextNumber;
        }
    }

    /// Reads the properties that stay in force until a later node changes them. Returns whether the node dims points.
    bool readSettings(int node) {
        const QSize size = m_replay.size();
        if (m_tree.find(node, "VW"))
            m_figure.view = {};
        if (m_tree.find(node, "DD"))
            m_figure.dimmed = {size.width(), size.height()};
        bool dims = false;
        for (const Value& value : m_tree.values(node)) {
            const QStringView raw = m_tree.raw(value).trimmed();
            if (value.key == key("VW")) {
                m_figure.view |= areaOn(size, raw);
            } else if (value.key == key("DD")) {
                for (const Cell cell : CellsOf(areaOn(size, raw)))
                    m_figure.dimmed[cell] = 1;
                dims = dims || !raw.isEmpty();
            } else if (value.key == key("PL") && !raw.isEmpty()) {
                m_toPlay = playerIn(raw);
            } else if (value.key == key("FG")) {
                const Composed parts = composed(raw);
                m_coordinates = showsCoordinates(parts.first);
                m_name = plainText(parts.second.value_or(QStringView()));
            }
        }
        return dims;
    }

    /// The names of the first few points among the node's values that match.
    template <typename Predicate>
    QString placesOf(int node, Predicate matches) const {
        constexpr int mostNamed = 6;
        QStringList places;
        for (const Value& value : m_tree.values(node)) {
            const auto cell =
                matches(value) ? pointOn(m_replay.size(), composed(m_tree.raw(value)).first) : std::nullopt;
            if (cell && places.size() == mostNamed)
                return places.join(u' ') + u'…';
            if (cell)
                places += nameOf(m_replay.size(), *cell);
        }
        return places.join(u' ');
    }

    void dropAnnotations() {
        const int node = std::exchange(m_figure.annotated, GameTree::none);
        if (const QString places = node == GameTree::none ? QString() : placesOf(node, isAnnotation); !places.isEmpty())
            lose(m_annotatedMove, places + ": " + Tr::tr("Marks are shown only where a diagram ends."));
    }

    void reportTerritory(int node) {
        const QString places = placesOf(node, [&](const Value& value) {
            return (isTerritory(value) && node != m_figure.scored) || value.key == key("SL");
        });
        if (!places.isEmpty())
            lose(m_replay.moveCount(), places + ": " + Tr::tr("Territory and selected points are not shown."));
    }

    go::Diagram currentBoard() const {
        go::Diagram diagram = m_board;
        for (const Cell cell : CellsOf(diagram.points)) {
            if (const go::Stone stone = m_replay.stones()[cell]; stone != go::Stone::None)
                diagram.points[cell] = {.stone = stone};
        }
        diagram.firstColor = m_toPlay;
        return diagram;
    }

    QString figureName(const std::vector<go::Move>& moves) const {
        QString name = Tr::tr("Figure %1").arg(m_excerpt.passages.size() + 1);
        if (moves.empty())
            return name;
        const QString last = moves.size() > 1 ? u'-' + QString::number(moves.back().number) : QString();
        return name + " (" + QString::number(moves.front().number) + last + u')';
    }

    void finishFigure(const QString& prose) {
        Figure figure = std::exchange(m_figure, {.dimmed = m_figure.dimmed, .view = m_figure.view});
        if (figure.moves.empty())
            figure.start = currentBoard();
        if (makesFigures() && !m_isBranch)
            m_name = m_generatedName = figureName(figure.moves);
        const bool isGenerated = m_name == m_generatedName;
        figure.start.caption = std::exchange(m_name, {});
        figure.start.coordinates = m_coordinates;
        QStringList losses;
        m_excerpt.passages.push_back({.diagram = draw(m_tree, std::move(figure), losses),
                                      .prose = QString(prose + std::exchange(m_gathered, {})),
                                      .hasGeneratedCaption = isGenerated});
        for (const QString& loss : losses)
            lose(m_replay.moveCount(), loss);
        m_unshown = false;
        m_lastMoves.push_back(m_replay.moveCount());
    }

    const Tree& m_tree;
    const go::Diagram& m_board;
    const RecordSelection& m_selection;
    Excerpt& m_excerpt;
    Replay m_replay;

    Figure m_figure;
    /// Whether the board has changed since the last diagram.
    bool m_unshown = false;
    int m_annotatedMove = 0;
    int m_nextNumber = 1;
    go::Stone m_toPlay = go::Stone::Black;
    bool m_coordinates = false;
    QString m_name;
    QString m_generatedName;
    QString m_gathered;
    bool m_renumbered = false;
    bool m_isBranch = false;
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

/// With comments, a variation goes after the figure that has the move it replaces. `lastMoves` are the main line's.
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
        std::vector<int> line = tree.shape().line(variation);
        std::vector<Problem> problems;
        checkLine(tree, board, line, problems);
        for (const Problem& problem : problems) {
            if (std::ranges::find(excerpt.problems, problem) == excerpt.problems.end())
                excerpt.problems.push_back(problem);
        }
        if (!problems.empty() && problems.back().severity == Severity::Error)
            line.pop_back();
        FigureSplitter(tree, board, selection, excerpt).cutBranch(line, starts[variation]);
        const auto shared = std::count_if(line.begin(), std::ranges::mismatch(line, mainLine).in1,
                                          [&](int node) { return tree.moveOf(node) != nullptr; });
        figures.resize(excerpt.passages.size(),
                       {std::ranges::upper_bound(lastMoves, shared) - lastMoves.begin(), shared});
    }
    if (!selection.withComments || lastMoves.empty())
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
    return {player(Tr::tr("%1 (Black)"), "PB", "BR"),
            player(Tr::tr("%1 (White)"), "PW", "WR"),
            field("GN"),
            field("EV"),
            field("DT"),
            field("RE")};
}

Excerpt excerptOf(const Tree& tree, const RecordSelection& selection) {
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
        excerpt.introduction = infoOf(tree, line).summary();
        excerpt.introduction.add(tree.textOf(0, "GC"));
    }
    using Kind = RecordSelection::Kind;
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
