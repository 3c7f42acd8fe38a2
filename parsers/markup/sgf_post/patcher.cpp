#include "parsers/markup/sgf_post/patcher.h"

#include "model/go/notes.h"
#include "model/go/shaping.h"
#include "parsers/markup/sgf_post/finder.h"
#include "parsers/markup/sgf_post/viewer.h"
#include "parsers/markup/sgf_post/whole_tree.h"
#include "parsers/notation/sgf/diagram_properties.h"
#include "parsers/notation/sgf/figure.h"
#include "parsers/notation/sgf/replay.h"

namespace boardmark::sgf_post {
namespace {

using Intersection = Content::Intersection;
using CellTest = std::function<bool(Cell)>;

QStringList kept(QStringView value) {
    return {value.toString()};
}

/// Splits a rectangle to exclude the points that `goes` matches. Unaffected rows stay together.
QStringList without(QRect area, const CellTest& goes) {
    QStringList parts;
    QRect rows;
    const auto flush = [&](QRect& part) {
        if (!part.isEmpty())
            parts += sgf::areaText(std::exchange(part, {}));
    };
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QRect run;
        for (int x = area.left(); x <= area.right(); ++x) {
            if (goes({x, y})) {
                flush(rows);
                flush(run);
            } else {
                run |= QRect(x, y, 1, 1);
            }
        }
        if (run.width() == area.width())
            rows |= run;
        else
            flush(run);
    }
    flush(rows);
    return parts;
}

bool isSamePlay(const go::Move& a, const go::Move& b) {
    return a.color == b.color && a.cell == b.cell;
}

QString colorNameOf(const go::Move& move) {
    return move.color == go::Stone::Black ? "B" : "W";
}

QString pointOf(const go::Move& move) {
    return move.cell ? sgf::pointText(*move.cell) : QString();
}

QString nodeOf(const go::Move& move) {
    return u';' + colorNameOf(move) + u'[' + pointOf(move) + u']';
}

/// Sets the number in a fence's move comment, if it has one, to `count`.
Replacements openingAfter(const Nodes& nodes, size_t count) {
    const std::optional<MoveComment> comment = moveCommentOf(nodes.source());
    return comment ? Replacements{{comment->number, QString::number(count)}} : Replacements();
}

/// For a fence that opens before the end of its game. Undoing moves only makes it open earlier. Added moves become the
/// main line, and the game's own continuation a variation.
void moveOpening(Nodes& nodes, const std::vector<go::Move>& wanted) {
    const std::vector<go::Move> old = contentOf(nodes).moves;
    const auto [oldRest, added] = std::mismatch(old.begin(), old.end(), wanted.begin(), wanted.end(), isSamePlay);
    if ((oldRest == old.end()) == (added == wanted.end()))
        return;
    Replacements steps = openingAfter(nodes, wanted.size());
    if (added != wanted.end()) {
        const sgf::Tree& tree = nodes.tree();
        const GameTree& shape = tree.shape();
        const int end = tree.rangeOf(nodes.line().back()).end;
        int node = shape.next(nodes.line().back());
        const bool forks = TextRange{end, tree.rangeOf(node).begin}.in(nodes.bare()).contains(u'(');
        QString line;
        std::for_each(added, wanted.end(), [&](const go::Move& move) { line += nodeOf(move); });
        steps.push_back({{end, end}, u'(' + line + (forks ? ")" : ")(")});
        while (!forks && (shape.sibling(node) != GameTree::none || shape.next(node) != GameTree::none))
            node = shape.sibling(node) != GameTree::none ? shape.sibling(node) : shape.next(node);
        if (!forks)
            steps.push_back({{tree.rangeOf(node).end, tree.rangeOf(node).end}, QStringLiteral(")")});
    }
    nodes.apply(steps);
}

class Patcher {
public:
    Patcher(Nodes& nodes, Content wanted) : m_nodes(nodes), m_old(contentOf(nodes)), m_wanted(std::move(wanted)) {}

