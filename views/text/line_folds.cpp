#include "views/text/line_folds.h"

#include <algorithm>

namespace boardmark {

std::vector<int> LineFolds::fold(QStringView source, TextRange range) {
    // No paragraph of prose is that long.
    constexpr int longestLine = 10'000;
    constexpr int pieceLength = 1000;
    const auto before = m_places.begin() + countBefore(range.begin);
    const int floor = before == m_places.begin() ? 0 : *(before - 1) + 1;
    const auto after = m_places.begin() + countBefore(range.end);
    const QStringView text = after == m_places.end() ? source : source.first(*after);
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
    m_places.insert(before, added.begin(), added.end());
    return added;
}

void LineFolds::follow(const Replacement& replacement) {
    const auto later = m_places.erase(m_places.begin() + countBefore(replacement.range.begin),
                                      m_places.begin() + countBefore(replacement.range.end));
    std::for_each(later, m_places.end(),
                  [&](int& place) { place += static_cast<int>(replacement.text.size()) - replacement.range.length(); });
}

int LineFolds::countBefore(int position) const {
    return static_cast<int>(std::lower_bound(m_places.begin(), m_places.end(), position) - m_places.begin());
}

QString LineFolds::appliedTo(QString text, int begin) const {
    for (auto place = m_places.begin() + countBefore(begin); place != m_places.end() && *place - begin < text.size();
         ++place)
        text[*place - begin] = u'\n';
    return text;
}

} // namespace boardmark
