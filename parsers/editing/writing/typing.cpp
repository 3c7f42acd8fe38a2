#include "parsers/editing/writing/typing.h"

#include "model/text/pattern.h"
#include "parsers/editing/draft/blocks.h"
#include "parsers/editing/draft/styles.h"
#include "parsers/editing/writing/tables.h"

#include <QTextBoundaryFinder>

namespace boardmark::writing {
namespace {

using Role = Piece::Role;

Styles stylesOf(const Draft& draft, const Path& path) {
    return {draft.depthOf(Kind::Bold, path).has_value(), draft.depthOf(Kind::Italic, path).has_value()};
}

/// The path of a piece beside the caret, without a link or template that ends there.
Path continuedPath(const Draft& draft, int beside, int otherSide) {
    const Path& path = draft[beside].path;
    size_t depth =
        std::max(draft.blockDepth(path), otherSide == Draft::none ? 0 : sharedDepth(path, draft[otherSide].path));
    const auto endsHere = [](const Wrapper& wrapper) {
        return wrapper.kind == Kind::Link || (wrapper.kind == Kind::Template && wrapper.isOneLine);
    };
    while (depth < path.size() && !endsHere(draft.wrappers[path[depth]]))
        ++depth;
    return truncated(path, depth);
}

/// Gives the caret the wrappers that new words there would have.
void settleCaret(Draft& draft) {
    int caret = draft.caret();
    const int before = draft.neighbour(caret, -1);
    const int after = draft.neighbour(caret, 1);
    if (before == Draft::none && after == Draft::none)
        return;
    const int beside = before != Draft::none ? before : after;
    const Path path = continuedPath(draft, beside, before != Draft::none ? after : before);
    // It also leaves the markup that ends that link or template.
    const Pieces left =
        path.size() < draft[beside].path.size() ? draft.extentOf(beside, path.size()) : Pieces{beside, beside + 1};
    moveCaret(draft,
              beside == before ? std::max(left.end, path.size() < draft[beside].path.size() ? 0 : before + 1)
                               : std::min(left.begin, caret),
              path);
}

void breakLine(Draft& draft, int caret) {
    const bool isCode = draft.isIn(Kind::CodeBlock, caret);
    const bool hasTags = draft.dialect->patterns().separator.startsWith(u'<');
    if (const int after = draft.neighbour(caret, 1);
        !isCode && after != Draft::none && draft[after].role == Role::Space)
        draft.remove({after, after + 1});
    draft.insert(caret, {.role = isCode ? Role::Space : Role::LineBreak,
                         .source = isCode                                     ? QStringLiteral("\n")
                                   : hasTags && draft.isIn(Kind::Cell, caret) ? QStringLiteral("<br>")
                                                                              : draft.dialect->patterns().lineBreak,
                         .path = draft[caret].path});
}

/// The depth from which Enter starts new wrappers: at the item in a list, and else at the block.
size_t splitDepthOf(const Draft& draft, int caret) {
    return draft.containerDepth(draft[caret].path) - (containerKindOf(draft, caret) == Kind::Item ? 1 : 0);
}

void splitAtCaret(Draft& draft, size_t depth, std::optional<int> lineEnds = {}) {
    const int caret = draft.caret();
    // An empty paragraph stays only with the caret, so at the start of a block that goes into the one above.
    const bool goesAbove = draft.neighbour(caret, -1) == Draft::none;
    const bool staysEmpty = goesAbove || draft.neighbour(caret, 1) == Draft::none;
    if (goesAbove && draft.neighbour(caret, 1) == Draft::none)
        return;
    if (staysEmpty && !goesAbove)
        moveCaret(draft, draft.blockOf(caret).end, truncated(draft[caret].path, draft.blockDepth(draft[caret].path)));
    splitBlock(draft, goesAbove ? caret + 1 : draft.caret(), depth, lineEnds);
    if (const int moved = draft.caret(); staysEmpty && draft.blockKindOf(moved) == Kind::Heading)
        makeParagraph(draft, draft.blockOf(moved), draft.containerDepth(draft[moved].path));
}

Result<Edit> selecting(const Original& original, Pieces range) {
    Draft draft = original.draft();
    for (Piece& piece : draft.in(range))
        piece.isSelected = piece.isContent();
    draft.remove({draft.caret(), draft.caret() + 1});
    return original.readBack(std::move(draft));
}

/// Selects the character, the indivisible piece or the white space beside the caret.
void selectCharacter(Draft& draft, int index, int direction) {
    if (draft[index].role == Role::Words) {
        QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, draft[index].source);
        characters.setPosition(direction < 0 ? draft[index].source.size() : 0);
        const auto cut =
            static_cast<int>(direction < 0 ? characters.toPreviousBoundary() : characters.toNextBoundary());
        draft.split(index, cut);
        index += direction < 0 && cut > 0 ? 1 : 0;
        // The spaces that come to be at the end of the rest are pieces of their own.
        const int rest = index + direction;
        if (cut > 0 && rest < draft.count() && draft[rest].role == Role::Words) {
            const QString source = draft[rest].source;
            const auto blanks = static_cast<int>(source.size() - source.trimmed().size());
            if (blanks > 0 && (direction < 0 ? source.back() : source.front()).unicode() <= u' ') {
                draft.split(rest, direction < 0 ? static_cast<int>(source.size()) - blanks : blanks);
                draft[direction < 0 ? index++ : rest].role = Role::Space;
            }
        }
    }
    const bool isCode = draft.isIn(Kind::CodeBlock, index);
    if (isCode && draft[index].role == Role::Space && draft[index].source.count(u' ') == draft[index].source.size()) {
        const auto size = static_cast<int>(draft[index].source.size());
        draft.split(index, direction < 0 ? size - 1 : 1);
        index += direction < 0 && size > 1 ? 1 : 0;
    }
    for (int other = index; other != Draft::none && (other == index || (draft[other].role == Role::Space &&
                                                                        draft[index].role == Role::Space && !isCode));
         other = draft.neighbour(other, direction))
        draft[other].isSelected = true;
    draft.remove({draft.caret(), draft.caret() + 1});
}

/// Backspace or Delete at the end of a block, or in a gap.
Result<Edit> eraseBoundary(const Original& original, int direction) {
    Draft draft = original.draft();
    const int caret = draft.caret();
    const int other = direction < 0 ? draft.contentBefore(caret) : draft.contentAfter(caret);
    const Path path = draft[caret].path;
    const size_t depth = draft.containerDepth(path);
    const size_t shared = other == Draft::none ? 0 : sharedDepth(path, draft[other].path);
    const Kind container = containerKindOf(draft, caret);
    const Pieces block = draft.blockOf(caret);
    const bool isEmpty = !draft.isCaretInGap && !draft.hasContent(block);
    const auto isOrdinary = [&](int index) {
        const Kind kind = draft.blockKindOf(index);
        const auto isBarrier = [&](int wrapper) {
            const Kind crossed = draft.wrappers[wrapper].kind;
            return crossed == Kind::Cell || crossed == Kind::Hidden || crossed == Kind::Template ||
                   crossed == Kind::Figure;
        };
        const Path& own = draft[index].path;
        return !draft[index].standsAlone() && (kind == Kind::Paragraph || kind == Kind::Heading) &&
               std::none_of(own.begin() + static_cast<qsizetype>(shared), own.end(), isBarrier);
    };
    const bool joins = !draft.isCaretInGap && other != Draft::none && isOrdinary(caret) && isOrdinary(other);

    if (container == Kind::Cell && shared < depth)
        return direction < 0 ? removeEmptyRow(original) : original.readBack(draft);
    if (direction < 0 && !draft.isCaretInGap && draft.blockKindOf(caret) == Kind::Heading && (isEmpty || !joins)) {
        makeParagraph(draft, block, depth);
        separateAround(draft, block);
    } else if (direction < 0 && !draft.isCaretInGap &&
               (container == Kind::Item ? shared < depth - 1
                                        : (container == Kind::Quote || container == Kind::Indent) && shared < depth)) {
        lift(draft, container == Kind::Item ? draft.extentOf(caret, depth - 1) : block, depth - 1);
    } else if (isEmpty) {
        removeEmptyBlock(draft);
        if (const int next = draft.contentAfter(draft.caret());
            direction > 0 && other != Draft::none && next != Draft::none) {
            draft.isCaretInGap = draft[next].standsAlone();
            moveCaret(draft, next, draft[next].path);
        }
    } else if (joins) {
        joinBlocks(draft, std::min(caret, other), std::max(caret, other));
    } else if (other != Draft::none && draft[other].standsAlone()) {
        return selecting(original, draft[other].role == Role::Figure && !draft[other].path.empty() &&
                                           draft[other].source.isEmpty()
                                       ? draft.extentOf(other, draft[other].path.size() - 1)
                                       : Pieces{other, other + 1});
    } else if (other != Draft::none && draft.isCaretInGap) {
        draft.isCaretInGap = false;
        moveCaret(draft, direction < 0 ? other + 1 : other, draft[other].path);
    }
    return original.readBack(std::move(draft));
}

} // namespace

