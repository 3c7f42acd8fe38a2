#include "app/editor/arranging.h"

#include "parsers/registry.h"

namespace boardmark {
namespace {

bool startsLine(QStringView text, int at) {
    return at == 0 || isLineEnd(text[at - 1]);
}

bool endsLine(QStringView text, int at) {
    return at == text.size() || isLineEnd(text[at]);
}

/// Past the end of the forum quotation that `at` is in, unless more diagrams are quoted: an answer is not part of it.
int pastQuotation(QStringView text, int at) {
    constexpr QStringView closing = u"[/quote]";
    const qsizetype distance = text.sliced(at).indexOf(closing, 0, Qt::CaseInsensitive);
    const QStringView between = text.sliced(at, std::max<qsizetype>(distance, 0));
    const bool quoted = distance >= 0 && !between.contains(u"[quote", Qt::CaseInsensitive) && scanAll(between).empty();
    return quoted ? at + static_cast<int>(distance + closing.size()) : at;
}

} // namespace

Replacement insertionAfter(QStringView text, const std::optional<Span>& after, const QString& markup) {
    const int at = after ? pastQuotation(text, after->range.end) : static_cast<int>(text.size());
    // Within a bare diagram that has empty lines of its own, one more would not end it.
    const bool spaced = after && after->range.in(text).contains(u"\n\n$$");
    const QString before = QString(at == 0 ? 0 : startsLine(text, at) ? 1 : spaced ? 3 : 2, u'\n');
    return {{at, at}, before + markup + (at < text.size() && endsLine(text, at) ? "" : "\n")};
}

Replacement removalOf(QStringView text, const Span& span) {
    TextRange range = span.range;
    if (!startsLine(text, range.begin) || !endsLine(text, range.end))
        return {range, {}};
    if (text.first(range.begin).endsWith(u"\n\n"))
        range.begin -= 2;
    else if (text.sliced(range.end).startsWith(u'\n'))
        range.end += text.sliced(range.end).startsWith(u"\n\n") && range.begin == 0 ? 2 : 1;
    return {range, {}};
}

Replacement substitutionOf(QStringView text, const Span& span, const QString& markup, const Format& format) {
    if (&format == span.format)
        return {span.range, markup};
    return {span.range,
            (startsLine(text, span.range.begin) ? "" : "\n") + markup + (endsLine(text, span.range.end) ? "" : "\n")};
}

Replacements reordering(QStringView text, const std::vector<Span>& spans, int from, int to) {
    Replacements replacements;
    const int step = to > from ? 1 : -1;
    for (int place = from; from != to && place != to + step; place += step) {
        const Span& incoming = spans[place == to ? from : place + step];
        replacements.push_back(
            substitutionOf(text, spans[place], incoming.range.in(text).toString(), *incoming.format));
    }
    return replacements;
}

} // namespace boardmark
