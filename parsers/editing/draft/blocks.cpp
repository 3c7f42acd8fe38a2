#include "parsers/editing/draft/blocks.h"

#include "parsers/editing/draft/locating.h"
#include "parsers/editing/draft/styles.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

Path paragraphPath(Draft& draft) {
    return sampleOf(draft, draft.dialect->patterns().paragraph).path;
}

/// Removes the white space on both sides of a place in a block, and returns the place.
int trimAround(Draft& draft, int index) {
    const auto isTrimmed = [&](int other) { return other >= 0 && other < draft.count() && draft[other].isBlank(); };
    const int after = index + (index < draft.count() && draft[index].role == Piece::Role::Caret ? 1 : 0);
    while (isTrimmed(after))
        draft.remove({after, after + 1});
    for (; isTrimmed(index - 1); --index)
        draft.remove({index - 1, index});
    return index;
}

/// The wrappers that have content only in `range`. A cell or an argument stays for as long as what is round it does.
std::vector<bool> wrappersWithin(const Draft& draft, Pieces range) {
    std::vector<bool> isWithin(draft.wrappers.size());
    for (const bool inside : {true, false}) {
        for (int index = 0; index < draft.count(); ++index) {
            const Piece& piece = draft[index];
            const bool isInside = range.contains({index, index + 1});
            if (isInside != inside || !(piece.isContent() || piece.role == Piece::Role::CellStart))
                continue;
            // A row whose words are all selected goes, though the start of its first cell cannot be.
            const bool isRowStart = !inside && piece.role == Piece::Role::CellStart && index + 1 == range.begin &&
                                    draft.extentOf(index, piece.path.size() - 2).end < range.end;
            for (const int wrapper : isRowStart ? Path() : piece.path)
                isWithin[wrapper] = inside;
        }
    }
    for (const Piece& piece : draft.pieces) {
        for (size_t depth = 0; depth < piece.path.size(); ++depth) {
            const Kind kind = draft.wrappers[piece.path[depth]].kind;
            if (kind == Kind::Page ||
                ((kind == Kind::Cell || kind == Kind::Argument) && !isWithin[piece.path[depth - 1]]))
                isWithin[piece.path[depth]] = false;
        }
    }
    return isWithin;
}

/// Removes the content of a range, with the markup that is round nothing else. Comments and the caret stay.
void removeContent(Draft& draft, Pieces range) {
    using Role = Piece::Role;
    const std::vector<bool> isGone = wrappersWithin(draft, range);
    std::vector<Piece> kept;
    bool followsRemoval = false;
    for (int index = 0; index < draft.count(); ++index) {
        Piece& piece = draft[index];
        const auto gone = std::ranges::find_if(piece.path, [&](int wrapper) { return isGone[wrapper]; });
        const bool isInside = range.contains({index, index + 1});
        const Kind around = piece.path.empty() ? Kind::Page : draft.wrappers[piece.path.back()].kind;
        const bool isOfTable = around == Kind::Table || around == Kind::Row;
        const bool stays =
            piece.role == Role::Caret || piece.role == Role::Comment ||
            (gone == piece.path.end() &&
             (!isInside || !(piece.isContent() || piece.role == Role::Escape || piece.role == Role::Gap) ||
              (piece.role == Role::Gap && isOfTable)));
        if (piece.role != Role::Caret)
            piece.path.erase(gone, piece.path.end());
        // A row has the line end before it.
        if (std::exchange(followsRemoval, !stays) && stays && piece.role == Role::Gap && around == Kind::Table &&
            !kept.empty() && kept.back().role == Role::Gap)
            kept.pop_back();
        if (stays)
            kept.push_back(std::move(piece));
    }
    draft.pieces = std::move(kept);
}

/// Sets apart whatever follows the caret's block, up to the next content.
void separateAfterCaret(Draft& draft) {
    for (int index = draft.blockOf(draft.caret()).end; index < draft.count(); ++index) {
        if (draft[index - 1].role != Piece::Role::Gap)
            draft.separate(index);
        if (draft[index].isContent() || draft[index].role == Piece::Role::CellStart)
            break;
    }
}

} // namespace