Styles stylesAt(const Draft& draft) {
    const int first = draft.selection().begin;
    const int before = draft[first].role == Role::Caret ? draft.neighbour(first, -1) : Draft::none;
    return draft.isCaretInGap ? Styles() : stylesOf(draft, draft[before == Draft::none ? first : before].path);
}

void insertWords(Draft& draft, const Original& original, const QString& words, Styles styles) {
    int caret = draft.caret();
    const bool isSpace = words == u" ";
    const int before = draft.neighbour(caret, -1);
    // Every site shows several spaces as one, and none at the start of a line.
    if (isSpace && !draft.isIn(Kind::CodeBlock, caret) && (before == Draft::none || draft[before].isBlank()))
        return;
    keepLinkTarget(draft, caret);
    // A style that ended for the sake of a space goes on after it.
    if (const int word = before != Draft::none && draft[before].isBlank() ? draft.neighbour(before, -1) : Draft::none;
        word != Draft::none && stylesOf(draft, draft[caret].path) != styles &&
        stylesOf(draft, draft[word].path) == styles) {
        const Path path = continuedPath(draft, word, before);
        for (Piece& piece : draft.in({before, caret + 1}))
            piece.path = path;
    }
    draft.insert(
        caret,
        {.role = isSpace ? Role::Space : Role::Words, .source = words, .path = draft[caret].path, .isTyped = true});
    const Patterns& patterns = draft.dialect->patterns();
    for (const auto& [kind, isWanted, spellings] :
         {std::tuple(Kind::Bold, styles.bold, &patterns.bold), {Kind::Italic, styles.italic, &patterns.italic}}) {
        if (!isWanted)
            removeStyle(draft, {caret, caret + 2}, kind);
        else if (!draft.isIn(kind, caret) && !spellings->isEmpty())
            addStyle(draft, {caret, caret + 2}, original.preferred(*spellings).front());
    }
}

