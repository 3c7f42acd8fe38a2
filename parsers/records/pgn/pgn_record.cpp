#include "parsers/records/pgn/pgn_record.h"

#include "model/chess/move_generator.h"
#include "model/text/tr.h"
#include "parsers/notation/pgn/comments.h"
#include "parsers/records/pgn/passages.h"
#include "parsers/records/pgn/pgn_writer.h"
#include "parsers/records/pgn/sniffing.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

using chess::Position;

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
    return QString::number(start.moveNumber() + ply / 2) + (ply % 2 == 0 ? "." : "...") + shortenedForMessage(word);
}

Ply::Judgement judgementOf(const QString& signs) {
    const bool isGood = signs.contains(u'!') && !signs.contains(u'?');
    const bool isBad = signs.contains(u'?') && !signs.contains(u"!?");
    return isGood ? Ply::Judgement::Good : isBad ? Ply::Judgement::Bad : Ply::Judgement::None;
}

class PgnRecord final : public Record {
public:
    PgnRecord(QString text, int start) : m_text(std::move(text)), m_games(splitGames(m_text, start)) {}

    Game game() const override { return Game::Chess; }
    bool showsNumberedMoves() const override { return false; }
    const QString& text() const override { return m_text; }
    int gameCount() const override { return static_cast<int>(m_games.size()); }
    TextRange rangeOf(int game) const override { return m_games[game]; }

    GameInfo info(int game) const override { return has(game) ? Tags(m_text, m_games[game]).info() : GameInfo(); }

    std::vector<Variation> variations(int game) const override {
        const std::optional<Position> start = playable(game);
        if (!start)
            return variationsOf({}, {0});
        const Movetext movetext = Movetext::of(m_text, m_games[game]);
        const GameTree& shape = movetext.shape;
        std::vector<Variation> result = variationsOf(shape, shape.moveCounts(startReplay(m_text, movetext, *start)));
        const std::vector<int> plies = pliesBefore(shape);
        const std::vector<int> starts = shape.branches();
        for (size_t index = 0; index < result.size(); ++index) {
            const int first = starts[index];
            if (first != 0)
                result[index].title = numberedWord(*start, plies[first], movetext.nodes[first].word.in(m_text));
            for (int node = first; node != GameTree::none && plies[node] < result[index].moveCount;
                 node = shape.next(node)) {
                if (Commentary::of(m_text, movetext.nodes[node]).ticked)
                    result[index].ticks.push_back(plies[node] + 1);
            }
        }
        return result;
    }

    std::vector<Ply> plies(int game, int variation) const override {
        const QString opening = Tr::tr("Start position");
        const std::optional<Position> start = playable(game);
        if (!start)
            return {{opening}};
        const Movetext movetext = Movetext::of(m_text, m_games[game]);
        Replay replay = startReplay(m_text, movetext, *start);
        std::vector<Ply> result;
        for (const int node : movetext.shape.line(variation)) {
            if (!replay.enter(node))
                break;
            const Commentary commentary = Commentary::of(m_text, movetext.nodes[node]);
            if (node == 0)
                result.push_back({opening, commentary.prose});
            else
                result.push_back({.title = replay.lastMove() + commentary.signs,
                                  .comment = commentary.prose,
                                  .isBlack = replay.position().whiteToMove(),
                                  .move = replay.lastMoveAlone(),
                                  .judgement = judgementOf(commentary.signs)});
        }
        return result;
    }

    Excerpt excerpt(const RecordSelection& selection) const override {
        if (!has(selection.game))
            return failedExcerpt(noSuchGame(selection.game));
        const TextRange game = m_games[selection.game];
        const Tags tags(m_text, game);
        const std::variant<Position, Problem> opening = startOf(tags);
        const Position* start = std::get_if<Position>(&opening);
        if (!start)
            return failedExcerpt(std::get<Problem>(opening));
        const Movetext movetext = Movetext::of(m_text, game);
        const std::vector<int> line = movetext.shape.line(selection.variation);

        Excerpt excerpt;
        const Replay replay = startReplay(m_text, movetext, *start);
        if (const char* notice = replay.letters().notice)
            excerpt.problems.push_back({movetext.nodes[1].word, Severity::Warning, Tr::tr(notice)});
        Replay check = replay;
        if (const auto fault = std::ranges::find_if(line, [&](int node) { return !check.enter(node); });
            fault != line.end())
            excerpt.problems.push_back(check.faultAt(*fault));
        // Hand-typed moves need no result, but a program that wrote a Result tag usually writes the final marker too.
        const bool mayGoOn =
            !movetext.hasResult && !tags.rangeOf(u"Result").empty() && !chess::legalMoves(check.position()).empty();
        if (movetext.unclosed || mayGoOn)
            excerpt.problems.push_back(cutOff(game, movetext, *start));
        const bool isReversed = tags.value(u"Orientation").compare(u"black", Qt::CaseInsensitive) == 0;
        addPassages(excerpt, {m_text, movetext, tags.info(), replay, check.moveCount(), isReversed}, selection);
        return excerpt;
    }

private:
    bool has(int game) const { return game >= 0 && game < gameCount(); }

    std::optional<Position> playable(int game) const {
        if (!has(game))
            return std::nullopt;
        const std::variant<Position, Problem> opening = startOf(Tags(m_text, m_games[game]));
        const Position* start = std::get_if<Position>(&opening);
        return start ? std::optional(*start) : std::nullopt;
    }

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

    QString m_text;
    std::vector<TextRange> m_games;
};

class PgnImporter final : public Importer {
public:
    QString id() const override { return QStringLiteral("pgn"); }
    QString title() const override { return Tr::tr("PGN game record"); }
    Game game() const override { return Game::Chess; }

    bool mayOpenRecord(QStringView opening) const override { return pgn::mayOpenRecord(opening); }

    std::unique_ptr<Record> readRecord(const QString& text, const DiagramTest& /*hasDiagrams*/) const override {
        const std::optional<int> start = recordStart(text);
        return start ? std::make_unique<PgnRecord>(text, *start) : nullptr;
    }
};

} // namespace

std::unique_ptr<Record> recordOf(const QString& text) {
    return std::make_unique<PgnRecord>(text, 0);
}

Registration registration() {
    static const PgnImporter importer;
    return {.writers = {&treeWriter()}, .importers = {&importer}};
}

} // namespace boardmark::pgn
