#include "parsers/editing/writing/fragments.h"

#include "parsers/editing/draft/blocks.h"
#include "parsers/editing/draft/draft_writer.h"
#include "parsers/editing/writing/tables.h"
#include "parsers/editing/writing/typing.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

/// The ordinary paragraph at one end of a fragment, if there is one.
Pieces paragraphAt(const Draft& fragment, int index) {
    const Piece& piece = fragment[index];
    const bool isPicture = fragment.count() == 1 && piece.role == Piece::Role::Symbol && piece.shown.contains(u'.');
    const bool isOrdinary = !piece.standsAlone() && !isPicture && fragment.blockDepth(piece.path) == 1 &&
                            fragment.wrappers[piece.path.front()].kind == Kind::Paragraph;
    return isOrdinary ? fragment.blockOf(index) : Pieces();
}

/// Inserts pieces at `index`, with `outside` in the place of their first `depth` wrappers.
void insertPieces(Draft& draft, int index, std::span<const Piece> pieces, const Path& outside, size_t depth) {
    const auto first = draft.pieces.insert(draft.pieces.begin() + index, pieces.begin(), pieces.end());
    for (Piece& piece : std::span(first, pieces.size()))
        piece.path.insert(piece.path.erase(piece.path.begin(), piece.path.begin() + static_cast<qsizetype>(depth)),
                          outside.begin(), outside.end());
}

/// The first and last paragraphs of a fragment run on with the words round the caret. Returns where its blocks start.
int insertFragment(Draft& draft, const Draft& fragment, size_t host) {
    const std::vector<Piece> pieces = draft.adopt(fragment);
    const auto slice = [&](Pieces range) { return std::span(pieces).subspan(range.begin, range.length()); };
    const auto blockPath = [&](int index) { return truncated(draft[index].path, draft.blockDepth(draft[index].path)); };
    const auto insertWordsOf = [&](Pieces paragraph) {
        const int caret = draft.caret();
        insertPieces(draft, caret, slice(paragraph),
                     draft.isIn(Kind::Template, caret) ? draft[caret].path : blockPath(caret), 1);
        for (Piece& piece : draft.in({caret, caret + paragraph.length()}))
            piece.isTyped = piece.role != Piece::Role::Words;
    };
    Pieces blocks{0, fragment.count()};
    const Pieces first = paragraphAt(fragment, 0);
    if (first == blocks) {
        insertWordsOf(first);
        return 0;
    }
    const bool isDirect = draft.containerDepth(draft[draft.caret()].path) == host;
    const bool runsOn = isDirect && draft.blockKindOf(draft.caret()) == Kind::Paragraph;
    if (runsOn && !first.empty() && draft.neighbour(draft.caret(), -1) != Draft::none) {
        insertWordsOf(first);
        blocks.begin = first.end;
    }
    const bool joinsRest =
        runsOn && !paragraphAt(fragment, blocks.end - 1).empty() && draft.neighbour(draft.caret(), 1) != Draft::none;
    const bool startsWithSpace = joinsRest && draft[draft.neighbour(draft.caret(), 1)].isBlank();
    while (fragment[blocks.begin].role == Piece::Role::Gap)
        ++blocks.begin;

    openParagraph(draft, host);
    const int index = draft.caret();
    const Path outside = truncated(draft[index].path, host);
    draft.remove({index, index + 1});
    insertPieces(draft, index, slice(blocks), outside, 0);
    const int last = draft.contentBefore(index + blocks.length());
    const int end = last < index ? index + blocks.length() - 1 : last;
    draft.isCaretInGap = last < index || draft[last].standsAlone();
    moveCaret(draft, end + 1, draft[end].path);
    if (joinsRest && startsWithSpace)
        draft.insert(end + 2, {.role = Piece::Role::Space, .source = QStringLiteral(" "), .path = blockPath(end)});
    if (joinsRest)
        joinBlocks(draft, end, draft.contentAfter(draft.blockOf(end).end - 1));
    return index;
}

