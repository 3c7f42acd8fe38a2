#include "app/editor/text_replica.h"

namespace boardmark {

void TextReplica::follow(const Replacements& replacements) {
    const QMutexLocker lock(&m_pendingMutex);
    m_pending.insert(m_pending.end(), replacements.begin(), replacements.end());
}

QString TextReplica::text() {
    const QMutexLocker textLock(&m_textMutex);
    QMutexLocker pendingLock(&m_pendingMutex);
    const Replacements pending = std::exchange(m_pending, {});
    pendingLock.unlock();
    if (pending.empty())
        return m_text;
    // Each replacement shifts what follows it, so they are made in a copy of the stretch that holds them all.
    int size = static_cast<int>(m_text.size());
    int keptStart = size;
    int keptEnd = size;
    for (const Replacement& replacement : pending) {
        keptStart = std::min(keptStart, replacement.range.begin);
        keptEnd = std::min(keptEnd, size - replacement.range.end);
        size += static_cast<int>(replacement.text.size()) - replacement.range.length();
    }
    const qsizetype length = m_text.size() - keptStart - keptEnd;
    QString stretch = m_text.sliced(keptStart, length);
    for (const Replacement& replacement : pending)
        stretch.replace(replacement.range.begin - keptStart, replacement.range.length(), replacement.text);
    m_text.replace(keptStart, length, stretch);
    return m_text;
}

} // namespace boardmark
