#include "model/chess/position.h"
#include "model/chess/fields.h"

#include <QStringList>

#include <algorithm>

namespace boardmark::chess {

Position Position::start() {
    static const Position position = fromFen(u"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR").value();
    return position;
}

std::optional<Position> Position::fromFen(QStringView fen) {
    const QStringList fields = fen.toString().simplified().split(u' ');
    const QString turn = fields.value(1, QStringLiteral("w")).toLower();
    Position position;
    if (!position.readPlacement(fields.front()) || (turn != u"w" && turn != u"b"))
        return std::nullopt;
    const bool white = turn == u"w";
    position.m_whiteToMove = white;
    for (const QChar right : fields.value(2, QStringLiteral("KQkq")))
        position.grantCastling(right);

    const std::optional<Cell> passed = fields.value(3) == u"-" ? std::nullopt : Board().squareNamed(fields.value(3));
    if (passed && passed->y() == (white ? 2 : 5) && position.at(*passed).empty() &&
        position.at(*passed + Cell(0, white ? 1 : -1)) == Code::piece('p', !white))
        position.m_enPassant = passed;
    position.m_halfmoveClock = fields.value(4).toUShort();
    position.m_moveNumber = std::max<int>(1, fields.value(5).toUShort());
    return position;
}

std::optional<Position> Position::of(const Diagram& diagram) {
    const bool fits = diagram.columns() == boardSide && diagram.rows() == boardSide &&
                      std::ranges::all_of(diagram.squares, [](Code code) { return code.isKnown(); });
    const std::optional<QString> fen = fits ? fenOf(diagram) : std::nullopt;
    return fen ? fromFen(*fen) : std::nullopt;
}

bool Position::readPlacement(QStringView placement) {
    Cell cell;
    for (const QChar symbol : placement) {
        const char letter = symbol.toLower().toLatin1();
        if (letter == '/' && cell.x() == boardSide && cell.y() < boardSide - 1) {
            cell = {0, cell.y() + 1};
        } else if (letter >= '1' && letter <= '8' && isOnBoard(cell)) {
            cell.rx() += letter - '0';
        } else if (std::string_view("kqrbnp").find(letter) != std::string_view::npos && isOnBoard(cell)) {
            set(cell, Code::piece(letter, symbol.isUpper()));
            ++cell.rx();
        } else {
            return false;
        }
    }
    return cell == Cell(boardSide, boardSide - 1);
}

std::optional<Cell> Position::king(bool white) const {
    const auto index = std::ranges::find(m_squares, Code::piece('k', white)) - m_squares.begin();
    const Cell cell(static_cast<int>(index % boardSide), static_cast<int>(index / boardSide));
    return isOnBoard(cell) ? std::optional(cell) : std::nullopt;
}

std::optional<Cell> Position::outerRook(bool white, int side) const {
    const std::optional<Cell> own = king(white);
    std::optional<Cell> rook;
    for (Cell cell = own.value_or(Cell(-1, -1)); isOnBoard(cell); cell.rx() += side) {
        if (at(cell) == Code::piece('r', white))
            rook = cell;
    }
    return rook;
}

void Position::grantCastling(QChar right) {
    const bool white = right.isUpper();
    const char letter = right.toLower().toLatin1();
    const std::optional<Cell> own = king(white);
    if (!own || own->y() != homeRow(white))
        return;
    std::optional<Cell> rook = Cell(letter - 'a', own->y());
    if (letter == 'k' || letter == 'q')
        rook = outerRook(white, letter == 'k' ? 1 : -1);
    if (rook && isOnBoard(*rook) && at(*rook) == Code::piece('r', white))
        m_castlingRooks.set(indexOf(*rook));
}

QString Position::castlingField() const {
    QString field;
    for (const bool white : {true, false}) {
        for (Cell rook(boardSide - 1, homeRow(white)); rook.x() >= 0; --rook.rx()) {
            if (!mayCastleWith(rook))
                continue;
            QChar right(u'a' + rook.x());
            if (rook == outerRook(white, 1))
                right = u'k';
            else if (rook == outerRook(white, -1))
                right = u'q';
            field += white ? right.toUpper() : right;
        }
    }
    return field.isEmpty() ? QStringLiteral("-") : field;
}

void Position::play(const Move& move) {
    const Code piece = at(move.from);
    const Code target = at(move.to);
    const bool pawn = piece.first == 'p';
    set(move.from, {});
    set(move.to, {});
    if (move.castling) {
        set(move.kingTarget(), piece);
        set(move.rookTarget(), target);
    } else {
        set(move.to, move.promotion ? Code::piece(move.promotion, m_whiteToMove) : piece);
    }
    if (pawn && move.to == m_enPassant)
        set({move.to.x(), move.from.y()}, {});

    m_castlingRooks.reset(indexOf(move.from)).reset(indexOf(move.to));
    for (int x = 0; piece.first == 'k' && x < boardSide; ++x)
        m_castlingRooks.reset(indexOf({x, homeRow(m_whiteToMove)}));
    pass();
    if (pawn || (!target.empty() && !move.castling))
        m_halfmoveClock = 0;
    if (pawn && std::abs(move.to.y() - move.from.y()) == 2)
        m_enPassant = (move.from + move.to) / 2;
}

void Position::pass() {
    m_enPassant.reset();
    ++m_halfmoveClock;
    m_moveNumber += m_whiteToMove ? 0 : 1;
    m_whiteToMove = !m_whiteToMove;
}

Diagram Position::diagram() const {
    Diagram diagram;
    std::copy(m_squares.begin(), m_squares.end(), diagram.squares.begin());
    const QStringList fields{m_whiteToMove ? "w" : "b", castlingField(),
                             m_enPassant ? diagram.board.squareName(*m_enPassant) : "-",
                             QString::number(m_halfmoveClock), QString::number(m_moveNumber)};
    diagram.fenFields = fields.join(u' ');
    return diagram;
}

} // namespace boardmark::chess
