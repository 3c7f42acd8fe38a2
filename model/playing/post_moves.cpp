#include "model/playing/post_moves.h"

#include "model/chess/overlays.h"
#include "model/chess/playing.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/mentions/chess_walk.h"
#include "model/text/tr.h"
#include "model/tree/post_tree.h"

namespace boardmark {
namespace {

constexpr int none = PostMoves::none;

QString nameOfGoMove(const go::Move& move) {
    return (move.color == go::Stone::Black ? Tr::tr("Black %1") : Tr::tr("White %1")).arg(move.number);
}

/// The problem's position, with the right side to move.
Diagram startOf(const Exercise& exercise) {
    if (!exercise.isWhiteToPlay)
        return exercise.problem;
    const bool isWhite = *exercise.isWhiteToPlay;
    if (const auto* own = std::get_if<go::Diagram>(&exercise.problem)) {
        go::Diagram start = go::withoutNumbers(*own);
        start.firstColor = isWhite ? go::Stone::White : go::Stone::Black;
        return start;
    }
    const auto& own = std::get<chess::Diagram>(exercise.problem);
    const QStringList& moves = exercise.solution()->moves;
    const std::optional<chess::Position> position = chess::positionForMove(own, isWhite, moves.front());
    return position ? chess::withPosition(own, *position) : own;
}

class MoveCollector {
public:
    MoveCollector(MoveSources sources, int diagramCount, const std::function<Diagram(int)>& diagramAt)
        : m_mentions(std::make_shared<const Mentions>(std::move(sources.mentions))), m_diagramAt(diagramAt),
          m_steps(diagramCount), m_chessNodes(m_mentions->lines.count(), none) {
        m_moves.diagramNodes.assign(diagramCount, none);
        addGo(sources.parentLinks);
        addChess();
        addLinks();
        for (const Exercise& problem : sources.problems)
            addProblem(problem);
    }

    PostMoves finish() && { return std::move(m_moves); }

private:
    int add(PostMoves::Node node) {
        m_moves.nodes.push_back(std::move(node));
        return static_cast<int>(m_moves.nodes.size()) - 1;
    }

    void addGo(const std::map<int, ParentLink>& known) {
        PostTree tree;
        for (int index = 0; index < std::ssize(m_steps); ++index) {
            const Diagram diagram = m_diagramAt(index);
            tree.append(known.empty() ? historyOf(diagram) : nullptr);
            const auto* own = std::get_if<go::Diagram>(&diagram);
            if (!own)
                continue;
            const auto stepOf = [diagramAt = m_diagramAt, index](int count) {
                return [=] { return Diagram(go::stepOf(std::get<go::Diagram>(diagramAt(index)), count)); };
            };
            const std::optional<ParentLink> link = known.contains(index) ? known.at(index) : tree.parentLinkOf(index);
            const int parent =
                link && link->after < std::ssize(m_steps[link->parent]) ? m_steps[link->parent][link->after] : none;
            const std::vector<go::Move> moves = go::movesOf(*own);
            std::vector<int>& steps = m_steps[index];
            steps.push_back(parent != none && !moves.empty() ? parent : add({parent, {}, stepOf(0)}));
            for (const go::Move& move : moves)
                steps.push_back(add({steps.back(), nameOfGoMove(move), stepOf(static_cast<int>(steps.size()))}));
            m_moves.diagramNodes[index] = steps.back();
        }
    }

    void addChess() {
        const chess::Lines& lines = m_mentions->lines;
        // A line is shown from the side of its first diagram, and a position with the arrows of its own.
        std::map<int, int> diagramOfNode;
        std::map<int, int> diagramOfRoot;
        for (int index = 0; index < std::ssize(m_steps); ++index) {
            if (const DiagramNode& place = m_mentions->diagramNodes[index]; place.node != none && !place.disagrees) {
                diagramOfNode.try_emplace(place.node, index);
                diagramOfRoot.try_emplace(lines.pathTo(place.node).front(), index);
            }
        }
        const auto chessAt = [diagramAt = m_diagramAt](int index) {
            return std::get<chess::Diagram>(diagramAt(index));
        };
        for (int root = 0; root < lines.count(); ++root) {
            if (lines.parentOf(root) != none || (lines.childrenOf(root).empty() && !diagramOfRoot.contains(root)))
                continue;
            const bool isReversed = diagramOfRoot.contains(root) && chessAt(diagramOfRoot[root]).reversed;
            for (std::vector<int> waiting{root}; !waiting.empty();) {
                const int node = waiting.back();
                waiting.pop_back();
                const int diagram = diagramOfNode.contains(node) ? diagramOfNode[node] : none;
                const auto picture = [=, mentions = m_mentions] {
                    chess::Diagram shown = chess::pictureOf(*mentions, node);
                    shown.reversed = isReversed;
                    if (diagram != none)
                        std::ranges::copy(chessAt(diagram).overlays.items, std::back_inserter(shown.overlays.items));
                    return Diagram(shown);
                };
                m_chessNodes[node] = add({node == root ? none : m_chessNodes[lines.parentOf(node)],
                                          chess::moveNameOf(*m_mentions, node), picture});
                waiting.insert(waiting.end(), lines.childrenOf(node).rbegin(), lines.childrenOf(node).rend());
            }
        }
        for (int index = 0; index < std::ssize(m_steps); ++index) {
            const DiagramNode& place = m_mentions->diagramNodes[index];
            if (int& node = m_moves.diagramNodes[index]; node == none)
                node = place.node != none && !place.disagrees
                           ? m_chessNodes[place.node]
                           : add({.picture = [diagramAt = m_diagramAt, index] { return diagramAt(index); }});
        }
    }

