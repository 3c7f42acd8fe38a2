#include "parsers/editing/splicer.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark {
namespace {

/// How many characters on either side are parsed with a splice, to check that it does not merge with its neighbours.
constexpr int context = 2000;

/// A span without the indentation, quoting and blanks that bare markup includes.
TextRange coreOf(QStringView text, TextRange span) {
    return trimmed(text, {std::min(prefixFrom(text, span.begin).end, span.end), span.end});
}

/// For each enclosure, a hash of its kind and those of its ancestors.
std::vector<size_t> signaturesOf(const Nesting& nesting) {
    using Kind = Enclosure::Kind;
    std::vector<int> cells(nesting.enclosures.size());
    for (const Enclosure& enclosure : nesting.enclosures) {
        if (enclosure.kind == Kind::Cell)
            ++cells[enclosure.parent];
    }
    std::vector<size_t> signatures{0};
    for (size_t index = 1; index < nesting.enclosures.size(); ++index) {
        const Enclosure& enclosure = nesting.enclosures[index];
        const size_t outer = signatures[enclosure.parent];
        // HTML allows paragraphs and the like to stay unclosed, so how they pair up is irrelevant.
        const bool counts = enclosure.kind != Kind::Group && enclosure.kind != Kind::Cell;
        signatures.push_back(counts ? qHashMulti(outer, static_cast<int>(enclosure.kind), cells[index]) : outer);
    }
    return signatures;
}

/// The kinds of the enclosures around a diagram, without those that only affect layout.
std::vector<Enclosure::Kind> enclosingKinds(const Outline& outline, int diagram) {
    using Kind = Enclosure::Kind;
    std::vector<Kind> kinds;
    for (const int index : outline.nesting().withAncestors(outline.nesting().innermost(outline.markupOf(diagram))))
        kinds.push_back(outline.nesting()[index].kind);
    std::erase_if(kinds, [](Kind kind) { return kind == Kind::Group || kind == Kind::Table || kind == Kind::Cell; });
    return kinds;
}

} // namespace

Outline outlineOf(const Post& post, const SyntaxTree& tree) {
    std::vector<TextRange> diagrams;
    diagrams.reserve(post.spans.size());
    for (int index = 0; index < post.count(); ++index)
        diagrams.push_back(markupRangeOf(post, index));
    return {post.text, std::move(diagrams), Nesting(tree)};
}

Outline outlineOf(const Post& post) {
    return outlineOf(post, treeOf(post));
}

void Splicer::keepUpTo(int position) {
    if (!m_started) {
        const auto nearby = std::partition_point(m_post.spans.begin(), m_post.spans.end(),
                                                 [&](const Span& span) { return span.range.end < position - context; });
        m_nextSpan = m_skippedDiagrams = static_cast<int>(nearby - m_post.spans.begin());
    }
    const int shift = builtEnd() - m_taken;
    for (; m_nextSpan < m_post.count(); ++m_nextSpan) {
        const Span& span = m_post.spans[m_nextSpan];
        const TextRange core = coreOf(m_post.text, span.range);
        if (core.begin >= position)
            break;
        if (core.begin >= m_taken)
            m_expected.push_back({core.shifted(shift), {span.format}, true, true, span.formatInContext});
    }
    const TextRange kept{m_taken, position};
    m_kept.push_back({kept, kept.shifted(shift)});
    // Copy only the neighbourhood of the edit, since the text may be long.
    if (!std::exchange(m_started, true)) {
        m_base = std::max(position - context, 0);
        if (!m_expected.empty() && m_expected.back().range.end > m_base)
            m_base = m_post.spans[m_nextSpan - 1].range.begin;
        m_taken = m_base;
    }
    m_built += TextRange{std::exchange(m_taken, position), position}.in(m_post.text);
}

/// New markup must have the same extent in context as it has alone, or part of it has become prose.
std::vector<Splicer::ExpectedSpan> Splicer::expectedIn(const Splice& splice, const QString& candidate) const {
    const TextRange whole{0, static_cast<int>(candidate.size())};
    // Steps within one diagram need no scan: all of the result is that diagram.
    const std::vector<Span> alone = !splice.steps                 ? scanAll(candidate)
                                    : splice.diagrams.size() == 1 ? std::vector{Span{whole}}
                                                                  : std::vector<Span>();

    const bool exact = alone.size() == splice.diagrams.size();
    std::vector<ExpectedSpan> expected;
    for (size_t index = 0; index < splice.diagrams.size(); ++index) {
        const TextRange range = exact ? coreOf(candidate, alone[index].range) : whole;
        expected.push_back({range.shifted(builtEnd()), splice.diagrams[index], exact});
    }
    return expected;
}