Result<Edit> editInText(const Original& original, const std::function<void(Draft&)>& edit) {
    const Draft& start = original.draft();
    const int first = start.selection().begin;
    Result<Edit> result;
    for (const size_t depth : hostDepthsOf(start, first)) {
        Draft draft = start;
        if (start.isCaretInGap)
            openParagraph(draft, depth);
        else if (draft.caret() == Draft::none)
            eraseSelection(draft);
        else if (draft.hasContent(draft.blockOf(first)))
            settleCaret(draft);
        else if (draft.blockKindOf(first) == Kind::Paragraph && containerKindOf(draft, first) < Kind::Indent)
            openParagraph(draft, draft.containerDepth(draft[first].path));
        edit(draft);
        if (result = original.readBack(std::move(draft)); result || !start.isCaretInGap)
            break;
    }
    return result;
}

Result<Edit> type(const Place& place, const QString& text) {
    static const Pattern parts(QStringLiteral(R"((\s*\n\s*\n\s*)|([ \t]*\n[ \t]*)|([ \t]+)|[^ \t\n]+(?: [^ \t\n]+)*)"));
    const Original original(place);
    const Styles styles = place.styles.value_or(stylesAt(original.draft()));
    // Control characters show nothing, and a lone surrogate cannot be saved.
    QString clean = QString::fromUtf8(withLineFeeds(text).toUtf8());
    clean.removeIf([](QChar c) {
        return (c.unicode() < u' ' && c != u'\n' && c != u'\t') || c == QChar::ObjectReplacementCharacter ||
               c == Patterns::wordJoiner;
    });
    const auto insert = [&](Draft& draft) {
        for (const QRegularExpressionMatch& part : parts.globalMatch(clean)) {
            const int caret = draft.caret();
            const Kind block = draft.blockKindOf(caret);
            const bool isOneLine =
                draft.isIn(Kind::Cell, caret) || (block != Kind::Paragraph && block != Kind::CodeBlock);
            if (part.lastCapturedIndex() == 0)
                insertWords(draft, original, part.captured(), styles);
            else if (part.hasCaptured(3) || (isOneLine && clean != u"\n"))
                insertWords(draft, original, QStringLiteral(" "), styles);
            else if (part.hasCaptured(1) && block != Kind::CodeBlock)
                splitAtCaret(draft, splitDepthOf(draft, caret));
            else if (draft.neighbour(caret, -1) != Draft::none)
                breakLine(draft, caret);
        }
    };
    return editInText(original, insert).map([&](Edit edit) {
        edit.styles = styles;
        return edit;
    });
}

