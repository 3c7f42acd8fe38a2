#include "parsers/editing/spacing.h"

#include "model/post/lines.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <array>

namespace boardmark {
namespace {

/// Two empty lines end any markup.
constexpr int mostLineBreaks = 3;

/// The white space on both sides of an insertion, and how to extend it to a given number of line breaks.
class Margins {
public:
    Margins(QStringView text, const InsertionPoint& point)
        : m_text(text), m_point(point), m_newLine(lineEndNear(text, point.range.begin)),
          m_before(gapBefore(text, point.range.begin)), m_after(gapAfter(text, point.range.end)) {}

    /// The range to replace, including adjacent blanks, which a new line break makes unnecessary.
    TextRange range() const {
        return {m_before.lineBreaks == 0 && m_before.reach > 0 ? m_before.reach : m_point.range.begin,
                m_after.lineBreaks == 0 && !atEnd() ? m_after.reach : m_point.range.end};
    }

    QString before(int lineBreaks) const {
        QString blanks = TextRange{range().begin, m_point.range.begin}.in(m_text).toString();
        const int missing = m_before.reach == 0 ? 0 : lineBreaks - m_before.lineBreaks;
        if (missing <= 0)
            return blanks;
        // Trailing blanks can be significant, so a new paragraph leaves them in place.
        return (m_after.lineBreaks > 0 || atEnd() ? blanks : QString()) + emptyLines(missing - 1) + m_newLine +
               m_point.prefix;
    }

    QString after(int lineBreaks) const {
        lineBreaks -= m_point.endsSpoiler ? 1 : 0;
        const int missing = (atEnd() ? std::min(m_point.lineBreaks, 1) : lineBreaks) - m_after.lineBreaks;
        if (missing <= 0)
            return TextRange{m_point.range.end, range().end}.in(m_text).toString();
        if (atEnd())
            return m_newLine;
        return m_after.lineBreaks > 0 ? emptyLines(missing) : emptyLines(missing - 1) + m_newLine + m_point.prefix;
    }

private:
    bool atEnd() const { return m_after.reach == m_text.size(); }
    QString emptyLines(int count) const { return QString(m_newLine + barePrefix(m_point.prefix)).repeated(count); }