void Splicer::add(Splice splice) {
    // Two removals may both claim the same empty lines.
    splice.range = {std::max(splice.range.begin, m_taken), std::max(splice.range.end, m_taken)};
    keepUpTo(splice.range.begin);
    const auto fitting = std::find_if(splice.candidates.cbegin(), splice.candidates.cend(),
                                      [&](const QString& candidate) { return readsBackNearby(splice, candidate); });
    m_needsFullCheck = m_needsFullCheck || fitting == splice.candidates.cend();
    const QString& candidate = fitting == splice.candidates.cend() ? splice.candidates.constFirst() : *fitting;

    Replacements& replacements = m_patch.m_replacements;
    if (splice.steps)
        replacements.insert(replacements.end(), splice.steps->begin(), splice.steps->end());
    else
        replaceMinimally(replacements, m_post.text, splice.range, candidate);
    if (splice.replacedDiagram)
        m_replacedDiagrams.emplace_back(*splice.replacedDiagram, diagramCount());
    for (ExpectedSpan& expected : expectedIn(splice, candidate)) {
        m_patch.changedDiagrams.push_back(diagramCount());
        m_expected.push_back(std::move(expected));
    }
    m_built += candidate;
    m_taken = splice.range.end;
}

void Splicer::addLosses(int diagram, const QStringList& losses) {
    for (const QString& loss : losses)
        m_patch.losses.push_back({m_post.spans[diagram].range, Severity::Warning, loss});
}

bool Splicer::matches(QStringView text, const Span& found, const ExpectedSpan& expected, int offset) {
    const TextRange core = coreOf(text, found.range).shifted(offset);
    const ExpectedDiagram& expectation = expected.expectation;
    // A FEN in a sentence is the same diagram when it comes to have a line of its own.
    if (expected.kept)
        return core == expected.range && found.format->id() == expectation.format->id();
    return (expected.exact ? core == expected.range : expected.range.contains(core)) &&
           (found.format->id() == expectation.format->id() ||
            found.format->idOf(found.range.in(text)) == expectation.format->id()) &&
           (!expectation.diagram || found.reader().parse(found.range.in(text)).diagram == *expectation.diagram);
}

bool Splicer::readsBackNearby(const Splice& splice, const QString& candidate) const {
    int begin = std::max(builtEnd() - context, m_base);
    std::vector<ExpectedSpan> expected;
    if (!m_expected.empty() && m_expected.back().range.end > begin) {
        const TextRange previous = m_expected.back().range;
        const auto sharing = std::find_if(m_expected.rbegin(), m_expected.rend(),
                                          [&](const ExpectedSpan& other) { return other.range != previous; });
        expected.assign(sharing.base(), m_expected.end());
        begin = m_base + prefixBefore(m_built, previous.begin - m_base).value_or(previous.shifted(-m_base)).begin;
    }
    const int length = static_cast<int>(candidate.size());
    const std::vector<ExpectedSpan> added = expectedIn(splice, candidate);
    expected.insert(expected.end(), added.begin(), added.end());

    int end = std::min(splice.range.end + context, static_cast<int>(m_post.text.size()));
    auto next = std::find_if(m_post.spans.begin() + m_nextSpan, m_post.spans.end(), [&](const Span& span) {
        return coreOf(m_post.text, span.range).begin >= splice.range.end;
    });
    // The next diagram, and the others on its line, which a "%" would make a comment in LaTeX.
    const int horizon = end;
    for (int reach = horizon; next != m_post.spans.end() && next->range.begin < reach; ++next) {
        end = next->range.end;
        reach = end < horizon ? lineEnd(m_post.text.first(horizon), end) : end;
        const int shift = builtEnd() + length - splice.range.end;
        expected.push_back({coreOf(m_post.text, next->range).shifted(shift), {next->format}, true, true});
    }

    const QString text =
        m_built.sliced(begin - m_base).append(candidate).append(TextRange{splice.range.end, end}.in(m_post.text));
    std::vector<Span> found = scanAll(text);
    if (found.size() > expected.size())
        found = uncommentedSpans({text, found, &dialectOf(m_post)});
    return std::equal(found.begin(), found.end(), expected.begin(), expected.end(),
                      [&](const Span& span, const ExpectedSpan& wanted) { return matches(text, span, wanted, begin); });
}

