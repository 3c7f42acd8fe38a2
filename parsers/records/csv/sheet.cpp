#include "parsers/records/csv/sheet.h"

#include "model/chess/position.h"
#include "model/text/pattern.h"
#include "parsers/records/csv/rows.h"

namespace boardmark::csv {
namespace {

using exercises::Column;

bool isFenHeading(const QString& cell) {
    // Every file that is opened comes here, and the pattern takes a millisecond to compile.
    if (!cell.contains(u"fen", Qt::CaseInsensitive))
        return false;
    static const Pattern fen(QStringLiteral(R"(^(?:\w+[ _])?\(?fen\)?(?:[ _-]\w+)?:?$)"),
                             Pattern::CaseInsensitiveOption | Pattern::UseUnicodePropertiesOption);
    return fen.foundIn(cell);
}

bool isFen(const QString& cell) {
    return cell.count(u'/') == chess::boardSide - 1 && chess::Position::fromFen(cell.simplified());
}

Sheet headed(const QStringList& headings, char separator, int start) {
    Sheet sheet{separator, start, headings};
    sheet.fenColumn = std::ranges::find_if(headings, isFenHeading) - headings.begin();
    // One's own sheet may number its puzzles too, but has not counted their plays.
    static const Pattern lichessOnly(QStringLiteral("^(?:nb[ _-]?plays|rating[ _-]?deviation)$"),
                                     Pattern::CaseInsensitiveOption);
    sheet.isFromLichess =
        std::ranges::any_of(headings, [](const QString& heading) { return lichessOnly.foundIn(heading); });
    sheet.hasLichessMoves = headings.contains(u"Moves", Qt::CaseInsensitive);
    for (const QString& heading : headings)
        sheet.columns.push_back(exercises::columnHeaded(heading));
    return sheet;
}

std::optional<Sheet> sheetWith(QStringView text, char separator) {
    // There may be a title and notes above the headings, and faulty rows below them.
    constexpr int mostRows = 30;
    std::optional<Sheet> candidate;
    std::optional<Sheet> found;
    int count = 0;
    forEachRow(text, separator, [&](TextRange range, const QStringList& cells) {
        if (candidate && isFen(cells.value(candidate->fenColumn)))
            found = candidate;
        else if (!candidate && cells.size() > 1 && std::ranges::any_of(cells, isFenHeading))
            candidate = headed(cells, separator, range.end);
        else if (!candidate && cells.size() > 7 && isFen(cells[1]) && isUciLine(cells[2]))
            found = headed({"PuzzleId", "FEN", "Moves", "Rating", {}, {}, "NbPlays", "Themes"}, separator, range.begin);
        return !found && ++count < mostRows;
    });
    return found;
}

} // namespace

std::optional<Sheet> Sheet::of(QStringView text) {
    constexpr int longestOpening = 1 << 14;
    for (const char separator : {',', ';', '\t'}) {
        if (std::optional<Sheet> sheet = sheetWith(text.left(longestOpening), separator))
            return sheet;
    }
    return std::nullopt;
}

QStringList Sheet::cellsOf(const QStringList& row, Column column) const {
    QStringList cells;
    for (qsizetype index = 0; index < row.size(); ++index) {
        const Column own = index < std::ssize(columns) ? columns[index] : Column::Other;
        if (own != column || index == fenColumn || row[index].isEmpty())
            continue;
        const QString heading = column == Column::Other ? headings.value(index) : QString();
        cells += heading.isEmpty() ? row[index] : heading + ": " + row[index];
    }
    return cells;
}

bool isUciLine(const QString& moves) {
    static const Pattern line(QStringLiteral(R"(^(?:(?:[a-h][1-8]){2}[qrbn]?(?:\s+|$))+$)"),
                              Pattern::CaseInsensitiveOption | Pattern::UseUnicodePropertiesOption);
    return line.foundIn(moves);
}

} // namespace boardmark::csv