Pieces selectedBlocks(const Draft& draft) {
    const Pieces selection = draft.selection();
    return {draft.blockOf(selection.begin).begin, draft.blockOf(selection.end - 1).end};
}

Kind containerKindOf(const Draft& draft, int index) {
    const size_t depth = draft.containerDepth(draft[index].path);
    return depth == 0 ? Kind::Page : draft.wrappers[draft[index].path[depth - 1]].kind;
}

std::vector<size_t> hostDepthsOf(const Draft& draft, int index) {
    std::vector<size_t> depths{0};
    const Path& path = draft[index].path;
    for (size_t depth = 0; depth < path.size(); ++depth) {
        const Wrapper& wrapper = draft.wrappers[path[depth]];
        if (wrapper.isOneLine || wrapper.kind == Kind::Template || wrapper.kind == Kind::Figure ||
            wrapper.kind == Kind::FrontMatter)
            break;
        if (wrapper.kind == Kind::Page)
            depths.clear();
        if (wrapper.isContainer() && wrapper.kind != Kind::List && wrapper.kind != Kind::Table &&
            wrapper.kind != Kind::Row)
            depths.insert(depths.begin(), depth + 1);
    }
    return depths;
}

void rehouse(Draft& draft, Pieces block, size_t depth, const Path& path) {
    for (Piece& piece : draft.in(block)) {
        Path whole = truncated(piece.path, depth);
        whole.insert(whole.end(), path.begin(), path.end());
        std::copy_if(piece.path.begin() + static_cast<qsizetype>(draft.containerDepth(piece.path)), piece.path.end(),
                     std::back_inserter(whole), [&](int wrapper) { return !draft.wrappers[wrapper].isBlock(); });
        piece.path = std::move(whole);
    }
}

void makeParagraph(Draft& draft, Pieces block, size_t depth) {
    rehouse(draft, block, depth, paragraphPath(draft));
}

void separateAround(Draft& draft, Pieces range) {
    draft.separate(range.end);
    draft.separate(range.begin);
}

void lift(Draft& draft, Pieces range, size_t depth) {
    const bool isItem = draft.wrappers[draft[range.begin].path[depth]].kind == Kind::Item;
    const size_t outer = isItem ? depth - 1 : depth;
    // An item of an inner list becomes one of the outer list.
    const bool staysItem = isItem && outer > 0 && draft.wrappers[draft[range.begin].path[outer - 1]].kind == Kind::Item;
    for (Piece& piece : draft.in(range)) {
        if (piece.path.size() > outer)
            piece.path.erase(piece.path.begin() + static_cast<qsizetype>(outer),
                             piece.path.begin() + static_cast<qsizetype>(std::min(depth + 1, piece.path.size())));
    }
    if (staysItem)
        draft.detach(range.begin, outer - 1);
    for (int index = range.end; index > range.begin;) {
        const Pieces block = draft.blockOf(index - 1);
        const Path& path = draft[block.begin].path;
        if (isItem && !staysItem && draft.blockDepth(path) == outer + 1 &&
            draft.wrappers[path[outer]].opener.isEmpty() && draft.wrappers[path[outer]].kind == Kind::Paragraph)
            makeParagraph(draft, block, outer);
        if (draft[block.begin].role != Piece::Role::Gap && (isItem || index == range.end))
            draft.separate(block.end);
        index = block.begin;
    }
    draft.separate(range.begin);
}

void splitBlock(Draft& draft, int index, size_t depth, std::optional<int> lineEnds) {
    index = trimAround(draft, index);
    draft.detach(index, depth);
    Wrapper& copy = draft.wrappers[draft[index].path[depth]];
    copy = copy.nextItem();
    // On a web page only tags end a paragraph.
    if (copy.kind == Kind::Paragraph && copy.opener.isEmpty() && draft.dialect->patterns().paragraph != u"%1") {
        makeParagraph(draft, draft.blockOf(index - 1), depth);
        makeParagraph(draft, draft.blockOf(index), depth);
    }
    draft.separate(index, lineEnds);
}

