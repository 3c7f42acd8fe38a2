#include "model/text/change_set.h"

#include <algorithm>

namespace boardmark {

ChangeSet::ChangeSet(Replacements replacements) : m_replacements(std::move(replacements)) {
    sortReplacements(m_replacements);
    for (const Replacement& replacement : m_replacements)
        m_growths.push_back(growthOf(m_growths.size()) + static_cast<int>(replacement.text.size()) -
                            replacement.range.length());
}

ChangeSet ChangeSet::combined(std::span<const ChangeSet> steps, QStringView result) {
    std::optional<TextRange> changed;
    int growth = 0;
    for (const ChangeSet& step : steps) {
        if (step.m_replacements.empty())
            continue;
        const TextRange own = step.newRange();
        changed = changed ? TextRange{std::min(own.begin, step.map(changed->begin, Bias::Before)),
                                      std::max(own.end, step.map(changed->end))}
                          : own;
        growth += step.m_growths.back();
    }
    return changed ? ChangeSet({{{changed->begin, changed->end - growth}, changed->in(result).toString()}})
                   : ChangeSet();
}

Replacements ChangeSet::inSequence() const {
    Replacements sequence = m_replacements;
    for (size_t index = 0; index < sequence.size(); ++index)
        sequence[index].range = sequence[index].range.shifted(growthOf(index));
    return sequence;
}

ChangeSet ChangeSet::inverted(QStringView before) const {
    Replacements undoing = inSequence();
    for (size_t index = 0; index < undoing.size(); ++index) {
        const int begin = undoing[index].range.begin;
        undoing[index] = {{begin, begin + static_cast<int>(undoing[index].text.size())},
                          m_replacements[index].range.in(before).toString()};
    }
    return ChangeSet(std::move(undoing));
}

TextRange ChangeSet::oldRange() const {
    return m_replacements.empty() ? TextRange()
                                  : TextRange{m_replacements.front().range.begin, m_replacements.back().range.end};
}

TextRange ChangeSet::newRange() const {
    return {oldRange().begin, oldRange().end + growthOf(m_growths.size())};
}

int ChangeSet::map(int position, Bias bias) const {
    const auto next = std::ranges::partition_point(m_replacements, [&](const Replacement& replacement) {
        const TextRange range = replacement.range;
        return range.end < position || (range.end == position && (!range.empty() || bias == Bias::After));
    });
    const int growth = growthOf(next - m_replacements.begin());
    if (next == m_replacements.end() || position <= next->range.begin)
        return position + growth;
    return next->range.begin + growth + (bias == Bias::After ? static_cast<int>(next->text.size()) : 0);
}

TextRange ChangeSet::map(TextRange range) const {
    const int begin = map(range.begin, Bias::After);
    return {begin, std::max(begin, map(range.end, Bias::Before))};
}

bool ChangeSet::keeps(TextRange range) const {
    const auto next = std::ranges::partition_point(
        m_replacements, [&](const Replacement& replacement) { return replacement.range.end <= range.begin; });
    return next == m_replacements.end() || next->range.begin >= range.end;
}

} // namespace boardmark
