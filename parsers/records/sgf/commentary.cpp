#include "parsers/records/sgf/commentary.h"

#include "model/go/coordinates.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

namespace boardmark::sgf {
namespace {

/// With a margin, and out to each edge that is near. Empty if that leaves little to crop.
QRect framed(QRect area, QRect board) {
    constexpr int margin = 2;
    constexpr int nearEdge = 3;
    constexpr int shortestSide = 7;
    const auto widen = [=](int low, int high, int last) {
        const int lack = std::max(margin, (shortestSide - (high - low)) / 2);
        low = low - lack <= nearEdge ? 0 : low - lack;
        high = high + lack >= last - nearEdge ? last : high + lack;
        return std::pair(std::max(0, std::min(low, high + 1 - shortestSide)),
                         std::min(last, std::max(high, low + shortestSide - 1)));
    };
    const auto [left, right] = widen(area.left(), area.right(), board.right());
    const auto [top, bottom] = widen(area.top(), area.bottom(), board.bottom());
    const QRect view(QPoint(left, top), QPoint(right, bottom));
    return area.isEmpty() || 4 * view.width() * view.height() > 3 * board.width() * board.height() ? QRect() : view;
}

/// The points that comments name, as in "R8".
QRect namedArea(const Stretch& stretch) {
    static const Pattern name(QStringLiteral(R"(\b[A-Za-z]\d\d?\b)"));
    QRect area;
    for (const Stretch::Remark& remark : stretch.remarks) {
        for (const QRegularExpressionMatch& match : name.globalMatch(remark.comment)) {
            if (const std::optional<Cell> cell = go::pointNamed(stretch.figure.start, match.captured().toUpper()))
                area |= QRect(*cell, *cell);
        }
    }
    return area;
}

/// The moves and marks of a figure, and the chains that the moves touch, whose liberties are what a fight is about.
QRect areaInPlay(const Tree& tree, const Figure& figure) {
    const Grid<go::Point>& points = figure.start.points;
    QRect area;
    std::vector<Cell> waiting;
    for (const go::Move& move : figure.moves) {
        for (const Qt::Edge side : move.cell ? std::span(go::sides) : std::span<const Qt::Edge>())
            waiting.push_back(*move.cell + go::towards(side));
        area |= move.cell ? QRect(*move.cell, *move.cell) : QRect();
    }
    Grid<char> seen(points.columns(), points.rows());
    while (!waiting.empty()) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (!points.contains(cell) || points[cell].stone == go::Stone::None || std::exchange(seen[cell], 1))
            continue;
        area |= QRect(cell, cell);
        for (const Qt::Edge side : go::sides) {
            if (const Cell next = cell + go::towards(side); points.contains(next) && points[next] == points[cell])
                waiting.push_back(next);
        }
    }
    std::vector<int> nodes = figure.earlier;
    nodes.push_back(figure.annotated);
    for (const int node : nodes) {
        for (const Value& value : node == GameTree::none ? std::span<const Value>() : tree.values(node)) {
            const Composed parts = composed(tree.raw(value));
            const QStringView other = value.key == key("LB") ? parts.first : parts.second.value_or(parts.first);
            if (isAnnotation(value))
                area |= areaOn(points.area().size(), parts.first) | areaOn(points.area().size(), other);
        }
    }
    return area;
}

/// For a problem, which keeps to one part of the board: one view for all its diagrams.
QRect commonView(const Tree& tree, const std::vector<Stretch>& stretches) {
    if (!stretches.front().figure.moves.empty())
        return {};
    QRect area;
    for (const Stretch& stretch : stretches) {
        area |= areaInPlay(tree, stretch.figure) | namedArea(stretch);
        for (const Cell cell : CellsOf(stretch.figure.start.points))
            area |= stretch.figure.start.points[cell].stone == go::Stone::None ? QRect() : QRect(cell, cell);
    }
    return framed(area, stretches.front().figure.start.points.area());
}

class CommentaryWriter {
public:
    CommentaryWriter(Excerpt& excerpt, const Tree& tree, std::vector<Stretch> stretches)
        : m_excerpt(excerpt), m_tree(tree), m_stretches(std::move(stretches)),
          m_commonView(commonView(tree, m_stretches)) {
        int figures = 0;
        int diagrams = 0;
        for (const Stretch& stretch : m_stretches)
            m_names += stretch.isVariation ? Tr::tr("Dia. %1").arg(++diagrams) : Tr::tr("Figure %1").arg(++figures);
    }

