#include "model/chess/fields.h"

#include "model/chess/move_generator.h"
#include "model/chess/overlays.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::chess {

namespace {

bool isEightByEight(const Diagram& diagram) {
    return diagram.columns() == boardSide && diagram.rows() == boardSide;
}

bool standsAt(const Diagram& diagram, Cell cell, char letter, bool white) {
    return isEightByEight(diagram) && isOnBoard(cell) &&
           diagram.squares[cell].boxed(false) == Code::piece(letter, white);
}

std::optional<int> homeFileOfKing(const Diagram& diagram, bool white) {
    for (int x = 0; x < boardSide; ++x) {
        if (standsAt(diagram, {x, homeRow(white)}, 'k', white))
            return x;
    }
    return std::nullopt;
}

/// The files of the king and rook for a castling right, if both are on their home rank.
std::optional<std::pair<int, int>> castlingFilesOf(const Diagram& diagram, QChar right) {
    constexpr int usualKingFile = 4;
    const bool white = right.isUpper();
    const char16_t letter = right.toLower().unicode();
    const std::optional<int> king = homeFileOfKing(diagram, white);
    if (!king)
        return std::nullopt;
    const auto hasRook = [&](int x) { return standsAt(diagram, {x, homeRow(white)}, 'r', white); };
    if (letter != u'k' && letter != u'q')
        return hasRook(letter - u'a') ? std::optional(std::pair(*king, letter - u'a')) : std::nullopt;
    // In Chess960 the kings start on one file, and any rook on that side will do.
    const int step = letter == u'k' ? -1 : 1;
    const int corner = letter == u'k' ? boardSide - 1 : 0;
    for (int x = corner; x != *king; x += step) {
        if (hasRook(x) && (*king == usualKingFile || homeFileOfKing(diagram, !white) == king))
            return std::pair(*king, x);
    }
    return std::nullopt;
}

template <typename Keeps>
QString rightsKept(QString rights, Keeps keeps) {
    rights.removeIf([&](QChar right) { return right == u'-' || !keeps(right); });
    return rights.isEmpty() ? QStringLiteral("-") : rights;
}

QStringList ownFields(const Diagram& diagram) {
    return diagram.fenFields.split(u' ', Qt::SkipEmptyParts).mid(0, FieldCount);
}

QStringList impliedFields(const Diagram& diagram) {
    return {"w", possibleCastling(diagram), "-", "0", "1"};
}

bool isBlack(const QString& turn) {
    return turn.compare(u"b", Qt::CaseInsensitive) == 0;
}

struct CaptionedTurn {
    bool white = true;
    int moveNumber = 1;
    /// The destination of the last move.
    std::optional<Cell> arrival;
};

/// Uses the last numbered move and those after it. If the last one is not on the board, they are yet to be played.
std::optional<CaptionedTurn> turnAfterMoves(const Diagram& diagram, const QString& caption) {
    static const Pattern pattern(QStringLiteral(
        R"((?:\b(\d{1,3}) ?(\.\.\.|…|\. ?\.\.\.|\.) ?|(?<=\S) )([O0]-[O0](?:-[O0])?|[^\s\d.,;]{0,2}\d?[x:-]?([a-h][1-8])(?:=?[QRBN])?)(?!\w)[+#!?]*)"));
    std::optional<CaptionedTurn> first;
    std::optional<CaptionedTurn> turn;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(caption)) {
        if (match.hasCaptured(1))
            turn = {match.capturedView(2) == u".", match.capturedView(1).toInt()};
        else if (!turn || match.capturedStart() != end)
            continue;
        first = first ? first : turn;
        end = match.capturedEnd();
        *turn = {!turn->white, turn->moveNumber + (turn->white ? 0 : 1), squareAt(match.capturedView(4), 0)};
    }
    if (!turn || !turn->arrival)
        return turn;
    const Code arrived = diagram.squares[*turn->arrival];
    return arrived.pieceType() && arrived.isWhite() != turn->white ? turn : first;
}

std::optional<CaptionedTurn> captionedTurn(const Diagram& diagram) {
    if (!isEightByEight(diagram) || (diagram.header.isEmpty() && diagram.footer.isEmpty()))
        return std::nullopt;
    const QString caption = unstyled(diagram.styled(diagram.header)) + u' ' + unstyled(diagram.styled(diagram.footer));
    static const Pattern words(QStringLiteral(R"(\b(white|black) (?:to (?:move|play)|mates in|on move)\b)"),
                               Pattern::CaseInsensitiveOption);
    const QString said = words.match(caption).captured(1).toLower();
    const bool white = caption.contains(u"white to", Qt::CaseInsensitive) || caption.contains(Tr::tr("White to move"));
    const bool black = caption.contains(u"black to", Qt::CaseInsensitive) || caption.contains(Tr::tr("Black to move"));
    // "White to move wins, Black to move draws" does not tell whose turn it is.
    if (white && black)
        return std::nullopt;
    const std::optional<CaptionedTurn> turn = turnAfterMoves(diagram, caption);
    const bool saysWhite = said == u"white" || caption.contains(Tr::tr("White to move"));
    const bool saysBlack = said == u"black" || caption.contains(Tr::tr("Black to move"));
    if (saysWhite == saysBlack || (turn && turn->white == saysWhite))
        return turn;
    return CaptionedTurn{saysWhite};
}

} // namespace

