#include "parsers/editing/draft/styles.h"

#include "parsers/editing/draft/locating.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

/// The innermost wrapper of a pattern.
int wrapperOfPattern(Draft& draft, const QString& pattern, const QString& second) {
    return sampleOf(draft, pattern, second).path.back();
}

void respell(Draft& draft, int wrapper, const QString& pattern, const QString& second = {}) {
    const int other = wrapperOfPattern(draft, pattern, second);
    draft.wrappers[wrapper] = draft.wrappers[other];
}

/// The nearest piece on one side in the block that is neither white space nor the caret.
int wordBeside(const Draft& draft, int index, int side) {
    do
        index = draft.neighbour(index, side);
    while (index != Draft::none && (draft[index].isBlank() || draft[index].role == Piece::Role::Caret));
    return index;
}

void joinEqualStyles(Draft& draft, int first, int second) {
    while (true) {
        const Path& left = draft[first].path;
        const Path& right = draft[second].path;
        const size_t depth = sharedDepth(left, right);
        if (depth == left.size() || depth == right.size() || !draft.wrappers[left[depth]].isStyle() ||
            draft.wrappers[left[depth]].kind != draft.wrappers[right[depth]].kind)
            return;
        const int kept = left[depth];
        for (Piece& piece : draft.in(draft.extentOf(second, depth)))
            piece.path[depth] = kept;
    }
}

} // namespace

bool takesStyle(const Draft& draft, int index) {
    const Piece& piece = draft[index];
    return std::ranges::none_of(piece.path, [&](int wrapper) { return draft.wrappers[wrapper].holdsMoves; }) &&
           piece.role != Piece::Role::Gap && !piece.standsAlone() && !draft.isIn(Kind::CodeBlock, index) &&
           draft.blockDepth(piece.path) > draft.containerDepth(piece.path);
}

void removeStyle(Draft& draft, Pieces range, Kind kind) {
    for (Piece& piece : draft.in(range)) {
        if (piece.role != Piece::Role::Diagram || kind != Kind::Link)
            std::erase_if(piece.path, [&](int wrapper) { return draft.wrappers[wrapper].kind == kind; });
    }
}

void addStyle(Draft& draft, Pieces range, const QString& pattern, const QString& address) {
    const int style = wrapperOfPattern(draft, pattern, address);
    removeStyle(draft, range, draft.wrappers[style].kind);
    // It goes round the wrappers that it covers whole, and inside the others.
    std::vector<bool> reachesOut(draft.wrappers.size());
    for (const int outside : {range.begin - 1, range.end}) {
        for (const int wrapper : outside >= 0 && outside < draft.count() ? draft[outside].path : Path())
            reachesOut[wrapper] = true;
    }
    for (int index = range.begin; index < range.end; ++index) {
        if (!takesStyle(draft, index))
            continue;
        Path& path = draft[index].path;
        auto place = path.begin() + static_cast<qsizetype>(draft.blockDepth(path));
        const auto isBox = [&](int wrapper) { return draft.wrappers[wrapper].isBox(); };
        if (std::ranges::any_of(path, isBox) && !draft[index].isContent())
            continue;
        while (place != path.end() &&
               (reachesOut[*place] || isBox(*place) || draft.wrappers[*place].kind == Kind::Argument))
            ++place;
        path.insert(place, style);
    }
}

void tidyStyles(Draft& draft, Pieces range) {
    const int caret = draft.isCaretInGap ? Draft::none : draft.caret();
    for (int index = range.begin; index < range.end; ++index) {
        if (!draft[index].isBlank())
            continue;
        Path& path = draft[index].path;
        size_t depth = draft.blockDepth(path);
        size_t shared = path.size();
        for (const int side : {-1, 1}) {
            const int word = wordBeside(draft, index, side);
            shared = std::min(shared, word == Draft::none ? 0 : sharedDepth(path, draft[word].path));
        }
        while (depth < path.size() && (depth < shared || !draft.wrappers[path[depth]].isStyle()))
            ++depth;
        path.resize(depth);
    }
    for (int index = range.begin; index + 1 < range.end; ++index) {
        const int next = index + (index + 1 == caret ? 2 : 1);
        if (index != caret && next < draft.count())
            joinEqualStyles(draft, index, next);
    }
    // The caret opens no style of its own, and closes none.
    if (caret != Draft::none) {
        const Pieces block = draft.blockOf(caret);
        Path& path = draft[caret].path;
        path = caret > block.begin     ? draft[caret - 1].path
               : caret + 1 < block.end ? draft[caret + 1].path
                                       : truncated(path, draft.blockDepth(path));
    }
}

bool respellStyles(Draft& draft, Pieces range) {
    const Patterns& patterns = draft.dialect->patterns();
    bool changed = false;
    for (int index = range.begin; index < range.end; ++index) {
        for (const int wrapper : Path(draft[index].path)) {
            const Kind kind = draft.wrappers[wrapper].kind;
            const QStringList& spellings = kind == Kind::Bold ? patterns.bold : patterns.italic;
            if ((kind != Kind::Bold && kind != Kind::Italic) || spellings.isEmpty())
                continue;
            const QString old = draft.wrappers[wrapper].opener;
            respell(draft, wrapper, spellings.back());
            changed = changed || draft.wrappers[wrapper].opener != old;
        }
    }
    return changed;
}

void keepLinkTarget(Draft& draft, int index) {
    const std::optional<size_t> depth = draft.depthOf(Kind::Link, draft[index].path);
    if (!depth)
        return;
    const int link = draft[index].path[*depth];
    const QString target = draft.wrappers[link].target;
    const QString& pattern = draft.dialect->patterns().pageLink;
    if (!target.isEmpty() && draft.wrappers[link].value.isEmpty() && !pattern.isEmpty())
        respell(draft, link, pattern, target);
}

void keepTargetsOfCutLinks(Draft& draft) {
    const Pieces range = draft.selection();
    for (const int end : {range.begin, range.end - 1}) {
        const std::optional<size_t> link = draft.depthOf(Kind::Link, draft[end].path);
        if (link && !range.contains(draft.extentOf(end, *link)))
            keepLinkTarget(draft, end);
    }
}

} // namespace boardmark::writing
