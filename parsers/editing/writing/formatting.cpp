#include "parsers/editing/writing/formatting.h"

#include "model/text/tr.h"
#include "parsers/editing/draft/blocks.h"
#include "parsers/editing/draft/styles.h"
#include "parsers/editing/writing/typing.h"

#include "parsers/editing/writing/rich_text.h"
#include <algorithm>

namespace boardmark::writing {
namespace {

using Change = std::function<void(Draft&, const QString& pattern)>;

/// Makes a change with the author's pattern, or else with the first other one that reads back.
Result<Edit> withFirstThatWorks(const Original& original, Draft start, const QStringList& patterns,
                                const Change& change) {
    if (start.isCaretInGap)
        openParagraph(start, hostDepthsOf(start, start.caret()).front());
    Result<Edit> result = failure(Tr::tr("%1 has no markup for that.").arg(start.dialect->title()));
    for (const QString& pattern : original.preferred(patterns)) {
        Draft draft = start;
        change(draft, pattern);
        if ((result = original.readBack(std::move(draft))))
            break;
    }
    return result;
}

/// The word that the caret is inside of. Empty at either end of one.
TextRange wordAround(const Place& place) {
    const QStringView text = place.region.text;
    TextRange word = place.selection;
    while (word.begin > 0 && text[word.begin - 1].isLetterOrNumber())
        --word.begin;
    while (word.end < text.size() && text[word.end].isLetterOrNumber())
        ++word.end;
    return word.begin < place.selection.begin && word.end > place.selection.end ? word : place.selection;
}

/// The paragraphs and headings in a range, last first.
std::vector<Pieces> textBlocksIn(const Draft& draft, Pieces range) {
    std::vector<Pieces> lines;
    for (int index = range.end - 1; index >= range.begin; --index) {
        const Kind kind = draft.blockKindOf(index);
        if (draft[index].isContent() && !draft[index].standsAlone() &&
            (kind == Kind::Paragraph || kind == Kind::Heading))
            index = lines.emplace_back(draft.blockOf(index)).begin;
    }
    // An infobox is no paragraph.
    std::erase_if(lines, [&](Pieces line) {
        return std::ranges::any_of(draft[line.begin].path,
                                   [&](int wrapper) { return draft.wrappers[wrapper].isBox(); });
    });
    return lines;
}

/// The same for the selection, after making each of its lines a block, on one line of the source.
std::vector<Pieces> selectedLines(Draft& draft) {
    Pieces range = draft.selection();
    const Pieces blocks = selectedBlocks(draft);
    while (range.begin > blocks.begin && draft[range.begin].role != Piece::Role::LineBreak)
        --range.begin;
    while (range.end < blocks.end && draft[range.end - 1].role != Piece::Role::LineBreak)
        ++range.end;
    for (Piece& piece : draft.in(range)) {
        if (draft.depthOf(Kind::Template, piece.path) || draft.depthOf(Kind::CodeBlock, piece.path))
            continue;
        if (piece.role == Piece::Role::LineBreak)
            piece = {.role = Piece::Role::Gap,
                     .source = QStringLiteral("\n"),
                     .path = truncated(piece.path, draft.containerDepth(piece.path))};
        else if (piece.role == Piece::Role::Space && piece.source.contains(u'\n'))
            piece.source = QStringLiteral(" ");
    }
    return textBlocksIn(draft, range);
}

void makeHeadings(Draft& draft, const QString& pattern) {
    const Path heading = sampleOf(draft, pattern).path;
    const std::vector<Pieces> lines = draft.wrappers[heading.back()].kind == Kind::Heading
                                          ? selectedLines(draft)
                                          : textBlocksIn(draft, selectedBlocks(draft));
    const bool areHeadings = std::ranges::all_of(lines, [&](Pieces line) {
        const std::optional<size_t> depth = draft.depthOf(Kind::Heading, draft[line.begin].path);
        return depth && draft.wrappers[draft[line.begin].path[*depth]].number == draft.wrappers[heading.back()].number;
    });
    for (const Pieces line : lines) {
        const size_t depth = draft.containerDepth(draft[line.begin].path);
        if (draft.wrappers[heading.back()].kind != Kind::Heading && draft.blockKindOf(line.begin) != Kind::Heading)
            continue;
        if (areHeadings || draft.wrappers[heading.back()].kind != Kind::Heading) {
            makeParagraph(draft, line, depth);
        } else {
            removeStyle(draft, line, Kind::Bold);
            rehouse(draft, line, depth, {draft.add(draft.wrappers[heading.back()])});
        }
        separateAround(draft, line);
    }
}

/// The list that a piece is directly in, if it is counted as `like` is.
std::optional<size_t> listDepthOf(const Draft& draft, int index, const Wrapper& like) {
    if (index == Draft::none || containerKindOf(draft, index) != Kind::Item)
        return std::nullopt;
    const size_t depth = draft.containerDepth(draft[index].path) - 2;
    return draft.wrappers[draft[index].path[depth]].value.isEmpty() == like.value.isEmpty() ? std::optional(depth)
                                                                                            : std::nullopt;
}

void makeList(Draft& draft, const QString& pattern) {
    const Path sample = sampleOf(draft, pattern).path;
    const Wrapper list = draft.wrappers[sample.front()];
    std::vector<Pieces> lines = selectedLines(draft);
    const bool isListed =
        std::ranges::all_of(lines, [&](Pieces line) { return listDepthOf(draft, line.begin, list).has_value(); });
    for (const Pieces line : lines) {
        if (containerKindOf(draft, line.begin) == Kind::Item)
            lift(draft, line, draft.containerDepth(draft[line.begin].path) - 1);
    }
    lines = isListed ? std::vector<Pieces>() : selectedLines(draft);
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const size_t depth = draft.containerDepth(draft[line->begin].path);
        const int above = draft.contentBefore(line->begin);
        const bool goesOn = listDepthOf(draft, above, list) == depth &&
                            sharedDepth(draft[above].path, draft[line->begin].path) >= depth;
        const Wrapper item =
            goesOn ? draft.wrappers[draft[above].path[depth + 1]].nextItem() : draft.wrappers[sample[1]];
        rehouse(draft, *line, depth,
                {goesOn ? draft[above].path[depth] : draft.add(list), draft.add(item),
                 draft.add({.kind = Kind::Paragraph})});
    }
    for (const Pieces line : lines)
        separateAround(draft, line);
}

/// Puts a range into the containers of a sample, which it adds at that depth with the pieces that go with them.
void wrap(Draft& draft, Pieces range, size_t depth, Sample sample) {
    const Path outside = truncated(draft[range.begin].path, depth);
    sample.path.resize(draft.containerDepth(sample.path));
    for (Piece& piece : draft.in(range))
        piece.path.insert(piece.path.begin() + static_cast<qsizetype>(std::min(depth, piece.path.size())),
                          sample.path.begin(), sample.path.end());
    for (const auto& [index, pieces] : {std::pair(range.end, &sample.after), {range.begin, &sample.before}}) {
        for (Piece& piece : *pieces)
            piece.path.insert(piece.path.begin(), outside.begin(), outside.end());
        draft.pieces.insert(draft.pieces.begin() + index, pieces->begin(), pieces->end());
    }
    separateAround(draft, {range.begin, range.end + static_cast<int>(sample.before.size() + sample.after.size())});
}

/// The selected blocks, widened to whole lists, tables and figures, and the depth of the container that holds them.
std::pair<Pieces, size_t> selectedUnits(const Draft& draft) {
    Pieces range = selectedBlocks(draft);
    const size_t shared = sharedDepth(draft[range.begin].path, draft[range.end - 1].path);
    size_t depth = 0;
    for (const size_t host : hostDepthsOf(draft, range.begin)) {
        const bool isItem = host > 0 && draft.wrappers[draft[range.begin].path[host - 1]].kind == Kind::Item;
        depth = host <= shared && !isItem ? std::max(depth, host) : depth;
    }
    const auto unitOf = [&](int index) {
        const Path& path = draft[index].path;
        const bool isParagraph = path.size() > depth && draft.wrappers[path[depth]].kind == Kind::Paragraph;
        return draft.extentOf(index, isParagraph ? depth + 1 : depth);
    };
    return {{std::min(range.begin, unitOf(range.begin).begin), std::max(range.end, unitOf(range.end - 1).end)}, depth};
}

void toggleWrapper(Draft& draft, const QString& pattern, Kind kind) {
    auto [range, depth] = selectedUnits(draft);
    const std::optional<size_t> present = draft.depthOf(
        kind, truncated(draft[range.begin].path, sharedDepth(draft[range.begin].path, draft[range.end - 1].path)));
    if (!present)
        return wrap(draft, range, depth, sampleOf(draft, pattern, Tr::tr("Solution")));
    if (kind == Kind::Quote && *present + 1 == depth)
        return lift(draft, range, *present);
    range = draft.extentOf(range.begin, *present);
    int body = range.begin;
    const auto isOfTitle = [&](int index) { return draft.depthOf(Kind::Title, draft[index].path) == *present + 1; };
    while (body < range.end && (draft[body].role == Piece::Role::Gap || isOfTitle(body)))
        ++body;
    if (body == range.end)
        return;
    draft.remove({range.begin, body});
    range.end -= body - range.begin;
    if (draft.selection().empty()) {
        draft.isCaretInGap = draft[range.begin].standsAlone();
        moveCaret(draft, range.begin, draft[range.begin].path);
        ++range.end;
    }
    lift(draft, range, *present);
}

Change changeFor(Container container) {
    if (container == Container::Bullets || container == Container::Numbers)
        return makeList;
    return [container](Draft& draft, const QString& pattern) {
        toggleWrapper(draft, pattern, container == Container::Quote ? Kind::Quote : Kind::Hidden);
    };
}

} // namespace