bool Diagram::operator==(const Diagram& other) const {
    const auto parts = [](const Diagram& of) {
        return std::tie(of.board, of.squares, of.overlays, of.alignment, of.header, of.footer, of.reversed, of.labels,
                        of.view, of.swapsShades, of.size, of.fenArgument);
    };
    return parts(*this) == parts(other) &&
           (fenFields == other.fenFields || completeFields(*this) == completeFields(other));
}

QString possibleCastling(const Diagram& diagram) {
    return rightsKept(QStringLiteral("KQkq"), [&](QChar right) {
        const bool white = right.isUpper();
        return standsAt(diagram, {4, homeRow(white)}, 'k', white) &&
               standsAt(diagram, {right.toLower() == u'k' ? boardSide - 1 : 0, homeRow(white)}, 'r', white);
    });
}

QStringList possibleEnPassant(const Diagram& diagram, bool whiteToMove) {
    QStringList squares;
    const Cell forward(0, whiteToMove ? 1 : -1);
    for (Cell passed(0, whiteToMove ? 2 : 5); passed.x() < boardSide; ++passed.rx()) {
        if (standsAt(diagram, passed + forward, 'p', !whiteToMove) && !diagram.squares[passed].pieceType() &&
            !diagram.squares[passed - forward].pieceType())
            squares += squareText(passed);
    }
    return squares;
}

QStringList completeFields(const Diagram& diagram) {
    QStringList fields = ownFields(diagram);
    if (fields.size() < FieldCount)
        fields += impliedFields(diagram).sliced(fields.size());
    fields[Turn] = fields[Turn].toLower();
    return fields;
}

bool hasNonDefaultFields(const Diagram& diagram) {
    return completeFields(diagram) != impliedFields(diagram);
}

bool captionsImplyFields(const Diagram& diagram) {
    const std::optional<CaptionedTurn> turn = captionedTurn(diagram);
    const QStringList fields = completeFields(diagram);
    return turn && turn->white != isBlack(fields[Turn]) &&
           std::max(turn->moveNumber, 1) == fields[MoveNumber].toInt() &&
           fields[Castling] == possibleCastling(diagram) && (turn->arrival || fields[EnPassant] == u"-");
}

Diagram withInferredFields(Diagram diagram) {
    const std::optional<CaptionedTurn> turn = diagram.fenFields.isEmpty() ? captionedTurn(diagram) : std::nullopt;
    if (!turn)
        return diagram;
    QStringList fields = completeFields(diagram);
    fields[Turn] = turn->white ? "w" : "b";
    fields[MoveNumber] = QString::number(std::max(turn->moveNumber, 1));
    // A caption does not give castling rights, so they are written only if a move number has to follow them.
    diagram.fenFields = turn->moveNumber > 1 ? fields.join(u' ') : fields[Turn];
    return diagram;
}

std::optional<bool> isWhitesTurn(const Diagram& diagram) {
    const QStringList fields = ownFields(withInferredFields(diagram));
    return fields.isEmpty() ? std::nullopt : std::optional(!isBlack(fields[Turn]));
}

Diagram withField(Diagram diagram, Field field, const QString& value) {
    QStringList fields = completeFields(withInferredFields(diagram));
    if (field == Turn && fields[Turn] != value)
        fields[EnPassant] = QStringLiteral("-");
    fields[field] = value;
    diagram.fenFields = fields.join(u' ');
    return diagram;
}

std::vector<ImpossibleField> impossibleFields(const Diagram& diagram) {
    const QStringList fields = ownFields(diagram);
    std::vector<ImpossibleField> faults;
    if (fields.isEmpty() || !isEightByEight(diagram))
        return faults;
    const bool white = !isBlack(fields[Turn]);
    if (std::optional<Position> position = Position::of(diagram); position && !isInCheck(*position)) {
        position->pass();
        if (isInCheck(*position))
            faults.push_back({Turn,
                              white ? Tr::tr("Black is in check, so it cannot be White's turn.")
                                    : Tr::tr("White is in check, so it cannot be Black's turn."),
                              white ? "b" : "w"});
    }
    const QString rights = fields.value(Castling, QStringLiteral("-"));
    if (const QString kept =
            rightsKept(rights, [&](QChar right) { return castlingFilesOf(diagram, right).has_value(); });
        kept != rights)
        faults.push_back(
            {Castling,
             Tr::tr("The castling rights “%1” are impossible: a king or rook is not on its starting square.")
                 .arg(rights),
             kept});
    if (const QString passed = fields.value(EnPassant, QStringLiteral("-"));
        passed != u"-" && !possibleEnPassant(diagram, white).contains(passed, Qt::CaseInsensitive))
        faults.push_back(
            {EnPassant, Tr::tr("En passant on %1 is impossible: no pawn can have just passed it.").arg(passed), "-"});
    return faults;
}