    void write() {
        for (int index = 0; index < std::ssize(m_stretches); ++index) {
            Stretch& stretch = m_stretches[index];
            const bool isNamed = !stretch.figure.start.caption.isEmpty();
            adoptLabelledNumbers(m_tree, stretch.figure);
            Figure figure = stretch.figure;
            const QRect named = namedArea(stretch);
            figure.start.caption = captionOf(index);
            figure.start.coordinates = figure.start.coordinates || !named.isEmpty();
            if (figure.view.isEmpty())
                figure.view = m_commonView;
            if (figure.view.isEmpty() && stretch.isVariation && !figure.moves.empty())
                figure.view = framed(areaInPlay(m_tree, figure) | named, figure.start.points.area());
            QStringList losses;
            m_excerpt.passages.push_back(
                {.diagram = draw(m_tree, std::move(figure), losses), .hasGeneratedCaption = !isNamed});
            if (stretch.parent != Stretch::none)
                m_excerpt.passages.back().follows = {index - stretch.parent, stretch.after};
            for (const QString& loss : losses)
                m_excerpt.losses += lossAt(stretch.moveCount, loss);
            for (const Stretch::Remark& remark : stretch.remarks)
                addRemark(stretch, remark);
        }
    }

private:
    static QString nameOfMove(const go::Move& move) {
        return (move.color == go::Stone::Black ? Tr::tr("Black %1") : Tr::tr("White %1")).arg(move.number);
    }

    /// How a variation's diagram is joined to an earlier one.
    QString originOf(const Stretch& stretch) const {
        const Stretch& parent = m_stretches[stretch.parent];
        if (stretch.continuesParent)
            return Tr::tr("continues %1").arg(m_names[stretch.parent]);
        if (!stretch.replacesMove)
            return {};
        const QString move = nameOfMove(parent.figure.moves[stretch.after]);
        return parent.isVariation ? Tr::tr("instead of %1 in %2").arg(move, m_names[stretch.parent])
                                  : Tr::tr("instead of %1").arg(move);
    }

    QString captionOf(int index) const {
        const Stretch& stretch = m_stretches[index];
        const std::vector<go::Move>& moves = stretch.figure.moves;
        QString detail = stretch.isVariation ? originOf(stretch) : QString();
        if (!stretch.isVariation && !moves.empty())
            detail = QString::number(moves.front().number) +
                     (moves.size() > 1 ? u'-' + QString::number(moves.back().number) : QString());
        QString caption = m_names[index] + (detail.isEmpty() ? detail : " (" + detail + u')');
        // Our own files name their figures in the same way.
        if (const QString& name = stretch.figure.start.caption; !name.isEmpty() && !name.startsWith(caption))
            caption += ": " + name;
        for (const auto& [letter, move] : stretch.hiddenLetters)
            caption += QStringLiteral(", %1 = %2").arg(letter).arg(moves[move].number);
        return caption;
    }

    void addRemark(const Stretch& stretch, const Stretch::Remark& remark) {
        QStringList names;
        for (const int variation : remark.variations)
            names += m_names[variation];
        const QString reference = names.isEmpty() ? QString() : Tr::tr("See %1.").arg(names.join(u", "));
        const bool endsInSentence = !remark.comment.isEmpty() && remark.comment.back().isPunct();
        const QString text = QString(remark.comment + (endsInSentence ? u' ' : u'\n') + reference).trimmed();
        const std::vector<go::Move>& moves = stretch.figure.moves;
        // The last words of a variation are about all of it.
        const bool sumsUp = stretch.isVariation && stretch.remarks.size() == 1 && names.isEmpty() &&
                            remark.move + 1 == std::ssize(moves);
        Prose& prose = m_excerpt.passages.back().prose;
        if (remark.move == Stretch::none && m_excerpt.passages.size() == 1 && !moves.empty())
            m_excerpt.introduction.add(text);
        else if (remark.move == Stretch::none || sumsUp)
            prose.add(text);
        else
            prose.addAfterMove(moves[remark.move].color == go::Stone::Black, moves[remark.move].number, text);
    }

    Excerpt& m_excerpt;
    const Tree& m_tree;
    std::vector<Stretch> m_stretches;
    QRect m_commonView;
    QStringList m_names;
};

} // namespace

void addCommentary(Excerpt& excerpt, const Tree& tree, std::vector<Stretch> stretches) {
    CommentaryWriter(excerpt, tree, std::move(stretches)).write();
}

} // namespace boardmark::sgf
