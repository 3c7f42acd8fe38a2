#include "parsers/notation/sgf/figure.h"

#include "model/go/notes.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/replay.h"

#include <algorithm>

namespace boardmark::sgf {
namespace {

go::Mark markOf(const Value& value) {
    for (const MarkProperty& property : markProperties) {
        if (value.key == key(property.name))
            return property.mark;
    }
    // FF[1] to FF[3] have one kind of mark.
    return value.key == key("M") ? go::Mark::Triangle : go::Mark::None;
}

class Drawing {
public:
    Drawing(const Tree& tree, Figure figure, QStringList& losses)
        : m_tree(tree), m_figure(std::move(figure)), m_diagram(std::move(m_figure.start)),
          m_size(m_diagram.points.area().size()), m_losses(losses) {}

    go::Diagram finish() {
        if (m_figure.annotated != GameTree::none)
            readAnnotations();
        const std::vector<go::Move> noted = placeMoves();
        placeAnnotations();
        for (const int node : m_figure.earlier)
            addEarlier(node);
        shade();
        crop();
        // Notes come last, so that they name no mark that the author uses elsewhere.
        writeNotes(noted);
        return std::move(m_diagram);
    }

private:
    struct Label {
        Cell cell;
        QString text;
    };

    void lose(Cell cell, const QString& message) { m_losses += nameOf(m_size, cell) + ": " + message; }

    void readAnnotations() {
        int letters = 0;
        for (const Value& value : m_tree.values(m_figure.annotated)) {
            const Composed parts = composed(m_tree.raw(value));
            const std::optional<Cell> cell = pointOn(m_size, parts.first);
            if (!cell)
                continue;
            if (value.key == key("L")) {
                m_labels.push_back({*cell, QChar(u'a' + letters++ % 26)});
            } else if (value.key == key("LB") && parts.second) {
                m_labels.push_back({*cell, plainText(*parts.second)});
            } else if (value.key == key("AR") || value.key == key("LN")) {
                const auto kind = value.key == key("AR") ? go::Line::Kind::Arrow : go::Line::Kind::Plain;
                if (const std::optional<Cell> to = pointOn(m_size, parts.second.value_or(QStringView())))
                    m_diagram.lines.push_back({kind, *cell, *to});
            }
        }
    }

    /// Returns the moves that go into the caption.
    std::vector<go::Move> placeMoves() {
        std::vector<go::Move> noted;
        const go::Move* previous = nullptr;
        for (const go::Move& move : m_figure.moves) {
            if (!previous) {
                m_diagram.firstNumber = move.number;
                m_diagram.firstColor = move.color;
            }
            if (move.cell && m_diagram.points[*move.cell].stone == go::Stone::None) {
                go::recordMove(m_diagram, move);
            } else {
                noted.push_back(move);
                const bool sameParity = previous && (move.number - previous->number) % 2 == 0;
                if (move.cell && previous && sameParity != (move.color == previous->color))
                    lose(*move.cell, Tr::tr("The caption cannot show that move %1 is out of turn.").arg(move.number));
            }
            previous = &move;
        }
        return noted;
    }

    void placeMarks(int node, bool (*matches)(const Value&)) {
        for (const Value& value : node == GameTree::none ? std::span<const Value>() : m_tree.values(node)) {
            const go::Mark mark = matches(value) ? markOf(value) : go::Mark::None;
            for (const Cell cell : CellsOf(mark == go::Mark::None ? QRect() : areaOn(m_size, m_tree.raw(value)))) {
                m_diagram.points[cell].ground = go::Ground::Grid;
                m_diagram.points[cell].mark = mark;
            }
        }
    }

    void placeAnnotations() {
        placeMarks(m_figure.scored, isTerritory);
        placeMarks(m_figure.annotated, isAnnotation);
        for (const Label& label : m_labels)
            addLabel(label);
    }

    bool isOwnMove(int node, Cell cell) const {
        const Value* move = m_tree.moveOf(node);
        return move && pointOn(m_size, m_tree.raw(*move)) == cell;
    }

