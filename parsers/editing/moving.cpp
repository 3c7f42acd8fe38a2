#include "parsers/editing/moving.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/editing/placing.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark {
namespace {

using Kind = Enclosure::Kind;

class Move {
public:
    Move(const Post& post, int from, int to)
        : m_post(post), m_text(post.text), m_outline(outlineOf(post)), m_nesting(m_outline.nesting()), m_from(from),
          m_to(to) {}

    Result<Patch> diagramAlone() const {
        return rotate([&](int place, int incoming) {
            const DiagramContext context = m_outline.contextOf(place);
            const DiagramContext other = m_outline.contextOf(incoming);

            const auto spliceOf = [&](TextRange range) {
                return substitution(m_text, wrapperContext(context), context.wrapper,
                                    unprefixed(range.in(m_text), other.prefix), {expectationOf(incoming)});
            };
            // Drop the code fence if the new position does not allow one.
            Splice splice = spliceOf(other.wrapper);
            if (needsOwnLines(other.wrapper.in(m_text)))
                splice.candidates += spliceOf(other.markup).candidates;
            return splice;
        });
    }

    Result<Patch> passage() const {
        if (areCellsOfOneTable()) {
            return rotate([&](int place, int incoming) {
                const TextRange range = m_outline.passageOf(place).range;
                return spliceAt(m_text, {range}, {textOf(m_outline.passageOf(incoming).range)},
                                {expectationOf(incoming)});
            });
        }
        const Passage source = m_outline.passageOf(m_from);
        const int host = destination();
        const TextRange target = m_outline.passageIn(host, m_to).range;
        if (host == source.enclosure && canSwapInPlace(source.range, target))
            return exchange(source.range, target);
        return carry(source, host);
    }

private:
    bool isLater() const { return m_to > m_from; }
    QString textOf(TextRange range) const { return range.in(m_text).toString(); }
    ExpectedDiagram expectationOf(int index) const { return {m_post.spans[index].format, m_post.parse(index).diagram}; }

    /// The context for text that replaces the diagram's whole wrapper.
    DiagramContext wrapperContext(DiagramContext context) const {
        const std::vector<int> chain = m_nesting.withAncestors(context.enclosure);
        context.oneLine = std::any_of(chain.begin(), chain.end(), [&](int index) { return m_nesting[index].oneLine; });
        return context;
    }

    Result<Patch> finish(Splicer& splicer) const {
        return splicer.finish().and_then([&](Patch patch) -> Result<Patch> {
            // A diagram in a link's address is not removed with its prose, and would be there twice.
            if (!patch.replacements().empty() && splicer.diagramCount() != m_post.count())
                return failure(
                    Tr::tr("Diagram %1 cannot leave the template, link or comment that it shares with another.")
                        .arg(m_from + 1));
            patch.changedDiagrams = {m_to};
            return patch;
        });
    }

    /// Replaces each diagram between `m_from` and `m_to` with `fill(place, incoming)`.
    template <typename Fill>
    Result<Patch> rotate(Fill fill) const {
        Splicer splicer(m_post, m_outline);
        for (int place = std::min(m_from, m_to); place <= std::max(m_from, m_to); ++place) {
            const int neighbour = isLater() ? place + 1 : place - 1;
            Splice splice = fill(place, place == m_to ? m_from : neighbour);
            if (splice.candidates.isEmpty())
                return failure(Tr::tr("That markup cannot be placed in inline code or in a one-line table row."));
            splicer.add(std::move(splice));
        }
        return finish(splicer);
    }

    bool areCellsOfOneTable() const {
        const int table = m_nesting[m_outline.passageOf(m_from).enclosure].parent;
        for (int index = std::min(m_from, m_to); index <= std::max(m_from, m_to); ++index) {
            const Enclosure& home = m_nesting[m_outline.passageOf(index).enclosure];
            if (home.kind != Kind::Cell || home.parent != table || home.isPage() || m_outline.countIn(home.range) > 1)
                return false;
        }
        return true;
    }

    /// The outermost enclosure in which the passage can be placed directly beside diagram `m_to`.
    int destination() const {
        int host = m_outline.passageOf(m_to).enclosure;
        while (!m_nesting[host].isPage()) {
            const Enclosure& whole = m_nesting[m_nesting[host].kind == Kind::Cell ? m_nesting[host].parent : host];
            const int edge =
                isLater() ? m_outline.firstFrom(whole.range.end) - 1 : m_outline.firstFrom(whole.range.begin);
            if (edge != m_to || whole.isPage() || whole.range.contains(m_outline.markupOf(m_from)))
                break;
            host = whole.parent;
        }
        return host;
    }

