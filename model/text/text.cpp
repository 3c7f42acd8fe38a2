#include "model/text/text.h"
#include "model/text/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>

namespace boardmark {

TextRange rangeOf(const QRegularExpressionMatch& match, int group) {
    return {static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedEnd(group))};
}

void sortReplacements(Replacements& replacements) {
    std::stable_sort(replacements.begin(), replacements.end(), [](const Replacement& a, const Replacement& b) {
        return std::pair(a.range.begin, a.range.end) < std::pair(b.range.begin, b.range.end);
    });
}

Replacements shifted(Replacements replacements, int by) {
    for (Replacement& replacement : replacements)
        replacement.range = replacement.range.shifted(by);
    return replacements;
}

QString applied(QStringView text, Replacements replacements) {
    sortReplacements(replacements);
    QString result;
    result.reserve(text.size());
    int copied = 0;
    for (const Replacement& replacement : replacements) {
        if (replacement.range.begin > copied)
            result += TextRange{copied, replacement.range.begin}.in(text);
        result += replacement.text;
        copied = std::max(copied, replacement.range.end);
    }
    result += text.sliced(copied);
    return result;
}

void replaceMinimally(Replacements& replacements, QStringView source, TextRange range, QStringView wanted) {
    const QStringView old = range.in(source);
    if (old == wanted)
        return;
    const int shorter = static_cast<int>(std::min(old.size(), wanted.size()));
    int prefix = 0;
    while (prefix < shorter && old[prefix] == wanted[prefix])
        ++prefix;
    if (prefix > 0 && old[prefix - 1].isHighSurrogate())
        --prefix;
    int suffix = 0;
    while (suffix < shorter - prefix && old[old.size() - 1 - suffix] == wanted[wanted.size() - 1 - suffix])
        ++suffix;
    if (suffix > 0 && old[old.size() - suffix].isLowSurrogate())
        --suffix;
    replacements.push_back({{range.begin + prefix, range.end - suffix},
                            wanted.sliced(prefix, wanted.size() - prefix - suffix).toString()});
}

TextRange trimmed(QStringView source, TextRange range) {
    while (range.end > range.begin && source[range.end - 1].isSpace())
        --range.end;
    while (range.begin < range.end && source[range.begin].isSpace())
        ++range.begin;
    return range;
}

QString lineEndOf(QStringView text) {
    const auto* found = std::ranges::find_if(text, isLineEnd);
    if (found == text.end() || *found == u'\n')
        return QStringLiteral("\n");
    return found + 1 != text.end() && found[1] == u'\n' ? QStringLiteral("\r\n") : QStringLiteral("\r");
}

std::optional<QString> uniformLineEnd(const QString& text) {
    if (!text.contains(u'\r'))
        return QStringLiteral("\n");
    const qsizetype returns = text.count(u'\r');
    const qsizetype feeds = text.count(u'\n');
    if (feeds == 0)
        return QStringLiteral("\r");
    const QString both = QStringLiteral("\r\n");
    return returns == feeds && text.count(both) == feeds ? std::optional(both) : std::nullopt;
}

QString withLineFeeds(QString text) {
    if (!text.contains(u'\r'))
        return text;
    // QString::replace takes quadratic time when the text shrinks.
    return text.split(QStringLiteral("\r\n")).join(u'\n').replace(u'\r', u'\n');
}

LineColumn LineColumnFinder::placeOf(int position) {
    position = std::min(position, static_cast<int>(m_text.size()));
    for (; m_position > position; --m_position) {
        const QChar passed = m_text[m_position - 1];
        if (isLineEnd(passed)) {
            *this = LineColumnFinder(m_text);
            break;
        }
        m_place.column -= passed.isLowSurrogate() ? 0 : 1;
    }
    for (; m_position < position; ++m_position) {
        const QChar character = m_text[m_position];
        if (character == u'\r' && m_text.sliced(m_position + 1).startsWith(u'\n'))
            continue;
        if (isLineEnd(character))
            m_place = {m_place.line + 1, 1};
        else if (!character.isLowSurrogate())
            ++m_place.column;
    }
    return m_place;
}

Fix Fix::write(TextRange range, const QString& text) {
    return {Tr::tr("Write “%1”").arg(text.trimmed()), {{range, text}}};
}

Problem warningWithFix(const QString& message, TextRange range, const QString& text) {
    return {range, Severity::Warning, message, Fix::write(range, text)};
}

Problem missingCloser(TextRange range, const QString& closer, int at) {
    return {range, Severity::Warning, Tr::tr("The closing “%1” is missing.").arg(closer),
            Fix{Tr::tr("Add “%1”").arg(closer), {{{at, at}, closer}}}};
}

std::vector<Problem> withRepeatsMerged(const std::vector<Problem>& problems) {
    constexpr int many = 4;
    QHash<QString, int> counts;
    for (const Problem& problem : problems)
        ++counts[problem.message];
    std::vector<Problem> merged;
    QHash<QString, size_t> firsts;
    for (const Problem& problem : problems) {
        const int count = counts[problem.message];
        if (count < many || !firsts.contains(problem.message)) {
            firsts[problem.message] = merged.size();
            merged.push_back(problem);
            if (count >= many)
                merged.back().message = Tr::tr("%1 (%2 times)").arg(problem.message, QString::number(count));
        } else if (std::optional<Fix>& fix = merged[firsts[problem.message]].fix; fix && problem.fix) {
            fix->replacements.insert(fix->replacements.end(), problem.fix->replacements.begin(),
                                     problem.fix->replacements.end());
        }
    }
    return merged;
}

Problem Problem::shifted(int by) const {
    Problem moved = *this;
    moved.range = range.shifted(by);
    if (moved.fix)
        moved.fix->replacements = boardmark::shifted(moved.fix->replacements, by);
    return moved;
}

} // namespace boardmark
