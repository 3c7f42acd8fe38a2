#include "parsers/editing/rewriting.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/example_style.h"
#include "parsers/editing/spacing.h"
#include "parsers/registry/conversion.h"

#include <algorithm>

namespace boardmark {
namespace {

class Rewriter {
public:
    explicit Rewriter(const Post& post) : m_post(post), m_outline(outlineOf(post)), m_splicer(post, m_outline) {}

    const Outline& outline() const { return m_outline; }
    Splicer& splicer() { return m_splicer; }

    QString sourceOf(int index) const {
        const DiagramContext context = m_outline.contextOf(index);
        return unprefixed(context.markup.in(m_post.text), context.prefix);
    }

    Result<> rewrite(int index, const QString& markup, const Format& format, const std::vector<Diagram>& diagrams) {
        if (const Parsed parsed = m_post.parse(index);
            !parsed.editable && !(parsed.explicitPositionEdit && &format != m_post.spans[index].format))
            return parsed.editable;
        const DiagramContext context = m_outline.contextOf(index);
        std::vector<ExpectedDiagram> expectations;
        expectations.reserve(diagrams.size());
        for (const Diagram& diagram : diagrams)
            expectations.push_back({&format, diagram});
        // Fences do not nest, so markup that is itself a fence replaces the fence around the old diagram.
        const Enclosure& inner = m_outline.nesting()[m_outline.nesting().innermost(context.markup)];
        const bool leavesFence = inner.kind == Enclosure::Kind::Code && !inner.oneLine && markup.startsWith(u"```");
        if (leavesFence && !context.wrapper.contains(inner.range))
            return failure(Tr::tr("That markup is a fenced code block, and cannot be placed inside another."));
        Splice splice = substitution(m_post.text, context, leavesFence ? inner.range : context.markup, markup,
                                     std::move(expectations));
        if (splice.candidates.isEmpty())
            return failure(Tr::tr("That markup cannot be placed in inline code or in a one-line table row."));
        splice.replacedDiagram = leavesFence ? std::nullopt : std::optional(index);
        m_splicer.add(std::move(splice));
        m_splicer.addLosses(index,
                            lostExtras(m_post.spans[index].reader().extras(sourceOf(index)), format.extras(markup)));
        return {};
    }

    /// Whether a diagram is a position in the course of a game, which must not be put in place of that.
    bool showsGame(int index) const {
        const Parsed parsed = m_post.parse(index);
        return !parsed.editable && !parsed.explicitPositionEdit &&
               takesMoves(m_post.spans[index].reader(), sourceOf(index));
    }