    /// Whether two passages are adjacent and can be swapped without changing the white space between them.
    bool canSwapInPlace(TextRange source, TextRange target) const {
        const TextRange first = isLater() ? source : target;
        const TextRange second = isLater() ? target : source;
        const Gap gap = gapAfter(m_text, first.end);
        const auto isBare = [&](TextRange passage, int diagram) {
            const TextRange rest{m_outline.contextOf(diagram).wrapper.end, passage.end};
            return lineEnd(m_text, rest.begin) >= rest.end;
        };
        // Prose that ended up on a line with a third diagram would join that diagram's passage.
        const auto sharesLine = [&](TextRange stretch) { return m_outline.countIn(stretch) > 0; };
        const bool ownLines = gap.lineBreaks > 0 && !sharesLine({second.end, lineEnd(m_text, second.end)}) &&
                              !sharesLine({lineStart(m_text, first.begin), first.begin});
        return gap.reach == second.begin && m_outline.prefixOf(first) == m_outline.prefixOf(second) &&
               (ownLines || (isBare(source, m_from) && isBare(target, m_to)));
    }

    /// Swaps two passages and keeps the white space between them, so that moving back restores the text.
    Result<Patch> exchange(TextRange source, TextRange target) const {
        const TextRange first = isLater() ? source : target;
        const TextRange second = isLater() ? target : source;
        Splicer splicer(m_post, m_outline);
        for (const auto& [place, incoming] : {std::pair(first, second), std::pair(second, first)}) {
            std::vector<ExpectedDiagram> diagrams;
            for (int index = m_outline.firstFrom(incoming.begin); index < m_outline.firstFrom(incoming.end); ++index)
                diagrams.push_back(expectationOf(index));
            Splice splice =
                spliceAt(m_text, {place, m_outline.prefixOf(place)}, {textOf(incoming)}, std::move(diagrams));
            splice.replacedDiagram = m_outline.firstFrom(incoming.begin);
            splicer.add(std::move(splice));
        }
        return finish(splicer);
    }

    /// The enclosures that contain `enclosure` but not `other`, innermost first.
    std::vector<int> enclosuresNotShared(int enclosure, int other) const {
        std::vector<int> chain = m_nesting.withAncestors(enclosure);
        const std::vector<int> shared = m_nesting.withAncestors(other);
        std::erase_if(chain, [&](int index) { return std::find(shared.begin(), shared.end(), index) != shared.end(); });
        return chain;
    }

    bool mayBeCrossed(int index) const {
        const Kind kind = m_nesting[index].kind;
        return kind != Kind::Template && kind != Kind::Link && kind != Kind::Comment && !m_nesting[index].oneLine;
    }

    bool changesMeaning(int index) const {
        const Kind kind = m_nesting[index].kind;
        return kind == Kind::Quote || kind == Kind::Hidden || kind == Kind::Code;
    }

    /// The opening and closing tags of an enclosure, each with the white space between it and the content.
    std::pair<QString, QString> tagsOf(int index) const {
        const Enclosure& enclosure = m_nesting[index];
        if (enclosure.isQuotedLines())
            return {};
        return {textOf({enclosure.range.begin, gapAfter(m_text, enclosure.content.begin).reach}),
                textOf({gapBefore(m_text, enclosure.content.end).reach, enclosure.range.end})};
    }

    /// Wraps `text` in the tags of those `enclosures` that change its meaning.
    QString enclosedIn(const std::vector<int>& enclosures, QString text, bool onOwnLines,
                       const QString& newLine) const {
        for (const int index : enclosures) {
            const auto [opener, closer] = tagsOf(index);
            const QString padding = onOwnLines || needsOwnLines(text) ? newLine : QString();
            if (changesMeaning(index) && !opener.isEmpty())
                text = (isLineEnd(opener.back()) ? opener : opener + padding) + text +
                       (isLineEnd(closer.front()) ? closer : padding + closer);
        }
        return text;
    }

