#include "parsers/editing/draft/draft.h"

#include "model/post/lines.h"

#include <algorithm>

namespace boardmark::writing {

using Role = Piece::Role;

size_t sharedDepth(const Path& a, const Path& b) {
    return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

Path truncated(Path path, size_t depth) {
    path.resize(std::min(depth, path.size()));
    return path;
}

Wrapper Wrapper::nextItem() const {
    Wrapper next = *this;
    if (const qsizetype digits = std::ranges::find_if_not(opener, isAsciiDigit) - opener.begin();
        kind == Kind::Item && digits > 0) {
        next.opener.replace(0, digits, QString::number(opener.first(digits).toInt() + 1));
        next.linePrefix = QString(next.opener.size(), u' ');
    }
    return next;
}

int Draft::add(Wrapper wrapper) {
    wrappers.push_back(std::move(wrapper));
    return static_cast<int>(wrappers.size()) - 1;
}

void Draft::split(int index, int offset) {
    Piece& first = pieces[index];
    if (offset <= 0 || offset >= first.source.size())
        return;
    Piece second = first;
    second.source.remove(0, offset);
    first.source.truncate(offset);
    if (first.origin && second.origin)
        second.origin->begin = first.origin->end = first.origin->begin + offset;
    insert(index + 1, std::move(second));
}

std::vector<Piece> Draft::adopt(const Draft& other) {
    const auto first = static_cast<int>(wrappers.size());
    wrappers.insert(wrappers.end(), other.wrappers.begin(), other.wrappers.end());
    pageNames += other.pageNames;
    linkedDiagrams += other.linkedDiagrams;
    std::vector<Piece> adopted = other.pieces;
    for (Piece& piece : adopted) {
        piece.origin.reset();
        for (int& wrapper : piece.path)
            wrapper += first;
    }
    return adopted;
}

int Draft::caret() const {
    const auto found = std::ranges::find(pieces, Role::Caret, &Piece::role);
    return found == pieces.end() ? none : static_cast<int>(found - pieces.begin());
}

int Draft::contentBefore(int index) const {
    while (--index >= 0 && !pieces[index].isContent()) {
    }
    return std::max(index, none);
}

int Draft::contentAfter(int index) const {
    while (++index < count() && !pieces[index].isContent()) {
    }
    return index < count() ? index : none;
}

int Draft::neighbour(int index, int direction) const {
    const int other = direction < 0 ? contentBefore(index) : contentAfter(index);
    if (other == none || pieces[index].standsAlone() || pieces[other].standsAlone())
        return none;
    const Path& path = pieces[index].path;
    const size_t depth = blockDepth(path);
    const auto isInBlock = [&](const Piece& piece) {
        return piece.role != Role::Gap && sharedDepth(piece.path, path) >= depth && blockDepth(piece.path) == depth;
    };
    return std::ranges::all_of(in({std::min(index, other), std::max(index, other) + 1}), isInBlock) ? other : none;
}

Pieces Draft::selection() const {
    const auto isSelected = [](const Piece& piece) { return piece.isSelected || piece.role == Role::Caret; };
    const auto first = std::ranges::find_if(pieces, isSelected);
    const auto last = std::find_if(pieces.rbegin(), pieces.rend(), isSelected).base();
    return first == pieces.end()
               ? Pieces()
               : Pieces{static_cast<int>(first - pieces.begin()), static_cast<int>(last - pieces.begin())};
}

bool Draft::isCaretInBlank() const {
    const int index = caret();
    const auto isBlankOn = [&](int side) {
        const int other = neighbour(index, side);
        return other == none || pieces[other].isBlank();
    };
    return index != none && !isCaretInGap && isBlankOn(-1) && isBlankOn(1);
}

size_t Draft::blockDepth(const Path& path) const {
    size_t depth = path.size();
    while (depth > 0 && !wrappers[path[depth - 1]].isBlock())
        --depth;
    return depth;
}

size_t Draft::containerDepth(const Path& path) const {
    size_t depth = path.size();
    while (depth > 0 && !wrappers[path[depth - 1]].isContainer())
        --depth;
    return depth;
}

std::optional<size_t> Draft::depthOf(Kind kind, const Path& path) const {
    for (size_t depth = path.size(); depth-- > 0;) {
        if (wrappers[path[depth]].kind == kind)
            return depth;
    }
    return std::nullopt;
}

Kind Draft::blockKindOf(int index) const {
    const Path& path = pieces[index].path;
    for (size_t depth = path.size(); depth-- > containerDepth(path);) {
        if (const Wrapper& wrapper = wrappers[path[depth]]; wrapper.isBlock() && wrapper.kind != Kind::Paragraph)
            return wrapper.kind;
    }
    return Kind::Paragraph;
}

QString Draft::prefixOf(const Path& path) const {
    QString prefix;
    for (const int wrapper : path)
        prefix += wrappers[wrapper].linePrefix;
    return prefix;
}

Pieces Draft::blockOf(int index) const {
    const Path& path = pieces[index].path;
    const size_t depth = blockDepth(path);
    const auto isInBlock = [&](int other) {
        return other >= 0 && other < count() && !pieces[index].standsAlone() && !pieces[other].standsAlone() &&
               pieces[other].role != Role::Gap && sharedDepth(pieces[other].path, path) >= depth &&
               blockDepth(pieces[other].path) == depth && depth > containerDepth(path);
    };
    Pieces block{index, index + 1};
    while (isInBlock(block.begin - 1))
        --block.begin;
    while (isInBlock(block.end))
        ++block.end;
    return block;
}

Pieces Draft::extentOf(int index, size_t depth) const {
    const auto isInside = [&](int other) {
        return other >= 0 && other < count() && sharedDepth(pieces[other].path, pieces[index].path) > depth;
    };
    Pieces extent{index, index + 1};
    while (isInside(extent.begin - 1))
        --extent.begin;
    while (isInside(extent.end))
        ++extent.end;
    return extent;
}

bool Draft::hasContent(Pieces range) const {
    return std::ranges::any_of(in(range), [](const Piece& piece) { return piece.role < Role::Caret; });
}

void Draft::separate(int index, std::optional<int> lineEnds) {
    const auto kindAround = [&](const Path& path) { return path.empty() ? Kind::Group : wrappers[path.back()].kind; };
    const auto isGap = [&](int other) {
        return pieces[other].role == Role::Gap && kindAround(pieces[other].path) != Kind::Row;
    };
    Pieces gap{index, index};
    while (gap.begin > 0 && isGap(gap.begin - 1))
        --gap.begin;
    while (gap.end < count() && isGap(gap.end))
        ++gap.end;
    // The white space at either end of the text stays as it is.
    if (gap.begin == 0 || gap.end == count()) {
        if (!gap.empty()) {
            remove(gap.begin == 0 ? Pieces{1, gap.end} : Pieces{gap.begin, gap.end - 1});
            pieces[gap.begin].path.clear();
        }
        return;
    }
    const Piece& previous = pieces[gap.begin - 1];
    const Path& next = pieces[gap.end].path;
    Path path = truncated(next, sharedDepth(previous.path, next));
    path.resize(containerDepth(path));
    const Kind around = kindAround(path);
    const bool startsContainer = previous.source.isEmpty() && !previous.isContent() && previous.path == path;
    if (around == Kind::Table || around == Kind::Row || startsContainer ||
        depthOf(Kind::Page, previous.path) != depthOf(Kind::Page, next)) {
        for (Piece& piece : in(gap))
            piece.path = path;
        return;
    }
    const bool isTight =
        around == Kind::List || around == Kind::Figure || dialect->patterns().paragraph != u"%1" ||
        (around == Kind::Item && next.size() > path.size() && wrappers[next[path.size()]].kind == Kind::List);
    const int wanted = lineEnds.value_or(isTight ? 1 : 2);
    const auto lineEndsOf = [](const Piece& piece) { return withLineFeeds(piece.source).count(u'\n'); };
    const std::span old = in(gap);
    const auto widest = std::ranges::max_element(old, {}, lineEndsOf);
    Piece piece{.role = Role::Gap, .source = QString(wanted, u'\n')};
    if (widest != old.end() &&
        (lineEndsOf(*widest) == wanted || (lineEndsOf(*widest) > wanted && around != Kind::List)))
        piece = *widest;
    piece.path = std::move(path);
    remove(gap);
    insert(gap.begin, std::move(piece));
}

void Draft::detach(int index, size_t depth) {
    const Path old = pieces[index].path;
    Path copies = old;
    // A template keeps its identity, so that cutting it in two is noticed.
    for (size_t level = depth; level < old.size(); ++level) {
        if (const Kind kind = wrappers[old[level]].kind; kind != Kind::Template && kind != Kind::Picture)
            copies[level] = add(wrappers[old[level]]);
    }
    for (size_t shared = 0; index < count() && (shared = sharedDepth(pieces[index].path, old)) > depth; ++index)
        std::copy_n(copies.begin(), shared, pieces[index].path.begin());
}

} // namespace boardmark::writing
