#include "parsers/records/csv/csv_record.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/exercises/positions.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"
#include "parsers/records/csv/rows.h"
#include "parsers/records/csv/sheet.h"
#include "parsers/records/pgn/pgn_record.h"

namespace boardmark::csv {
namespace {

using exercises::Column;

/// "1500", "1,500" or "1500.0"
std::optional<int> ratingIn(const QString& cell) {
    static const Pattern notDigits(QStringLiteral(R"([.,]\d{1,2}$|\D)"));
    bool isNumber = false;
    const int rating = notDigits.replacedIn(cell, {}).toInt(&isNumber);
    return isNumber ? std::optional(rating) : std::nullopt;
}

/// A row as a game, which the reader of PGN plays through. Its words stay out of the PGN, where they could be markup.
struct RowGame {
    std::unique_ptr<Record> pgn;
    QString question;
    QString remark;
    std::optional<QString> error;
};

class CsvRecord final : public Record {
public:
    CsvRecord(QString text, Sheet sheet) : m_text(std::move(text)), m_sheet(std::move(sheet)) {
        forEachRow(QStringView(m_text).sliced(m_sheet.start), m_sheet.separator,
                   [&](TextRange range, const QStringList& cells) {
                       // A note or a total has neither a position nor moves, and joined files repeat the headings.
                       if ((cells.value(m_sheet.fenColumn).contains(u'/') ||
                            !m_sheet.cellsOf(cells, Column::Moves).isEmpty()) &&
                           cells != m_sheet.headings)
                           m_rows.push_back(range.shifted(m_sheet.start));
                       return true;
                   });
    }

    Game game() const override { return Game::Chess; }
    bool showsNumberedMoves() const override { return false; }
    bool holdsProblems() const override { return true; }
    const QString& text() const override { return m_text; }
    int gameCount() const override { return static_cast<int>(m_rows.size()); }
    TextRange rangeOf(int game) const override { return m_rows[game]; }

    GameInfo info(int game) const override {
        static const Pattern separators(QStringLiteral("[;|]"));
        const QStringList row = rowOf(game);
        const QString themes =
            separators.replacedIn(m_sheet.cellsOf(row, Column::Themes).join(u','), QStringLiteral(",")).simplified();
        GameInfo info{.name = m_sheet.cellsOf(row, Column::Name).join(u' ').simplified(),
                      .rating = ratingIn(m_sheet.cellsOf(row, Column::Rating).value(0))};
        const bool isSpaced = m_sheet.hasLichessMoves && !themes.contains(u',');
        for (const QString& theme : themes.split(isSpaced ? u' ' : u','))
            info.themes += theme.trimmed();
        info.themes.removeAll(QString());
        return info;
    }

    std::vector<Variation> variations(int game) const override { return gameOf(game).pgn->variations(0); }

    std::vector<Ply> plies(int game, int variation) const override {
        const RowGame row = gameOf(game);
        std::vector<Ply> plies = row.pgn->plies(0, variation);
        plies.front().comment = row.question;
        if (!row.remark.isEmpty())
            addParagraph(plies.back().comment, plies.size() > 1 ? row.remark : Tr::tr("Solution") + ": " + row.remark);
        return plies;
    }

    Excerpt excerpt(const RecordSelection& selection) const override {
        if (selection.game < 0 || selection.game >= gameCount())
            return failedExcerpt(noSuchGame(selection.game));
        const RowGame row = gameOf(selection.game);
        RecordSelection own = selection;
        own.game = 0;
        Excerpt excerpt = row.pgn->excerpt(own);
        excerpt.problems.clear();
        if (row.error)
            excerpt.problems.push_back({m_rows[selection.game], Severity::Error, *row.error});
        if (!selection.withComments || excerpt.passages.empty())
            return excerpt;
        Prose introduction;
        introduction.add(selection.withGameInfo ? info(selection.game).summary() : QString(), Prose::Style::Heading);
        introduction.add(row.question);
        introduction.append(std::exchange(excerpt.introduction, {}));
        excerpt.introduction = introduction;
        if (selection.last.value_or(INT_MAX) >= row.pgn->variations(0).front().moveCount)
            excerpt.passages.back().prose.add(row.remark);
        return excerpt;
    }

private:
    QStringList rowOf(int game) const {
        QStringList row;
        if (game >= 0 && game < gameCount())
            forEachRow(m_rows[game].in(m_text), m_sheet.separator, [&](TextRange, const QStringList& cells) {
                row = cells;
                return false;
            });
        return row;
    }