    void run() {
        const go::Diagram shown = diagramOf(m_old);
        patchStones();
        // A caption's notes cannot show that a move is out of turn, so compare with the moves as displayed.
        if (contentOf(shown).moves != m_wanted.moves || m_old.moves.empty() != m_wanted.moves.empty())
            patchMoves();
        patchPlayer();
        patchMarks();
        patchLabels(shown);
        if (hasLabelledMoves())
            patchFirstLabel();
        else
            patchNumbers();
        patchLines("AR", go::Line::Kind::Arrow);
        patchLines("LN", go::Line::Kind::Plain);
        patchView();
        patchFigure(shown);
    }

private:
    const sgf::Tree& tree() const { return m_nodes.tree(); }
    int lastNode() const { return m_nodes.line().back(); }
    /// Points outside both views are not part of the diagram, and stay unchanged.
    bool isSeen(Cell cell) const { return m_old.view.contains(cell) || m_wanted.view.contains(cell); }

    template <typename Member>
    CellTest differing(Member Intersection::*member) const {
        return [=, this](Cell cell) {
            return isSeen(cell) && m_old.intersections[cell].*member != m_wanted.intersections[cell].*member;
        };
    }

    Nodes::Rewrite dropping(const CellTest& goes) const {
        return [=, this](QStringView value) {
            const QRect area = sgf::areaOn(m_old.board(), value);
            for (const Cell cell : CellsOf(area)) {
                if (goes(cell))
                    return without(area, goes);
            }
            return kept(value);
        };
    }

    template <typename Member>
    QStringList pointsBecoming(Member Intersection::*member, Member value) const {
        const CellTest differs = differing(member);
        QStringList points;
        for (const Cell cell : CellsOf(m_wanted.view)) {
            if (m_wanted.intersections[cell].*member == value && differs(cell))
                points += sgf::pointText(cell);
        }
        return points;
    }

    std::vector<int> moveNodes() const {
        std::vector<int> nodes = m_nodes.line();
        std::erase_if(nodes, [&](int node) { return !tree().moveOf(node); });
        return nodes;
    }

    void patchStones() {
        const CellTest changes = differing(&Intersection::stone);
        for (const auto& [name, stone] : {std::pair("AB", go::Stone::Black), std::pair("AW", go::Stone::White)}) {
            const QStringList added = pointsBecoming(&Intersection::stone, stone);
            const int node = std::max({m_nodes.lastWith("AB").value_or(0), m_nodes.lastWith("AW").value_or(0),
                                       m_nodes.lastWith("AE").value_or(0)});
            m_nodes.rewrite(node, name, kept, added);
            const go::Stone own = stone;
            m_nodes.rewriteAll(
                name, dropping([&](Cell cell) { return changes(cell) && m_wanted.intersections[cell].stone != own; }));
        }
        m_nodes.rewriteAll("AE", dropping([&](Cell cell) {
                               return changes(cell) && m_wanted.intersections[cell].stone != go::Stone::None;
                           }));
    }

    static bool isMark(const sgf::Value& value) { return sgf::isAnnotation(value) || sgf::isTerritory(value); }

    /// Removes a move. Its node stays if it has other properties, or starts a variation.
    Replacement removalOf(int node, bool keepsNode) const {
        const std::span<const sgf::Value> values = tree().values(node);
        const sgf::Value& move = *tree().moveOf(node);
        const TextRange range = tree().rangeOf(node);
        const int start = m_nodes.gapBefore(range.begin).begin;
        const bool isBare = std::ranges::all_of(
            values, [&](const sgf::Value& value) { return &value == &move || value.key == sgf::key("MN"); });
        if (isBare && !keepsNode && m_nodes.bare()[start - 1] != u'(')
            return {{start, range.end}, {}};
        return {{tree().nameOf(move).begin, move.range.end + 1}, {}};
    }

    /// Removes the marks, labels and lines from the last node, and returns them.
    std::vector<std::pair<QByteArray, QString>> liftMarks() {
        std::vector<std::pair<QByteArray, QString>> marks;
        for (const sgf::Value& value : tree().values(lastNode())) {
            const QByteArray name = QByteArray(1, static_cast<char>(value.key >> 8)) + static_cast<char>(value.key);
            if (isMark(value) && name.front() != 0)
                marks.emplace_back(name, tree().raw(value).toString());
        }
        for (const auto& mark : marks)
            m_nodes.set(lastNode(), mark.first.constData(), {});
        return marks;
    }