    void leave(int index) {
        const Span& span = m_post.spans[index];
        m_splicer.add({span.range, {span.range.in(m_post.text).toString()}, {{span.format}}});
    }

private:
    const Post& m_post;
    Outline m_outline;
    Splicer m_splicer;
};

/// The link whose URL is the diagram, or null.
const Enclosure* linkTo(const Post& post, const Outline& outline, int index) {
    const Enclosure& enclosure = outline.nesting()[outline.nesting().innermost(outline.markupOf(index))];
    return post.spans[index].format->isAddress() && enclosure.kind == Enclosure::Kind::Link ? &enclosure : nullptr;
}

Result<Patch> convertAll(const Post& post, const Selection& selection, const Format& target,
                         const std::function<Diagram(int)>& diagramOf) {
    Rewriter rewriter(post);
    const auto example = std::find_if(post.spans.begin(), post.spans.end(), [&](const Span& span) {
        return span.format->id() == target.id() && span.format->isAddress() == target.isAddress();
    });
    const ExampleStyle style =
        example == post.spans.end()
            ? ExampleStyle(target)
            : ExampleStyle(post, rewriter.outline(), static_cast<int>(example - post.spans.begin()));
    for (const int index : selection) {
        const Format& format = *post.spans[index].format;
        const bool isLinkedTo = linkTo(post, rewriter.outline(), index) != nullptr;
        if (format.game() != target.game())
            rewriter.splicer().addLosses(index, {Tr::tr("This diagram is of the other game, and stays as it is.")});
        const bool isThere =
            format.idOf(post.spans[index].range.in(post.text)) == target.id() && (isLinkedTo || !format.isAddress());
        if (format.game() != target.game() || &format == &target || isThere) {
            rewriter.leave(index);
            continue;
        }
        if (selection.size() > 1 && rewriter.showsGame(index)) {
            rewriter.splicer().addLosses(index, {Tr::tr("This diagram is a whole game, and stays as it is.")});
            rewriter.leave(index);
            continue;
        }
        if (isLinkedTo)
            return failureAt(selection, index,
                             Tr::tr("This diagram is the address of a link, so it cannot be converted."));
        const Conversion conversion = style.format().fitAll(diagramOf(index));
        QStringList parts;
        for (const Diagram& diagram : conversion.diagrams)
            parts += style.write(diagram);
        rewriter.splicer().addLosses(index, conversion.losses);
        if (const Result<> done =
                rewriter.rewrite(index, parts.join(target.separator()), style.format(), conversion.diagrams);
            !done)
            return failureAt(selection, index, done.error());
    }
    return rewriter.splicer().finish();
}

} // namespace

Result<Patch> tidyDiagrams(const Post& post, const Selection& selection) {
    Rewriter rewriter(post);
    for (const int index : selection) {
        if (rewriter.showsGame(index)) {
            rewriter.leave(index);
            continue;
        }
        const Format& format = *post.spans[index].format;
        const Result<> done =
            rewriter.rewrite(index, format.tidied(rewriter.sourceOf(index)), format, {post.parse(index).diagram});
        if (!done)
            return failureAt(selection, index, done.error());
    }
    return rewriter.splicer().finish();
}

Result<Patch> convertDiagrams(const Post& post, const Selection& selection, const Format& target) {
    return convertAll(post, selection, target, [&](int index) { return post.parse(index).diagram; });
}

Result<Patch> convertChanged(const Post& post, int index, const Diagram& changed, const Format& target) {
    return convertAll(post, {index}, target, [&](int) { return changed; });
}

Result<Patch> removeDiagrams(const Post& post, const Selection& selection) {
    const Outline outline = outlineOf(post);
    Splicer splicer(post, outline);
    // Adjacent diagrams in one enclosure are removed as one range, so that only one gap is left.
    std::optional<TextRange> run;
    const auto endRun = [&] {
        if (run)
            splicer.add(removalOf(outline, *run));
        run.reset();
    };
    for (const int index : selection) {
        const Enclosure* link = linkTo(post, outline, index);
        const TextRange wrapper = outline.contextOf(index).wrapper;
        const bool hasWords = link && !link->content.empty() && !link->content.contains(outline.markupOf(index)) &&
                              post.text[link->range.begin] != u'!';
        const bool goesWithLink =
            link && link->content.contains(wrapper) && outline.countIn({link->content.end, link->range.end}) > 0 &&
            std::binary_search(selection.begin(), selection.end(), outline.firstFrom(link->content.end));
        if (goesWithLink)
            continue;
        if (hasWords || (run && (gapAfter(post.text, run->end).reach < wrapper.begin ||
                                 outline.nesting().innermost(*run) != outline.nesting().innermost(wrapper))))
            endRun();
        if (!hasWords) {
            run = TextRange{run.value_or(wrapper).begin, wrapper.end};
            continue;
        }
        // The link's text is itself a diagram where a link shows its own URL.
        const QString shown = link->content.in(post.text).toString();
        Splice words{link->range, {shown, u' ' + shown + u' '}};
        for (int inner = outline.firstFrom(link->content.begin); inner < outline.firstFrom(link->content.end);
             ++inner) {
            if (std::binary_search(selection.begin(), selection.end(), inner))
                words.candidates = {QString()};
            else
                words.diagrams.push_back({post.spans[inner].format});
        }
        splicer.add(words.candidates.constFirst().isEmpty() ? removalOf(outline, link->range) : words);
    }
    endRun();
    return splicer.finish().map([](Patch patch) {
        patch.changedDiagrams.clear();
        return patch;
    });
}

} // namespace boardmark