    int nodeOf(const Mention& mention) const {
        if (!mention.isPlaced() || mention.isDoubtful)
            return none;
        switch (mention.kind) {
        case Mention::Kind::ChessMove: return m_chessNodes[mention.node];
        case Mention::Kind::GoMove:
            return mention.step < std::ssize(m_steps[mention.diagram]) ? m_steps[mention.diagram][mention.step] : none;
        case Mention::Kind::Diagram: return m_moves.diagramNodes[mention.diagram];
        case Mention::Kind::Points:
        case Mention::Kind::Color: break;
        }
        return none;
    }

    void addLinks() {
        for (const Mention& mention : m_mentions->all) {
            const bool overlaps = !m_moves.links.empty() && mention.range.begin < m_moves.links.back().range.end;
            if (const int node = nodeOf(mention); node != none && !overlaps)
                m_moves.links.push_back({mention.range, node});
        }
    }

    /// Plays a move of a problem's line on `diagram`. Nothing if it is illegal there.
    static std::optional<PostMoves::Node> play(Diagram& diagram, const QString& text) {
        const Rules& rules = rulesOf(diagram);
        const Result<Move> move = rules.readMove(diagram, text);
        if (!move)
            return std::nullopt;
        PostMoves::Node node{.name = rules.writeMove(diagram, *move)};
        diagram = rules.play(diagram, *move);
        Diagram shown = rules.stepOf(diagram, rules.moveCount(diagram));
        if (const auto* stone = std::get_if<go::Move>(&*move); stone && stone->cell) {
            node.clicks = {*stone->cell};
        } else if (const auto* piece = std::get_if<std::optional<chess::Move>>(&*move); piece && *piece) {
            const chess::Move own = piece->value_or(chess::Move());
            node.clicks = {own.from, own.castling && own.kingTarget() != own.from ? own.kingTarget() : own.to};
            shown = chess::withLastMove(
                std::get<chess::Diagram>(shown),
                chess::Overlay{chess::Hue::Yellow, node.clicks[0], node.clicks[1], chess::Overlay::Shape::LastMove});
        }
        node.picture = [shown] { return shown; };
        return node;
    }

    void addProblem(const Exercise& exercise) {
        const Diagram start = startOf(exercise);
        if (Diagram tried = start; !play(tried, exercise.solution()->moves.front()))
            return;
        const int root = add({.picture = [start]() -> const Diagram& { return start; }, .isRight = true});
        m_moves.problemNodes[exercise.source] = root;
        std::map<std::pair<int, QString>, int> children;
        for (const AnswerLine& line : exercise.lines) {
            const bool isRight = &line == exercise.solution() || line.verdict >= exercises::Verdict::LikelyRight;
            Diagram diagram = start;
            int parent = root;
            for (const QString& text :
                 line.isWhiteFirst == exercise.solution()->isWhiteFirst ? line.moves : QStringList()) {
                std::optional<PostMoves::Node> node = play(diagram, text);
                if (!node)
                    break;
                node->parent = parent;
                const auto [child, isNew] = children.try_emplace({parent, node->name});
                parent = child->second = isNew ? add(std::move(*node)) : child->second;
                m_moves.nodes[parent].isRight = m_moves.nodes[parent].isRight || isRight;
            }
        }
    }

    std::shared_ptr<const Mentions> m_mentions;
    const std::function<Diagram(int)>& m_diagramAt;
    /// For each Go diagram, the nodes before its first move and after each.
    std::vector<std::vector<int>> m_steps;
    /// For each node of `Mentions::lines`.
    std::vector<int> m_chessNodes;
    PostMoves m_moves;
};

} // namespace

PostMoves movesOf(MoveSources sources, int diagramCount, const std::function<Diagram(int)>& diagramAt) {
    return MoveCollector(std::move(sources), diagramCount, diagramAt).finish();
}

bool isMeantToBeSolved(const Exercise& exercise) {
    const AnswerLine* solution = exercise.solution();
    if (!solution || solution->moves.isEmpty())
        return false;
    const bool isMarkedRight = gameOf(exercise.problem) == Game::Go && solution->verdict >= exercises::Verdict::Right;
    return solution->isHidden || exercise.rating || isMarkedRight ||
           exercises::taskIn(textOf(exercise.question)).exists() || exercises::taskIn(exercise.name).exists();
}

} // namespace boardmark