    /// Unchanged moves keep their nodes, with all their properties.
    void patchMoves() {
        const std::vector<go::Move>& old = m_old.moves;
        const std::vector<go::Move>& wanted = m_wanted.moves;
        const auto head =
            std::mismatch(old.begin(), old.end(), wanted.begin(), wanted.end(), isSamePlay).first - old.begin();
        // Nothing can go before a move in the root.
        const auto tail =
            head == 0 && tree().moveOf(0)
                ? 0
                : std::mismatch(old.rbegin(), old.rend() - head, wanted.rbegin(), wanted.rend() - head, isSamePlay)
                          .first -
                      old.rbegin();
        const auto marks = tail == 0 && old.size() != wanted.size() ? liftMarks() : decltype(liftMarks())();

        const std::vector<int> nodes = moveNodes();
        // In broken SGF the steps so far can hide a move. The edit is then refused when it is read back.
        if (nodes.size() != old.size())
            return;
        const auto oldEnd = std::ssize(old) - tail;
        const auto newEnd = std::ssize(wanted) - tail;
        Replacements steps = old.size() == wanted.size() ? Replacements() : openingAfter(m_nodes, wanted.size());
        for (auto index = head; index < std::min(oldEnd, newEnd); ++index) {
            const sgf::Value& move = *tree().moveOf(nodes[index]);
            if (old[index].color != wanted[index].color)
                steps.push_back({tree().nameOf(move), colorNameOf(wanted[index])});
            if (old[index].cell != wanted[index].cell)
                steps.push_back({move.range, pointOf(wanted[index])});
        }
        for (auto index = newEnd; index < oldEnd; ++index) {
            // Keep the last node if the one before it has marks, which would otherwise become visible.
            const std::span<const sgf::Value> before = tree().values(std::max(tree().shape().parent(nodes[newEnd]), 0));
            steps.push_back(removalOf(nodes[index], nodes[index] == lastNode() && std::ranges::any_of(before, isMark)));
        }
        if (oldEnd < newEnd) {
            const TextRange previous = tree().rangeOf(tail == 0 ? lastNode() : tree().shape().parent(nodes[oldEnd]));
            const QString gap = nodes.size() < 2
                                    ? QString()
                                    : m_nodes.gapBefore(tree().rangeOf(nodes[1]).begin).in(m_nodes.source()).toString();
            for (auto index = oldEnd; index < newEnd; ++index)
                steps.push_back({{previous.end, previous.end}, gap + nodeOf(wanted[index])});
        }
        m_nodes.apply(steps);
        for (const auto& mark : marks)
            m_nodes.rewrite(lastNode(), mark.first.constData(), kept, {mark.second});
    }

    bool readsNumbersRight() const {
        const Content now = contentOf(m_nodes);
        const auto sameNumber = [](const go::Move& a, const go::Move& b) { return a.number == b.number; };
        return now.firstNumber == m_wanted.firstNumber &&
               std::equal(now.moves.begin(), now.moves.end(), m_wanted.moves.begin(), m_wanted.moves.end(), sameNumber);
    }

    /// Sets `MN` on each move whose number is out of sequence, and on the root if no move can carry the first number.
    void patchNumbers() {
        if (readsNumbersRight())
            return;
        const bool opensWithGap = !m_wanted.moves.empty() && m_wanted.firstNumber < m_wanted.moves.front().number;
        const bool announces =
            opensWithGap || (m_wanted.firstNumber != 1 && (m_wanted.moves.empty() || tree().find(0, "MN")));
        if (!tree().moveOf(0))
            m_nodes.set(0, "MN", announces ? QStringList(QString::number(m_wanted.firstNumber)) : QStringList());
        int counted = announces && !tree().moveOf(0) ? m_wanted.firstNumber : 1;
        auto move = m_wanted.moves.begin();
        std::vector<std::pair<int, QStringList>> changes;
        for (const int node : m_nodes.line()) {
            const bool plays = tree().moveOf(node) && move != m_wanted.moves.end();
            const int number = plays ? (move++)->number : counted;
            if ((plays || node > 0) && sgf::moveNumberIn(tree(), node).value_or(counted) != number)
                changes.emplace_back(node, number == counted ? QStringList() : QStringList(QString::number(number)));
            counted = number + (plays ? 1 : 0);
        }
        // The last first, since a node that is left empty goes, and the later ones move up.
        for (auto change = changes.rbegin(); change != changes.rend(); ++change)
            m_nodes.set(change->first, "MN", change->second);
    }