Result<Edit> insertRead(const Place& place, const QString& markup, const std::function<void(Draft&, int)>& after) {
    Draft fragment = read({.dialect = place.region.dialect, .text = markup, .offset = 1}).draft;
    while (!fragment.pieces.empty() && fragment.pieces.back().role == Piece::Role::Gap)
        fragment.pieces.pop_back();
    while (!fragment.pieces.empty() && fragment[0].role == Piece::Role::Gap)
        fragment.remove({0, 1});
    const Original original(place);
    if (fragment.pieces.empty())
        return Edit{.selection = place.selection};
    // A space at either end is part of what was copied.
    for (const bool isEnd : {false, true}) {
        const int index = isEnd ? fragment.count() - 1 : 0;
        if ((isEnd ? markup.back() : markup.front()) == u' ' && !paragraphAt(fragment, index).empty())
            fragment.insert(index + (isEnd ? 1 : 0),
                            {Piece::Role::Space, QStringLiteral(" "), truncated(fragment[index].path, 1)});
    }
    Result<Edit> result;
    for (size_t outwards = 0; outwards < hostDepthsOf(original.draft(), original.draft().selection().begin).size();
         ++outwards) {
        result = editInText(original, [&](Draft& draft) {
            const std::vector<size_t> hosts = hostDepthsOf(draft, draft.caret());
            after(draft, insertFragment(draft, fragment, hosts[std::min(outwards, hosts.size() - 1)]));
        });
        if (result)
            break;
    }
    return result;
}

} // namespace

QString copyMarkup(const Place& place) {
    Draft draft = readAt(place.region, place.selection).draft;
    if (draft.caret() != Draft::none)
        return {};
    Pieces range = draft.selection();
    const bool isOneBlock = draft.blockOf(range.begin).end >= range.end;
    // What holds all of it is left behind, except a list or table of which it has several parts.
    const Path& path = draft[range.begin].path;
    size_t depth = std::min(sharedDepth(path, draft[range.end - 1].path), draft.containerDepth(path));
    const auto isWhole = [&](size_t level) {
        return !draft.hasContent({draft.extentOf(range.begin, level).begin, range.begin}) &&
               !draft.hasContent({range.end, draft.extentOf(range.begin, level).end});
    };
    while (!isOneBlock && depth > 0) {
        const Kind kind = draft.wrappers[path[depth - 1]].kind;
        if (kind == Kind::Page ||
            !(kind == Kind::List || kind == Kind::Table || kind == Kind::Row || isWhole(depth - 1)))
            break;
        --depth;
    }
    if (isOneBlock && !draft[range.begin].standsAlone() &&
        !(draft.blockKindOf(range.begin) == Kind::Heading && isWhole(depth)))
        depth = draft.blockDepth(path);
    // A table is copied with all its cells, and any markup with the parts of it that show nothing.
    for (const int end : {range.begin, range.end - 1}) {
        const Path& own = draft[end].path;
        for (size_t level = depth; level < own.size(); ++level) {
            const Kind kind = draft.wrappers[own[level]].kind;
            if (const Pieces extent = draft.extentOf(end, level);
                kind == Kind::Table || kind == Kind::Template || kind == Kind::Picture)
                range = {std::min(range.begin, extent.begin), std::max(range.end, extent.end)};
        }
    }
    while (range.begin > 0 && draft[range.begin - 1].role == Piece::Role::Escape)
        --range.begin;
    std::vector<Piece> pieces;
    for (Piece& piece : draft.in(range)) {
        piece.path.erase(piece.path.begin(),
                         piece.path.begin() + static_cast<qsizetype>(std::min(depth, piece.path.size())));
        if (piece.role != Piece::Role::Comment)
            pieces.push_back(std::move(piece));
    }
    draft.pieces = std::move(pieces);
    return write(draft).text;
}

Result<Edit> insertMarkup(const Place& place, const QString& markup) {
    return insertRead(place, withLineFeeds(markup), [](Draft&, int) {});
}

Result<Edit> insertTable(const Place& place, int columns, int rows) {
    return insertRead({place.region, {place.selection.end, place.selection.end}},
                      place.region.dialect.table(TableCells(rows, QStringList(columns, QString()))),
                      [](Draft& draft, int first) {
                          draft.isCaretInGap = false;
                          moveToCell(draft, first);
                      });
}

} // namespace boardmark::writing
