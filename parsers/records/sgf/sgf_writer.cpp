#include "parsers/records/sgf/sgf_writer.h"

#include "model/games/rules.h"
#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "model/tree/post_tree.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/diagram_properties.h"

#include <algorithm>

namespace boardmark::sgf {

namespace {

class TreeWriter {
public:
    Markup run(const Excerpt& post) && {
        for (const CommentedDiagram& passage : post.passages) {
            m_tree.append(historyOf(passage.diagram));
            QStringList losses;
            addDiagram(std::get<go::Diagram>(passage.diagram),
                       QString(passage.leadIn.text() + "\n\n" + passage.prose.text()).trimmed(), losses);
            for (const QString& loss : losses)
                m_losses += Tr::tr("Diagram %1: %2").arg(m_placed.size()).arg(loss);
        }
        QStringList games;
        for (const auto& [board, root] : m_games) {
            // Put a single start position in the root, where all programs look for it.
            const int top = m_nodes[root].children.size() == 1 ? m_nodes[root].children.front() : root;
            if (games.isEmpty())
                m_nodes[top].comment.prepend(post.introduction.text() + "\n\n");
            m_nodes[top].move = gameHeader(board);
            games += textFrom(top);
        }
        return {games.join(u'\n'), post.losses + m_losses};
    }

private:
    struct Node {
        QString move;
        Properties properties;
        QString comment;
        std::vector<int> children;
        // The state that child nodes inherit.
        int nextNumber = 1;
        QString view;
        bool dims = false;
    };
    struct Placed {
        QSize board;
        Cell origin;
        /// The node before its moves, and the node after each.
        std::vector<int> nodes;
        go::Position start;
        std::vector<go::Move> moves;
    };

    int addNode(int parent) {
        m_nodes.push_back({.nextNumber = m_nodes[parent].nextNumber, .view = m_nodes[parent].view});
        m_nodes[parent].children.push_back(static_cast<int>(m_nodes.size()) - 1);
        if (m_nodes[parent].dims)
            m_nodes.back().properties.add("DD", {});
        return m_nodes[parent].children.back();
    }

    int rootFor(QSize board) {
        for (const auto& [size, root] : m_games) {
            if (size == board)
                return root;
        }
        m_nodes.emplace_back();
        return m_games.emplace_back(board, static_cast<int>(m_nodes.size()) - 1).second;
    }

    /// The parent, if the diagram lies on its board.
    const Placed* parentOf(const go::Diagram& diagram, const std::optional<ParentLink>& parentLink) const {
        const Placed* parent = parentLink ? &m_placed[parentLink->parent] : nullptr;
        const bool fits =
            parent &&
            QRect({}, parent->board).contains(diagram.points.area().translated(parent->origin + parentLink->offset));
        return fits ? parent : nullptr;
    }