    void addEarlier(int node) {
        const Grid<go::Point> taken = m_diagram.points;
        for (const Value& value : m_tree.values(node)) {
            const Composed parts = composed(m_tree.raw(value));
            const go::Mark mark = isAnnotation(value) ? markOf(value) : go::Mark::None;
            const QString label = value.key == key("LB") ? plainText(parts.second.value_or(QStringView())) : QString();
            const bool isInUse = std::ranges::any_of(taken, [&](const go::Point& point) {
                return label.isEmpty() ? point.mark == mark : point.labelText() == label;
            });
            const QStringView place = mark == go::Mark::None ? parts.first : m_tree.raw(value);
            for (const Cell cell : CellsOf(isAnnotation(value) ? areaOn(m_size, place) : QRect())) {
                go::Point& point = m_diagram.points[cell];
                const bool isShown =
                    label.isEmpty() ? mark != go::Mark::None && point.mark == mark : point.labelText() == label;
                if (isShown || (mark == go::Mark::Circle && isOwnMove(node, cell)))
                    continue;
                if (isInUse || point.mark != go::Mark::None || point.label) {
                    lose(cell, Tr::tr("Marks are shown only where a diagram ends."));
                } else if (mark == go::Mark::None) {
                    addLabel({cell, label});
                } else {
                    point.ground = go::Ground::Grid;
                    point.mark = mark;
                }
            }
        }
    }

    void addLabel(const Label& label) {
        go::Point& point = m_diagram.points[label.cell];
        if (label.text.isEmpty() || (point.number && numberIn(label.text) == point.number))
            return;
        if (!placeLabel(point, label.text, !m_figure.moves.empty()))
            lose(label.cell, Tr::tr("The label “%1” is not shown.").arg(shortenedForMessage(label.text)));
    }

    void shade() {
        for (const Cell cell : CellsOf(m_figure.dimmed)) {
            if (m_figure.dimmed[cell])
                go::shade(m_diagram.points[cell]);
        }
    }

    void crop() {
        const QRect view = m_figure.view;
        if (view.isEmpty())
            return;
        for (const go::Move& move : m_figure.moves) {
            if (move.cell && !view.contains(*move.cell))
                lose(*move.cell, Tr::tr("Move %1 is outside the view.").arg(move.number));
        }
        for (const go::Line& line : m_diagram.lines) {
            if (view.contains(line.from) != view.contains(line.to))
                lose(line.from, Tr::tr("A line that leaves the view is not shown."));
        }
        m_diagram = go::reframed(m_diagram, view);
    }

    void writeNotes(const std::vector<go::Move>& noted) {
        std::vector<go::Note> notes;
        for (const go::Move& move : noted) {
            const auto cell = move.cell ? std::optional(*move.cell - m_figure.view.topLeft()) : std::nullopt;
            if (!cell || m_diagram.points.contains(*cell))
                notes.push_back({move.number, cell});
        }
        go::addNotes(m_diagram, notes);
    }

    const Tree& m_tree;
    Figure m_figure;
    go::Diagram m_diagram;
    QSize m_size;
    QStringList& m_losses;
    std::vector<Label> m_labels;
};

} // namespace

std::optional<int> numberIn(const QString& label) {
    constexpr int mostDigits = 6;
    const bool digits = !label.isEmpty() && std::ranges::all_of(label, isAsciiDigit);
    return digits && label.size() <= mostDigits ? std::optional(label.toInt()) : std::nullopt;
}

bool placeLabel(go::Point& point, const QString& label, bool hasMoves) {
    const std::optional<int> number = numberIn(label);
    // If the figure has real moves, a numbered stone would be mistaken for one.
    if (number && (point.stone == go::Stone::None || !hasMoves))
        point.number = number;
    else if (go::Label::of(label) && !(number && point.number))
        point.label = go::Label::of(label);
    else
        return false;
    point.ground = go::Ground::Grid;
    return true;
}

bool isTerritory(const Value& value) {
    return value.key == key("TB") || value.key == key("TW");
}

bool isAnnotation(const Value& value) {
    return !value.range.empty() && !isTerritory(value) &&
           (markOf(value) != go::Mark::None || value.key == key("LB") || value.key == key("L") ||
            value.key == key("AR") || value.key == key("LN"));
}

void adoptLabelledNumbers(const Tree& tree, Figure& figure) {
    if (figure.annotated == GameTree::none)
        return;
    Grid<std::optional<int>> labelled(figure.start.columns(), figure.start.rows());
    for (const Value& value : tree.values(figure.annotated)) {
        const Composed parts = composed(tree.raw(value));
        const std::optional<Cell> cell = pointOn(labelled.area().size(), parts.first);
        if (cell && value.key == key("LB") && parts.second)
            labelled[*cell] = numberIn(plainText(*parts.second));
    }
    std::optional<int> shift;
    for (const go::Move& move : figure.moves) {
        const std::optional<int> number = move.cell ? labelled[*move.cell] : std::nullopt;
        if (!number || (shift && *shift != *number - move.number))
            return;
        shift = *number - move.number;
    }
    for (go::Move& move : figure.moves)
        move.number += shift.value_or(0);
}

go::Diagram draw(const Tree& tree, Figure figure, QStringList& losses) {
    adoptLabelledNumbers(tree, figure);
    return Drawing(tree, std::move(figure), losses).finish();
}

} // namespace boardmark::sgf