    Result<Patch> carry(const Passage& source, int host) const {
        const std::vector<int> left = enclosuresNotShared(source.enclosure, host);
        std::vector<int> entered = enclosuresNotShared(host, source.enclosure);
        const auto crossable = [&](int index) { return mayBeCrossed(index); };
        if (!std::all_of(left.begin(), left.end(), crossable))
            return failure(Tr::tr("Diagram %1 cannot leave the template, link or comment that it shares with another.")
                               .arg(m_from + 1));
        if (!std::all_of(entered.begin(), entered.end(), crossable))
            return failure(
                Tr::tr("That place is inside the template, link or comment that holds diagram %1.").arg(m_to + 1));

        InsertionPoint point =
            isLater() ? insertionPointAfter(m_outline, host, m_to) : insertionPointBefore(m_outline, host, m_to);
        const TextRange wrapper = m_outline.contextOf(m_from).wrapper;
        if (source.range != wrapper && m_nesting[host].kind != Kind::Cell)
            point.lineBreaks = 2;
        else if (lineEnd(m_text, wrapper.end) < source.range.end)
            point.lineBreaks = std::max(point.lineBreaks, 1);
        const QString newLine = lineEndNear(m_text, point.range.begin);
        // Bare markup is recognised only on lines of its own, so offer that as a second candidate.
        QStringList forms{enclosedIn(left, textOf(source.range), false, newLine),
                          enclosedIn(left, textOf(source.range), true, newLine)};

        // A tag before the header line would hide it, and the rest would parse as a diagram without a header.
        const auto linesOf = [](QStringView text, const Span& span) { return span.range.in(text).count(u'\n'); };
        if (const std::vector<Span> glued = scanAll(forms.constFirst());
            glued.size() == 1 && linesOf(forms.constFirst(), glued.front()) < linesOf(m_text, m_post.spans[m_from]))
            forms.removeFirst();

        // Split the enclosures around the target, up to the outermost that would change the passage's meaning.
        while (!entered.empty() && !changesMeaning(entered.back()))
            entered.pop_back();
        QString closers;
        QString openers;
        for (const int index : entered) {
            closers += tagsOf(index).second;
            openers.prepend(tagsOf(index).first);
            if (m_nesting[index].isQuotedLines())
                point.prefix.clear();
        }
        // An empty line of the quotation would not part it from the passage.
        if (const Gap after = gapAfter(m_text, point.range.end);
            closers.isEmpty() && !entered.empty() && after.lineBreaks > 0) {
            point.range.end = lineStart(m_text, after.reach);
            point.lineBreaks = 2;
        }
        forms.removeDuplicates();
        QStringList spaced;
        for (QString& form : forms) {
            if (point.prefix.isEmpty())
                form.prepend(m_outline.prefixOf(source.range));
            spaced += withLeadingSpace(m_text, point, form);
        }
        Splice insertion = spliceAt(m_text, point, spaced, {expectationOf(m_from)});
        if (!closers.isEmpty()) {
            const TextRange gap{gapBefore(m_text, point.range.begin).reach, gapAfter(m_text, point.range.end).reach};
            const QString emptyLine = newLine + barePrefix(point.prefix) + newLine + point.prefix;
            insertion.range = gap;
            insertion.candidates.clear();
            for (const QString& form : forms)
                insertion.candidates += closers + emptyLine + form + emptyLine + openers;
            // A neighbour that needs lines of its own cannot have a tag beside it.
            const QString lineBreak = newLine + point.prefix;
            for (const QString& candidate : QStringList(insertion.candidates))
                insertion.candidates << candidate + lineBreak << lineBreak + candidate
                                     << lineBreak + candidate + lineBreak;
        }
        insertion.replacedDiagram = m_from;

        Splicer splicer(m_post, m_outline);
        if (isLater())
            splicer.add(removalOf(m_outline, source.range));
        splicer.add(std::move(insertion));
        if (!isLater())
            splicer.add(removalOf(m_outline, source.range));
        return finish(splicer);
    }

    const Post& m_post;
    QStringView m_text;
    Outline m_outline;
    const Nesting& m_nesting;
    int m_from;
    int m_to;
};

} // namespace

Result<Patch> movePassage(const Post& post, int from, int to) {
    return from == to ? moveDiagram(post, from, to) : Move(post, from, to).passage();
}

Result<Patch> moveDiagram(const Post& post, int from, int to) {
    return Move(post, from, to).diagramAlone();
}

} // namespace boardmark