Diagram normalizeEdit(const Diagram& before, Diagram after) {
    QStringList fields = ownFields(after);
    const QStringList old = ownFields(before);
    if (before.squares == after.squares || !isEightByEight(before))
        return after;
    // A right that was already impossible is left for the author to fix.
    if (fields.size() > Castling && fields[Castling] == old.value(Castling)) {
        fields[Castling] = rightsKept(fields[Castling], [&](QChar right) {
            return !castlingFilesOf(before, right) || castlingFilesOf(before, right) == castlingFilesOf(after, right);
        });
    }
    const auto allowsPassing = [&](const Diagram& diagram) {
        return possibleEnPassant(diagram, !isBlack(completeFields(diagram)[Turn])).contains(fields[EnPassant]);
    };
    if (fields.size() > EnPassant && allowsPassing(before) && !allowsPassing(after))
        fields[EnPassant] = QStringLiteral("-");
    after.fenFields = fields.join(u' ');
    return after;
}

QStringList lostRights(const Diagram& before, const Diagram& after) {
    const QStringList old = ownFields(before);
    const QStringList kept = completeFields(after);
    QStringList losses;
    const QString rights =
        rightsKept(old.value(Castling), [&](QChar right) { return !kept[Castling].contains(right); });
    if (rights != u"-")
        losses += Tr::tr("The castling rights “%1” are lost.").arg(rights);
    if (old.value(EnPassant, QStringLiteral("-")) != u"-" && kept[EnPassant] == u"-")
        losses += Tr::tr("The en passant square %1 is lost.").arg(old[EnPassant]);
    return losses;
}

Diagram withFieldIfPresent(Diagram diagram, Field field, const QString& value) {
    if (QStringList fields = ownFields(diagram); field < fields.size()) {
        fields[field] = value;
        diagram.fenFields = fields.join(u' ');
    }
    return diagram;
}

std::optional<QString> fenOf(const Diagram& diagram) {
    if (diagram.board.levels() > 1 || diagram.board.rim() > 0)
        return std::nullopt;
    QString fen;
    int empties = 0;
    for (const Cell cell : CellsOf(diagram.squares)) {
        const Code code = diagram.squares[cell];
        const bool endsRank = cell.x() == diagram.columns() - 1;
        if (code.pieceType() && QChar::isUpper(code.first))
            return std::nullopt;
        empties += code.pieceType() ? 0 : 1;
        if (empties > 0 && (code.pieceType() || endsRank))
            fen += QString::number(std::exchange(empties, 0));
        if (code.pieceType())
            fen += code.isWhite() ? QChar(code.first).toUpper() : QChar(code.first);
        if (endsRank)
            fen += cell.y() == diagram.rows() - 1 ? u' ' : u'/';
    }
    return fen + completeFields(withInferredFields(diagram)).join(u' ');
}

Result<Diagram> withFen(Diagram diagram, const QString& fen) {
    static const Pattern tokens(QStringLiteral(R"(\d{1,3}|.)"));
    static const Pattern fields(
        QStringLiteral(R"(^(?:[wb](?: (?:-|[KQA-Jkqa-j]{1,4})(?: (?:-|[a-z]\d+)(?: \d+){0,2})?)?)?$)"));
    const QStringList ranks = fen.simplified().section(u' ', 0, 0).split(u'/');
    if (ranks.size() != diagram.rows())
        return failure(
            Tr::tr("The number of ranks is %1, but the board has %2.").arg(ranks.size()).arg(diagram.rows()));
    for (int y = 0; y < diagram.rows(); ++y) {
        std::vector<Code> rank;
        for (const QRegularExpressionMatch& token : tokens.globalMatch(ranks[y])) {
            const QChar letter = token.capturedView().front();
            const Code code = Code::piece(letter.toLower().toLatin1(), letter.isUpper());
            if (!letter.isDigit() && !code.pieceType())
                return failure(Tr::tr("“%1” is not a piece.").arg(letter));
            rank.insert(rank.end(), letter.isDigit() ? token.capturedView().toInt() : 1,
                        letter.isDigit() ? Code() : code);
        }
        if (std::ssize(rank) != diagram.columns())
            return failure(Tr::tr("Rank %1 has %2 squares instead of %3.")
                               .arg(diagram.rows() - y)
                               .arg(rank.size())
                               .arg(diagram.columns()));
        for (int x = 0; x < diagram.columns(); ++x) {
            if (Code& code = diagram.squares[{x, y}];
                code.boxed(false) != rank[x] && !(rank[x].empty() && code.markType()))
                code = rank[x];
        }
    }
    diagram.fenFields = fen.simplified().section(u' ', 1);
    if (!fields.foundIn(diagram.fenFields))
        return failure(Tr::tr("A FEN ends with fields such as “w KQkq - 0 1”."));
    return diagram;
}

QString pieceCount(const Diagram& diagram) {
    const auto count = [&](bool white) {
        return std::ranges::count_if(diagram.squares,
                                     [&](Code code) { return code.pieceType() && code.isWhite() == white; });
    };
    return QStringLiteral("(%1+%2)").arg(count(true)).arg(count(false));
}

} // namespace boardmark::chess
