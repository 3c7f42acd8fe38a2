#include "parsers/markup/plain_text/plain_text.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/games/description.h"
#include "model/go/coordinates.h"
#include "model/text/tr.h"

namespace boardmark::plain_text {
namespace {

/// A board whose symbols are aligned in columns, in a frame on its closed sides.
struct Drawing {
    Grid<QString> symbols;
    Qt::Edges edges;
    /// Empty if the board has no coordinates.
    QStringList columnNames;
    QStringList rowNames;
    /// What the symbols cannot show, in words.
    QStringList notes;

    QStringList lines() const {
        qsizetype width = 1;
        for (const QString& symbol : QStringList(symbols.begin(), symbols.end()) + columnNames)
            width = std::max(width, symbol.size());
        qsizetype margin = 0;
        for (const QString& name : rowNames)
            margin = std::max(margin, name.size() + 1);
        const auto lineOf = [&](const QString& name, QChar left, const QString& middle, QChar right) {
            const QString line = QString(name + u' ').rightJustified(margin).left(margin) +
                                 (edges.testFlag(Qt::LeftEdge) ? QString(left) : QString()) + middle;
            return edges.testFlag(Qt::RightEdge) && right != u' ' ? line + (right == u'+' ? "-+" : " |") : line;
        };
        const auto spaced = [&](const QStringList& texts) {
            QString line;
            for (const QString& text : texts)
                line += text.rightJustified(width + 1);
            return line;
        };
        const QString frame = lineOf({}, u'+', QString(symbols.columns() * (width + 1), u'-'), u'+');
        QStringList all = edges.testFlag(Qt::TopEdge) ? QStringList(frame) : QStringList();
        for (int y = 0; y < symbols.rows(); ++y)
            all += lineOf(rowNames.value(y), u'|',
                          spaced({symbols.begin() + qsizetype{y} * symbols.columns(),
                                  symbols.begin() + qsizetype{y + 1} * symbols.columns()}),
                          u'|');
        if (edges.testFlag(Qt::BottomEdge))
            all += frame;
        return columnNames.isEmpty() ? all : all << lineOf({}, u' ', spaced(columnNames), u' ');
    }
};

Drawing drawingOf(const go::Diagram& diagram) {
    Drawing drawing{{diagram.columns(), diagram.rows()}, diagram.edges};
    for (const Cell cell : CellsOf(diagram.points)) {
        const go::Point& point = diagram.points[cell];
        const bool isStone = point.stone == go::Stone::Black || point.stone == go::Stone::White;
        // A number says nothing of its colour, and these letters are stones.
        const bool showsLabel = !isStone && point.label && !QStringList{"X", "O"}.contains(point.labelText());
        drawing.symbols[cell] = point.number                       ? QString::number(*point.number)
                                : isStone                          ? (point.stone == go::Stone::Black ? "X" : "O")
                                : showsLabel                       ? point.labelText()
                                : point.ground == go::Ground::Star ? "+"
                                : point.hasGrid()                  ? "."
                                                                   : "";
        const bool isOddMove =
            point.isMove() && (point.stone == go::Stone::Black) != (point.number.value_or(0) % 2 == 1);
        if (point.mark != go::Mark::None || (point.label && !showsLabel) || point.stone > go::Stone::White ||
            point.isShaded() || (isOddMove && point.number == diagram.firstNumber))
            drawing.notes += describeCell(diagram, cell);
    }
    for (const go::Line& line : diagram.lines)
        drawing.notes +=
            (line.kind == go::Line::Kind::Arrow ? Tr::tr("Arrow from %1 to %2.") : Tr::tr("Line from %1 to %2."))
                .arg(go::placeName(diagram, line.from), go::placeName(diagram, line.to));
    for (int x = 0; go::isAnchored(diagram) && x < diagram.columns(); ++x)
        drawing.columnNames += go::columnName(diagram, x);
    for (int y = 0; go::isAnchored(diagram) && y < diagram.rows(); ++y)
        drawing.rowNames += go::rowName(diagram, y);
    return drawing;
}

Drawing drawingOf(const chess::Diagram& diagram) {
    const QRect view = diagram.view.value_or(diagram.squares.area());
    const auto cellAt = [&](Cell shown) {
        return diagram.reversed ? view.bottomRight() - shown : view.topLeft() + shown;
    };
    const bool isPlain = diagram.board.levels() == 1 && diagram.board.rim() == 0;
    Drawing drawing{{view.width(), view.height()}, go::allEdges};
    for (const Cell shown : CellsOf(drawing.symbols)) {
        const Cell cell = cellAt(shown);
        const chess::Code code = diagram.squares[cell];
        const QChar letter = QLatin1Char(code.first);
        drawing.symbols[shown] = !diagram.board.hasSquare(cell) ? QString()
                                 : !code.pieceType()            ? "."
                                                                : QString(code.isWhite() ? letter.toUpper() : letter);
        if (!code.empty() && (!code.pieceType() || code.isBoxed() || !QStringView(u"kqrbnp").contains(letter)))
            drawing.notes += describeCell(diagram, cell);
        if (isPlain && shown.y() == 0)
            drawing.columnNames += diagram.board.fileName(cell.x(), cell.y());
        if (isPlain && shown.x() == 0)
            drawing.rowNames += diagram.board.rankName(cell.y());
    }
    for (const chess::Overlay& overlay : diagram.overlays.items)
        drawing.notes += chess::describe(overlay, diagram.board);
    if (!diagram.fenFields.isEmpty())
        drawing.notes += diagram.fenFields.startsWith(u'b') ? Tr::tr("Black to move") : Tr::tr("White to move");
    return drawing;
}

Result<Markup> write(const Diagram& diagram, std::optional<Cell> /*selected*/) {
    const Drawing drawing = std::visit([](const auto& own) { return drawingOf(own); }, diagram);
    const Captions captions = captionsOf(diagram);
    QStringList parts{unstyled(captions.header), drawing.lines().join(u'\n'), unstyled(captions.footer)};
    parts += drawing.notes;
    parts.removeAll(QString());
    parts.removeDuplicates();
    return Markup{parts.join(u'\n')};
}

} // namespace

Registration registration() {
    return {.snippets = {{"text-go", QT_TRANSLATE_NOOP("Tr", "Go board in plain text"), Game::Go, write},
                         {"text-chess", QT_TRANSLATE_NOOP("Tr", "Chess board in plain text"), Game::Chess, write}}};
}

} // namespace boardmark::plain_text
