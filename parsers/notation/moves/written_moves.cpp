#include "parsers/notation/moves/written_moves.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "model/chess/playing.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::chess {

namespace {

struct WrittenMove {
    QString word;
    TextRange range;
    /// The move number, or 0 if there is none.
    int number = 0;
    bool black = false;
};

/// A text without its markup, and where each character came from.
struct Bare {
    QString text;
    std::vector<int> places;
};

Bare withoutMarkup(QStringView source) {
    // References, templates and remarks are removed with their content. Links, tags and emphasis keep theirs.
    static const Pattern markup(
        QStringLiteral(
            R"((<ref[^<>]*/>|<ref.{0,2000}?</ref>|<!--.{0,2000}?-->|\{\{(?:[^{}]|\{\{[^{}]*\}\})*\}\}|\{[^{}]*\})"
            R"(|&(?:nbsp|#160|thinsp);|\$\d+|(?<!\])\((?:[^()]|\([^()]*\))*\))|(&hellip;|<U\+2026>))"
            R"(|\[\[[^\[\]|]*\||\]\([^()]*\)|</?[A-Za-z][^<>]*>|\[/?(?:[biu]|(?:url|color|size)[^\[\]]*)\]|[\[\]*_`]|'{2,})"),
        Pattern::DotMatchesEverythingOption);
    const QString text = source.toString();
    Bare bare;
    int at = 0;
    const auto keepUpTo = [&](qsizetype end) {
        for (; at < end; ++at) {
            bare.text += text[at];
            bare.places.push_back(at);
        }
    };
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        keepUpTo(match.capturedStart());
        if (match.hasCaptured(1) || match.hasCaptured(2)) {
            bare.text += match.hasCaptured(1) ? u' ' : u'…';
            bare.places.push_back(at);
        }
        at = static_cast<int>(match.capturedEnd());
    }
    keepUpTo(text.size());
    return bare;
}

std::vector<WrittenMove> movesIn(QStringView source) {
    static const Pattern pattern(
        QStringLiteral(R"((?:(?<![^\s,;])(\d{1,3})\s?(\.\s?\.\.\.?|\.?\s?…|\.)\s*|(\.\.\.|…)\s*)?([^\s,;.…]+))"),
        Pattern::UseUnicodePropertiesOption);
    static const Pattern square(QStringLiteral(R"(^\D{0,3}\d?\D{0,2}[a-z]\d|^[O0][-–][O0])"));
    const Bare bare = withoutMarkup(source);
    std::vector<WrittenMove> moves;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(bare.text)) {
        QString word = match.captured(4);
        if (word.endsWith(u':'))
            word.chop(1);
        if (!match.hasCaptured(1) && !square.match(allPieceLetters().front().inEnglish(word)).hasMatch())
            continue;
        const qsizetype begin = match.capturedStart(match.hasCaptured(1) ? 1 : 4);
        moves.push_back({word,
                         {bare.places[begin], bare.places[match.capturedEnd() - 1] + 1},
                         match.capturedView(1).toInt(),
                         match.hasCaptured(3) || (match.hasCaptured(2) && match.capturedView(2) != u".")});
    }
    return moves;
}

struct Attempt {
    std::optional<Position> position;
    QStringList played;
    std::vector<std::optional<Move>> moves;
    /// Why the next move could not be played.
    QString fault;
};

Attempt playFrom(Position position, const std::vector<WrittenMove>& moves, const PieceLetters& letters) {
    Attempt attempt;
    for (const WrittenMove& move : moves) {
        const QString number = numberPrefix(position);
        // Some write "5.Nf6" for Black, so one dot is accepted, but a wrong number means that a move is missing.
        if (move.number > 0 && (move.number != position.moveNumber() || (move.black && position.whiteToMove()))) {
            attempt.fault = Tr::tr("%1 is out of turn: %2 comes next.")
                                .arg(QString::number(move.number) + (move.black ? "..." : ".") + move.word, number);
            return attempt;
        }
        const ReadMove read = readMove(position, letters.inEnglish(move.word));
        if (read.outcome != ReadMove::Outcome::Legal) {
            attempt.fault = moveError(read.outcome, number + move.word);
            return attempt;
        }
        attempt.played += number + moveText(position, read.move);
        attempt.moves.push_back(read.move);
        play(position, read.move);
    }
    attempt.position = position;
    return attempt;
}