Result<Edit> enter(const Place& place) {
    const Original original(place);
    const Draft& start = original.draft();
    const int first = start.selection().begin;
    const Kind block = start.blockKindOf(first);
    const Kind container = containerKindOf(start, first);
    if (start.isCaretInGap || start[first].standsAlone())
        return editInText(original, [](Draft&) {});
    if (block == Kind::CodeBlock)
        return type(place, QStringLiteral("\n"));
    if (container == Kind::Cell && start.caret() != Draft::none && isTableOfWords(start, first))
        return addRow(original);
    if (const int next = start.contentAfter(start.blockOf(first).end - 1); block == Kind::Title && next != Draft::none)
        return Edit{.selection = TextRange{0, 0}.shifted(start[next].origin.value_or(TextRange()).begin)};
    if (block != Kind::Paragraph && block != Kind::Heading)
        return editInText(original,
                          [](Draft& draft) { openParagraph(draft, hostDepthsOf(draft, draft.caret()).front()); });

    const size_t depth = start.containerDepth(start[first].path);
    if (start.caret() != Draft::none && !start.hasContent(start.blockOf(first))) {
        Draft draft = start;
        const bool isLast =
            container == Kind::Item || (depth > 0 && !draft.hasContent({first, draft.extentOf(first, depth - 1).end}));
        if (container >= Kind::Quote && container <= Kind::Item && isLast)
            lift(draft, draft.blockOf(first), depth - 1);
        return original.readBack(std::move(draft));
    }
    // An indented line of a wiki holds one paragraph, so there the container is repeated as an item would be.
    Result<Edit> edit =
        editInText(original, [](Draft& draft) { splitAtCaret(draft, splitDepthOf(draft, draft.caret())); });
    if (edit || container != Kind::Indent)
        return edit;
    return editInText(
        original, [](Draft& draft) { splitAtCaret(draft, draft.containerDepth(draft[draft.caret()].path) - 1, 1); });
}

Result<Edit> erase(const Place& place, int direction) {
    const Original original(place);
    Draft draft = original.draft();
    const Styles styles = place.styles.value_or(stylesAt(draft));
    if (const int caret = draft.caret(); caret != Draft::none) {
        const int beside = draft.isCaretInGap ? Draft::none : draft.neighbour(caret, direction);
        if (beside == Draft::none)
            return eraseBoundary(original, direction);
        selectCharacter(draft, beside, direction);
    }
    const bool wasFigure = draft[draft.selection().begin].standsAlone();
    eraseSelection(draft);
    if (wasFigure && !draft.hasContent(draft.blockOf(draft.caret())) && draft.hasContent({0, draft.count()}) &&
        !draft.isIn(Kind::Cell, draft.caret()))
        removeEmptyBlock(draft);
    return original.readBack(std::move(draft)).map([&](Edit made) {
        made.styles = made.isCaretInBlank && place.selection.empty() ? std::optional(styles) : std::nullopt;
        return made;
    });
}

bool isCaretInBlank(const Place& place) {
    return readAt(place.region, place.selection).draft.isCaretInBlank();
}

Result<Edit> removeBlank(const Place& place) {
    const Original original(place);
    Draft draft = original.draft();
    const int caret = draft.caret();
    if (!draft.isCaretInBlank())
        return Edit{.selection = place.selection};
    if (const int before = draft.neighbour(caret, -1), after = draft.neighbour(caret, 1);
        before != Draft::none || after != Draft::none) {
        const int spare =
            before == Draft::none || (after != Draft::none && draft[before].role == Role::LineBreak) ? after : before;
        draft.remove({spare, spare + 1});
    } else if (containerKindOf(draft, caret) != Kind::Cell ||
               draft.hasContent(draft.extentOf(caret, draft.containerDepth(draft[caret].path) - 1))) {
        removeEmptyBlock(draft);
    }
    return original.readBack(std::move(draft));
}

} // namespace boardmark::writing