    bool hasLabelledMoves() const { return m_wanted.lowestLabelledMove().has_value(); }

    /// The root has `MN` only where the figure starts before its lowest label.
    void patchFirstLabel() {
        if (!readsNumbersRight())
            m_nodes.set(0, "MN",
                        m_wanted.lowestLabelledMove() > m_wanted.firstNumber
                            ? QStringList(QString::number(m_wanted.firstNumber))
                            : QStringList());
    }

    void patchPlayer() {
        const std::optional<int> node = m_nodes.lastWith("PL");
        const bool counts = m_wanted.moves.empty() ? !hasLabelledMoves()
                                                   : node == 0 && (m_old.moves.empty() ||
                                                                   m_old.moves.front().color != m_wanted.firstColor);
        if (counts && m_old.firstColor != m_wanted.firstColor)
            m_nodes.set(node.value_or(0), "PL", {m_wanted.firstColor == go::Stone::Black ? "B" : "W"});
    }

    void patchMarks() {
        for (const sgf::MarkProperty& property : sgf::markProperties)
            m_nodes.rewrite(lastNode(), property.name, dropping(differing(&Intersection::mark)),
                            pointsBecoming(&Intersection::mark, property.mark));
        m_nodes.rewriteAll("DD", dropping(differing(&Intersection::dimmed)));
        const QStringList dimmed = pointsBecoming(&Intersection::dimmed, true);
        if (!dimmed.isEmpty())
            m_nodes.rewrite(
                m_nodes.lastWith("DD").value_or(0), "DD",
                [](QStringView value) { return value.isEmpty() ? QStringList() : kept(value); }, dimmed);
    }

    /// A label that is too long to be shown is kept, unless another replaces it.
    void patchLabels(const go::Diagram& shown) {
        const go::Diagram wanted = diagramOf(m_wanted);
        const auto pointAt = [](const go::Diagram& diagram, QRect view, Cell cell) {
            return view.contains(cell) ? diagram.points[cell - view.topLeft()] : go::Point();
        };
        const auto changes = [&](Cell cell) {
            const QString& old = m_old.intersections[cell].label;
            const QString& now = m_wanted.intersections[cell].label;
            if (!isSeen(cell) || old == now)
                return false;
            const go::Point before = pointAt(shown, m_old.view, cell);
            const go::Point after = pointAt(wanted, m_wanted.view, cell);
            const bool numberMatters = before.number != after.number || m_old.moves.empty() != m_wanted.moves.empty();
            return !now.isEmpty() ||
                   (sgf::numberIn(old) ? numberMatters || before.label : old.size() <= go::Label::longest);
        };
        QStringList added;
        for (const Cell cell : CellsOf(m_wanted.view)) {
            if (!m_wanted.intersections[cell].label.isEmpty() && changes(cell))
                added += sgf::pointText(cell) + u':' + sgf::escapedPart(m_wanted.intersections[cell].label);
        }
        m_nodes.rewrite(
            lastNode(), "LB",
            [&](QStringView value) {
                const std::optional<Cell> cell = sgf::pointOn(m_old.board(), sgf::composed(value).first);
                return cell && changes(*cell) ? QStringList() : kept(value);
            },
            added);
    }