    /// Plays moves such as "e2e4". Lichess starts with the opponent's move, which is played into `start`.
    QStringList playUci(chess::Position& start, const QString& cell, RowGame& game) const {
        const QStringList written = cell.toLower().simplified().split(u' ');
        bool isOpponents = m_sheet.isFromLichess || (m_sheet.hasLichessMoves && written.size() % 2 == 0);
        chess::Position position = start;
        QStringList moves;
        for (const QString& word : written) {
            const chess::ReadMove read = readMove(position, word);
            if (read.outcome != chess::ReadMove::Outcome::Legal) {
                game.error = moveError(read.outcome, numberPrefix(position) + word);
                break;
            }
            if (!isOpponents)
                moves += standardText(position, read.move);
            play(position, read.move);
            if (std::exchange(isOpponents, false))
                start = position;
        }
        return moves;
    }

    /// Plays moves as people write them. If the cell says more than those, it is kept.
    static QStringList playWords(chess::Position& start, const QString& cell, bool isTurnKnown, RowGame& game) {
        static const Pattern word(QStringLiteral(R"(\p{L}[\p{L}\d=-]*)"));
        const exercises::PlayedLine line =
            exercises::ProblemBoard::of(start.diagram(), false)->lineOf({Words::plain(cell)}, start.whiteToMove());
        if (!line.illegalMove.isEmpty())
            game.error = Tr::tr("%1 is not a legal move.").arg(line.illegalMove);
        const bool isOtherSides = line.isWhiteFirst == !start.whiteToMove();
        if (line.fails || (isOtherSides && isTurnKnown)) {
            game.remark = cell;
            return {};
        }
        if (isOtherSides)
            start = chess::Position::of(withField(start.diagram(), chess::Turn, start.whiteToMove() ? "b" : "w"))
                        .value_or(start);
        qsizetype words = 0;
        for (QRegularExpressionMatchIterator matches = word.globalMatch(cell); matches.hasNext(); matches.next())
            ++words;
        if (words > line.moves.size())
            game.remark = cell;
        return line.moves;
    }

    RowGame gameOf(int index) const {
        const QStringList row = rowOf(index);
        QString fen = row.value(m_sheet.fenColumn).simplified();
        RowGame game{.question = m_sheet.cellsOf(row, Column::Question).join(u'\n')};
        const std::optional<bool> named = exercises::isWhiteNamed(m_sheet.cellsOf(row, Column::Turn).value(0));
        if (const std::optional<bool> isWhite = named ? named : exercises::taskIn(game.question).isWhiteToPlay;
            isWhite && !fen.contains(u' '))
            fen += *isWhite ? " w" : " b";
        std::optional<chess::Position> start = chess::Position::fromFen(fen);
        if (!start)
            return {.pgn = pgn::recordOf("[FEN \"-\"]\n\n*"),
                    .error = Tr::tr("“%1” is not a chess position.").arg(shortenedForMessage(fen))};

        QStringList cells = m_sheet.cellsOf(row, Column::Moves);
        const QString first = cells.isEmpty() ? QString() : cells.takeFirst();
        const QStringList moves =
            isUciLine(first) ? playUci(*start, first, game) : playWords(*start, first, fen.contains(u' '), game);
        for (const QString& words :
             cells + (m_sheet.isFromLichess ? QStringList() : m_sheet.cellsOf(row, Column::Other)))
            addParagraph(game.remark, words);
        game.pgn =
            pgn::recordOf("[FEN \"" + fenOf(start->diagram()).value_or(fen) + "\"]\n\n" + moves.join(u' ') + " *");
        return game;
    }

    QString m_text;
    Sheet m_sheet;
    std::vector<TextRange> m_rows;
};

class CsvImporter final : public Importer {
public:
    QString id() const override { return QStringLiteral("csv"); }
    QString title() const override { return Tr::tr("Spreadsheet of chess problems"); }
    Game game() const override { return Game::Chess; }

    bool mayOpenRecord(QStringView opening) const override { return Sheet::of(opening).has_value(); }

    std::unique_ptr<Record> readRecord(const QString& text, const DiagramTest& hasDiagrams) const override {
        // A post that quotes a sheet in a code block stays a post.
        const std::optional<Sheet> sheet = Sheet::of(text);
        const QStringView above = QStringView(text).first(sheet ? sheet->start : 0);
        if (!sheet || hasDiagrams(above) || above.contains(u"```") || above.contains(u"[code") ||
            above.contains(u"<pre"))
            return nullptr;
        return std::make_unique<CsvRecord>(text, *sheet);
    }
};

} // namespace

Registration registration() {
    static const CsvImporter importer;
    return {.importers = {&importer}};
}

} // namespace boardmark::csv