Result<Edit> toggleStyle(const Place& place, Kind kind) {
    const Place word{place.region, place.selection.empty() ? wordAround(place) : place.selection};
    const Original original(word);
    const Draft& start = original.draft();
    const Patterns& patterns = start.dialect->patterns();
    if (start.caret() != Draft::none) {
        Styles styles = place.styles.value_or(stylesAt(start));
        bool& style = kind == Kind::Bold ? styles.bold : styles.italic;
        style = !style;
        return Edit{.selection = place.selection, .isCaretInBlank = start.isCaretInBlank(), .styles = styles};
    }
    const Pieces range = start.selection();
    bool hasStyle = true;
    for (int index = range.begin; index < range.end; ++index)
        hasStyle = hasStyle && (start[index].role > Piece::Role::Symbol || start[index].isBlank() ||
                                !takesStyle(start, index) || start.isIn(kind, index));
    return withFirstThatWorks(original, start, kind == Kind::Bold ? patterns.bold : patterns.italic,
                              [&](Draft& draft, const QString& pattern) {
                                  keepTargetsOfCutLinks(draft);
                                  hasStyle ? removeStyle(draft, range, kind) : addStyle(draft, range, pattern);
                              });
}

QString addressAt(const Place& place) {
    const Draft draft = readAt(place.region, place.selection).draft;
    const Path& path = draft[draft.selection().begin].path;
    const std::optional<size_t> depth = draft.depthOf(Kind::Link, path);
    return depth ? draft.wrappers[path[*depth]].value : QString();
}

