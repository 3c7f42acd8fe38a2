#include "parsers/api/quoting.h"

#include "model/post/lines.h"
#include "parsers/api/format.h"

#include <algorithm>

namespace boardmark::prose {

Unquoted::Unquoted(QStringView source) : m_source(source) {
    std::vector<TextRange> prefixes;
    qsizetype depth = std::numeric_limits<qsizetype>::max();
    for (int end = lineEnd(source, 0); end < source.size(); end = lineEnd(source, prefixes.back().end)) {
        prefixes.push_back(prefixFrom(source, pastLineEnd(source, end)));
        depth = std::min(depth, prefixes.back().in(source).count(u'>'));
        if (depth == 0)
            return;
    }
    int copied = 0;
    for (TextRange prefix : prefixes) {
        int end = prefix.begin;
        for (qsizetype marks = 0; marks < depth; ++end)
            marks += source[end] == u'>' ? 1 : 0;
        prefix.end = end < prefix.end && isBlank(source[end]) ? end + 1 : end;
        if (prefix.length() > m_prefix.size())
            m_prefix = prefix.in(source).toString();
        m_text += TextRange{std::exchange(copied, prefix.end), prefix.begin}.in(source);
        m_cuts.push_back({static_cast<int>(m_text.size()), copied - static_cast<int>(m_text.size())});
    }
    if (wasQuoted())
        m_text += source.sliced(copied);
}

TextRange Unquoted::inSource(TextRange range) const {
    const auto placeOf = [&](int at) {
        const auto later = std::partition_point(m_cuts.begin(), m_cuts.end(), [&](Cut cut) { return cut.at <= at; });
        return later == m_cuts.begin() ? at : at + later[-1].total;
    };
    return {placeOf(range.begin), placeOf(range.end)};
}

Replacements Unquoted::inSource(Replacements replacements) const {
    if (!wasQuoted())
        return replacements;
    for (Replacement& replacement : replacements) {
        replacement.range = inSource(replacement.range);
        const bool endsWithBreak = !replacement.text.isEmpty() && isLineEnd(replacement.text.back());
        replacement.text = prefixed(replacement.text, m_prefix, lineEndOf(m_source));
        if (endsWithBreak)
            replacement.text += QStringView(m_prefix).sliced(barePrefix(m_prefix).size());
    }
    return replacements;
}

Parsed Unquoted::inSource(Parsed parsed) const {
    if (!wasQuoted())
        return parsed;
    for (TextRange& cell : parsed.cells)
        cell = inSource(cell);
    for (TextRange& caption : parsed.captions)
        caption = inSource(caption);
    for (Problem& problem : parsed.problems) {
        problem.range = inSource(problem.range);
        if (problem.fix)
            problem.fix->replacements = inSource(problem.fix->replacements);
    }
    if (parsed.explicitPositionEdit)
        parsed.explicitPositionEdit = inSource(*parsed.explicitPositionEdit);
    return parsed;
}

} // namespace boardmark::prose
