#include "parsers/records/pgn/pgn_record.h"

#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/tr.h"
#include "parsers/moves/piece_letters.h"
#include "parsers/records/pgn/comments.h"
#include "parsers/records/pgn/game.h"
#include "parsers/records/pgn/sniffing.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

using chess::Position;

bool isPlayable(QString variant) {
    constexpr std::array<QStringView, 13> names{
        u"",    u"standard", u"chess",        u"normal",        u"classical",          u"fromposition", u"chess960",
        u"960", u"frc",      u"fischerandom", u"fischerrandom", u"fischerrandomchess", u"freestyle"};
    variant.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
    return std::find(names.begin(), names.end(), variant.toLower()) != names.end();
}

/// The start position, or why the game cannot be shown at all.
std::variant<Position, Problem> startOf(const Tags& tags) {
    if (const QString variant = tags.value(u"Variant"); !isPlayable(variant)) {
        return Problem{tags.rangeOf(u"Variant"), Severity::Error,
                       Tr::tr("Only chess and Chess960 can be read, not “%1”.").arg(quotable(variant))};
    }
    const QString fen = tags.value(u"FEN");
    if (const std::optional<Position> start = fen.isEmpty() ? Position::start() : Position::fromFen(fen))
        return *start;
    return Problem{tags.rangeOf(u"FEN"), Severity::Error, Tr::tr("The FEN tag is not a chess position.")};
}

/// The position as one walks down a line of nodes.
class Replay {
public:
    Replay(QStringView text, const Movetext& movetext, const Position& start, const chess::PieceLetters& letters)
        : m_text(text), m_movetext(&movetext), m_letters(&letters), m_before(start), m_position(start) {}

    /// False if the node's move cannot be played.
    bool enter(int node) {
        if (node == 0)
            return true;
        const chess::ReadMove read = readMove(m_position, m_letters->inEnglish(wordAt(node)));
        if (read.outcome != chess::ReadMove::Outcome::Legal)
            return false;
        m_before = m_position;
        m_move = read.move;
        play(m_position, m_move);
        ++m_moveCount;
        return true;
    }

    /// Why `enter` failed.
    Problem faultAt(int node) const {
        const chess::ReadMove::Outcome outcome = readMove(m_position, m_letters->inEnglish(wordAt(node))).outcome;
        return {m_movetext->nodes[node].word, Severity::Error,
                faultOf(outcome, numberPrefix(m_position) + quotable(wordAt(node)))};
    }

    const chess::PieceLetters& letters() const { return *m_letters; }
    int moveCount() const { return m_moveCount; }
    const Position& position() const { return m_position; }
    /// The move with its number, as in "12...Nf6".
    QString lastMove() const { return numberPrefix(m_before) + moveText(m_before, m_move); }

private:
    QStringView wordAt(int node) const { return m_movetext->nodes[node].word.in(m_text); }

    QStringView m_text;
    const Movetext* m_movetext;
    const chess::PieceLetters* m_letters;
    Position m_before;
    Position m_position;
    std::optional<chess::Move> m_move;
    int m_moveCount = 0;
};

/// At the start of a game, with the piece letters that its main line gets furthest with. Between equals, those win
/// that explain every letter: "Pf3" is a Dutch knight before it is an English pawn.
Replay startReplay(QStringView text, const Movetext& movetext, const Position& start) {
    const std::vector<int> line = movetext.shape.line(0);
    const chess::PieceLetters* best = nullptr;
    std::pair<int, bool> bestMerit{-1, false};
    for (const chess::PieceLetters& letters : chess::allPieceLetters()) {
        const bool covers = std::all_of(line.begin(), line.end(),
                                        [&](int node) { return letters.cover(movetext.nodes[node].word.in(text)); });
        Replay replay(text, movetext, start, letters);
        const bool whole = std::all_of(line.begin(), line.end(), [&](int node) { return replay.enter(node); });
        if (const std::pair merit(replay.moveCount(), covers); merit > bestMerit) {
            best = &letters;
            bestMerit = merit;
        }
        if (covers && whole)
            break;
    }
    return {text, movetext, start, *best};
}

/// How many moves are written before each node's own.
std::vector<int> pliesBefore(const GameTree& shape) {
    std::vector<int> plies(shape.size(), -1);
    for (int node = 1; node < shape.size(); ++node)
        plies[node] = plies[shape.parent(node)] + 1;
    return plies;
}

/// A move as it is written, with its number.
QString numberedWord(const Position& start, int pliesBefore, QStringView word) {
    const int ply = pliesBefore + (start.whiteToMove() ? 0 : 1);
    return QString::number(start.moveNumber() + ply / 2) + (ply % 2 == 0 ? "." : "...") + quotable(word);
}

void addPassage(Excerpt& excerpt, const Replay& replay, const Commentary& commentary, bool withProse) {
    chess::Diagram diagram = replay.position().diagram();
    diagram.alignment = chess::usualAlignment;
    const QString move = replay.moveCount() > 0 ? replay.lastMove() : QString();
    if (!move.isEmpty())
        diagram.footer = Tr::tr("Position after %1").arg(move);
    else
        diagram.footer = replay.position().whiteToMove() ? Tr::tr("White to move") : Tr::tr("Black to move");
    for (const QString& loss : drawMarks(diagram, commentary.marks))
        excerpt.losses += (move.isEmpty() ? Tr::tr("Start position") : move) + ": " + loss;
    excerpt.passages.push_back({std::move(diagram), withProse && !move.isEmpty() ? commentary.prose : QString()});
}

class PgnRecord final : public Record {
public:
    PgnRecord(QString text, int start) : m_text(std::move(text)), m_games(splitGames(m_text, start)) {}