void moveCaret(Draft& draft, int index, Path path) {
    const int old = draft.caret();
    for (Piece& piece : draft.pieces)
        piece.isSelected = false;
    draft.insert(index, {.role = Piece::Role::Caret, .path = std::move(path)});
    if (const int at = old + (old >= index ? 1 : 0); old != Draft::none)
        draft.remove({at, at + 1});
}

void openParagraph(Draft& draft, size_t depth) {
    int caret = draft.caret();
    const Path path = draft[caret].path;
    const bool isDirect = draft.containerDepth(path) == depth && draft.blockKindOf(caret) <= Kind::Heading &&
                          draft.blockKindOf(caret) != Kind::Picture && !draft.isIn(Kind::Template, caret);
    if (path.size() > depth && (!isDirect || draft.isCaretInGap)) {
        // A diagram's paragraph may be split, but nothing else that is round it.
        const bool splits = draft.wrappers[path[depth]].kind == Kind::Paragraph && isDirect;
        const Pieces around = draft.extentOf(caret, splits ? depth + 1 : depth);
        const bool goesBefore = !draft.hasContent({around.begin, caret}) && draft.hasContent(around) &&
                                draft.blockKindOf(caret) != Kind::Title;
        moveCaret(draft, goesBefore ? around.begin : around.end, path);
    } else if (!draft.isCaretInGap) {
        caret = trimAround(draft, caret);
    }
    draft.isCaretInGap = false;
    caret = draft.caret();
    draft[caret].path.resize(depth);
    makeParagraph(draft, {caret, caret + 1}, depth);
    // A text ends with a line end, and so does the body of a page.
    const bool isLast = caret + 1 == draft.count();
    if (isLast && (caret == 0 || (draft[caret - 1].role == Piece::Role::Gap && draft[caret - 1].source.size() == 1)))
        draft.insert(caret + 1, {.role = Piece::Role::Gap, .source = QStringLiteral("\n")});
    if (Wrapper& outer = draft.wrappers[draft[caret].path[std::max<size_t>(depth, 1) - 1]];
        outer.kind == Kind::Page && !outer.closer.isEmpty() && !outer.closer.front().isSpace() &&
        outer.opener.endsWith(u'\n'))
        outer.closer.prepend(u'\n');
    separateAround(draft, {caret, caret + 1});
}

void joinBlocks(Draft& draft, int first, int second) {
    const Pieces left = draft.blockOf(first);
    const Pieces right = draft.blockOf(second);
    const Path path = truncated(draft[first].path, draft.blockDepth(draft[first].path));
    for (Piece& piece : draft.in(right)) {
        piece.path.erase(piece.path.begin(), piece.path.begin() + static_cast<qsizetype>(draft.blockDepth(piece.path)));
        piece.path.insert(piece.path.begin(), path.begin(), path.end());
    }
    // What shows nothing between them comes after them now.
    std::rotate(draft.pieces.begin() + left.end, draft.pieces.begin() + right.begin, draft.pieces.begin() + right.end);
    const Pieces between{left.end + right.length(), right.end};
    if (std::ranges::all_of(draft.in(between), [](const Piece& piece) { return piece.role == Piece::Role::Gap; }))
        draft.remove(between);
    const bool isOneLine = draft.blockKindOf(first) == Kind::Heading || draft.isIn(Kind::Item, first);
    for (Piece& piece : draft.in({left.end, between.begin})) {
        if (isOneLine && piece.role == Piece::Role::Space)
            piece.source = QStringLiteral(" ");
    }
    separateAfterCaret(draft);
}

