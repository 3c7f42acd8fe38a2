#include "parsers/notation/sgf/diagram_properties.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/notation/sgf/figure.h"

#include <algorithm>

namespace boardmark::sgf {

QString escaped(QStringView text, QStringView special) {
    QString result;
    for (const QChar character : text) {
        if (special.contains(character))
            result += u'\\';
        result += character;
    }
    return result;
}

QString escapedPart(QStringView text) {
    return escaped(text, u"\\]:");
}

QString sizeText(QSize board) {
    return QString::number(board.width()) +
           (board.width() == board.height() ? QString() : u':' + QString::number(board.height()));
}

void Properties::addAll(const Properties& other) {
    for (auto property = other.m_values.begin(); property != other.m_values.end(); ++property)
        m_values[property.key()] += property.value();
}

QString Properties::text() const {
    QString result;
    for (auto property = m_values.begin(); property != m_values.end(); ++property)
        result += u'\n' + property.key() + property.value();
    return result;
}

QString gameHeader(QSize board) {
    return "FF[4]GM[1]CA[UTF-8]SZ[" + sizeText(board) + u']';
}

DiagramProperties::DiagramProperties(const go::Diagram& diagram, QStringList& losses)
    : m_diagram(diagram), m_board(go::boardSize(diagram).expandedTo({1, 1})), m_area(diagram.points.area()),
      m_losses(losses) {
    if (m_board.width() > maxSide || m_board.height() > maxSide) {
        m_losses += Tr::tr("SGF boards have at most 52 lines; the rest is cut off.");
        m_board = m_board.boundedTo({maxSide, maxSide});
        m_area &= QRect({0, 0}, m_board);
    }
    const Cell origin = go::originOf(diagram);
    m_origin = {std::min(origin.x(), m_board.width() - m_area.width()),
                std::min(origin.y(), m_board.height() - m_area.height())};
}

DiagramProperties::DiagramProperties(const go::Diagram& diagram, QSize board, Cell origin, QStringList& losses)
    : m_diagram(diagram), m_board(board), m_area(diagram.points.area()), m_origin(origin), m_losses(losses) {}

void DiagramProperties::lose(Cell cell, const QString& message) const {
    m_losses += go::placeName(m_diagram, cell) + ": " + message;
}

QString DiagramProperties::point(Cell cell) const {
    return pointText(m_origin + cell);
}

QString DiagramProperties::view() const {
    return m_area.isEmpty() || m_area.size() == m_board ? QString() : areaText(m_area.translated(m_origin));
}

Properties DiagramProperties::setUp(go::Position& position) const {
    // In the order of `Stone`.
    constexpr std::array names{"AE", "AB", "AW"};
    Properties properties;
    for (const Cell cell : CellsOf(m_area)) {
        const go::Point& shown = m_diagram.points[cell];
        const go::Stone stone = shown.isMove() || shown.stone > go::Stone::White ? go::Stone::None : shown.stone;
        if (position.at(m_origin + cell) != stone) {
            properties.add(names[static_cast<size_t>(stone)], point(cell));
            position.set(m_origin + cell, stone);
        }
    }
    return properties;
}

void DiagramProperties::annotate(Cell cell, Properties& annotations) const {
    const go::Point& shown = m_diagram.points[cell];
    if (!shown.hasGrid() || go::closedSides(m_diagram, cell) != go::impliedClosedSides(m_diagram, cell))
        lose(cell, Tr::tr("SGF has no gaps or edges inside the board."));
    if (shown.ground == go::Ground::Unknown)
        return lose(cell, Tr::tr("SGF has no such symbol."));
    if (shown.isShaded())
        annotations.add("DD", point(cell));
    if (shown.stone > go::Stone::White)
        lose(cell, Tr::tr("SGF has no half stones."));

    const auto* mark = std::ranges::find(markProperties, shown.mark, &MarkProperty::mark);
    if (mark != markProperties.end())
        annotations.add(mark->name, point(cell));
    else if (shown.mark != go::Mark::None)
        lose(cell, Tr::tr("SGF has no such symbol."));
    const QString number = shown.number && !shown.isMove() ? QString::number(*shown.number) : QString();
    if (const QString label = number + shown.labelText(); !label.isEmpty())
        annotations.add("LB", point(cell) + u':' + escapedPart(label));
}

Properties DiagramProperties::annotations() const {
    Properties annotations;
    for (const Cell cell : CellsOf(m_area))
        annotate(cell, annotations);
    for (const go::Line& line : m_diagram.lines) {
        if (line.from != line.to && m_area.contains(line.from) && m_area.contains(line.to))
            annotations.add(line.kind == go::Line::Kind::Arrow ? "AR" : "LN", point(line.from) + u':' + point(line.to));
        else
            lose(line.from, Tr::tr("An SGF line joins two points of the board."));
    }
    if (!m_diagram.links.empty())
        m_losses += Tr::tr("SGF has no links.");
    return annotations;
}

Properties DiagramProperties::figure(const QString& caption) const {
    Properties properties;
    properties.add("FG", QString::number(figureFlags | (m_diagram.coordinates ? coordinatesFlag : 0)) + u':' +
                             escapedPart(caption));
    return properties;
}

std::optional<QString> DiagramProperties::play(const go::Move& move, go::Position& position) const {
    if (move.cell && !m_area.contains(*move.cell))
        return std::nullopt;
    if (move.cell && position.at(m_origin + *move.cell) != go::Stone::None) {
        lose(*move.cell, Tr::tr("Move %1 is left out: the stone there has not been captured.").arg(move.number));
        return std::nullopt;
    }
    position.play(move.cell ? std::optional(m_origin + *move.cell) : std::nullopt, move.color);
    return (move.color == go::Stone::Black ? "B[" : "W[") + (move.cell ? point(*move.cell) : QString()) + u']';
}

} // namespace boardmark::sgf