    Game game() const override { return Game::Chess; }
    bool numbersMoves() const override { return false; }
    const QString& text() const override { return m_text; }
    int gameCount() const override { return static_cast<int>(m_games.size()); }

    QString gameTitle(int game) const override {
        return has(game) ? Tags(m_text, m_games[game]).info().title(game) : QString();
    }

    std::vector<Variation> variations(int game) const override {
        const QString mainLine = Tr::tr("Main line");
        if (!has(game))
            return {{mainLine}};
        const std::variant<Position, Problem> opening = startOf(Tags(m_text, m_games[game]));
        const Position* start = std::get_if<Position>(&opening);
        if (!start)
            return {{mainLine}};
        const Movetext movetext = Movetext::of(m_text, m_games[game]);
        const std::vector<int> counts = movetext.shape.moveCounts(startReplay(m_text, movetext, *start));
        const std::vector<int> plies = pliesBefore(movetext.shape);
        std::vector<Variation> result;
        for (const int node : movetext.shape.branches()) {
            result.push_back(
                {node == 0 ? mainLine : numberedWord(*start, plies[node], movetext.nodes[node].word.in(m_text)),
                 counts[movetext.shape.endOfLine(node)]});
        }
        return result;
    }

    Excerpt excerpt(const RecordSelection& selection) const override {
        if (!has(selection.game))
            return refusal(noSuchGame(selection.game));
        const TextRange game = m_games[selection.game];
        const Tags tags(m_text, game);
        const std::variant<Position, Problem> opening = startOf(tags);
        const Position* start = std::get_if<Position>(&opening);
        if (!start)
            return refusal(std::get<Problem>(opening));
        const Movetext movetext = Movetext::of(m_text, game);
        const std::vector<int> line = movetext.shape.line(selection.variation);

        Excerpt excerpt;
        const Replay replay = startReplay(m_text, movetext, *start);
        if (const char* notice = replay.letters().notice)
            excerpt.problems.push_back({movetext.nodes[1].word, Severity::Warning, Tr::tr(notice)});
        Replay check = replay;
        if (const auto fault = std::find_if(line.begin(), line.end(), [&](int node) { return !check.enter(node); });
            fault != line.end())
            excerpt.problems.push_back(check.faultAt(*fault));
        // Moves typed by hand need no result, but a program that wrote the tag mostly writes the marker too.
        const bool mayGoOn =
            !movetext.hasResult && !tags.rangeOf(u"Result").empty() && !chess::legalMoves(check.position()).empty();
        if (movetext.unclosed || mayGoOn)
            excerpt.problems.push_back(cutOff(game, movetext, *start));
        if (selection.withComments)
            excerpt.introduction = tags.info().summary();
        addPassages(excerpt, selection, MoveRange::of(selection, check.moveCount()), movetext, replay);
        return excerpt;
    }

private:
    bool has(int game) const { return game >= 0 && game < gameCount(); }

    Problem cutOff(TextRange game, const Movetext& movetext, const Position& start) const {
        const int end = trimmed(m_text, game).end;
        const int plies = pliesBefore(movetext.shape).back();
        if (!movetext.unclosed && !movetext.endsInNumber)
            return {{end - 1, end},
                    Severity::Warning,
                    Tr::tr("The moves do not end in a result, so the record may be cut off.")};
        return {movetext.unclosed.value_or(TextRange{end - 1, end}), Severity::Error,
                plies < 0 ? Tr::tr("The record is cut off before the first move.")
                          : Tr::tr("The record is cut off after %1.")
                                .arg(numberedWord(start, plies, movetext.nodes.back().word.in(m_text)))};
    }

    void addPassages(Excerpt& excerpt, const RecordSelection& selection, MoveRange range, const Movetext& movetext,
                     Replay replay) const {
        const bool single = selection.kind == RecordSelection::Kind::Position;
        const std::vector<int> line = movetext.shape.line(selection.variation);

        for (int ply = 0; ply <= range.last; ++ply) {
            if (excerpt.passages.size() >= mostDiagrams) {
                excerpt.losses += replay.lastMove() + ": " + Tr::tr("The diagrams stop here: there are too many.");
                break;
            }
            replay.enter(line[ply]);
            if (ply > 0 && ply < (single ? range.last : range.first))
                continue;
            const Commentary commentary = Commentary::of(m_text, movetext.nodes[line[ply]].comments);
            const bool marked = !commentary.marks.isEmpty();
            bool wanted = !selection.withComments || marked || !commentary.prose.isEmpty();
            if (ply == 0) {
                const bool inRange = !single && range.first == 1;
                wanted = inRange && marked && selection.withComments;
                if (selection.withComments)
                    addParagraph(excerpt.introduction, commentary.prose);
                else if (inRange && marked && range.last > 0)
                    excerpt.losses += Tr::tr("The marks on the start position are not shown.");
            }
            if (wanted || ply == range.last)
                addPassage(excerpt, replay, commentary, selection.withComments);
        }
    }

    QString m_text;
    std::vector<TextRange> m_games;
};

class PgnImporter final : public Importer {
public:
    QString id() const override { return QStringLiteral("pgn"); }
    QString title() const override { return Tr::tr("PGN game record"); }
    Game game() const override { return Game::Chess; }

    bool mayOpenRecord(QStringView opening) const override { return pgn::mayOpenRecord(opening); }

    std::unique_ptr<Record> readRecord(const QString& text) const override {
        const std::optional<int> start = recordStart(text);
        return start ? std::make_unique<PgnRecord>(text, *start) : nullptr;
    }
};

} // namespace

Registration registration() {
    static const PgnImporter importer;
    return {.importers = {&importer}};
}

} // namespace boardmark::pgn