Result<Patch> Splicer::finish() {
    if (m_patch.m_replacements.empty() || (m_check == Check::Nearby && !m_needsFullCheck))
        return std::move(m_patch);
    keepUpTo(static_cast<int>(m_post.text.size()));
    std::vector<ExpectedSpan> earlier;
    for (const Span& span : m_post.spans.first(std::exchange(m_skippedDiagrams, 0)))
        earlier.push_back({coreOf(m_post.text, span.range), {span.format}, true, true, span.formatInContext});
    m_expected.insert(m_expected.begin(), earlier.begin(), earlier.end());
    const QString text = m_built.prepend(m_post.text.first(m_base));
    const Dialect& dialect = dialectOf(m_post);
    const std::vector<Span> spans = findDiagrams(text, dialect);
    const Post result{text, spans, &dialect};
    return checkDiagrams(result).and_then([&] { return m_outline ? checkNesting(result) : Result<>(); }).map([&] {
        return std::move(m_patch);
    });
}

Result<> Splicer::checkDiagrams(const Post& result) const {
    size_t next = 0;
    std::optional<int> revealed;
    for (const Span& span : result.spans) {
        // Editing a position may change later boards that show the same game, but moving or removing it must not.
        const auto keepsContext = [&](const ExpectedSpan& expected) {
            const Span old{span.range, span.format, expected.formatInContext};
            const QStringView source = span.range.in(result.text);
            return !m_outline || !expected.kept || span == old ||
                   span.reader().parse(source).diagram == old.reader().parse(source).diagram;
        };
        if (next < m_expected.size() && matches(result.text, span, m_expected[next], 0) &&
            keepsContext(m_expected[next]))
            ++next;
        else
            revealed = revealed.value_or(span.range.begin);
    }
    if (next < m_expected.size() && m_expected[next].kept)
        return failure(
            Tr::tr("This change would disturb the diagram in line %1.").arg(oldLineOf(m_expected[next].range.begin)));
    if (next < m_expected.size())
        return failure(
            Tr::tr("This change cannot be written here: the resulting text would show a different diagram."));
    if (revealed && m_check != Check::AllowNewDiagrams)
        return failure(Tr::tr("This change would turn the text in line %1 into a diagram.").arg(oldLineOf(*revealed)));
    return {};
}

Result<> Splicer::checkNesting(const Post& result) const {
    const Outline outline = outlineOf(result);
    const Nesting& before = m_outline->nesting();
    const Nesting& after = outline.nesting();
    const std::vector<size_t> signaturesBefore = signaturesOf(before);
    const std::vector<size_t> signaturesAfter = signaturesOf(after);
    const auto disturbed = [&](int position) {
        return failure(Tr::tr("This change would break the quotation, link, template, table or heading in line %1.")
                           .arg(LineColumnFinder(m_post.text).placeOf(position).line));
    };

    // Broken or new markup shows at the start of an enclosure or diagram, or at the edge of a splice.
    for (const Kept& kept : m_kept) {
        const int shift = kept.after.begin - kept.before.begin;
        const TextRange words{gapAfter(m_post.text, kept.before.begin).reach,
                              gapBefore(m_post.text, kept.before.end).reach};
        std::vector<int> places{words.begin, words.end - 1};
        const auto addStarts = [&](const Nesting& nesting, int offset) {
            auto enclosure =
                std::partition_point(nesting.enclosures.begin(), nesting.enclosures.end(),
                                     [&](const Enclosure& e) { return e.range.begin + offset < words.begin; });
            for (; enclosure != nesting.enclosures.end() && enclosure->range.begin + offset < words.end; ++enclosure)
                places.push_back(
                    gapAfter(m_post.text, prefixFrom(m_post.text, enclosure->range.begin + offset).end).reach);
        };
        addStarts(before, 0);
        addStarts(after, -shift);
        for (const int at : places) {
            const TextRange character{at, at + 1};
            if (!words.contains(character))
                continue;
            if (signaturesBefore[before.innermost(character)] !=
                signaturesAfter[after.innermost(character.shifted(shift))])
                return disturbed(at);
        }
        for (auto heading = before.firstHeadingFrom(kept.before.begin);
             heading != before.headings.end() && heading->end <= kept.before.end; ++heading) {
            const auto found = after.firstHeadingFrom(heading->begin + shift);
            if (found == after.headings.end() || *found != heading->shifted(shift))
                return disturbed(heading->begin);
        }
    }
    for (const auto& [old, successor] : m_replacedDiagrams) {
        if (enclosingKinds(*m_outline, old) != enclosingKinds(outline, successor))
            return disturbed(m_outline->markupOf(old).begin);
    }
    return {};
}

/// The line in the old text that is nearest to a place in the new one.
int Splicer::oldLineOf(int position) const {
    const auto kept =
        std::find_if(m_kept.begin(), m_kept.end() - 1, [&](const Kept& k) { return position < k.after.end; });
    return LineColumnFinder(m_post.text).placeOf(kept->before.begin + std::max(position - kept->after.begin, 0)).line;
}

} // namespace boardmark
