#include "parsers/editing/writing/tables.h"

#include "parsers/editing/draft/blocks.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

size_t rowDepthOf(const Draft& draft, int index) {
    return draft.depthOf(Kind::Row, draft[index].path).value_or(0);
}

int nextCell(const Draft& draft, int index) {
    while (index < draft.count() && draft[index].role != Piece::Role::CellStart)
        ++index;
    return index;
}

/// Removes a row with the line end before it, and returns its place.
int removeRow(Draft& draft, int index) {
    const size_t depth = rowDepthOf(draft, index);
    const Pieces table = draft.extentOf(index, depth - 1);
    Pieces row = draft.extentOf(index, depth);
    if (row.begin > table.begin && draft[row.begin - 1].role == Piece::Role::Gap)
        --row.begin;
    else if (row.end < table.end && draft[row.end].role == Piece::Role::Gap)
        ++row.end;
    draft.remove(row);
    return row.begin;
}

/// An empty row as the dialect writes it, with what precedes it.
std::vector<Piece> emptyRow(Draft& draft, int columns, const Path& table) {
    const QString text = draft.dialect->table(TableCells(3, QStringList(columns, QString())));
    const Draft sample = read({.dialect = *draft.dialect, .text = text, .offset = 1}).draft;
    int last = sample.count() - 1;
    while (last >= 0 && sample[last].role != Piece::Role::CellStart)
        --last;
    if (last < 0)
        return {};
    Pieces row = sample.extentOf(last, 1);
    while (sample[row.begin - 1].path.size() == 1)
        --row.begin;
    const std::vector<Piece> all = draft.adopt(sample);
    std::vector<Piece> pieces(all.begin() + row.begin, all.begin() + row.end);
    for (Piece& piece : pieces) {
        piece.path.erase(piece.path.begin());
        piece.path.insert(piece.path.begin(), table.begin(), table.end());
    }
    return pieces;
}

/// A copy of a row without its words, for a table that is written in another way.
std::vector<Piece> emptiedRow(Draft draft, Draft& target, Pieces row, size_t depth) {
    draft.detach(row.begin, depth);
    target.wrappers = draft.wrappers;
    std::vector<Piece> pieces{
        {.role = Piece::Role::Gap, .source = QStringLiteral("\n"), .path = truncated(draft[row.begin].path, depth)}};
    std::ranges::copy_if(draft.in(row), std::back_inserter(pieces), [&](const Piece& piece) {
        return piece.role == Piece::Role::CellStart ||
               (piece.role == Piece::Role::Gap && piece.path.size() == depth + 1);
    });
    return pieces;
}

} // namespace

bool isTableOfWords(const Draft& draft, int index) {
    const std::optional<size_t> depth = draft.depthOf(Kind::Table, draft[index].path);
    return depth &&
           std::ranges::count(draft.in(draft.extentOf(index, *depth)), Piece::Role::Diagram, &Piece::role) == 0;
}

void moveToCell(Draft& draft, int index) {
    const int cell = nextCell(draft, index);
    Path path = draft[cell].path;
    path.push_back(draft.add({.kind = Kind::Paragraph}));
    moveCaret(draft, cell + 1, std::move(path));
}

Result<Edit> addRow(const Original& original) {
    const Draft& start = original.draft();
    const int caret = start.caret();
    const size_t depth = rowDepthOf(start, caret);
    const Pieces table = start.extentOf(caret, depth - 1);
    const Pieces row = start.extentOf(caret, depth);
    const int next = nextCell(start, row.end);
    if (next >= table.end && !start.hasContent(row) && start.hasContent(table)) {
        Draft draft = start;
        removeRow(draft, caret);
        draft.insert(draft.extentOf(table.begin, depth - 1).end,
                     {.role = Piece::Role::Caret, .path = truncated(start[caret].path, depth - 1)});
        draft.isCaretInGap = true;
        openParagraph(draft, hostDepthsOf(draft, draft.caret()).front());
        return original.readBack(std::move(draft));
    }
    const auto columns = static_cast<int>(std::ranges::count(start.in(row), Piece::Role::CellStart, &Piece::role));
    // The rule under the head of a table stays there.
    int afterRules = next < table.end ? start.extentOf(next, depth).begin : table.end;
    while (start[afterRules - 1].role == Piece::Role::Gap && afterRules > row.end)
        --afterRules;
    Result<Edit> result;
    for (const bool isCopy : {false, true}) {
        for (const int index : {afterRules, row.end}) {
            Draft draft = start;
            const std::vector<Piece> pieces = isCopy ? emptiedRow(start, draft, row, depth)
                                                     : emptyRow(draft, columns, truncated(start[caret].path, depth));
            if (pieces.empty())
                continue;
            if (QString& closer = draft.wrappers[start[caret].path[depth]].closer; closer.isEmpty() && !isCopy)
                closer = draft.wrappers[pieces.back().path[depth]].closer;
            draft.pieces.insert(draft.pieces.begin() + index, pieces.begin(), pieces.end());
            moveToCell(draft, index);
            if ((result = original.readBack(std::move(draft))))
                return result;
        }
    }
    return result;
}

Result<Edit> removeEmptyRow(const Original& original) {
    Draft draft = original.draft();
    const int caret = draft.caret();
    const size_t depth = rowDepthOf(draft, caret);
    const Path around = truncated(draft[caret].path, depth - 1);
    const Pieces table = draft.extentOf(caret, depth - 1);
    if (draft.hasContent(draft.extentOf(caret, depth)))
        return original.readBack(std::move(draft));
    if (!draft.hasContent(table)) {
        draft.remove(table);
        draft.insert(table.begin, {.role = Piece::Role::Caret, .path = around});
        draft.isCaretInGap = true;
        openParagraph(draft, hostDepthsOf(draft, table.begin).front());
    } else if (const int index = removeRow(draft, caret), before = draft.contentBefore(index); before >= table.begin) {
        moveCaret(draft, before + 1, draft[before].path);
    } else {
        const int after = draft.contentAfter(index - 1);
        moveCaret(draft, after, draft[after].path);
    }
    return original.readBack(std::move(draft));
}

} // namespace boardmark::writing