    void patchLines(const char* name, go::Line::Kind kind) {
        const auto textOf = [](const go::Line& line) {
            return QString(sgf::pointText(line.from) + u':' + sgf::pointText(line.to));
        };
        const auto has = [](const Content& content, const go::Line& line) {
            return std::ranges::find(content.lines, line) != content.lines.end();
        };
        QStringList added;
        for (const go::Line& line : m_wanted.lines) {
            if (line.kind == kind && !has(m_old, line))
                added += textOf(line);
        }
        m_nodes.rewrite(
            lastNode(), name,
            [&](QStringView value) {
                const sgf::Composed ends = sgf::composed(value);
                const std::optional<Cell> from = sgf::pointOn(m_old.board(), ends.first);
                const std::optional<Cell> to = sgf::pointOn(m_old.board(), ends.second.value_or(QStringView()));
                const bool goes =
                    from && to && from != to && isSeen(*from) && isSeen(*to) && !has(m_wanted, {kind, *from, *to});
                return goes ? QStringList() : kept(value);
            },
            added);
    }

    void patchView() {
        if (m_old.view == m_wanted.view)
            return;
        if (m_wanted.view == m_wanted.intersections.area())
            m_nodes.rewriteAll("VW", [](QStringView) { return QStringList(); });
        else
            m_nodes.set(m_nodes.lastWith("VW").value_or(0), "VW", {sgf::areaText(m_wanted.view)});
    }

    /// Few programs show a figure's name, so a caption goes into the root's comment where that is free.
    void patchFigure(const go::Diagram& shown) {
        const bool renames = m_old.caption != m_wanted.caption &&
                             (m_old.moves.empty() || go::captionWithoutNotes(shown) != m_wanted.caption);
        const sgf::Value* figure = tree().find(figureNodeOf(m_nodes), "FG");
        const sgf::Composed old = sgf::composed(figure ? tree().raw(*figure) : QStringView());
        const QString oldName = old.second.value_or(QStringView()).toString();
        int flags = old.first.isEmpty() ? sgf::figureFlags : old.first.toInt();
        const bool inName = figure && captionValueOf(m_nodes) == figure;
        const bool commentIsFree =
            tree().textOf(0, "C").simplified() == m_old.caption || (!inName && !tree().find(0, "C"));
        const bool inComment = commentIsFree && !m_wanted.caption.isEmpty();

        if (renames && commentIsFree)
            m_nodes.set(0, "C", inComment ? QStringList(sgf::escaped(m_wanted.caption)) : QStringList());
        const bool needsName = inName || !inComment || !suitsComment(m_wanted.caption);
        const QString name = renames && needsName ? sgf::escapedPart(m_wanted.caption) : oldName;
        if (name == oldName && m_old.coordinates == m_wanted.coordinates)
            return;
        if (m_old.coordinates != m_wanted.coordinates)
            flags = (flags & ~(sgf::coordinatesFlag | sgf::defaultsFlag)) |
                    (m_wanted.coordinates ? sgf::coordinatesFlag : 0);
        const bool saysNothing = flags == sgf::figureFlags && name.isEmpty() && figureNodeOf(m_nodes) == 0;
        m_nodes.set(figureNodeOf(m_nodes), "FG",
                    saysNothing ? QStringList() : QStringList(QString::number(flags) + u':' + name));
    }

    Nodes& m_nodes;
    Content m_old;
    Content m_wanted;
};

} // namespace

QString patched(QStringView source, const go::Diagram& wanted) {
    Nodes nodes(source);
    const Content old = contentOf(nodes);
    const go::Diagram shown = diagramOf(old);
    if (shown == wanted)
        return source.toString();
    Content content = contentOf(wanted);
    if (go::withColorsSwapped(shown) == wanted)
        swapColors(nodes);
    mapPoints(nodes, pointMappingOf(wanted), content.board());
    // Keep real moves for a problem, where they are the solution, and for a fence or player that is meant to be stepped
    // through.
    const bool isForPlay = source.startsWith(u"[sgf-problem", Qt::CaseInsensitive) || moveCommentOf(source) ||
                           wrapperOf(source) == Wrapper::Element;
    const bool staysStill = go::moveCount(shown) > 0 || (!isForPlay && std::ssize(content.moves) <= mostMovesInFigure);
    if (old.moves.empty() && !content.moves.empty() && staysStill)
        content = labelledFigureOf(wanted).value_or(content);
    if (nodes.stopsEarly())
        moveOpening(nodes, content.moves);
    Patcher(nodes, std::move(content)).run();
    return nodes.source();
}

} // namespace boardmark::sgf_post
