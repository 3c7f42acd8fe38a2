#include "parsers/editing/draft/locating.h"

#include "parsers/editing/draft/draft_writer.h"

namespace boardmark::writing {
namespace {

/// Makes `position` the end of a piece if it is inside words or spaces, with the spaces beside it as pieces too.
void cutAt(Draft& draft, int position) {
    for (int index = 0; index < draft.count(); ++index) {
        const Piece& piece = draft[index];
        const int offset = position - piece.origin.value_or(TextRange()).begin;
        if (!piece.isContent() || !piece.origin || offset <= 0 || position >= piece.origin->end)
            continue;
        const QString source = piece.source;
        if (piece.role == Piece::Role::Space && piece.shown.isEmpty() && !hasLineEnd(source.first(offset)))
            draft.split(index, offset);
        if (draft[index].role != Piece::Role::Words)
            return;
        TextRange blank{offset, offset};
        while (isCollapsible(source[blank.begin - 1]))
            --blank.begin;
        while (isCollapsible(source[blank.end]))
            ++blank.end;
        draft.split(index, blank.end);
        draft.split(index, blank.begin);
        if (!blank.empty()) {
            draft[index + 1].role = Piece::Role::Space;
            cutAt(draft, position);
        }
        return;
    }
}

void putCaret(Draft& draft, int index, Path path) {
    while (index > 0 && draft[index - 1].role == Piece::Role::Escape)
        --index;
    draft.insert(index, {.role = Piece::Role::Caret, .path = std::move(path)});
}

/// Puts the caret beside a piece of text that `accepts` and that is at `position`. False if there is none.
template <typename Accepts>
bool placeBeside(Draft& draft, int position, Accepts accepts) {
    for (int index = 0; index < draft.count(); ++index) {
        const Piece& piece = draft[index];
        if (piece.origin && piece.origin->touches(position) && accepts(index)) {
            putCaret(draft, position > piece.origin->begin ? index + 1 : index, piece.path);
            return true;
        }
    }
    return false;
}

bool placeInEmptyCell(Draft& draft, int position) {
    for (int index = 0; index < draft.count(); ++index) {
        const Piece& piece = draft[index];
        if (piece.role != Piece::Role::CellStart || !piece.origin || !piece.origin->touches(position) ||
            draft.hasContent(draft.extentOf(index, piece.path.size() - 1)))
            continue;
        Path path = piece.path;
        path.push_back(draft.add({.kind = Kind::Paragraph}));
        putCaret(draft, index + 1, std::move(path));
        return true;
    }
    return false;
}

/// For a position in markup or between blocks.
void placeNear(Draft& draft, int position) {
    int before = Draft::none;
    for (int index = 0; index < draft.count(); ++index) {
        if (const Piece& piece = draft[index]; piece.isContent() && piece.origin && piece.origin->begin < position)
            before = index;
    }
    const int after = draft.contentAfter(before);
    const auto isAround = [&](int index) {
        if (index == Draft::none || draft[index].standsAlone() || draft[index].path.empty())
            return false;
        const Path& path = draft[index].path;
        const TextRange block = draft.wrappers[path[std::max<size_t>(draft.blockDepth(path), 1) - 1]].origin;
        const bool isAboveTitle = index == after && draft.blockKindOf(index) == Kind::Title &&
                                  draft.containerDepth(path) > 0 &&
                                  position > draft.wrappers[path[draft.containerDepth(path) - 1]].origin.begin;
        return block.touches(position) || isAboveTitle;
    };
    if (isAround(before))
        return putCaret(draft, before + 1, draft[before].path);
    if (isAround(after))
        return putCaret(draft, after, draft[after].path);

    draft.isCaretInGap = true;
    const auto originOf = [&](int index) { return draft[index].origin.value_or(TextRange()); };
    if (before != Draft::none && (after == Draft::none || position < originOf(after).begin)) {
        // Only the containers that hold the position hold the caret.
        Path path = draft[before].path;
        while (!path.empty() && position > originOf(before).end && draft.wrappers[path.back()].kind != Kind::Page &&
               position >= draft.wrappers[path.back()].origin.end)
            path.pop_back();
        const int index =
            path.size() < draft[before].path.size() ? draft.extentOf(before, path.size()).end : before + 1;
        return putCaret(draft, index, std::move(path));
    }
    if (after != Draft::none)
        return putCaret(draft, after, draft[after].path);
    // There is nothing to see yet. It goes into the page's body, or else after all that is there.
    int index = draft.count();
    while (index > 0 && draft[index - 1].path.empty())
        --index;
    if (index > 0)
        return putCaret(draft, index, draft[index - 1].path);
    for (index = draft.count(); index > 0 && draft[index - 1].role == Piece::Role::Gap;)
        --index;
    putCaret(draft, index, {});
}

/// Whether a letter at the caret adds to what is shown, and changes none of it.
bool isPlaceForWords(const Draft& withCaret, const Draft& plain) {
    const int caret = withCaret.caret();
    const int before = caret == Draft::none ? caret : withCaret.neighbour(caret, -1);
    const bool followsLineEnd = before != Draft::none && withCaret[before].role == Piece::Role::Space &&
                                hasLineEnd(withCaret[before].source) && !withCaret.isIn(Kind::CodeBlock, caret);
    const int after = caret == Draft::none ? caret : withCaret.contentAfter(caret);
    const bool precedesTitle =
        after != Draft::none && withCaret.isIn(Kind::Title, after) && !withCaret.isIn(Kind::Title, caret) &&
        sharedDepth(withCaret[caret].path, withCaret[after].path) == withCaret.containerDepth(withCaret[after].path);
    return caret != Draft::none && !followsLineEnd && !precedesTitle &&
           appearanceOf(withCaret, false) == appearanceOf(plain, false);
}

} // namespace

Reading readAt(const Region& region, TextRange selection) {
    Reading reading = read(region);
    Draft& draft = reading.draft;
    cutAt(draft, selection.begin);
    cutAt(draft, selection.end);
    for (Piece& piece : selection.empty() ? std::span<Piece>() : std::span(draft.pieces))
        piece.isSelected = piece.isContent() && piece.origin && piece.origin->begin < selection.end &&
                           piece.origin->end > selection.begin;
    if (!draft.selection().empty())
        return reading;

    const int position = selection.begin;
    const auto isWords = [&](int index) { return draft[index].role <= Piece::Role::Symbol && !draft[index].isBlank(); };
    const auto isInnerBlank = [&](int index) {
        return draft[index].isBlank() && draft.neighbour(index, -1) != Draft::none &&
               draft.neighbour(index, 1) != Draft::none;
    };
    if (placeBeside(draft, position, isWords) || placeBeside(draft, position, isInnerBlank) ||
        placeInEmptyCell(draft, position))
        return reading;
    const bool isAtFigure = std::ranges::any_of(draft.pieces, [&](const Piece& piece) {
        return piece.standsAlone() && piece.origin && piece.origin->touches(position);
    });
    if (Draft withCaret = isAtFigure ? Draft() : read(region, position).draft; isPlaceForWords(withCaret, draft))
        draft = std::move(withCaret);
    else
        placeNear(draft, position);
    return reading;
}

Sample sampleOf(Draft& draft, const QString& pattern, const QString& second) {
    const QString mark = QStringLiteral("ẋ");
    const QString text = QString(pattern).replace("%1", mark).replace("%2", second);
    const auto at = static_cast<int>(text.indexOf(mark));
    const Draft sample = readAt({.dialect = *draft.dialect, .text = text, .offset = 1}, {at, at + 1}).draft;
    const std::vector<Piece> pieces = draft.adopt(sample);
    const auto place = pieces.begin() + sample.selection().begin;
    return {{pieces.begin(), place}, place->path, {place + 1, pieces.end()}};
}

} // namespace boardmark::writing
