#include "parsers/markup/wiki_chess/counting.h"

#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/reader.h"
#include "parsers/prose/wikitext/wikitext.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

bool isOptionLike(const QString& name) {
    const auto fits = [](QChar c) { return c.isLower() || c == u'_' || c == u'-'; };
    return name.size() >= 3 && std::all_of(name.begin(), name.end() - 1, fits) &&
           (fits(name.back()) || name.back().isDigit());
}

bool isKnownName(const QString& name) {
    const auto isIt = [&](const auto& known) { return known.name == name; };
    return isAmong(name, u"clear fen pgn cols rows A1 A2 B1 B2") || std::ranges::any_of(options(), isIt) ||
           std::ranges::any_of(textFields, isIt);
}

Problem bareEquals(const Call& call, const Argument& argument, const QString& message) {
    Fix fix{Tr::tr("Show “%1” as text").arg('=')};
    CallScanner scanner(call.source.first(argument.value.end), argument.bar + 1, CallScanner::Separators::Report);
    for (CallScanner::Stop stop = scanner.next(); stop.kind != CallScanner::Kind::End; stop = scanner.next()) {
        if (stop.kind == CallScanner::Kind::Equals)
            fix.replacements.push_back(prose::escapedInWiki(call.source, stop.range));
    }
    return {{argument.value.begin - 1, argument.value.begin}, Severity::Warning, message, std::move(fix)};
}

/// A named argument after `slot` that seems to be a caption with an "=" in it. With `sure`, any unknown name counts.
const Argument* captionTakenForName(const Call& call, int slot, bool sure) {
    int position = 0;
    for (const Argument& argument : call.arguments) {
        if (!argument.name)
            ++position;
        else if (position == slot && argument.slot == 0 && !argument.isDummy() && !isKnownName(*argument.name) &&
                 (sure || !isOptionLike(*argument.name)))
            return &argument;
    }
    return nullptr;
}

/// The positional arguments whose bars share a line.
struct Row {
    int firstSlot;
    int count;
    TextRange range;
};

std::vector<Row> rowsOf(const Call& call) {
    std::vector<Row> rows;
    bool newLine = true;
    for (const Argument& argument : call.arguments) {
        if (!argument.name && argument.slot >= firstCellSlot) {
            if (std::exchange(newLine, false))
                rows.push_back({argument.slot, 0, {argument.bar, argument.bar}});
            ++rows.back().count;
            rows.back().range.end = readCell(call, argument.value).field.end;
        }
        const QStringView text = argument.extent().in(call.source);
        newLine = newLine || std::ranges::any_of(text, isLineEnd);
    }
    return rows;
}

/// If each rank is on its own line, reports the first with too many or too few squares.
std::optional<Problem> unevenRank(const Call& call) {
    constexpr int largestSlip = 3;
    const chess::Board& board = call.name.board;
    const std::vector<Cell> squares = board.squares();
    const int footer = footerSlot(board);
    const std::vector<Row> rows = rowsOf(call);
    const auto even = std::ranges::count_if(rows, [&](const Row& row) { return row.count == board.files; });
    if (even * 2 <= board.ranks * board.levels())
        return std::nullopt;
    for (const Row& row : rows) {
        const bool withFooter = row.firstSlot + board.files == footer && row.count == board.files + 1;
        if (row.firstSlot >= footer || row.count == board.files || withFooter)
            continue;
        const Cell first = squares[row.firstSlot - firstCellSlot];
        if (first.x() != board.rim() || std::abs(row.count - board.files) > largestSlip)
            continue;
        return Problem{row.range, Severity::Warning,
                       Tr::tr("Rank %1 has %2 squares instead of %3.")
                           .arg(board.rankName(first.y()))
                           .arg(row.count)
                           .arg(board.files)};
    }
    return std::nullopt;
}

std::optional<Problem> wrongTotal(const Call& call) {
    const int footer = footerSlot(call.name.board);
    const int needed = footer - firstCellSlot;
    int given = 0;
    for (int slot = firstCellSlot; slot < footer; ++slot)
        given += call.atSlot(slot) ? 1 : 0;
    if (given < needed) {
        Problem problem{
            {call.end, call.end + 2},
            Severity::Warning,
            Tr::tr("The template lists only %1 of the %2 squares. The rest are empty.").arg(given).arg(needed)};
        if (given == std::max(0, call.positionalCount - headerSlot)) {
            const QString text = QStringLiteral("|").repeated(std::max(0, headerSlot - call.positionalCount)) +
                                 (u'|' + CellStyle(call, needed).textOf({})).repeated(needed - given);
            problem.fix = Fix{Tr::tr("Add the empty squares"), {{{call.appendAt(), call.appendAt()}, text}}};
        }
        return problem;
    }
    for (const Argument& argument : call.arguments) {
        if (!argument.name && argument.slot > footer && !call.visiblePart(argument.value).empty()) {
            return Problem{{argument.bar, call.visiblePart(argument.value).end},
                           Severity::Warning,
                           Tr::tr("This follows the %1 squares and the footer, so it is not shown.").arg(needed)};
        }
    }
    return std::nullopt;
}

} // namespace

void checkCount(const Call& call, std::vector<Problem>& problems) {
    const int lastCell = footerSlot(call.name.board) - 1;
    const Argument* last = call.atSlot(lastCell);
    const bool footerInCell = call.positionalCount == lastCell && call.textOf(last->value).size() > 2;
    const bool oneShort = call.positionalCount == lastCell - 1 || footerInCell;
    if (const Argument* header = captionTakenForName(call, alignmentSlot, oneShort);
        header && call.positionalCount <= lastCell) {
        problems.push_back(
            bareEquals(call, *header, Tr::tr("This “=” hides the header and shifts every square by one.")));
        return;
    }
    if (const Argument* footer = captionTakenForName(call, lastCell, false); footer && !call.atSlot(lastCell + 1))
        problems.push_back(bareEquals(call, *footer, Tr::tr("This “=” hides the footer.")));
    if (std::optional<Problem> problem = unevenRank(call); problem || (problem = wrongTotal(call)))
        problems.push_back(std::move(*problem));
}

} // namespace boardmark::wiki
