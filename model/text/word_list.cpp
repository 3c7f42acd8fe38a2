#include "model/text/word_list.h"

#include <QFile>

namespace boardmark {

std::vector<WordLine> wordLinesOf(const QString& name) {
    QFile file(":/words/" + name + ".txt");
    const QString content = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    std::vector<WordLine> lines;
    for (const QString& line : content.split(u'\n')) {
        if (!line.isEmpty() && !line.startsWith(u'#'))
            lines.push_back(
                {line.section(u':', 0, 0), line.section(QStringLiteral(": "), 1).split(QStringLiteral(", "))});
    }
    return lines;
}

void WordList::add(QString word, quint32 role) {
    const bool isStem = word.endsWith(u'*');
    word.chop(isStem ? 1 : 0);
    m_entries[word.front()].push_back({word, isStem, role});
}

WordList::Match WordList::longestAt(QStringView text, int at) const {
    Match best{{at, at}};
    const auto entries = m_entries.constFind(text[at].toLower());
    if (entries == m_entries.constEnd())
        return best;
    for (const Entry& entry : *entries) {
        int end = at + static_cast<int>(entry.word.size());
        if (end > text.size() || text[end - 1].toLower() != entry.word.back() ||
            !text.sliced(at).startsWith(entry.word, Qt::CaseInsensitive))
            continue;
        if (entry.isStem)
            end = endOfAll(text, end, isSpacedLetter);
        else if (end < text.size() && isSpacedLetter(text[end - 1]) && isSpacedLetter(text[end]))
            continue;
        if (end >= best.range.end)
            best = {{at, end}, entry.roles | (end == best.range.end ? best.roles : 0)};
    }
    return best;
}

} // namespace boardmark