    QStringView m_text;
    const InsertionPoint& m_point;
    QString m_newLine;
    Gap m_before;
    Gap m_after;
};

/// The line at `start`, with its line end, if it has nothing but indentation and quoting.
std::optional<TextRange> emptyLineAt(QStringView text, int start) {
    const int end = prefixFrom(text, start).end;
    return end < text.size() && isLineEnd(text[end]) ? std::optional(TextRange{start, pastLineEnd(text, end)})
                                                     : std::nullopt;
}

/// Markdown's fences and links mean nothing between the tag of a block and the next empty line.
bool wouldBeRawHtml(QStringView text, int at, QStringView markup) {
    static const Pattern tag(QStringLiteral(R"((?i)</?(?:blockquote|center|details|div|p|summary)\b[^<>]*>\z)"));
    constexpr int longestTag = 200;
    const bool isMarkdown = markup.startsWith(u"```") || markup.startsWith(u"~~~") ||
                            (markup.startsWith(u'[') && markup.endsWith(u')') && markup.contains(u"]("));
    return isMarkdown && tag.match(text.first(gapBefore(text, at).reach).right(longestTag).toString()).hasMatch();
}

Splice removalOfLines(QStringView text, TextRange prefix, int end) {
    const int last = lineEnd(text, end);
    TextRange lines{prefix.begin, pastLineEnd(text, last)};
    const bool isFirst = lines.begin == 0;
    const bool isLast = lines.end == text.size();
    const std::optional<TextRange> abovePrefix =
        isFirst ? std::nullopt : prefixBefore(text, beforeLineEnd(text, lines.begin));
    const std::optional<TextRange> below = emptyLineAt(text, lines.end);
    const QString bare = barePrefix(prefix.in(text).toString());
    const auto isOwn = [&](TextRange line) { return line.in(text).trimmed() == QStringView(bare).trimmed(); };

    // The empty line that stays must go on parting two quotations.
    const bool startsQuotation = below && below->in(text).count(u'>') > bare.count(u'>');

    if (abovePrefix && (isLast || (below && isOwn(*abovePrefix) && !startsQuotation)))
        lines.begin = abovePrefix->begin;
    else if (below && (isFirst || abovePrefix))
        lines.end = below->end;
    if (last == text.size())
        return {{beforeLineEnd(text, lines.begin), lines.end}, {QString()}};
    const QString emptyLine = bare + lineEndNear(text, prefix.begin);
    return {lines, {QString(), emptyLine, emptyLine + emptyLine}};
}

} // namespace

bool needsOwnLines(QStringView markup) {
    const QStringView lastLine =
        markup.sliced(prefixFrom(markup, lineStart(markup, static_cast<int>(markup.size()))).end);
    const std::array signs{u"```", u"~~~", u"#+", u"{|", u"|}", u">"};
    return std::any_of(signs.begin(), signs.end(), [&](QStringView sign) {
        return markup.trimmed().startsWith(sign) || (lastLine.startsWith(sign) && !lastLine.startsWith(u"|}}"));
    });
}

QString withLeadingSpace(QStringView text, const InsertionPoint& point, const QString& markup) {
    const int at = point.range.begin;
    return point.lineBreaks == 0 && at > 0 && text[at - 1] != u'}' && !needsOwnLines(markup) ? u' ' + markup : markup;
}

Splice spliceAt(QStringView text, const InsertionPoint& point, const QStringList& forms,
                std::vector<ExpectedDiagram> diagrams) {
    const Margins margins(text, point);
    Splice splice{margins.range(), {}, std::move(diagrams)};

    for (int most = point.lineBreaks; most <= mostLineBreaks; ++most) {
        for (const QString& form : forms) {
            const int least = wouldBeRawHtml(text, point.range.begin, form) ? 2 : 0;
            for (int other = std::max(point.lineBreaks, needsOwnLines(form) ? 1 : 0); other <= most; ++other) {
                splice.candidates += margins.before(std::max(most, least)) + form + margins.after(other);
                splice.candidates += margins.before(std::max(other, least)) + form + margins.after(most);
            }
        }
    }
    splice.candidates.removeDuplicates();
    return splice;
}

QStringList formsOf(const QString& markup, const Format& format, const QString& prefix, const QString& newLine) {
    QStringList forms{prefixed(markup, prefix, newLine)};
    if (!needsOwnLines(markup))
        forms += format.inlineForm(markup);
    return forms;
}

Splice substitution(QStringView text, const DiagramContext& context, TextRange range, const QString& markup,
                    std::vector<ExpectedDiagram> diagrams) {
    const QStringList forms = formsOf(markup, *diagrams.front().format, context.prefix, lineEndNear(text, range.begin));
    if (!context.oneLine)
        return spliceAt(text, {range, context.prefix}, forms, std::move(diagrams));
    Splice splice{range, forms, std::move(diagrams)};
    splice.candidates.removeIf(
        [](const QString& form) { return form.contains(u'|') || std::any_of(form.begin(), form.end(), isLineEnd); });
    return splice;
}

Splice removalOf(const Outline& outline, TextRange range) {
    const QStringView text = outline.text();
    // Leave no new white space between a tag and its content.
    if (const Enclosure& outer = outline.nesting()[outline.nesting().innermost(range)];
        outer.range.begin < outer.content.begin && outer.content.end < outer.range.end) {
        if (range.begin == outer.content.begin)
            range.end = std::min(gapAfter(text, range.end).reach, outer.content.end);
        else if (range.end == outer.content.end)
            range.begin = std::max(gapBefore(text, range.begin).reach, outer.content.begin);
    }
    const std::optional<TextRange> prefix = prefixBefore(text, range.begin);
    if (prefix && endsLine(text, range.end))
        return removalOfLines(text, *prefix, range.end);

    const bool blankBefore = prefix || isBlank(text[range.begin - 1]);
    const Gap after = gapAfter(text, range.end);
    if (!prefix && (endsLine(text, range.end) || QStringView(u".,;:!?)").contains(text[range.end])))
        range.begin = gapBefore(text, range.begin).reach;
    else if (blankBefore)
        range.end = after.reach;
    const QString newLine = lineEndNear(text, range.begin);
    // Do not join the words on either side of the diagram.
    const auto isWordAt = [&](int at) { return at >= 0 && at < text.size() && text[at].isLetterOrNumber(); };
    const QString joint = isWordAt(range.begin - 1) && isWordAt(range.end) ? QStringLiteral(" ") : QString();
    return {range, {joint, QStringLiteral(" "), newLine, newLine.repeated(2), newLine.repeated(3)}};
}

} // namespace boardmark