Result<Edit> setLink(const Place& place, const QString& address) {
    const Place word{place.region, place.selection.empty() ? wordAround(place) : place.selection};
    const Original original(word);
    const Dialect& dialect = place.region.dialect;
    return withFirstThatWorks(
        original, original.draft(), dialect.patterns().link, [&](Draft& draft, const QString& pattern) {
            Pieces range = draft.selection();
            if (const std::optional<size_t> depth = draft.depthOf(Kind::Link, draft[range.begin].path)) {
                const Pieces link = draft.extentOf(range.begin, *depth);
                range = {link.begin, std::max(link.end, range.end)};
            } else if (draft.caret() != Draft::none && !address.isEmpty()) {
                insertWords(draft, original, address, stylesAt(draft));
                range.end += 1;
            }
            if (address.isEmpty())
                return removeStyle(draft, range, Kind::Link);
            addStyle(draft, range, pattern, writtenAddress(address, dialect));
        });
}

Result<Edit> toggleHeading(const Place& place, std::optional<int> level) {
    const Original original(place);
    const Patterns& patterns = place.region.dialect.patterns();
    return withFirstThatWorks(original, original.draft(),
                              level ? patterns.headings[*level] : QStringList(patterns.paragraph), makeHeadings);
}

const QStringList& patternsOf(const Dialect& dialect, Container container) {
    const Patterns& patterns = dialect.patterns();
    return *std::array{&patterns.bullets, &patterns.numbers, &patterns.quote,
                       &patterns.hidden}[static_cast<size_t>(container)];
}

