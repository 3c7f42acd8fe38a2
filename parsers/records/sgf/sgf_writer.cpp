#include "parsers/records/sgf/sgf_writer.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/go/sequence.h"
#include "model/tr.h"
#include "parsers/records/sgf/figure.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace boardmark::sgf {
namespace {

using go::Ground;
using go::Stone;

QString escaped(QStringView text, QStringView special = u"\\]") {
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

/// The values of one node, each property written once.
class Properties {
public:
    void add(const char* name, const QString& value) { m_values[QString::fromLatin1(name)] += u'[' + value + u']'; }

    QString text() const {
        QString result;
        for (auto property = m_values.begin(); property != m_values.end(); ++property)
            result += u'\n' + property.key() + property.value();
        return result;
    }

private:
    QMap<QString, QString> m_values;
};

class Writer {
public:
    explicit Writer(const go::Diagram& diagram)
        : m_diagram(diagram), m_size(go::boardSize(diagram).expandedTo({1, 1})), m_area(diagram.points.area()) {
        if (m_size.width() > maxSide || m_size.height() > maxSide) {
            m_losses += Tr::tr("SGF boards have at most 52 lines; the rest is cut off.");
            m_size = m_size.boundedTo({maxSide, maxSide});
            m_area &= QRect({0, 0}, m_size);
        }
        const Cell origin = go::originOf(diagram);
        m_origin = {std::min(origin.x(), m_size.width() - m_area.width()),
                    std::min(origin.y(), m_size.height() - m_area.height())};
    }

    Markup finish() {
        go::Position position(go::emptyBoard(m_size));
        for (const Cell cell : CellsOf(m_area))
            addPoint(cell, position);
        addLines();
        if (!m_diagram.links.empty())
            m_losses += Tr::tr("SGF has no links.");

        std::vector<FigureMove> moves;
        for (const go::Move& move : go::movesOf(m_diagram))
            moves.push_back({move.number, move.color, move.cell});
        const QString caption = takePasses(go::withoutMoves(m_diagram).caption, moves);
        addRootSettings(caption);
        const QString play = moveNodes(moves, position);

        const QString width = QString::number(m_size.width());
        const QString size =
            m_size.width() == m_size.height() ? width : width + u':' + QString::number(m_size.height());
        return {"(;FF[4]GM[1]CA[UTF-8]SZ[" + size + u']' + m_root.text() + play + m_annotations.text() + ")\n",
                m_losses};
    }

private:
    void lose(Cell cell, const QString& message) { m_losses += go::placeName(m_diagram, cell) + ": " + message; }

    QString point(Cell cell) const {
        const auto letter = [](int line) { return QChar(line < 26 ? u'a' + line : u'A' + line - 26); };
        return QString(letter(m_origin.x() + cell.x())) + letter(m_origin.y() + cell.y());
    }

    void addPoint(Cell cell, go::Position& position) {
        const go::Point& shown = m_diagram.points[cell];
        if (!shown.hasGrid() || go::closedSides(m_diagram, cell) != go::impliedClosedSides(m_diagram, cell))
            lose(cell, Tr::tr("SGF has no gaps or edges inside the board."));
        if (shown.ground == Ground::Unknown)
            return lose(cell, Tr::tr("SGF has no such symbol."));
        if (shown.ground == Ground::Shaded)
            m_annotations.add("DD", point(cell));

        if (shown.stone > Stone::White) {
            lose(cell, Tr::tr("SGF has no half stones."));
        } else if (shown.stone != Stone::None && !shown.isMove()) {
            m_root.add(shown.stone == Stone::Black ? "AB" : "AW", point(cell));
            position.set(m_origin + cell, shown.stone);
        }

        const auto* mark = std::find_if(markProperties.begin(), markProperties.end(),
                                        [&](const MarkProperty& property) { return property.mark == shown.mark; });
        if (mark != markProperties.end())
            m_annotations.add(mark->name, point(cell));
        else if (shown.mark != go::Mark::None)
            lose(cell, Tr::tr("SGF has no such symbol."));

        const QString number = shown.number && !shown.isMove() ? QString::number(*shown.number) : QString();
        if (const QString label = number + shown.labelText(); !label.isEmpty())
            m_annotations.add("LB", point(cell) + u':' + escapedPart(label));
    }

    void addLines() {
        for (const go::Line& line : m_diagram.lines) {
            if (line.from != line.to && m_area.contains(line.from) && m_area.contains(line.to))
                m_annotations.add(line.kind == go::Line::Kind::Arrow ? "AR" : "LN",
                                  point(line.from) + u':' + point(line.to));
            else
                lose(line.from, Tr::tr("An SGF line joins two points of the board."));
        }
    }

    /// Moves each "5 passes" from the caption to `moves`.
    QString takePasses(const QString& caption, std::vector<FigureMove>& moves) const {
        static const QRegularExpression pattern(QStringLiteral(R"((?:^|(?<=[.,!?:;] ))(\d{1,6}) passes(?=$|[.,]))"));
        QSet<int> numbers;
        for (const FigureMove& move : moves)
            numbers += move.number;
        std::vector<go::Note> passes;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(caption)) {
            const int number = match.capturedView(1).toInt();
            if (numbers.contains(number) || (number != m_diagram.firstNumber && !numbers.contains(number - 1)))
                continue;
            numbers += number;
            moves.push_back({number, go::colorOfMove(m_diagram, number)});
            passes.push_back(
                {.range = {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())}});
        }
        std::stable_sort(moves.begin(), moves.end(),
                         [](const FigureMove& a, const FigureMove& b) { return a.number < b.number; });
        go::Diagram rest{.caption = caption};
        std::for_each(passes.rbegin(), passes.rend(), [&](const go::Note& pass) { go::removeNote(rest, pass); });
        return rest.caption;
    }

