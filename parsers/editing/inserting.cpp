#include "parsers/editing/inserting.h"

#include "model/games/description.h"
#include "model/post/lines.h"
#include "parsers/editing/example_style.h"
#include "parsers/editing/placing.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

#include <algorithm>
#include <deque>

namespace boardmark {
namespace {

Result<Patch> insertAt(const Post& post, const Outline& outline, const InsertionPoint& point, const Markup& markup) {
    Splicer splicer(post, outline);
    splicer.add(insertionOf(post, point, markup.text));
    return splicer.finish().map([&](Patch patch) {
        for (const QString& loss : markup.losses)
            patch.losses.push_back({point.range, Severity::Warning, loss});
        return patch;
    });
}

/// Captions are ignored if the format has none.
bool holds(const Format& format, const Diagram& diagram) {
    return format.game() == gameOf(diagram) &&
           format.fit(format.holdsCaptions() ? diagram : withoutCaptions(diagram)).acceptable();
}

/// Puts empty lines around the insertion, for text that is more than a single diagram.
InsertionPoint asParagraph(InsertionPoint point) {
    point.lineBreaks = 2;
    return point;
}

/// The last diagram before `position` that `suits`, or else the first after it.
template <typename Suits>
std::optional<int> nearestDiagram(const Post& post, const Outline& outline, int position, Suits suits) {
    const auto next = post.spans.begin() + outline.firstFrom(position);
    const auto before = std::find_if(std::make_reverse_iterator(next), post.spans.rend(), suits);
    const auto found = before != post.spans.rend() ? before.base() - 1 : std::find_if(next, post.spans.end(), suits);
    return found == post.spans.end() ? std::nullopt : std::optional(static_cast<int>(found - post.spans.begin()));
}

Markup markupNear(const Post& post, const Outline& outline, int position, const Excerpt& excerpt,
                  const FormatPreference& preference) {
    std::deque<ExampleStyle> styles;
    std::vector<const Writer*> writers;
    for (const CommentedDiagram& passage : excerpt.passages) {
        const Diagram& first = passage.diagram;
        if (std::ranges::any_of(writers, [&](const Writer* writer) { return writer->game() == gameOf(first); }))
            continue;
        const Format* required =
            preference.required && preference.required->game() == gameOf(first) ? preference.required : nullptr;
        const std::optional<int> example = nearestDiagram(post, outline, position, [&](const Span& span) {
            return required ? span.format->id() == required->id() : holds(*span.format, first);
        });
        writers.push_back(
            example ? &styles.emplace_back(post, outline, *example)
                    : &styles.emplace_back(required ? *required : formatFor(first, preference.usual(gameOf(first)))));
    }
    return markupOf(excerpt, writers, &dialectOf(post));
}

} // namespace

Splice insertionOf(const Post& post, const InsertionPoint& point, const QString& markup) {
    const std::vector<Span> spans = scanAll(markup);
    const Post added{markup, spans};
    std::vector<ExpectedDiagram> diagrams;
    diagrams.reserve(added.spans.size());
    for (int index = 0; index < added.count(); ++index)
        diagrams.push_back({added.spans[index].format, added.parse(index).diagram});
    const QString newLine = lineEndNear(post.text, point.range.begin);
    QStringList forms{prefixed(markup, point.prefix, newLine)};
    if (added.count() == 1 && added.spans.front().range.length() == markup.size())
        forms = formsOf(markup, *added.spans.front().format, point.prefix, newLine);
    for (QString& form : forms)
        form = withLeadingSpace(post.text, point, form);
    return spliceAt(post.text, point, forms, std::move(diagrams));
}

const Format& formatFor(const Diagram& diagram, const Format* usual) {
    return usual && holds(*usual, diagram) ? *usual : defaultFormat(gameOf(diagram));
}

Result<Patch> insertText(const Post& post, Cursor cursor, const QString& text) {
    const Outline outline = outlineOf(post);
    // Keep the first line's indentation, since the other lines keep theirs.
    const QString lines = withLineFeeds(text);
    const TextRange words = trimmed(lines, {0, static_cast<int>(lines.size())});
    const QString markup = TextRange{lineStart(lines, words.begin), words.end}.in(lines).toString();
    return insertAt(post, outline, asParagraph(insertionPointForNew(outline, cursor.caret, cursor.diagram)), {markup});
}

Markup markupNear(const Post& post, int position, const Excerpt& excerpt, const FormatPreference& preference) {
    return markupNear(post, outlineOf(post), position, excerpt, preference);
}

Result<Patch> insertExcerpt(const Post& post, Cursor cursor, const Excerpt& excerpt,
                            const FormatPreference& preference) {
    const Outline outline = outlineOf(post);
    const InsertionPoint point = insertionPointForNew(outline, cursor.caret, cursor.diagram);
    const bool isLone =
        excerpt.passages.size() == 1 && excerpt.introduction.isEmpty() && excerpt.passages.front().prose.isEmpty();
    return insertAt(post, outline, isLone ? point : asParagraph(point),
                    markupNear(post, outline, point.range.begin, excerpt, preference));
}

Result<Patch> insertFollowUp(const Post& post, int index, const Diagram& diagram, int example, int caret) {
    const Outline outline = outlineOf(post);
    const std::optional<InsertionPoint> hidden =
        caret > post.spans[example].range.end ? insertionPointInSpoiler(outline, caret) : std::nullopt;
    // Minor losses, such as a FEN's fields, are not reported when the example is edited, so not here either.
    const Fitted fitted = post.spans[example].format->fit(diagram);
    return insertAt(post, outline, hidden ? *hidden : insertionPointForReply(outline, index),
                    ExampleStyle(post, outline, example).convert(fitted.acceptable() ? fitted.diagram : diagram));
}

bool isQuoted(const Post& post, int index) {
    const Outline outline = outlineOf(post);
    return outline.nesting().isWithin(outline.contextOf(index).enclosure, Enclosure::Kind::Quote);
}

Result<Patch> duplicateDiagrams(const Post& post, const Selection& selection) {
    const Outline outline = outlineOf(post);
    std::vector<Splice> copies;
    for (const int index : selection) {
        const DiagramContext context = outline.contextOf(index);
        copies.push_back(insertionOf(post, insertionPointForFollowUp(outline, index),
                                     unprefixed(context.wrapper.in(post.text), context.prefix)));
        copies.back().diagrams = {{post.spans[index].format, post.parse(index).diagram}};
    }
    std::stable_sort(copies.begin(), copies.end(),
                     [](const Splice& a, const Splice& b) { return a.range.begin < b.range.begin; });
    Splicer splicer(post, outline);
    for (Splice& copy : copies)
        splicer.add(std::move(copy));
    return splicer.finish();
}

} // namespace boardmark