Result<Edit> toggleContainer(const Place& place, Container container) {
    const Original original(place);
    return withFirstThatWorks(original, original.draft(), patternsOf(place.region.dialect, container),
                              changeFor(container));
}

Result<Edit> editCaption(const Place& place) {
    const Original original(place);
    Draft draft = original.draft();
    const int diagram = draft.selection().begin;
    const int next = draft.contentAfter(diagram);
    const Pieces below = next == Draft::none ? Pieces() : draft.blockOf(next);
    bool isItalic = !below.empty() && !draft[next].standsAlone();
    for (int index = below.begin; index < below.end; ++index)
        isItalic = isItalic && (draft[index].role != Piece::Role::Words || draft.isIn(Kind::Italic, index));
    const std::optional<size_t> figure = draft.depthOf(Kind::Figure, draft[diagram].path);
    const QString& pattern = draft.dialect->patterns().figure;
    if (isItalic || (!below.empty() && draft.blockKindOf(next) == Kind::Caption)) {
        moveCaret(draft, below.end, draft[below.end - 1].path);
    } else if (pattern.isEmpty()) {
        moveCaret(draft, diagram + 1, draft[diagram].path);
        draft.isCaretInGap = true;
        openParagraph(draft, hostDepthsOf(draft, diagram).front());
        return original.readBack(std::move(draft)).map([](Edit edit) {
            edit.styles = {.italic = true};
            return edit;
        });
    } else {
        Sample sample = sampleOf(draft, pattern, QStringLiteral("x"));
        Piece& caption = *std::ranges::find(sample.after, Piece::Role::Words, &Piece::role);
        caption = {.role = Piece::Role::Caret, .path = caption.path};
        const auto [range, depth] = selectedUnits(draft);
        draft[diagram].isSelected = false;
        if (figure) {
            const int end = draft.extentOf(diagram, *figure).end;
            for (Piece& piece : sample.after)
                piece.path.insert(piece.path.erase(piece.path.begin()), draft[diagram].path.begin(),
                                  draft[diagram].path.begin() + static_cast<qsizetype>(*figure) + 1);
            draft.pieces.insert(draft.pieces.begin() + end, sample.after.begin(), sample.after.end());
        } else {
            wrap(draft, range, depth, std::move(sample));
        }
    }
    return original.readBack(std::move(draft));
}

std::optional<Edit> applyTypedFormat(const Place& place) {
    // Most spaces follow a word, and need no reading. A sign ends in ";" if it is escaped as an entity.
    const QStringView before = place.region.text.first(place.selection.begin).trimmed();
    if (before.isEmpty() || !QStringView(u"#-*>;").contains(before.back()))
        return std::nullopt;
    const Original original(place);
    Draft draft = original.draft();
    const int caret = draft.caret();
    if (caret == Draft::none || draft.isCaretInGap || draft.blockKindOf(caret) != Kind::Paragraph ||
        containerKindOf(draft, caret) >= Kind::Item)
        return std::nullopt;
    const Pieces start{draft.blockOf(caret).begin, caret};
    QString sign;
    for (const Piece& piece : draft.in(start))
        sign += piece.role == Piece::Role::Symbol ? piece.shown : piece.isContent() ? piece.source : QString();
    if (!sign.endsWith(u' ') ||
        std::ranges::any_of(draft.in(start), [](const Piece& piece) { return piece.role > Piece::Role::Escape; }))
        return std::nullopt;
    sign.chop(1);
    draft.remove(start);
    const Dialect& dialect = place.region.dialect;
    const auto& headings = dialect.patterns().headings;
    Result<Edit> edit = failure({});
    if (!sign.isEmpty() && sign.count(u'#') == sign.size() && !headings.empty())
        edit = withFirstThatWorks(original, draft, headings[std::min<size_t>(sign.size(), headings.size()) - 1],
                                  makeHeadings);
    else if (const Container container = sign == u">" ? Container::Quote : Container::Bullets;
             sign == u"-" || sign == u"*" || (sign == u">" && containerKindOf(draft, draft.caret()) != Kind::Quote))
        edit = withFirstThatWorks(original, draft, patternsOf(dialect, container), changeFor(container));
    return edit ? std::optional(*edit) : std::nullopt;
}

} // namespace boardmark::writing