    void addRootSettings(const QString& caption) {
        // The name, the list of moves that are not shown, and the star points.
        constexpr int figureFlags = 0x0002 | 0x0004 | 0x0200;
        if (m_diagram.coordinates || !caption.isEmpty())
            m_root.add("FG",
                       QString::number(figureFlags | (m_diagram.coordinates ? 1 : 0)) + u':' + escapedPart(caption));
        // The caption is repeated as a comment, since few programs show a figure's name.
        if (!caption.isEmpty())
            m_root.add("C", escaped(caption));
        if (m_diagram.firstColor == Stone::White)
            m_root.add("PL", QStringLiteral("W"));
        if (!m_area.isEmpty() && m_area.size() != m_size) {
            const bool single = m_area.size() == QSize(1, 1);
            m_root.add("VW", point(m_area.topLeft()) + (single ? QString() : u':' + point(m_area.bottomRight())));
        }
    }

    QString moveNodes(const std::vector<FigureMove>& moves, go::Position& position) {
        constexpr int movesPerLine = 10;
        QString nodes;
        int expected = 1;
        int written = 0;
        for (const FigureMove& move : moves) {
            if (move.cell && !m_area.contains(*move.cell))
                continue;
            if (move.cell && position.at(m_origin + *move.cell) != Stone::None) {
                lose(*move.cell,
                     Tr::tr("Move %1 is left out: the stone there has not been captured.").arg(move.number));
                continue;
            }
            if (move.cell)
                position.play(m_origin + *move.cell, move.color);
            nodes += written++ % movesPerLine == 0 ? u"\n;" : u";";
            nodes += (move.color == Stone::Black ? "B[" : "W[") + (move.cell ? point(*move.cell) : QString()) + u']';
            if (move.number != expected)
                nodes += QStringLiteral("MN[%1]").arg(move.number);
            expected = move.number + 1;
        }
        return nodes;
    }

    const go::Diagram& m_diagram;
    QSize m_size;
    /// The cells that fit on the board.
    QRect m_area;
    Cell m_origin;
    Properties m_root;
    /// The marks and labels, which are written in the last node.
    Properties m_annotations;
    QStringList m_losses;
};

} // namespace

Markup write(const go::Diagram& diagram) {
    return Writer(diagram).finish();
}

} // namespace boardmark::sgf
