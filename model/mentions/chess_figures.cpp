#include "model/mentions/chess_figures.h"

#include "model/chess/fields.h"
#include "model/chess/move_generator.h"
#include "model/chess/playing.h"
#include "model/mentions/chess_repairs.h"

namespace boardmark::chess {

Figures::Figures(const PostWords& post, Mentions& mentions)
    : m_post(post), m_mentions(mentions), m_lines(mentions.lines), m_figures(post.figures.size()) {
    note(Lines::start, 0);
    for (int index = 0; index < std::ssize(post.figures); ++index) {
        if (post.figures[index].game != Game::Chess)
            continue;
        const Diagram diagram = withInferredFields(std::get<Diagram>(post.diagramAt(index)));
        const std::optional<Position> position = Position::of(diagram);
        if (!position || !(position->king(true) || position->king(false)))
            continue;
        m_figures[index] = {diagram, *position, isWhitesTurn(diagram),
                            position->moveNumber() > 1 ? std::optional(plyOf(*position)) : std::nullopt};
        m_hashes += hashOfPieces(*position);
    }
}

Figures::Figure* Figures::at(int diagram) {
    if (diagram < 0 || diagram >= std::ssize(m_figures))
        return nullptr;
    std::optional<Figure>& figure = m_figures[diagram];
    return figure ? &*figure : nullptr;
}

std::optional<Position> Figures::positionAt(int diagram, int ply, QStringView firstMove) {
    const Diagram numbered = withField(at(diagram)->diagram, MoveNumber, QString::number(ply / 2 + 1));
    const std::optional<Position> position = positionForMove(numbered, ply % 2 == 0, firstMove);
    if (!position)
        return std::nullopt;
    Position passed = *position;
    passed.pass();
    return isInCheck(passed) ? std::nullopt : position;
}

int Figures::reachedNodeOf(int diagram) {
    constexpr int mostTried = 8;
    if (at(diagram)->node != Lines::none)
        return at(diagram)->node;
    const std::vector<int>& nodes = m_nodes[hashOfPieces(at(diagram)->position)];
    for (auto node = nodes.rbegin(); node != nodes.rend() && node - nodes.rbegin() < mostTried; ++node) {
        if (m_lines.moveOf(*node) || *node == Lines::start)
            return *node;
    }
    return Lines::none;
}

int Figures::nodeLike(const Position& position, bool mustBeRoot) const {
    constexpr int mostTried = 8;
    const auto nodes = m_nodes.constFind(hashOfPieces(position));
    for (int tried = 1; nodes != m_nodes.constEnd() && tried <= std::min<qsizetype>(mostTried, std::ssize(*nodes));
         ++tried) {
        const int node = nodes->end()[-tried];
        if (m_lines.plyOf(node) == plyOf(position) && (!mustBeRoot || m_lines.parentOf(node) == Lines::none))
            return node;
    }
    return Lines::none;
}

int Figures::note(int node, int place) {
    if (node == std::ssize(m_places)) {
        m_places.push_back(place);
        m_nodes[hashOfPieces(m_lines.positionOf(node))].push_back(node);
    }
    return node;
}

int Figures::rootFor(const Position& position, int place) {
    const int known = nodeLike(position, false);
    return known != Lines::none ? known : note(m_lines.addRoot(position), place);
}

int Figures::childFor(int node, const std::optional<Move>& move, int place) {
    if (const int known = m_lines.childOf(node, move); known != Lines::none)
        return known;
    Position position = m_lines.positionOf(node);
    play(position, move);
    // A diagram may come before the moves that lead to it.
    return note(m_lines.addChild(node, move, move ? nodeLike(position, true) : Lines::none), place);
}

int Figures::nearestNodeOf(int diagram) {
    constexpr int mostTried = 8;
    const Figure& figure = *at(diagram);
    if (figure.node != Lines::none)
        return figure.node;
    const auto isShown = [&](int node) {
        return node != Lines::none && differingSquares(m_lines.positionOf(node), figure.position).empty();
    };
    for (const int node : {figure.captionNode, figure.lastNode, figure.mainNode}) {
        if (isShown(node) && m_lines.moveOf(node))
            return node;
    }
    const int place = m_post.figures[diagram].position;
    const std::vector<int>& nodes = m_nodes[hashOfPieces(figure.position)];
    const auto next = std::ranges::partition_point(nodes, [&](int node) { return m_places[node] < place; });
    const std::span near(next - std::min<qsizetype>(mostTried, next - nodes.begin()),
                         next + std::min<qsizetype>(mostTried, nodes.end() - next));
    const auto best = std::ranges::min_element(near, {}, [&](int node) {
        const bool isRoot = m_lines.parentOf(node) == Lines::none;
        return std::tuple(!m_lines.moveOf(node) && !isRoot, isRoot && node != Lines::start,
                          std::abs(m_places[node] - place));
    });
    return best == near.end() ? Lines::none : *best;
}

/// For a diagram that no written moves lead to: it may be wrong, or a move or two further on.
DiagramNode Figures::inferredNodeOf(int diagram, int previous) {
    constexpr size_t mostWrongSquares = 4;
    constexpr int fewestPieces = 12;
    const Figure& figure = *at(diagram);
    const int place = m_post.figures[diagram].position;
    const auto isNear = [&](int node, size_t most) {
        return node != Lines::none && m_lines.moveOf(node) &&
               differingSquares(m_lines.positionOf(node), figure.position).size() <= most;
    };
    if (isNear(figure.captionNode, mostWrongSquares))
        return {.node = figure.captionNode, .disagrees = true};
    for (const int node : {figure.lastNode, figure.mainNode}) {
        if (figure.ply && isNear(node, mostWrongSquares) && m_lines.plyOf(node) == *figure.ply)
            return {.node = node, .disagrees = true};
    }
    for (int node : {figure.lastNode, figure.mainNode, previous}) {
        const std::vector<Move> moves =
            node == Lines::none ? std::vector<Move>() : movesBetween(m_lines.positionOf(node), figure.position);
        for (const Move& move : moves)
            node = childFor(node, move, place);
        if (!moves.empty())
            return {node};
    }
    // Without a number, only the moves just before it can be meant.
    const int last = figure.lastNode;
    const bool isNew = last != Lines::none && (diagram == 0 || m_places[last] > m_post.figures[diagram - 1].position);
    if (isNew && !figure.ply && countOfPieces(figure.position) >= fewestPieces && isNear(last, 2) &&
        figure.diagram.header.isEmpty() && figure.diagram.footer.isEmpty())
        return {.node = last, .disagrees = true};
    return {rootFor(figure.position, place)};
}

void Figures::link() {
    m_mentions.diagramNodes.assign(m_figures.size(), {});
    int previous = Lines::none;
    for (int index = 0; index < std::ssize(m_figures); ++index) {
        if (!at(index))
            continue;
        DiagramNode& link = m_mentions.diagramNodes[index];
        link.node = nearestNodeOf(index);
        if (link.node == Lines::none) {
            link = inferredNodeOf(index, previous);
        } else if (m_lines.parentOf(link.node) == Lines::none && link.node != Lines::start &&
                   at(index)->node == Lines::none) {
            // Moves start from it, but others may lead to it as well.
            const DiagramNode inferred = inferredNodeOf(index, previous);
            link = m_lines.parentOf(inferred.node) == Lines::none ? link : inferred;
        }
        previous = link.node;
    }
    linkMentions();
    linkDiagrams();
}

/// A diagram hangs on the last mention of its position up to its caption, or else on the first after it.
void Figures::linkMentions() {
    QHash<int, std::vector<int>> byNode;
    for (int index = 0; index < std::ssize(m_mentions.all); ++index)
        byNode[m_mentions.all[index].node].push_back(index);
    const auto diagramsBefore = [&](int index) {
        const MappedParagraph& paragraph = m_post.paragraphs[m_mentions.all[index].paragraph];
        return paragraph.diagramsBefore - (paragraph.isInDiagram() ? 1 : 0);
    };
    for (std::vector<int>& mentions : byNode)
        std::ranges::stable_sort(mentions, {}, diagramsBefore);
    for (int diagram = 0; diagram < std::ssize(m_figures); ++diagram) {
        DiagramNode& link = m_mentions.diagramNodes[diagram];
        int node = link.node;
        while (node != Lines::none && !byNode.contains(node))
            node = m_lines.parentOf(node);
        if (node == Lines::none)
            continue;
        const std::vector<int>& mentions = byNode[node];
        const auto after = std::ranges::upper_bound(mentions, diagram, {}, diagramsBefore);
        link.mention = after == mentions.begin() ? *after : after[-1];
    }
}

void Figures::linkDiagrams() {
    std::vector<std::optional<ParentLink>> links(m_figures.size());
    // The plies from each diagram to its follow-up, and whether they are on the main line.
    std::vector<std::pair<int, bool>> stretches(m_figures.size(), {-1, false});
    QHash<int, int> diagramAtNode;
    for (int diagram = 0; diagram < std::ssize(m_figures); ++diagram) {
        const int own = m_mentions.diagramNodes[diagram].node;
        int node = own;
        bool isMain = true;
        for (; node != Lines::none && !diagramAtNode.contains(node); node = m_lines.parentOf(node))
            isMain =
                isMain && (m_lines.parentOf(node) == Lines::none || m_lines.nextOf(m_lines.parentOf(node)) == node);
        if (node != Lines::none) {
            const ParentLink link{diagramAtNode[node], m_lines.plyOf(own) - m_lines.plyOf(node)};
            links[diagram] = link;
            if (isMain && !stretches[link.parent].second)
                stretches[link.parent] = {link.after, true};
        }
        if (own != Lines::none)
            diagramAtNode[own] = diagram;
    }
    m_mentions.chessDiagrams.clear();
    for (size_t diagram = 0; diagram < links.size(); ++diagram)
        m_mentions.chessDiagrams.addNode(stretches[diagram].first, links[diagram]);
}

} // namespace boardmark::chess
