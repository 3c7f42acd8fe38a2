#include "views/text/soft_breaks.h"

#include "model/text/change_set.h"

#include <algorithm>

namespace boardmark {

std::vector<int> SoftBreaks::breakLongLines(QStringView source, TextRange range) {
    // No paragraph of prose is that long.
    constexpr int longestLine = 10'000;
    constexpr int pieceLength = 1000;
    const auto before = m_positions.begin() + countBefore(range.begin);
    const int floor = before == m_positions.begin() ? 0 : *(before - 1) + 1;
    const auto after = m_positions.begin() + countBefore(range.end);
    const QStringView text = after == m_positions.end() ? source : source.first(*after);
    std::vector<int> added;
    for (int begin = floor + static_cast<int>(TextRange{floor, range.begin}.in(text).lastIndexOf(u'\n')) + 1;
         begin <= range.end;) {
        const qsizetype found = text.indexOf(u'\n', begin);
        const auto end = static_cast<int>(found < 0 ? text.size() : found);
        for (qsizetype at = begin;
             end - begin > longestLine && (at = text.first(end).indexOf(u' ', at + pieceLength)) >= 0;)
            added.push_back(static_cast<int>(at));
        begin = end + 1;
    }
    m_positions.insert(before, added.begin(), added.end());
    return added;
}

void SoftBreaks::adjustTo(const Replacement& replacement) {
    const auto later = m_positions.erase(m_positions.begin() + countBefore(replacement.range.begin),
                                         m_positions.begin() + countBefore(replacement.range.end));
    const ChangeSet changes({replacement});
    std::for_each(later, m_positions.end(), [&](int& place) { place = changes.map(place); });
}

int SoftBreaks::countBefore(int position) const {
    return static_cast<int>(std::lower_bound(m_positions.begin(), m_positions.end(), position) - m_positions.begin());
}

QString SoftBreaks::appliedTo(QString text, int begin) const {
    for (auto place = m_positions.begin() + countBefore(begin);
         place != m_positions.end() && *place - begin < text.size(); ++place)
        text[*place - begin] = u'\n';
    return text;
}

} // namespace boardmark