/// The positions that a diagram may represent, given its FEN fields and the first move's number.
std::vector<Position> positionsOf(const Diagram& start, const WrittenMove& first) {
    const bool hasFields = !start.fenFields.isEmpty();
    const bool known = isWhitesTurn(start).value_or(true);
    std::vector<bool> turns{known};
    if (first.number > 0 || first.black)
        turns = {!first.black};
    else if (!hasFields)
        turns.push_back(!known);

    // Many FENs have move number 1 only as a default.
    const bool isCounted =
        completeFields(start)[MoveNumber].toInt() > 1 || Position::start().diagram().squares == start.squares;
    const Diagram numbered =
        first.number > 0 && !isCounted ? withField(start, MoveNumber, QString::number(first.number)) : start;
    const std::vector<MovePattern> patterns = patternsOf(first.word);
    const auto passed = hasFields || patterns.empty() ? std::nullopt : std::optional(patterns.front().to);
    std::vector<Position> positions;
    for (const bool white : turns) {
        if (const auto position = positionFor(numbered, hasFields ? known : white, passed))
            positions.push_back(*position);
    }
    return positions;
}

QString lastMovesOf(const QStringList& played) {
    constexpr qsizetype mostShown = 6;
    QStringList shown = played.size() > mostShown ? played.last(1) : played;
    for (qsizetype index = 1; index < shown.size(); ++index)
        shown[index] = shown[index].section(QStringLiteral("..."), -1);
    return shown.join(u' ');
}

} // namespace

int firstNumberOf(QStringView text) {
    const std::vector<WrittenMove> moves = movesIn(text);
    return moves.empty() ? 0 : moves.front().number;
}

bool mayOpenGame(QStringView text) {
    const std::vector<WrittenMove> moves = movesIn(text);
    return !moves.empty() && moves.front().number <= 1 && !moves.front().black;
}

tl::expected<PlayedMoves, Problem> playWritten(QStringView text, std::span<const Diagram> starts) {
    const std::vector<WrittenMove> moves = movesIn(text);
    if (moves.empty())
        return tl::unexpected(
            Problem{{0, static_cast<int>(text.size())}, Severity::Error, Tr::tr("There are no chess moves in that.")});

    // Prefer languages that have all the letters used: "Pf3" is a Dutch knight move rather than an English pawn move.
    std::vector<PieceLetters> languages(allPieceLetters().begin(), allPieceLetters().end());
    std::stable_partition(languages.begin(), languages.end(), [&](const PieceLetters& letters) {
        return std::ranges::all_of(moves, [&](const WrittenMove& move) { return letters.coversWord(move.word); });
    });
    std::optional<Attempt> best;
    for (const Diagram& start : starts) {
        for (const Position& position : positionsOf(start, moves.front())) {
            for (const PieceLetters& letters : languages) {
                Attempt attempt = playFrom(position, moves, letters);
                if (attempt.position)
                    return PlayedMoves{withPosition(start, *attempt.position), lastMovesOf(attempt.played),
                                       attempt.moves};
                if (!best || attempt.played.size() > best->played.size())
                    best = std::move(attempt);
            }
        }
    }
    if (!best)
        return tl::unexpected(
            Problem{moves.front().range, Severity::Error,
                    Tr::tr("These moves need a position to start from, on the 8×8 board with the usual pieces.")});
    return tl::unexpected(Problem{moves[best->played.size()].range, Severity::Error, best->fault});
}

} // namespace boardmark::chess