void eraseSelection(Draft& draft) {
    Pieces range = draft.selection();
    if (draft.caret() != Draft::none)
        return;
    keepTargetsOfCutLinks(draft);
    const bool isOneBlock = draft.blockOf(range.begin).end >= range.end;
    const int rest = draft.neighbour(range.end - 1, 1);
    const auto cellOf = [&](int index) {
        return truncated(draft[index].path, draft.depthOf(Kind::Cell, draft[index].path).value_or(-1) + 1);
    };
    const auto isJoinable = [&](int index) {
        return !draft[index].standsAlone() && draft.blockKindOf(index) >= Kind::Paragraph &&
               draft.blockKindOf(index) <= Kind::Heading;
    };
    const bool joins = !isOneBlock && rest != Draft::none && isJoinable(range.begin) && isJoinable(rest) &&
                       cellOf(range.begin) == cellOf(rest);
    while (range.begin > 0 && draft[range.begin - 1].role == Piece::Role::Escape)
        --range.begin;
    const int first = draft.selection().begin;

    // The caret stays in the first block, unless that goes with its table or is a figure.
    const std::vector<bool> isGone = wrappersWithin(draft, range);
    Path path = draft[first].path;
    const auto box = std::ranges::find_if(path, [&](int wrapper) {
        const Kind kind = draft.wrappers[wrapper].kind;
        return isGone[wrapper] && !isOneBlock && kind != Kind::Paragraph && draft.wrappers[wrapper].isBlock();
    });
    const bool leavesBlock = draft[first].standsAlone() || box != path.end();
    if (leavesBlock)
        path.erase(std::ranges::find_if(path, [&](int wrapper) { return isGone[wrapper]; }), path.end());
    draft.insert(range.begin, {.role = Piece::Role::Caret, .path = path});
    removeContent(draft, {range.begin + 1, range.end + 1});
    int caret = draft.caret();
    for (Piece& piece : draft.pieces)
        piece.isSelected = false;
    if (leavesBlock && rest != Draft::none) {
        const int next = draft.contentAfter(caret);
        moveCaret(draft, next, draft[next].path);
        draft.separate(draft.blockOf(draft.caret()).begin);
    } else if (leavesBlock) {
        draft.isCaretInGap = true;
        openParagraph(draft, hostDepthsOf(draft, caret).front());
        separateAfterCaret(draft);
    } else if (joins) {
        joinBlocks(draft, caret, draft.contentAfter(caret));
    } else if (!isOneBlock) {
        separateAfterCaret(draft);
    }
}

void removeEmptyBlock(Draft& draft) {
    const int caret = draft.caret();
    Pieces range = draft.blockOf(caret);
    // A hidden part goes with its title once it hides nothing.
    if (const std::optional<size_t> hidden = draft.depthOf(Kind::Hidden, draft[caret].path)) {
        const Pieces whole = draft.extentOf(caret, *hidden);
        bool hidesAny = false;
        for (int index = whole.begin; index < whole.end; ++index)
            hidesAny = hidesAny || (draft.hasContent({index, index + 1}) && !draft.isIn(Kind::Title, index));
        range = hidesAny ? range : whole;
    }
    // It stands in for the block until the place of that is known.
    draft[caret].role = Piece::Role::Words;
    draft.insert(range.begin, {.role = Piece::Role::Caret});
    removeContent(draft, {range.begin + 1, range.end + 1});
    int index = draft.caret();
    draft.remove({index, index + 1});
    const auto isGap = [&](int other) {
        return other >= 0 && other < draft.count() && draft[other].role == Piece::Role::Gap;
    };
    // Of the gaps on its two sides, the one at an end of the text stays.
    if (isGap(index - 1) && index > 1 && index + (isGap(index) ? 1 : 0) == draft.count())
        draft.remove(Pieces{0, 1}.shifted(--index));
    else if (isGap(index) && index <= (isGap(0) ? 1 : 0) && index + 1 < draft.count())
        draft.remove({index, index + 1});
    draft.separate(index);
    const int before = draft.contentBefore(std::min(index, draft.count()));
    const int beside = before != Draft::none ? before : draft.contentAfter(-1);
    draft.isCaretInGap = beside == Draft::none || draft[beside].standsAlone();
    moveCaret(draft, beside == Draft::none ? std::min(index, draft.count()) : beside + (beside == before ? 1 : 0),
              beside == Draft::none ? Path() : draft[beside].path);
}

} // namespace boardmark::writing