    void addDiagram(const go::Diagram& diagram, const QString& prose, QStringList& losses) {
        const std::optional<ParentLink> parentLink = m_tree.parentLinkOf(m_tree.count() - 1);
        const Placed* parent = parentOf(diagram, parentLink);
        const DiagramProperties own =
            parent ? DiagramProperties(diagram, parent->board, parent->origin + parentLink->offset, losses)
                   : DiagramProperties(diagram, losses);
        go::Position position = parent ? parent->start : go::Position(go::emptyBoard(own.board()));
        for (int index = 0; parent && index < parentLink->after; ++index)
            position.play(parent->moves[index].cell, parent->moves[index].color);

        const QString caption = go::withoutMoves(diagram).caption;
        const std::vector<go::Move> moves = go::movesOf(diagram);
        int node = parent ? parent->nodes[parentLink->after] : rootFor(own.board());
        Properties opening = own.setUp(position);
        const bool needsNode = !parent || !opening.empty() || moves.empty();
        if (needsNode && diagram.firstColor == go::Stone::White)
            opening.add("PL", QStringLiteral("W"));
        opening.addAll(own.figure(caption));
        if (m_nodes[node].view != own.view())
            opening.add("VW", own.view());
        const auto advance = [&] {
            node = addNode(node);
            m_nodes[node].properties.addAll(std::exchange(opening, {}));
            m_nodes[node].view = own.view();
        };
        if (needsNode)
            advance();

        Placed placed{own.board(), own.origin(), {node}, position};
        for (const go::Move& move : moves) {
            const std::optional<QString> played = own.play(move, position);
            if (played) {
                advance();
                m_nodes[node].move = *played;
                if (std::exchange(m_nodes[node].nextNumber, move.number + 1) != move.number)
                    m_nodes[node].move += QStringLiteral("MN[%1]").arg(move.number);
            }
            placed.nodes.push_back(node);
            placed.moves.push_back({move.number, move.color,
                                    played && move.cell ? std::optional(own.origin() + *move.cell) : std::nullopt});
        }
        if (!opening.empty())
            advance();

        m_nodes[node].properties.addAll(own.annotations());
        m_nodes[node].dims =
            std::ranges::any_of(diagram.points, [](const go::Point& point) { return point.isShaded(); });
        addParagraph(m_nodes[node].comment, caption);
        addParagraph(m_nodes[node].comment, prose);
        m_placed.push_back(std::move(placed));
    }

    /// Not recursive, since variations may be nested to any depth.
    QString textFrom(int top) const {
        constexpr int opens = -1;
        constexpr int closes = -2;
        QString text;
        for (std::vector<int> pending{closes, top, opens}; !pending.empty();) {
            const int next = pending.back();
            pending.pop_back();
            if (next < 0) {
                text += next == opens ? u"\n(" : u")";
                continue;
            }
            const Node& node = m_nodes[next];
            Properties properties = node.properties;
            if (const QString comment = node.comment.trimmed(); !comment.isEmpty())
                properties.add("C", escaped(comment));
            text +=
                u';' + node.move + properties.text() + (properties.empty() || node.children.size() != 1 ? "" : "\n");
            if (node.children.size() == 1)
                pending.push_back(node.children.front());
            for (auto child = node.children.rbegin(); node.children.size() > 1 && child != node.children.rend();
                 ++child)
                pending.insert(pending.end(), {closes, *child, opens});
        }
        return text.trimmed();
    }

    PostTree m_tree;
    std::vector<Node> m_nodes;
    std::vector<Placed> m_placed;
    /// The board size and root node of each game.
    std::vector<std::pair<QSize, int>> m_games;
    QStringList m_losses;
};

} // namespace

Markup write(const go::Diagram& diagram) {
    constexpr int movesPerLine = 10;
    QStringList losses;
    const DiagramProperties properties(diagram, losses);
    go::Position position(go::emptyBoard(properties.board()));
    Properties root = properties.setUp(position);
    const Properties annotations = properties.annotations();

    const QString caption = go::withoutMoves(diagram).caption;
    if (diagram.coordinates || !caption.isEmpty())
        root.addAll(properties.figure(caption));
    // The caption is repeated as a comment, since few programs show a figure's name.
    if (!caption.isEmpty())
        root.add("C", escaped(caption));
    if (diagram.firstColor == go::Stone::White)
        root.add("PL", QStringLiteral("W"));
    if (const QString view = properties.view(); !view.isEmpty())
        root.add("VW", view);

    QString nodes;
    int expected = 1;
    int written = 0;
    for (const go::Move& move : go::movesOf(diagram)) {
        const std::optional<QString> played = properties.play(move, position);
        if (!played)
            continue;
        nodes += (written++ % movesPerLine == 0 ? "\n;" : ";") + *played;
        if (std::exchange(expected, move.number + 1) != move.number)
            nodes += QStringLiteral("MN[%1]").arg(move.number);
    }
    return {"(;" + gameHeader(properties.board()) + root.text() + nodes + annotations.text() + ")\n", losses};
}

Markup writeTree(const Excerpt& post) {
    return TreeWriter().run(post);
}

} // namespace boardmark::sgf
