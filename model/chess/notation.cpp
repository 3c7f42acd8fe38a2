#include "model/chess/notation.h"

#include "model/chess/move_generator.h"
#include "model/text/tr.h"

#include <algorithm>
#include <string>

namespace boardmark::chess {
namespace {

constexpr std::string_view pieceLetters = "kqrbnp";

constexpr char16_t firstFigurine = u'♔';

bool isCaptureSign(QChar character) {
    return QStringView(u"xX×:").contains(character);
}

/// The move in lower case, without annotations and capture signs. Empty if the word is too long for a move.
std::string normalizedMoveText(QStringView word) {
    constexpr int longestMove = 24;

    if (word.size() > longestMove)
        return {};
    std::string essence;
    for (const QChar character : word) {
        const size_t figurine = static_cast<char16_t>(character.unicode() - firstFigurine);
        if (figurine < 2 * pieceLetters.size())
            essence += pieceLetters[figurine % pieceLetters.size()];
        else if (!isAnnotationSymbol(character) && !isCaptureSign(character))
            essence += character.toLower().toLatin1();
    }
    for (const std::string_view enPassant : {"e.p.", "e.p", "ep"}) {
        if (essence.ends_with(enPassant))
            essence.erase(essence.size() - enPassant.size());
    }
    return essence;
}

/// Reads "[file][rank]file[rank][promotion]" from its end.
std::optional<MovePattern> withSquares(char piece, std::string_view text) {
    const auto take = [&](char first, char last) {
        if (text.empty() || text.back() < first || text.back() > last)
            return MovePattern::any;
        const int index = text.back() - first;
        text.remove_suffix(1);
        return index;
    };
    const auto takeSquare = [&] {
        const int rank = take('1', '8');
        return Cell(take('a', 'h'), rank == MovePattern::any ? rank : boardSide - 1 - rank);
    };
    MovePattern pattern{.piece = piece};
    if (text.size() > 2 && std::string_view("qrbn").find(text.back()) != std::string_view::npos) {
        pattern.promotion = text.back();
        text.remove_suffix(1);
    }
    pattern.to = takeSquare();
    pattern.from = takeSquare();
    if (piece == 0 && !isOnBoard(pattern.from))
        pattern.piece = 'p';
    // Only a pawn's capture may leave out the rank, as in "ed".
    const bool shortCapture = pattern.piece == 'p' && pattern.from.x() != MovePattern::any &&
                              std::abs(pattern.from.x() - pattern.to.x()) == 1;
    const bool complete = pattern.to.x() != MovePattern::any && (pattern.to.y() != MovePattern::any || shortCapture);
    return text.empty() && complete ? std::optional(pattern) : std::nullopt;
}

bool agrees(Cell written, Cell cell) {
    return (written.x() == MovePattern::any || written.x() == cell.x()) &&
           (written.y() == MovePattern::any || written.y() == cell.y());
}

bool matches(const Position& position, const MovePattern& pattern, const Move& move) {
    if (pattern.kind != MovePattern::Kind::Plain)
        return move.castling && (move.to.x() > move.from.x()) == (pattern.kind == MovePattern::Kind::ShortCastling);
    const char piece = position.at(move.from).first;
    if (!agrees(pattern.from, move.from) || (pattern.piece != 0 && pattern.piece != piece))
        return false;
    if (move.castling) {
        // UCI writes the king's two steps, or in Chess960 the king taking its rook.
        const bool leaps = std::abs(move.kingTarget().x() - move.from.x()) > 1;
        return isOnBoard(pattern.from) && (pattern.to == move.to || (leaps && pattern.to == move.kingTarget()));
    }
    if (piece == 'p' && pattern.from.x() == MovePattern::any && (move.from.x() != move.to.x()) != pattern.captures)
        return false;
    return agrees(pattern.to, move.to) && (pattern.promotion == 0 || pattern.promotion == move.promotion);
}

/// SAN's disambiguation: the file, rank or square that tells the piece from others that can make the move.
QString disambiguationText(const Position& position, const Move& move) {
    bool rivals = false;
    bool onFile = false;
    bool onRank = false;
    for (const Move& other : pseudoLegalMoves(position)) {
        if (other.to == move.to && other.from != move.from && position.at(other.from) == position.at(move.from) &&
            leavesKingSafe(position, other)) {
            rivals = true;
            onFile = onFile || other.from.x() == move.from.x();
            onRank = onRank || other.from.y() == move.from.y();
        }
    }
    const Board board;
    return (rivals && (!onFile || onRank) ? board.fileName(move.from.x()) : QString()) +
           (onFile ? board.rankName(move.from.y()) : QString());
}

} // namespace

bool isAnnotationSymbol(QChar character) {
    if (character.unicode() < 0x80)
        return QStringView(u"+-=/!?#~,<>^_|&").contains(character);
    const bool figurine = character >= firstFigurine && character <= u'♟';
    return !figurine && (!character.isLetterOrNumber() || character == u'Δ');
}

std::vector<MovePattern> patternsOf(QStringView word) {
    const std::string essence = normalizedMoveText(word);
    if (word == u"--" || word == u"<>" || word == u"@@@@" || essence == "z0" || essence == "0000")
        return {{.kind = MovePattern::Kind::Null}};
    if (essence == "oo" || essence == "00")
        return {{.kind = MovePattern::Kind::ShortCastling}};
    if (essence == "ooo" || essence == "000")
        return {{.kind = MovePattern::Kind::LongCastling}};

    std::vector<MovePattern> patterns;
    if (!essence.empty() && pieceLetters.find(essence.front()) != std::string_view::npos) {
        if (const auto pattern = withSquares(essence.front(), std::string_view(essence).substr(1)))
            patterns.push_back(*pattern);
    }
    // A capital B is a bishop, unless the files are capitals too.
    const bool capitalFiles = std::ranges::none_of(word, [](QChar c) { return c >= u'a' && c <= u'h'; });
    if (const auto pattern = withSquares(0, essence); pattern && word.front().isLower())
        patterns.insert(patterns.begin(), *pattern);
    else if (pattern && (patterns.empty() || capitalFiles))
        patterns.push_back(*pattern);
    for (MovePattern& pattern : patterns)
        pattern.captures = std::ranges::any_of(word, isCaptureSign);
    return patterns;
}

ReadMove readMove(const Position& position, QStringView word) {
    using Outcome = ReadMove::Outcome;
    const std::vector<MovePattern> patterns = patternsOf(word);
    for (const MovePattern& pattern : patterns) {
        if (pattern.kind == MovePattern::Kind::Null)
            return {isInCheck(position) ? Outcome::Illegal : Outcome::Legal};
        std::vector<Move> moves = pseudoLegalMoves(position);
        std::erase_if(moves, [&](const Move& move) {
            return !matches(position, pattern, move) || !leavesKingSafe(position, move);
        });
        if (!moves.empty())
            return {moves.size() == 1 ? Outcome::Legal : Outcome::Ambiguous, moves.front()};
    }
    return {patterns.empty() ? Outcome::Unreadable : Outcome::Illegal};
}

QString moveError(ReadMove::Outcome outcome, const QString& written) {
    switch (outcome) {
    case ReadMove::Outcome::Illegal: return Tr::tr("%1 is not a legal move.").arg(written);
    case ReadMove::Outcome::Ambiguous: return Tr::tr("%1 could be more than one move.").arg(written);
    default: return Tr::tr("%1 cannot be read as a move.").arg(written);
    }
}

void play(Position& position, const std::optional<Move>& move) {
    if (move)
        position.play(*move);
    else
        position.pass();
}

QString numberPrefix(const Position& position) {
    return QString::number(position.moveNumber()) + (position.whiteToMove() ? "." : "...");
}

QString moveText(const Position& position, const std::optional<Move>& move) {
    if (!move)
        return QStringLiteral("--");
    const Board board;
    const auto capital = [](char letter) { return QChar::fromLatin1(letter).toUpper(); };
    const char piece = position.at(move->from).first;
    QString text;
    if (move->castling) {
        text = move->to.x() > move->from.x() ? "O-O" : "O-O-O";
    } else {
        if (piece != 'p')
            text = capital(piece) + disambiguationText(position, *move) + (position.at(move->to).empty() ? "" : "x");
        else if (move->from.x() != move->to.x())
            text = board.fileName(move->from.x()) + u'x';
        text += board.squareName(move->to);
        if (move->promotion)
            text += capital(move->promotion);
    }
    Position after = position;
    after.play(*move);
    if (isInCheck(after))
        text += legalMoves(after).empty() ? u'#' : u'+';
    return text;
}

QString standardText(const Position& position, const std::optional<Move>& move) {
    QString text = moveText(position, move);
    if (move && move->promotion)
        text.insert(text.lastIndexOf(QChar::fromLatin1(move->promotion).toUpper()), u'=');
    return text;
}

} // namespace boardmark::chess
